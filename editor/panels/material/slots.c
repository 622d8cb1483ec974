#include "core/path.h"
#include "editor/model/assets.h"
#include "editor/model/materials.h"
#include "editor/model/properties.h"
#include "editor/model/selection.h"
#include "editor/panels/material/studio.h"
#include "scene/targets/material.h"

/* Points. */
enum {
    MARGIN = 10,
    LINE_HEIGHT = 18,
    LARGEST_SLOT = 128,
};

enum {
    NO_SLOT = -1,
    THUMBNAIL_PIXELS = 128,
    WORK_MILLISECONDS = 15,
};

static const char *const maps[] = {"diffuse_map",  "normal_map",   "metal_rough_map",
                                   "specular_map", "emissive_map", "occlusion_map"};

enum {
    SLOT_COUNT = SK_COUNT(maps)
};

static const SkProperty *row_of(int slot)
{
    return sk_target_find_property(&sk_material_target, maps[slot], NULL);
}

static const char *path_of(const EdMaterialStudio *studio, int slot)
{
    const SkScene *scene = ed_scene(studio->editor);
    return sk_scene_has(scene, studio->material)
               ? sk_scene_get(scene, studio->material, row_of(slot)).text
               : NULL;
}

/* The picture's square. They stand in one row, or in two where that makes them larger. */
static UiRect square_of(const UiControl *canvas, int slot)
{
    UiRect area = ui_control_area(canvas);
    int margin = ui_px(canvas, MARGIN);
    int below = 2 * ui_px(canvas, LINE_HEIGHT) + margin;
    int side = 0;
    int columns = SLOT_COUNT;
    for (int rows = 1; rows <= SLOT_COUNT / 2; rows++) {
        int across = SLOT_COUNT / rows;
        int fit = (int)fmin(fmin((double)area.width / across - margin,
                                 (double)(area.height - margin) / rows - below),
                            ui_px(canvas, LARGEST_SLOT));
        if (fit > side) {
            side = fit;
            columns = across;
        }
    }
    return (UiRect){slot % columns * (side + margin), margin + slot / columns * (side + below),
                    side, side};
}

static int slot_at(const UiControl *canvas, int x, int y)
{
    int slot = SLOT_COUNT - 1;
    while (slot >= 0 && !ui_rect_contains(square_of(canvas, slot), x, y))
        slot--;
    return slot;
}

static void make_thumbnails(UiControl *canvas, void *user)
{
    EdMaterialStudio *studio = user;
    if (ed_thumbnails_work(studio->thumbnails, NULL))
        ui_control_redraw(canvas);
    if (ed_thumbnails_are_busy(studio->thumbnails))
        ui_timer_start(canvas, WORK_MILLISECONDS, make_thumbnails, studio);
}

static void paint_slot(EdMaterialStudio *studio, UiPainter *painter, int slot)
{
    const UiControl *canvas = studio->slots;
    const UiTheme *theme = ui_theme(canvas);
    UiRect square = square_of(canvas, slot);
    const char *path = path_of(studio, slot);
    char *file = path ? ed_material_map_file(studio->editor, studio->material, row_of(slot)) : NULL;
    const SkImage *image = file ? ed_thumbnail(studio->thumbnails, file, THUMBNAIL_PIXELS) : NULL;
    bool is_lost = path && !file;
    free(file);
    ui_paint_rect(painter, square, theme->well);
    if (image)
        ui_paint_image(painter, square, image->pixels, (UiSize){image->width, image->height});
    else
        ui_paint_icon(painter, square, is_lost ? "warning" : "image", ui_px(canvas, 24),
                      is_lost ? theme->warning : theme->text_disabled);
    bool is_target = slot == studio->drop_slot;
    ui_paint_outline(painter, square, 0, is_target ? ui_px(canvas, 2) : 1,
                     is_target ? theme->accent : theme->border);
    UiRect line = {square.x, square.y + square.height + ui_px(canvas, 2), square.width,
                   ui_px(canvas, LINE_HEIGHT)};
    ui_paint_text(painter, line, row_of(slot)->label, (UiTextStyle){.align = UI_ALIGN_CENTER});
    line.y += line.height;
    ui_paint_text(
        painter, line, path ? sk_path_name(path) : "drop an image",
        (UiTextStyle){.color = theme->text_dim, .font = UI_FONT_SMALL, .align = UI_ALIGN_CENTER});
}

