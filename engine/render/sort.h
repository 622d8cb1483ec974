/* A stable sort of indices by 32-bit keys, in linear time. */
#pragma once

#include "core/array.h"

#include <stdint.h>

typedef struct SkSortItem {
    uint32_t key;
    uint32_t index;
} SkSortItem;

/* Zeroed is empty. Fill `order`, then sort it. */
typedef struct SkSorter {
    SK_ARRAY(SkSortItem) order;
    SK_ARRAY(SkSortItem) spare;
} SkSorter;

void sk_sorter_release(SkSorter *sorter);
/* Lowest key first. */
void sk_sorter_sort(SkSorter *sorter);

/* A key that rises with the number. */
static inline uint32_t sk_sort_key(float number)
{
    uint32_t bits = 0;
    memcpy(&bits, &number, sizeof bits);
    return bits & 0x80000000U ? ~bits : bits | 0x80000000U;
}
