#include "runtime/common/crash.h"

#include "core/platform.h"
#include "core/wide_win32.h"
#include "runtime/common/crash_report.h"

#include <signal.h>
#include <stdio.h>
#include <windows.h>

#define NOTICE_ARGUMENT "--crash-notice"
#define NOTICE_VARIABLE "SKENE_CRASH_NOTICE"

enum {
    STACK_FOR_HANDLER = 64 << 10, /* Bytes, for when it is the stack that has run out. */
    PATIENCE_MILLISECONDS = 10000,
    ABORT_STATUS = 3,
};

static const struct {
    DWORD code;
    const char *cause;
} faults[] = {
    {EXCEPTION_ACCESS_VIOLATION, "a bad memory access"},
    {EXCEPTION_STACK_OVERFLOW, "the stack has run out"},
    {EXCEPTION_INT_DIVIDE_BY_ZERO, "a division by zero"},
    {EXCEPTION_ILLEGAL_INSTRUCTION, "an illegal instruction"},
};

/* An exception filter is given no pointer of ours. */
static SkCrashReport report;

// NOLINTBEGIN(bugprone-signal-handler): on Windows, abort calls its handler as any function is.

/* The start of the module that holds the address, or 0. It does not take the loader's lock. */
static uintptr_t module_at(uintptr_t address)
{
    MEMORY_BASIC_INFORMATION region;
    bool is_mapped = VirtualQuery((void *)address, &region, sizeof region);
    return is_mapped && region.Type == MEM_IMAGE ? (uintptr_t)region.AllocationBase : 0;
}

static void add_frame(uintptr_t address)
{
    uintptr_t module = module_at(address);
    wchar_t wide[MAX_PATH];
    char name[3 * MAX_PATH];
    bool is_named = module && GetModuleFileNameW((HMODULE)module, wide, MAX_PATH) &&
                    WideCharToMultiByte(CP_UTF8, 0, wide, -1, name, sizeof name, NULL, NULL);
    sk_crash_report_add_frame(&report, address, is_named ? name : NULL, module);
}

static bool is_on_stack(DWORD64 address)
{
    ULONG_PTR low, high;
    GetCurrentThreadStackLimits(&low, &high);
    return address >= low && address + sizeof(DWORD64) <= high;
}

static void add_stack(CONTEXT context)
{
    for (int i = 0; i < SK_CRASH_MOST_FRAMES && (context.Rip || i == 0); i++) {
        add_frame(context.Rip);
        if (!is_on_stack(context.Rsp))
            return;
        DWORD64 module, frame;
        void *data;
        RUNTIME_FUNCTION *function = RtlLookupFunctionEntry(context.Rip, &module, NULL);
        if (function) {
            RtlVirtualUnwind(UNW_FLAG_NHANDLER, module, context.Rip, function, &context, &data,
                             &frame, NULL);
        } else { /* A leaf, or a call to nowhere. */
            context.Rip = *(const DWORD64 *)context.Rsp;
            context.Rsp += sizeof(DWORD64);
        }
    }
}

static bool write_text(HANDLE handle)
{
    DWORD written = 0;
    return handle && handle != INVALID_HANDLE_VALUE &&
           WriteFile(handle, report.text, (DWORD)report.length, &written, NULL) &&
           written == report.length;
}

static bool save(void)
{
    wchar_t path[SK_CRASH_PATH_SIZE] = L"";
    MultiByteToWideChar(CP_UTF8, 0, report.path, -1, path, SK_CRASH_PATH_SIZE);
    for (wchar_t *slash = wcschr(path, L'/'); slash; slash = wcschr(slash + 1, L'/')) {
        *slash = L'\0';
        CreateDirectoryW(path, NULL);
        *slash = L'/';
    }
    HANDLE file = CreateFileW(path, GENERIC_WRITE, FILE_SHARE_READ, NULL, CREATE_NEW,
                              FILE_ATTRIBUTE_NORMAL, NULL);
    bool is_saved = write_text(file);
    if (file != INVALID_HANDLE_VALUE)
        CloseHandle(file);
    return is_saved;
}

/* A box of this process's own would run its broken windows, and keep the editor's journal locked.
 */
static void start_notice(void)
{
    wchar_t text[SK_CRASH_PATH_SIZE] = L"";
    MultiByteToWideChar(CP_UTF8, 0, report.text, -1, text, SK_CRASH_PATH_SIZE - 1);
    SetEnvironmentVariableW(L"" NOTICE_VARIABLE, text);
    wchar_t line[] = L"skene " NOTICE_ARGUMENT;
    STARTUPINFOW start = {.cb = sizeof start};
    PROCESS_INFORMATION made;
    if (GetModuleFileNameW(NULL, text, SK_CRASH_PATH_SIZE))
        CreateProcessW(text, line, NULL, NULL, FALSE, 0, NULL, NULL, &start, &made);
}

static void report_and_end(const char *cause, const uintptr_t *address, const CONTEXT *context,
                           DWORD status)
{
    if (sk_crash_report_begin(&report, cause, address)) {
        add_stack(*context);
        sk_crash_report_end(&report);
        sk_crash_report_make_notice(&report, save());
        if (!write_text(GetStdHandle(STD_ERROR_HANDLE)))
            start_notice();
    } else {
        Sleep(PATIENCE_MILLISECONDS); /* The thread that came first ends the process. */
    }
    TerminateProcess(GetCurrentProcess(), status);
}

static LONG WINAPI on_exception(EXCEPTION_POINTERS *exception)
{
    const EXCEPTION_RECORD *record = exception->ExceptionRecord;
    const char *meaning = "an exception";
    for (size_t i = 0; i < SK_COUNT(faults); i++) {
        if (faults[i].code == record->ExceptionCode)
            meaning = faults[i].cause;
    }
    char cause[64];
    (void)snprintf(cause, sizeof cause, "0x%08lX, %s", record->ExceptionCode, meaning);
    uintptr_t address = record->ExceptionInformation[1];
    report_and_end(cause, record->ExceptionCode == EXCEPTION_ACCESS_VIOLATION ? &address : NULL,
                   exception->ContextRecord, record->ExceptionCode);
    return EXCEPTION_EXECUTE_HANDLER;
}

static void on_abort(int number)
{
    (void)number;
    CONTEXT context;
    RtlCaptureContext(&context);
    report_and_end("abort, a failed check", NULL, &context, ABORT_STATUS);
}

// NOLINTEND(bugprone-signal-handler)

void sk_crash_reports_start(const char *program, const SkLog *log)
{
    sk_crash_report_init(&report, program, log);
    SetThreadStackGuarantee(&(ULONG){STACK_FOR_HANDLER});
    SetUnhandledExceptionFilter(on_exception);
    (void)signal(SIGABRT, on_abort);
}

void sk_crash_reports_stop(void)
{
    report.log = NULL;
}

void sk_crash_notice_enter(int count, char *const *words)
{
    char *notice =
        count == 2 && sk_equal(words[1], NOTICE_ARGUMENT) ? sk_environment(NOTICE_VARIABLE) : NULL;
    if (!notice)
        return;
    MessageBoxW(NULL, sk_to_wide(notice), L"Skene has crashed", MB_ICONERROR | MB_SETFOREGROUND);
    exit(EXIT_SUCCESS);
}
