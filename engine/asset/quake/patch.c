#include "asset/quake/patch.h"

/* How far the triangles may stray from the curve, in Quake units. */
#define TOLERANCE 1.5F
/* Control points closer than about one part in this of a unit count as the same. */
#define WELD 8.0F

enum {
    MAX_STEPS = 16
};

/* A curve at the rim of a patch. Its points are in an order that does not depend on the way that
 * the patch runs along it. */
typedef struct Edge {
    int32_t points[3][3];
    uint32_t strip;
} Edge;

typedef struct Planner {
    SK_ARRAY(uint8_t) steps;
    SK_ARRAY(uint32_t) leaders; /* A union-find forest of the strips that must be cut alike. */
    SK_ARRAY(Edge) edges;
} Planner;

static int piece_count(const SkBspFace *face, int direction)
{
    return (face->patch_size[direction] - 1) / 2;
}

static vec3s position_of(const SkBspVertex *vertex)
{
    return (vec3s){{vertex->position[0], vertex->position[1], vertex->position[2]}};
}

/* A power of two, so that the weights at every step are exact. */
static uint8_t steps_for_curve(const SkBspVertex *first, ptrdiff_t stride)
{
    vec3s chord_middle = glms_vec3_center(position_of(first), position_of(first + 2 * stride));
    float error = glms_vec3_distance(chord_middle, position_of(first + stride)) / 2;
    uint8_t steps = 1;
    while (steps < MAX_STEPS && error > TOLERANCE) {
        steps *= 2;
        error /= 4;
    }
    return steps;
}

static void add_edge(Planner *planner, const SkBspVertex *first, ptrdiff_t stride)
{
    Edge edge = {.strip = (uint32_t)planner->steps.count};
    for (int i = 0; i < 3; i++) {
        for (int axis = 0; axis < 3; axis++)
            edge.points[i][axis] = (int32_t)lroundf(first[i * stride].position[axis] * WELD);
    }
    int order = memcmp(edge.points[0], edge.points[2], sizeof edge.points[0]);
    if (order > 0) {
        Edge forwards = edge;
        memcpy(edge.points[0], forwards.points[2], sizeof edge.points[0]);
        memcpy(edge.points[2], forwards.points[0], sizeof edge.points[0]);
    }
    if (order != 0) /* The tip of a cone joins nothing. */
        SK_PUSH(&planner->edges, edge);
}

static void add_strips(Planner *planner, const SkBsp *bsp, const SkBspFace *face, int direction)
{
    ptrdiff_t along = direction == 0 ? 1 : face->patch_size[0];
    ptrdiff_t across = direction == 0 ? face->patch_size[0] : 1;
    int curves = face->patch_size[1 - direction];
    for (ptrdiff_t piece = 0; piece < piece_count(face, direction); piece++) {
        const SkBspVertex *first = bsp->vertices + face->vertices.first + 2 * piece * along;
        uint8_t most = 1;
        for (int curve = 0; curve < curves; curve++) {
            uint8_t steps = steps_for_curve(first + curve * across, along);
            most = steps > most ? steps : most;
        }
        add_edge(planner, first, along);
        add_edge(planner, first + (curves - 1) * across, along);
        SK_PUSH(&planner->leaders, (uint32_t)planner->steps.count);
        SK_PUSH(&planner->steps, most);
    }
}

static int compare_edges(const void *a, const void *b)
{
    const Edge *first = a;
    const Edge *second = b;
    return memcmp(first->points, second->points, sizeof first->points);
}

static uint32_t leader_of(Planner *planner, uint32_t strip)
{
    uint32_t *leaders = planner->leaders.items;
    while (leaders[strip] != strip) {
        leaders[strip] = leaders[leaders[strip]];
        strip = leaders[strip];
    }
    return strip;
}

/* The leader of a set is a member that needs the most steps. */
static void join_shared_edges(Planner *planner)
{
    Edge *edges = planner->edges.items;
    uint8_t *steps = planner->steps.items;
    if (planner->edges.count > 1)
        qsort(edges, planner->edges.count, sizeof *edges, compare_edges);
    for (size_t i = 1; i < planner->edges.count; i++) {
        if (compare_edges(&edges[i - 1], &edges[i]) != 0)
            continue;
        uint32_t a = leader_of(planner, edges[i - 1].strip);
        uint32_t b = leader_of(planner, edges[i].strip);
        if (steps[a] < steps[b])
            planner->leaders.items[a] = b;
        else
            planner->leaders.items[b] = a;
    }
    for (uint32_t strip = 0; strip < planner->steps.count; strip++)
        steps[strip] = steps[leader_of(planner, strip)];
}

void sk_patch_plan_init(SkPatchPlan *plan, const SkBsp *bsp)
{
    Planner planner = {0};
    plan->first_strip = SK_NEW(uint32_t, bsp->counts[SK_LUMP_FACES]);
    for (size_t i = 0; i < bsp->counts[SK_LUMP_FACES]; i++) {
        if (bsp->faces[i].type != SK_FACE_PATCH)
            continue;
        plan->first_strip[i] = (uint32_t)planner.steps.count;
        add_strips(&planner, bsp, &bsp->faces[i], 0);
        add_strips(&planner, bsp, &bsp->faces[i], 1);
    }
    join_shared_edges(&planner);
    plan->steps = planner.steps.items;
    SK_RELEASE(&planner.leaders);
    SK_RELEASE(&planner.edges);
}

