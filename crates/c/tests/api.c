/* Every call, as C and as C++: what it answers, what it refuses and what it leaves alone. */

#undef NDEBUG
#include <assert.h>
#include <ninefold.h>
#include <stdio.h>
#include <string.h>

#define PUZZLE "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......"
#define SOLUTION "417369825632158947958724316825437169791586432346912758289643571573291684164875293"
#define SIXTEEN ".1....7.....3..2...7...........71...6......4.3........4..5....3.2..8...........6."
#define NONE ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4........."
#define CLASH "11..............................................................................."
#define DOTS "................................................................................."
#define BAD "..?.............................................................................."

static bool says(const ninefold_solver *solver, const char *message) {
    return strcmp(ninefold_solver_message(solver), message) == 0;
}

static void each_kind_of_puzzle_gets_its_status(ninefold_solver *solver) {
    char out[83];
    out[82] = '#';
    assert(ninefold_solve(solver, PUZZLE "\r\n", out) == NINEFOLD_UNIQUE);
    assert(strcmp(out, SOLUTION) == 0 && out[82] == '#');
    assert(ninefold_solve(solver, CLASH, out) == NINEFOLD_INVALID && out[0] == '\0');
    assert(says(solver, "r1c1 and r1c2 both hold 1 in row 1"));
    assert(ninefold_solve(solver, NONE, out) == NINEFOLD_UNSOLVABLE && says(solver, ""));
    assert(ninefold_solve(solver, SIXTEEN, NULL) == NINEFOLD_MULTIPLE);
}

static void bad_text_is_malformed_and_the_cause_is_named(ninefold_solver *solver) {
    char out[82] = "stale";
    assert(ninefold_solve(solver, "123", out) == NINEFOLD_MALFORMED && out[0] == '\0');
    assert(says(solver, "expected 81 cells, found 3"));
    assert(ninefold_solve(solver, PUZZLE "1", out) == NINEFOLD_MALFORMED);
    assert(ninefold_solve(solver, "\xff" PUZZLE, out) == NINEFOLD_MALFORMED);
}

static void options_can_be_set_and_unset(ninefold_solver *solver) {
    assert(ninefold_solver_set_first(solver, true) == NINEFOLD_OK);
    assert(ninefold_solver_set_max_guesses(solver, 1) == NINEFOLD_OK);
    assert(ninefold_solve(solver, DOTS, NULL) == NINEFOLD_UNDECIDED);
    ninefold_solver_set_max_guesses(solver, UINT64_MAX);
    assert(ninefold_solve(solver, DOTS, NULL) == NINEFOLD_SOLVED);
    ninefold_solver_set_first(solver, false);
    assert(ninefold_solve(solver, DOTS, NULL) == NINEFOLD_MULTIPLE);
}

static void a_count_says_whether_it_is_exact(ninefold_solver *solver) {
    uint64_t found;
    bool exact;
    assert(ninefold_count(solver, SIXTEEN, UINT64_MAX, &found, &exact) == NINEFOLD_OK);
    assert(found == 10106 && exact);
    assert(ninefold_count(solver, SIXTEEN, 10, &found, &exact) == NINEFOLD_OK);
    assert(found == 10 && !exact);
    assert(ninefold_count(solver, CLASH, 10, &found, NULL) == NINEFOLD_OK && found == 0);
    assert(ninefold_count(solver, BAD, 10, &found, NULL) == NINEFOLD_MALFORMED);
}

static void a_batch_goes_on_past_a_malformed_puzzle(ninefold_solver *solver) {
    char lines[] = CLASH "\n" BAD "\n" PUZZLE "\n" BAD "\n";
    ninefold_status got[4];
    assert(ninefold_solve_batch(solver, lines, 4, 82, lines, got) == NINEFOLD_MALFORMED);
    assert(says(solver, "puzzles[1], column 3: '?' is not a digit or a dot"));
    assert(strcmp(lines, DOTS "\n" DOTS "\n" SOLUTION "\n" DOTS "\n") == 0);
    assert(got[0] == NINEFOLD_INVALID && got[1] == NINEFOLD_MALFORMED);
    assert(got[2] == NINEFOLD_UNIQUE && got[3] == NINEFOLD_MALFORMED);

    assert(ninefold_solve_batch(solver, PUZZLE NONE, 2, 81, NULL, got) == NINEFOLD_OK);
    assert(got[0] == NINEFOLD_UNIQUE && got[1] == NINEFOLD_UNSOLVABLE);
    assert(ninefold_solve_batch(solver, NULL, 0, 81, NULL, NULL) == NINEFOLD_OK);
}

static void misuse_is_refused(ninefold_solver *solver) {
    ninefold_status got;
    uint64_t found;
    assert(ninefold_solve(NULL, PUZZLE, NULL) == NINEFOLD_MISUSE);
    assert(says(NULL, "the solver is NULL"));
    assert(ninefold_solver_set_first(NULL, true) == NINEFOLD_MISUSE);
    assert(ninefold_solve(solver, NULL, NULL) == NINEFOLD_MISUSE);
    assert(ninefold_count(solver, PUZZLE, 1, NULL, NULL) == NINEFOLD_MISUSE);
    assert(ninefold_count(solver, PUZZLE, 0, &found, NULL) == NINEFOLD_MISUSE);
    assert(ninefold_solve_batch(solver, NULL, 1, 81, NULL, &got) == NINEFOLD_MISUSE);
    assert(ninefold_solve_batch(solver, PUZZLE, 1, 81, NULL, NULL) == NINEFOLD_MISUSE);
    assert(ninefold_solve_batch(solver, PUZZLE, 1, 80, NULL, &got) == NINEFOLD_MISUSE);
    assert(ninefold_solve_batch(solver, PUZZLE, SIZE_MAX, 81, NULL, &got) == NINEFOLD_MISUSE);
    ninefold_solver_free(NULL);
}

