#include "tests/support/test.h"
#include "ui/internal/gl.h"
#include "ui/ui.h"

enum {
    RED = 0xFF0000,
    GREEN = 0x00FF00,
    BLUE = 0x0000FF
};

static uint32_t pixel_at(const UiGlFrame *frame, int x, int y)
{
    uint32_t pixel = 0;
    glReadPixels(x, frame->height - 1 - y, 1, 1, GL_BGRA, GL_UNSIGNED_BYTE, &pixel);
    return pixel & 0xFFFFFF;
}

/* A red picture, with an overlay that is green above and blue below. */
static void render_and_sample(UiControl *view, const UiGlFrame *frame, void *user)
{
    glClearColor(1, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    UiPainter *painter = ui_gl_view_begin_overlay(view, (UiRect){10, 10, 30, 20});
    ui_paint_rect(painter, (UiRect){10, 10, 20, 10}, 0xFF000000 | GREEN);
    ui_paint_rect(painter, (UiRect){10, 20, 20, 10}, 0xFF000000 | BLUE);
    ui_gl_view_end_overlay(view);
    static const UiPoint places[] = {{10, 9}, {10, 10}, {29, 29}, {29, 30}, {35, 15}};
    for (size_t i = 0; i < sizeof places / sizeof *places; i++)
        ((uint32_t *)user)[i] = pixel_at(frame, places[i].x, places[i].y);
}

/* Wine does not show this route's picture, but its back buffer can be read. */
TEST(a_view_that_swaps_buffers_draws_its_overlay_and_survives_changing_windows)
{
    static const uint32_t expected[] = {RED, GREEN, BLUE, RED, RED};
    UiApp *app = ui_app_create();
    UiGl *gl = ui_gl_create(app);
    gl->swaps_buffers = true;
    UiControl *window =
        ui_window_create(app, &(UiWindowDesc){.base = {.width = 300, .height = 200}});
    UiControl *dock = ui_dock_create(window, NULL);
    uint32_t seen[5] = {0};
    UiControl *view =
        ui_gl_view_create(ui_dock_add_panel(dock, "view", "View", NULL),
                          &(UiGlViewDesc){.gl = gl, .on_render = render_and_sample, .user = seen});
    ui_dock_show_panel(dock, "view");
    ui_window_show(window);
    ui_gl_view_render_now(view);
    ck_assert_mem_eq(seen, expected, sizeof seen);

    memset(seen, 0, sizeof seen);
    ui_dock_float_panel(dock, "view");
    ui_gl_view_render_now(view);
    ck_assert_mem_eq(seen, expected, sizeof seen);
    ck_assert_ptr_null(ui_gl_error(gl));
    ui_control_destroy(window);
    ui_gl_destroy(gl);
    ui_app_destroy(app);
}
