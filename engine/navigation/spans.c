/* Cuts triangles into the columns of a field. Here x and y are in cells. */
#include "navigation/field.h"
#include "navigation/solids.h"

/* A face that only touches a column's side does not take that column. */
#define GRAZE 0.01F
/* Where a column is tested for being inside a solid. It is off centre, so that the diagonals of
 * boxes miss it. */
#define PROBE_X 0.4871F
#define PROBE_Y 0.5213F

enum {
    MOST_CORNERS = 8 /* A triangle cut twice has five. */
};

typedef struct Polygon {
    vec3s corners[MOST_CORNERS];
    int count;
} Polygon;

static void add_span(SkNavField *field, int column, SkNavSpan span)
{
    SK_RESERVE(&field->spans, field->spans.count + 1);
    SkNavSpan *spans = field->spans.items;
    uint32_t *link = &field->lowest_span[column];
    while (*link && spans[*link].top < span.bottom)
        link = &spans[*link].next;
    uint32_t place = 0;
    for (span.next = *link; span.next && spans[span.next].bottom <= span.top;) {
        place = span.next;
        span = (SkNavSpan){glm_min(span.bottom, spans[place].bottom),
                           glm_max(span.top, spans[place].top),
                           glm_max(span.ground, spans[place].ground), spans[place].next};
    }
    *link = place ? place : (uint32_t)field->spans.count++;
    spans[*link] = span;
}

static void add_crossing(SkNavField *field, int column, float z, int32_t inwards)
{
    SK_RESERVE(&field->crossings, field->crossings.count + 1);
    SkNavCrossing *crossings = field->crossings.items;
    uint32_t *link = &field->lowest_crossing[column];
    while (*link && crossings[*link].z < z)
        link = &crossings[*link].next;
    crossings[field->crossings.count] = (SkNavCrossing){z, inwards, *link};
    *link = (uint32_t)field->crossings.count++;
}

/* Keeps the part where `sign` * (y - `limit`) is not negative. */
static Polygon cut(const Polygon *polygon, float limit, float sign)
{
    Polygon kept = {.count = 0};
    for (int i = 0, before = polygon->count - 1; i < polygon->count; before = i++) {
        vec3s from = polygon->corners[before], to = polygon->corners[i];
        float from_depth = sign * (from.y - limit), to_depth = sign * (to.y - limit);
        if ((from_depth < 0) != (to_depth < 0))
            kept.corners[kept.count++] =
                glms_vec3_lerp(from, to, from_depth / (from_depth - to_depth));
        if (to_depth >= 0)
            kept.corners[kept.count++] = to;
    }
    return kept;
}

static int cell_at(float coordinate)
{
    return (int)floorf(glm_clamp(coordinate, -1, SK_NAV_FIELD_CELLS));
}

/* The cells from `low` to `high`, within the field. There is one at least, if they are in it. */
static void cells_between(float low, float high, int *first, int *last)
{
    *first = cell_at(low + GRAZE);
    *last = cell_at(high - GRAZE);
    if (*last < *first)
        *last = *first;
    *first = *first < 0 ? 0 : *first;
    *last = *last < SK_NAV_FIELD_CELLS ? *last : SK_NAV_FIELD_CELLS - 1;
}

static void fill_row(SkNavField *field, const Polygon *strip, int row, bool is_ground)
{
    float left = INFINITY, right = -INFINITY;
    for (int i = 0; i < strip->count; i++) {
        left = glm_min(left, strip->corners[i].x);
        right = glm_max(right, strip->corners[i].x);
    }
    int first, last;
    cells_between(left, right, &first, &last);
    float bottoms[SK_NAV_FIELD_CELLS], tops[SK_NAV_FIELD_CELLS];
    for (int x = first; x <= last; x++) {
        bottoms[x] = INFINITY;
        tops[x] = -INFINITY;
    }
    /* The strip is flat and convex, so its lowest and highest points in a cell are on its edges. */
    for (int i = 0, before = strip->count - 1; i < strip->count; before = i++) {
        bool is_rightwards = strip->corners[before].x < strip->corners[i].x;
        vec3s from = strip->corners[is_rightwards ? before : i];
        vec3s to = strip->corners[is_rightwards ? i : before];
        bool is_upright = to.x - from.x < GRAZE;
        float rise = is_upright ? 0 : (to.z - from.z) / (to.x - from.x);
        int start = cell_at(from.x - GRAZE), end = cell_at(to.x + GRAZE);
        for (int x = start > first ? start : first; x <= end && x <= last; x++) {
            float enter = from.z + rise * (glm_clamp((float)x, from.x, to.x) - from.x);
            float leave = to.z + rise * (glm_clamp((float)x + 1, from.x, to.x) - to.x);
            bottoms[x] = glm_min(bottoms[x], glm_min(enter, leave));
            tops[x] = glm_max(tops[x], glm_max(enter, leave));
        }
    }
    for (int x = first; x <= last; x++) {
        if (bottoms[x] <= tops[x])
            add_span(field, row * SK_NAV_FIELD_CELLS + x,
                     (SkNavSpan){bottoms[x], tops[x], is_ground ? tops[x] : -INFINITY, 0});
    }
}

/* Two triangles that share an edge find the very same point on it, so no column is counted twice
 * or missed. */
