//! Other solvers' commands, played by shell scripts that print answers they know by heart.

use std::fs;
use std::time::Duration;

use ninefold_batch::ReadOptions;
use ninefold_bench::{Problem, Report};
use ninefold_core::Grid;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{brief, run};

const EASY: &str =
    "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";
const EASY_SOLVED: &str =
    "483921657967345821251876493548132976729564138136798245372689514814253769695417382";
const HARD: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
const HARD_SOLVED: &str =
    "812753649943682175675491283154237896369845721287169534521974368438526917796318452";

/// Races scripts that run in a folder of their own, with the two solutions in `$E` and `$H`.
struct Race {
    folder: TempDir,
    time_limit: Option<Duration>,
}

impl Race {
    fn new() -> Self {
        Self { folder: TempDir::new().unwrap(), time_limit: None }
    }

    fn report(&self, inputs: &[&str], scripts: &[&str]) -> (Report, Vec<Problem>) {
        let (mut settings, folder) = (brief(), self.folder.path().display());
        (settings.program, settings.time_limit) = ("true".into(), self.time_limit);
        for (index, script) in scripts.iter().enumerate() {
            let text = format!("cd '{folder}'; E={EASY_SOLVED} H={HARD_SOLVED}\n{script}\n");
            fs::write(format!("{folder}/{index}.sh"), text).unwrap();
            settings.rivals.push(format!("sh '{folder}/{index}.sh'").parse().unwrap());
        }
        run(settings, &ReadOptions::default(), inputs)
    }

    /// The figures of each script on `input`.
    fn figures(&self, input: &str, scripts: &[&str]) -> Vec<Value> {
        let report = serde_json::to_value(self.report(&[input], scripts).0).unwrap();
        report["files"][0]["commands"].as_array().unwrap()[1..].to_vec()
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.folder.path().join(name)).unwrap()
    }
}

fn both() -> String {
    format!("{EASY}\n{HARD}\n")
}

#[test]
fn a_rival_gets_only_clean_lines_and_its_start_up_is_timed_on_none() {
    let race = Race::new();
    let table =
        format!("\u{feff}# notes\r\nid,puzzle\r\n1,{}\r\n2,{HARD}\r\n", EASY.replace('.', "0"));
    let figures = race.figures(&table, &["cat >>given; echo end >>given; echo $E $H"]);
    assert_eq!(race.read("given"), format!("{0}end\nend\n{0}end\n", both()));
    let seconds = figures[0]["seconds"]["median"].as_f64().unwrap();
    assert_eq!(figures[0]["puzzles_per_second"], 2.0 / seconds);
    assert!(figures[0]["startup_seconds"].is_object());
}

#[test]
fn right_answers_are_ranked_in_any_usual_format() {
    let [easy, hard] = [EASY_SOLVED, HARD_SOLVED].map(|line| line.parse::<Grid>().unwrap());
    let scripts = [
        "echo $E; echo $H",
        &format!("echo 2; printf '%s,%s\\r\\n' {EASY} $E {HARD} $H"),
        &format!("echo {}:1:$E; echo \"$H unique\"; echo solved in 3 ms", EASY.replace('.', "0")),
        &format!("echo '{easy:#}\n\n{hard:#}'"),
        "read puzzle || exit 3; echo $E $H",
    ];
    let all = Race::new().figures(&both(), &scripts);
    for (script, figures) in scripts.iter().zip(&all) {
        assert_eq!(
            [&figures["answers_right"], &figures["mistake"]],
            [&json!(2), &json!(null)],
            "{script}"
        );
        let faster = |other: &&Value| {
            other["seconds"]["median"].as_f64() < figures["seconds"]["median"].as_f64()
        };
        assert_eq!(figures["rank"], 1 + all.iter().filter(faster).count(), "{script}");
    }
}

