/* Finds what a Lua script may name, without running it. */
#pragma once

typedef void SkStringFn(const char *string, int line, void *user);

/* Visits each string literal. Of the escapes, only those of quotes and backslashes are undone. */
void sk_each_script_string(const char *script, SkStringFn *visit, void *user);
