#include "core/nearest.h"

#include "core/unicode.h"

/* Longer names are compared by their start, which bounds the work. */
enum {
    LONGEST = 64
};

typedef struct Letters {
    uint32_t at[LONGEST];
    int count;
} Letters;

static Letters letters_of(const char *name)
{
    Letters letters = {0};
    while (*name && letters.count < LONGEST)
        letters.at[letters.count++] = sk_code_point_lower(sk_utf8_next(&name));
    return letters;
}

static int least(int a, int b)
{
    return a < b ? a : b;
}

/* Insertions, deletions, replacements and swaps of neighbours. */
static int edit_distance(const Letters *a, const Letters *b)
{
    int cost[LONGEST + 1][LONGEST + 1];
    for (int j = 0; j <= b->count; j++)
        cost[0][j] = j;
    for (int i = 1; i <= a->count; i++) {
        cost[i][0] = i;
        for (int j = 1; j <= b->count; j++) {
            int best = cost[i - 1][j - 1] + (a->at[i - 1] != b->at[j - 1]);
            best = least(best, least(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && a->at[i - 1] == b->at[j - 2] && a->at[i - 2] == b->at[j - 1])
                best = least(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = best;
        }
    }
    return cost[a->count][b->count];
}

void sk_nearest_offer(SkNearest *nearest, const char *candidate)
{
    Letters typed = letters_of(nearest->typed);
    Letters offered = letters_of(candidate);
    int distance = edit_distance(&typed, &offered);
    if (!nearest->best || distance < nearest->distance) {
        nearest->best = candidate;
        nearest->distance = distance;
    }
}
