#include "asset/quake/bsp_check.h"

#include "core/memory.h"

#include <math.h>
#include <string.h>

/* Ranges may overlap, so that a small file could ask for any amount of work. This bounds the sum
 * of one field's ranges. */
#define MAX_RANGE_TOTAL ((size_t)1 << 24)

/* A field of every record in `lump` that names one record of `target`, or a range of them. */
typedef struct Reference {
    SkBspLumpId lump;
    SkBspLumpId target;
    size_t offset;
    const char *noun;
    bool is_range;
} Reference;

static const Reference references[] = {
    {SK_LUMP_NODES, SK_LUMP_PLANES, offsetof(SkBspNode, plane), "plane", false},
    {SK_LUMP_LEAVES, SK_LUMP_LEAF_FACES, offsetof(SkBspLeaf, faces), "leaf faces", true},
    {SK_LUMP_LEAVES, SK_LUMP_LEAF_BRUSHES, offsetof(SkBspLeaf, brushes), "leaf brushes", true},
    {SK_LUMP_LEAF_FACES, SK_LUMP_FACES, 0, "face", false},
    {SK_LUMP_LEAF_BRUSHES, SK_LUMP_BRUSHES, 0, "brush", false},
    {SK_LUMP_MODELS, SK_LUMP_FACES, offsetof(SkBspModel, faces), "faces", true},
    {SK_LUMP_MODELS, SK_LUMP_BRUSHES, offsetof(SkBspModel, brushes), "brushes", true},
    {SK_LUMP_BRUSHES, SK_LUMP_BRUSH_SIDES, offsetof(SkBspBrush, sides), "brush sides", true},
    {SK_LUMP_BRUSHES, SK_LUMP_SHADERS, offsetof(SkBspBrush, shader), "shader", false},
    {SK_LUMP_BRUSH_SIDES, SK_LUMP_PLANES, offsetof(SkBspBrushSide, plane), "plane", false},
    {SK_LUMP_BRUSH_SIDES, SK_LUMP_SHADERS, offsetof(SkBspBrushSide, shader), "shader", false},
    {SK_LUMP_FACES, SK_LUMP_SHADERS, offsetof(SkBspFace, shader), "shader", false},
    {SK_LUMP_FACES, SK_LUMP_VERTICES, offsetof(SkBspFace, vertices), "vertices", true},
    {SK_LUMP_FACES, SK_LUMP_INDICES, offsetof(SkBspFace, indices), "indices", true},
};

static bool is_index(int32_t index, size_t count)
{
    return index >= 0 && (size_t)index < count;
}

static bool is_range(SkBspRange range, size_t count)
{
    return range.first >= 0 && range.count >= 0 &&
           (size_t)range.first + (size_t)range.count <= count;
}

static bool check_reference(const SkBsp *bsp, const Reference *field, SkError *err)
{
    const char *records = bsp->lumps[field->lump];
    size_t available = bsp->counts[field->target];
    size_t total = 0;
    for (size_t i = 0; i < bsp->counts[field->lump]; i++) {
        SkBspRange range = {.count = 1};
        memcpy(&range, records + i * sk_bsp_record_size(field->lump) + field->offset,
               field->is_range ? sizeof range : sizeof range.first);
        if (!field->is_range && !is_range(range, available))
            return sk_bsp_fail(err, field->lump, "record %zu names %s %d, but there are %zu", i,
                               field->noun, range.first, available);
        if (!is_range(range, available))
            return sk_bsp_fail(err, field->lump,
                               "record %zu names %d %s from number %d, but there are %zu", i,
                               range.count, field->noun, range.first, available);
        total += (size_t)range.count;
    }
    if (total > MAX_RANGE_TOTAL)
        return sk_bsp_fail(err, field->lump, "the records name %zu %s in all; the limit is %zu",
                           total, field->noun, MAX_RANGE_TOTAL);
    return true;
}

/* NaN fails the comparison. */
static bool are_coordinates(const float *values, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (!(fabsf(values[i]) <= (float)SK_BSP_MAX_COORDINATE))
            return false;
    }
    return true;
}

static bool check_planes(const SkBsp *bsp, SkError *err)
{
    for (size_t i = 0; i < bsp->counts[SK_LUMP_PLANES]; i++) {
        const SkBspPlane *plane = &bsp->planes[i];
        if (!are_coordinates(plane->normal, 3) || !are_coordinates(&plane->distance, 1))
            return sk_bsp_fail(err, SK_LUMP_PLANES, "plane %zu is too far away or not a number", i);
    }
    return true;
}

static bool check_vertices(const SkBsp *bsp, SkError *err)
{
    for (size_t i = 0; i < bsp->counts[SK_LUMP_VERTICES]; i++) {
        if (!are_coordinates(bsp->vertices[i].position, 3))
            return sk_bsp_fail(err, SK_LUMP_VERTICES, "vertex %zu is too far away or not a number",
                               i);
    }
    return true;
}

/* A child comes after its parent, so a walk down the tree always ends. */
static bool check_nodes(const SkBsp *bsp, SkError *err)
{
    for (size_t i = 0; i < bsp->counts[SK_LUMP_NODES]; i++) {
        for (int side = 0; side < 2; side++) {
            int32_t child = bsp->nodes[i].children[side];
            if (child < 0 && !is_index(-1 - child, bsp->counts[SK_LUMP_LEAVES]))
                return sk_bsp_fail(err, SK_LUMP_NODES, "node %zu names leaf %d, but there are %zu",
                                   i, -1 - child, bsp->counts[SK_LUMP_LEAVES]);
            if (child >= 0 && ((size_t)child <= i || !is_index(child, bsp->counts[SK_LUMP_NODES])))
                return sk_bsp_fail(err, SK_LUMP_NODES,
                                   "node %zu has child %d, which is not among the nodes after it",
                                   i, child);
        }
    }
    return true;
}

