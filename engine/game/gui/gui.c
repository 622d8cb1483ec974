#include "game/gui/state.h"

#include "game/input/input.h"

/* A replay lays the widgets out as they were when it was recorded, whatever the window's size. */
static const SkWidgets *arrange_for_input(SkWorld *world)
{
    return sk_gui_arrange(world, NULL, sk_input_picture(world), SK_NO_ID);
}

static bool has_anything(SkWorld *world)
{
    size_t root_count;
    sk_world_items(world, &sk_gui_root_system, &root_count);
    const SkChat *chat = &sk_gui_of(world)->chat;
    return root_count || chat->line_count || chat->prompt;
}

static void set_row(SkWorld *world, SkId id, const char *name, SkValue value)
{
    SkScene *scene = sk_world_scene(world);
    const SkProperty *row = sk_target_find_property(sk_scene_target(scene, id), name, NULL);
    if (row->type != SK_TYPE_TEXT) {
        sk_world_set_running(world, id, row, value);
        return;
    }
    sk_world_begin_changes(world);
    sk_scene_set(scene, id, row, value, NULL);
}

static void apply(SkWorld *world, SkGuiEvent event)
{
    SkWidgetKind kind = sk_widget_kind(sk_scene_target(sk_world_scene(world), event.widget));
    if (event.kind == SK_GUI_CLOSED)
        set_row(world, event.widget, "visible", (SkValue){.flags = {false}});
    else if (event.kind == SK_GUI_CHANGED && kind == SK_WIDGET_FIELD)
        set_row(world, event.widget, "text", (SkValue){.text = event.text});
    else if (event.kind == SK_GUI_CHANGED && kind == SK_WIDGET_CHECK)
        set_row(world, event.widget, "is_checked", (SkValue){.flags = {event.value != 0}});
    else if (event.kind == SK_GUI_CHANGED)
        set_row(world, event.widget, "value", (SkValue){.numbers = {event.value}});
}

/* Several changes of one widget in a step are told as one. */
static void note(SkGui *gui, SkGuiEvent event)
{
    const SkGuiEvent *last = gui->events.count ? &SK_LAST(&gui->events) : NULL;
    if (last && last->kind == SK_GUI_CHANGED && event.kind == SK_GUI_CHANGED &&
        sk_id_equal(last->widget, event.widget))
        gui->events.count--;
    event.text = NULL;
    SK_PUSH(&gui->events, event);
}

static void take(SkWorld *world, SkGui *gui, SkGuiInput input)
{
    input.cursor = sk_cursor_pixel(gui->cursor, sk_input_picture(world));
    SkGuiEvent event = sk_widgets_take(&gui->widgets, &gui->focus, input);
    if (!sk_chat_follow(gui, event) && event.kind != SK_GUI_NO_EVENT) {
        apply(world, event);
        note(gui, event);
    }
    arrange_for_input(world);
}

static void step(SkWorld *world)
{
    SkGui *gui = sk_gui_of(world);
    gui->events.count = 0;
    vec2s last_cursor = gui->cursor;
    gui->cursor = sk_input_cursor(world);
    if (!has_anything(world))
        return;
    const SkWidgets *widgets = arrange_for_input(world);
    sk_widgets_settle_focus(widgets, &gui->focus);
    sk_chat_follow(gui, (SkGuiEvent){0});
    /* Before the inputs, so that the key which closes a menu does nothing in the game. */
    if (sk_widgets_is_typing(widgets, &gui->focus))
        sk_input_mute(world, SK_MUTE_ALL_ACTIONS);
    else if (sk_widgets_menu(widgets))
        sk_input_mute(world, SK_MUTE_ENGINE_ACTIONS);

    if (gui->cursor.x != last_cursor.x || gui->cursor.y != last_cursor.y)
        take(world, gui, (SkGuiInput){.kind = SK_GUI_MOVE});
    size_t count;
    const SkGuiInput *inputs = sk_input_gui_inputs(world, &count);
    for (size_t i = 0; i < count; i++)
        take(world, gui, inputs[i]);
}

const SkGuiEvent *sk_gui_events(SkWorld *world, size_t *count)
{
    *count = sk_gui_of(world)->events.count;
    return sk_gui_of(world)->events.items;
}

