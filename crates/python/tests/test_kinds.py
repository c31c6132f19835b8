"""Other sizes, variants, rules and pencilmarks."""

import json

import numpy as np
import pytest

import ninefold

SMALL, SOLVED = "1..4..1..3..4.23", "1234341223414123"
KILLER = ".Shape~4x4.Cage~3~R1C1~R1C2.~R2C1_3~R3C2_3~R4C3_1~R1C4_4"
KINDS = [
    {"size": 6},
    {"box": "3x2"},
    {"size": 6, "variant": "diagonal"},
    {"size": 5, "variant": "latin"},
    {"size": 6, "variant": "jigsaw"},
    {"size": 6, "variant": "anti-knight"},
]


def flags(kind):
    return " ".join(f"--{name} {value}" for name, value in kind.items())


@pytest.mark.parametrize("kind", KINDS, ids=flags)
def test_a_kind_goes_through_every_function_as_through_the_command(kind, command):
    made = ninefold.generate(4, seed=1, **kind)
    lines, solutions = [it.puzzle for it in made], [it.solution for it in made]
    assert command(f"solve {flags(kind)}", lines) == solutions
    assert (
        command(f"solve {flags(kind)}", command(f"generate -n 4 --seed 1 {flags(kind)}"))
        == solutions
    )
    assert ninefold.solve_many(lines, **kind) == ninefold.Outcomes(solutions, ["unique"] * 4)
    assert ninefold.count_many(lines, **kind).found == [1] * 4
    assert ninefold.check_many(lines, solutions, **kind).cells_right == [1.0] * 4
    assert ninefold.minimize(lines[0], **kind) == lines[0]

    shuffled = ninefold.shuffle_many(lines, solutions, copies=3, seed=2, **kind)
    assert ninefold.solve_many(shuffled.puzzles, **kind).solutions == shuffled.solutions
    assert not set(shuffled.puzzles) & set(lines)

    rows = [
        json.loads(row)
        for row in command(f"rate --trial-depth --format jsonl {flags(kind)}", lines)
    ]
    grades = [ninefold.Grade(row["difficulty"], row["hardest"]) for row in rows]
    assert [ninefold.rate(line, **kind) for line in lines] == grades
    rated = ninefold.rate_many(lines, **kind)
    assert (rated.ratings, rated.hardest) == ([None] * 4, [grade.hardest for grade in grades])


def seeded(command, arguments, lines=()):
    """The command's puzzles for the seed 1. A jigsaw's cells are followed by its regions."""
    rows = map(json.loads, command(f"{arguments} --seed 1 --format jsonl", lines))
    return [" ".join(filter(None, (row["puzzle"], row.get("regions")))) for row in rows]


@pytest.mark.parametrize("kind", [*KINDS, {"size": 6, "variant": "killer"}], ids=flags)
def test_a_seed_gives_the_puzzles_of_the_command_for_any_kind(kind, command):
    made = ninefold.generate(3, seed=1, **kind)
    lines = [it.puzzle for it in made]
    assert lines == seeded(command, f"generate -n 3 {flags(kind)}")

    kind = {"size": 6} if kind.get("variant") == "killer" else kind
    shuffled = ninefold.shuffle_many(lines, copies=2, seed=1, **kind).puzzles
    assert shuffled == seeded(command, f"shuffle --copies 2 {flags(kind)}", lines)
    assert ninefold.shuffle(lines[0], seed=1, **kind) == shuffled[0]

    full = " ".join([made[0].solution, *lines[0].split()[1:]])
    minimal = ninefold.minimize(full, seed=1, **kind)
    # Python keeps the form that a puzzle came in, where the command writes out its rules.
    written = command(f"convert {flags(kind)}", [minimal])
    assert written == command(f"minimize --seed 1 {flags(kind)}", [full])


def test_a_killer_is_made_and_read_as_text_with_its_rules():
    [made] = ninefold.generate(seed=1, size=6, variant="killer")
    assert ".Cage~" in made.puzzle
    assert ninefold.solve(made.puzzle, size=6) == ninefold.Outcome("unique", made.solution, None)
    assert ninefold.count(ninefold.shuffle(made.puzzle, size="auto"), size="auto").found == 1


def test_a_column_may_mix_kinds_and_keeps_its_order(minimal):
    lines = [SMALL, minimal[0], "12", KILLER, minimal[1]]
    outcomes = ninefold.solve_many(lines * 50, size="auto", errors="coerce")
    first, second = ninefold.solve_many(minimal[:2]).solutions
    killer = ninefold.solve(KILLER, size=4).solution
    assert outcomes.solutions == [SOLVED, first, None, killer, second] * 50
    assert ninefold.check(KILLER, killer, size=4).status == "correct"


