#include "runtime/common/crash.h"

#include "runtime/common/crash_report.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>
#include <unwind.h>

enum {
    /* After which a handler that is stuck, as on the loader's lock, gives up. */
    PATIENCE_SECONDS = 10,
};

static const struct {
    int number;
    const char *cause;
} faults[] = {
    {SIGSEGV, "SIGSEGV, a bad memory access"}, {SIGBUS, "SIGBUS, a bad memory access"},
    {SIGFPE, "SIGFPE, an arithmetic fault"},   {SIGILL, "SIGILL, an illegal instruction"},
    {SIGABRT, "SIGABRT, a failed check"},
};

/* A signal handler is given no pointer of ours. */
static SkCrashReport report;
/* For when it is the stack that has run out. */
static char spare_stack[64 << 10];

static _Unwind_Reason_Code add_frame(struct _Unwind_Context *context, void *user)
{
    int *count = user;
    uintptr_t address = _Unwind_GetIP(context);
    Dl_info module = {0};
    if (address) {
        dladdr((void *)address, &module);
        sk_crash_report_add_frame(&report, address, module.dli_fname, (uintptr_t)module.dli_fbase);
    }
    return ++*count < SK_CRASH_MOST_FRAMES ? _URC_NO_REASON : _URC_END_OF_STACK;
}

static bool write_text(int descriptor)
{
    return write(descriptor, report.text, report.length) == (ssize_t)report.length;
}

static bool save(void)
{
    for (char *slash = strchr(report.path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(report.path, 0777);
        *slash = '/';
    }
    int descriptor = open(report.path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    bool is_saved = descriptor >= 0 && write_text(descriptor);
    if (descriptor >= 0)
        close(descriptor);
    return is_saved;
}

static void on_fault(int number, siginfo_t *info, void *context)
{
    (void)context;
    size_t fault = 0;
    while (faults[fault].number != number)
        fault++;
    uintptr_t address = (uintptr_t)info->si_addr;
    bool is_from_processor = info->si_code > 0;
    alarm(PATIENCE_SECONDS);
    /* The thread that came first ends the process. */
    while (
        !sk_crash_report_begin(&report, faults[fault].cause, is_from_processor ? &address : NULL))
        pause();
    int count = 0;
    _Unwind_Backtrace(add_frame, &count);
    sk_crash_report_end(&report);
    sk_crash_report_make_notice(&report, save());
    write_text(STDERR_FILENO);
    (void)signal(number, SIG_DFL);
    (void)raise(number); /* It comes once the handler has returned. */
}

void sk_crash_reports_start(const char *program, const SkLog *log)
{
    sk_crash_report_init(&report, program, log);
    stack_t old_stack;
    if (sigaltstack(NULL, &old_stack) == 0 && old_stack.ss_flags & SS_DISABLE)
        sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);
    struct sigaction action = {.sa_sigaction = on_fault, .sa_flags = SA_SIGINFO | SA_ONSTACK};
    for (size_t i = 0; i < SK_COUNT(faults); i++) {
        struct sigaction old;
        if (sigaction(faults[i].number, NULL, &old) == 0 && old.sa_handler == SIG_DFL)
            sigaction(faults[i].number, &action, NULL);
    }
}

void sk_crash_reports_stop(void)
{
    report.log = NULL;
}
