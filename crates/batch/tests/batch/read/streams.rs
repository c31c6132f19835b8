//! Compression, encodings, pipes and limits.

use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;

use super::*;

fn gzip(text: &str) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(text.as_bytes()).unwrap();
    encoder.finish().unwrap()
}

fn zstd(text: &str) -> Vec<u8> {
    let mut encoder = zstd::Encoder::new(Vec::new(), 1).unwrap();
    encoder.include_checksum(true).unwrap();
    encoder.write_all(text.as_bytes()).unwrap();
    encoder.finish().unwrap()
}

#[test]
fn every_encoding_line_end_and_compression_reads_the_same() {
    for end in ["\n", "\r\n", "\r"] {
        let text = format!("# café 🧩{end}{A}{end}{B}{end}");
        let utf16 =
            |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
        let files: [Vec<u8>; 6] = [
            text.chars().map(|c| c as u8).collect(),
            utf16(&format!("\u{feff}{text}"), u16::to_le_bytes),
            utf16(&format!("\u{feff}{text}"), u16::to_be_bytes),
            utf16(&text, u16::to_le_bytes),
            [gzip(&text[..50]), gzip(&text[50..])].concat(),
            [b"\x50\x2a\x4d\x18\x01\0\0\0?".into(), zstd(&text[..50]), zstd(&text[50..])].concat(),
        ];
        for file in files {
            assert_eq!(read(file), [A, B]);
        }
    }
}

#[test]
fn padded_gzip_and_zstd_with_a_long_window_are_read() {
    assert_eq!(read([gzip(&format!("{A}\n")), vec![0; 700], gzip(B), vec![0; 9]].concat()), [A, B]);
    let mut encoder = zstd::Encoder::new(Vec::new(), 1).unwrap();
    encoder.window_log(28).unwrap();
    encoder.write_all(A.as_bytes()).unwrap();
    assert_eq!(read(encoder.finish().unwrap()), [A]);
}

#[test]
fn a_named_encoding_is_decoded_and_an_unknown_one_refused() {
    let file = [format!("puzzle,note\n{A},").as_bytes(), b"\x90\x94\x93\xc6\x83\x7c"].concat();
    let open = |label: &str| {
        let options = ReadOptions::default().encoding(label.to_owned());
        Reader::new("in", Cursor::new(file.clone()), &options)
    };
    let records = open("Shift_JIS").unwrap().next_chunk(1).unwrap().unwrap().parse();
    assert_eq!(records.iter().next().unwrap().fields()[0].text, "数独ポ");
    assert!(open("klingon").unwrap_err().to_string().contains("no encoding is called"));
}

#[test]
fn a_truncated_or_corrupt_archive_is_an_error_after_the_good_records() {
    let text = format!("{A}\n").repeat(4000);
    for mut file in [gzip(&text), zstd(&text)] {
        let list = |file: &[u8]| listing(Cursor::new(file.to_vec()), &ReadOptions::default(), 999);
        let said = list(&file[..file.len() - 12]);
        let (error, good) = said.split_last().unwrap();
        assert!(error.contains("cut short or damaged"), "{error}");
        assert!(good.len() > 1000 && good.iter().all(|puzzle| puzzle == A));
        *file.last_mut().unwrap() ^= 1;
        assert!(list(&file).last().unwrap().contains("cut short or damaged"));
    }
}

#[test]
fn an_endless_record_is_refused() {
    let starts = [
        String::new(),
        format!("{A}\n"),
        format!("[\"{A}\",\""),
        format!("<a><game data='{A}'/><game data='"),
    ];
    for start in starts {
        let said = listing(Cursor::new(start).chain(io::repeat(b'1')), &ReadOptions::default(), 9);
        assert!(said.last().unwrap().contains("longer than the limit of 1 MiB"), "{said:?}");
    }
}

#[test]
fn a_json_array_may_be_longer_than_a_record() {
    let file = format!("{{\"puzzles\":[{}\"{B}\"]}}", format!("\"{A}\",").repeat(13_000));
    let said = listing(Cursor::new(file), &ReadOptions::default(), 999);
    assert_eq!((said.len(), said[13_000].as_str()), (13_001, B));
}

#[test]
fn a_whole_record_is_handed_over_without_waiting_for_more() {
    struct Stalled;
    impl Read for Stalled {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            panic!("the reader waited for more input")
        }
    }
    let drawn = rows(A, " ").concat();
    for start in [
        format!("{A}\n"),
        format!("id,puzzle\n1,{A}\n"),
        format!("{{\"puzzle\":\"{A}\"}}\n"),
        format!("{drawn}\n"),
    ] {
        let mut reader =
            Reader::new("in", Cursor::new(start).chain(Stalled), &ReadOptions::default()).unwrap();
        assert_eq!(reader.next_chunk(100).unwrap().unwrap().parse().grids(), [A.parse().unwrap()]);
    }
}

#[test]
fn text_in_memory_is_read_as_a_file_with_that_text_would_be() {
    let text = "\u{feff}id,puzzle\n7,1..4..1..3..4..3\n8,1..4..1..3..4..\n";
    let options = ninefold_batch::ReadOptions::default();
    let entries = |mut reader: ninefold_batch::Reader| {
        let records = reader.next_chunk(100).unwrap().unwrap().parse();
        Vec::from_iter(records.iter().map(|record| format!("{:?}", record.entry())))
    };
    let from_text = entries(ninefold_batch::Reader::from_text("it", text, &options).unwrap());
    assert_eq!(
        from_text,
        entries(ninefold_batch::Reader::new("it", text.as_bytes(), &options).unwrap())
    );
    assert!(from_text[0].contains("1..4..1..3..4..3") && from_text[1].contains("found 15"));
}
