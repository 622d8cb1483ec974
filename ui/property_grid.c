/* What the mouse and the keys do to a property grid. */
#include "ui/internal/property_grid.h"

#include "ui/internal/widgets.h"
#include "ui/picker.h"

#include <math.h>
#include <string.h>

static const double default_step = 0.01, fine_factor = 0.1, coarse_factor = 10.0;

static const UiProperty *active_property(const UiGrid *grid)
{
    return grid->active.row < 0 ? NULL : &grid->rows[grid->active.row].property;
}

static void activate(UiGrid *grid, UiGridSpot spot)
{
    grid->active = spot;
    ui_string_replace(&grid->active_name, spot.row < 0 ? NULL : active_property(grid)->name);
}

/* An event about the active spot, with the row's numbers as they are. */
static UiPropertyEvent make_event(const UiGrid *grid, UiPropertyAction action)
{
    UiPropertyEvent event = {.action = action, .row = grid->active.row};
    event.field = ui_max(grid->active.part, -1);
    if (event.row >= 0) {
        memcpy(event.numbers, active_property(grid)->numbers, sizeof event.numbers);
        event.area = ui_grid_row_parts(grid, event.row).fields[ui_max(event.field, 0)];
    }
    return event;
}

/* The owner may fill the grid anew in its handler, so no row may be held across this. */
static void send(UiGrid *grid, UiPropertyEvent event)
{
    if (event.row < 0 && event.phase != UI_PHASE_CANCEL)
        return;
    if (ui_string_replace(&grid->refusal, NULL))
        ui_control_request_layout(&grid->base);
    ui_control_redraw(&grid->base);
    grid->desc.on_event(&grid->base, &event, grid->desc.user);
}

static void finish_typing(UiControl *control, const char *text)
{
    UiGrid *grid = (UiGrid *)control;
    grid->edit = NULL;
    UiPropertyEvent event = make_event(grid, UI_PROPERTY_TYPED);
    event.text = text;
    if (text)
        send(grid, event);
}

static void begin_typing(UiGrid *grid, UiGridSpot spot)
{
    activate(grid, spot);
    const UiProperty *property = active_property(grid);
    char number[UI_NUMBER_TEXT_SIZE];
    ui_format_exactly(property->numbers[spot.part], number);
    const char *text = property->kind == UI_PROPERTY_NUMBER ? number : property->text;
    grid->edit = ui_inline_edit_create(&grid->base, "grid.edit",
                                       property->mixed >> spot.part & 1 ? "" : text, finish_typing);
    ui_control_scroll_into_view(&grid->base, grid->rows[spot.row].top, grid->rows[spot.row].height);
}

static bool is_typed(const UiProperty *property)
{
    return !property->is_read_only &&
           (property->kind == UI_PROPERTY_TEXT || property->kind == UI_PROPERTY_NUMBER);
}

/* Tab goes from one typed field to the next. */
static bool on_key(UiControl *control, const UiKeyEvent *event)
{
    UiGrid *grid = (UiGrid *)control;
    if (event->key != UI_KEY_TAB || !grid->edit)
        return false;
    ui_inline_edit_finish(grid->edit, true);
    ui_grid_measure_rows(grid);
    int step = event->modifiers & UI_SHIFT ? -1 : 1;
    UiGridSpot spot = {grid->active.row, grid->active.part + step};
    while (spot.row >= 0 && (size_t)spot.row < grid->count) {
        const UiGridRow *row = &grid->rows[spot.row];
        if (is_typed(&row->property) && row->height > 0 && spot.part >= 0 &&
            spot.part < row->property.field_count) {
            begin_typing(grid, spot);
            break;
        }
        spot.row += step;
        spot.part = step < 0 && spot.row >= 0 ? grid->rows[spot.row].property.field_count - 1 : 0;
    }
    return true;
}

static void on_color_picked(UiPhase phase, const float color[3], void *user)
{
    UiGrid *grid = user;
    UiPropertyEvent event = make_event(grid, UI_PROPERTY_CHANGED);
    event.phase = phase;
    event.field = -1;
    for (int i = 0; i < 3; i++)
        event.numbers[i] = color[i];
    if (!grid->base.is_destroyed)
        send(grid, event);
}

