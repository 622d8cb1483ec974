/* The picture: it hands the viewport its size, input and time, and draws it when that is due. */
#include "editor/model/assets.h"
#include "editor/panels/viewport/parts.h"
#include "editor/viewport/drop.h"
#include "editor/viewport/input.h"
#include "editor/viewport/picture.h"
#include "runtime/controls/controls.h"

#include <math.h>

_Static_assert((int)ED_CTRL == UI_CTRL && (int)ED_SHIFT == UI_SHIFT && (int)ED_ALT == UI_ALT &&
                   (int)ED_BUTTON_LEFT == UI_BUTTON_LEFT &&
                   (int)ED_BUTTON_RIGHT == UI_BUTTON_RIGHT &&
                   (int)ED_BUTTON_MIDDLE == UI_BUTTON_MIDDLE,
               "modifiers and buttons are passed on as they are");

typedef struct View {
    const EdWorkbench *bench;
    EdViewport *viewport;
    UiControl *control;
    EdMenuSpot menu_spot;
    SkControls controls;
    bool is_animating;
    bool was_playing;
} View;

static vec2s middle_of_pixel(int x, int y)
{
    return (vec2s){{(float)x + 0.5F, (float)y + 0.5F}};
}

static SkControlled game_of(View *view)
{
    return (SkControlled){view->control, ed_world(view->bench->editor),
                          &ed_viewport_input(view->viewport)->devices};
}

static bool is_game_running(const View *view)
{
    return !ed_viewport_is_editable(view->viewport) && !ed_is_held(view->bench->editor);
}

/* Time. */

static void on_frame(UiControl *control, double seconds, void *user)
{
    (void)control;
    View *view = user;
    sk_controls_update(&view->controls, game_of(view), is_game_running(view));
    ed_viewport_advance(view->viewport, seconds);
}

static void on_invalidate(void *user)
{
    View *view = user;
    bool is_playing = ed_viewport_play(view->viewport)->is_playing;
    if (is_playing && !view->was_playing) {
        ui_dock_show_panel(view->bench->dock, "viewport");
        ui_control_focus(view->control);
        view->controls.is_let_off = false;
    }
    view->was_playing = is_playing;
    if (!is_game_running(view))
        sk_controls_update(&view->controls, game_of(view), false);

    bool is_animating = ed_viewport_is_animating(view->viewport);
    if (is_animating != view->is_animating)
        ui_animate(view->control, is_animating ? on_frame : NULL, view);
    view->is_animating = is_animating;
    ui_control_redraw(view->control);
}

/* Drawing. */

static void *find_gl_function(void *user, const char *name)
{
    (void)user;
    return (void *)ui_gl_proc_address(name);
}

static void on_render(UiControl *control, const UiGlFrame *frame, void *user)
{
    View *view = user;
    SkError err;
    if (!ed_viewport_renderer(view->viewport))
        ed_viewport_set_renderer(view->viewport, sk_renderer_create(find_gl_function, NULL, &err));
    if (ed_viewport_renderer(view->viewport))
        sk_renderer_set_window_framebuffer(ed_viewport_renderer(view->viewport),
                                           frame->framebuffer);
    ed_viewport_resize(view->viewport, frame->width, frame->height, ui_control_scale(control));
    if (!ed_viewport_renderer(view->viewport) ||
        !ed_viewport_render(view->viewport, SK_WINDOW, &err))
        ui_gl_set_error(view->bench->gl, err.message);
}

static void on_resize(UiControl *control, void *user)
{
    View *view = user;
    UiRect area = ui_control_area(control);
    ed_viewport_resize(view->viewport, area.width, area.height, ui_control_scale(control));
    on_invalidate(view);
}

/* Input. */

