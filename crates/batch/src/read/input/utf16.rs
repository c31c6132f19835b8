//! UTF-16 turned into UTF-8 as it is read.

use std::io::{self, Cursor, Read};

pub(super) struct Utf16<R> {
    input: R,
    unit: fn([u8; 2]) -> u16,
    /// Bytes read that do not yet make a whole character.
    raw: Vec<u8>,
    decoded: Cursor<String>,
}

impl<R: Read> Utf16<R> {
    pub(super) fn new(input: R, unit: fn([u8; 2]) -> u16) -> Self {
        Self { input, unit, raw: Vec::new(), decoded: Cursor::default() }
    }

    /// Decodes what one read brings, and says whether it brought anything.
    fn refill(&mut self) -> io::Result<bool> {
        let mut block = [0; 1 << 15];
        let read = self.input.read(&mut block)?;
        if read == 0 && !self.raw.is_empty() {
            let cause = "the UTF-16 text ends in the middle of a character";
            return Err(io::Error::new(io::ErrorKind::UnexpectedEof, cause));
        }
        self.raw.extend_from_slice(&block[..read]);
        let mut units: Vec<u16> = self.raw.as_chunks().0.iter().copied().map(self.unit).collect();
        units.pop_if(|first_of_pair| (0xd800..0xdc00).contains(first_of_pair));
        self.raw.drain(..2 * units.len());
        self.decoded = Cursor::new(String::from_utf16_lossy(&units));
        Ok(read > 0)
    }
}

impl<R: Read> Read for Utf16<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let read = self.decoded.read(buffer)?;
            if read > 0 || buffer.is_empty() || !self.refill()? {
                return Ok(read);
            }
        }
    }
}
