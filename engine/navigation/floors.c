/* Finds where in a field a walker can stand. */
#include "navigation/field.h"

#define STEP_SLACK 0.005F /* So that a step of exactly the agent's is one that it climbs. */

enum {
    STRAIGHT = 2, /* Distances between columns, in half cells. */
    DIAGONAL = 3,
    CLEAR = SK_NAV_RADIUS_CELLS * STRAIGHT,
};

static void add_floors(SkNavField *field, int column)
{
    const SkNavSpan *spans = field->spans.items;
    float ground = -INFINITY;
    for (uint32_t at = field->lowest_span[column]; at; at = spans[at].next) {
        const SkNavSpan *span = &spans[at];
        float ceiling = span->next ? spans[span->next].bottom : INFINITY;
        /* A steep or ragged thing is stepped over if it is low enough. */
        ground = glm_max(ground, span->ground);
        if (span->top - ground <= field->agent.step + STEP_SLACK &&
            ceiling - span->top >= field->agent.height)
            SK_PUSH(&field->floors, (SkNavFloor){.z = span->top, .ceiling = ceiling});
    }
}

static void join(SkNavField *field, int column, int other, SkNavSide side)
{
    SkNavFloor *floors = field->floors.items;
    /* Ground that is not too steep may still rise by more than a very low step within a cell. */
    float step = glm_max(field->agent.step + STEP_SLACK, 2 * field->cell);
    for (uint32_t a = field->first_floor[column]; a < field->first_floor[column + 1]; a++) {
        for (uint32_t b = field->first_floor[other]; b < field->first_floor[other + 1]; b++) {
            float room =
                glm_min(floors[a].ceiling, floors[b].ceiling) - glm_max(floors[a].z, floors[b].z);
            if (fabsf(floors[a].z - floors[b].z) > step || room < field->agent.height)
                continue;
            floors[a].neighbours[side] = b;
            floors[b].neighbours[side ^ 2] = a;
        }
    }
}

/* Takes in the clearances on one side, and on the diagonal next to it. */
static void spread_clearance(SkNavFloor *floors, SkNavFloor *floor, SkNavSide side)
{
    if (!floor->neighbours[side]) {
        floor->clearance = 0;
        return;
    }
    const SkNavFloor *beside = &floors[floor->neighbours[side]];
    uint32_t diagonal = beside->neighbours[(side + 1) % SK_NAV_SIDE_COUNT];
    if (beside->clearance + STRAIGHT < floor->clearance)
        floor->clearance = beside->clearance + STRAIGHT;
    int by_diagonal = diagonal ? floors[diagonal].clearance + DIAGONAL : 1;
    if (by_diagonal < floor->clearance)
        floor->clearance = (uint8_t)by_diagonal;
}

static void measure_clearances(SkNavField *field)
{
    SkNavFloor *floors = field->floors.items;
    for (size_t i = 1; i < field->floors.count; i++) {
        const uint32_t *neighbours = floors[i].neighbours;
        floors[i].clearance =
            neighbours[0] && neighbours[1] && neighbours[2] && neighbours[3] ? CLEAR : 0;
    }
    for (size_t i = 1; i < field->floors.count; i++) {
        spread_clearance(floors, &floors[i], SK_NAV_WEST);
        spread_clearance(floors, &floors[i], SK_NAV_SOUTH);
    }
    for (size_t i = field->floors.count - 1; i > 0; i--) {
        spread_clearance(floors, &floors[i], SK_NAV_EAST);
        spread_clearance(floors, &floors[i], SK_NAV_NORTH);
        floors[i].is_free = floors[i].clearance >= CLEAR;
    }
}

void sk_nav_field_find_floors(SkNavField *field)
{
    SK_RESIZE(&field->floors, 1);
    for (int column = 0; column < SK_NAV_FIELD_COLUMNS; column++) {
        field->first_floor[column] = (uint32_t)field->floors.count;
        add_floors(field, column);
    }
    field->first_floor[SK_NAV_FIELD_COLUMNS] = (uint32_t)field->floors.count;
    for (int column = 0; column < SK_NAV_FIELD_COLUMNS; column++) {
        if (column % SK_NAV_FIELD_CELLS > 0)
            join(field, column, column - 1, SK_NAV_WEST);
        if (column >= SK_NAV_FIELD_CELLS)
            join(field, column, column - SK_NAV_FIELD_CELLS, SK_NAV_SOUTH);
    }
    measure_clearances(field);
}
