/* The focus, and the path of a key: the focused control, its parents, then the shortcuts. */
#include "ui/internal/window.h"

#include <stdlib.h>

enum {
    REPEAT_BIT = 1 << 30
};

bool ui_key_is_held(int key)
{
    return GetKeyState(key) < 0;
}

unsigned ui_modifiers(void)
{
    return (ui_key_is_held(VK_CONTROL) ? UI_CTRL : 0u) |
           (ui_key_is_held(VK_SHIFT) ? UI_SHIFT : 0u) | (ui_key_is_held(VK_MENU) ? UI_ALT : 0u);
}

void ui_focus_notify(UiControl *control, bool has_focus)
{
    if (control->kind->focus)
        control->kind->focus(control, has_focus);
    if (control->events.on_focus)
        control->events.on_focus(control, has_focus, control->user);
    if (control->kind->is_tab_stop)
        ui_control_redraw(control);
}

void ui_control_focus(UiControl *control)
{
    UiWindow *window = ui_window_of(control);
    bool wants_keyboard = control->parent && window->desc.kind != UI_WINDOW_POPUP;
    if (wants_keyboard && !window->is_active && GetActiveWindow() && !window->blocker &&
        IsWindowVisible(window->handle))
        SetActiveWindow(window->handle);
    UiControl *previous = window->focus;
    if (previous == control || control->is_destroyed)
        return;
    window->focus = control;
    if (previous)
        ui_focus_notify(previous, false);
    if (window->focus == control)
        ui_focus_notify(control, true);
}

bool ui_control_has_focus(const UiControl *control)
{
    const UiWindow *window = ui_window_of(control);
    return window->focus == control && (window->is_active || window->desc.kind == UI_WINDOW_POPUP);
}

bool ui_app_is_typing(const UiApp *app)
{
    for (const UiWindow *window = app->windows; window; window = window->next) {
        if (window->is_active && window->focus && window->focus->kind->type)
            return true;
    }
    return false;
}

bool ui_window_add_shortcut(UiControl *control, const char *chord, const char *command)
{
    UiWindow *window = ui_window_of(control);
    UiShortcut shortcut;
    if (!ui_chord_parse(chord, &shortcut.key, &shortcut.modifiers))
        return false;
    shortcut.command = ui_string_copy(command);
    window->shortcuts = ui_reserve(window->shortcuts, &window->shortcut_capacity,
                                   window->shortcut_count + 1, sizeof shortcut);
    window->shortcuts[window->shortcut_count++] = shortcut;
    return true;
}

void ui_window_clear_shortcuts(UiControl *control)
{
    UiWindow *window = ui_window_of(control);
    while (window->shortcut_count > 0)
        free(window->shortcuts[--window->shortcut_count].command);
}

static const char *find_shortcut(const UiWindow *window, const UiKeyEvent *event)
{
    for (size_t i = 0; window->desc.on_shortcut && i < window->shortcut_count; i++) {
        const UiShortcut *shortcut = &window->shortcuts[i];
        if (shortcut->key == event->key && shortcut->modifiers == event->modifiers)
            return shortcut->command;
    }
    return NULL;
}

static bool run_shortcut(UiWindow *window, const UiKeyEvent *event)
{
    UiApp *app = window->box.base.app;
    UiControl *focus = window->focus;
    while (window->desc.kind == UI_WINDOW_TOOL && window->desc.owner)
        window = ui_window_of(window->desc.owner);
    char *command = ui_string_copy(find_shortcut(window, event)); /* It may rebind the keys. */
    if (!command)
        return window->menu_bar && ui_menu_bar_key(window->menu_bar, event);
    if (app->pointer.captured || app->drag.is_active) {
        ui_pointer_cancel(app);
    } else {
        if (focus && focus->kind->commit)
            focus->kind->commit(focus);
        window->desc.on_shortcut(command, window->desc.user);
    }
    free(command);
    return true;
}

