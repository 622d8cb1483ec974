/* Samples that change, and remember where, so that what is made of them can follow cheaply. */
#pragma once

#include "asset/samples.h"
#include "core/maths.h"

/* Columns from `left` and rows from `top`, up to but without `right` and `bottom`. */
typedef struct SkArea {
    int left, top, right, bottom;
} SkArea;

/* Zeroed has no samples. */
typedef struct SkField {
    SkSamples samples;
    uint64_t revision; /* A serial, new after every change. */
    uint64_t *stamps;  /* The revision at which each block of samples last changed. */
} SkField;

/* Takes a copy of the samples. If they have no bytes, each is the low bytes of `blank`. */
void sk_field_reset(SkField *field, const SkSamples *samples, uint32_t blank);
void sk_field_release(SkField *field);

/* Between an area inside the field and rows that are `stride` bytes apart. */
void sk_field_read(const SkField *field, SkArea area, uint8_t *rows, size_t stride);
void sk_field_write(SkField *field, SkArea area, const uint8_t *rows, size_t stride);
/* Around all that has changed after that revision; 0 gives the whole. */
SkArea sk_field_changes(const SkField *field, uint64_t revision);

static inline bool sk_area_is_empty(SkArea area)
{
    return area.left >= area.right || area.top >= area.bottom;
}

static inline int sk_int_clamp(int value, int least, int most)
{
    if (value < least)
        return least;
    return value > most ? most : value;
}
