#include "terrain/chunk_mesh.h"

/* The size of a cell on screen, in units of the error allowed. A finer one is not worth drawing
 * however rough the ground, and a coarser one shows in the shading however smooth. */
#define FINEST_CELL 14.0F
#define COARSEST_CELL 48.0F

enum {
    ROUNDS_OF_GRACE = 128 /* For a mesh that is not chosen. */
};

static const int side_steps[SK_SIDE_COUNT][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

/* NULL off the map. */
static SkGroundChunk *chunk_at(const SkChunkTree *tree, int level, int x, int y)
{
    if (level > tree->top)
        return NULL;
    const SkChunkLevel *grid = &tree->levels[level];
    bool is_inside = x >= 0 && y >= 0 && x < grid->across && y < grid->down;
    return is_inside ? &grid->chunks[y * grid->across + x] : NULL;
}

static SkGroundChunk *child_of(const SkChunkTree *tree, const SkGroundChunk *chunk, int index)
{
    return chunk_at(tree, chunk->level - 1, 2 * chunk->x + index % 2, 2 * chunk->y + index / 2);
}

/* The parent of the neighbour on that side, which may be the chunk's own. */
static SkGroundChunk *parent_beside(const SkChunkTree *tree, const SkGroundChunk *chunk, int side)
{
    const SkGroundChunk *neighbour = chunk_at(tree, chunk->level, chunk->x + side_steps[side][0],
                                              chunk->y + side_steps[side][1]);
    return neighbour ? chunk_at(tree, chunk->level + 1, neighbour->x / 2, neighbour->y / 2) : NULL;
}

static size_t chunk_count(const SkChunkLevel *level)
{
    return (size_t)level->across * (size_t)level->down;
}

void sk_chunks_init(SkChunkTree *tree, const SkGround *ground)
{
    *tree = (SkChunkTree){.ground = *ground};
    for (;; tree->top++) {
        int span = SK_CHUNK_CELLS << tree->top;
        SkChunkLevel *level = &tree->levels[tree->top];
        level->across = (ground->heights.width + span - 2) / span;
        level->down = (ground->heights.height + span - 2) / span;
        level->chunks = SK_NEW(SkGroundChunk, chunk_count(level));
        for (int i = 0; i < level->across * level->down; i++)
            level->chunks[i] =
                (SkGroundChunk){.level = tree->top, .x = i % level->across, .y = i / level->across};
        if (chunk_count(level) == 1)
            break;
    }
    sk_chunks_update(tree, (SkArea){0, 0, ground->heights.width, ground->heights.height});
}

static void free_meshes_before(SkChunkTree *tree, uint64_t round)
{
    for (int level = 0; level <= tree->top; level++) {
        for (size_t i = 0; i < chunk_count(&tree->levels[level]); i++) {
            SkGroundChunk *chunk = &tree->levels[level].chunks[i];
            if (chunk->mesh.vertex_count && chunk->chosen_in < round)
                sk_mesh_release(&chunk->mesh);
        }
    }
}

void sk_chunks_release(SkChunkTree *tree)
{
    free_meshes_before(tree, UINT64_MAX);
    for (int level = 0; level <= tree->top; level++)
        free(tree->levels[level].chunks);
    SK_RELEASE(&tree->chosen);
    *tree = (SkChunkTree){0};
}

static void take_in_height(SkGroundChunk *chunk, uint16_t height)
{
    chunk->lowest = height < chunk->lowest ? height : chunk->lowest;
    chunk->highest = height > chunk->highest ? height : chunk->highest;
}

static void measure_leaf(const SkGround *ground, SkGroundChunk *chunk)
{
    SkArea area = sk_chunk_area(ground, chunk);
    for (int y = area.top; y < area.bottom; y++) {
        for (int x = area.left; x < area.right; x++)
            take_in_height(chunk, sk_height_at(&ground->heights, x, y));
    }
}

/* Each vertex that only its children have lies half way along one of its own edges. */
static float departure_from_children(const SkGround *ground, const SkGroundChunk *chunk)
{
    const SkSamples *heights = &ground->heights;
    SkArea area = sk_chunk_area(ground, chunk);
    int half = 1 << (chunk->level - 1);
    int twice_most = 0;
    for (int y = area.top; y < area.bottom; y += half) {
        int down = y & half;
        int below = sk_int_clamp(y + down, 0, area.bottom - 1);
        for (int x = area.left; x < area.right; x += half) {
            int across = x & half;
            int ends = sk_height_at(heights, x - across, y - down) +
                       sk_height_at(heights, sk_int_clamp(x + across, 0, area.right - 1), below);
            int twice = abs(2 * sk_height_at(heights, x, y) - ends);
            twice_most = twice > twice_most ? twice : twice_most;
        }
    }
    return (float)twice_most / 2;
}

static void measure(const SkChunkTree *tree, SkGroundChunk *chunk)
{
    chunk->is_stale = true;
    chunk->lowest = UINT16_MAX;
    chunk->highest = 0;
    if (chunk->level == 0) {
        measure_leaf(&tree->ground, chunk);
        return;
    }
    chunk->error = departure_from_children(&tree->ground, chunk);
    for (int i = 0; i < 4; i++) {
        const SkGroundChunk *child = child_of(tree, chunk, i);
        if (!child)
            continue;
        take_in_height(chunk, child->lowest);
        take_in_height(chunk, child->highest);
        chunk->error = fmaxf(chunk->error, child->error);
    }
}

void sk_chunks_update(SkChunkTree *tree, SkArea area)
{
    for (int level = 0; level <= tree->top && !sk_area_is_empty(area); level++) {
        /* Chunks share their edges, and a normal depends on the samples around it. */
        int span = SK_CHUNK_CELLS << level;
        for (int y = (area.top - 2) / span; y <= area.bottom / span; y++) {
            for (int x = (area.left - 2) / span; x <= area.right / span; x++) {
                SkGroundChunk *chunk = chunk_at(tree, level, x, y);
                if (chunk)
                    measure(tree, chunk);
            }
        }
    }
}

/* Also splits what must be, for the children to have no neighbour two levels above them. */
static void split(SkChunkTree *tree, SkGroundChunk *chunk)
{
    if (!chunk || chunk->split_in == tree->round)
        return;
    chunk->split_in = tree->round;
    split(tree, chunk_at(tree, chunk->level + 1, chunk->x / 2, chunk->y / 2));
    for (int side = 0; side < SK_SIDE_COUNT; side++)
        split(tree, parent_beside(tree, chunk, side));
}

static void split_as_needed(SkChunkTree *tree, SkGroundChunk *chunk, SkDetailFn *detail, void *user)
{
    if (!chunk || chunk->level == 0)
        return;
    const SkGround *ground = &tree->ground;
    float scale = detail(user, sk_chunk_bounds(ground, chunk));
    float spacing = fmaxf(ground->size.x / (float)(ground->heights.width - 1),
                          ground->size.y / (float)(ground->heights.height - 1));
    float cell = ldexpf(spacing, chunk->level) * scale;
    float error = chunk->error / UINT16_MAX * ground->size.z * scale;
    if (cell < FINEST_CELL || (cell < COARSEST_CELL && error < 1))
        return;
    split(tree, chunk);
    for (int i = 0; i < 4; i++)
        split_as_needed(tree, child_of(tree, chunk, i), detail, user);
}

static void gather(SkChunkTree *tree, SkGroundChunk *chunk)
{
    if (!chunk)
        return;
    if (chunk->split_in == tree->round) {
        for (int i = 0; i < 4; i++)
            gather(tree, child_of(tree, chunk, i));
        return;
    }
    unsigned seams = 0;
    for (int side = 0; side < SK_SIDE_COUNT; side++) {
        const SkGroundChunk *beside = parent_beside(tree, chunk, side);
        if (beside && beside->split_in != tree->round)
            seams |= 1U << side;
    }
    if (chunk->is_stale || !chunk->mesh.vertex_count || seams != chunk->seams)
        sk_chunk_make_mesh(&tree->ground, chunk, seams);
    chunk->chosen_in = tree->round;
    SK_PUSH(&tree->chosen, chunk);
}

void sk_chunks_choose(SkChunkTree *tree, SkDetailFn *detail, void *user)
{
    tree->round++;
    tree->chosen.count = 0;
    SkGroundChunk *root = tree->levels[tree->top].chunks;
    split_as_needed(tree, root, detail, user);
    gather(tree, root);
    if (tree->round % ROUNDS_OF_GRACE == 0)
        free_meshes_before(tree, tree->round - ROUNDS_OF_GRACE);
}

SkBounds sk_chunks_bounds(const SkChunkTree *tree)
{
    return sk_chunk_bounds(&tree->ground, tree->levels[tree->top].chunks);
}

static bool cast_at_chunk(const SkChunkTree *tree, const SkGroundChunk *chunk, SkRay ray,
                          float *distance, vec3s *normal)
{
    if (!chunk)
        return false;
    /* The slack keeps rounding from losing a flat chunk. */
    float slack = 1e-4F * glms_vec3_max(tree->ground.size);
    SkBounds bounds = sk_chunk_bounds(&tree->ground, chunk);
    bounds = (SkBounds){glms_vec3_subs(bounds.min, slack), glms_vec3_adds(bounds.max, slack)};
    float entry;
    if (!sk_ray_hits_bounds(ray, bounds, &entry) || entry >= *distance)
        return false;
    if (chunk->level == 0)
        return sk_ground_cast_ray(&tree->ground, sk_chunk_area(&tree->ground, chunk), ray, distance,
                                  normal);
    int nearest = (ray.direction.x < 0) + 2 * (ray.direction.y > 0);
    bool has_hit = false;
    for (int i = 0; i < 4; i++)
        has_hit |= cast_at_chunk(tree, child_of(tree, chunk, i ^ nearest), ray, distance, normal);
    return has_hit;
}

bool sk_chunks_cast_ray(const SkChunkTree *tree, SkRay ray, float *distance, vec3s *normal)
{
    return cast_at_chunk(tree, tree->levels[tree->top].chunks, ray, distance, normal);
}
