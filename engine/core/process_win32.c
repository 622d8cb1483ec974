#include "core/process.h"

#include "core/memory.h"
#include "core/platform.h"
#include "core/text.h"
#include "core/wide_win32.h"

#include <windows.h>

#include <psapi.h>

#define PIPE_BYTES (1 << 20)

struct SkProcess {
    HANDLE child; /* NULL for the parent. */
    HANDLE job;   /* Closing it ends the child, so the child cannot outlive a crash. */
    HANDLE input, output;
};

static void close_handle(HANDLE handle)
{
    if (handle)
        CloseHandle(handle);
}

/* The child inherits only its own two ends: another thread may be starting a child too. */
static HANDLE create_child(const char *argument, HANDLE ends[2])
{
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(NULL, 1, 0, &size);
    STARTUPINFOEXW start = {
        .StartupInfo = {.cb = sizeof start,
                        .dwFlags = STARTF_USESTDHANDLES | STARTF_FORCEOFFFEEDBACK,
                        .hStdInput = ends[0],
                        .hStdOutput = ends[1]},
        .lpAttributeList = sk_alloc(size, 1),
    };
    for (int i = 0; i < 2; i++)
        SetHandleInformation(ends[i], HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    InitializeProcThreadAttributeList(start.lpAttributeList, 1, 0, &size);
    UpdateProcThreadAttribute(start.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, ends,
                              2 * sizeof(HANDLE), NULL, NULL);
    char *program = sk_program_path();
    char *line = sk_format("skene %s", argument);
    wchar_t *wide_program = sk_to_wide(program);
    wchar_t *wide_line = sk_to_wide(line);
    PROCESS_INFORMATION made = {0};
    CreateProcessW(wide_program, wide_line, NULL, NULL, TRUE,
                   DETACHED_PROCESS | EXTENDED_STARTUPINFO_PRESENT, NULL, NULL, &start.StartupInfo,
                   &made);
    close_handle(made.hThread);
    free(wide_line);
    free(wide_program);
    free(line);
    free(program);
    DeleteProcThreadAttributeList(start.lpAttributeList);
    free(start.lpAttributeList);
    return made.hProcess;
}

SkProcess *sk_process_start_self(const char *argument, SkError *err)
{
    SkProcess *process = SK_NEW(SkProcess, 1);
    HANDLE ends[2] = {NULL, NULL};
    if (CreatePipe(&ends[0], &process->output, NULL, PIPE_BYTES) &&
        CreatePipe(&process->input, &ends[1], NULL, PIPE_BYTES))
        process->child = create_child(argument, ends);
    DWORD failure = GetLastError();
    close_handle(ends[0]);
    close_handle(ends[1]);
    if (!process->child) {
        sk_process_destroy(process);
        sk_fail(err, "cannot start a process: Windows error %lu", failure);
        return NULL;
    }
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                       JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE};
    process->job = CreateJobObjectW(NULL, NULL);
    SetInformationJobObject(process->job, JobObjectExtendedLimitInformation, &limits,
                            sizeof limits);
    AssignProcessToJobObject(process->job, process->child);
    return process;
}

void sk_process_destroy(SkProcess *process)
{
    if (!process)
        return;
    if (process->child)
        TerminateProcess(process->child, EXIT_FAILURE);
    close_handle(process->child);
    close_handle(process->job);
    close_handle(process->input);
    close_handle(process->output);
    free(process);
}

static LONG WINAPI end_quietly(EXCEPTION_POINTERS *exception)
{
    (void)exception;
    TerminateProcess(GetCurrentProcess(), EXIT_FAILURE);
    return EXCEPTION_EXECUTE_HANDLER;
}

SkProcess *sk_process_open_parent(void)
{
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
    _set_error_mode(_OUT_TO_STDERR);
    SetUnhandledExceptionFilter(end_quietly);
    SkProcess parent = {.input = GetStdHandle(STD_INPUT_HANDLE),
                        .output = GetStdHandle(STD_OUTPUT_HANDLE)};
    return sk_memdup(&parent, sizeof parent);
}

static DWORD piece_of(size_t length)
{
    return length < PIPE_BYTES ? (DWORD)length : PIPE_BYTES;
}

bool sk_process_write(SkProcess *process, const void *bytes, size_t length)
{
    DWORD moved = 0;
    for (size_t done = 0; done < length; done += moved) {
        if (!WriteFile(process->output, (const char *)bytes + done, piece_of(length - done), &moved,
                       NULL))
            return false;
    }
    return true;
}

bool sk_process_read(SkProcess *process, void *bytes, size_t length)
{
    DWORD moved = 0;
    for (size_t done = 0; done < length; done += moved) {
        if (!ReadFile(process->input, (char *)bytes + done, piece_of(length - done), &moved,
                      NULL) ||
            !moved)
            return false;
    }
    return true;
}

/* An anonymous pipe cannot be waited on. */
bool sk_process_await(SkProcess *process, int milliseconds)
{
    ULONGLONG end = GetTickCount64() + (ULONGLONG)milliseconds;
    do {
        DWORD waiting = 0;
        if (!PeekNamedPipe(process->input, NULL, 0, NULL, &waiting, NULL) || waiting ||
            WaitForSingleObject(process->child, 2) == WAIT_OBJECT_0)
            return true;
    } while (GetTickCount64() < end);
    return false;
}

static double seconds_of(FILETIME time)
{
    return (double)((ULONGLONG)time.dwHighDateTime << 32 | time.dwLowDateTime) * 1e-7;
}

SkProcessUsage sk_process_usage(const SkProcess *process)
{
    FILETIME unused;
    FILETIME kernel = {0};
    FILETIME user = {0};
    PROCESS_MEMORY_COUNTERS memory = {.cb = sizeof memory};
    GetProcessTimes(process->child, &unused, &unused, &kernel, &user);
    GetProcessMemoryInfo(process->child, &memory, sizeof memory);
    return (SkProcessUsage){seconds_of(kernel) + seconds_of(user), memory.WorkingSetSize};
}
