#include "runtime/common/terminal.h"

#include "core/wide_win32.h"

#include <windows.h>

#include <shellapi.h>

/* Older consoles refuse a long write. */
enum {
    LONGEST_WRITE = 16384
};

static HANDLE standard_handle(SkStream stream)
{
    HANDLE handle =
        GetStdHandle(stream == SK_STANDARD_OUTPUT ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
    return handle == INVALID_HANDLE_VALUE ? NULL : handle;
}

static bool write_console(HANDLE console, const char *bytes, size_t length)
{
    char *text = sk_strndup(bytes, length);
    wchar_t *wide = sk_to_wide(text);
    bool ok = true;
    DWORD written = 0;
    for (size_t done = 0, count = wcslen(wide); ok && done < count; done += written) {
        DWORD part = count - done < LONGEST_WRITE ? (DWORD)(count - done) : LONGEST_WRITE;
        ok = WriteConsoleW(console, wide + done, part, &written, NULL) && written > 0;
    }
    free(wide);
    free(text);
    return ok;
}

bool sk_terminal_write(SkStream stream, const char *bytes, size_t length)
{
    if (!standard_handle(stream))
        AttachConsole(ATTACH_PARENT_PROCESS);
    HANDLE handle = standard_handle(stream);
    if (!handle)
        return false;
    DWORD mode;
    if (GetConsoleMode(handle, &mode))
        return write_console(handle, bytes, length);
    DWORD written = 0;
    for (size_t done = 0; done < length; done += written) {
        DWORD part = length - done < LONGEST_WRITE ? (DWORD)(length - done) : LONGEST_WRITE;
        if (!WriteFile(handle, bytes + done, part, &written, NULL) || written == 0)
            return false;
    }
    return true;
}

char **sk_terminal_words(int *count)
{
    *count = 0;
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), count);
    char **words = SK_NEW(char *, *count + 1);
    for (int i = 0; i < *count; i++)
        words[i] = sk_from_wide(wide[i]);
    LocalFree(wide);
    return words;
}

void sk_terminal_free_words(char **words)
{
    for (char **word = words; *word; word++)
        free(*word);
    free(words);
}