void sk_gui_set_focus(SkWorld *world, SkId widget)
{
    SkGuiFocus *focus = &sk_gui_of(world)->focus;
    focus->focused = widget;
    focus->after_caret = 0;
}

SkId sk_gui_focus(SkWorld *world)
{
    SkId focused = sk_gui_of(world)->focus.focused;
    return sk_scene_has(sk_world_scene(world), focused) ? focused : SK_NO_ID;
}

void sk_gui_request(SkWorld *world, SkGuiRequest request)
{
    SkGui *gui = sk_gui_of(world);
    gui->request = gui->request == SK_REQUEST_QUIT ? SK_REQUEST_QUIT : request;
}

SkGuiRequest sk_gui_take_request(SkWorld *world)
{
    SkGuiRequest request = sk_gui_of(world)->request;
    sk_gui_of(world)->request = SK_REQUEST_NONE;
    return request;
}

SkGuiWants sk_gui_wants(SkWorld *world, const SkDevices *devices)
{
    if (!has_anything(world))
        return (SkGuiWants){0};
    vec2s picture = devices->picture.y > 0 ? devices->picture : sk_input_picture(world);
    const SkWidgets *widgets = sk_gui_arrange(world, NULL, picture, SK_NO_ID);
    const SkWidget *menu = sk_widgets_menu(widgets);
    const SkWidget *focused = sk_widgets_find(widgets, sk_gui_of(world)->focus.focused);
    bool is_typing = focused && focused->kind == SK_WIDGET_FIELD;
    bool types_outside_menu = is_typing && (!menu || focused->root != menu->root);
    return (SkGuiWants){
        .is_present = widgets->all.count > 0,
        .has_menu = menu != NULL,
        .is_typing = is_typing,
        .takes_back = types_outside_menu || (menu && menu->node.is_closable),
        .takes_click =
            menu || is_typing || sk_widgets_hit(widgets, sk_cursor_pixel(devices->cursor, picture)),
    };
}

const SkGuiSheet *sk_gui_paint(SkWorld *world)
{
    SkGui *gui = sk_gui_of(world);
    gui->sheet.count = 0;
    sk_widgets_paint(&gui->widgets, &gui->focus, sk_world_time(world), &gui->sheet);
    return &gui->sheet;
}

static const SkGuiSheet *make_sheet(void *world, const SkView *view, vec2s picture)
{
    if (!has_anything(world))
        return NULL;
    sk_gui_arrange(world, view, picture, SK_NO_ID);
    return sk_gui_paint(world);
}

static void collect(SkWorld *world, SkDrawList *list)
{
    list->make_gui = make_sheet;
    list->gui_user = world;
}

static void check(SkWorld *world, void *item, SkReport *report)
{
    (void)item;
    const SkScene *scene = sk_world_scene(world);
    for (size_t slot = 0; slot < sk_scene_slot_count(scene); slot++) {
        SkId id = sk_scene_id_at(scene, slot);
        /* Alone at the top, it may be a prefab that is meant to go into a GUI. */
        SkId parent = sk_widget_node(scene, id) ? sk_scene_parent(scene, id) : SK_NO_ID;
        if (!sk_id_is_none(parent) && !sk_widget_node(scene, parent) &&
            sk_id_is_none(sk_widget_root(scene, id)))
            sk_report_add(report, SK_WARNING, sk_scene_where(scene, id, NULL),
                          "the widget '%s' is not shown: put it under a gui",
                          sk_scene_name(scene, id));
    }
}

static void release_state(void *state)
{
    SkGui *gui = state;
    sk_widgets_release(&gui->widgets);
    SK_RELEASE(&gui->roots);
    SK_RELEASE(&gui->sheet);
    SK_RELEASE(&gui->events);
    sk_text_release(&gui->focus.edited);
    sk_chat_release(&gui->chat);
    *gui = (SkGui){0};
}

static void restart(SkWorld *world)
{
    release_state(sk_gui_of(world));
}

const SkSystem sk_gui_system = {
    .state_size = sizeof(SkGui),
    .phase = SK_PHASE_DECISIONS,
    .is_simulation = true,
    .is_local = true,
    .release_state = release_state,
    .check = check,
    .step = step,
    .restart = restart,
    .collect = collect,
};
