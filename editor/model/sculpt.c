#include "editor/model/sculpt.h"

#include "core/path.h"
#include "editor/model/internal/names.h"
#include "editor/model/internal/presets.h"
#include "editor/model/internal/references.h"
#include "editor/model/selection.h"
#include "game/terrain/terrains.h"
#include "terrain/dab.h"

/* Of its radius: how far one dab at full strength moves the ground. */
#define LIFT_OF_A_DAB 0.1F

typedef struct MapKind {
    const char *parameter;
    const char *file_suffix;
    const SkGroundMap *(*of)(SkWorld *world, SkId owner);
} MapKind;

static const MapKind heights = {"heightmap", "height", sk_world_heightmap};
static const MapKind weights = {"layer_map", "layers", sk_world_layer_map};
static const MapKind densities = {"density_map", "density", sk_world_density_map};

static const struct {
    const char *label;
    const MapKind *map;
    SkDabKind dab;
} modes[ED_SCULPT_MODE_COUNT] = {
    [ED_SCULPT_RAISE] = {"Raise Terrain", &heights, SK_DAB_LIFT},
    [ED_SCULPT_LOWER] = {"Lower Terrain", &heights, SK_DAB_LIFT},
    [ED_SCULPT_SMOOTH] = {"Smooth Terrain", &heights, SK_DAB_SMOOTH},
    [ED_SCULPT_FLATTEN] = {"Flatten Terrain", &heights, SK_DAB_LEVEL},
    [ED_SCULPT_NOISE] = {"Roughen Terrain", &heights, SK_DAB_ROUGHEN},
    [ED_SCULPT_PAINT] = {"Paint Terrain", &weights, SK_DAB_LAYER},
    [ED_SCULPT_SCATTER] = {"Scatter Props", &densities, SK_DAB_LEVEL},
    [ED_SCULPT_CLEAR] = {"Clear Props", &densities, SK_DAB_LEVEL},
};

SkId ed_selected_terrain(EdEditor *editor)
{
    const SkScene *scene = ed_scene(editor);
    SkId id = ed_primary(editor);
    if (sk_scene_data(scene, id, &sk_scatter_target))
        id = sk_scene_parent(scene, id);
    return sk_scene_data(scene, id, &sk_terrain_target) ? id : SK_NO_ID;
}

SkId ed_selected_scatter(EdEditor *editor)
{
    const SkScene *scene = ed_scene(editor);
    SkId terrain = ed_selected_terrain(editor);
    if (sk_id_is_none(terrain))
        return SK_NO_ID;
    if (!sk_id_equal(terrain, ed_primary(editor)))
        return ed_primary(editor);
    SkId id = sk_scene_first_child(scene, terrain);
    while (!sk_id_is_none(id) && !sk_scene_data(scene, id, &sk_scatter_target))
        id = sk_scene_next_sibling(scene, id);
    return id;
}

bool ed_add_scatter(EdEditor *editor, const char *model, SkError *err)
{
    ed_interrupt_gesture(editor);
    SkId terrain = ed_selected_terrain(editor);
    if (sk_id_is_none(terrain))
        return sk_fail(err, "select a terrain first");
    char *reference = ed_take_in_asset(editor, model, err);
    if (!reference)
        return false;
    char *name = ed_name_from_path(reference);
    EdPreset preset = {.target = "scatter", .label = name, .values = {{"file", reference}}};
    EdGesture gesture = ed_gesture_begin(editor, "Add Scatter");
    SkId id = ed_make_preset(ed_scene(editor), &preset, terrain, err);
    free(name);
    free(reference);
    if (!ed_gesture_end(editor, gesture, !sk_id_is_none(id)))
        return false;
    ed_select(editor, id, ED_SELECT_ONLY);
    return true;
}

