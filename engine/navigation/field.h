/* One tile as a grid of columns, on the way from triangles to patches. It has a margin, so that
 * what lies in the next tile is kept clear of too. Column (0, 0) is the margin's corner. */
#pragma once

#include "navigation/navigation.h"

enum {
    SK_NAV_TILE_CELLS = 64,
    SK_NAV_RADIUS_CELLS = 3, /* That are kept clear beside a wall or an edge. */
    SK_NAV_GAP_CELLS = 4,    /* A hole no wider than this is walked over, as in a grating. */
    SK_NAV_MARGIN_CELLS = SK_NAV_RADIUS_CELLS + SK_NAV_GAP_CELLS + 1,
    SK_NAV_FIELD_CELLS = SK_NAV_TILE_CELLS + 2 * SK_NAV_MARGIN_CELLS,
    SK_NAV_FIELD_COLUMNS = SK_NAV_FIELD_CELLS * SK_NAV_FIELD_CELLS,
};

/* The low bit is the axis, and the opposite side differs in the high one. */
typedef enum SkNavSide {
    SK_NAV_EAST,
    SK_NAV_NORTH,
    SK_NAV_WEST,
    SK_NAV_SOUTH,
    SK_NAV_SIDE_COUNT,
} SkNavSide;

/* Something solid in a column. */
typedef struct SkNavSpan {
    float bottom, top;
    float ground;  /* The highest walkable face in it, or -INFINITY. */
    uint32_t next; /* Upwards; 0 is none. */
} SkNavSpan;

/* Where the middle of a column passes through the skin of a solid. */
typedef struct SkNavCrossing {
    float z;
    int32_t inwards; /* Going up: 1 or -1. */
    uint32_t next;
} SkNavCrossing;

/* Ground in a column with room to stand. */
typedef struct SkNavFloor {
    float z, ceiling;
    uint32_t neighbours[SK_NAV_SIDE_COUNT]; /* 0 is none. */
    uint8_t clearance;                      /* From an edge, in half cells. */
    bool is_free;                           /* The walker fits, and no patch has it yet. */
} SkNavFloor;

/* Reused from tile to tile. Entry 0 of each array stands for none. */
typedef struct SkNavField {
    SkNavAgent agent;
    float cell;   /* Metres. */
    vec2s origin; /* Of column (0, 0). */
    uint32_t lowest_span[SK_NAV_FIELD_COLUMNS];
    uint32_t lowest_crossing[SK_NAV_FIELD_COLUMNS];
    uint32_t first_floor[SK_NAV_FIELD_COLUMNS + 1];
    SK_ARRAY(SkNavSpan) spans;
    SK_ARRAY(SkNavCrossing) crossings;
    SK_ARRAY(SkNavFloor) floors;
} SkNavField;

/* Fills the spans. False if there are none. */
bool sk_nav_field_fill(SkNavField *field, const SkNavSolids *solids);
/* Makes the floors from the spans. */
void sk_nav_field_find_floors(SkNavField *field);
