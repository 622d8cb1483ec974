/* The system's dialogs for files and folders, and its shell. */
#define COBJMACROS
#include "ui/dialogs.h"

#include "ui/internal/window.h"

#include <commdlg.h>
#include <shellapi.h>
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
