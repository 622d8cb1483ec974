/* Measuring and placing controls, and the plain ones: rows, columns, separators and canvases. */
#include "ui/internal/widgets.h"
#include "ui/internal/window.h"

void ui_control_request_layout(UiControl *control)
{
    UiWindow *window = ui_window_of(control);
    window->needs_layout = true;
    ui_window_invalidate(window, (UiRect){0});
}

UiSize ui_control_measure(UiControl *control)
{
    UiSize size = control->kind->measure ? control->kind->measure(control) : (UiSize){0};
    if (control->width)
        size.width = ui_px(control, (float)control->width);
    if (control->height)
        size.height = ui_px(control, (float)control->height);
    return size;
}

void ui_control_place(UiControl *control, UiRect bounds)
{
    UiRect old = control->bounds;
    float scale = ui_control_scale(control);
    bool is_resized = old.width != bounds.width || old.height != bounds.height ||
                      scale != control->laid_out_scale;
    control->bounds = bounds;
    control->laid_out_scale = scale;
    if (is_resized || old.x != bounds.x || old.y != bounds.y) {
        ui_window_invalidate(ui_window_of(control), old);
        ui_control_redraw(control);
    }
    if (is_resized)
        ui_control_set_scroll(control, control->scroll);
    if (control->kind->layout)
        control->kind->layout(control);
    if (is_resized && control->events.on_resize)
        control->events.on_resize(control, control->user);
}

UiSize ui_box_measure(UiControl *control)
{
    const UiBox *box = (UiBox *)control;
    int gap = ui_px(control, (float)box->gap), padding = 2 * ui_px(control, (float)box->padding);
    int along = -gap, across = 0;
    for (UiControl *child = control->first_child; child; child = child->next_sibling) {
        if (child->is_hidden)
            continue;
        UiSize size = ui_control_measure(child);
        along += gap + (box->is_row ? size.width : size.height);
        across = ui_max(across, box->is_row ? size.height : size.width);
    }
    along = ui_max(along, 0) + padding;
    across += padding;
    return box->is_row ? (UiSize){along, across} : (UiSize){across, along};
}

/* A child that stretches starts from nothing, so that it can also give way. */
static int fixed_length(const UiBox *box, UiControl *child)
{
    if (child->stretch)
        return 0;
    UiSize size = ui_control_measure(child);
    return box->is_row ? size.width : size.height;
}

/* In a row, a control with a height of its own is centred; everything else fills its cell. */
static UiRect fit_in_cell(const UiBox *box, UiControl *child, UiRect cell)
{
    bool fills = !box->is_row || (child->kind->layout && !child->height);
    int height = fills ? 0 : ui_control_measure(child).height;
    if (height > 0 && height < cell.height) {
        cell.y += (cell.height - height) / 2;
        cell.height = height;
    }
    return cell;
}

void ui_box_layout(UiControl *control)
{
    const UiBox *box = (UiBox *)control;
    int gap = ui_px(control, (float)box->gap), padding = ui_px(control, (float)box->padding);
    UiRect rest = ui_rect_inset(control->bounds, padding, padding);
    UiRect (*cut)(UiRect *, int) = box->is_row ? ui_rect_cut_left : ui_rect_cut_top;

    int spare = (box->is_row ? rest.width : rest.height) + gap, shares = 0;
    for (UiControl *child = control->first_child; child; child = child->next_sibling) {
        if (child->is_hidden)
            continue;
        spare -= fixed_length(box, child) + gap;
        shares += child->stretch;
    }
    for (UiControl *child = control->first_child; child; child = child->next_sibling) {
        if (child->is_hidden)
            continue;
        int share = shares > 0 ? ui_max(spare, 0) * child->stretch / shares : 0;
        spare -= share;
        shares -= child->stretch;
        UiRect cell = cut(&rest, fixed_length(box, child) + share);
        ui_control_place(child, fit_in_cell(box, child, cell));
        cut(&rest, gap);
    }
}

static const UiClass box_class = {
    .size = sizeof(UiBox),
    .measure = ui_box_measure,
    .layout = ui_box_layout,
};

static UiControl *create_box(UiControl *parent, const UiBoxDesc *desc, bool is_row)
{
    UiBox *box = ui_control_create(parent->app, parent, &box_class, desc ? &desc->base : NULL);
    box->is_row = is_row;
    box->padding = desc ? desc->padding : 0;
    box->gap = desc ? desc->gap : 0;
    return &box->base;
}

UiControl *ui_row_create(UiControl *parent, const UiBoxDesc *desc)
{
    return create_box(parent, desc, true);
}

UiControl *ui_column_create(UiControl *parent, const UiBoxDesc *desc)
{
    return create_box(parent, desc, false);
}

UiControl *ui_spacer_create(UiControl *parent)
{
    return ui_row_create(parent, &(UiBoxDesc){.base.stretch = 1});
}

static bool is_in_row(const UiControl *control)
{
    const UiControl *parent = control->parent;
    return ui_is_bar(parent) ||
           (parent->kind->layout == ui_box_layout && ((UiBox *)parent)->is_row);
}

static UiSize measure_separator(UiControl *control)
{
    if (is_in_row(control))
        return (UiSize){ui_px(control, 9), ui_px(control, 18)};
    return (UiSize){0, ui_hairline(control)};
}

static void paint_separator(UiControl *control, UiPainter *painter)
{
    UiRect line = ui_control_area(control);
    if (is_in_row(control))
        line = (UiRect){line.width / 2, 0, ui_hairline(control), line.height};
    ui_paint_rect(painter, line, ui_color_with_alpha(ui_theme(control)->border, 0.7f));
}

static const UiClass separator_class = {
    .size = sizeof(UiControl),
    .measure = measure_separator,
    .paint = paint_separator,
};

UiControl *ui_separator_create(UiControl *parent)
{
    return ui_control_create(parent->app, parent, &separator_class, NULL);
}

typedef struct Canvas {
    UiControl base;
    void (*on_paint)(UiControl *canvas, UiPainter *painter, void *user);
    void *user;
} Canvas;

static void paint_canvas(UiControl *control, UiPainter *painter)
{
    const Canvas *canvas = (Canvas *)control;
    if (canvas->on_paint)
        canvas->on_paint(control, painter, canvas->user);
}

static const UiClass canvas_class = {
    .size = sizeof(Canvas),
    .focuses_on_click = true,
    .is_view = true,
    .paint = paint_canvas,
};

UiControl *ui_canvas_create(UiControl *parent, const UiCanvasDesc *desc)
{
    Canvas *canvas = ui_control_create(parent->app, parent, &canvas_class, &desc->base);
    canvas->on_paint = desc->on_paint;
    canvas->user = desc->user;
    ui_control_listen(&canvas->base, &desc->events, desc->user);
    return &canvas->base;
}
