/* The main function of every Check suite: test_FOLDER [FILE or TEST...] */
#include "tests/support/test.h"

#include <libgen.h>
#include <stdbool.h>
#include <stdlib.h>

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

/* LeakSanitizer guesses where a loaded driver's thread-local storage lies, and crashes when it
 * guesses wrong. */
// NOLINTNEXTLINE(bugprone-reserved-identifier): AddressSanitizer calls it by this name.
const char *__asan_default_options(void)
{
    return "intercept_tls_get_addr=0";
}

void test_register(const TTest *test, int count)
{
    if (entry_count == MAX_TESTS)
        abort();
    entries[entry_count++] = (Entry){test, count};
}

int test_count(int quick, int full)
{
    return getenv("SKENE_TEST_FULL") ? full : quick;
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

int main(int argc, char **argv)
{
    (void)argc;
    SRunner *runner = srunner_create(gather(basename(argv[0]), argv + 1));
    srunner_run_all(runner, CK_ENV);
    bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
