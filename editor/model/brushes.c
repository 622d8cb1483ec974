#include "editor/model/brushes.h"

#include "editor/model/edit.h"
#include "editor/model/internal/names.h"
#include "editor/model/selection.h"
#include "game/brushes/brushes.h"
#include "scene/brush/operations.h"
#include "scene/prefab.h"
#include "scene/targets/actor.h"
#include "scene/targets/brush.h"

#include <math.h>

enum {
    MOST_COPIES = 1000
};

static bool is_editable_brush(EdEditor *editor, SkId id)
{
    return sk_world_brush(ed_world(editor), id) && sk_world_is_shown(ed_world(editor), id) &&
           !ed_inherits_flag(editor, id, ED_LOCKED);
}

void ed_selected_brushes(EdEditor *editor, SkIdList *brushes)
{
    SkIdList roots = {0};
    ed_selected_roots(editor, &roots);
    for (size_t i = 0; i < roots.count; i++) {
        SkId root = roots.items[i];
        for (SkId id = root; !sk_id_is_none(id); id = sk_scene_walk(ed_scene(editor), id, root)) {
            if (is_editable_brush(editor, id))
                SK_PUSH(brushes, id);
        }
    }
    SK_RELEASE(&roots);
}

/* The point of the grid that is nearest to the middle of a box's floor. */
static vec3s foot_of(SkBounds bounds, float grid)
{
    vec3s foot = sk_bounds_centre(bounds);
    foot.z = bounds.min.z;
    for (int i = 0; i < 3; i++)
        foot.raw[i] = (float)(round(roundf(foot.raw[i] / grid) * 1000.0 * grid) / 1000);
    return foot;
}

static bool shift_node(SkScene *scene, SkId id, vec3s offset, SkError *err)
{
    vec3s position = glms_vec3_add(sk_scene_node(scene, id)->position, offset);
    return sk_scene_set_named(scene, id, "position", sk_value_vec3(position), err);
}

/* Gives the node this solid, and brings its origin to it unless that would move a child. */
static bool write_centred(SkScene *scene, SkId id, SkBrush *brush, float grid, SkError *err)
{
    if (sk_id_is_none(sk_scene_first_child(scene, id))) {
        const SkNode *node = sk_scene_node(scene, id);
        vec3s foot = foot_of(brush->bounds, grid);
        vec3s shift = glms_quat_rotatev(sk_rotation_from_degrees(node->rotation),
                                        glms_vec3_mul(foot, node->scale));
        sk_brush_translate(brush, glms_vec3_negate(foot));
        sk_brush_follow_origin(brush, glms_vec3_mul(foot, glms_vec3_abs(node->scale)));
        if (!shift_node(scene, id, shift, err))
            return false;
    }
    return sk_brush_write(scene, id, brush, err);
}

const char *ed_form_label(SkFormKind kind)
{
    static const char *const labels[SK_FORM_COUNT] = {"Box", "Ramp", "Stairs", "Cylinder", "Arch"};
    return labels[kind];
}

static SkId add_named(SkScene *scene, const SkTarget *target, SkId parent, const char *name,
                      SkError *err)
{
    SkId id = sk_scene_add(scene, target, NULL, parent, err);
    return !sk_id_is_none(id) && ed_name_uniquely(scene, id, name, err) ? id : SK_NO_ID;
}

static bool fill_group(SkScene *scene, SkId group, SkBrushes *brushes, const char *name, float grid,
                       SkError *err)
{
    bool ok = sk_scene_set_named(scene, group, "is_static", (SkValue){.flags = {true}}, err);
    for (size_t i = 0; ok && i < brushes->count; i++) {
        SkId id = add_named(scene, &sk_brush_target, group, name, err);
        ok = !sk_id_is_none(id) && write_centred(scene, id, &brushes->items[i], grid, err);
    }
    return ok;
}

