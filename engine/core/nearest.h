/* Finds the valid name that a misspelt one most likely meant:
 *
 *     SkNearest nearest = {.typed = name};
 *     for (...) sk_nearest_offer(&nearest, candidate);
 *     if (nearest.best) ...
 */
#pragma once

typedef struct SkNearest {
    const char *typed;
    const char *best; /* The closest offer so far, borrowed; the first of equals. */
    int distance;     /* Single-letter edits from `typed` to `best`, ignoring case. */
} SkNearest;

void sk_nearest_offer(SkNearest *nearest, const char *candidate);
