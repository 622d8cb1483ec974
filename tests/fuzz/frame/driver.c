/* Joins a target to libFuzzer: NAME [--quick] [libFuzzer's flags] [CORPUS folder or input FILE...]
 */
#include "tests/fuzz/frame/fuzz.h"

#include "core/file.h"
#include "tests/fuzz/frame/confinement.h"

#include <ftw.h>
#include <signal.h>
#include <stdio.h>
#include <sys/time.h>
#include <unistd.h>

enum {
    HANG_CPU_SECONDS = 20,
    LARGEST_SAMPLE = 1 << 24,
};

/* Holds the seeds, the words and the target's root. */
static char *scratch, *root;
static SkText seed_list, dictionary;
static SK_ARRAY(char *) arguments;

static void write_outside(const char *path, const void *bytes, size_t length)
{
    confinement_leave();
    fuzz_write(path, bytes, length);
    confinement_enter(root);
}

void fuzz_seed(const void *bytes, size_t length)
{
    char *path = sk_format("%s/seed-%zu", scratch, seed_list.length);
    write_outside(path, bytes, length);
    sk_text_printf(&seed_list, "%s%s", seed_list.length ? "," : "", path);
    free(path);
}

void fuzz_read_sample(const char *name, SkText *out)
{
    confinement_enter(SOURCE_FOLDER);
    SkError err;
    if (!sk_file_read(name, LARGEST_SAMPLE, out, &err))
        fuzz_fail(__FILE__, __LINE__, err.message);
    confinement_enter(root);
}

void fuzz_words(const char *words)
{
    while (*words) {
        sk_text_add_char(&dictionary, '"');
        for (; *words && *words != ' '; words++)
            sk_text_printf(&dictionary, "\\x%02x", (unsigned char)*words);
        sk_text_add(&dictionary, "\"\n");
        words += strspn(words, " ");
    }
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    remove(path);
    return 0;
}

static void remove_scratch(void)
{
    confinement_leave();
    nftw(scratch, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

static void make_scratch(void)
{
    const char *temporary = getenv("TMPDIR");
    scratch = sk_format("%s/skene-fuzz-XXXXXX", temporary ? temporary : "/tmp");
    FUZZ_CHECK(mkdtemp(scratch));
    atexit(remove_scratch);
    root = sk_format("%s/root", scratch);
    FUZZ_CHECK(sk_folder_make(root, NULL));
}

/* Limits are in CPU time, so that they mean the same on a busy machine. */
static void report_hang(int number)
{
    (void)number;
    static const char message[] = "fuzz: one input has run for too long\n";
    (void)!write(STDERR_FILENO, message, sizeof message - 1);
    abort();
}

/* At `ulimit -S -t`. On SIGUSR1 libFuzzer prints its figures and leaves. */
static void stop_fuzzing(int number)
{
    (void)number;
    raise(SIGUSR1);
}

/* Comparisons are not followed, since some are of addresses, which change from run to run. */
static void add_quick_flags(void)
{
    static char *const flags[] = {"-seed=1", "-use_cmp=0", "-use_memmem=0", "-reload=0"};
    for (size_t i = 0; i < SK_COUNT(flags); i++)
        SK_PUSH(&arguments, flags[i]);
    SK_PUSH(&arguments, sk_format("-runs=%d", fuzz_target.quick_runs));
}

static void add_flags(void)
{
    SK_PUSH(&arguments, sk_format("-seed_inputs=%s", sk_text_string(&seed_list)));
    char *words = sk_format("%s/words", scratch);
    fuzz_words(FUZZ_SEPARATOR);
    fuzz_write(words, dictionary.data, dictionary.length);
    SK_PUSH(&arguments, sk_format("-dict=%s", words));
    free(words);
}

int LLVMFuzzerInitialize(int *count, char ***values)
{
    make_scratch();
    confinement_enter(root);
    fuzz_target.prepare();
    confinement_leave();
    sigaction(SIGPROF, &(struct sigaction){.sa_handler = report_hang}, NULL);
    sigaction(SIGXCPU, &(struct sigaction){.sa_handler = stop_fuzzing, .sa_flags = SA_RESTART},
              NULL);

    SK_PUSH(&arguments, (*values)[0]);
    add_flags();
    for (int i = 1; i < *count; i++) {
        if (sk_equal((*values)[i], "--quick"))
            add_quick_flags();
        else
            SK_PUSH(&arguments, (*values)[i]);
    }
    *count = (int)arguments.count;
    SK_PUSH(&arguments, NULL);
    *values = arguments.items;
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    setitimer(ITIMER_PROF, &(struct itimerval){.it_value.tv_sec = HANG_CPU_SECONDS}, NULL);
    confinement_enter(root);
    fuzz_target.run(bytes, length);
    confinement_leave();
    setitimer(ITIMER_PROF, &(struct itimerval){0}, NULL);
    return 0;
}