static void click_field(UiGrid *grid)
{
    const UiProperty *property = active_property(grid);
    UiPropertyEvent event = make_event(grid, UI_PROPERTY_PRESSED);
    if (is_typed(property)) {
        begin_typing(grid, grid->active);
    } else if (property->kind == UI_PROPERTY_CHECK) {
        bool is_on = event.numbers[event.field] != 0.0 && !(property->mixed >> event.field & 1);
        event.action = UI_PROPERTY_CHANGED;
        event.numbers[event.field] = is_on ? 0.0 : 1.0;
        send(grid, event);
    } else if (property->kind == UI_PROPERTY_COLOR) {
        ui_color_picker_show(&(UiColorPickerDesc){
            .owner = &grid->base,
            .anchor = event.area,
            .color = {(float)event.numbers[0], (float)event.numbers[1], (float)event.numbers[2]},
            .on_change = on_color_picked,
            .user = grid,
        });
    } else if (property->kind != UI_PROPERTY_NOTE) {
        send(grid, event);
    }
}

static void click(UiGrid *grid)
{
    const UiProperty *property = active_property(grid);
    if (property->kind == UI_PROPERTY_GROUP)
        ui_grid_toggle_fold(grid, property->name);
    else if (grid->active.part == UI_PART_BADGE)
        send(grid, make_event(grid, UI_PROPERTY_BADGE));
    else if (grid->active.part == UI_PART_BUTTON)
        send(grid, make_event(grid, property->can_remove ? UI_PROPERTY_REMOVE : UI_PROPERTY_RESET));
    else if (grid->active.part >= 0 && !property->is_read_only)
        click_field(grid);
}

static bool can_scrub(const UiGrid *grid, UiGridSpot spot)
{
    const UiProperty *property = spot.row < 0 ? NULL : &grid->rows[spot.row].property;
    return property && property->kind == UI_PROPERTY_NUMBER && !property->is_read_only &&
           spot.part >= UI_PART_LABEL;
}

static void send_phase(UiGrid *grid, UiPhase phase)
{
    UiPropertyEvent event = make_event(grid, UI_PROPERTY_CHANGED);
    event.phase = grid->active.row < 0 ? UI_PHASE_CANCEL : phase;
    send(grid, event);
}

/* Rounded to a decimal place a little finer than the step, so that the result reads well. */
static double scrubbed_number(const UiProperty *property, double start, double distance)
{
    double step = property->step > 0.0 ? property->step : default_step;
    double scale = property->is_integer ? 1.0 : pow(10.0, ceil(-log10(step * fine_factor) - 1e-6));
    double number = round((start + distance * step) * scale) / scale;
    return property->min < property->max ? fmin(fmax(number, property->min), property->max)
                                         : number;
}

static void scrub(UiGrid *grid, const UiMouseEvent *mouse)
{
    double factor = mouse->modifiers & UI_CTRL ? coarse_factor : 1.0;
    factor = mouse->modifiers & UI_SHIFT ? fine_factor : factor;
    grid->scrub_distance += mouse->dx * factor / ui_control_scale(&grid->base);
    if (!grid->is_scrubbing && mouse->is_dragging) {
        grid->is_scrubbing = true;
        memcpy(grid->scrub_start, active_property(grid)->numbers, sizeof grid->scrub_start);
        send_phase(grid, UI_PHASE_BEGIN);
    }
    const UiProperty *property = active_property(grid);
    if (!grid->is_scrubbing || !property)
        return;
    UiPropertyEvent event = make_event(grid, UI_PROPERTY_CHANGED);
    event.phase = UI_PHASE_PREVIEW;
    for (int i = 0; i < property->field_count; i++) {
        if (event.field < 0 || event.field == i)
            event.numbers[i] =
                scrubbed_number(property, grid->scrub_start[i], grid->scrub_distance);
    }
    send(grid, event);
}

static const char *tooltip_at(const UiGrid *grid, UiGridSpot spot, UiBuffer *text)
{
    const UiProperty *property = spot.row < 0 ? NULL : &grid->rows[spot.row].property;
    if (!property || spot.part == UI_PART_NONE)
        return NULL;
    if (spot.part == UI_PART_BADGE)
        return property->badge_help;
    if (spot.part == UI_PART_BUTTON)
        return property->can_remove ? "Remove" : "Reset";
    if (spot.part >= 0 && property->label)
        return property->kind == UI_PROPERTY_NUMBER ? NULL : property->text;
    if (!property->help || !property->label)
        return property->help;
    ui_buffer_append(text, property->label);
    if (property->unit)
        ui_buffer_printf(text, " (%s)", property->unit);
    ui_buffer_printf(text, "\n%s", property->help);
    return text->text;
}

