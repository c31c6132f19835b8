//! Helvetica, which every PDF reader has: the characters that it prints, and their widths.

/// The widths of the characters from the space to `~`, in thousandths of the type's size.
const ASCII: [u16; 95] = [
    278, 278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556,
    556, 556, 556, 556, 556, 556, 556, 278, 278, 584, 584, 584, 556, 1015, 667, 667, 722, 722, 667,
    611, 778, 722, 278, 500, 667, 556, 833, 722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667,
    667, 611, 278, 278, 278, 469, 556, 333, 556, 556, 500, 556, 556, 278, 556, 556, 222, 222, 500,
    222, 833, 556, 556, 556, 556, 333, 500, 278, 556, 500, 722, 500, 500, 500, 334, 260, 334, 584,
];

/// The rest of Windows-1252, by width.
const OTHERS: [(u16, &str); 21] = [
    (222, "‚‘’"),
    (260, "¦"),
    (278, "·ÌÍÎÏìíîï"),
    (333, "„ˆ‹“”˜›¡¨¯²³´¸¹"),
    (350, "•"),
    (365, "º"),
    (370, "ª"),
    (400, "°"),
    (500, "šžçýÿ"),
    (537, "¶"),
    (556, "€ƒ†‡–¢£¤¥§«µ»àáâãäåèéêëðñòóôõöùúûüþ"),
    (584, "¬±×÷"),
    (611, "Ž¿ßø"),
    (667, "ŠŸÀÁÂÃÄÅÈÉÊËÝÞ"),
    (722, "ÇÐÑÙÚÛÜ"),
    (737, "©®"),
    (778, "ÒÓÔÕÖØ"),
    (834, "¼½¾"),
    (889, "æ"),
    (944, "œ"),
    (1000, "…‰Œ—™Æ"),
];

/// Text with a character that the font lacks. It has those of Windows-1252, which serve the
/// languages of western Europe.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "{0:?} (U+{code:04X}) cannot be printed: the font has only the letters of western Europe",
    code = u32::from(*.0)
)]
pub struct Unprintable(char);

fn character_width(character: char) -> Option<u16> {
    let other = || OTHERS.iter().find(|(_, all)| all.contains(character)).map(|&(width, _)| width);
    ASCII.get((character as usize).wrapping_sub(32)).copied().or_else(other)
}

/// `text` on one line, with single spaces between its words.
pub(crate) fn printable(text: &str) -> Result<String, Unprintable> {
    let line = text.split_whitespace().collect::<Vec<_>>().join(" ");
    match line.chars().find(|&character| character_width(character).is_none()) {
        Some(character) => Err(Unprintable(character)),
        None => Ok(line),
    }
}

/// The width of `text` in type of this size. Bold figures are no wider, and bold capitals hardly.
pub(crate) fn width(text: &str, size: i32) -> i32 {
    let thousandths: i64 = text.chars().filter_map(character_width).map(i64::from).sum();
    i32::try_from(thousandths * i64::from(size) / 1000).unwrap_or(i32::MAX)
}

/// Breaks `text` into lines no wider than `room`: at spaces, or within a word that fills a line.
pub(crate) fn wrap(mut text: &str, size: i32, room: i32) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let mut left = room * 1000 / size;
        let overflows = |&(at, character): &(usize, char)| {
            left -= i32::from(character_width(character).unwrap_or(0));
            left < 0 && at > 0 && character != ' '
        };
        let end =
            text.char_indices().find(overflows).map(|(at, _)| text[..at].rfind(' ').unwrap_or(at));
        let (line, rest) = text.split_at(end.unwrap_or(text.len()));
        text = rest.trim_start();
        (!line.is_empty()).then_some(line)
    })
}
