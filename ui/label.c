#include "ui/internal/control.h"
#include "ui/widgets.h"

enum {
    READING_WIDTH = 380,
    ICON_GAP = 6,
    TITLE_ICON_SIZE = 32
};

typedef struct Label {
    UiControl base;
    UiTextStyle style;
    bool is_dim;
} Label;

/* A title that is only an icon stands beside a dialog's text. */
static int icon_size(const Label *label)
{
    bool is_large = label->style.font == UI_FONT_TITLE && ui_string_is_empty(label->base.text);
    return ui_px(&label->base, is_large ? TITLE_ICON_SIZE : UI_ICON_SIZE);
}

static int icon_room(const Label *label)
{
    if (ui_string_is_empty(label->base.icon))
        return 0;
    bool has_text = !ui_string_is_empty(label->base.text);
    return icon_size(label) + (has_text ? ui_px(&label->base, ICON_GAP) : 0);
}

static UiSize measure(UiControl *control)
{
    const Label *label = (Label *)control;
    UiFont font = label->style.font;
    UiSize size = {0};
    if (label->style.wraps) {
        int width = ui_px(control, (float)(control->width ? control->width : READING_WIDTH));
        size = ui_text_wrapped_size(control, font, control->text, width - icon_room(label));
    } else {
        size.width = ui_text_width(control, font, control->text);
    }
    size.width += icon_room(label);
    size.height = ui_max(size.height, ui_text_height(control, font));
    if (icon_room(label) > 0)
        size.height = ui_max(size.height, icon_size(label));
    return size;
}

static void paint(UiControl *control, UiPainter *painter)
{
    const Label *label = (Label *)control;
    const UiTheme *theme = ui_theme(control);
    UiTextStyle style = label->style;
    if (control->is_disabled)
        style.color = theme->text_disabled;
    else if (!style.color && label->is_dim)
        style.color = theme->text_dim;
    UiRect area = ui_control_area(control);
    UiRect icon = ui_rect_cut_left(&area, icon_room(label));
    icon.width = icon_size(label);
    if (style.wraps)
        icon.height = icon.width;
    ui_paint_icon(painter, icon, control->icon, icon.width, style.color);
    ui_paint_text(painter, area, control->text, style);
}

static const UiClass label_class = {.size = sizeof(Label), .measure = measure, .paint = paint};

UiControl *ui_label_create(UiControl *parent, const UiLabelDesc *desc)
{
    Label *label = ui_control_create(parent->app, parent, &label_class, &desc->base);
    label->base.text = ui_string_copy(desc->text);
    label->base.icon = ui_string_copy(desc->icon);
    label->style = (UiTextStyle){.font = desc->font, .align = desc->align, .wraps = desc->wraps};
    label->is_dim = desc->is_dim;
    return &label->base;
}

void ui_label_set_color(UiControl *control, UiColor color)
{
    Label *label = ui_control_as(control, &label_class);
    if (label->style.color != color)
        ui_control_redraw(control);
    label->style.color = color;
}