static void hover(UiGrid *grid, UiGridSpot spot)
{
    if (spot.row == grid->hovered.row && spot.part == grid->hovered.part)
        return;
    grid->hovered = spot;
    grid->base.cursor = can_scrub(grid, spot) ? UI_CURSOR_RESIZE_X : UI_CURSOR_ARROW;
    UiBuffer text = {0};
    ui_control_set_tooltip(&grid->base, tooltip_at(grid, spot, &text));
    ui_buffer_release(&text);
    ui_control_redraw(&grid->base);
}

static void end_press(UiGrid *grid, const UiMouseEvent *mouse, UiGridSpot spot)
{
    bool is_release = mouse->action == UI_MOUSE_UP, was_pressed = grid->is_pressed;
    grid->is_pressed = false;
    if (grid->is_scrubbing) {
        grid->is_scrubbing = false;
        send_phase(grid, is_release && mouse->button == UI_BUTTON_LEFT ? UI_PHASE_COMMIT
                                                                       : UI_PHASE_CANCEL);
    } else if (is_release && mouse->button == UI_BUTTON_RIGHT) {
        activate(grid, spot);
        UiPropertyEvent event = make_event(grid, UI_PROPERTY_MENU);
        event.area = (UiRect){mouse->x, mouse->y, 1, 1};
        send(grid, event);
    } else if (is_release && was_pressed && spot.row >= 0 && spot.row == grid->active.row &&
               spot.part == grid->active.part) {
        click(grid);
    }
}

static bool on_mouse(UiControl *control, const UiMouseEvent *event)
{
    UiGrid *grid = (UiGrid *)control;
    ui_grid_measure_rows(grid);
    UiGridSpot spot = ui_grid_spot_at(grid, event->x, event->y);
    if (event->action == UI_MOUSE_DOWN && event->button == UI_BUTTON_LEFT) {
        activate(grid, spot);
        grid->is_pressed = true;
        grid->scrub_distance = 0.0;
    } else if (event->action == UI_MOUSE_MOVE && grid->is_pressed) {
        if (can_scrub(grid, grid->active))
            scrub(grid, event);
    } else if (event->action == UI_MOUSE_MOVE) {
        hover(grid, spot);
    } else if (event->action == UI_MOUSE_LEAVE) {
        hover(grid, (UiGridSpot){-1, UI_PART_NONE});
    } else if (event->action == UI_MOUSE_UP || event->action == UI_MOUSE_CANCEL) {
        end_press(grid, event, spot);
    }
    return event->action != UI_MOUSE_WHEEL;
}

static bool on_drag(UiControl *control, const UiDragEvent *event)
{
    UiGrid *grid = (UiGrid *)control;
    int row = ui_grid_spot_at(grid, event->x, event->y).row;
    bool accepts = event->action != UI_DRAG_LEAVE && row >= 0 && grid->desc.on_drag &&
                   grid->desc.on_drag(event, row, grid->desc.user);
    grid->drop_row = accepts && event->action == UI_DRAG_OVER ? row : -1;
    ui_control_redraw(control);
    return accepts;
}

static void layout(UiControl *control)
{
    UiGrid *grid = (UiGrid *)control;
    ui_grid_measure_rows(grid);
    if (!grid->edit)
        return;
    if (grid->active.row < 0) {
        ui_inline_edit_finish(grid->edit, false);
        return;
    }
    UiRect area = ui_grid_row_parts(grid, grid->active.row).fields[grid->active.part];
    area.x += control->bounds.x;
    area.y += control->bounds.y;
    ui_control_place(grid->edit, area);
}

const UiClass ui_grid_class = {
    .size = sizeof(UiGrid),
    .focuses_on_click = true,
    .is_view = true,
    .layout = layout,
    .paint = ui_grid_paint,
    .mouse = on_mouse,
    .key = on_key,
    .drag = on_drag,
    .probe = ui_grid_probe,
    .release = ui_grid_release,
};

UiControl *ui_property_grid_create(UiControl *parent, const UiPropertyGridDesc *desc)
{
    UiGrid *grid = ui_control_create(parent->app, parent, &ui_grid_class, &desc->base);
    grid->desc = *desc;
    grid->empty_text = ui_string_copy(desc->empty_text);
    grid->hovered.row = grid->active.row = grid->drop_row = -1;
    return &grid->base;
}