bool ed_add_form(EdEditor *editor, const SkForm *form, float grid, SkError *err)
{
    vec3s origin = foot_of(form->bounds, grid);
    SkForm local = *form;
    local.bounds = (SkBounds){glms_vec3_sub(form->bounds.min, origin),
                              glms_vec3_sub(form->bounds.max, origin)};
    SkBrushes brushes = {0};
    sk_form_brushes(&local, &brushes);
    if (!brushes.count)
        return sk_fail(err, "it is too flat or too large to be a brush");
    for (size_t i = 0; i < brushes.count; i++)
        sk_brush_follow_origin(&brushes.items[i], origin);

    char *label = sk_format("Draw %s", ed_form_label(form->kind));
    EdGesture gesture = ed_gesture_begin(editor, label);
    free(label);
    SkScene *scene = ed_scene(editor);
    bool is_group = brushes.count > 1;
    SkId id = add_named(scene, is_group ? &sk_actor_target : &sk_brush_target, SK_NO_ID,
                        ed_form_label(form->kind), err);
    const char *part = form->kind == SK_FORM_STAIRS ? "Step" : "Stone";
    bool ok = !sk_id_is_none(id) && shift_node(scene, id, origin, err) &&
              (is_group ? fill_group(scene, id, &brushes, part, grid, err)
                        : sk_brush_write(scene, id, &brushes.items[0], err));
    sk_brushes_release(&brushes);
    if (ed_gesture_end(editor, gesture, ok))
        ed_select(editor, id, ED_SELECT_ONLY);
    return ok;
}

/* Cutting. */

/* One step that replaces brushes by their pieces. */
typedef struct Cutting {
    EdEditor *editor;
    EdGesture gesture;
    float grid;
    SkIdList selected;
    SkIdList made; /* Every piece, which becomes the selection. */
    size_t cut_count;
    bool ok;
    SkError *err;
} Cutting;

static Cutting begin_cutting(EdEditor *editor, const char *label, float grid, SkError *err)
{
    Cutting cutting = {.editor = editor, .grid = grid, .ok = true, .err = err};
    cutting.gesture = ed_gesture_begin(editor, label);
    ed_selected_brushes(editor, &cutting.selected);
    return cutting;
}

static bool end_cutting(Cutting *cutting, const char *if_nothing_was_cut)
{
    if (cutting->ok && !cutting->cut_count)
        cutting->ok = sk_fail(cutting->err, "%s", if_nothing_was_cut);
    if (ed_gesture_end(cutting->editor, cutting->gesture, cutting->ok))
        ed_select_many(cutting->editor, cutting->made.items, cutting->made.count, ED_SELECT_ONLY);
    SK_RELEASE(&cutting->selected);
    SK_RELEASE(&cutting->made);
    return cutting->ok;
}

/* A brush just after this one, with its values and without its children. */
static SkId add_twin(SkScene *scene, SkId id, SkError *err)
{
    SkId parent = sk_scene_parent(scene, id);
    SkId twin = add_named(scene, &sk_brush_target, parent, sk_scene_name(scene, id), err);
    bool ok = !sk_id_is_none(twin) && sk_scene_move(scene, twin, (SkPlace){parent, id}, err);
    for (size_t i = SK_ROW_BONE; ok && i < sk_target_property_count(&sk_brush_target); i++) {
        const SkProperty *row = sk_target_property(&sk_brush_target, i);
        SkValue value = sk_scene_get(scene, id, row);
        bool is_gone = row->type == SK_TYPE_OBJECT && !sk_scene_has(scene, value.object);
        ok = row == sk_brush_face_row || is_gone || sk_scene_set(scene, twin, row, value, err);
    }
    return ok ? twin : SK_NO_ID;
}

static bool delete_brush(SkScene *scene, SkId id, SkError *err)
{
    if (!sk_id_is_none(sk_scene_first_child(scene, id)))
        return sk_fail(err, "'%s' would be gone, and it has nodes under it",
                       sk_scene_name(scene, id));
    return sk_scene_delete(scene, id, err);
}

/* The node keeps the first piece. It releases them all. */
static void replace(Cutting *cutting, SkId id, SkBrushes *pieces)
{
    SkScene *scene = ed_scene(cutting->editor);
    size_t first = cutting->made.count;
    cutting->cut_count++;
    if (!pieces->count)
        cutting->ok = delete_brush(scene, id, cutting->err);
    for (size_t i = 0; cutting->ok && i < pieces->count; i++) {
        id = i == 0 ? id : add_twin(scene, id, cutting->err);
        cutting->ok = !sk_id_is_none(id);
        SK_PUSH(&cutting->made, id);
    }
    for (size_t i = 0; cutting->ok && i < pieces->count; i++)
        cutting->ok = write_centred(scene, cutting->made.items[first + i], &pieces->items[i],
                                    cutting->grid, cutting->err);
    sk_brushes_release(pieces);
}