static bool is_path_taken(EdEditor *editor, const char *path)
{
    const SkScene *scene = ed_scene(editor);
    for (uint32_t i = 0; i < sk_scene_buffer_count(scene); i++) {
        if (sk_equal(sk_scene_buffer(scene, i)->path, path))
            return true;
    }
    char *folder = sk_scene_folder(scene);
    char *found = sk_mounts_find(sk_assets_mounts(ed_assets(editor)), folder, path, NULL);
    bool exists = found != NULL;
    free(found);
    free(folder);
    return exists;
}

static bool give_path(EdEditor *editor, SkId owner, const MapKind *kind, SkError *err)
{
    const char *key = sk_path_name(sk_scene_key(ed_scene(editor), owner));
    char *path = sk_format("terrain/%s_%s.png", key, kind->file_suffix);
    for (int number = 2; is_path_taken(editor, path); number++) {
        free(path);
        path = sk_format("terrain/%s_%s_%d.png", key, kind->file_suffix, number);
    }
    bool ok =
        sk_scene_set_named(ed_scene(editor), owner, kind->parameter, (SkValue){.text = path}, err);
    free(path);
    return ok;
}

static bool open_map(EdEditor *editor, EdStroke *stroke, SkError *err)
{
    const MapKind *kind = modes[stroke->sculpt.mode].map;
    SkWorld *world = ed_world(editor);
    if (!kind->of(world, stroke->owner)->link.asset && !give_path(editor, stroke->owner, kind, err))
        return false;
    const SkGroundMap *map = kind->of(world, stroke->owner);
    /* It may be on its way, as it is just after its first save. */
    if (sk_asset_state(map->link.asset) == SK_ASSET_LOADING ||
        (sk_asset_found_path(map->link.asset) && !sk_asset_link_data(&map->link))) {
        sk_assets_finish(ed_assets(editor));
        map = kind->of(world, stroke->owner);
    }
    if (sk_asset_found_path(map->link.asset) && !sk_asset_link_data(&map->link))
        return sk_fail(err, "%s", sk_asset_error(map->link.asset));
    if (!sk_ends_with_nocase(map->link.path, ".png"))
        return sk_fail(err, "'%s' cannot be edited, as it is no PNG file", map->link.path);
    return sk_scene_open_buffer(ed_scene(editor), map->link.path, map->shape, &stroke->buffer, err);
}

bool ed_stroke_begin(EdEditor *editor, const EdSculpt *sculpt, EdStroke *stroke, SkError *err)
{
    ed_interrupt_gesture(editor);
    *stroke = (EdStroke){.sculpt = *sculpt, .terrain = ed_selected_terrain(editor)};
    if (sk_id_is_none(stroke->terrain) || sculpt->mode == ED_SCULPT_OFF)
        return sk_fail(err, "select a terrain and a brush first");
    stroke->owner =
        modes[sculpt->mode].map == &densities ? ed_selected_scatter(editor) : stroke->terrain;
    if (sk_id_is_none(stroke->owner))
        return sk_fail(err, "the terrain has no props to scatter: add some in Window > Terrain");
    stroke->gesture = ed_gesture_begin(editor, modes[sculpt->mode].label);
    return open_map(editor, stroke, err) || ed_gesture_end(editor, stroke->gesture, false);
}

