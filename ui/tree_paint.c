#include "ui/internal/tree.h"

enum {
    MARGIN = 4,
    INDENT = 14,
    EXPANDER_SIZE = 16,
    ICON_GAP = 6,
    TOGGLE_SIZE = 20,
    MIN_TEXT = 90
};

UiRow ui_tree_describe(const UiTree *tree, int index)
{
    UiRow row = {0};
    tree->desc.describe(tree->rows.items[index].item, &row, tree->desc.user);
    if (row.is_bold)
        row.font = UI_FONT_BOLD;
    return row;
}

UiRowParts ui_tree_row_parts(const UiTree *tree, int index, const UiRow *row)
{
    const UiControl *control = &tree->base;
    int height = ui_tree_row_height(tree);
    UiRect rest = {0, index * height - control->scroll, ui_control_content_area(control).width,
                   height};
    UiRowParts parts = {.whole = rest};
    ui_rect_cut_right(&rest, ui_px(control, MARGIN));
    for (int i = 0; i < UI_ROW_MAX_TOGGLES && row->toggles[i].name; i++)
        parts.toggles[i] = ui_rect_cut_right(&rest, ui_px(control, TOGGLE_SIZE));
    /* However deep a row is, some of its text shows. */
    int indent = (tree->rows.items[index].depth + row->indent) * ui_px(control, INDENT);
    ui_rect_cut_left(&rest, ui_clamp(indent, 0, rest.width - ui_px(control, MIN_TEXT)));
    ui_rect_cut_left(&rest, ui_px(control, tree->desc.is_flat ? UI_TEXT_MARGIN : MARGIN));
    if (!tree->desc.is_flat)
        parts.expander = ui_rect_cut_left(&rest, ui_px(control, EXPANDER_SIZE));
    if (row->icon) {
        parts.icon = ui_rect_cut_left(&rest, ui_px(control, UI_ICON_SIZE));
        ui_rect_cut_left(&rest, ui_px(control, ICON_GAP));
    }
    parts.text = rest;
    return parts;
}

static void paint_words(const UiTree *tree, UiPainter *painter, const UiRow *row, UiRect area)
{
    const UiControl *control = &tree->base;
    const UiTheme *theme = ui_theme(control);
    UiColor color = row->is_dim ? theme->text_disabled : row->color;
    ui_paint_text(painter, area, row->text, (UiTextStyle){.color = color, .font = row->font});
    if (ui_string_is_empty(row->detail))
        return;
    ui_rect_cut_left(&area, ui_text_width(control, row->font, row->text) + ui_px(control, 8));
    if (area.width > ui_px(control, 24))
        ui_paint_text(painter, area, row->detail,
                      (UiTextStyle){.color = row->is_dim ? theme->text_disabled : theme->text_dim,
                                    .font = tree->list ? UI_FONT_NORMAL : UI_FONT_SMALL,
                                    .align = tree->list ? UI_ALIGN_RIGHT : UI_ALIGN_LEFT});
}

static void paint_drop_mark(const UiTree *tree, UiPainter *painter, const UiRowParts *parts)
{
    const UiControl *control = &tree->base;
    UiColor accent = ui_theme(control)->accent;
    UiRect area = parts->whole;
    if (tree->drop_place == UI_DROP_INTO) {
        ui_paint_outline(painter, area, ui_px(control, 3), ui_hairline(control), accent);
        return;
    }
    ui_rect_cut_left(&area, parts->expander.x + parts->expander.width);
    bool is_before = tree->drop_place == UI_DROP_BEFORE;
    ui_paint_rect(painter,
                  (is_before ? ui_rect_cut_top : ui_rect_cut_bottom)(&area, ui_px(control, 2)),
                  accent);
}

