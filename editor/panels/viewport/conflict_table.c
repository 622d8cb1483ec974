/* A row for each merge conflict, with a cell for each side. Tests see "conflicts/NAME/SUBJECT", and
 * under that "mine" and "theirs". */
#include "editor/model/selection.h"
#include "editor/panels/viewport/parts.h"

enum {
    ROW_POINTS = 24,
    MOST_ROWS = 6,
    MARGIN_POINTS = 8,
    /* A preview merges the whole scene, so a pointer that only passes by starts none. */
    PREVIEW_DELAY_MS = 120,
    COLUMN_SUBJECT = SK_SIDE_COUNT, /* The other columns are the sides. */
    COLUMN_COUNT,
};

#define SUBJECT_SHARE 0.32F

typedef struct Cell {
    int row; /* -1 for none, or for the heading. */
    int column;
} Cell;

typedef struct Table {
    EdEditor *editor;
    UiControl *canvas;
    Cell hovered;
    int current_row; /* For the keys. */
    EdGesture preview;
} Table;

static int row_count(const Table *table)
{
    return (int)ed_conflicts(table->editor)->count;
}

static int row_height(const Table *table)
{
    return ui_px(table->canvas, ROW_POINTS);
}

static UiRect area_of(const Table *table, Cell cell)
{
    UiRect row = ui_control_content_area(table->canvas);
    row.height = row_height(table);
    row.y = cell.row < 0 ? 0 : (cell.row + 1) * row.height - ui_control_scroll(table->canvas);
    UiRect subject = ui_rect_cut_left(&row, (int)((float)row.width * SUBJECT_SHARE));
    UiRect ours = ui_rect_cut_left(&row, row.width / 2);
    if (cell.column == COLUMN_SUBJECT)
        return subject;
    return cell.column == SK_OURS ? ours : row;
}

static Cell cell_at(const Table *table, int x, int y)
{
    int row = (y + ui_control_scroll(table->canvas)) / row_height(table) - 1;
    for (int column = 0; y >= row_height(table) && row < row_count(table) && column < COLUMN_COUNT;
         column++) {
        if (ui_rect_contains(area_of(table, (Cell){row, column}), x, y))
            return (Cell){row, column};
    }
    return (Cell){-1, 0};
}

static int first_row_in_view(const Table *table)
{
    return ui_control_scroll(table->canvas) / row_height(table);
}

static bool is_in_view(const Table *table, int row)
{
    return row < row_count(table) &&
           area_of(table, (Cell){row, 0}).y < ui_control_area(table->canvas).height;
}

static const SkConflict *conflict_at(const Table *table, int row)
{
    return &ed_conflicts(table->editor)->items[row];
}

static bool is_chosen(const Table *table, Cell cell)
{
    return ed_conflict_is_settled(table->editor, (size_t)cell.row) &&
           (int)conflict_at(table, cell.row)->choice == cell.column;
}

/* Painting. */

static UiRect inside_of(const Table *table, Cell cell)
{
    return ui_rect_inset(area_of(table, cell), ui_px(table->canvas, MARGIN_POINTS), 0);
}

static void paint_subject(const Table *table, UiPainter *painter, int row)
{
    const UiTheme *theme = ui_theme(table->canvas);
    const SkConflict *conflict = conflict_at(table, row);
    bool is_settled = ed_conflict_is_settled(table->editor, (size_t)row);
    int gap = ui_px(table->canvas, 6), icon = ui_px(table->canvas, 14);
    UiRect area = inside_of(table, (Cell){row, COLUMN_SUBJECT});
    ui_paint_icon(painter, ui_rect_cut_left(&area, icon), is_settled ? "check" : "warning", icon,
                  is_settled ? theme->success : theme->warning);
    ui_rect_cut_left(&area, gap);
    int name_width = ui_text_width(table->canvas, UI_FONT_BOLD, conflict->name) + gap;
    int widest = area.width * 2 / 3;
    ui_paint_text(painter, ui_rect_cut_left(&area, name_width < widest ? name_width : widest),
                  conflict->name, (UiTextStyle){.color = theme->text, .font = UI_FONT_BOLD});
    ui_paint_text(painter, area, conflict->subject, (UiTextStyle){.color = theme->text_dim});
}

