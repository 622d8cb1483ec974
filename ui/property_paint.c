#include "ui/internal/property_grid.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    SHOWN_DECIMALS = 4,
    MAX_DECIMALS = 20,
    FIELD_MARGIN = 6,
    SMALL_ICON = 14
};
static const char mixed_text[] = "\xE2\x80\x94"; /* An em dash. */

/* One field that is being painted. */
typedef struct Field {
    const UiControl *control;
    UiPainter *painter;
    const UiProperty *property;
    int index;
    UiRect area;
    bool is_hovered, is_active, is_mixed;
    UiColor color;
} Field;

void ui_format_number(double number, int decimals, char text[UI_NUMBER_TEXT_SIZE])
{
    snprintf(text, UI_NUMBER_TEXT_SIZE, fabs(number) < 1e15 ? "%.*f" : "%.*g", decimals, number);
    if (strchr(text, '.') && !strchr(text, 'e')) {
        size_t length = strlen(text);
        while (text[length - 1] == '0')
            length--;
        text[text[length - 1] == '.' ? length - 1 : length] = '\0';
    }
    if (strcmp(text, "-0") == 0)
        memmove(text, text + 1, sizeof "0");
}

void ui_format_exactly(double number, char text[UI_NUMBER_TEXT_SIZE])
{
    for (int decimals = 0; decimals <= MAX_DECIMALS; decimals++) {
        ui_format_number(number, decimals, text);
        if (strtof(text, NULL) == (float)number)
            return;
    }
}

static UiColor label_color(const UiTheme *theme, const char *label)
{
    bool is_axis = label[0] >= 'X' && label[0] <= 'Z' && !label[1];
    return is_axis ? theme->axis[label[0] - 'X'] : theme->text_dim;
}

static void paint_field_label(const Field *field, UiRect *area)
{
    const char *label = field->property->field_labels[field->index];
    if (ui_string_is_empty(label))
        return;
    int width = ui_text_width(field->control, UI_FONT_SMALL, label) + ui_px(field->control, 4);
    ui_paint_text(field->painter, ui_rect_cut_left(area, width), label,
                  (UiTextStyle){.color = label_color(ui_theme(field->control), label),
                                .font = UI_FONT_SMALL});
}

static UiRect inside_of(const Field *field)
{
    return ui_rect_inset(field->area, ui_px(field->control, FIELD_MARGIN), 0);
}

static void paint_text_field(const Field *field)
{
    ui_paint_field(field->control, field->painter, field->area, field->is_hovered, false);
    ui_paint_text(field->painter, inside_of(field),
                  field->is_mixed ? mixed_text : field->property->text,
                  (UiTextStyle){.color = field->color});
}

static void paint_number(const Field *field)
{
    const UiControl *control = field->control;
    const UiProperty *property = field->property;
    double number = property->numbers[field->index];
    ui_paint_field(control, field->painter, field->area, field->is_hovered, field->is_active);
    if (property->shows_range && property->min < property->max && !field->is_mixed) {
        UiRect bar = ui_rect_inset(field->area, ui_hairline(control), ui_hairline(control));
        double share = (number - property->min) / (property->max - property->min);
        bar.width = (int)((float)bar.width * ui_saturate((float)share));
        ui_paint_rounded(field->painter, bar, ui_px(control, 3),
                         ui_color_with_alpha(ui_theme(control)->accent, 0.28f));
    }
    UiRect area = inside_of(field);
    area.width += ui_px(control, 3);
    paint_field_label(field, &area);

    /* Decimals give way before the number is cut short. */
    char text[UI_NUMBER_TEXT_SIZE];
    int decimals = SHOWN_DECIMALS, width;
    do {
        ui_format_number(number, decimals, text);
        width = ui_text_width(control, UI_FONT_NORMAL, text);
    } while (width > area.width && decimals-- > 0);
    ui_paint_text(field->painter, area, field->is_mixed ? mixed_text : text,
                  (UiTextStyle){.color = field->color});
    ui_rect_cut_left(&area, width + ui_px(control, 3));
    ui_rect_cut_right(&area, ui_px(control, 2));
    if (ui_text_width(control, UI_FONT_SMALL, property->unit) <= area.width)
        ui_paint_text(field->painter, area, property->unit,
                      (UiTextStyle){.color = ui_theme(control)->text_disabled,
                                    .font = UI_FONT_SMALL,
                                    .align = UI_ALIGN_RIGHT});
}

static void paint_check(const Field *field)
{
    const char *mark = field->property->numbers[field->index] != 0.0 ? "check" : NULL;
    UiRect area = field->area;
    ui_paint_check(field->control, field->painter, area, field->is_mixed ? "remove" : mark,
                   field->is_hovered);
    ui_rect_cut_left(&area, ui_px(field->control, UI_ICON_SIZE + 5));
    paint_field_label(field, &area);
}

