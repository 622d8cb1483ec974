#include "core/jobs.h"
#include "tests/support/test.h"

enum {
    ROWS = 40,
    COLUMNS = 250,
};

typedef struct Grid {
    SkJobs *jobs;
    int visits[ROWS][COLUMNS];
} Grid;

static void visit_cells(void *user, size_t begin, size_t end)
{
    int *row = user;
    for (size_t i = begin; i < end; i++)
        row[i]++;
}

static void visit_rows(void *user, size_t begin, size_t end)
{
    Grid *grid = user;
    for (size_t row = begin; row < end; row++)
        sk_jobs_run(grid->jobs, COLUMNS, 16, visit_cells, grid->visits[row]);
}

TEST_EACH(every_item_is_done_once_even_from_inside_a_job, 5)
{
    enum {
        RUNS = 50
    };
    Grid grid = {.jobs = _i ? sk_jobs_create(_i) : NULL};
    for (int run = 0; run < RUNS; run++)
        sk_jobs_run(grid.jobs, ROWS, 3, visit_rows, &grid);
    int wrong = 0;
    for (int i = 0; i < ROWS * COLUMNS; i++)
        wrong += grid.visits[i / COLUMNS][i % COLUMNS] != RUNS;
    ck_assert_int_eq(wrong, 0);
    sk_jobs_destroy(grid.jobs);
}
