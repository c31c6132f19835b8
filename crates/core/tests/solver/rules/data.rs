//! A puzzle keeps its rules, refuses those that make no sense, and names the one that is broken.

use ninefold_core::{
    Board, Cell, Count, Grid, Layout, Puzzle, Rule, RuleKind as Kind, Rules, Solver,
};

fn rule<const N: usize>(kind: Kind, cells: [u16; N]) -> Rule {
    Rule::new(kind, cells.map(Cell::new))
}

fn killer() -> Puzzle {
    Puzzle::from(Grid::EMPTY).with_rules([rule(Kind::Cage(Some(17)), [0, 1])]).unwrap()
}

#[test]
fn nothing_drops_the_rules() {
    let puzzle = killer();
    assert!(!puzzle.is_classic());
    assert_eq!((puzzle.to_grid(), puzzle.fold()), (None, None));
    assert_eq!(puzzle.shuffled(1, 0).rules().len(), 1);
    assert_ne!(puzzle, Puzzle::from(Grid::EMPTY));
    assert_eq!(puzzle.to_string(), ".Shape~9x9.Cage~17~R1C1~R1C2");
    assert_eq!(puzzle.with_candidates(puzzle.candidates()), Ok(puzzle.clone()));
    assert_eq!(Board::from_puzzle(&puzzle, Rules::Singles).unwrap().to_puzzle(), puzzle);
    assert_eq!(puzzle.without_rules().with_rules([]), Ok(Puzzle::from(Grid::EMPTY)));
}

#[test]
fn a_batch_may_mix_puzzles_with_and_without_rules() {
    let impossible = killer().with_rules([rule(Kind::Thermo, [0, 1, 2])]).unwrap();
    let counts = Solver::new().count_batch(&[Grid::EMPTY.into(), impossible, killer()], 5000);
    assert_eq!(counts, [Count::AtLeast(5000), Count::Exactly(0), Count::AtLeast(5000)]);
}

#[test]
fn a_solution_is_a_plain_grid() {
    let outcome = Solver::new().solve(&killer());
    let digits = *outcome.solution().unwrap().to_grid().unwrap().digits();
    assert_eq!(digits[0] + digits[1], 17);
}

#[test]
fn the_judge_names_the_broken_rule_and_its_cells() {
    let layout = Layout::standard(4).unwrap();
    let digits = [1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1];
    let grid = Puzzle::from_digits(layout.clone(), &digits).unwrap();
    for (rule, mistake) in [
        (rule(Kind::Cage(Some(4)), [0, 1]), "the killer cage is broken at r1c1, r1c2"),
        (rule(Kind::Thermo, [0, 1, 5, 6]), "the thermometer is broken at r2c2, r2c3"),
        (Rule::global(Kind::AntiKnight), "the anti-knight rule is broken at r1c1, r2c3"),
        (
            rule(Kind::Skyscraper(2), [0, 1, 2, 3]),
            "the skyscraper clue is broken at r1c1, r1c2, r1c3, r1c4",
        ),
    ] {
        let puzzle = Puzzle::empty(layout.clone()).with_rules([rule]).unwrap();
        match puzzle.judge(&grid) {
            Err(found) => assert_eq!(found.to_string(), mistake),
            Ok(()) => panic!("{mistake}"),
        }
    }
}

#[test]
fn a_malformed_rule_is_refused_with_its_cause() {
    for (rule, cause) in [
        (rule(Kind::Renban, [0, 81]), "rule 2 (renban line) has a cell outside the grid"),
        (rule(Kind::X, [0, 1, 2]), "needs two cells"),
        (rule(Kind::Thermo, []), "has no cells"),
        (rule(Kind::AntiKing, [0]), "takes no cells"),
        (rule(Kind::Sandwich(5), [0, 1, 2]), "needs a whole row or column"),
        (rule(Kind::Arrow { bulb: 2 }, [0, 1]), "has no cells beyond its bulb"),
        (rule(Kind::Modular(0), [0, 1]), "needs a modulus"),
        (rule(Kind::SameDigits(0), [0, 1]), "groups of the same length"),
        (rule(Kind::EqualSums(vec![usize::MAX, 3]), [0, 1]), "use up its cells"),
        (rule(Kind::Sum { total: i32::MIN, weights: vec![1] }, [0]), "total beyond"),
    ] {
        let error = killer().with_rules([rule]).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    let large =
        Puzzle::empty(Layout::standard(25).unwrap()).with_rules([Rule::global(Kind::AntiKing)]);
    assert!(large.unwrap_err().to_string().contains("16×16 at most"));
}