static void format_color(const double rgb[3], char text[UI_NUMBER_TEXT_SIZE])
{
    UiColor color = ui_color_from_floats((float)rgb[0], (float)rgb[1], (float)rgb[2]);
    snprintf(text, UI_NUMBER_TEXT_SIZE, "#%06X", (unsigned)(color & 0xFFFFFF));
}

static void paint_color(const Field *field)
{
    const double *rgb = field->property->numbers;
    int inset = ui_px(field->control, 3);
    ui_paint_field(field->control, field->painter, field->area, field->is_hovered, false);
    UiRect area = ui_rect_inset(field->area, inset, inset);
    UiRect swatch = ui_rect_cut_left(&area, area.width - ui_px(field->control, 68));
    ui_paint_rounded(field->painter, swatch, ui_px(field->control, 2),
                     ui_color_from_floats((float)rgb[0], (float)rgb[1], (float)rgb[2]));
    ui_paint_outline(field->painter, swatch, ui_px(field->control, 2), 1, 0x28000000);
    char text[UI_NUMBER_TEXT_SIZE];
    format_color(rgb, text);
    ui_paint_text(field->painter, area, field->property->mixed ? mixed_text : text,
                  (UiTextStyle){.color = ui_theme(field->control)->text_dim,
                                .font = UI_FONT_SMALL,
                                .align = UI_ALIGN_CENTER});
}

static void paint_pick(const Field *field)
{
    const UiControl *control = field->control;
    const UiProperty *property = field->property;
    UiColor dim = ui_theme(control)->text_dim;
    bool is_empty = ui_string_is_empty(property->text);
    UiRect area = inside_of(field);
    ui_paint_button_face(control, field->painter, field->area, field->is_hovered);
    int arrow_size = ui_px(control, 12), icon_size = ui_px(control, SMALL_ICON);
    ui_paint_icon(field->painter, ui_rect_cut_right(&area, arrow_size), "chevron-down", arrow_size,
                  dim);
    if (property->icon && !is_empty && !field->is_mixed) {
        ui_paint_icon(field->painter, ui_rect_cut_left(&area, icon_size), property->icon, icon_size,
                      dim);
        ui_rect_cut_left(&area, ui_px(control, 5));
    }
    const char *text = is_empty ? "None" : property->text;
    ui_paint_text(field->painter, area, field->is_mixed ? mixed_text : text,
                  (UiTextStyle){.color = is_empty ? dim : field->color});
}

static void paint_button(const Field *field)
{
    ui_paint_button_face(field->control, field->painter, field->area, field->is_hovered);
    ui_paint_text(field->painter, field->area, field->property->field_labels[field->index],
                  (UiTextStyle){.color = field->color, .align = UI_ALIGN_CENTER});
}

static void paint_note_field(const Field *field)
{
    ui_paint_text(field->painter, field->area, field->property->text,
                  (UiTextStyle){.color = ui_theme(field->control)->text_dim});
}

static void paint_group(const UiGrid *grid, UiPainter *painter, int row, UiRect area)
{
    const UiControl *control = &grid->base;
    const UiTheme *theme = ui_theme(control);
    const UiProperty *property = &grid->rows[row].property;
    area.width = control->bounds.width;
    ui_paint_rect(painter, area, theme->header);
    if (grid->hovered.row == row)
        ui_paint_rect(painter, area, theme->hover);
    ui_paint_icon(painter, ui_rect_cut_left(&area, ui_px(control, 24)),
                  ui_grid_is_folded(grid, property->name) ? "chevron-right" : "chevron-down",
                  ui_px(control, 12), theme->text_dim);
    ui_paint_text(painter, area, property->label, (UiTextStyle){.font = UI_FONT_BOLD});
}

static void paint_note(const UiGrid *grid, UiPainter *painter, int row, UiRect area)
{
    const UiControl *control = &grid->base;
    bool is_refusal;
    const char *note = ui_grid_note(grid, row, &is_refusal);
    if (!note)
        return;
    UiColor color = is_refusal ? ui_theme(control)->error : ui_theme(control)->warning;
    UiRect icon = ui_rect_cut_left(&area, ui_px(control, UI_GRID_NOTE_INDENT));
    icon.width = icon.height = ui_px(control, SMALL_ICON);
    ui_paint_icon(painter, icon, is_refusal ? "error" : "warning", icon.width, color);
    ui_paint_text(painter, area, note,
                  (UiTextStyle){.color = color, .font = UI_FONT_SMALL, .wraps = true});
}

static bool is_spot(UiGridSpot spot, int row, int part)
{
    return spot.row == row && spot.part == part;
}

