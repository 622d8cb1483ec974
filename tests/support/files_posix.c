#include "tests/support/test.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* Holds every test's folder. The runner's process owns it; the tests are that process's forks. */
static char scratch[] = "/tmp/skene-test-XXXXXX";
static pid_t scratch_owner;

__attribute__((constructor)) static void make_scratch(void)
{
    if (!mkdtemp(scratch) || setenv("TMPDIR", scratch, 1) != 0) {
        perror(scratch);
        exit(EXIT_FAILURE);
    }
    scratch_owner = getpid();
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    remove(path);
    return 0;
}

__attribute__((destructor)) static void remove_scratch(void)
{
    if (getpid() == scratch_owner)
        nftw(scratch, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

void test_skip(const char *reason)
{
    fprintf(stderr, "skipped %s: %s\n", tcase_name(), reason);
    _exit(EXIT_SUCCESS);
}

const char *test_folder(void)
{
    static const char *folder;
    if (!folder) {
        folder = mkdtemp((char *)test_format("%s/XXXXXX", scratch));
        ck_assert_ptr_nonnull(folder);
    }
    return folder;
}

void test_empty_folder(void)
{
    nftw(test_folder(), remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    ck_assert_int_eq(mkdir(test_folder(), 0700), 0);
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
    char *bytes = test_buffer((size_t)status.st_size);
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
