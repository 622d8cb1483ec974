/* One touch of a terrain brush on one of a terrain's maps. */
#pragma once

#include "terrain/field.h"

typedef enum SkDabKind {
    SK_DAB_LIFT,    /* Heights: adds `value`. */
    SK_DAB_SMOOTH,  /* Heights: towards the mean of those around. */
    SK_DAB_LEVEL,   /* Heights or densities: towards `value`. */
    SK_DAB_ROUGHEN, /* Heights: adds up to `value` either way, in a pattern fixed to the map. */
    SK_DAB_LAYER,   /* Weights: towards the layer `value`, from 0 to 3. */
} SkDabKind;

typedef struct SkDab {
    SkDabKind kind;
    vec2s centre, radii; /* As shares of the way across and down the map. */
    float softness;      /* The outer share of the radius, over which it fades. */
    float strength;      /* From 0 to 1. */
    float value;         /* A height or a density is from 0 to 1. */
    uint32_t seed;       /* Another for each dab, so that slight changes add up despite rounding. */
} SkDab;

/* The samples that it may change. */
SkArea sk_dab_area(const SkDab *dab, const SkSamples *samples);
/* `rows`, which are `stride` bytes apart, hold a copy of an area of the samples. Changes that. */
void sk_dab_apply(const SkDab *dab, const SkSamples *samples, SkArea area, uint8_t *rows,
                  size_t stride);
