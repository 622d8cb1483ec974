/* What every Check suite includes. Each test runs in a process of its own, and registers itself:
 *
 *     TEST(undo_restores_the_name) { ck_assert_str_eq(...); }
 *     TEST_EACH(every_sample_opens, 3) { open(samples[_i]); }
 *
 * Run one file's tests with `test_scene undo` (for test_undo.c), or one test by its name.
 * Every string returned here lasts until the test ends; none is the caller's to free. */
#pragma once

#include <check.h>
#include <stddef.h>
#include <string.h>

#define TEST_EACH(name, count)                                       \
    static void name(int _i);                                        \
    __attribute__((constructor)) static void register_##name(void)   \
    {                                                                \
        static const TTest test = {#name, name, __FILE__, __LINE__}; \
        test_register(&test, (int)(count));                          \
    }                                                                \
    static void name(__attribute__((unused)) int _i)

#define TEST(name) TEST_EACH(name, 1)

void test_register(const TTest *test, int count);

/* How often a seeded test repeats: `full` if SKENE_TEST_FULL is set, and else `quick`. */
int test_count(int quick, int full);

/* Zeroed room for LENGTH bytes and a NUL. */
char *test_buffer(size_t length);
/* printf into a string. */
const char *test_format(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* The rest is for Linux alone: on Windows, Check runs every test in one process. */

/* Ends the test without failing it, and prints why. */
_Noreturn void test_skip(const char *reason);

/* This test's own empty folder, removed after the run. */
const char *test_folder(void);
/* Removes all that is in it. */
void test_empty_folder(void);
/* NAME inside test_folder(); the folders on the way are made. */
const char *test_path(const char *name);
/* These write test_path(NAME) and return that path. */
const char *test_write(const char *name, const char *text);
const char *test_write_bytes(const char *name, const void *bytes, size_t size);
/* The whole file, with a NUL after it. SIZE may be NULL. */
const char *test_read(const char *path, size_t *size);

/* A path in the checkout, as in "tests/samples/first.lua". */
const char *test_source_path(const char *name);
/* A program of this build, as in "skene". */
const char *test_program_path(const char *name);
/* Returns PATH, or skips the test if it does not exist. */
const char *test_require(const char *path);
/* A path in ../shared/data, as in "scenes/original.lua"; skips the test if it is absent. */
const char *test_shared_path(const char *name);

#define ck_assert_contains(text, part)                                                    \
    do {                                                                                  \
        const char *text_ = (text), *part_ = (part);                                      \
        ck_assert_msg(strstr(text_, part_), "\"%s\" is not in \"%.900s\"", part_, text_); \
    } while (0)
