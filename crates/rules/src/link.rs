//! Links, and the packed text that they carry.

use percent_encoding::percent_decode_str;

use crate::report::{MAX_LENGTH, ParseError};

const BASE64: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/// The sites that show variant puzzles.
const SITES: [&str; 6] = [
    "f-puzzles.com",
    "sudokupad.app",
    "crackingthecryptic.com",
    "sudokumaker.app",
    "tinyurl.com",
    "sigh.github.io",
];

/// Whether `text` is a link to one of those sites, or to a copy of one. The scheme may be missing.
pub(crate) fn is_link(text: &str) -> bool {
    let address = text.strip_prefix("https://").or_else(|| text.strip_prefix("http://"));
    let is_host = |c: char| c.is_ascii_alphanumeric() || ".-".contains(c);
    let Some((host, path)) = address.unwrap_or(text).split_once('/') else { return false };
    let has_puzzle = || ["?load=N4Ig", "fpuzN4Ig", "fpuzzlesN4Ig"].iter().any(|s| path.contains(s));
    SITES.iter().any(|site| host.ends_with(site) && host.chars().all(is_host))
        || address.is_some() && has_puzzle()
}

/// What follows `marker` in a link, up to its next parameter, with percent signs decoded.
pub(crate) fn after(link: &str, marker: &str) -> Option<String> {
    let value = link.split_once(marker)?.1.split(['?', '&', '#']).next()?;
    Some(percent_decode_str(value).decode_utf8_lossy().into_owned())
}

/// The text that lz-string packed into this Base64. Spaces are plus signs that a form has mangled.
pub(crate) fn unpack(packed: &str) -> Result<String, ParseError> {
    let damaged = |cause: &str| ParseError::malformed("the puzzle's packed text", cause);
    let packed = packed.trim_end_matches('=').replace(' ', "+").replace(['\r', '\n'], "");
    let sextet = |(index, c): (usize, char)| {
        let value = BASE64.iter().position(|&letter| char::from(letter) == c);
        value.ok_or_else(|| damaged(&format!("character {}, {c:?}, is not Base64", index + 1)))
    };
    let sextets: Vec<usize> = packed.chars().enumerate().map(sextet).collect::<Result<_, _>>()?;
    let cut_short = || damaged("cut short or damaged");
    if unpacked_length(&sextets).ok_or_else(cut_short)? > MAX_LENGTH {
        return Err(ParseError::TooLong);
    }
    // `lz-str` reads one character beyond the last code.
    let units = lz_str::decompress_from_base64(&(packed + "A")).ok_or_else(cut_short)?;
    Ok(String::from_utf16_lossy(&units))
}

/// The length that an lz-string stream unpacks to, or `None` if it is not whole.
///
/// A stream can unpack to about the square of its own length, and `lz-str` has no limit, so this
/// follows its codes first. Codes 0 and 1 bring a new character of 8 or 16 bits, 2 ends the stream,
/// and the others name a phrase. Each code after the first adds a phrase: the last one plus a
/// character.
fn unpacked_length(sextets: &[usize]) -> Option<usize> {
    let mut bits = sextets.iter().flat_map(|sextet| (0..6).rev().map(move |bit| sextet >> bit & 1));
    let mut read =
        |count: u32| (0..count).try_fold(0, |value, bit| Some(value | bits.next()? << bit));
    let (mut phrases, mut last, mut total) = (vec![0; 3], None, 0);
    while total <= MAX_LENGTH {
        let length = match read(phrases.len().ilog2() + 1)? {
            2 => break,
            code @ (0 | 1) => {
                read(8 << code)?;
                phrases.push(1);
                1
            }
            code if code == phrases.len() => last? + 1,
            code => *phrases.get(code)?,
        };
        phrases.extend(last.replace(length).map(|last: usize| last + 1));
        total += length;
    }
    Some(total)
}
