//! From raw bytes to text: decompression, encodings, and refusal of what is not text.

mod utf16;
mod window;
mod zstd;

use std::io::{self, BufReader, Cursor, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use flate2::bufread::MultiGzDecoder;

use self::utf16::Utf16;
pub(super) use self::window::{Rest, Window};
use self::zstd::Zstd;
use super::ReadErrorKind;

pub(super) type Input = Box<dyn Read + Send>;

/// How many times an input may have been compressed.
const MAX_LAYERS: usize = 2;

/// The first bytes of files that people may take for ones we read.
const FOREIGN: [(&[u8], &str); 14] = [
    (b"PK\x03\x04", "a zip archive or an xlsx or ods workbook; unpack it, or save it as CSV"),
    (b"\xd0\xcf\x11\xe0", "an xls or doc file; save it as CSV or text"),
    (b"%PDF", "a PDF document"),
    (b"{\\rt", "an RTF document; save it as plain text"),
    (b"\x89PNG", "a PNG image"),
    (b"\xff\xd8\xff", "a JPEG image"),
    (b"GIF8", "a GIF image"),
    (b"PAR1", "a Parquet file; export it as CSV"),
    (b"\x93NUM", "a NumPy array; export it as CSV"),
    (b"BZh9", "compressed with bzip2; pipe it through bzcat"),
    (b"\xfd7zX", "compressed with xz; pipe it through xzcat"),
    (b"7z\xbc\xaf", "a 7z archive; unpack it"),
    (b"\xff\xfe\0\0", "UTF-32 text; save it as UTF-8"),
    (b"\0\0\xfe\xff", "UTF-32 text; save it as UTF-8"),
];

/// The text that `input` holds, in UTF-8 or an 8-bit encoding, without a byte-order mark.
pub(super) fn text_of(mut input: Input) -> Result<Input, ReadErrorKind> {
    for _ in 0..=MAX_LAYERS {
        let mut magic = Vec::new();
        input.by_ref().take(4).read_to_end(&mut magic)?;
        if let Some((_, what)) = FOREIGN.iter().find(|(start, _)| magic.starts_with(start)) {
            return Err(ReadErrorKind::NoPuzzle(format!("this is {what}")));
        }
        let from = |skip: usize| Cursor::new(magic[skip..].to_vec()).chain(input);
        let buffered = |input| BufReader::with_capacity(1 << 17, input);
        input = match magic[..] {
            [0x1f, 0x8b, ..] => Box::new(Unpacked("gzip", MultiGzDecoder::new(buffered(from(0))))),
            [0x28, 0xb5, 0x2f, 0xfd] | [0x50..=0x5f, 0x2a, 0x4d, 0x18] => {
                Box::new(Unpacked("zstd", Zstd::new(buffered(from(0)))))
            }
            [0xef, 0xbb, 0xbf, ..] => return Ok(Box::new(from(3))),
            [0xff, 0xfe, ..] => return Ok(Box::new(Utf16::new(from(2), u16::from_le_bytes))),
            [0xfe, 0xff, ..] => return Ok(Box::new(Utf16::new(from(2), u16::from_be_bytes))),
            [1..=255, 0, 1..=255, 0] => {
                return Ok(Box::new(Utf16::new(from(0), u16::from_le_bytes)));
            }
            [0, 1..=255, 0, 1..=255] => {
                return Ok(Box::new(Utf16::new(from(0), u16::from_be_bytes)));
            }
            _ => return Ok(Box::new(from(0))),
        };
    }
    Err(ReadErrorKind::Limit(format!("compressed more than {MAX_LAYERS} times over")))
}

/// What `start`, the first line of an input, shows it to be if it is not text.
pub(super) fn binary_kind(start: &[u8]) -> Option<&'static str> {
    if start.get(257..262) == Some(b"ustar") {
        Some("a tar archive; unpack it")
    } else if start.starts_with(b"SQLite format") {
        Some("an SQLite database; export it as CSV")
    } else {
        start.contains(&0).then_some("binary data, not text")
    }
}

/// A decompressor whose errors name the compression.
struct Unpacked<R>(&'static str, R);

impl<R: Read> Read for Unpacked<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.1.read(buffer).map_err(|error| {
            let cause = format!("the {} data is cut short or damaged: {error}", self.0);
            io::Error::new(error.kind(), cause)
        })
    }
}

/// A reader that counts the bytes that pass through it, and outlasts interruptions.
pub(super) struct Counted<R>(pub(super) R, pub(super) Arc<AtomicU64>);

impl<R: Read> Read for Counted<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            match self.0.read(buffer) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => {
                    let read = result?;
                    self.1.fetch_add(read as u64, Ordering::Relaxed);
                    return Ok(read);
                }
            }
        }
    }
}
