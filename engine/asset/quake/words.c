#include "asset/quake/words.h"

#include "asset/image.h"
#include "core/memory.h"
#include "core/number.h"
#include "core/path.h"
#include "core/unicode.h"

#include <string.h>

/* Larger numbers in a script are cut down to this, so that sums of them stay finite. */
#define MAX_NUMBER 4194304.0

static bool is_space(char character)
{
    return character != '\0' && (unsigned char)character <= ' ';
}

static bool is_brace(char character)
{
    return character == '{' || character == '}';
}

static bool starts_line_comment(const char *text)
{
    return text[0] == '/' && text[1] == '/';
}

static void advance_to(SkWords *words, const char *end)
{
    for (; words->next < end; words->next++)
        words->line += *words->next == '\n';
}

static void skip_gap(SkWords *words)
{
    for (;;) {
        const char *text = words->next;
        if (is_space(*text)) {
            advance_to(words, text + 1);
        } else if (starts_line_comment(text)) {
            words->next += strcspn(text, "\n");
        } else if (text[0] == '/' && text[1] == '*') {
            const char *end = strstr(text + 2, "*/");
            advance_to(words, end ? end + 2 : text + strlen(text));
        } else {
            return;
        }
    }
}

static size_t bare_word_length(const char *text)
{
    if (is_brace(*text))
        return 1;
    size_t length = 0;
    while ((unsigned char)text[length] > ' ' && !is_brace(text[length]))
        length++;
    return length;
}

bool sk_words_next(SkWords *words, SkWord *word)
{
    skip_gap(words);
    const char *text = words->next;
    if (*text == '"') {
        *word = (SkWord){text + 1, strcspn(text + 1, "\""), true};
        const char *end = word->start + word->length;
        advance_to(words, *end ? end + 1 : end);
        return true;
    }
    *word = (SkWord){text, bare_word_length(text), false};
    words->next += word->length;
    return word->length > 0;
}

SkWord sk_words_argument(SkWords *words)
{
    SkWords ahead = *words;
    SkWord word = {.start = ""};
    skip_gap(&ahead);
    if (ahead.line == words->line && !is_brace(*ahead.next) && sk_words_next(&ahead, &word))
        *words = ahead;
    return word;
}

void sk_words_skip_arguments(SkWords *words)
{
    const char *before = NULL;
    while (before != words->next) {
        before = words->next;
        sk_words_argument(words);
    }
}

float sk_words_number(SkWords *words)
{
    SkWord word = sk_words_argument(words);
    while (sk_word_is(word, "(") || sk_word_is(word, ")"))
        word = sk_words_argument(words);
    float value = 0;
    sk_word_to_number(word, &value);
    return value;
}

vec3s sk_words_vector(SkWords *words)
{
    vec3s vector;
    for (int axis = 0; axis < 3; axis++)
        vector.raw[axis] = sk_words_number(words);
    return vector;
}

bool sk_word_is(SkWord word, const char *lower)
{
    for (size_t i = 0; i < word.length; i++) {
        char letter = word.start[i];
        if ((letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter) != lower[i])
            return false;
    }
    return lower[word.length] == '\0';
}

bool sk_word_is_brace(SkWord word, char brace)
{
    return !word.is_quoted && word.length == 1 && word.start[0] == brace;
}

bool sk_word_to_number(SkWord word, float *value)
{
    double number = 0;
    if (word.length == 0 || !sk_parse_number(word.start + (word.start[0] == '('), &number))
        return false;
    *value = (float)fmax(-MAX_NUMBER, fmin(number, MAX_NUMBER));
    return true;
}

char *sk_word_copy(SkWord word)
{
    SkText text = {0};
    sk_text_add_bytes(&text, word.start, word.length);
    if (!sk_utf8_is_valid(&text))
        sk_text_decode(&text);
    return sk_text_take(&text);
}

char *sk_word_to_shader_name(SkWord word)
{
    char *typed = sk_word_copy(word);
    sk_path_use_forward_slashes(typed);
    if (sk_path_is_image(typed))
        typed[strlen(typed) - strlen(sk_path_extension(typed))] = '\0';
    char *name = sk_fold_case(typed);
    free(typed);
    return name;
}

int sk_word_choose(SkWord word, const SkWordChoice *choices, int fallback)
{
    for (; choices->name; choices++) {
        if (sk_word_is(word, choices->name))
            return choices->value;
    }
    return fallback;
}
