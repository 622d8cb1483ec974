/* Comparing the orders of two lists. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Marks a longest subsequence that rises strictly. Given where the items of one list stand in
 * another, these are the ones that need not move. The caller frees the `count` marks. */
bool *sk_mark_longest_rise(const uint32_t *values, size_t count);
