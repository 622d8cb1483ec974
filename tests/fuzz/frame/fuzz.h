/* What every libFuzzer target includes. tests/fuzz/NAME.c is the target NAME, and defines
 * `fuzz_target`.
 *
 * A target runs in a small world of its own, in which a run repeats exactly and can harm nothing:
 * - "/" is an empty temporary folder, and engine/core/file.h reaches nothing outside it;
 * - sk_entropy counts, and sk_clock_seconds gains a millisecond at each call. Both start again
 *   with each input. */
#pragma once

#include "core/array.h"
#include "core/bytes.h"

typedef struct FuzzTarget {
    /* Called once: it adds seeds and words, and writes the files that every input needs. */
    void (*prepare)(void);
    /* Parses one input, uses the result and frees it. */
    void (*run)(const uint8_t *bytes, size_t length);
    int quick_runs; /* How many inputs `./dev test` tries: about two seconds' worth. */
} FuzzTarget;

extern const FuzzTarget fuzz_target;

/* A sound input to start from. The longest sets how long inputs grow, with 4 KiB at least. */
void fuzz_seed(const void *bytes, size_t length);
void fuzz_seed_text(const char *text);
/* `name` is a path in the checkout, as in "tests/samples/walk-1.input". */
void fuzz_seed_sample(const char *name);
/* Replaces `out` with such a file. */
void fuzz_read_sample(const char *name, SkText *out);
/* Adds words, separated by spaces, that the fuzzer puts into its inputs. */
void fuzz_words(const char *words);

/* `path` is absolute; the folders on the way are made. */
void fuzz_write(const char *path, const void *bytes, size_t length);
void fuzz_write_text(const char *path, const char *text);

/* An input may be several parts with this between them: files, packets, or records whose lengths
 * and checksums the target then writes, so that a change to one does not spoil the whole. */
#define FUZZ_SEPARATOR "\n~|~\n"
/* False when no part is left. */
bool fuzz_next_part(SkReader *input, SkReader *part);
bool fuzz_starts_with(const uint8_t *bytes, size_t length, const char *prefix);

/* A false condition is a finding. */
#define FUZZ_CHECK(condition) ((condition) ? (void)0 : fuzz_fail(__FILE__, __LINE__, #condition))
_Noreturn void fuzz_fail(const char *file, int line, const char *cause);
/* So are two texts that differ, and the place is shown. */
void fuzz_check_same(const SkText *actual, const SkText *expected);