#[test]
fn a_rival_that_is_not_right_throughout_has_no_rank_and_no_speed() {
    let clashing = HARD_SOLVED.replacen("812", "821", 1);
    for (script, right, mistake) in [
        ("true", 0, "it printed no full grid"),
        ("cat", 0, "it printed no full grid"),
        ("echo $E", 1, "it printed 1 of the 2 answers"),
        ("echo $E $E", 1, "it printed 1 of the 2 answers"),
        ("echo $H $E", 0, "its answer to line 1 is wrong: r1c3 is 2, but the given is 3"),
        (&format!("echo $E {clashing}"), 1, "its answer to line 2 is wrong: r1c"),
        ("echo $E $H $E", 2, "it printed more answers than"),
        ("[ -e warm ] || echo $E $H; touch warm", 0, "it printed no full grid"),
    ] {
        let figures = &Race::new().figures(&both(), &[script])[0];
        assert!(figures["mistake"].as_str().unwrap().starts_with(mistake), "{figures}");
        assert_eq!(figures["answers_right"], right, "{script}");
        assert!(figures["rank"].is_null() && figures["puzzles_per_second"].is_null(), "{script}");
    }
}

#[test]
fn any_solution_of_an_ambiguous_puzzle_is_right_and_an_unsolvable_one_needs_none() {
    let clashing = HARD_SOLVED.replacen("812", "821", 1);
    let input = format!("{:.<81}\n{clashing}\n{EASY_SOLVED}\n", "");
    let scripts = ["echo $H - $E", &format!("echo $H {clashing}:0 $E:1:$E"), "echo $H"];
    let figures = Race::new().figures(&input, &scripts);
    assert_eq!(Vec::from_iter(figures.iter().map(|it| it["rank"].is_u64())), [true, true, false]);
    assert!(Race::new().figures(&clashing, &["true"])[0]["rank"].is_null());
}

#[test]
fn the_summary_leads_and_ranks_only_those_right_on_every_input() {
    let always = "while read p; do case $p in 8*) echo $H;; *) echo $E;; esac; done";
    let (report, problems) = Race::new().report(&[EASY, &both()], &["echo $E", always]);
    assert!(problems.iter().all(|&problem| problem == Problem::Unranked), "{problems:?}");
    let json = serde_json::to_value(&report).unwrap();
    let totals = json["summary"]["commands"].as_array().unwrap();
    let ranks = Value::from_iter(totals.iter().map(|it| json!([it["files_right"], it["rank"]])));
    assert_eq!(ranks, json!([[0, null], [1, null], [2, 1]]));
    let time = |file: usize| json["files"][file]["commands"][2]["seconds"]["median"].as_f64();
    assert_eq!(totals[2]["puzzles_per_second"], 3.0 / (time(0).unwrap() + time(1).unwrap()));

    let text = report.to_text();
    assert!(text.starts_with("Summary: 3 puzzles in 2 inputs\n"), "{text}");
    assert!(text.find("1.sh") < text.find("0.sh"), "{text}");
    assert!(report.to_html().contains("not ranked"));
}

#[test]
fn a_rival_past_the_time_limit_is_stopped_with_its_children_and_not_run_again() {
    let race = Race { time_limit: Some(Duration::from_secs(2)), ..Race::new() };
    let script = "echo run >>runs; (while sleep 0.1; do echo >>beats; done) & wait";
    let (report, problems) = race.report(&[EASY], &[script, "echo $E"]);
    let commands = &serde_json::to_value(report).unwrap()["files"][0]["commands"];
    assert_eq!(commands[1]["error"], "it ran past the time limit of 2s");
    assert_eq!([&commands[1]["seconds"], &commands[2]["rank"]], [&json!(null), &json!(1)]);
    assert!(problems.contains(&Problem::LeftOut));
    assert_eq!(race.read("runs"), "run\n");
    let beats = race.read("beats");
    std::thread::sleep(Duration::from_millis(500));
    assert_eq!(race.read("beats"), beats, "the child still runs");
}

#[test]
fn a_rival_that_prints_without_end_is_stopped() {
    let error = Race::new().figures(EASY, &["yes"])[0]["error"].clone();
    assert_eq!(error, "it printed over 100 MB, far more than the answers");
}