void sk_patch_plan_release(SkPatchPlan *plan)
{
    free(plan->first_strip);
    free(plan->steps);
    *plan = (SkPatchPlan){0};
}

static const uint8_t *strip_steps(const SkPatchPlan *plan, const SkBsp *bsp, size_t face,
                                  int direction)
{
    return plan->steps + plan->first_strip[face] +
           (direction == 0 ? 0 : piece_count(&bsp->faces[face], 0));
}

static size_t point_count(const SkPatchPlan *plan, const SkBsp *bsp, size_t face, int direction)
{
    const uint8_t *steps = strip_steps(plan, bsp, face, direction);
    size_t count = 1;
    for (int piece = 0; piece < piece_count(&bsp->faces[face], direction); piece++)
        count += steps[piece];
    return count;
}

size_t sk_patch_vertex_count(const SkPatchPlan *plan, const SkBsp *bsp, size_t face)
{
    return point_count(plan, bsp, face, 0) * point_count(plan, bsp, face, 1);
}

/* The ends are summed first, which gives the same bits from either end. */
static float bezier(float start, float middle, float end, float t)
{
    float rest = 1 - t;
    return (rest * rest * start + t * t * end) + 2 * (rest * t) * middle;
}

static SkLevelVertex vertex_on_curve(const SkLevelVertex *first, size_t stride, float t)
{
    const SkLevelVertex *a = first;
    const SkLevelVertex *b = first + stride;
    const SkLevelVertex *c = first + 2 * stride;
    SkLevelVertex out;
    for (int i = 0; i < 3; i++) {
        out.position.raw[i] = bezier(a->position.raw[i], b->position.raw[i], c->position.raw[i], t);
        out.normal.raw[i] = bezier(a->normal.raw[i], b->normal.raw[i], c->normal.raw[i], t);
    }
    for (int i = 0; i < 2; i++) {
        out.uv.raw[i] = bezier(a->uv.raw[i], b->uv.raw[i], c->uv.raw[i], t);
        out.lightmap_uv.raw[i] =
            bezier(a->lightmap_uv.raw[i], b->lightmap_uv.raw[i], c->lightmap_uv.raw[i], t);
    }
    for (int i = 0; i < 4; i++)
        out.color[i] = (uint8_t)lroundf(bezier(a->color[i], b->color[i], c->color[i], t));
    return out;
}

/* Cuts a chain of curves. Both its controls and its points lie `stride` apart. */
static void cut_chain(const SkLevelVertex *controls, SkLevelVertex *points, size_t stride,
                      const uint8_t *steps, int pieces)
{
    for (int piece = 0; piece < pieces; piece++, controls += 2 * stride) {
        for (int step = 0; step < steps[piece]; step++, points += stride)
            *points = vertex_on_curve(controls, stride, (float)step / (float)steps[piece]);
    }
    *points = *controls;
}

static void add_grid_triangles(SkLevel *level, size_t first, size_t columns, size_t rows)
{
    for (size_t row = 0; row + 1 < rows; row++) {
        for (size_t column = 0; column + 1 < columns; column++) {
            size_t here = first + row * columns + column;
            size_t below = here + columns;
            size_t corners[] = {here, here + 1, below, below, here + 1, below + 1};
            for (size_t i = 0; i < SK_COUNT(corners); i++)
                SK_PUSH(&level->indices, (uint32_t)corners[i]);
        }
    }
}

void sk_patch_add(const SkPatchPlan *plan, const SkBsp *bsp, size_t face,
                  const SkLevelVertex *controls, SkLevel *level)
{
    const SkBspFace *patch = &bsp->faces[face];
    size_t control_columns = (size_t)patch->patch_size[0];
    size_t control_rows = (size_t)patch->patch_size[1];
    size_t columns = point_count(plan, bsp, face, 0);
    size_t rows = point_count(plan, bsp, face, 1);

    SkLevelVertex *cut_rows = SK_NEW(SkLevelVertex, columns * control_rows);
    for (size_t row = 0; row < control_rows; row++)
        cut_chain(controls + row * control_columns, cut_rows + row * columns, 1,
                  strip_steps(plan, bsp, face, 0), piece_count(patch, 0));

    size_t first = level->vertices.count;
    SK_RESIZE(&level->vertices, first + columns * rows);
    SkLevelVertex *points = level->vertices.items + first;
    for (size_t column = 0; column < columns; column++)
        cut_chain(cut_rows + column, points + column, columns, strip_steps(plan, bsp, face, 1),
                  piece_count(patch, 1));
    for (size_t i = 0; i < columns * rows; i++)
        points[i].normal = glms_vec3_normalize(points[i].normal);
    free(cut_rows);
    add_grid_triangles(level, first, columns, rows);
}