#define SMALL "1..4..1..3..4.23"
#define KILLER ".Shape~4x4.Cage~3~R1C1~R1C2.~R2C1_3~R3C2_3~R4C3_1~R1C4_4"

static void other_kinds_need_the_calls_for_any_kind(ninefold_solver *solver) {
    const char *line = NULL;
    uint64_t found;
    assert(ninefold_solve(solver, SMALL, NULL) == NINEFOLD_MALFORMED);
    assert(ninefold_solve_any(solver, NULL, SMALL, &line) == NINEFOLD_UNIQUE);
    assert(strcmp(line, "1234341223414123") == 0);
    assert(ninefold_solve_any(solver, "size=4", line, &line) == NINEFOLD_UNIQUE);
    assert(ninefold_solve_any(solver, "auto", PUZZLE, &line) == NINEFOLD_UNIQUE);
    assert(strcmp(line, SOLUTION) == 0);
    assert(ninefold_solve_any(solver, "diagonal", SMALL, &line) == NINEFOLD_INVALID && !*line);
    assert(says(solver, "r1c4 and r4c1 both hold 4 in diagonal 2"));
    assert(ninefold_solve_any(solver, "size=6", SMALL, NULL) == NINEFOLD_MALFORMED);
    assert(says(solver, "expected 36 cells, found 16"));
    assert(ninefold_solve_any(solver, "spiral", SMALL, NULL) == NINEFOLD_MISUSE);
    assert(ninefold_solve_any(solver, NULL, NULL, NULL) == NINEFOLD_MISUSE);
    assert(ninefold_count_any(solver, NULL, KILLER, 9, &found, NULL) == NINEFOLD_OK && found == 1);
    assert(ninefold_count_any(solver, "latin", "................", 999, &found, NULL) == NINEFOLD_OK);
    assert(found == 576);
    assert(ninefold_count_any(solver, NULL, SMALL, 9, NULL, NULL) == NINEFOLD_MISUSE);
}

static void a_game_gets_its_wrong_cells_or_a_hint(ninefold_solver *solver) {
    ninefold_hint_result hint;
    ninefold_solver_set_first(solver, true);
    assert(ninefold_hint(solver, NULL, SMALL, ".32.............", &hint) == NINEFOLD_OK);
    assert(hint.status == NINEFOLD_HINT_WRONG && hint.wrong_count == 2 && !hint.digit);
    assert(hint.wrong_cells[0] == 1 && hint.wrong_cells[1] == 2);
    assert(strcmp(hint.text, "r1c2 and r1c3 are wrong.") == 0);
    assert(ninefold_hint(solver, NULL, PUZZLE, NULL, &hint) == NINEFOLD_OK);
    assert(hint.status == NINEFOLD_HINT_NEXT && hint.wrong_count == 0);
    assert(PUZZLE[hint.cell] == '.' && SOLUTION[hint.cell] == '0' + hint.digit);
    assert(ninefold_hint(solver, NULL, PUZZLE, SOLUTION, &hint) == NINEFOLD_OK);
    assert(hint.status == NINEFOLD_HINT_SOLVED);
    assert(ninefold_hint(solver, NULL, DOTS, NULL, &hint) == NINEFOLD_OK);
    assert(hint.status == NINEFOLD_HINT_STUCK);
    assert(ninefold_hint(solver, NULL, NONE, NULL, &hint) == NINEFOLD_UNSOLVABLE);
    assert(ninefold_hint(solver, NULL, PUZZLE, SMALL, &hint) == NINEFOLD_MALFORMED);
    assert(says(solver, "the entries: expected 81 cells, found 16"));
    assert(ninefold_hint(solver, NULL, PUZZLE, NULL, NULL) == NINEFOLD_MISUSE);
    ninefold_solver_set_first(solver, false);
}

static void statuses_have_names(void) {
    assert(strcmp(ninefold_status_name(NINEFOLD_UNSOLVABLE), "unsolvable") == 0);
    assert(strcmp(ninefold_status_name(NINEFOLD_MALFORMED), "malformed") == 0);
    assert(strcmp(ninefold_status_name(99), "unknown") == 0);
}

int main(void) {
    ninefold_solver *solver = ninefold_solver_new();
    each_kind_of_puzzle_gets_its_status(solver);
    bad_text_is_malformed_and_the_cause_is_named(solver);
    options_can_be_set_and_unset(solver);
    a_count_says_whether_it_is_exact(solver);
    a_batch_goes_on_past_a_malformed_puzzle(solver);
    misuse_is_refused(solver);
    other_kinds_need_the_calls_for_any_kind(solver);
    a_game_gets_its_wrong_cells_or_a_hint(solver);
    statuses_have_names();
    ninefold_solver_free(solver);
    printf("ninefold %s: every call behaves\n", ninefold_version());
    return 0;
}
