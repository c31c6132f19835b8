//! Each technique in a position where it fires, and in one where it must not.

use ninefold_core::{Board, Digit, DigitSet, Grid, Layout, Puzzle, Rules};
use ninefold_logic::{Position, Step, Technique, Techniques};

use crate::support::*;

/// A row of `examples.tsv`, whose columns are explained at its top.
struct Example([&'static str; 6]);

fn examples() -> impl Iterator<Item = Example> {
    let rows = include_str!("examples.tsv").lines().filter(|line| !line.starts_with('#'));
    rows.map(|row| Example(row.split('\t').collect::<Vec<_>>().try_into().unwrap()))
}

impl Example {
    fn technique(&self) -> Technique {
        self.0[0].parse::<Techniques>().unwrap().iter().next().unwrap()
    }

    /// The position, with the filled cell or the elimination named by `undone` taken back.
    fn position(&self, undone: &str) -> Position {
        let [_, _, grid, eliminated, ..] = self.0;
        let cell =
            |name: &str| usize::from((name.as_bytes()[0] - b'1') * 9 + name.as_bytes()[1] - b'1');
        let mut digits = *grid.parse::<Grid>().unwrap().digits();
        if undone.len() == 2 {
            digits[cell(undone)] = 0;
        }
        let grid = Grid::from_digits(digits).unwrap();
        let mut marks = pencilmarks(&Position::new(&grid).unwrap());
        for name in eliminated.split(' ').filter(|&name| name != "-" && name != undone) {
            marks[cell(name)] =
                marks[cell(name)].without(Digit::new(name[2..].parse().unwrap()).unwrap());
        }
        Position::with_pencilmarks(&grid, &marks).unwrap()
    }

    fn hint(&self, undone: &str) -> Option<Step> {
        self.position(undone).hint(self.technique().into())
    }
}

#[test]
fn every_technique_has_an_example() {
    assert_eq!(examples().map(|it| it.technique()).collect::<Techniques>(), Techniques::ALL);
}

#[test]
fn each_technique_fires_on_its_example_and_says_why() {
    for example in examples() {
        let (position, step) = (example.position(""), example.hint("").expect(example.0[0]));
        assert_eq!(step.technique(), example.technique());
        assert_eq!([step.rating().to_string(), step.to_string()], [example.0[1], example.0[5]]);
        crate::checker::assert_proven(&step, &position);
        assert_sound(&step, &position, &solution(&position.grid()));
    }
}

#[test]
fn no_technique_fires_on_a_near_miss() {
    for example in examples().filter(|example| example.0[4] != "-") {
        assert_eq!(example.hint(example.0[4]), None, "{}", example.0[0]);
    }
}

/// Whether the core's board refutes some candidate by assuming it and following singles.
fn some_trial_fails(position: &Position) -> bool {
    let (grid, layout) = (position.grid(), Layout::classic());
    let options = |cell| grid.get(cell).map_or(position.candidates(cell), DigitSet::from);
    let options: Vec<DigitSet> = layout.cells().map(options).collect();
    let puzzle = Puzzle::from_candidates(layout.clone(), &options).unwrap();
    let board = Board::from_puzzle(&puzzle, Rules::Singles).unwrap();
    let fails =
        |cell| board.candidates(cell).iter().any(|it| board.clone().assign(cell, it).is_err());
    layout.cells().any(fails)
}

#[test]
fn a_technique_above_dynamic_chains_is_used_only_where_no_trial_by_singles_fails() {
    let (mut above, mut failing) = (0, 0);
    walk(&case("inkala-2012"), with_nested(), |step, before| {
        let (is_above, fails) =
            (step.technique() > Technique::DynamicChains, some_trial_fails(before));
        assert!(!(is_above && fails), "{before:?}: {step}");
        (above, failing) = (above + usize::from(is_above), failing + usize::from(fails));
    });
    assert!(above > 10 && failing > 10, "{above} {failing}");
}

#[test]
fn uniqueness_techniques_leave_a_puzzle_with_several_solutions_alone() {
    // The four cells keep their candidates, and the rest of the grid is emptied.
    let example = examples().find(|it| it.technique() == Technique::UniqueRectangle).unwrap();
    let (unique, step) = (example.position(""), example.hint("").unwrap());
    let mut marks = [DigitSet::full(9); 81];
    step.cells().iter().for_each(|&cell| marks[cell.index()] = unique.candidates(cell));
    let loose = Position::with_pencilmarks(&Grid::EMPTY, &marks).unwrap();
    assert!(!loose.is_unique());
    assert_eq!(loose.hint("uniqueness".parse().unwrap()), None);
}
