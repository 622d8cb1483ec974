#include "tests/fuzz/frame/fuzz.h"

#include "core/file.h"
#include "core/path.h"

#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

void fuzz_seed_text(const char *text)
{
    fuzz_seed(text, strlen(text));
}

void fuzz_seed_sample(const char *name)
{
    SkText bytes = {0};
    fuzz_read_sample(name, &bytes);
    fuzz_seed(bytes.data, bytes.length);
    sk_text_release(&bytes);
}

void fuzz_write(const char *path, const void *bytes, size_t length)
{
    char *folder = sk_path_folder(path);
    FUZZ_CHECK(sk_folder_make(folder, NULL));
    free(folder);
    /* Emptying a file that is there makes some file systems wait for the disk. */
    remove(path);
    int descriptor = open(path, O_WRONLY | O_CREAT, 0666);
    FUZZ_CHECK(descriptor >= 0 && write(descriptor, bytes, length) == (ssize_t)length);
    close(descriptor);
}

void fuzz_write_text(const char *path, const char *text)
{
    fuzz_write(path, text, strlen(text));
}

bool fuzz_next_part(SkReader *input, SkReader *part)
{
    *part = sk_reader("", 0);
    if (input->left == 0)
        return false;
    const uint8_t *end = memmem(input->next, input->left, FUZZ_SEPARATOR, strlen(FUZZ_SEPARATOR));
    size_t length = end ? (size_t)(end - input->next) : input->left;
    *part = sk_reader(sk_take_bytes(input, length), length);
    if (end)
        sk_take_bytes(input, strlen(FUZZ_SEPARATOR));
    return true;
}

bool fuzz_starts_with(const uint8_t *bytes, size_t length, const char *prefix)
{
    return length >= strlen(prefix) && memcmp(bytes, prefix, strlen(prefix)) == 0;
}

void fuzz_fail(const char *file, int line, const char *cause)
{
    fprintf(stderr, "%s:%d: failed: %s\n", file, line, cause);
    abort();
}

void fuzz_check_same(const SkText *actual, const SkText *expected)
{
    const char *got = sk_text_string(actual), *wanted = sk_text_string(expected);
    if (actual->length == expected->length && memcmp(got, wanted, actual->length) == 0)
        return;
    size_t same = 0;
    while (same < actual->length && same < expected->length && got[same] == wanted[same])
        same++;
    size_t from = same > 200 ? same - 200 : 0;
    fprintf(stderr, "got\n%.400s\nnot\n%.400s\n", got + from, wanted + from);
    FUZZ_CHECK(!"the texts differ");
}
