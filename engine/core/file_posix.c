#include "core/file_system.h"

#include "core/path.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

struct SkFile {
    int descriptor;
    char *path;
};

static bool fail_with_errno(SkError *err, const char *verb, const char *path)
{
    return sk_fail(err, "cannot %s '%s': %s", verb, path, strerror(errno));
}

bool sk_file_info(const char *path, SkFileInfo *info)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return false;
    if (info) {
        *info = (SkFileInfo){
            .is_folder = S_ISDIR(status.st_mode),
            .is_device = !S_ISDIR(status.st_mode) && !S_ISREG(status.st_mode),
            /* The mode bits count even for root, whom access() lets write anything. */
            .is_read_only =
                !(status.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) || access(path, W_OK) != 0,
            .size = (uint64_t)status.st_size,
            .modified = status.st_mtim.tv_sec * INT64_C(1000000000) + status.st_mtim.tv_nsec,
        };
    }
    return true;
}

bool sk_file_rename(const char *from, const char *to, SkError *err)
{
    return rename(from, to) == 0 || fail_with_errno(err, "rename", from);
}

bool sk_file_remove(const char *path, SkError *err)
{
    return remove(path) == 0 || fail_with_errno(err, "remove", path);
}

bool sk_system_list_folder(const char *path, SkFolderList *list, SkError *err)
{
    DIR *folder = opendir(path);
    if (!folder)
        return fail_with_errno(err, "list", path);
    for (struct dirent *found = readdir(folder); found; found = readdir(folder)) {
        if (sk_equal(found->d_name, ".") || sk_equal(found->d_name, ".."))
            continue;
        SkFolderEntry entry = {.name = sk_strdup(found->d_name),
                               .is_folder = found->d_type == DT_DIR};
        struct stat status;
        if ((found->d_type == DT_LNK || found->d_type == DT_UNKNOWN) &&
            fstatat(dirfd(folder), found->d_name, &status, 0) == 0)
            entry.is_folder = S_ISDIR(status.st_mode);
        SK_PUSH(list, entry);
    }
    closedir(folder);
    return true;
}

bool sk_system_make_folder(const char *path, SkError *err)
{
    return mkdir(path, 0777) == 0 || errno == EEXIST || fail_with_errno(err, "make", path);
}

bool sk_folder_make_private(const char *path, SkError *err)
{
    return chmod(path, 0700) == 0 || fail_with_errno(err, "protect", path);
}

char *sk_system_real_path(const char *path)
{
    char *real = realpath(path, NULL);
    return real ? real : sk_path_absolute(path);
}

bool sk_system_replace(const char *temporary, const char *path, SkError *err)
{
    struct stat old;
    if (stat(path, &old) == 0)
        chmod(temporary, old.st_mode & 07777);
    if (!sk_file_rename(temporary, path, err))
        return false;

    /* A rename lasts once its folder is flushed. Not every file system can; the save stands. */
    char *folder = sk_path_folder(path);
    int descriptor = open(folder, O_RDONLY | O_CLOEXEC);
    if (descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
    free(folder);
    return true;
}

char *sk_path_absolute(const char *path)
{
    char *working = getcwd(NULL, 0);
    char *absolute = sk_path_join(working ? working : "/", path);
    free(working);
    return absolute;
}

/* Why the open descriptor will not do, or NULL. */
static const char *refusal(int descriptor, SkFileMode mode)
{
    struct stat status;
    if (fstat(descriptor, &status) != 0)
        return strerror(errno);
    if (!S_ISREG(status.st_mode))
        return S_ISDIR(status.st_mode) ? "it is a folder" : "it is not an ordinary file";
    if (mode == SK_FILE_APPEND_LOCKED && flock(descriptor, LOCK_EX | LOCK_NB) != 0)
        return "it is in use";
    return NULL;
}

SkFile *sk_file_open(const char *path, SkFileMode mode, SkError *err)
{
    static const int flags[] = {
        [SK_FILE_READ] = O_RDONLY | O_NONBLOCK, /* Opening a pipe would wait otherwise. */
        [SK_FILE_CREATE] = O_WRONLY | O_CREAT | O_EXCL | O_APPEND,
        [SK_FILE_APPEND_LOCKED] = O_RDWR | O_CREAT | O_APPEND,
    };
    int descriptor = open(path, flags[mode] | O_CLOEXEC, 0666);
    const char *cause = descriptor < 0 ? strerror(errno) : refusal(descriptor, mode);
    if (cause) {
        sk_fail(err, "cannot open '%s': %s", path, cause);
        if (descriptor >= 0)
            close(descriptor);
        return NULL;
    }
    SkFile *file = SK_NEW(SkFile, 1);
    *file = (SkFile){.descriptor = descriptor, .path = sk_strdup(path)};
    return file;
}

void sk_file_close(SkFile *file)
{
    if (!file)
        return;
    close(file->descriptor);
    free(file->path);
    free(file);
}

uint64_t sk_file_size(const SkFile *file)
{
    struct stat status;
    return fstat(file->descriptor, &status) == 0 ? (uint64_t)status.st_size : 0;
}

bool sk_file_read_at(SkFile *file, uint64_t offset, void *bytes, size_t length, SkError *err)
{
    for (size_t done = 0; done < length;) {
        ssize_t count =
            pread(file->descriptor, (char *)bytes + done, length - done, (off_t)(offset + done));
        if (count == 0)
            return sk_fail(err, "cannot read '%s': it ends too soon", file->path);
        if (count < 0 && errno != EINTR)
            return fail_with_errno(err, "read", file->path);
        done += count > 0 ? (size_t)count : 0;
    }
    return true;
}

bool sk_file_write(SkFile *file, const void *bytes, size_t length, SkError *err)
{
    for (size_t done = 0; done < length;) {
        ssize_t count = write(file->descriptor, (const char *)bytes + done, length - done);
        if (count < 0 && errno != EINTR)
            return fail_with_errno(err, "write", file->path);
        done += count > 0 ? (size_t)count : 0;
    }
    return true;
}

bool sk_file_flush(SkFile *file, SkError *err)
{
    return fdatasync(file->descriptor) == 0 || fail_with_errno(err, "write", file->path);
}

bool sk_file_truncate(SkFile *file, uint64_t length, SkError *err)
{
    return ftruncate(file->descriptor, (off_t)length) == 0 ||
           fail_with_errno(err, "write", file->path);
}
