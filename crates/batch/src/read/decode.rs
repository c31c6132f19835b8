//! From raw bytes to text: decompression, encodings, and refusal of what is not text.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::bufread::GzDecoder;

use super::{bytes::Bytes, error::ReadErrorKind};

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

/// The text that `input` holds, without a byte-order mark. It is decoded to UTF-8 if its encoding
/// is known, and is otherwise passed on as it is.
pub(super) fn text_of(mut input: Bytes, label: Option<&str>) -> Result<Bytes, ReadErrorKind> {
    let named = label.map(|label| {
        let unknown = || ReadErrorKind::Options(format!("no encoding is called {label:?}"));
        Encoding::for_label_no_replacement(label.as_bytes()).ok_or_else(unknown)
    });
    for _ in 0..=MAX_LAYERS {
        let (magic, whole) = input.peek()?;
        if let Some((_, what)) = FOREIGN.iter().find(|(start, _)| magic.starts_with(start)) {
            return Err(ReadErrorKind::NoPuzzle(format!("this is {what}")));
        }
        input = match magic[..] {
            [0x1f, 0x8b, ..] => {
                let first = GzDecoder::new(BufReader::with_capacity(1 << 17, whole));
                Bytes::new(Gzip(Some(first))).blaming("gzip")
            }
            [0x28, 0xb5, 0x2f, 0xfd] | [0x50..=0x5f, 0x2a, 0x4d, 0x18] => zstd_frames(whole)?,
            _ => {
                let encoding = named.transpose()?.or_else(|| unmarked_utf16(&magic));
                let mut decoder = DecodeReaderBytesBuilder::new();
                decoder.encoding(encoding).bom_override(true).utf8_passthru(true).strip_bom(true);
                return Ok(Bytes::new(decoder.build(whole)));
            }
        };
    }
    Err(ReadErrorKind::Limit(format!("compressed more than {MAX_LAYERS} times over")))
}

#[cfg(not(target_family = "wasm"))]
fn zstd_frames(input: Bytes) -> io::Result<Bytes> {
    let mut frames = zstd::Decoder::new(input)?;
    // The largest window that `zstd --long` can be given. Only as much is used as is unpacked.
    frames.window_log_max(if usize::BITS > 32 { 31 } else { 30 })?;
    Ok(Bytes::new(frames).blaming("zstd"))
}

#[cfg(target_family = "wasm")]
fn zstd_frames(_: Bytes) -> io::Result<Bytes> {
    Err(io::Error::new(io::ErrorKind::Unsupported, "zstd cannot be unpacked in WebAssembly"))
}

// Kept for compatibility: these two functions read UTF-16 with no byte-order mark, and Latin-1,
// without being told. Every other encoding must be named.
fn unmarked_utf16(start: &[u8]) -> Option<&'static Encoding> {
    match start {
        [1..=255, 0, 1..=255, 0] => Some(UTF_16LE),
        [0, 1..=255, 0, 1..=255] => Some(UTF_16BE),
        _ => None,
    }
}

/// One field as UTF-8, or else as Windows-1252.
pub(super) fn field_text(bytes: &[u8]) -> std::borrow::Cow<'_, str> {
    let windows = |_| encoding_rs::WINDOWS_1252.decode_without_bom_handling(bytes).0;
    str::from_utf8(bytes).map_or_else(windows, Into::into)
}

/// What `start`, the first line of an input, shows it to be if it is not a file of puzzles.
pub(super) fn foreign_kind(start: &[u8]) -> Option<&'static str> {
    if start.get(257..262) == Some(b"ustar") {
        Some("a tar archive; unpack it")
    } else if start.starts_with(b"SQLite format") {
        Some("an SQLite database; export it as CSV")
    } else if start.starts_with(b"version https://git-lfs") {
        Some("a Git LFS pointer, not the file itself; fetch that with git lfs pull")
    } else {
        start.contains(&0).then_some("binary data, not text")
    }
}

/// The members of a gzip file. Unlike `MultiGzDecoder`, it allows the zeros that pad an archive.
struct Gzip<R>(Option<GzDecoder<R>>);

impl<R: BufRead> Read for Gzip<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while let Some(member) = &mut self.0 {
            if let read @ 1.. = member.read(buffer)? {
                return Ok(read);
            }
            while member.get_mut().fill_buf()?.first() == Some(&0) {
                member.get_mut().consume(1);
            }
            let has_more = !member.get_mut().fill_buf()?.is_empty();
            self.0 = self.0.take().filter(|_| has_more).map(|it| GzDecoder::new(it.into_inner()));
        }
        Ok(0)
    }
}
