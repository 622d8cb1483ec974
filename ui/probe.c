/* Describes what is on screen to a test program: one line for each named control or item, with
 * its name, screen rectangle, state and text between tabs. */
#include "ui/internal/window.h"

#include <string.h>

struct UiProbe {
    UiBuffer *out;
    const UiControl *control;
    UiRect clip; /* In the window. */
};

static void append_field(UiBuffer *out, const char *text, const char *end)
{
    size_t start = out->length;
    ui_buffer_append(out, text ? text : "");
    for (char *at = strpbrk(out->text + start, "\t\r\n"); at; at = strpbrk(at, "\t\r\n"))
        *at = ' ';
    ui_buffer_append(out, end);
}

void ui_probe_item_named(UiProbe *probe, const char *full_name, UiRect area, const char *text,
                         unsigned state)
{
    area.x += probe->control->bounds.x;
    area.y += probe->control->bounds.y;
    area = ui_rect_intersect(area, probe->clip);
    if (ui_rect_is_empty(area))
        return;
    area = ui_control_to_screen(ui_control_window(probe->control), area);
    append_field(probe->out, full_name, "\t");
    ui_buffer_printf(probe->out, "%d\t%d\t%d\t%d\t%u\t", area.x, area.y, area.width, area.height,
                     state);
    append_field(probe->out, text, "\n");
}

void ui_probe_item(UiProbe *probe, const char *name, UiRect area, const char *text, unsigned state)
{
    UiBuffer full_name = {0};
    ui_buffer_printf(&full_name, "%s/%s", probe->control->name ? probe->control->name : "", name);
    ui_probe_item_named(probe, full_name.text, area, text, state);
    ui_buffer_release(&full_name);
}

static void describe(UiControl *control, UiBuffer *out, UiRect clip)
{
    if (control->is_hidden)
        return;
    UiProbe probe = {out, control, ui_rect_intersect(clip, control->bounds)};
    unsigned state = (control->is_checked ? UI_STATE_CHECKED : 0u) |
                     (control->is_disabled ? UI_STATE_DISABLED : 0u) |
                     (ui_control_has_focus(control) ? UI_STATE_FOCUSED : 0u);
    if (control->name)
        ui_probe_item_named(&probe, control->name, ui_control_area(control), control->text, state);
    if (control->kind->probe)
        control->kind->probe(control, &probe);
    if (control->events.on_probe)
        control->events.on_probe(control, &probe, control->user);
    for (UiControl *child = control->first_child; child; child = child->next_sibling)
        describe(child, out, probe.clip);
}

void ui_probe_describe(UiControl *window, UiBuffer *out)
{
    describe(window, out, ui_control_area(window));
}
