/* The system's dialogs for files and folders, and its shell. */
#define COBJMACROS
#include "ui/dialogs.h"

#include "ui/internal/window.h"

#include <commdlg.h>
#include <shellapi.h>
#include <shlwapi.h>
#include <shobjidl.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_PATH_UNITS = 32768
};

/* Pairs of name and patterns, each string ended by a zero, and the whole by another. */
static wchar_t *build_filter(const UiFileDialogDesc *desc)
{
    UiBuffer text = {0};
    if (desc->patterns)
        ui_buffer_printf(&text, "%s (%s)\n%s\n", desc->filter_name ? desc->filter_name : "Files",
                         desc->patterns, desc->patterns);
    ui_buffer_append(&text, "All files\n*.*\n");
    wchar_t *filter = ui_to_wide(text.text);
    ui_buffer_release(&text);
    for (wchar_t *end = wcschr(filter, L'\n'); end; end = wcschr(end + 1, L'\n'))
        *end = L'\0';
    return filter;
}

static wchar_t *first_extension(const char *patterns)
{
    const char *dot = patterns ? strchr(patterns, '.') : NULL;
    wchar_t *extension = ui_to_wide(dot ? dot + 1 : "");
    extension[wcscspn(extension, L";")] = L'\0';
    return extension;
}

static char *pick_file(HWND owner, const UiFileDialogDesc *desc, const wchar_t *title,
                       const wchar_t *folder)
{
    wchar_t *path = ui_allocate(MAX_PATH_UNITS * sizeof *path);
    wchar_t *name = ui_path_to_wide(desc->file_name);
    wchar_t *filter = build_filter(desc), *extension = first_extension(desc->patterns);
    lstrcpynW(path, name, MAX_PATH_UNITS);
    bool is_save = desc->kind == UI_FILE_SAVE;
    OPENFILENAMEW request = {
        .lStructSize = sizeof request,
        .hwndOwner = owner,
        .lpstrFilter = filter,
        .lpstrFile = path,
        .nMaxFile = MAX_PATH_UNITS,
        .lpstrInitialDir = folder[0] ? folder : NULL,
        .lpstrTitle = title[0] ? title : NULL,
        .lpstrDefExt = extension[0] ? extension : NULL,
        .Flags = OFN_EXPLORER | OFN_NOCHANGEDIR | OFN_HIDEREADONLY | OFN_PATHMUSTEXIST |
                 OFN_ENABLESIZING | (is_save ? OFN_OVERWRITEPROMPT : OFN_FILEMUSTEXIST),
    };
    bool is_picked = is_save ? GetSaveFileNameW(&request) : GetOpenFileNameW(&request);
    char *result = is_picked ? ui_path_from_wide(path) : NULL;
    free(extension);
    free(filter);
    free(name);
    free(path);
    return result;
}

static char *pick_folder(HWND owner, const wchar_t *title, const wchar_t *folder)
{
    IFileDialog *dialog;
    if (FAILED(CoCreateInstance(&CLSID_FileOpenDialog, NULL, CLSCTX_INPROC_SERVER, &IID_IFileDialog,
                                (void **)&dialog)))
        return NULL;
    IFileDialog_SetOptions(dialog, FOS_PICKFOLDERS | FOS_FORCEFILESYSTEM | FOS_NOCHANGEDIR);
    if (title[0])
        IFileDialog_SetTitle(dialog, title);
    IShellItem *item;
    if (folder[0] &&
        SUCCEEDED(SHCreateItemFromParsingName(folder, NULL, &IID_IShellItem, (void **)&item))) {
        IFileDialog_SetFolder(dialog, item);
        IShellItem_Release(item);
    }
    char *result = NULL;
    if (SUCCEEDED(IFileDialog_Show(dialog, owner)) &&
        SUCCEEDED(IFileDialog_GetResult(dialog, &item))) {
        wchar_t *path;
        if (SUCCEEDED(IShellItem_GetDisplayName(item, SIGDN_FILESYSPATH, &path))) {
            result = ui_path_from_wide(path);
            CoTaskMemFree(path);
        }
        IShellItem_Release(item);
    }
    IFileDialog_Release(dialog);
    return result;
}

const char *ui_file_dialog(UiControl *owner, const UiFileDialogDesc *desc)
{
    UiApp *app = owner->app;
    UiWindow *window = ui_window_of(owner);
    wchar_t *title = ui_to_wide(desc->title), *folder = ui_path_to_wide(desc->folder);
    bool has_com = SUCCEEDED(CoInitializeEx(NULL, COINIT_APARTMENTTHREADED));
    ui_window_block_others(window); /* The dialog itself blocks only its owner. */
    char *path = desc->kind == UI_FILE_FOLDER ? pick_folder(window->handle, title, folder)
                                              : pick_file(window->handle, desc, title, folder);
    ui_window_unblock_others(window);
    if (has_com)
        CoUninitialize();
    free(folder);
    free(title);
    free(app->dialog_text);
    app->dialog_text = path;
    return path;
}

bool ui_shell_open(const char *path)
{
    wchar_t *wide = strstr(path, "://") ? ui_to_wide(path) : ui_path_to_wide(path);
    const INT_PTR last_error_code = 32;
    INT_PTR result = (INT_PTR)ShellExecuteW(NULL, NULL, wide, NULL, NULL, SW_SHOWNORMAL);
    free(wide);
    return result > last_error_code;
}

static bool is_program(const wchar_t *path)
{
    return _wcsicmp(PathFindExtensionW(path), L".exe") == 0;
}

static bool find_program(const wchar_t *extension, const wchar_t *verb, wchar_t program[MAX_PATH])
{
    DWORD length = MAX_PATH;
    return AssocQueryStringW(ASSOCF_INIT_IGNOREUNKNOWN, ASSOCSTR_EXECUTABLE, extension, verb,
                             program, &length) == S_OK &&
           is_program(program);
}

/* A batch file is refused, since cmd.exe would read the path as commands. */
static bool start_on_file(const wchar_t *program, const wchar_t *file)
{
    if (!is_program(program) || wcschr(file, L'"'))
        return false;
    size_t size = wcslen(program) + wcslen(file) + sizeof "'' ''";
    wchar_t *line = calloc(size, sizeof *line);
    if (!line)
        return false;
    swprintf(line, size, L"\"%ls\" \"%ls\"", program, file);
    STARTUPINFOW startup = {.cb = sizeof startup};
    PROCESS_INFORMATION process;
    bool is_started =
        CreateProcessW(NULL, line, NULL, NULL, FALSE, 0, NULL, NULL, &startup, &process);
    if (is_started) {
        CloseHandle(process.hThread);
        CloseHandle(process.hProcess);
    }
    free(line);
    return is_started;
}

bool ui_edit_text_file(const char *program, const char *path)
{
    wchar_t *file = ui_path_to_wide(path);
    wchar_t *chosen = program ? ui_path_to_wide(program) : NULL;
    wchar_t usual[MAX_PATH];
    bool is_started = false;
    if (chosen)
        is_started = start_on_file(chosen, file);
    else if (find_program(PathFindExtensionW(file), L"edit", usual) ||
             find_program(L".txt", L"open", usual))
        is_started = start_on_file(usual, file);
    if (!chosen && !is_started)
        is_started = start_on_file(L"notepad.exe", file);
    free(chosen);
    free(file);
    return is_started;
}