static void cross_row(SkNavField *field, const Polygon *triangle, int row, int32_t inwards)
{
    float y = (float)row + PROBE_Y;
    vec3s ends[3];
    int count = 0;
    for (int i = 0, before = 2; i < 3; before = i++) {
        bool is_rising = triangle->corners[before].y < triangle->corners[i].y;
        vec3s low = triangle->corners[is_rising ? before : i];
        vec3s high = triangle->corners[is_rising ? i : before];
        if (low.y <= y && y < high.y)
            ends[count++] = glms_vec3_lerp(low, high, (y - low.y) / (high.y - low.y));
    }
    if (count != 2)
        return;
    vec3s left = ends[ends[0].x > ends[1].x], right = ends[ends[0].x <= ends[1].x];
    int last = cell_at(right.x - PROBE_X);
    for (int x = cell_at(left.x - PROBE_X) + 1; x <= last && x < SK_NAV_FIELD_CELLS; x++) {
        float share = glm_clamp_zo(((float)x + PROBE_X - left.x) / (right.x - left.x));
        add_crossing(field, row * SK_NAV_FIELD_CELLS + x, glm_lerp(left.z, right.z, share),
                     inwards);
    }
}

/* A wall that lies on the line between two columns then takes the one inside its solid. */
static void nudge_inwards(Polygon *wall)
{
    vec3s facing = glms_vec3_crossn(glms_vec3_sub(wall->corners[1], wall->corners[0]),
                                    glms_vec3_sub(wall->corners[2], wall->corners[0]));
    for (int i = 0; i < wall->count; i++)
        wall->corners[i] = glms_vec3_muladds(facing, -2 * GRAZE, wall->corners[i]);
}

static bool add_triangle(void *user, const SkNavTriangle *triangle)
{
    SkNavField *field = user;
    Polygon whole = {.count = 3};
    for (int i = 0; i < 3; i++) {
        vec3s corner = triangle->corners[i];
        whole.corners[i] = (vec3s){{(corner.x - field->origin.x) / field->cell,
                                    (corner.y - field->origin.y) / field->cell, corner.z}};
    }
    if (triangle->is_closed && triangle->up == 0)
        nudge_inwards(&whole);
    float south = glm_min(whole.corners[0].y, glm_min(whole.corners[1].y, whole.corners[2].y));
    float north = glm_max(whole.corners[0].y, glm_max(whole.corners[1].y, whole.corners[2].y));
    /* Open surfaces are walked on from either side. */
    float up = triangle->is_closed ? triangle->up : fabsf(triangle->up);
    bool is_ground = up >= cosf(glm_rad(field->agent.slope)) - 1e-4F;
    int first, last;
    cells_between(south, north, &first, &last);
    for (int row = first; row <= last; row++) {
        Polygon above = cut(&whole, (float)row - GRAZE, 1);
        Polygon strip = cut(&above, (float)row + 1 + GRAZE, -1);
        if (strip.count > 0)
            fill_row(field, &strip, row, is_ground);
        if (triangle->is_closed && triangle->up != 0)
            cross_row(field, &whole, row, triangle->up < 0 ? 1 : -1);
    }
    return false;
}

/* Without this, a floor that runs on under a thick wall would be a room inside the wall. */
static void fill_solids(SkNavField *field, int column)
{
    int32_t depth = 0;
    float bottom = 0;
    for (uint32_t at = field->lowest_crossing[column]; at;) {
        SkNavCrossing crossing = field->crossings.items[at];
        if (depth == 0)
            bottom = crossing.z;
        depth += crossing.inwards;
        if (depth == 0 && crossing.inwards < 0)
            add_span(field, column, (SkNavSpan){bottom, crossing.z, -INFINITY, 0});
        at = crossing.next;
    }
}

/* The lowest span of the column that a walker at `z` would stand on or meet, or NULL. */
static const SkNavSpan *span_at(const SkNavField *field, int column, float z)
{
    const SkNavSpan *spans = field->spans.items;
    uint32_t at = field->lowest_span[column];
    while (at && spans[at].top < z - field->agent.step)
        at = spans[at].next;
    return at && spans[at].bottom < z + field->agent.height ? &spans[at] : NULL;
}

/* `room` counts the columns that follow in the field, `stride` apart. */
static void bridge_from(SkNavField *field, int column, int stride, int room)
{
    for (uint32_t at = field->lowest_span[column]; at; at = field->spans.items[at].next) {
        float z = field->spans.items[at].top;
        if (field->spans.items[at].ground != z)
            continue;
        const SkNavSpan *beyond = NULL;
        int distance = 0;
        while (!beyond && distance < room && distance <= SK_NAV_GAP_CELLS)
            beyond = span_at(field, column + ++distance * stride, z);
        if (!beyond || beyond->ground != beyond->top || fabsf(beyond->top - z) > field->agent.step)
            continue;
        z = glm_min(z, beyond->top);
        for (int i = 1; i < distance; i++)
            add_span(field, column + i * stride, (SkNavSpan){z, z, z, 0});
    }
}

static void bridge_gaps(SkNavField *field)
{
    const int side = SK_NAV_FIELD_CELLS;
    for (int column = 0; column < SK_NAV_FIELD_COLUMNS; column++)
        bridge_from(field, column, 1, side - 1 - column % side);
    for (int column = 0; column < SK_NAV_FIELD_COLUMNS; column++)
        bridge_from(field, column, side, side - 1 - column / side);
}

bool sk_nav_field_fill(SkNavField *field, const SkNavSolids *solids)
{
    memset(field->lowest_span, 0, sizeof field->lowest_span);
    memset(field->lowest_crossing, 0, sizeof field->lowest_crossing);
    SK_RESIZE(&field->spans, 1);
    SK_RESIZE(&field->crossings, 1);
    float side = field->cell * SK_NAV_FIELD_CELLS;
    SkBounds box = {{{field->origin.x, field->origin.y, -INFINITY}},
                    {{field->origin.x + side, field->origin.y + side, INFINITY}}};
    sk_nav_solids_search(solids, box, add_triangle, field);
    for (int column = 0; column < SK_NAV_FIELD_COLUMNS; column++)
        fill_solids(field, column);
    bridge_gaps(field);
    return field->spans.count > 1;
}