static bool on_mouse(UiControl *control, const UiMouseEvent *event, void *user)
{
    static const EdMouseAction actions[] = {
        [UI_MOUSE_MOVE] = ED_MOUSE_MOVE,   [UI_MOUSE_DOWN] = ED_MOUSE_DOWN,
        [UI_MOUSE_UP] = ED_MOUSE_UP,       [UI_MOUSE_WHEEL] = ED_MOUSE_WHEEL,
        [UI_MOUSE_LEAVE] = ED_MOUSE_LEAVE, [UI_MOUSE_CANCEL] = ED_MOUSE_CANCEL,
    };
    View *view = user;
    EdMouse mouse = {
        .action = actions[event->action],
        .pixel = middle_of_pixel(event->x, event->y),
        .travel = {{(float)event->dx, (float)event->dy}},
        .button = (EdButton)event->button,
        .modifiers = event->modifiers,
        .wheel = event->wheel,
    };
    if (event->action == UI_MOUSE_DOWN)
        ui_control_focus(control);
    if (is_game_running(view) && sk_controls_mouse(&view->controls, game_of(view), event))
        return true;
    EdRequest request = ed_viewport_mouse(view->viewport, &mouse);
    if (request == ED_REQUEST_LOCK_POINTER) {
        ui_control_lock_pointer(control, true);
    } else if (request == ED_REQUEST_PANE_MENU) {
        ui_menu_popup(ed_viewport_pane_menu(view->bench), control, event->x, event->y);
    } else if (request == ED_REQUEST_CONTEXT_MENU) {
        view->menu_spot = (EdMenuSpot){view->bench, mouse.pixel};
        ui_menu_popup(ed_viewport_context_menu(&view->menu_spot), control, event->x, event->y);
    }
    return true;
}

static bool on_key(UiControl *control, const UiKeyEvent *event, void *user)
{
    (void)control;
    View *view = user;
    if (is_game_running(view) && sk_controls_key(game_of(view), event))
        return true;
    if (event->key == UI_KEY_ESCAPE && view->controls.is_holding) {
        view->controls.is_let_off = true;
        sk_controls_update(&view->controls, game_of(view), true);
        return true;
    }
    return ed_viewport_key(view->viewport, &(EdKey){event->key, event->modifiers, event->is_down});
}

static void on_text(UiControl *control, const char *text, void *user)
{
    (void)control;
    if (is_game_running(user))
        sk_controls_text(game_of(user), text);
}

/* Scenes are left for the window, which opens them. */
static bool drop_files(View *view, const char *lines, vec2s pixel, unsigned modifiers)
{
    bool took_any = false;
    while (*lines) {
        size_t length = strcspn(lines, "\n");
        char *path = sk_strndup(lines, length);
        if (ed_asset_kind(path) != ED_ASSET_SCENE)
            took_any |= ed_viewport_drop(view->viewport, path, pixel, modifiers);
        free(path);
        lines += length + (lines[length] != '\0');
    }
    return took_any;
}

static bool on_drag(UiControl *control, const UiDragEvent *event, void *user)
{
    View *view = user;
    vec2s pixel = middle_of_pixel(event->x, event->y);
    if (event->action == UI_DRAG_LEAVE) {
        ed_viewport_drag_leave(view->viewport);
        return true;
    }
    if (sk_equal(event->kind, UI_DRAG_FILES))
        return drop_files(view, event->text, pixel, event->modifiers);
    bool is_asset = sk_equal(event->kind, ED_DRAG_ASSET);
    if (!is_asset && !sk_equal(event->kind, ED_DRAG_NODES))
        return false;
    const char *path = is_asset ? event->text : NULL;
    if (event->action == UI_DRAG_OVER)
        return ed_viewport_drag_over(view->viewport, path, pixel, event->modifiers);
    ui_control_focus(control);
    return ed_viewport_drop(view->viewport, path, pixel, event->modifiers);
}

static void probe_landmark(void *probe, const char *name, vec2s pixel)
{
    ui_probe_item(probe, name, (UiRect){(int)floorf(pixel.x), (int)floorf(pixel.y), 1, 1}, "", 0);
}

static void on_probe(UiControl *control, UiProbe *probe, void *user)
{
    (void)control;
    ed_viewport_landmarks(((View *)user)->viewport, probe_landmark, probe);
}

/* The panel has destroyed the viewport by now, and its listeners with it. */
static void on_destroy(UiControl *control, void *user)
{
    (void)control;
    free(user);
}

UiControl *ed_viewport_view_create(UiControl *parent, const EdWorkbench *bench)
{
    View *view = SK_NEW(View, 1);
    *view = (View){.bench = bench, .viewport = ed_viewport_of(bench->editor)};
    UiGlViewDesc desc = {
        .base = {.name = "view"},
        .gl = bench->gl,
        .on_render = on_render,
        .events = {.on_mouse = on_mouse,
                   .on_key = on_key,
                   .on_text = on_text,
                   .on_drag = on_drag,
                   .on_resize = on_resize,
                   .on_probe = on_probe,
                   .on_destroy = on_destroy},
        .user = view,
    };
    view->control = ui_gl_view_create(parent, &desc);
    ed_viewport_listen(view->viewport, on_invalidate, view);
    return view->control;
}
