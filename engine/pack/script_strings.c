#include "pack/script_strings.h"

#include "core/text.h"

#include <string.h>

/* Each reader takes the first character, adds the contents and gives what follows the last. */

/* NULL unless a long bracket such as [==[ opens here. */
static const char *read_long_string(const char *at, SkText *contents)
{
    size_t level = *at == '[' ? strspn(at + 1, "=") : 0;
    if (*at != '[' || at[level + 1] != '[')
        return NULL;
    for (at += level + 2; *at; at++) {
        if (*at == ']' && strspn(at + 1, "=") == level && at[level + 1] == ']')
            return at + level + 2;
        sk_text_add_char(contents, *at);
    }
    return at;
}

static const char *read_quoted_string(const char *at, SkText *contents)
{
    char quote = *at++;
    for (; *at && *at != quote && *at != '\n'; at++) {
        if (*at == '\\' && at[1] && strchr("\\\"'\n", at[1]))
            at++;
        sk_text_add_char(contents, *at);
    }
    return *at ? at + 1 : at;
}

static const char *read_comment(const char *at, SkText *contents)
{
    const char *end = read_long_string(at + 2, contents);
    return end ? end : at + strcspn(at, "\n");
}

void sk_each_script_string(const char *script, SkStringFn *visit, void *user)
{
    SkText contents = {0};
    int line = 1;
    for (const char *at = script; *at;) {
        sk_text_truncate(&contents, 0);
        const char *end = NULL;
        if (sk_starts_with(at, "--")) {
            end = read_comment(at, &contents);
        } else {
            end = *at == '"' || *at == '\'' ? read_quoted_string(at, &contents)
                                            : read_long_string(at, &contents);
            if (end)
                visit(sk_text_string(&contents), line, user);
        }
        for (end = end ? end : at + 1; at < end; at++)
            line += *at == '\n';
    }
    sk_text_release(&contents);
}
