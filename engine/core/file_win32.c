#include "core/file_system.h"

#include "core/path.h"
#include "core/wide_win32.h"

#include <windows.h>

struct SkFile {
    HANDLE handle;
    char *path;
};

static bool fail_with_code(SkError *err, const char *verb, const char *path, DWORD code)
{
    wchar_t wide[256] = L"";
    DWORD length = FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, NULL,
                                  code, 0, wide, SK_COUNT(wide), NULL);
    while (length > 0 && wcschr(L"\r\n. ", wide[length - 1]))
        wide[--length] = L'\0';
    char *cause = length ? sk_from_wide(wide) : sk_format("Windows error %lu", code);
    sk_fail(err, "cannot %s '%s': %s", verb, path, cause);
    free(cause);
    return false;
}

char *sk_path_absolute(const char *path)
{
    wchar_t *wide = sk_to_wide(*path ? path : ".");
    DWORD count = GetFullPathNameW(wide, 0, NULL, NULL);
    wchar_t *full = SK_NEW(wchar_t, (size_t)count + 1);
    GetFullPathNameW(wide, count, full, NULL);
    char *narrow = sk_from_wide(count ? full : wide);
    char *absolute = sk_path_normalise(narrow);
    free(narrow);
    free(full);
    free(wide);
    return absolute;
}

/* A path as WinAPI takes it: a long one needs the \\?\ prefix. The caller frees it. */
static wchar_t *system_path(const char *path)
{
    enum {
        LONGEST_PLAIN_PATH = MAX_PATH - 13
    };
    char *full = sk_path_absolute(path);
    if (strlen(full) > LONGEST_PLAIN_PATH && !sk_starts_with(full, "//?/")) {
        char *plain = full;
        full = sk_starts_with(plain, "//") ? sk_format("//?/UNC%s", plain + 1)
                                           : sk_format("//?/%s", plain);
        free(plain);
    }
    wchar_t *wide = sk_to_wide(full);
    for (wchar_t *slash = wcschr(wide, L'/'); slash; slash = wcschr(slash, L'/'))
        *slash = L'\\';
    free(full);
    return wide;
}

bool sk_file_info(const char *path, SkFileInfo *info)
{
    const int64_t ticks_before_1970 = INT64_C(116444736000000000); /* Of 100 ns. */
    WIN32_FILE_ATTRIBUTE_DATA data;
    wchar_t *wide = system_path(path);
    bool found = *path && GetFileAttributesExW(wide, GetFileExInfoStandard, &data);
    free(wide);
    if (found && info) {
        int64_t ticks =
            (int64_t)data.ftLastWriteTime.dwHighDateTime << 32 | data.ftLastWriteTime.dwLowDateTime;
        *info = (SkFileInfo){
            .is_folder = data.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY,
            .is_device = data.dwFileAttributes & FILE_ATTRIBUTE_DEVICE,
            .is_read_only = data.dwFileAttributes & FILE_ATTRIBUTE_READONLY,
            .size = (uint64_t)data.nFileSizeHigh << 32 | data.nFileSizeLow,
            .modified = (int64_t)((uint64_t)(ticks - ticks_before_1970) * 100),
        };
    }
    return found;
}

