/* What the changes in Lua.cmake expand to. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

/* Calls the thread's hook with no record. The sandbox's hook may raise an error. */
#define POLL(state) (lua_gethook(state) ? lua_gethook(state)(state, NULL) : (void)0)
#define POLLED_GETI(state, table, index) (POLL(state), lua_geti(state, table, index))

#define COMPARE_STRINGS(a, b) compare_bytes(getstr(a), tsslen(a), getstr(b), tsslen(b))

static inline int compare_bytes(const char *a, size_t a_length, const char *b, size_t b_length)
{
    int order = memcmp(a, b, a_length < b_length ? a_length : b_length);
    return order ? order : (a_length > b_length) - (a_length < b_length);
}