static bool move_focus(UiWindow *window, bool backwards)
{
    UiControl *root = &window->box.base;
    UiControl *first = NULL, *last = NULL, *before = NULL, *after = NULL;
    bool has_passed_focus = false;
    for (UiControl *control = root; control; control = ui_control_walk(control, root)) {
        if (control == window->focus) {
            has_passed_focus = true;
            before = last;
        } else if (control->kind->is_tab_stop && !control->is_disabled &&
                   ui_control_is_showing(control)) {
            first = first ? first : control;
            after = after || !has_passed_focus ? after : control;
            last = control;
        }
    }
    UiControl *neighbour = backwards ? before : after, *wrapped = backwards ? last : first;
    if (wrapped)
        ui_control_focus(neighbour ? neighbour : wrapped);
    return wrapped != NULL;
}

static bool handle_window_key(UiWindow *window, const UiKeyEvent *event)
{
    UiWindowKind kind = window->desc.kind;
    if (event->key == UI_KEY_TAB && !(event->modifiers & (UI_CTRL | UI_ALT)))
        return move_focus(window, event->modifiers & UI_SHIFT);
    if (event->key == UI_KEY_ESCAPE && (kind == UI_WINDOW_DIALOG || kind == UI_WINDOW_POPUP)) {
        ui_window_request_close(window);
        return true;
    }
    if (event->key == UI_KEY_ENTER && kind == UI_WINDOW_DIALOG && window->primary_button) {
        ui_button_click(window->primary_button);
        return true;
    }
    return run_shortcut(window, event);
}

static bool route_key(UiWindow *window, const UiKeyEvent *event)
{
    UiApp *app = window->box.base.app;
    if (event->is_down && event->key == UI_KEY_ESCAPE &&
        (app->pointer.captured || app->drag.is_active)) {
        ui_pointer_cancel(app);
        return true;
    }
    UiControl *focus = window->focus;
    for (UiControl *control = focus ? focus : &window->box.base; control;
         control = control->parent) {
        if (!ui_control_takes_input(control))
            continue;
        if (control->events.on_key && control->events.on_key(control, event, control->user))
            return true;
        if (event->is_down && control->kind->key && control->kind->key(control, event)) {
            app->drops_characters = !control->kind->type;
            return true;
        }
    }
    if (event->is_down && handle_window_key(window, event))
        return true;
    app->drops_characters = false;
    return false;
}

static UiWindow *keyboard_window(UiWindow *receiver)
{
    const UiApp *app = receiver->box.base.app;
    return app->popup_count > 0 ? app->popups[app->popup_count - 1] : receiver;
}

bool ui_on_key(UiWindow *window, UiMessage *message)
{
    UiApp *app = window->box.base.app;
    UiKeyEvent event = {
        .key = (int)message->wparam,
        .modifiers = ui_modifiers(),
        .is_down = message->id == WM_KEYDOWN || message->id == WM_SYSKEYDOWN,
    };
    event.is_repeat = event.is_down && (message->lparam & REPEAT_BIT);
    if (event.key == VK_F4 && event.modifiers == UI_ALT)
        return false;
    if (!app->drag.is_active)
        ui_hint_hide(app);
    app->drops_characters = event.is_down;
    return route_key(keyboard_window(window), &event);
}

bool ui_on_character(UiWindow *window, UiMessage *message)
{
    UiApp *app = window->box.base.app;
    UiControl *focus = keyboard_window(window)->focus;
    wchar_t unit = (wchar_t)message->wparam;
    wchar_t units[] = {app->high_surrogate, unit, 0};
    app->high_surrogate = IS_HIGH_SURROGATE(unit) ? unit : 0;
    bool is_printable = unit >= L' ' && unit != 0x7F && !IS_HIGH_SURROGATE(unit);
    if (!is_printable || !focus || !ui_control_takes_input(focus))
        return true;
    char *text = ui_to_utf8(units[0] ? units : units + 1);
    if (focus->events.on_text)
        focus->events.on_text(focus, text, focus->user);
    else if (focus->kind->type && !app->drops_characters)
        focus->kind->type(focus, text);
    free(text);
    return true;
}