static bool check_visibility(const SkBsp *bsp, SkError *err)
{
    size_t size = bsp->counts[SK_LUMP_VISIBILITY];
    if (size == 0)
        return true;
    if (size < sizeof(SkBspVisibility))
        return sk_bsp_fail(err, SK_LUMP_VISIBILITY, "it ends inside its header");
    int64_t clusters = bsp->visibility->cluster_count;
    int64_t row_size = bsp->visibility->row_size;
    if (clusters < 0 || row_size * 8 < clusters ||
        (uint64_t)(clusters * row_size) > size - sizeof(SkBspVisibility))
        return sk_bsp_fail(err, SK_LUMP_VISIBILITY, "%zu bytes do not hold %d rows of %d bytes",
                           size, (int)clusters, (int)row_size);
    for (size_t i = 0; clusters > 0 && i < bsp->counts[SK_LUMP_LEAVES]; i++) {
        if (bsp->leaves[i].cluster >= clusters)
            return sk_bsp_fail(err, SK_LUMP_LEAVES, "leaf %zu names cluster %d, but there are %d",
                               i, bsp->leaves[i].cluster, (int)clusters);
    }
    return true;
}

static bool check_models(const SkBsp *bsp, SkError *err)
{
    return bsp->counts[SK_LUMP_MODELS] > 0 ||
           sk_bsp_fail(err, SK_LUMP_MODELS, "it is empty, so there is no world");
}

/* Compilers write -1 for the brush of a fog that fills the whole level. */
static bool check_fogs(const SkBsp *bsp, SkError *err)
{
    for (size_t i = 0; i < bsp->counts[SK_LUMP_FOGS]; i++) {
        const SkBspFog *fog = &bsp->fogs[i];
        if (fog->brush == -1)
            continue;
        if (!is_index(fog->brush, bsp->counts[SK_LUMP_BRUSHES]))
            return sk_bsp_fail(err, SK_LUMP_FOGS, "fog %zu names brush %d, but there are %zu", i,
                               fog->brush, bsp->counts[SK_LUMP_BRUSHES]);
        int32_t sides = bsp->brushes[fog->brush].sides.count;
        if (fog->open_side < -1 || fog->open_side >= sides)
            return sk_bsp_fail(err, SK_LUMP_FOGS, "fog %zu names side %d of a brush with %d", i,
                               fog->open_side, sides);
    }
    return true;
}

static bool check_triangles(const SkBsp *bsp, size_t number, SkError *err)
{
    const SkBspFace *face = &bsp->faces[number];
    if (face->indices.count % 3 != 0)
        return sk_bsp_fail(err, SK_LUMP_FACES, "face %zu has %d indices, not whole triangles",
                           number, face->indices.count);
    for (int32_t i = 0; i < face->indices.count; i++) {
        int32_t index = bsp->indices[face->indices.first + i];
        if (!is_index(index, (size_t)face->vertices.count))
            return sk_bsp_fail(err, SK_LUMP_INDICES, "face %zu uses vertex %d of its %d", number,
                               index, face->vertices.count);
    }
    return true;
}

static bool check_patch(const SkBspFace *face, size_t number, SkError *err)
{
    int64_t columns = face->patch_size[0];
    int64_t rows = face->patch_size[1];
    if (columns < 3 || rows < 3 || columns % 2 == 0 || rows % 2 == 0 ||
        columns * rows > face->vertices.count)
        return sk_bsp_fail(err, SK_LUMP_FACES, "face %zu is a patch of %d by %d with %d vertices",
                           number, (int)columns, (int)rows, face->vertices.count);
    return true;
}

/* Compilers leave the fog at 0 in a map with none, and a map whose lightmaps were written to
 * separate files still numbers them. */
static bool check_face_extras(const SkBsp *bsp, size_t number, SkError *err)
{
    const SkBspFace *face = &bsp->faces[number];
    size_t fogs = bsp->counts[SK_LUMP_FOGS];
    size_t lightmaps = bsp->counts[SK_LUMP_LIGHTMAPS];
    if (face->fog < -1 || (face->fog > 0 && !is_index(face->fog, fogs)))
        return sk_bsp_fail(err, SK_LUMP_FACES, "face %zu names fog %d, but there are %zu", number,
                           face->fog, fogs);
    if (lightmaps > 0 && face->lightmap >= 0 && !is_index(face->lightmap, lightmaps))
        return sk_bsp_fail(err, SK_LUMP_FACES, "face %zu names lightmap %d, but there are %zu",
                           number, face->lightmap, lightmaps);
    return true;
}

static bool check_faces(const SkBsp *bsp, SkError *err)
{
    for (size_t i = 0; i < bsp->counts[SK_LUMP_FACES]; i++) {
        const SkBspFace *face = &bsp->faces[i];
        if (face->type < SK_FACE_POLYGON || face->type > SK_FACE_FLARE)
            return sk_bsp_fail(err, SK_LUMP_FACES, "face %zu is of unknown type %d", i, face->type);
        bool is_whole =
            face->type == SK_FACE_PATCH ? check_patch(face, i, err) : check_triangles(bsp, i, err);
        if (!is_whole || !check_face_extras(bsp, i, err))
            return false;
    }
    return true;
}

bool sk_bsp_check(const SkBsp *bsp, SkError *err)
{
    for (size_t i = 0; i < SK_COUNT(references); i++) {
        if (!check_reference(bsp, &references[i], err))
            return false;
    }
    return check_planes(bsp, err) && check_vertices(bsp, err) && check_nodes(bsp, err) &&
           check_visibility(bsp, err) && check_models(bsp, err) && check_fogs(bsp, err) &&
           check_faces(bsp, err);
}
