#include "ui/internal/window.h"

#include <stdlib.h>
#include <string.h>

/* Clipboard viewers open it just after each change, so a refusal is usually brief. */
static bool open_clipboard(const UiApp *app)
{
    for (int attempt = 0; attempt < 10; attempt++) {
        if (OpenClipboard(app->handle))
            return true;
        Sleep(10);
    }
    return false;
}

static HGLOBAL to_windows_text(const char *text)
{
    wchar_t *wide = ui_to_wide(text);
    HGLOBAL memory =
        GlobalAlloc(GMEM_MOVEABLE | GMEM_ZEROINIT, (2 * wcslen(wide) + 1) * sizeof *wide);
    wchar_t *out = memory ? GlobalLock(memory) : NULL;
    if (out) {
        for (const wchar_t *in = wide; *in; in++) {
            if (*in == L'\n' && (in == wide || in[-1] != L'\r'))
                *out++ = L'\r';
            *out++ = *in;
        }
        GlobalUnlock(memory);
    }
    free(wide);
    return memory;
}

bool ui_clipboard_set(UiApp *app, const char *text)
{
    if (!open_clipboard(app))
        return false;
    HGLOBAL memory = to_windows_text(text);
    bool is_set = memory && EmptyClipboard() && SetClipboardData(CF_UNICODETEXT, memory);
    if (!is_set)
        GlobalFree(memory);
    CloseClipboard();
    return is_set;
}

/* Another program wrote `memory`, so its terminator is not relied on. */
static char *from_windows_text(HGLOBAL memory)
{
    const wchar_t *in = GlobalLock(memory);
    if (!in)
        return NULL;
    size_t length = wcsnlen(in, GlobalSize(memory) / sizeof *in), kept = 0;
    wchar_t *wide = ui_allocate((length + 1) * sizeof *wide);
    for (size_t i = 0; i < length; i++) {
        if (in[i] != L'\r' || i + 1 == length || in[i + 1] != L'\n')
            wide[kept++] = in[i];
    }
    GlobalUnlock(memory);
    char *text = ui_to_utf8(wide);
    free(wide);
    return text;
}

const char *ui_clipboard_get(UiApp *app)
{
    free(app->clipboard_text);
    app->clipboard_text = NULL;
    if (!open_clipboard(app))
        return NULL;
    HGLOBAL memory = GetClipboardData(CF_UNICODETEXT);
    if (memory)
        app->clipboard_text = from_windows_text(memory);
    CloseClipboard();
    return app->clipboard_text;
}
