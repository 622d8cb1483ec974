/* Push buttons and check boxes. */
#include "ui/internal/widgets.h"
#include "ui/internal/window.h"

enum {
    ICON_GAP = 5,
    ARROW_SIZE = 12,
    MIN_TEXT_BUTTON_WIDTH = 76,
    RAISED_MARGIN = 12
};

typedef struct Button {
    UiControl base;
    UiButtonDesc desc; /* Its strings are not kept. */
    bool is_lit;       /* The pointer is over it. */
} Button;

void ui_button_click(UiControl *control)
{
    const Button *button = (Button *)control;
    if (control->is_disabled)
        return;
    if (button->desc.is_toggle)
        ui_control_set_checked(control, !control->is_checked);
    if (button->desc.on_click)
        button->desc.on_click(control, button->desc.user);
}

static bool on_mouse(UiControl *control, const UiMouseEvent *event)
{
    Button *button = (Button *)control;
    if (event->action == UI_MOUSE_WHEEL)
        return false;
    bool is_inside = event->action != UI_MOUSE_LEAVE && event->action != UI_MOUSE_CANCEL &&
                     ui_rect_contains(ui_control_area(control), event->x, event->y);
    if (is_inside != button->is_lit || event->action != UI_MOUSE_MOVE)
        ui_control_redraw(control);
    button->is_lit = is_inside;
    if (event->action == UI_MOUSE_UP && event->button == UI_BUTTON_LEFT && is_inside)
        ui_button_click(control);
    return true;
}

static bool on_key(UiControl *control, const UiKeyEvent *event)
{
    bool is_enter = event->key == UI_KEY_ENTER && !((Button *)control)->desc.is_toggle;
    if (event->modifiers || (event->key != UI_KEY_SPACE && !is_enter))
        return false;
    ui_button_click(control);
    return true;
}

static int contents_width(const Button *button)
{
    const UiControl *control = &button->base;
    int width = ui_label_width(control, control->text);
    if (!ui_string_is_empty(control->icon))
        width += ui_px(control, width ? UI_ICON_SIZE + ICON_GAP : UI_ICON_SIZE);
    return width + (button->desc.has_arrow ? ui_px(control, ARROW_SIZE + 2) : 0);
}

static UiSize measure_button(UiControl *control)
{
    const Button *button = (Button *)control;
    int width = contents_width(button);
    if (ui_string_is_empty(control->text))
        width += ui_px(control, 10);
    else if (button->desc.is_flat)
        width += ui_px(control, 2 * UI_TEXT_MARGIN);
    else
        width = ui_max(width + ui_px(control, 2 * RAISED_MARGIN),
                       ui_px(control, MIN_TEXT_BUTTON_WIDTH));
    return (UiSize){width, ui_px(control, UI_CONTROL_HEIGHT + (button->desc.is_flat ? 0 : 2))};
}

/* Returns the colour for what goes on the face. */
static UiColor paint_face(const Button *button, UiPainter *painter)
{
    const UiControl *control = &button->base;
    const UiTheme *theme = ui_theme(control);
    UiRect area = ui_control_area(control);
    int radius = ui_px(control, UI_CORNER_RADIUS);
    bool is_accented = button->desc.is_primary && !control->is_disabled;
    if (is_accented)
        ui_paint_rounded(painter, area, radius, theme->accent);
    else if (control->is_checked)
        ui_paint_rounded(painter, area, radius, theme->selection);
    else if (!button->desc.is_flat)
        ui_paint_rounded(painter, area, radius, theme->button);
    if (control->is_disabled)
        return theme->text_disabled;
    if (button->is_lit && ui_control_is_hovered(control))
        ui_paint_rounded(painter, area, radius, theme->hover);
    if (button->is_lit && ui_control_is_pressed(control))
        ui_paint_rounded(painter, area, radius, theme->hover);
    if (ui_control_has_focus(control))
        ui_paint_outline(painter, area, radius, ui_hairline(control),
                         is_accented ? theme->text : theme->accent);
    return is_accented ? theme->text_on_accent : theme->text;
}

static void paint_button(UiControl *control, UiPainter *painter)
{
    const Button *button = (Button *)control;
    UiColor color = paint_face(button, painter);
    UiRect area = ui_control_area(control);
    int width = ui_min(contents_width(button), area.width);
    area = (UiRect){(area.width - width) / 2, 0, width, area.height};
    if (button->desc.has_arrow) {
        int size = ui_px(control, ARROW_SIZE);
        ui_paint_icon(painter, ui_rect_cut_right(&area, size), "chevron-down", size, color);
    }
    if (!ui_string_is_empty(control->icon)) {
        int size = ui_px(control, UI_ICON_SIZE);
        ui_paint_icon(painter, ui_rect_cut_left(&area, size), control->icon, size, color);
        ui_rect_cut_left(&area, ui_px(control, ICON_GAP));
    }
    area.width += ui_hairline(control); /* Rounding must not bring on the ellipsis. */
    ui_paint_text(painter, area, control->text,
                  (UiTextStyle){.color = color, .has_mnemonic = true});
}

static UiSize measure_check_box(UiControl *control)
{
    return (UiSize){ui_px(control, UI_ICON_SIZE + 2 * ICON_GAP) +
                        ui_label_width(control, control->text),
                    ui_px(control, UI_CONTROL_HEIGHT)};
}

static void paint_check_box(UiControl *control, UiPainter *painter)
{
    UiRect area = ui_control_area(control);
    UiRect box = ui_rect_cut_left(&area, ui_px(control, UI_ICON_SIZE + ICON_GAP + 1));
    ui_paint_check(control, painter, box, control->is_checked ? "check" : NULL,
                   ((Button *)control)->is_lit || ui_control_has_focus(control));
    UiColor color = control->is_disabled ? ui_theme(control)->text_disabled : 0;
    ui_paint_text(painter, area, control->text,
                  (UiTextStyle){.color = color, .has_mnemonic = true});
}

static const UiClass button_class = {
    .size = sizeof(Button),
    .is_tab_stop = true,
    .measure = measure_button,
    .paint = paint_button,
    .mouse = on_mouse,
    .key = on_key,
};

static const UiClass check_box_class = {
    .size = sizeof(Button),
    .is_tab_stop = true,
    .measure = measure_check_box,
    .paint = paint_check_box,
    .mouse = on_mouse,
    .key = on_key,
};

static Button *create(UiControl *parent, const UiClass *kind, const UiButtonDesc *desc)
{
    Button *button = ui_control_create(parent->app, parent, kind, &desc->base);
    button->desc = *desc;
    button->base.text = ui_string_copy(desc->text);
    button->base.icon = ui_string_copy(desc->icon);
    return button;
}

UiControl *ui_button_create(UiControl *parent, const UiButtonDesc *desc)
{
    Button *button = create(parent, &button_class, desc);
    button->desc.is_flat |= ui_is_bar(parent);
    if (desc->is_primary)
        ui_window_of(parent)->primary_button = &button->base;
    return &button->base;
}

UiControl *ui_check_box_create(UiControl *parent, const UiButtonDesc *desc)
{
    Button *button = create(parent, &check_box_class, desc);
    button->desc.is_toggle = true;
    return &button->base;
}
