#include "editor/viewport/state.h"

/* Points that a click may wander. */
#define JITTER 4.0F

void ed_tools_init(EdViewport *viewport)
{
    for (int i = 0; ed_tools[i]; i++)
        SK_PUSH(&viewport->tool_states, sk_alloc(1, ed_tools[i]->state_size));
    viewport->hovered_tool = viewport->dragging_tool = ED_NO_TOOL;
}

void ed_tools_release(EdViewport *viewport)
{
    for (size_t i = 0; i < viewport->tool_states.count; i++)
        free(viewport->tool_states.items[i]);
    SK_RELEASE(&viewport->tool_states);
}

static void *state_of(const EdViewport *viewport, int tool)
{
    return viewport->tool_states.items[tool];
}

static bool is_available(const EdViewport *viewport, int tool)
{
    return ed_tools[tool]->works_in_game || ed_viewport_is_editable(viewport);
}

void ed_viewport_request(EdViewport *viewport, EdRequest request)
{
    viewport->request = request;
}

bool ed_viewport_snaps(const EdViewport *viewport, unsigned modifiers)
{
    return (viewport->options[ED_OPTION_SNAP] != 0) != ((modifiers & ED_CTRL) != 0);
}

float ed_viewport_step(const EdViewport *viewport, unsigned modifiers)
{
    return ed_viewport_snaps(viewport, modifiers)
               ? ed_grid_metres(viewport->options[ED_OPTION_GRID_STEP])
               : 0.01F;
}

static vec2s corner_of(const EdPane *pane)
{
    return (vec2s){{(float)pane->area.x, (float)pane->area.y}};
}

EdPointer ed_pointer_at(EdViewport *viewport, vec2s pixel)
{
    int index = ed_viewport_pane_count(viewport) - 1;
    while (index > 0 && (pixel.x < corner_of(&viewport->panes[index]).x ||
                         pixel.y < corner_of(&viewport->panes[index]).y))
        index--;
    EdPane *pane = &viewport->panes[index];
    pixel = glms_vec2_sub(pixel, corner_of(pane));
    return (EdPointer){
        .pane = pane, .lens = ed_viewport_lens(viewport, pane), .pixel = pixel, .start = pixel};
}

/* Drags. */

void ed_tools_cancel(EdViewport *viewport)
{
    int tool = viewport->dragging_tool;
    viewport->hovered_tool = viewport->dragging_tool = ED_NO_TOOL;
    if (tool != ED_NO_TOOL && ed_tools[tool]->cancel)
        ed_tools[tool]->cancel(viewport, state_of(viewport, tool));
}

void ed_tools_check(EdViewport *viewport)
{
    int tool = viewport->dragging_tool;
    if (tool != ED_NO_TOOL && ed_tools[tool]->is_live &&
        !ed_tools[tool]->is_live(viewport, state_of(viewport, tool)))
        ed_tools_cancel(viewport);
}

bool ed_tools_are_animating(const EdViewport *viewport)
{
    return viewport->dragging_tool != ED_NO_TOOL && ed_tools[viewport->dragging_tool]->advance;
}

void ed_tools_advance(EdViewport *viewport, double seconds)
{
    int tool = viewport->dragging_tool;
    if (ed_tools_are_animating(viewport))
        ed_tools[tool]->advance(viewport, state_of(viewport, tool), &viewport->pointer, seconds);
}

static void go_on_dragging(EdViewport *viewport)
{
    int tool = viewport->dragging_tool;
    EdPointer *pointer = &viewport->pointer;
    pointer->lens = ed_viewport_lens(viewport, pointer->pane);
    if (pointer->is_dragging && ed_tools[tool]->drag)
        ed_tools[tool]->drag(viewport, state_of(viewport, tool), pointer);
    ed_viewport_invalidate(viewport);
}

static void drag_to(EdViewport *viewport, const EdMouse *mouse)
{
    EdPointer *pointer = &viewport->pointer;
    pointer->pixel = glms_vec2_sub(mouse->pixel, corner_of(pointer->pane));
    pointer->travel =
        pointer->is_dragging ? mouse->travel : glms_vec2_sub(pointer->pixel, pointer->start);
    pointer->modifiers = mouse->modifiers;
    pointer->is_dragging |= glms_vec2_norm(pointer->travel) > JITTER * viewport->scale;
    go_on_dragging(viewport);
}

/* The mouse. */

static void point_at(EdViewport *viewport, const EdMouse *mouse)
{
    viewport->pointer = ed_pointer_at(viewport, mouse->pixel);
    viewport->pointer.modifiers = mouse->modifiers;
    viewport->pointer.button = mouse->button;
    viewport->active_pane = (int)(viewport->pointer.pane - viewport->panes);
}

static void set_hovered(EdViewport *viewport, int tool)
{
    bool shows = tool != ED_NO_TOOL || viewport->hovered_tool != ED_NO_TOOL;
    viewport->hovered_tool = tool;
    if (shows)
        ed_viewport_invalidate(viewport);
}

static void hover(EdViewport *viewport, const EdMouse *mouse)
{
    point_at(viewport, mouse);
    int hovered = ED_NO_TOOL;
    for (int i = 0; ed_tools[i] && hovered == ED_NO_TOOL; i++) {
        if (ed_tools[i]->hover && is_available(viewport, i) &&
            ed_tools[i]->hover(viewport, state_of(viewport, i), &viewport->pointer))
            hovered = i;
    }
    set_hovered(viewport, hovered);
}

