//! The HTML report.

use super::{HARD, two_puzzles};

#[test]
fn the_page_has_charts_for_each_engine_and_loads_nothing() {
    let folder = two_puzzles();
    let ran = folder.bench(&["two.txt", "--engine=auto,norvig", "--report=page.html"]);
    assert!(ran.stdout.contains("In batches"), "{}", ran.stderr);
    let page = folder.read("page.html");
    assert!(page.starts_with("<!DOCTYPE html>") && page.contains(HARD));
    assert_eq!([r#"class="bar""#, r#"class="plot""#].map(|c| page.matches(c).count()), [2, 2]);
    for unwanted in ["<script", "src=", "href=", "url(", "@import", "NaN", "inf%", "left:-"] {
        assert!(!page.contains(unwanted), "{unwanted}");
    }
}

#[test]
fn a_page_that_cannot_be_written_is_refused_before_the_run() {
    let ran = two_puzzles().bench(&["two.txt", "--report=missing/page.html"]);
    assert_eq!((ran.code, &*ran.stdout), (2, ""));
    assert!(ran.stderr.contains("cannot write missing/page.html"), "{}", ran.stderr);
}

#[cfg(unix)]
#[test]
fn hostile_names_commands_and_baselines_stay_text() {
    let (folder, hostile) = (two_puzzles(), "\"><img onerror='x()'>&amp;\u{1b}[2J");
    folder.put(hostile, HARD);
    let mut old = folder.figures(0, &[hostile]);
    old["setup"]["processor"] = hostile.into();
    folder.put("old.json", &old.to_string());

    let rival = "--against=ls 'a<img>\u{1b}'";
    let ran = folder.bench(&[hostile, rival, "--baseline=old.json", "--report=page.html"]);
    let page = folder.read("page.html");
    let escaped = r"&quot;&gt;&lt;img onerror='x()'&gt;&amp;amp;\u{1b}[2J";
    assert!(page.contains(&format!("<h2>{escaped}</h2>")), "{page}");
    assert!(page.contains(&format!("baseline: {escaped}")) && page.contains("a&lt;img&gt;"));
    assert!(!page.contains("<img"));
    assert!([page, ran.stdout, ran.stderr].iter().all(|text| !text.contains('\u{1b}')));
}