static void paint_row(const UiGrid *grid, UiPainter *painter, int row, UiGridParts parts)
{
    static void (*const field_painters[])(const Field *) = {
        [UI_PROPERTY_TEXT] = paint_text_field, [UI_PROPERTY_NUMBER] = paint_number,
        [UI_PROPERTY_CHECK] = paint_check,     [UI_PROPERTY_COLOR] = paint_color,
        [UI_PROPERTY_PICK] = paint_pick,       [UI_PROPERTY_BUTTONS] = paint_button,
        [UI_PROPERTY_NOTE] = paint_note_field,
    };
    const UiControl *control = &grid->base;
    const UiTheme *theme = ui_theme(control);
    const UiProperty *property = &grid->rows[row].property;
    if (property->is_marked)
        ui_paint_rect(painter, (UiRect){0, parts.line.y, ui_px(control, 3), parts.line.height},
                      theme->accent);
    UiColor badge_color = property->badge_color ? property->badge_color : theme->text_disabled;
    if (property->badge)
        ui_paint_icon(painter, parts.badge, property->badge, ui_px(control, 10),
                      is_spot(grid->hovered, row, UI_PART_BADGE) ? theme->text : badge_color);
    ui_rect_cut_right(&parts.label, ui_px(control, 4));
    bool is_lit = property->can_reset || grid->hovered.row == row;
    ui_paint_text(painter, parts.label, property->label,
                  (UiTextStyle){.color = is_lit ? theme->text : theme->text_dim});
    for (int i = 0; i < property->field_count; i++)
        field_painters[property->kind](&(Field){
            .control = control,
            .painter = painter,
            .property = property,
            .index = i,
            .area = parts.fields[i],
            .is_hovered = is_spot(grid->hovered, row, i) && !property->is_read_only,
            .is_active = grid->is_scrubbing && (is_spot(grid->active, row, i) ||
                                                is_spot(grid->active, row, UI_PART_LABEL)),
            .is_mixed = property->mixed >> i & 1,
            .color = property->is_read_only ? theme->text_disabled : theme->text,
        });
    if (property->can_reset || property->can_remove)
        ui_paint_icon(
            painter, parts.button, property->can_remove ? "close" : "reset", ui_px(control, 13),
            is_spot(grid->hovered, row, UI_PART_BUTTON) ? theme->text : theme->text_disabled);
    if (row == grid->drop_row)
        ui_paint_outline(painter, parts.fields[0], ui_px(control, UI_CORNER_RADIUS),
                         ui_px(control, 2), theme->accent);
    paint_note(grid, painter, row, parts.note);
}

void ui_grid_paint(UiControl *control, UiPainter *painter)
{
    const UiGrid *grid = (UiGrid *)control;
    if (grid->count == 0)
        ui_paint_empty_text(control, painter, grid->empty_text);
    for (int row = 0; (size_t)row < grid->count; row++) {
        UiRect area = {0, grid->rows[row].top - control->scroll, control->bounds.width,
                       grid->rows[row].height};
        if (ui_rect_is_empty(ui_rect_intersect(area, ui_paint_clip(painter))))
            continue;
        if (grid->rows[row].property.kind == UI_PROPERTY_GROUP)
            paint_group(grid, painter, row, area);
        else
            paint_row(grid, painter, row, ui_grid_row_parts(grid, row));
    }
}

static void probe_part(UiProbe *probe, const UiProperty *property, const char *part, UiRect area,
                       const char *text)
{
    UiBuffer name = {0};
    ui_buffer_printf(&name, "%s/%s", property->name ? property->name : "", part);
    ui_probe_item(probe, name.text, area, text, property->is_read_only ? UI_STATE_DISABLED : 0u);
    ui_buffer_release(&name);
}

static const char *field_text(const UiProperty *property, int field,
                              char number[UI_NUMBER_TEXT_SIZE])
{
    if (property->mixed >> field & 1)
        return mixed_text;
    if (property->kind == UI_PROPERTY_BUTTONS)
        return property->field_labels[field];
    if (property->kind == UI_PROPERTY_COLOR)
        format_color(property->numbers, number);
    else if (property->kind == UI_PROPERTY_NUMBER || property->kind == UI_PROPERTY_CHECK)
        ui_format_exactly(property->numbers[field], number);
    else
        return property->text;
    return number;
}

void ui_grid_probe(UiControl *control, UiProbe *probe)
{
    const UiGrid *grid = (UiGrid *)control;
    for (int row = 0; (size_t)row < grid->count; row++) {
        const UiProperty *property = &grid->rows[row].property;
        UiGridParts parts = ui_grid_row_parts(grid, row);
        ui_probe_item(probe, property->name ? property->name : "", parts.label, property->label,
                      property->is_marked ? UI_STATE_CHECKED : 0u);
        for (int i = 0; i < property->field_count; i++) {
            char number[UI_NUMBER_TEXT_SIZE];
            probe_part(probe, property, (char[]){(char)('0' + i), '\0'}, parts.fields[i],
                       field_text(property, i, number));
        }
        if (property->can_reset || property->can_remove)
            probe_part(probe, property, property->can_remove ? "remove" : "reset", parts.button,
                       "");
        if (property->badge)
            probe_part(probe, property, "badge", parts.badge, property->badge);
        bool is_refusal;
        probe_part(probe, property, "note", parts.note, ui_grid_note(grid, row, &is_refusal));
    }
}