static void on_move(EdViewport *viewport, const EdMouse *mouse)
{
    if (viewport->dragging_tool == ED_NO_TOOL)
        hover(viewport, mouse);
    else
        drag_to(viewport, mouse);
}

static void on_down(EdViewport *viewport, const EdMouse *mouse)
{
    if (viewport->dragging_tool != ED_NO_TOOL) {
        if (mouse->button == ED_BUTTON_RIGHT) /* As in Blender. */
            ed_tools_cancel(viewport);
    } else {
        point_at(viewport, mouse);
        viewport->hovered_tool = ED_NO_TOOL;
        for (int i = 0; ed_tools[i] && viewport->dragging_tool == ED_NO_TOOL; i++) {
            if (ed_tools[i]->press && is_available(viewport, i) &&
                ed_tools[i]->press(viewport, state_of(viewport, i), &viewport->pointer))
                viewport->dragging_tool = i;
        }
    }
    ed_viewport_invalidate(viewport);
}

static void on_up(EdViewport *viewport, const EdMouse *mouse)
{
    int tool = viewport->dragging_tool;
    if (tool == ED_NO_TOOL || mouse->button != viewport->pointer.button)
        return;
    viewport->dragging_tool = ED_NO_TOOL;
    if (ed_tools[tool]->release)
        ed_tools[tool]->release(viewport, state_of(viewport, tool), &viewport->pointer);
    hover(viewport, mouse);
    ed_viewport_invalidate(viewport);
}

static void on_wheel(EdViewport *viewport, const EdMouse *mouse)
{
    int owner = viewport->dragging_tool;
    if (owner == ED_NO_TOOL)
        point_at(viewport, mouse);
    viewport->hovered_tool = ED_NO_TOOL;
    for (int i = 0; ed_tools[i]; i++) {
        if (ed_tools[i]->wheel && is_available(viewport, i) &&
            (owner == ED_NO_TOOL || owner == i) &&
            ed_tools[i]->wheel(viewport, state_of(viewport, i), &viewport->pointer, mouse->wheel))
            break;
    }
    ed_viewport_invalidate(viewport);
}

static void on_leave(EdViewport *viewport, const EdMouse *mouse)
{
    (void)mouse;
    set_hovered(viewport, ED_NO_TOOL);
}

static void on_cancel(EdViewport *viewport, const EdMouse *mouse)
{
    (void)mouse;
    ed_tools_cancel(viewport);
    ed_viewport_invalidate(viewport);
}

EdRequest ed_viewport_mouse(EdViewport *viewport, const EdMouse *mouse)
{
    static void (*const handlers[])(EdViewport *, const EdMouse *) = {
        [ED_MOUSE_MOVE] = on_move,   [ED_MOUSE_DOWN] = on_down,   [ED_MOUSE_UP] = on_up,
        [ED_MOUSE_WHEEL] = on_wheel, [ED_MOUSE_LEAVE] = on_leave, [ED_MOUSE_CANCEL] = on_cancel,
    };
    viewport->request = ED_REQUEST_NONE;
    ed_tools_check(viewport);
    handlers[mouse->action](viewport, mouse);
    return viewport->request;
}

bool ed_viewport_key(EdViewport *viewport, const EdKey *key)
{
    ed_tools_check(viewport);
    bool is_dragging = viewport->dragging_tool != ED_NO_TOOL;
    if (is_dragging && key->key == ED_KEY_ESCAPE && key->is_down) {
        on_cancel(viewport, NULL);
        return true;
    }
    if (key->modifiers != viewport->pointer.modifiers) {
        viewport->pointer.modifiers = key->modifiers;
        viewport->pointer.travel = GLMS_VEC2_ZERO;
        if (is_dragging)
            go_on_dragging(viewport);
        else
            set_hovered(viewport, viewport->hovered_tool);
    }
    for (int i = 0; ed_tools[i]; i++) {
        if (ed_tools[i]->key && is_available(viewport, i) &&
            ed_tools[i]->key(viewport, state_of(viewport, i), key))
            return true;
    }
    return false;
}

/* What the tools show. */

void ed_tools_draw(EdViewport *viewport, const EdPane *pane, SkOverlay *overlay)
{
    EdCanvas canvas = {pane, ed_viewport_lens(viewport, pane), overlay, NULL};
    int owner =
        viewport->dragging_tool == ED_NO_TOOL ? viewport->hovered_tool : viewport->dragging_tool;
    for (int i = (int)viewport->tool_states.count - 1; i >= 0; i--) {
        canvas.pointer = i == owner && viewport->pointer.pane == pane ? &viewport->pointer : NULL;
        if (ed_tools[i]->draw && is_available(viewport, i))
            ed_tools[i]->draw(viewport, state_of(viewport, i), &canvas);
    }
}

void ed_landmark(const EdLandmarks *landmarks, const char *kind, const char *name, vec2s pixel)
{
    char *full_name = sk_format("%s.%s", kind, name);
    landmarks->visit(landmarks->user, full_name, glms_vec2_add(pixel, corner_of(landmarks->pane)));
    free(full_name);
}

void ed_viewport_landmarks(EdViewport *viewport, EdLandmarkFn *visit, void *user)
{
    const EdPane *pane = ed_viewport_active_pane(viewport);
    EdLandmarks landmarks = {pane, ed_viewport_lens(viewport, pane), visit, user};
    for (int i = 0; ed_tools[i]; i++) {
        if (ed_tools[i]->list && is_available(viewport, i))
            ed_tools[i]->list(viewport, &landmarks);
    }
}