static mat4s into_space_of(EdEditor *editor, SkId id)
{
    return glms_mat4_inv(sk_world_matrix(ed_world(editor), id));
}

bool ed_clip_brushes(EdEditor *editor, SkFace plane, bool keeps_both, float grid, SkError *err)
{
    Cutting cutting = begin_cutting(editor, keeps_both ? "Split" : "Clip", grid, err);
    for (size_t i = 0; cutting.ok && i < cutting.selected.count; i++) {
        SkId id = cutting.selected.items[i];
        const SkBrush *brush = sk_world_brush(ed_world(editor), id);
        SkFace side = sk_face_transformed(plane, into_space_of(editor, id));
        SkBrush halves[2];
        for (int half = 0; half < 2; half++, side = sk_face_flipped(side)) {
            side.look = sk_brush_look_towards(brush, side.normal);
            sk_brush_clip(brush, side, &halves[half]);
        }
        bool is_touched = halves[1].faces.count && (halves[0].faces.count || !keeps_both);
        SkBrushes pieces = {0};
        for (int half = 0; half < 2; half++) {
            if (is_touched && halves[half].faces.count && (half == 0 || keeps_both))
                SK_PUSH(&pieces, halves[half]);
            else
                sk_brush_release(&halves[half]);
        }
        if (is_touched)
            replace(&cutting, id, &pieces);
        else
            SK_PUSH(&cutting.made, id);
    }
    return end_cutting(&cutting, "the plane misses the selected brushes");
}

bool ed_hollow_brushes(EdEditor *editor, float grid, SkError *err)
{
    Cutting cutting = begin_cutting(editor, "Hollow", grid, err);
    for (size_t i = 0; cutting.ok && i < cutting.selected.count; i++) {
        SkId id = cutting.selected.items[i];
        vec3s scale = sk_world_transform(ed_world(editor), id).scale;
        SkBrushes walls = {0};
        if (sk_brush_hollow(sk_world_brush(ed_world(editor), id), scale, grid, &walls))
            replace(&cutting, id, &walls);
        else
            cutting.ok = sk_fail(err, "'%s' has no room for walls of %g m; choose a finer grid",
                                 sk_scene_name(ed_scene(editor), id), grid);
        sk_brushes_release(&walls);
    }
    return end_cutting(&cutting, "no brush is selected");
}

static bool is_among(const SkIdList *ids, SkId id)
{
    for (size_t i = 0; i < ids->count; i++) {
        if (sk_id_equal(ids->items[i], id))
            return true;
    }
    return false;
}

static bool bounds_meet(SkBounds a, SkBounds b)
{
    return glms_vec3_min(glms_vec3_minv(glms_vec3_sub(a.max, b.min), glms_vec3_sub(b.max, a.min))) >
           0;
}

/* Replaces the pieces, which are in the space of `id`, by what the cutter leaves of them. */
static bool carve_pieces(EdEditor *editor, SkId id, SkId cutter, SkBrushes *pieces)
{
    SkWorld *world = ed_world(editor);
    mat4s matrix = glms_mat4_mul(into_space_of(editor, id), sk_world_matrix(world, cutter));
    const SkBrush *solid = sk_world_brush(world, cutter);
    SkFace planes[SK_MAX_BRUSH_FACES];
    for (size_t i = 0; i < solid->faces.count; i++)
        planes[i] = sk_face_transformed(solid->faces.items[i], matrix);
    SkBrushes left = {0};
    bool is_cut = false;
    for (size_t i = 0; i < pieces->count; i++) {
        if (sk_brush_subtract(&pieces->items[i], planes, solid->faces.count, &left)) {
            is_cut = true;
            sk_brush_release(&pieces->items[i]);
        } else {
            SK_PUSH(&left, pieces->items[i]);
        }
    }
    SK_RELEASE(pieces);
    *pieces = left;
    return is_cut;
}

