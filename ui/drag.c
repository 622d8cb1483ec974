/* Drag and drop between controls, and files dropped from outside. */
#include "ui/internal/window.h"

#include <shellapi.h>
#include <stdlib.h>

static bool offer(UiControl *control, UiDragEvent event, UiPoint screen)
{
    if (!ui_control_takes_input(control))
        return false;
    UiRect area = ui_control_to_screen(control, (UiRect){0});
    event.x = screen.x - area.x;
    event.y = screen.y - area.y;
    event.modifiers = ui_modifiers();
    if (control->events.on_drag && control->events.on_drag(control, &event, control->user))
        return true;
    return control->kind->drag && control->kind->drag(control, &event);
}

/* Offers the event to the control at a place and then to its parents. Returns the taker. */
static UiControl *offer_at(UiWindow *window, UiDragEvent event, UiPoint screen)
{
    if (!window || window->blocker)
        return NULL;
    UiRect client = ui_control_to_screen(&window->box.base, (UiRect){0});
    UiControl *control = ui_control_at(&window->box.base, screen.x - client.x, screen.y - client.y);
    while (control && !offer(control, event, screen))
        control = control->parent;
    return control;
}

static UiDragEvent event_of(const UiDrag *drag, UiDragAction action)
{
    return (UiDragEvent){
        .action = action, .kind = drag->kind, .text = drag->text, .source = drag->source};
}

void ui_drag_begin(UiControl *source, const char *kind, const char *text, const char *label)
{
    UiApp *app = source->app;
    if (!app->pointer.captured)
        return;
    UiDrag drag = {true, ui_string_copy(kind), ui_string_copy(text ? text : ""), source, NULL};
    char *label_copy = ui_string_copy(label); /* The source may free it when it is cancelled. */
    ui_pointer_cancel(app);
    SetCapture(ui_window_of(source)->handle);
    app->drag = drag;
    ui_hint_show(source, label_copy);
    free(label_copy);
    ui_drag_move(app);
}

void ui_drag_move(UiApp *app)
{
    UiPoint position = app->pointer.position;
    ui_hint_follow_pointer(app);
    UiControl *target =
        offer_at(ui_window_at(app, position), event_of(&app->drag, UI_DRAG_OVER), position);
    if (app->drag.target && app->drag.target != target)
        offer(app->drag.target, event_of(&app->drag, UI_DRAG_LEAVE), position);
    app->drag.target = target;
    ui_pointer_show_cursor(app);
}

void ui_drag_end(UiApp *app, bool drops)
{
    UiDrag drag = app->drag;
    app->drag = (UiDrag){0};
    ReleaseCapture();
    ui_hint_hide(app);
    if (drag.target)
        offer(drag.target, event_of(&drag, drops ? UI_DRAG_DROP : UI_DRAG_LEAVE),
              app->pointer.position);
    free(drag.kind);
    free(drag.text);
    ui_pointer_show_cursor(app);
}

static void append_dropped_path(UiBuffer *paths, HDROP drop, UINT index)
{
    UINT size = DragQueryFileW(drop, index, NULL, 0) + 1;
    wchar_t *wide = ui_allocate(size * sizeof *wide);
    DragQueryFileW(drop, index, wide, size);
    char *path = ui_path_from_wide(wide);
    ui_buffer_printf(paths, index > 0 ? "\n%s" : "%s", path);
    free(path);
    free(wide);
}

bool ui_on_drop_files(UiWindow *window, UiMessage *message)
{
    HDROP drop = (HDROP)message->wparam;
    UiBuffer paths = {0};
    UINT count = DragQueryFileW(drop, UINT_MAX, NULL, 0);
    for (UINT i = 0; i < count; i++)
        append_dropped_path(&paths, drop, i);
    POINT point;
    DragQueryPoint(drop, &point);
    DragFinish(drop);
    ClientToScreen(window->handle, &point);
    UiDragEvent event = {.action = UI_DRAG_DROP, .kind = UI_DRAG_FILES, .text = paths.text};
    if (count > 0)
        offer_at(window, event, (UiPoint){point.x, point.y});
    ui_buffer_release(&paths);
    return true;
}
