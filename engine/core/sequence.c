#include "core/sequence.h"

#include "core/memory.h"

bool *sk_mark_longest_rise(const uint32_t *values, size_t count)
{
    /* ends[n] is where the rise of n + 1 values that ends lowest does so. */
    size_t *ends = SK_NEW(size_t, count);
    size_t *before = SK_NEW(size_t, count);
    size_t longest = 0;
    for (size_t i = 0; i < count; i++) {
        size_t low = 0;
        for (size_t high = longest; low < high;) {
            size_t middle = (low + high) / 2;
            if (values[ends[middle]] < values[i])
                low = middle + 1;
            else
                high = middle;
        }
        before[i] = low ? ends[low - 1] : 0;
        ends[low] = i;
        longest += low == longest;
    }
    bool *marks = SK_NEW(bool, count);
    for (size_t at = longest ? ends[longest - 1] : 0; longest > 0; longest--, at = before[at])
        marks[at] = true;
    free(before);
    free(ends);
    return marks;
}
