#include "editor/model/materials.h"
#include "editor/panels/material/studio.h"
#include "editor/viewport/picture.h"
#include "editor/viewport/viewport.h"
#include "scene/targets/shape.h"

#define BACKGROUND ((vec3s){{0.25F, 0.27F, 0.31F}})
#define DEGREES_PER_PIXEL 0.6F
/* Metres from the eye to a shape that reaches 1 m each way. Corners need more room. */
#define SPHERE_DISTANCE 2.8F
#define CORNERED_DISTANCE 4.3F

enum {
    WIDTH = 190, /* Points. */
    MARGIN = 10,
    OVERSAMPLING = 2,
    MOST_PIXELS = 768,
    DELAY_MILLISECONDS = 15,
};

static UiRect square_of(const UiControl *canvas)
{
    UiRect area =
        ui_rect_inset(ui_control_area(canvas), ui_px(canvas, MARGIN), ui_px(canvas, MARGIN));
    int side = area.width < area.height ? area.width : area.height;
    return (UiRect){area.x + (area.width - side) / 2, area.y, side, side};
}

void ed_material_preview_release(EdMaterialStudio *studio)
{
    sk_world_destroy(studio->sample);
    sk_image_destroy(studio->picture);
    studio->sample = NULL;
    studio->picture = NULL;
}

static void photograph(UiControl *canvas, void *user)
{
    EdMaterialStudio *studio = user;
    studio->is_picture_due = false;
    SkRenderer *renderer = ed_viewport_renderer(ed_viewport_of(studio->editor));
    int side = (int)fmin(square_of(canvas).width * OVERSAMPLING, MOST_PIXELS);
    if (!sk_scene_has(ed_scene(studio->editor), studio->material) ||
        !ui_control_is_showing(canvas) || side <= 0 || !renderer ||
        !ui_gl_make_current(studio->bench->gl) ||
        !sk_renderer_begin(renderer, SK_OFFSCREEN, side, side, NULL))
        return;
    SkWorldDef def = {
        .assets = ed_assets(studio->editor), .mode = SK_WORLD_EDITING, .loads_in_background = true};
    SkWorld *sample = sk_world_adopt(
        ed_material_sample(studio->editor, studio->material, studio->shape_type), &def);
    sk_world_request_assets(sample);
    studio->camera.distance =
        studio->shape_type == SK_SHAPE_SPHERE ? SPHERE_DISTANCE : CORNERED_DISTANCE;
    SkRenderPass pass = {.view = ed_camera_view(&studio->camera),
                         .no_post = true,
                         .no_sky = true,
                         .background = BACKGROUND};
    sk_renderer_draw(renderer, sk_world_draw_list(sample), &pass);
    ed_material_preview_release(studio);
    studio->sample = sample;
    studio->picture = sk_image_create(side, side);
    sk_renderer_read_pixels(renderer, SK_PIXELS_RGBA_TOP_DOWN, studio->picture->pixels);
    ui_control_redraw(canvas);
}

/* A running timer is left alone, or a long drag would put the picture off for ever. */
void ed_material_preview_invalidate(EdMaterialStudio *studio)
{
    if (!studio->is_picture_due)
        ui_timer_start(studio->preview, DELAY_MILLISECONDS, photograph, studio);
    studio->is_picture_due = true;
}

static void on_paint(UiControl *canvas, UiPainter *painter, void *user)
{
    EdMaterialStudio *studio = user;
    const SkImage *picture = studio->picture;
    if (!picture) /* At the start, the viewport may not have made its renderer yet. */
        ed_material_preview_invalidate(studio);
    ui_paint_rect(painter, ui_control_area(canvas), ui_theme(canvas)->panel);
    if (picture && !ui_rect_is_empty(square_of(canvas)))
        ui_paint_image(painter, square_of(canvas), picture->pixels,
                       (UiSize){picture->width, picture->height});
    ui_paint_outline(painter, square_of(canvas), 0, 1, ui_theme(canvas)->border);
}

static bool on_mouse(UiControl *canvas, const UiMouseEvent *event, void *user)
{
    (void)canvas;
    EdMaterialStudio *studio = user;
    if (event->action == UI_MOUSE_MOVE && (event->held & UI_BUTTON_LEFT)) {
        ed_camera_orbit(
            &studio->camera,
            glms_vec2_scale((vec2s){{(float)event->dx, (float)event->dy}}, DEGREES_PER_PIXEL));
    } else if (event->action == UI_MOUSE_DOWN && event->button == UI_BUTTON_RIGHT) {
        studio->shape_type = studio->shape_type == SK_SHAPE_SPHERE ? SK_SHAPE_BOX : SK_SHAPE_SPHERE;
    } else {
        return event->action == UI_MOUSE_DOWN;
    }
    ed_material_preview_invalidate(studio);
    return true;
}

static void on_resize(UiControl *canvas, void *user)
{
    (void)canvas;
    EdMaterialStudio *studio = user;
    if (studio->preview)
        ed_material_preview_invalidate(studio);
}

/* Tests read the colour in the middle of the picture. */
static void on_probe(UiControl *canvas, UiProbe *probe, void *user)
{
    const SkImage *picture = ((const EdMaterialStudio *)user)->picture;
    if (!picture)
        return;
    size_t middle = (size_t)picture->width / 2;
    const uint8_t *pixel = picture->pixels + (middle * (size_t)picture->width + middle) * 4;
    char *color = sk_format("%d %d %d", pixel[0], pixel[1], pixel[2]);
    ui_probe_item(probe, "picture", square_of(canvas), color, 0);
    free(color);
}

void ed_material_preview_create(EdMaterialStudio *studio)
{
    studio->shape_type = SK_SHAPE_SPHERE;
    studio->camera = ed_camera_default();
    studio->camera.pivot = glms_vec3_zero();
    studio->preview = ui_canvas_create(
        studio->body,
        &(UiCanvasDesc){
            .base = {"material.preview",
                     "Drag to turn it. A right click changes between a ball and a box.",
                     .width = WIDTH},
            .on_paint = on_paint,
            .events = {.on_mouse = on_mouse, .on_resize = on_resize, .on_probe = on_probe},
            .user = studio});
}
