/* Ninefold: a Sudoku solver. Licensed under MIT or Apache-2.0.
 *
 * There is no global state: give each thread a solver of its own. A pointer must be NULL or valid
 * for the length that its function states. A NULL that is not allowed gives NINEFOLD_MISUSE. */

#ifndef NINEFOLD_H
#define NINEFOLD_H

/* Generated: UPDATE_HEADER=1 scripts/test-bindings header */

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/**
 * What became of a call or a puzzle. The errors are negative.
 */
enum ninefold_status
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : int32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  /**
   * A fault in the library. The solver can still be used.
   */
  NINEFOLD_INTERNAL = -3,
  /**
   * A null pointer, a number out of range, or an unknown kind of puzzle.
   */
  NINEFOLD_MISUSE = -2,
  /**
   * The text is not a puzzle.
   */
  NINEFOLD_MALFORMED = -1,
  /**
   * The call did its work.
   */
  NINEFOLD_OK = 0,
  /**
   * Exactly one solution, proven.
   */
  NINEFOLD_UNIQUE = 1,
  /**
   * Two or more solutions; one is given.
   */
  NINEFOLD_MULTIPLE = 2,
  /**
   * A solution, when asked to stop at the first.
   */
  NINEFOLD_SOLVED = 3,
  /**
   * No solution, though no two givens clash.
   */
  NINEFOLD_UNSOLVABLE = 4,
  /**
   * Two givens clash.
   */
  NINEFOLD_INVALID = 5,
  /**
   * The guess budget ran out.
   */
  NINEFOLD_UNDECIDED = 6,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum ninefold_status ninefold_status;
#else
typedef int32_t ninefold_status;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

/**
 * How a game stands.
 */
enum ninefold_hint_status
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : int32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  /**
   * Some entries are wrong.
   */
  NINEFOLD_HINT_WRONG = 1,
  /**
   * The entries are right, and there is a next cell to fill.
   */
  NINEFOLD_HINT_NEXT = 2,
  /**
   * The entries are right, but no next cell was found.
   */
  NINEFOLD_HINT_STUCK = 3,
  /**
   * The entries complete the puzzle.
   */
  NINEFOLD_HINT_SOLVED = 4,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum ninefold_hint_status ninefold_hint_status;
#else
typedef int32_t ninefold_hint_status;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

/**
 * A solver, its options and its working memory. Reuse it, from one thread at a time.
 */
typedef struct ninefold_solver ninefold_solver;

/**
 * What to tell a player. Cells are counted from 0 in reading order. The pointers last until the
 * solver is next used or freed.
 */
typedef struct ninefold_hint_result {
  /**
   * How the game stands.
   */
  ninefold_hint_status status;
  /**
   * The hint in sentences.
   */
  const char *text;
  /**
   * The wrong entries. Without them, the others lead to a solution.
   */
  const size_t *wrong_cells;
  /**
   * How many there are.
   */
  size_t wrong_count;
  /**
   * With NINEFOLD_HINT_NEXT, the cell to fill.
   */
  size_t cell;
  /**
   * With NINEFOLD_HINT_NEXT, its digit, from 1. Otherwise 0.
   */
  uint8_t digit;
} ninefold_hint_result;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * The library's version, such as "0.1.0". Do not free it.
 */
const char *ninefold_version(void);

/**
 * Solves one puzzle of any kind, and returns its status or an error.
 *
 * `kind` has words with commas between them: "size=6", "box=3x2", "symbols=0-F" and variants such
 * as "diagonal". What it leaves out is taken from the puzzle, and NULL or "auto" leaves out all.
 * `puzzle` is a line of cells or pencilmarks, a drawn grid, or text with rules. A jigsaw's cells are
 * followed by its region map.
 *
 * `solution`, unless NULL, receives a line of cells, or "" if there is no solution. That string
 * lasts until the solver is next used or freed, though it may be passed to that next call.
 */
