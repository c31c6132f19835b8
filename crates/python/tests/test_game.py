"""Checking answers, and games in progress."""

import numpy as np
import pytest

import ninefold
from ninefold import Candidate, Check

PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
SLIP = SOLUTION[:2] + "1" + SOLUTION[3:]

ANSWERS = {
    SOLUTION: Check("correct", None, 1.0, ()),
    f"I think it is **{SOLUTION}**.": Check("correct", None, 1.0, ()),
    SLIP: Check("wrong", "r1c3 and r1c8 both hold 1 in row 1", 50 / 51, ("r1c3",)),
    PUZZLE: Check("wrong", "r1c3 is not filled in", 0.0, ()),
    SOLUTION[:80]: Check("wrong", "expected 81 cells, found 80", 0.0, ()),
    "": Check("wrong", "no answer is given", 0.0, ()),
    None: Check("wrong", "no answer is given", 0.0, ()),
}


def test_an_answer_gets_a_verdict_and_its_share_of_cells_right():
    assert {answer: ninefold.check(PUZZLE, answer) for answer in ANSWERS} == ANSWERS
    checks = ninefold.check_many([PUZZLE] * 700, list(ANSWERS) * 100, threads=3)
    rows = zip(checks.statuses, checks.reasons, checks.cells_right, strict=True)
    assert list(rows) == [(it.status, it.reason, it.cells_right) for it in ANSWERS.values()] * 100


def test_any_valid_answer_to_an_ambiguous_puzzle_is_correct():
    assert ninefold.check("." * 81, SOLUTION).status == "correct"


def test_a_number_that_is_no_digit_makes_an_answer_wrong():
    answers = np.array([list(map(int, SOLUTION))] * 2)
    answers[1, 2] += 256
    assert ninefold.check_many([PUZZLE] * 2, answers).reasons == [
        None,
        "r1c3: 260 is not from 0 to 9",
    ]


def test_a_game_in_progress_is_correct_while_it_leads_to_a_solution():
    games = ["..4" + "." * 78, "..1" + "." * 78]
    checks = ninefold.check_many([PUZZLE] * 2, games, partial=True)
    assert checks == ninefold.Checks(["correct", "wrong"], [None, "r1c3"], [1 / 51, 0.0])
    assert ninefold.check("." * 81, games[0], partial=True, max_guesses=1).status == "undecided"
    with pytest.raises(ValueError, match="max_guesses needs partial"):
        ninefold.check(PUZZLE, SOLUTION, max_guesses=1)


def test_a_hint_names_the_wrong_cells_first():
    hint = ninefold.hint(PUZZLE, "..12" + "." * 77)
    assert (hint.status, hint.wrong_cells, hint.placement) == ("wrong", ("r1c3", "r1c4"), None)
    assert str(hint) == "r1c3 and r1c4 are wrong."


@pytest.mark.parametrize(
    ("puzzle", "kind"),
    [(PUZZLE, {}), ("1..4..1..3..4.23", {"size": 4})],
)
def test_following_the_hints_solves_the_puzzle(puzzle, kind):
    size = kind.get("size", 9)
    entries = np.zeros((size, size), int)
    while (hint := ninefold.hint(puzzle, entries, **kind)).status == "next":
        place = int(hint.placement.cell[1]) - 1, int(hint.placement.cell[3]) - 1
        assert entries[place] == 0
        entries[place] = hint.placement.digit
    assert (hint.status, np.count_nonzero(entries)) == ("solved", puzzle.count("."))


def test_a_hint_keeps_to_the_techniques_and_never_guesses(puzzle):
    hint = ninefold.hint(PUZZLE)
    assert hint.placement == hint.steps[-1].placement == Candidate("r1c6", 8)
    assert ninefold.hint(puzzle["inkala-2012"], techniques="singles").status == "stuck"
    assert ninefold.hint("." * 16, size=4).status == "stuck"
    assert ninefold.hint("123" + "." * 13, size=4).placement == Candidate("r1c4", 4)


def test_a_hint_needs_a_solution_and_readable_entries(puzzle):
    with pytest.raises(ninefold.NotUniqueError, match="unsolvable"):
        ninefold.hint(puzzle["norvig-impossible"])
    with pytest.raises(ninefold.MalformedError, match="entries: expected 81 cells, found 3"):
        ninefold.hint(PUZZLE, "123")


def test_an_explanation_can_have_the_grid_after_each_step():
    explanation = ninefold.explain(PUZZLE, grids=True)
    assert [step.grid.count(".") for step in explanation.steps] == list(range(50, -1, -1))
    assert explanation.steps[0].candidates[2] == "124"
    assert ninefold.explain(PUZZLE).steps[0].grid is None