static void carve(Cutting *cutting, SkId id)
{
    SkWorld *world = ed_world(cutting->editor);
    SkBrushes pieces = {0};
    SK_RESIZE(&pieces, 1);
    sk_brush_read(sk_scene_data(ed_scene(cutting->editor), id, &sk_brush_target), pieces.items,
                  NULL);
    bool is_cut = false;
    for (size_t i = 0; i < cutting->selected.count; i++) {
        SkId cutter = cutting->selected.items[i];
        if (bounds_meet(sk_world_bounds(world, id), sk_world_bounds(world, cutter)))
            is_cut |= carve_pieces(cutting->editor, id, cutter, &pieces);
    }
    if (is_cut)
        replace(cutting, id, &pieces);
    sk_brushes_release(&pieces);
}

bool ed_subtract_brushes(EdEditor *editor, float grid, SkError *err)
{
    Cutting cutting = begin_cutting(editor, "Subtract", grid, err);
    SkScene *scene = ed_scene(editor);
    SkIdList others = {0};
    for (SkId id = sk_scene_walk(scene, SK_NO_ID, SK_NO_ID); !sk_id_is_none(id);
         id = sk_scene_walk(scene, id, SK_NO_ID)) {
        if (is_editable_brush(editor, id) && !is_among(&cutting.selected, id) &&
            sk_id_is_none(sk_part_instance(scene, id)))
            SK_PUSH(&others, id);
    }
    for (size_t i = 0; cutting.ok && i < others.count; i++)
        carve(&cutting, others.items[i]);
    SK_RELEASE(&others);
    /* Children come first, and a selected group goes with the last of its brushes. */
    for (size_t i = cutting.selected.count; cutting.ok && cutting.cut_count && i-- > 0;) {
        SkId parent = sk_scene_parent(scene, cutting.selected.items[i]);
        cutting.ok = delete_brush(scene, cutting.selected.items[i], err);
        if (cutting.ok && sk_scene_data(scene, parent, &sk_actor_target) &&
            ed_is_selected(editor, parent) && sk_id_is_none(sk_scene_first_child(scene, parent)))
            cutting.ok = sk_scene_delete(scene, parent, err);
    }
    return end_cutting(&cutting, "the selected brushes overlap no other");
}

bool ed_array_copies(EdEditor *editor, int count, vec3s offset, SkError *err)
{
    if (count < 1 || count > MOST_COPIES)
        return sk_fail(err, "an array has from 1 to %d copies", MOST_COPIES);
    EdGesture gesture = ed_gesture_begin(editor, "Array");
    SkIdList all = {0};
    SkIdList copies = {0};
    ed_selected_roots(editor, &all);
    size_t originals = all.count;
    bool ok = originals || sk_fail(err, "no node is selected");
    for (int round = 0; ok && round < count; round++) {
        ok = ed_duplicate_in_gesture(editor, err);
        copies.count = 0;
        ed_selected_roots(editor, &copies);
        for (size_t i = 0; ok && i < copies.count; i++) {
            mat4s space = sk_world_parent_space(ed_world(editor), copies.items[i]);
            ok = shift_node(ed_scene(editor), copies.items[i],
                            glms_mat4_mulv3(glms_mat4_inv(space), offset, 0), err);
            SK_PUSH(&all, copies.items[i]);
        }
    }
    ed_gesture_end(editor, gesture, ok);
    ed_select_many(editor, all.items, ok ? all.count : originals, ED_SELECT_ONLY);
    SK_RELEASE(&all);
    SK_RELEASE(&copies);
    return ok;
}

/* Faces. */

const SkFace *ed_face(EdEditor *editor, EdFace face)
{
    const SkBrush *brush = sk_world_brush(ed_world(editor), face.brush);
    for (size_t i = 0; brush && i < brush->faces.count; i++) {
        if (brush->faces.items[i].source == face.entry)
            return &brush->faces.items[i];
    }
    return NULL;
}

bool ed_set_face_look(EdEditor *editor, EdFace face, SkFaceLook look, SkError *err)
{
    const SkFace *old = ed_face(editor, face);
    if (!old)
        return sk_fail(err, "the face is gone");
    if (look.is_locked != old->look.is_locked) {
        vec3s origin = glms_vec3(sk_world_matrix(ed_world(editor), face.brush).col[3]);
        look.offset = glms_vec2_muladds(sk_face_project(old->normal, origin),
                                        look.is_locked ? 1 : -1, look.offset);
    }
    return sk_brush_write_look(ed_scene(editor), face.brush, face.entry, &look, err);
}
