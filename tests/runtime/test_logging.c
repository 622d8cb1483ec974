/* The log's flags, and crash reports, through the real program. */
#include "core/file.h"
#include "core/platform.h"
#include "tests/runtime/cli.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static const char *write_game(void)
{
    test_write("a.lua", "function onStart() print('last words') end\n"
                        "function onStep() skWait(.1) error('oops') end");
    return test_write("scene.lua", "skBind('actor', skGen('actor'))\n"
                                   "skParameter('actor', 'script', 'a.lua')");
}

TEST(the_flags_choose_the_level_and_the_file)
{
    const char *scene = write_game();
    const char *file = test_path("game.log");
    Outcome all = SKENE("dump", scene, "--time", "1", "--log-file", file);
    ck_assert(sk_starts_with(all.errors, "last words\n"));
    ck_assert_contains(test_read(file, NULL), "Z [script] note: last words\n");
    ck_assert_contains(test_read(file, NULL), "a.lua:2: error: oops");

    Outcome quiet = SKENE("dump", scene, "--time", "1", "--log-level", "detail,script=warning");
    ck_assert_str_eq(quiet.errors, all.errors + strlen("last words\n"));
    ck_assert_int_eq(SKENE("dump", scene, "--log-level", "web=note").status, 2);
    Outcome refused = SKENE("dump", scene, "--log-file", test_folder());
    ck_assert_int_eq(refused.status, 1);
    ck_assert_contains(refused.errors, "cannot open");
}

/* Sends the signal to a skene that is running the game, and gives the status of its end. */
static int crash(int number, const char *sanitizer_options)
{
    const char *scene = write_game(), *errors = test_write("errors", "");
    const char *program = test_program_path("skene");
    setenv("SKENE_HOME", test_format("%s/new/home", test_folder()), 1);
    setenv("ASAN_OPTIONS", test_format("symbolize=0:%s", sanitizer_options), 1);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
    pid_t child = fork();
    if (child == 0) {
        dup2(open(errors, O_WRONLY), STDERR_FILENO);
        execl(program, program, "bench", scene, "--no-render", "--frames", "100000000", NULL);
        _exit(1);
    }
    while (!strstr(test_read(errors, NULL), "oops"))
        sk_sleep(0.01);
    kill(child, number);
    int status;
    ck_assert_int_eq(waitpid(child, &status, 0), child);
    return status;
}

static const struct {
    int number;
    const char *cause;
} crashes[] = {{SIGSEGV, "cause: SIGSEGV"}, {SIGABRT, "cause: SIGABRT"}};

TEST_EACH(a_crash_leaves_a_report_and_says_where, SK_COUNT(crashes))
{
    int status = crash(crashes[_i].number, "handle_segv=0");
    ck_assert(WIFSIGNALED(status) && WTERMSIG(status) == crashes[_i].number);
    const char *notice = "skene has crashed. The report is ";
    const char *errors = test_read(test_path("errors"), NULL);
    ck_assert_contains(errors, notice);
    const char *path = strstr(errors, notice) + strlen(notice);
    const char *report = test_read(test_format("%.*s", (int)strcspn(path, "\n"), path), NULL);
    ck_assert_contains(report, "version: " SKENE_VERSION);
    ck_assert_contains(report, crashes[_i].cause);
    ck_assert_contains(report, "  skene+0x");
    ck_assert_contains(report, "  libc.so.6+0x");
    ck_assert_contains(report, "log:\n  [script] note: last words\n");
}

TEST(a_sanitizer_keeps_its_faults)
{
    crash(SIGSEGV, "");
    ck_assert_contains(test_read(test_path("errors"), NULL), "AddressSanitizer");
    ck_assert(!sk_file_info(test_format("%s/new", test_folder()), NULL));
}
