//! A zstd stream of any number of frames, each checked against its checksum.

use std::io::{self, BufRead, Read};

use ruzstd::decoding::errors::{FrameDecoderError, ReadFrameHeaderError};
use ruzstd::decoding::{BlockDecodingStrategy, FrameDecoder};

/// A frame that holds nothing.
const EMPTY_FRAME: [u8; 9] = [0x28, 0xb5, 0x2f, 0xfd, 0x20, 0, 1, 0, 0];

/// An empty last block, and room for a checksum.
const FRAME_END: [u8; 7] = [1, 0, 0, 0, 0, 0, 0];

pub(super) struct Zstd<R> {
    input: R,
    frame: FrameDecoder,
    /// What to report once the text decoded before it has been read.
    failure: Option<io::Error>,
}

impl<R: BufRead> Zstd<R> {
    pub(super) fn new(input: R) -> Self {
        // The decoder limits the memory that a frame may ask for only from its second frame on.
        let (mut frame, mut empty) = (FrameDecoder::new(), &EMPTY_FRAME[..]);
        let primed = frame.init(&mut empty).and_then(|()| next_block(&mut frame, empty));
        Self { input, frame, failure: primed.err().map(io::Error::other) }
    }

    fn continue_frame(&mut self) {
        if let Err(error) = next_block(&mut self.frame, &mut self.input) {
            self.failure = Some(io::Error::other(error));
            // The decoder holds back its latest text until the frame ends, so end it.
            next_block(&mut self.frame, &FRAME_END[..]).ok();
        }
    }

    /// Checks the finished frame and starts the next, if there is one.
    fn next_frame(&mut self) -> io::Result<bool> {
        let stated = self.frame.get_checksum_from_data();
        if stated.is_some() && stated != self.frame.get_calculated_checksum() {
            return Err(io::Error::other("the checksum does not match"));
        }
        if self.input.fill_buf()?.is_empty() {
            return Ok(false);
        }
        match self.frame.init(&mut self.input) {
            Err(FrameDecoderError::ReadFrameHeaderError(ReadFrameHeaderError::SkipFrame {
                length,
                ..
            })) => {
                let skipped =
                    io::copy(&mut (&mut self.input).take(length.into()), &mut io::sink())?;
                (skipped == u64::from(length))
                    .then_some(true)
                    .ok_or(io::ErrorKind::UnexpectedEof.into())
            }
            started => started.map(|()| true).map_err(io::Error::other),
        }
    }
}

fn next_block(frame: &mut FrameDecoder, input: impl Read) -> Result<(), FrameDecoderError> {
    frame.decode_blocks(input, BlockDecodingStrategy::UptoBlocks(1)).map(drop)
}

impl<R: BufRead> Read for Zstd<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.frame.can_collect() == 0 {
            if let Some(failure) = self.failure.take() {
                return Err(failure);
            } else if !self.frame.is_finished() {
                self.continue_frame();
            } else if !self.next_frame()? {
                return Ok(0);
            }
        }
        self.frame.read(buffer)
    }
}
