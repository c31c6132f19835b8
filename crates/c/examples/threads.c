/* Solves a batch on two threads, each with a solver of its own. */

#include <ninefold.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { THREADS = 2, SHARE = 5000, COUNT = THREADS * SHARE, LINE = 82, KINDS = 3 };

static const char KNOWN[KINDS][2][LINE] = {
    {"4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......",
     "417369825632158947958724316825437169791586432346912758289643571573291684164875293"},
    {"8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
     "812753649943682175675491283154237896369845721287169534521974368438526917796318452"},
    {"53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
     "534678912672195348198342567859761423426853791713924856961537284287419635345286179"},
};

static char lines[COUNT][LINE];
static ninefold_status statuses[COUNT];

/* Replaces a share of the lines with their solutions. */
static void *solve_share(void *argument) {
    size_t start = *(size_t *)argument;
    char *share = (char *)lines + start * LINE;
    ninefold_solver *solver = ninefold_solver_new();
    if (ninefold_solve_batch(solver, share, SHARE, LINE, share, statuses + start) != NINEFOLD_OK) {
        fprintf(stderr, "%s\n", ninefold_solver_message(solver));
    }
    ninefold_solver_free(solver);
    return NULL;
}

int main(void) {
    for (size_t i = 0; i < COUNT; i++) {
        memcpy(lines[i], KNOWN[i % KINDS][0], LINE);
    }

    pthread_t threads[THREADS];
    size_t starts[THREADS];
    for (size_t t = 0; t < THREADS; t++) {
        starts[t] = t * SHARE;
        if (pthread_create(&threads[t], NULL, solve_share, &starts[t]) != 0) {
            fputs("cannot start a thread\n", stderr);
            exit(EXIT_FAILURE);
        }
    }
    for (size_t t = 0; t < THREADS; t++) {
        pthread_join(threads[t], NULL);
    }

    int right = 0;
    for (size_t i = 0; i < COUNT; i++) {
        right += statuses[i] == NINEFOLD_UNIQUE && strcmp(lines[i], KNOWN[i % KINDS][1]) == 0;
    }
    printf("%d of %d puzzles solved on %d threads\n", right, COUNT, THREADS);
    return right == COUNT ? EXIT_SUCCESS : EXIT_FAILURE;
}