static void paint_side(const Table *table, UiPainter *painter, Cell cell)
{
    const UiTheme *theme = ui_theme(table->canvas);
    bool is_on = is_chosen(table, cell);
    bool is_passed_over = !is_on && ed_conflict_is_settled(table->editor, (size_t)cell.row);
    UiRect face = ui_rect_inset(area_of(table, cell), ui_px(table->canvas, 2), 1);
    if (is_on)
        ui_paint_rounded(painter, face, ui_px(table->canvas, 3), theme->selection);
    if (table->hovered.row == cell.row && table->hovered.column == cell.column)
        ui_paint_rounded(painter, face, ui_px(table->canvas, 3), theme->hover);

    UiRect area = inside_of(table, cell);
    int size = ui_px(table->canvas, 12);
    UiRect ring = ui_rect_inset(ui_rect_cut_left(&area, size), 0, (area.height - size) / 2);
    ui_paint_outline(painter, ring, size / 2, ui_px(table->canvas, 1),
                     is_on ? theme->text : theme->text_dim);
    if (is_on)
        ui_paint_rounded(painter, ui_rect_inset(ring, size / 4, size / 4), size / 4, theme->text);
    ui_rect_cut_left(&area, ui_px(table->canvas, 7));
    ui_paint_text(painter, area, conflict_at(table, cell.row)->outcomes[cell.column],
                  (UiTextStyle){.color = is_passed_over ? theme->text_dim : theme->text});
}

static void paint(UiControl *canvas, UiPainter *painter, void *user)
{
    static const char *const headings[] = {
        [COLUMN_SUBJECT] = "Conflict", [SK_OURS] = "Mine", [SK_THEIRS] = "Theirs"};
    const Table *table = user;
    const UiTheme *theme = ui_theme(canvas);
    ui_paint_rect(painter, ui_control_area(canvas), theme->well);
    for (int row = first_row_in_view(table); is_in_view(table, row); row++) {
        if (row == table->current_row && ui_control_has_focus(canvas))
            ui_paint_rect(painter, area_of(table, (Cell){row, COLUMN_SUBJECT}), theme->hover);
        paint_subject(table, painter, row);
        paint_side(table, painter, (Cell){row, SK_OURS});
        paint_side(table, painter, (Cell){row, SK_THEIRS});
    }
    for (int column = 0; column < COLUMN_COUNT; column++) {
        ui_paint_rect(painter, area_of(table, (Cell){-1, column}), theme->header);
        ui_paint_text(painter, inside_of(table, (Cell){-1, column}), headings[column],
                      (UiTextStyle){.color = theme->text, .font = UI_FONT_BOLD});
    }
}

static void probe(UiControl *canvas, UiProbe *probe, void *user)
{
    static const char *const endings[] = {
        [COLUMN_SUBJECT] = "", [SK_OURS] = "/mine", [SK_THEIRS] = "/theirs"};
    (void)canvas;
    const Table *table = user;
    for (int row = first_row_in_view(table); is_in_view(table, row); row++) {
        const SkConflict *conflict = conflict_at(table, row);
        for (Cell cell = {row, 0}; cell.column < COLUMN_COUNT; cell.column++) {
            char *name =
                sk_format("%s/%s%s", conflict->name, conflict->subject, endings[cell.column]);
            ui_probe_item(probe, name, area_of(table, cell),
                          cell.column == COLUMN_SUBJECT ? "" : conflict->outcomes[cell.column],
                          is_chosen(table, cell) ? UI_STATE_CHECKED : 0);
            free(name);
        }
    }
}

/* Input. */

static void preview(UiControl *canvas, void *user)
{
    (void)canvas;
    Table *table = user;
    Cell cell = table->hovered;
    if (cell.row >= 0 && cell.row < row_count(table) && cell.column != COLUMN_SUBJECT &&
        (int)conflict_at(table, cell.row)->choice != cell.column &&
        !ed_is_in_gesture(table->editor))
        table->preview = ed_preview_conflict(table->editor, (size_t)cell.row, (SkSide)cell.column);
}

static void end_preview(Table *table)
{
    ui_timer_stop(table->canvas, preview);
    ed_gesture_cancel(table->editor, table->preview);
}