bool sk_file_rename(const char *from, const char *to, SkError *err)
{
    /* Virus scanners and indexers hold a fresh file for a moment. */
    enum {
        TRIES = 10,
        PAUSE_MS = 30
    };
    wchar_t *wide_from = system_path(from);
    wchar_t *wide_to = system_path(to);
    DWORD code = ERROR_SUCCESS;
    for (int i = 0; i < TRIES; i++) {
        bool moved =
            MoveFileExW(wide_from, wide_to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
        code = moved ? ERROR_SUCCESS : GetLastError();
        if (code != ERROR_SHARING_VIOLATION && code != ERROR_ACCESS_DENIED)
            break;
        Sleep(PAUSE_MS);
    }
    free(wide_to);
    free(wide_from);
    return code == ERROR_SUCCESS || fail_with_code(err, "rename", from, code);
}

bool sk_file_remove(const char *path, SkError *err)
{
    SkFileInfo info = {0};
    sk_file_info(path, &info);
    wchar_t *wide = system_path(path);
    bool ok = (info.is_folder ? RemoveDirectoryW(wide) : DeleteFileW(wide)) ||
              fail_with_code(err, "remove", path, GetLastError());
    free(wide);
    return ok;
}

bool sk_system_list_folder(const char *path, SkFolderList *list, SkError *err)
{
    char *pattern = sk_path_join(path, "*");
    wchar_t *wide = system_path(pattern);
    WIN32_FIND_DATAW found;
    HANDLE search = FindFirstFileExW(wide, FindExInfoBasic, &found, FindExSearchNameMatch, NULL, 0);
    DWORD code = GetLastError();
    free(wide);
    free(pattern);
    if (search == INVALID_HANDLE_VALUE) /* An empty drive has not even a "." to find. */
        return code == ERROR_FILE_NOT_FOUND || fail_with_code(err, "list", path, code);
    do {
        if (wcscmp(found.cFileName, L".") == 0 || wcscmp(found.cFileName, L"..") == 0)
            continue;
        SkFolderEntry entry = {.name = sk_from_wide(found.cFileName),
                               .is_folder = found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY};
        SK_PUSH(list, entry);
    } while (FindNextFileW(search, &found));
    FindClose(search);
    return true;
}

bool sk_folder_make_private(const char *path, SkError *err)
{
    (void)path, (void)err;
    return true;
}

bool sk_system_make_folder(const char *path, SkError *err)
{
    wchar_t *wide = system_path(path);
    bool ok = CreateDirectoryW(wide, NULL) || GetLastError() == ERROR_ALREADY_EXISTS ||
              fail_with_code(err, "make", path, GetLastError());
    free(wide);
    return ok;
}

char *sk_system_real_path(const char *path)
{
    return sk_path_absolute(path);
}

bool sk_system_replace(const char *temporary, const char *path, SkError *err)
{
    return sk_file_rename(temporary, path, err);
}

SkFile *sk_file_open(const char *path, SkFileMode mode, SkError *err)
{
    /* Not sharing the right to write is the lock. */
    static const struct {
        DWORD access, sharing, creation;
    } modes[] = {
        [SK_FILE_READ] = {GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                          OPEN_EXISTING},
        [SK_FILE_CREATE] = {GENERIC_WRITE, FILE_SHARE_READ, CREATE_NEW},
        [SK_FILE_APPEND_LOCKED] = {GENERIC_READ | GENERIC_WRITE,
                                   FILE_SHARE_READ | FILE_SHARE_DELETE, OPEN_ALWAYS},
    };
    wchar_t *wide = system_path(path);
    HANDLE handle = CreateFileW(wide, modes[mode].access, modes[mode].sharing, NULL,
                                modes[mode].creation, FILE_ATTRIBUTE_NORMAL, NULL);
    DWORD code = GetLastError();
    free(wide);
    if (handle == INVALID_HANDLE_VALUE) {
        SkFileInfo info;
        if (sk_file_info(path, &info) && info.is_folder)
            sk_fail(err, "cannot open '%s': it is a folder", path);
        else
            fail_with_code(err, "open", path, code);
        return NULL;
    }
    SkFile *file = SK_NEW(SkFile, 1);
    *file = (SkFile){.handle = handle, .path = sk_strdup(path)};
    return file;
}

void sk_file_close(SkFile *file)
{
    if (!file)
        return;
    CloseHandle(file->handle);
    free(file->path);
    free(file);
}

uint64_t sk_file_size(const SkFile *file)
{
    LARGE_INTEGER size;
    return GetFileSizeEx(file->handle, &size) ? (uint64_t)size.QuadPart : 0;
}

/* One call's worth of a transfer. */
static DWORD piece_of(size_t length)
{
    const DWORD largest = 1U << 30;
    return length < largest ? (DWORD)length : largest;
}

bool sk_file_read_at(SkFile *file, uint64_t offset, void *bytes, size_t length, SkError *err)
{
    DWORD count = 0;
    for (size_t done = 0; done < length; done += count) {
        OVERLAPPED at = {.Offset = (DWORD)(offset + done),
                         .OffsetHigh = (DWORD)((offset + done) >> 32)};
        if (!ReadFile(file->handle, (char *)bytes + done, piece_of(length - done), &count, &at) &&
            GetLastError() != ERROR_HANDLE_EOF)
            return fail_with_code(err, "read", file->path, GetLastError());
        if (count == 0)
            return sk_fail(err, "cannot read '%s': it ends too soon", file->path);
    }
    return true;
}

bool sk_file_write(SkFile *file, const void *bytes, size_t length, SkError *err)
{
    SetFilePointerEx(file->handle, (LARGE_INTEGER){.QuadPart = 0}, NULL, FILE_END);
    DWORD count = 0;
    for (size_t done = 0; done < length; done += count) {
        if (!WriteFile(file->handle, (const char *)bytes + done, piece_of(length - done), &count,
                       NULL))
            return fail_with_code(err, "write", file->path, GetLastError());
    }
    return true;
}

bool sk_file_flush(SkFile *file, SkError *err)
{
    return FlushFileBuffers(file->handle) ||
           fail_with_code(err, "write", file->path, GetLastError());
}

bool sk_file_truncate(SkFile *file, uint64_t length, SkError *err)
{
    LARGE_INTEGER end = {.QuadPart = (LONGLONG)length};
    return (SetFilePointerEx(file->handle, end, NULL, FILE_BEGIN) && SetEndOfFile(file->handle)) ||
           fail_with_code(err, "write", file->path, GetLastError());
}
