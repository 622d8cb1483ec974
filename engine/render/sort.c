#include "render/sort.h"

void sk_sorter_release(SkSorter *sorter)
{
    SK_RELEASE(&sorter->order);
    SK_RELEASE(&sorter->spare);
}

static void sort_by_byte(const SkSortItem *from, SkSortItem *to, size_t count, int shift)
{
    uint32_t starts[257] = {0};
    for (size_t i = 0; i < count; i++)
        starts[((from[i].key >> shift) & 0xFF) + 1]++;
    for (int value = 0; value < 256; value++)
        starts[value + 1] += starts[value];
    for (size_t i = 0; i < count; i++)
        to[starts[(from[i].key >> shift) & 0xFF]++] = from[i];
}

void sk_sorter_sort(SkSorter *sorter)
{
    size_t count = sorter->order.count;
    SK_RESERVE(&sorter->spare, count);
    SkSortItem *from = sorter->order.items;
    SkSortItem *to = sorter->spare.items;
    uint32_t differing = 0;
    for (size_t i = 1; i < count; i++)
        differing |= from[i].key ^ from[0].key;
    for (int shift = 0; shift < 32; shift += 8) {
        if ((differing >> shift) & 0xFF) {
            sort_by_byte(from, to, count, shift);
            SkSortItem *sorted = to;
            to = from;
            from = sorted;
        }
    }
    if (from != sorter->order.items)
        memcpy(sorter->order.items, from, count * sizeof *from);
}
