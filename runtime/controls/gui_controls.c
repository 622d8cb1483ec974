#include "runtime/controls/gui_controls.h"

#include "core/unicode.h"

vec2s sk_view_size(UiControl *view)
{
    UiRect area = ui_control_area(view);
    return (vec2s){{(float)area.width, (float)area.height}};
}

void sk_point_cursor(SkDevices *devices, UiControl *view, const UiMouseEvent *event)
{
    if (event->action != UI_MOUSE_CANCEL && event->action != UI_MOUSE_LEAVE)
        sk_devices_set_cursor(devices, (vec2s){{(float)event->x + 0.5F, (float)event->y + 0.5F}},
                              sk_view_size(view));
}

void sk_press_buttons(SkDevices *devices, const UiMouseEvent *event)
{
    if (event->action == UI_MOUSE_DOWN || event->action == UI_MOUSE_UP)
        sk_devices_set_key(devices, (int)event->button, event->action == UI_MOUSE_DOWN);
    else if (event->action == UI_MOUSE_WHEEL)
        sk_devices_turn_wheel(devices, event->wheel);
    else if (event->action == UI_MOUSE_CANCEL)
        sk_devices_let_go(devices);
}

bool sk_gui_takes_mouse(SkDevices *devices, SkGuiWants gui, const UiMouseEvent *event)
{
    bool is_left = event->button == UI_BUTTON_LEFT;
    if (event->action == UI_MOUSE_DOWN && is_left && gui.takes_click)
        sk_devices_add_gui_input(devices, SK_GUI_PRESS, 0);
    if (event->action == UI_MOUSE_UP && is_left && devices->is_gui_pressed)
        sk_devices_add_gui_input(devices, SK_GUI_RELEASE, 0);
    if (event->action == UI_MOUSE_MOVE)
        return gui.has_menu || devices->is_gui_pressed;
    return gui.takes_click && (event->action == UI_MOUSE_DOWN || event->action == UI_MOUSE_WHEEL);
}

void sk_type_text(SkDevices *devices, const char *text)
{
    while (text && *text && *text != '\n') {
        uint32_t letter = sk_utf8_next(&text);
        if (letter != SK_BAD_CODE_POINT)
            sk_devices_add_gui_input(devices, SK_GUI_LETTER, letter);
    }
}

bool sk_gui_takes_key(SkDevices *devices, SkGuiWants gui, UiControl *view, const UiKeyEvent *event)
{
    if (!event->is_down || (event->modifiers & UI_ALT))
        return false;
    if (gui.is_typing && event->key == 'V' && event->modifiers == UI_CTRL) {
        sk_type_text(devices, ui_clipboard_get(ui_control_app(view)));
        return true;
    }
    SkGuiInputKind kind =
        sk_gui_input_of_key(event->key, event->modifiers & UI_SHIFT, gui.is_typing);
    if (kind == SK_GUI_NO_INPUT || (kind == SK_GUI_BACK && !gui.takes_back))
        return false;
    /* Held down, these would go on through the menu that the first press brought up. */
    if (!event->is_repeat || (kind != SK_GUI_ACCEPT && kind != SK_GUI_BACK))
        sk_devices_add_gui_input(devices, kind, 0);
    return true;
}