ninefold_status ninefold_solve_any(struct ninefold_solver *solver,
                                   const char *kind,
                                   const char *puzzle,
                                   const char **solution);

/**
 * What ninefold_count does, for a `kind` and a `puzzle` as for ninefold_solve_any.
 */
ninefold_status ninefold_count_any(struct ninefold_solver *solver,
                                   const char *kind,
                                   const char *puzzle,
                                   uint64_t limit,
                                   uint64_t *found,
                                   bool *exact);

/**
 * Solves one puzzle, and returns its status or an error.
 *
 * `puzzle` is a string: a line of 81 cells or a drawn grid. `solution` is NULL, or has room for 82
 * bytes and receives a string of 81 digits, or "" if there is no solution.
 */
ninefold_status ninefold_solve(struct ninefold_solver *solver, const char *puzzle, char *solution);

/**
 * Counts a puzzle's solutions up to `limit`, and returns NINEFOLD_OK or an error.
 *
 * `puzzle` is as for ninefold_solve. `found` receives the number. `exact`, unless NULL, receives
 * false if the limit or the budget stopped the search, so that there may be more.
 */
ninefold_status ninefold_count(struct ninefold_solver *solver,
                               const char *puzzle,
                               uint64_t limit,
                               uint64_t *found,
                               bool *exact);

/**
 * Solves `count` puzzles, several times faster than a call for each.
 *
 * A puzzle is 81 characters, "1" to "9" with "." or "0" for a blank, and each starts `stride` bytes
 * after the last: 81 if they are packed, 82 for lines or strings. `solutions` is NULL, or laid out
 * the same way, and may be `puzzles` itself. It receives 81 digits for each puzzle, or 81 dots if
 * there is no solution; the bytes between are left alone. `statuses` receives `count` statuses.
 *
 * Returns NINEFOLD_OK or an error. On NINEFOLD_MALFORMED, every puzzle has still been done, and the
 * message names the first with that status.
 */
ninefold_status ninefold_solve_batch(struct ninefold_solver *solver,
                                     const char *puzzles,
                                     size_t count,
                                     size_t stride,
                                     char *solutions,
                                     ninefold_status *statuses);

/**
 * Finds the wrong ones among a player's entries, or else the next cell to fill.
 *
 * `kind` and `puzzle` are as for ninefold_solve_any. `entries` is a grid of the same size, which may
 * repeat the givens or leave them out, or NULL if there are none yet.
 *
 * Returns NINEFOLD_OK, and only then fills `hint`. Otherwise it returns an error, or the puzzle's
 * status if it has no solution or the budget ran out.
 */
ninefold_status ninefold_hint(struct ninefold_solver *solver,
                              const char *kind,
                              const char *puzzle,
                              const char *entries,
                              struct ninefold_hint_result *hint);

/**
 * A solver that proves uniqueness and has no budget, or NULL if one cannot be made.
 */
struct ninefold_solver *ninefold_solver_new(void);

/**
 * Frees a solver. NULL is ignored.
 */
void ninefold_solver_free(struct ninefold_solver *solver);

/**
 * Whether solving stops at the first solution, with NINEFOLD_SOLVED. Of several it may be any.
 */
ninefold_status ninefold_solver_set_first(struct ninefold_solver *solver, bool first);

/**
 * Gives up on a puzzle that needs more guesses than this. UINT64_MAX removes the budget.
 */
ninefold_status ninefold_solver_set_max_guesses(struct ninefold_solver *solver,
                                                uint64_t max_guesses);

/**
 * The cause of the last call's error, the givens that clashed in solving, or a sign that the
 * puzzle's text has a rule that was not read; otherwise "". It lasts until the solver is next used
 * or freed.
 */
const char *ninefold_solver_message(const struct ninefold_solver *solver);

/**
 * A status's name, such as "unique", or "unknown" for any other number. Do not free it.
 */
const char *ninefold_status_name(int32_t status);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* NINEFOLD_H */