/* Text that its cell cuts short is given whole. */
static const char *tooltip_of(const Table *table, Cell cell)
{
    if (cell.row < 0)
        return NULL;
    const SkConflict *conflict = conflict_at(table, cell.row);
    if (cell.column == COLUMN_SUBJECT)
        return *conflict->key ? "Click to find it in the scene" : NULL;
    const char *text = conflict->outcomes[cell.column];
    int room = inside_of(table, cell).width - row_height(table);
    return ui_text_width(table->canvas, UI_FONT_NORMAL, text) > room ? text : NULL;
}

static void hover(Table *table, Cell cell)
{
    if (cell.row == table->hovered.row && cell.column == table->hovered.column)
        return;
    table->hovered = cell;
    end_preview(table);
    ui_timer_start(table->canvas, PREVIEW_DELAY_MS, preview, table);
    ui_control_set_tooltip(table->canvas, tooltip_of(table, cell));
    ui_control_redraw(table->canvas);
}

/* Choosing may destroy the table, so it comes last. */
static void press(Table *table, Cell cell)
{
    end_preview(table);
    table->current_row = cell.row;
    ui_control_redraw(table->canvas);
    SkId object = sk_scene_find_key(ed_scene(table->editor), conflict_at(table, cell.row)->key);
    if (cell.column != COLUMN_SUBJECT)
        ed_choose_side(table->editor, (size_t)cell.row, (SkSide)cell.column);
    else if (!sk_id_is_none(object))
        ed_reveal(table->editor, object);
}

static bool on_mouse(UiControl *canvas, const UiMouseEvent *event, void *user)
{
    (void)canvas;
    Table *table = user;
    bool is_over = event->action == UI_MOUSE_MOVE || event->action == UI_MOUSE_DOWN ||
                   event->action == UI_MOUSE_UP;
    Cell cell = is_over ? cell_at(table, event->x, event->y) : (Cell){-1, 0};
    hover(table, cell);
    if (event->action == UI_MOUSE_DOWN && event->button == UI_BUTTON_LEFT && cell.row >= 0)
        press(table, cell);
    return event->action != UI_MOUSE_WHEEL;
}

static bool on_key(UiControl *canvas, const UiKeyEvent *event, void *user)
{
    Table *table = user;
    if (!event->is_down)
        return false;
    end_preview(table); /* Or Ctrl+Z would only end the preview. */
    int step = (event->key == UI_KEY_DOWN) - (event->key == UI_KEY_UP);
    int row = table->current_row + step;
    bool chooses = event->key == UI_KEY_LEFT || event->key == UI_KEY_RIGHT;
    if (event->modifiers || !(step || chooses) || row < 0 || row >= row_count(table))
        return false;
    ui_control_scroll_into_view(canvas, row * row_height(table), 2 * row_height(table));
    if (chooses)
        press(table, (Cell){row, event->key == UI_KEY_LEFT ? SK_OURS : SK_THEIRS});
    else
        press(table, (Cell){row, COLUMN_SUBJECT});
    return true;
}

static void measure(UiControl *canvas, void *user)
{
    ui_control_set_content_height(canvas, (row_count(user) + 1) * row_height(user));
    ui_control_redraw(canvas);
}

static void on_editor_event(EdEditor *editor, const EdEvent *event, void *user)
{
    (void)editor;
    if (event->kind == ED_EVENT_HISTORY)
        measure(((Table *)user)->canvas, user);
}

static void on_destroy(UiControl *canvas, void *user)
{
    (void)canvas;
    ed_unlisten(((Table *)user)->editor, on_editor_event, user);
    free(user);
}

UiControl *ed_conflict_table_create(UiControl *parent, EdEditor *editor)
{
    Table *table = SK_NEW(Table, 1);
    *table = (Table){.editor = editor, .hovered = {-1, 0}};
    int rows = row_count(table) < MOST_ROWS ? row_count(table) : MOST_ROWS;
    UiCanvasDesc desc = {.base = {"conflicts", .height = (rows + 1) * ROW_POINTS},
                         .on_paint = paint,
                         .events = {.on_mouse = on_mouse,
                                    .on_key = on_key,
                                    .on_resize = measure,
                                    .on_destroy = on_destroy,
                                    .on_probe = probe},
                         .user = table};
    table->canvas = ui_canvas_create(parent, &desc);
    ed_listen(editor, on_editor_event, table);
    return table->canvas;
}