def test_an_array_of_another_size_keeps_its_shape():
    array = np.array(list(SMALL.replace(".", "0")), int).reshape(1, 4, 4)
    for kind in ({"size": 4}, {"size": "auto"}, {"box": (2, 2)}):
        solutions = ninefold.solve_many(array, **kind).solutions
        assert solutions.tolist() == np.array(list(SOLVED), int).reshape(1, 4, 4).tolist()
    assert ninefold.solve(array[0], size=4).solution == SOLVED
    with pytest.raises(ValueError, match="pass size=4"):
        ninefold.solve_many(array)


def test_a_variant_holds_for_digits_that_could_be_a_classic_grid(minimal):
    array = np.array([list(minimal[0].replace(".", "0"))], int)
    for column in (minimal[:1], array):
        assert list(ninefold.count_many(column, variant=["diagonal", "windoku"]).found) == [0]


def test_a_solution_is_written_in_the_symbols_of_its_puzzle():
    solution = ninefold.solve("0123456789ABCDE" + "." * 241, size=16).solution
    assert solution.startswith("0123456789ABCDEF")
    assert ninefold.check("0123456789ABCDE" + "." * 241, solution, size=16).status == "correct"
    with pytest.raises(ninefold.MalformedError, match="0 may be a value or a blank"):
        ninefold.solve("A" + "0" * 255, size=16)
    assert "G" in ninefold.solve("A" + "0" * 255, size=16, symbols="1-9A-P").solution


def test_pencilmarks_are_solved_rated_and_explained(puzzle):
    line = puzzle["norvig-grid2"]
    marks = "".join(d if cell in (".", d) else "." for cell in line for d in "123456789")
    marks = marks[:9] + "1.......9" + marks[18:]
    assert ninefold.solve(marks, size=9) == ninefold.solve(line)
    assert ninefold.explain(marks, size=9).grid == ninefold.solve(line).solution
    assert ninefold.rate(marks, size=9).value <= ninefold.rate(line).value
    with pytest.raises(ninefold.MalformedError, match="to read pencilmarks, pass size=9"):
        ninefold.solve(marks)


@pytest.mark.parametrize(
    ("puzzle", "advice"),
    [(SMALL, "found 16; to read a 4x4 puzzle, pass size=4"), (KILLER, "with rules, pass size=4")],
)
def test_another_kind_is_malformed_unless_it_is_asked_for(puzzle, advice):
    with pytest.raises(ninefold.MalformedError, match=advice):
        ninefold.solve(puzzle)
    with pytest.raises(ninefold.MalformedError, match=advice):
        ninefold.solve_many([puzzle], size=None)


def test_a_rule_that_may_be_missing_is_warned_of():
    drawn = json.dumps({"size": 4, "grid": [[{}] * 4] * 4, "line": [{"lines": [["R1C1", "R1C2"]]}]})
    with pytest.warns(ninefold.PuzzleWarning, match="no rule explains") as caught:
        assert ninefold.count(drawn, size=4).found == 288
    assert caught[0].filename == __file__
    with pytest.warns(ninefold.PuzzleWarning, match=r"^puzzles\[1\]: .* no rule explains"):
        ninefold.solve_many([SMALL, drawn], size=4)


@pytest.mark.parametrize(
    ("kind", "error", "cause"),
    [
        ({"size": 6}, ninefold.MalformedError, "expected 36 cells, found 16"),
        ({"size": 26}, ValueError, "4 to 25 rows"),
        ({"size": "4"}, TypeError, "size must be a whole number"),
        ({"size": 4, "box": "2x3"}, ValueError, "a box has 6 cells"),
        ({"box": 2}, TypeError, "box must be such as"),
        ({"variant": "spiral"}, ValueError, "variant: expected one of"),
        ({"variant": "jigsaw"}, ninefold.MalformedError, "the region map is missing"),
        ({"variant": "killer"}, ValueError, "only for making puzzles"),
        ({"sise": 4}, TypeError, "unexpected keyword argument 'sise'"),
    ],
)
def test_a_wrong_kind_is_refused(kind, error, cause):
    with pytest.raises(error, match=cause):
        ninefold.solve(SMALL, **kind)


def test_only_a_classic_puzzle_is_explained():
    with pytest.raises(ValueError, match="only classic"):
        ninefold.explain(SMALL, size=4)
