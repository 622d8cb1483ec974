/* Between UTF-8 and the wide strings of WinAPI. The caller frees each result. */
#pragma once

#include <wchar.h>

wchar_t *sk_to_wide(const char *text);
char *sk_from_wide(const wchar_t *text);
