/* Splits shader scripts and entity lists into words, passing over comments. A brace is a word of
 * its own, and double quotes hold a word together. */
#pragma once

#include "core/maths.h"

#include <stddef.h>

typedef struct SkWord {
    const char *start; /* Borrowed from the text, and not terminated. */
    size_t length;
    bool is_quoted;
} SkWord;

typedef struct SkWords {
    const char *next; /* The text ends with a NUL. */
    int line;
} SkWords;

/* False at the end of the text. */
bool sk_words_next(SkWords *words, SkWord *word);
/* The next word if it is on the same line and is no brace; otherwise an empty one. */
SkWord sk_words_argument(SkWords *words);
void sk_words_skip_arguments(SkWords *words);
/* The next argument, or 0 if it is absent or no number. Round brackets are passed over. */
float sk_words_number(SkWords *words);
vec3s sk_words_vector(SkWords *words);

/* Whatever the letter case. `lower` is in lower case. */
bool sk_word_is(SkWord word, const char *lower);
bool sk_word_is_brace(SkWord word, char brace);
/* False, with `value` untouched, unless the word starts with a number. */
bool sk_word_to_number(SkWord word, float *value);
/* A new UTF-8 string; bytes that are not UTF-8 are taken as Windows-1252. */
char *sk_word_copy(SkWord word);
/* The same in lower case and with forward slashes, and without an image's extension. */
char *sk_word_to_shader_name(SkWord word);

/* One of a fixed set of words. A list of them ends with a NULL name. */
typedef struct SkWordChoice {
    const char *name;
    int value;
} SkWordChoice;

int sk_word_choose(SkWord word, const SkWordChoice *choices, int fallback);
