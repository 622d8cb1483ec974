/* The main function of every Check suite: test_FOLDER [FILE or TEST...] */
#include "tests/support/test.h"

#include <ftw.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* The time limit only ends a hung test; no test is judged by its speed. */
enum {
    MAX_TESTS = 4096,
    TIME_LIMIT_SECONDS = 300
};

typedef struct Entry {
    const TTest *test;
    int count;
} Entry;

static Entry entries[MAX_TESTS];
static int entry_count;

/* Mesa never frees a few blocks, some of them from a module that it has since unloaded. */
// NOLINTNEXTLINE(bugprone-reserved-identifier): LeakSanitizer calls it by this name.
const char *__lsan_default_suppressions(void)
{
    return "leak:<unknown module>\nleak:_dri.so\nleak:libEGL\n";
}

void test_register(const TTest *test, int count)
{
    if (entry_count == MAX_TESTS)
        abort();
    entries[entry_count++] = (Entry){test, count};
}

void test_skip(const char *reason)
{
    fprintf(stderr, "skipped %s: %s\n", tcase_name(), reason);
    _exit(EXIT_SUCCESS);
}

static bool is_chosen(const TTest *test, char **names)
{
    for (char **name = names; *name; name++) {
        if (strcmp(test->name, *name) == 0 || strstr(test->file, test_format("/test_%s.c", *name)))
            return true;
    }
    return names[0] == NULL;
}

static Suite *gather(const char *program, char **names)
{
    Suite *suite = suite_create(program);
    for (int i = 0; i < entry_count; i++) {
        if (!is_chosen(entries[i].test, names))
            continue;
        TCase *test_case = tcase_create(entries[i].test->name);
        tcase_set_timeout(test_case, TIME_LIMIT_SECONDS);
        tcase_add_loop_test(test_case, entries[i].test, 0, entries[i].count);
        suite_add_tcase(suite, test_case);
    }
    return suite;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    remove(path);
    return 0;
}

int main(int argc, char **argv)
{
    (void)argc;
    char scratch[] = "/tmp/skene-test-XXXXXX";
    if (!mkdtemp(scratch) || setenv("TMPDIR", scratch, 1) != 0) {
        perror(scratch);
        return EXIT_FAILURE;
    }
    SRunner *runner = srunner_create(gather(basename(argv[0]), argv + 1));
    srunner_run_all(runner, CK_ENV);
    bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    nftw(scratch, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
