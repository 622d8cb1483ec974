#include "tests/support/test.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct Kept {
    struct Kept *next;
    char text[];
} Kept;

/* Room for a string that stays reachable, so that it is neither freed nor reported as a leak. */
static char *keep(size_t length)
{
    static Kept *volatile newest;
    Kept *kept = calloc(1, sizeof *kept + length + 1);
    ck_assert_ptr_nonnull(kept);
    kept->next = newest;
    newest = kept;
    return kept->text;
}

const char *test_format(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    size_t length = (size_t)vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    char *text = keep(length);
    va_start(arguments, format);
    vsnprintf(text, length + 1, format, arguments);
    va_end(arguments);
    return text;
}

const char *test_folder(void)
{
    static const char *folder;
    if (!folder) {
        folder = mkdtemp((char *)test_format("%s/XXXXXX", getenv("TMPDIR")));
        ck_assert_ptr_nonnull(folder);
    }
    return folder;
}

const char *test_path(const char *name)
{
    for (const char *slash = strchr(name, '/'); slash; slash = strchr(slash + 1, '/'))
        mkdir(test_format("%s/%.*s", test_folder(), (int)(slash - name), name), 0777);
    return test_format("%s/%s", test_folder(), name);
}

const char *test_write_bytes(const char *name, const void *bytes, size_t size)
{
    const char *path = test_path(name);
    FILE *file = fopen(path, "wb");
    ck_assert_msg(file, "cannot write %s", path);
    ck_assert(size == 0 || fwrite(bytes, size, 1, file) == 1);
    ck_assert_int_eq(fclose(file), 0);
    return path;
}

const char *test_write(const char *name, const char *text)
{
    return test_write_bytes(name, text, strlen(text));
}

const char *test_read(const char *path, size_t *size)
{
    FILE *file = fopen(path, "rb");
    ck_assert_msg(file, "cannot read %s", path);
    struct stat status;
    ck_assert_int_eq(fstat(fileno(file), &status), 0);
    char *bytes = keep((size_t)status.st_size);
    size_t length = fread(bytes, 1, (size_t)status.st_size, file);
    fclose(file);
    if (size)
        *size = length;
    return bytes;
}

const char *test_source_path(const char *name)
{
    return test_format("%s/%s", SOURCE_FOLDER, name);
}

const char *test_program_path(const char *name)
{
    return test_format("%s/%s", BINARY_FOLDER, name);
}

const char *test_require(const char *path)
{
    if (access(path, F_OK) != 0)
        test_skip(test_format("%s is absent", path));
    return path;
}

const char *test_shared_path(const char *name)
{
    return test_require(test_format("%s/../shared/data/%s", SOURCE_FOLDER, name));
}
