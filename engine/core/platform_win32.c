#include "core/platform.h"

#include "core/file.h"
#include "core/path.h"
#include "core/wide_win32.h"

#include <windows.h>

#include <ntsecapi.h>

double sk_clock_seconds(void)
{
    LARGE_INTEGER ticks;
    LARGE_INTEGER frequency;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&frequency);
    return (double)ticks.QuadPart / (double)frequency.QuadPart;
}

void sk_sleep(double seconds)
{
    if (seconds > 0)
        Sleep((DWORD)(seconds * 1000));
}

int sk_processor_count(void)
{
    DWORD_PTR allowed = 0;
    DWORD_PTR present = 0;
    GetProcessAffinityMask(GetCurrentProcess(), &allowed, &present);
    return allowed ? __builtin_popcountll(allowed) : 1;
}

uint32_t sk_process_id(void)
{
    return GetCurrentProcessId();
}

bool sk_random_bytes(void *bytes, size_t length)
{
    return RtlGenRandom(bytes, (ULONG)length);
}

uint64_t sk_entropy(void)
{
    uint64_t bits = 0;
    if (!sk_random_bytes(&bits, sizeof bits))
        bits = (uint64_t)(sk_clock_seconds() * 1e9) ^ (uint64_t)sk_process_id() << 40;
    return bits;
}

char *sk_environment(const char *name)
{
    wchar_t *wide_name = sk_to_wide(name);
    const wchar_t *value = _wgetenv(wide_name);
    free(wide_name);
    return value ? sk_from_wide(value) : NULL;
}

char *sk_program_path(void)
{
    enum {
        LONGEST_PATH = 32768
    };
    wchar_t *wide = SK_NEW(wchar_t, LONGEST_PATH);
    GetModuleFileNameW(NULL, wide, LONGEST_PATH);
    char *path = sk_from_wide(wide);
    sk_path_use_forward_slashes(path);
    free(wide);
    return path;
}

char *sk_settings_folder(void)
{
    char *chosen = sk_environment("SKENE_HOME");
    char *app_data = sk_environment("APPDATA");
    char *folder = chosen && *chosen ? sk_path_absolute(chosen)
                                     : sk_path_join(app_data ? app_data : ".", "Skene");
    free(app_data);
    free(chosen);
    return folder;
}