static SkDab dab_at(SkWorld *world, EdStroke *stroke, vec3s point)
{
    const EdSculpt *sculpt = &stroke->sculpt;
    const SkGround *ground = sk_world_ground(world, stroke->terrain);
    mat4s matrix = sk_world_matrix(world, stroke->terrain);
    vec3s size = glms_vec3_mul(ground->size, glms_decompose_scalev(matrix));
    SkDab dab = {
        .kind = modes[sculpt->mode].dab,
        .centre = sk_ground_place(ground, glms_mat4_mulv3(glms_mat4_inv(matrix), point, 1)),
        .radii = {{sculpt->radius / size.x, sculpt->radius / size.y}},
        .softness = sculpt->softness,
        .strength = sculpt->strength,
        .seed = (uint32_t)stroke->gesture.serial << 16 | stroke->dab_count,
    };
    if (stroke->dab_count++ == 0)
        stroke->level = sk_ground_surface(ground, dab.centre, NULL).z / ground->size.z;
    float lift = LIFT_OF_A_DAB * sculpt->radius / size.z;
    const float values[ED_SCULPT_MODE_COUNT] = {
        [ED_SCULPT_RAISE] = lift,
        [ED_SCULPT_LOWER] = -lift,
        [ED_SCULPT_FLATTEN] = stroke->level,
        [ED_SCULPT_NOISE] = lift,
        [ED_SCULPT_PAINT] = (float)sculpt->layer,
        [ED_SCULPT_SCATTER] = sculpt->strength,
    };
    dab.value = values[sculpt->mode];
    if (modes[sculpt->mode].map == &densities)
        dab.strength = 1;
    return dab;
}

typedef struct TileEdit {
    uint32_t tile;
    uint8_t before[SK_TILE_SIDE * SK_TILE_SIDE * SK_BUFFER_MAX_SAMPLE_SIZE];
    uint8_t after[SK_TILE_SIDE * SK_TILE_SIDE * SK_BUFFER_MAX_SAMPLE_SIZE];
} TileEdit;

typedef struct DabWork {
    SkDab dab;
    const SkField *field;
    const SkBuffer *buffer;
    SK_ARRAY(TileEdit) edits;
} DabWork;

static void edit_tile(DabWork *work, uint32_t tile)
{
    SK_RESIZE(&work->edits, work->edits.count + 1);
    TileEdit *edit = &SK_LAST(&work->edits);
    SkArea area = sk_buffer_tile_area(work->buffer, tile);
    size_t length = sk_buffer_tile_length(work->buffer);
    edit->tile = tile;
    sk_field_read(work->field, area, edit->before, length / SK_TILE_SIDE);
    memcpy(edit->after, edit->before, length);
    sk_dab_apply(&work->dab, &work->field->samples, area, edit->after, length / SK_TILE_SIDE);
}

void ed_stroke_dab(EdEditor *editor, EdStroke *stroke, vec3s point)
{
    SkWorld *world = ed_world(editor);
    if (!ed_gesture_is_live(editor, stroke->gesture) || !sk_world_ground(world, stroke->terrain))
        return;
    const SkGroundMap *map = modes[stroke->sculpt.mode].map->of(world, stroke->owner);
    const SkBuffer *buffer = sk_scene_buffer(ed_scene(editor), stroke->buffer);
    /* Its file may have been replaced in mid-stroke. */
    if (!map || map->shape.width != buffer->shape.width ||
        map->shape.height != buffer->shape.height)
        return;
    DabWork work = {.dab = dab_at(world, stroke, point), .field = &map->field, .buffer = buffer};
    SkArea area = sk_dab_area(&work.dab, &map->field.samples);
    if (sk_area_is_empty(area) || !isfinite(work.dab.value + work.dab.radii.x + work.dab.radii.y))
        return;
    /* All are worked out before any is patched, since smoothing reads across tiles. */
    for (int y = area.top / SK_TILE_SIDE; y * SK_TILE_SIDE < area.bottom; y++) {
        for (int x = area.left / SK_TILE_SIDE; x * SK_TILE_SIDE < area.right; x++)
            edit_tile(&work, (uint32_t)y * buffer->tiles_across + (uint32_t)x);
    }
    for (size_t i = 0; i < work.edits.count; i++) {
        const TileEdit *edit = &work.edits.items[i];
        sk_scene_patch(ed_scene(editor), stroke->owner,
                       (SkPatch){stroke->buffer, edit->tile, sk_buffer_tile_length(buffer),
                                 edit->before, edit->after},
                       NULL);
    }
    SK_RELEASE(&work.edits);
    ed_gesture_preview(editor, stroke->gesture);
}
