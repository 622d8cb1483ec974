/* The material of the picked faces, and how it lies. It shows the last face, and edits them all. */
#include "core/number.h"
#include "editor/model/log.h"
#include "editor/model/properties.h"
#include "editor/panels/viewport/parts.h"
#include "editor/viewport/build/build.h"
#include "scene/targets/material.h"

static const struct {
    const char *name;
    const char *label; /* NULL for the second of a pair. */
    const char *tooltip;
    size_t offset; /* Of a float in an SkFaceLook. */
} fields[] = {
    {"face.offset_x", "Offset", "Metres to the left", offsetof(SkFaceLook, offset.x)},
    {"face.offset_y", NULL, "Metres down", offsetof(SkFaceLook, offset.y)},
    {"face.scale_x", "Scale", "The width of a tile, in metres", offsetof(SkFaceLook, scale.x)},
    {"face.scale_y", NULL, "The height of a tile, in metres", offsetof(SkFaceLook, scale.y)},
    {"face.rotation", "Turn", "Degrees anticlockwise", offsetof(SkFaceLook, rotation)},
};

typedef struct FaceBar {
    EdEditor *editor;
    EdViewport *viewport;
    UiControl *bar, *material, *lock;
    UiControl *edits[SK_COUNT(fields)];
    /* What the controls were last given, so that typing is not overwritten by a mere redraw. */
    char *shown[SK_COUNT(fields)];
} FaceBar;

static const SkFace *last_face(const FaceBar *bar)
{
    const EdFaceList *picked = ed_picked_faces(bar->viewport);
    return picked->count ? ed_face(bar->editor, SK_LAST(picked)) : NULL;
}

static void show_field(FaceBar *bar, size_t index, const SkFace *face)
{
    SkText text = {0};
    sk_text_add(&text, "");
    if (face) {
        float value;
        memcpy(&value, (const char *)&face->look + fields[index].offset, sizeof value);
        sk_text_add_float(&text, value);
    }
    char *wanted = sk_text_take(&text);
    if (!bar->shown[index] || !sk_equal(bar->shown[index], wanted))
        ui_control_set_text(bar->edits[index], wanted);
    free(bar->shown[index]);
    bar->shown[index] = wanted;
    ui_control_set_enabled(bar->edits[index], face != NULL);
}

static void refresh(void *user)
{
    FaceBar *bar = user;
    bool shows = ed_build_tool(bar->viewport) == ED_BUILD_FACES;
    ui_control_set_visible(bar->bar, shows);
    if (!shows)
        return;
    const SkFace *face = last_face(bar);
    const SkScene *scene = ed_scene(bar->editor);
    bool has_material = face && sk_scene_has(scene, face->look.material);
    ui_control_set_text(bar->material,
                        has_material ? sk_scene_name(scene, face->look.material) : "No material");
    ui_control_set_enabled(bar->material, face != NULL);
    ui_control_set_enabled(bar->lock, face != NULL);
    ui_control_set_checked(bar->lock, face && face->look.is_locked);
    for (size_t i = 0; i < SK_COUNT(fields); i++)
        show_field(bar, i, face);
}

/* Sets one member of the look of every picked face. */
static void set_member(FaceBar *bar, size_t offset, const void *value, size_t size)
{
    const EdFaceList *picked = ed_picked_faces(bar->viewport);
    EdGesture gesture = ed_gesture_begin(bar->editor, "Texture faces");
    SkError err;
    bool ok = true;
    for (size_t i = 0; ok && i < picked->count; i++) {
        const SkFace *face = ed_face(bar->editor, picked->items[i]);
        if (!face)
            continue;
        SkFaceLook look = face->look;
        memcpy((char *)&look + offset, value, size);
        ok = ed_set_face_look(bar->editor, picked->items[i], look, &err);
    }
    if (!ed_gesture_end(bar->editor, gesture, ok))
        ed_log(bar->editor, ED_MESSAGE_ERROR, "%s", err.message);
}

static void on_typed(UiControl *edit, void *user)
{
    FaceBar *bar = user;
    size_t index = 0;
    while (bar->edits[index] != edit)
        index++;
    double number;
    SkError err;
    if (ed_evaluate(ui_control_text(edit), &number, &err))
        set_member(bar, fields[index].offset, &(float){(float)number}, sizeof(float));
    else
        ed_log(bar->editor, ED_MESSAGE_ERROR, "%s", err.message);
    free(bar->shown[index]);
    bar->shown[index] = NULL;
    refresh(bar);
}

static void on_lock(UiControl *box, void *user)
{
    bool is_locked = ui_control_is_checked(box);
    set_member(user, offsetof(SkFaceLook, is_locked), &is_locked, sizeof is_locked);
}

static void on_material(const char *key, void *user)
{
    FaceBar *bar = user;
    SkId id = sk_scene_find_key(ed_scene(bar->editor), key);
    set_member(bar, offsetof(SkFaceLook, material), &id, sizeof id);
}

static void open_materials(UiControl *button, void *user)
{
    FaceBar *bar = user;
    const SkScene *scene = ed_scene(bar->editor);
    UiMenu *menu = ui_menu_create();
    UiMenuItem item = {
        .label = "No material", .command = "", .is_literal = true, .run = on_material, .user = bar};
    ui_menu_add(menu, &item);
    ui_menu_add_separator(menu);
    for (SkId id = sk_scene_first_of(scene, &sk_material_target); !sk_id_is_none(id);
         id = sk_scene_next_sibling(scene, id)) {
        item.label = sk_scene_name(scene, id);
        item.command = sk_scene_key(scene, id);
        item.is_checked = last_face(bar) && sk_id_equal(last_face(bar)->look.material, id);
        ui_menu_add(menu, &item);
    }
    ui_menu_drop_down(menu, button);
}

static void destroy(UiControl *control, void *user)
{
    (void)control;
    FaceBar *bar = user;
    for (size_t i = 0; i < SK_COUNT(fields); i++)
        free(bar->shown[i]);
    free(bar);
}

void ed_face_bar_create(UiControl *parent, const EdWorkbench *bench)
{
    FaceBar *bar = SK_NEW(FaceBar, 1);
    bar->editor = bench->editor;
    bar->viewport = ed_viewport_of(bench->editor);
    bar->bar = ui_toolbar_create(parent, &(UiOptions){.name = "face.bar"});
    bar->material = ui_button_create(
        bar->bar, &(UiButtonDesc){.base = {"face.material", "None shows the brush's own"},
                                  .icon = "material",
                                  .has_arrow = true,
                                  .on_click = open_materials,
                                  .user = bar});
    for (size_t i = 0; i < SK_COUNT(fields); i++) {
        if (fields[i].label) {
            ui_separator_create(bar->bar);
            ui_label_create(bar->bar, &(UiLabelDesc){.text = fields[i].label, .is_dim = true});
        }
        bar->edits[i] = ui_edit_create(
            bar->bar, &(UiEditDesc){.base = {fields[i].name, fields[i].tooltip, .width = 52},
                                    .on_commit = on_typed,
                                    .user = bar});
    }
    ui_separator_create(bar->bar);
    bar->lock = ui_check_box_create(
        bar->bar, &(UiButtonDesc){.base = {"face.lock", "The texture moves with the brush"},
                                  .text = "Texture lock",
                                  .on_click = on_lock,
                                  .user = bar});
    ui_control_listen(bar->bar, &(UiEvents){.on_destroy = destroy}, bar);
    ed_viewport_listen(bar->viewport, refresh, bar);
    refresh(bar);
}