static void paint_row(const UiTree *tree, UiPainter *painter, int index)
{
    const UiControl *control = &tree->base;
    const UiTheme *theme = ui_theme(control);
    UiItem item = tree->rows.items[index].item;
    bool has_children = !tree->desc.is_flat && ui_tree_has_children(tree, item);
    UiRow row = ui_tree_describe(tree, index);
    UiRowParts parts = ui_tree_row_parts(tree, index, &row);
    bool is_hovered = ui_rect_contains(parts.whole, tree->pointer.x, tree->pointer.y);
    if (row.is_selected || is_hovered)
        ui_paint_rect(painter, parts.whole, row.is_selected ? theme->selection : theme->hover);
    if (has_children)
        ui_paint_icon(painter, parts.expander,
                      ui_tree_is_expanded(tree, item) ? "chevron-down" : "chevron-right",
                      ui_px(control, 12), theme->text_dim);
    UiColor icon_color = row.icon_color ? row.icon_color : theme->text_dim;
    ui_paint_icon(painter, parts.icon, row.icon, parts.icon.width,
                  row.is_dim ? theme->text_disabled : icon_color);

    /* The text may run under the toggles for as long as none of them shows. */
    bool shows_toggles = false;
    for (int i = 0; i < UI_ROW_MAX_TOGGLES; i++) {
        if (!row.toggles[i].icon || (!row.toggles[i].is_on && !is_hovered))
            continue;
        shows_toggles = true;
        bool is_lit = ui_rect_contains(parts.toggles[i], tree->pointer.x, tree->pointer.y);
        ui_paint_icon(painter, parts.toggles[i], row.toggles[i].icon, ui_px(control, 14),
                      is_lit ? theme->text : theme->text_dim);
    }
    if (!shows_toggles)
        parts.text.width = parts.whole.width - parts.text.x - ui_px(control, UI_TEXT_MARGIN);
    if (item != tree->renamed)
        paint_words(tree, painter, &row, parts.text);
    if (tree->shows_drop && item == tree->drop_target)
        paint_drop_mark(tree, painter, &parts);
}

/* One past the last row that reaches into the area. */
static int end_row(const UiTree *tree, UiRect area)
{
    int last = ui_tree_row_at(tree, area.y + area.height - 1);
    return last < 0 ? (int)tree->rows.count : last + 1;
}

void ui_tree_paint(UiControl *control, UiPainter *painter)
{
    const UiTree *tree = (UiTree *)control;
    if (tree->rows.count == 0)
        ui_paint_empty_text(control, painter, tree->empty_text);
    UiRect clip = ui_paint_clip(painter);
    for (int i = ui_tree_row_at(tree, clip.y); i >= 0 && i < end_row(tree, clip); i++)
        paint_row(tree, painter, i);
    if (tree->shows_drop && !tree->drop_target)
        ui_paint_outline(painter, ui_control_area(control), ui_px(control, 3), ui_hairline(control),
                         ui_theme(control)->accent);
}

static void probe_part(UiProbe *probe, const char *row_text, const char *part, UiRect area,
                       bool is_on)
{
    UiBuffer name = {0};
    ui_buffer_printf(&name, "%s/%s", row_text, part);
    ui_probe_item(probe, name.text, area, "", is_on ? UI_STATE_CHECKED : 0u);
    ui_buffer_release(&name);
}

void ui_tree_probe(UiControl *control, UiProbe *probe)
{
    UiTree *tree = (UiTree *)control;
    ui_tree_sync(tree);
    UiRect area = ui_control_area(control);
    for (int i = ui_tree_row_at(tree, 0); i >= 0 && i < end_row(tree, area); i++) {
        UiItem item = tree->rows.items[i].item;
        bool has_children = ui_tree_has_children(tree, item);
        UiRow row = ui_tree_describe(tree, i);
        UiRowParts parts = ui_tree_row_parts(tree, i, &row);
        const char *text = row.text ? row.text : "";
        parts.text.width = ui_max(parts.text.width, 1);
        ui_probe_item(probe, text, parts.text, row.detail,
                      (row.is_selected ? UI_STATE_SELECTED : 0u) |
                          (row.is_dim ? UI_STATE_DISABLED : 0u));
        if (has_children)
            probe_part(probe, text, "expander", parts.expander, ui_tree_is_expanded(tree, item));
        for (int t = 0; t < UI_ROW_MAX_TOGGLES && row.toggles[t].name; t++)
            probe_part(probe, text, row.toggles[t].name, parts.toggles[t], row.toggles[t].is_on);
    }
}
