//! Nested chains, which rate the hardest puzzles.

use ninefold_core::{CancelToken, Options, Status};
use ninefold_logic::{NotRatable, NotUnique, Position, Rater, Technique, Techniques};

use crate::checker::{Line, assert_proven, check, lines};
use crate::support::*;

#[test]
fn well_known_puzzles_get_their_published_ratings() {
    let mut rater = Rater::new().nested(true);
    for (name, rating) in [("inkala-2012", "10.7"), ("easter-monster", "11.6")] {
        assert_eq!(rater.rate(&case(name)).unwrap().rating().to_string(), rating);
    }
}

#[test]
fn every_step_on_the_easter_monster_is_sound_and_proven() {
    let (puzzle, mut used) = (case("easter-monster"), Vec::new());
    let solution = solution(&puzzle);
    let end = walk(&puzzle, with_nested(), |step, before| {
        assert_sound(step, before, &solution);
        assert_proven(step, before);
        used.push(step.technique());
    });
    assert_eq!(end.grid(), solution);
    assert!(used.contains(&Technique::NestedForcingChains));
    assert!(used.contains(&Technique::NestedMultipleChains));
}

#[test]
fn nested_dynamic_chains_prove_their_step() {
    let (puzzle, technique) = (case("easter-monster"), Technique::NestedDynamicChains);
    let stuck = walk(&puzzle, Techniques::ALL, |_, _| {});
    let step = stuck.hint(technique.into()).unwrap();
    assert_sound(&step, &stuck, &solution(&puzzle));
    assert_proven(&step, &stuck);
    assert!(lines(step.chains()).concat().iter().any(|line| !line.nested.is_empty()));
}

#[test]
fn what_the_search_remembers_changes_no_step() {
    walk(&case("inkala-2012"), with_nested(), |step, before| {
        assert_eq!(before.hint(with_nested()).as_ref(), Some(step));
    });
}

#[test]
fn the_checker_refuses_an_inner_chain_that_lacks_its_premise_or_its_end() {
    let stuck = walk(&case("inkala-2012"), Techniques::ALL, |_, _| {});
    let step = stuck.hint(Techniques::NESTED).unwrap();
    let faults: [fn(&mut Line); 3] =
        [|it| it.parents.clear(), |it| it.nested.clear(), |it| _ = it.nested[0].pop()];
    assert_eq!(check(&lines(step.chains()), &step, &stuck), Ok(()));
    for fault in faults {
        let mut chains = lines(step.chains());
        chains.iter_mut().flatten().filter(|line| !line.nested.is_empty()).for_each(fault);
        assert!(check(&chains, &step, &stuck).is_err());
    }
}

#[test]
fn nested_chains_are_used_only_when_named() {
    assert_eq!("nested".parse(), Ok(Techniques::NESTED));
    assert_eq!("all,nested".parse(), Ok(with_nested()));
    for list in ["all", "chains"] {
        assert_eq!((list.parse::<Techniques>().unwrap() & Techniques::NESTED).iter().count(), 0);
    }
}

#[test]
fn a_rating_reports_its_progress_and_stops_when_cancelled() {
    let (token, mut reports) = (CancelToken::new(), Vec::new());
    let mut rater = Rater::with_options(Options::default().cancel(token.clone())).nested(true);
    let outcome = rater.rate_in_full(&case("easter-monster").into(), |progress| {
        reports.push(progress.steps);
        if progress.steps == 2 {
            token.cancel();
        }
    });
    let Err(NotRatable::NotUnique(error)) = outcome else { panic!("{outcome:?}") };
    assert_eq!((NotUnique::status(error), reports), (Status::Cancelled, vec![0, 1, 2]));
}

#[test]
fn a_cancelled_explanation_ends() {
    let (token, start) = (CancelToken::new(), Position::new(&case("easy1")).unwrap());
    let mut explanation = start.explain(with_nested()).cancel_on(token.clone());
    assert!(explanation.next().is_some());
    token.cancel();
    assert_eq!(explanation.next(), None);
}

#[test]
fn a_position_whose_every_candidate_is_in_some_solution_has_no_nested_hint() {
    assert_eq!(Position::new(&ninefold_core::Grid::EMPTY).unwrap().hint(with_nested()), None);
    assert!(!walk(&case("sixteen-clues"), with_nested(), assert_proven).is_solved());
}