static void on_paint(UiControl *canvas, UiPainter *painter, void *user)
{
    EdMaterialStudio *studio = user;
    ui_paint_rect(painter, ui_control_area(canvas), ui_theme(canvas)->panel);
    for (int slot = 0; slot < SLOT_COUNT && !ui_rect_is_empty(square_of(canvas, 0)); slot++)
        paint_slot(studio, painter, slot);
    if (ed_thumbnails_are_busy(studio->thumbnails))
        ui_timer_start(canvas, WORK_MILLISECONDS, make_thumbnails, studio);
}

/* Edits go through the selection, so that Properties shows the rest of the material too. */
static bool select_material(EdMaterialStudio *studio)
{
    if (sk_id_is_none(studio->material))
        return false;
    ed_select(studio->editor, studio->material, ED_SELECT_ONLY);
    return true;
}

static void show_refusal(EdMaterialStudio *studio, const SkError *err)
{
    if (*err->message)
        ed_show_error(studio->editor, "The map was not changed", err);
}

/* NULL empties the slot. */
static void fill(EdMaterialStudio *studio, int slot, const char *path)
{
    SkError err = {0};
    if (!select_material(studio))
        return;
    if (!(path ? ed_property_set_file(studio->editor, row_of(slot), path, &err)
               : ed_property_set(studio->editor, row_of(slot), ED_ALL_COMPONENTS, (SkValue){0},
                                 &err)))
        show_refusal(studio, &err);
}

static void on_picked(const char *index, void *user)
{
    EdMaterialStudio *studio = user;
    const EdChoice *choice = &studio->choices.items[strtoul(index, NULL, 10)];
    SkError err = {0};
    if (select_material(studio) &&
        !ed_property_choose(studio->editor, row_of(studio->picked_slot), choice, false, &err))
        show_refusal(studio, &err);
}

static void offer_images(EdMaterialStudio *studio, int slot)
{
    if (!select_material(studio))
        return;
    studio->picked_slot = slot;
    ed_choices_release(&studio->choices);
    ed_property_choices(studio->editor, row_of(slot), &studio->choices);
    UiControl *picker = ui_picker_create(&(UiPickerDesc){.owner = studio->slots,
                                                         .anchor = square_of(studio->slots, slot),
                                                         .placeholder = "Search",
                                                         .on_pick = on_picked,
                                                         .user = studio});
    for (size_t i = 0; i < studio->choices.count; i++) {
        const EdChoice *choice = &studio->choices.items[i];
        char *index = sk_format("%zu", i);
        ui_picker_add(picker, &(UiPickerItem){choice->label, choice->detail, choice->icon, index,
                                              .is_current = choice->is_current});
        free(index);
    }
    ui_picker_show(picker);
}

static bool on_mouse(UiControl *canvas, const UiMouseEvent *event, void *user)
{
    int slot = slot_at(canvas, event->x, event->y);
    if (slot == NO_SLOT || (event->action != UI_MOUSE_DOWN && event->action != UI_MOUSE_UP))
        return false;
    bool is_click = event->action == UI_MOUSE_UP && !event->is_dragging;
    if (is_click && event->button == UI_BUTTON_LEFT)
        offer_images(user, slot);
    else if (is_click && event->button == UI_BUTTON_RIGHT)
        fill(user, slot, NULL);
    return true;
}

static bool on_drag(UiControl *canvas, const UiDragEvent *event, void *user)
{
    EdMaterialStudio *studio = user;
    bool is_file = sk_equal(event->kind, ED_DRAG_ASSET) ||
                   (sk_equal(event->kind, UI_DRAG_FILES) && !strchr(event->text, '\n'));
    int slot = is_file && ed_asset_kind(event->text) == ED_ASSET_IMAGE
                   ? slot_at(canvas, event->x, event->y)
                   : NO_SLOT;
    studio->drop_slot = event->action == UI_DRAG_OVER ? slot : NO_SLOT;
    ui_control_redraw(canvas);
    if (slot != NO_SLOT && event->action == UI_DRAG_DROP)
        fill(studio, slot, event->text);
    return slot != NO_SLOT;
}

static void on_probe(UiControl *canvas, UiProbe *probe, void *user)
{
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        const char *path = path_of(user, slot);
        ui_probe_item(probe, maps[slot], square_of(canvas, slot), path ? path : "", 0);
    }
}

void ed_material_slots_create(EdMaterialStudio *studio)
{
    studio->drop_slot = NO_SLOT;
    studio->slots = ui_canvas_create(
        studio->body,
        &(UiCanvasDesc){
            .base = {"material.slots",
                     "Drop an image on a slot, or click to pick one. A right click empties it.",
                     .stretch = 1},
            .on_paint = on_paint,
            .events = {.on_mouse = on_mouse, .on_drag = on_drag, .on_probe = on_probe},
            .user = studio});
}
