#include "runtime/menus/console.h"

#include "game/behaviour/behaviour.h"
#include "game/gui/lines.h"

#define FIELD_ID sk_widget_own_id(0)
#define PROMPT "> "
#define HEIGHT 380.0F
#define PADDING 12.0F
#define FIELD_HEIGHT 34.0F
#define FONT_SIZE 17.0F
#define LEAST_SCALE 0.85F /* So that it can be read in a small window. */

enum {
    MOST_ENTRIES = 100,
    LINES_IN_A_NOTCH = 3,
    LINES_IN_A_PAGE = 10,
    KEY_PAGE_UP = 0x21,
    KEY_PAGE_DOWN = 0x22,
};

void sk_game_console_release(SkGameConsole *console)
{
    sk_board_release(&console->board);
    sk_text_release(&console->typed);
    for (size_t i = 0; i < console->history.count; i++)
        free(console->history.items[i]);
    SK_RELEASE(&console->history);
    for (size_t i = 0; i < SK_COUNT(console->lines); i++)
        sk_text_release(&console->lines[i]);
}

void sk_game_console_open(SkGameConsole *console)
{
    sk_board_reset(&console->board);
    console->is_open = true;
    console->scroll = 0;
}

/* What it shows. */

static size_t count_lines(const SkLog *log)
{
    size_t count = 0;
    for (SkProblem line; sk_log_recent(log, count, &line);)
        count++;
    return count;
}

static vec3s color_of(const SkProblem *line)
{
    if (line->severity >= SK_WARNING)
        return line->severity == SK_ERROR ? (vec3s){{1, 0.48F, 0.44F}} : (vec3s){{1, 0.8F, 0.36F}};
    return sk_starts_with(line->message, PROMPT) ? (vec3s){{0.55F, 0.72F, 0.95F}}
                                                 : (vec3s){{0.86F, 0.88F, 0.92F}};
}

/* From the newest upwards, until the pane is full. */
static void add_lines(SkGameConsole *console, const SkLog *log, size_t pane)
{
    SkBoard *board = &console->board;
    const SkWidget *widget = &board->widgets.all.items[pane];
    SkTypeface face = sk_widget_typeface(&board->widgets, widget);
    float widest = sk_rect_width(widget->area) / (FONT_SIZE * widget->scale);
    float pitch = sk_font_metrics(face.font).line_height * FONT_SIZE, rise = 0;
    SkProblem line;
    for (size_t i = count_lines(log) - console->scroll;
         rise < HEIGHT && i-- > 0 && sk_log_recent(log, i, &line);) {
        sk_text_truncate(&console->lines[i], 0);
        sk_log_format_plain(&line, &console->lines[i]);
        SkWidgetNode *text = sk_board_add(board, pane, SK_WIDGET_TEXT, SK_NO_ID);
        text->text = sk_text_string(&console->lines[i]);
        text->text_color = color_of(&line);
        text->font_size = FONT_SIZE;
        text->align = SK_ALIGN_START;
        text->vertical_align = SK_ALIGN_END;
        text->stretch = SK_STRETCH_BOTH;
        text->margin[3] = rise;
        for (SkLineWalk walk = {face, text->text, .widest = widest}; sk_line_walk_next(&walk);)
            rise += pitch;
    }
}

static void build(SkGameConsole *console, const SkLog *log)
{
    SkBoard *board = &console->board;
    size_t root = sk_board_begin(board);
    vec2s *design_size = &board->widgets.all.items[root].node.design_size;
    *design_size =
        glms_vec2_minv(*design_size, glms_vec2_divs(board->devices.picture, LEAST_SCALE));
    SkWidgetNode *panel = sk_board_add(board, root, SK_WIDGET_PANEL, SK_NO_ID);
    panel->anchor = SK_ANCHOR_TOP;
    panel->stretch = SK_STRETCH_WIDTH;
    panel->size.y = HEIGHT;
    panel->fill_opacity = 0.93F;
    panel->layout = SK_LAYOUT_COLUMN;
    panel->padding = panel->gap = PADDING;
    size_t column = sk_board_last(board);

    SkWidgetNode *pane = sk_board_add(board, column, SK_WIDGET_PANEL, SK_NO_ID);
    pane->stretch = SK_STRETCH_BOTH;
    pane->margin[0] = pane->margin[2] = FONT_SIZE / 2;
    pane->fill_opacity = 0;
    pane->clips = true;
    size_t lines = sk_board_last(board);

    SkWidgetNode *field = sk_board_add(board, column, SK_WIDGET_FIELD, FIELD_ID);
    field->stretch = SK_STRETCH_WIDTH;
    field->size.y = FIELD_HEIGHT;
    field->font_size = FONT_SIZE;
    field->max_length = 2000;
    field->text = console->typed.data;
    field->placeholder = "Lua, such as skPosition(skPlayer())";
    sk_board_end(board);
    add_lines(console, log, lines);
    sk_board_end(board);
}

const SkGuiSheet *sk_game_console_paint(SkGameConsole *console, const SkLog *log, double seconds)
{
    if (!console->is_open)
        return NULL;
    build(console, log);
    return sk_board_paint(&console->board, seconds);
}

/* What it does. */

static void set_typed(SkGameConsole *console, const char *text)
{
    sk_text_truncate(&console->typed, 0);
    sk_text_add(&console->typed, text);
}

static void recall(SkGameConsole *console, bool goes_back)
{
    if (goes_back ? console->recalled == console->history.count : console->recalled == 0)
        return;
    console->recalled = goes_back ? console->recalled + 1 : console->recalled - 1;
    set_typed(console, console->recalled
                           ? console->history.items[console->history.count - console->recalled]
                           : "");
    console->board.focus.after_caret = 0;
}

static void run_entry(SkGameConsole *console, SkWorld *world, SkLog *log)
{
    const char *entry = sk_text_string(&console->typed);
    if (!*entry)
        return;
    if (console->history.count == MOST_ENTRIES) {
        free(console->history.items[0]);
        SK_REMOVE(&console->history, 0);
    }
    if (!console->history.count || !sk_equal(SK_LAST(&console->history), entry))
        SK_PUSH(&console->history, sk_strdup(entry));
    sk_log(log, SK_NOTE, SK_LOG_GUI, PROMPT "%s", entry);
    sk_behaviour_run_entry(world, entry);
    console->recalled = console->scroll = 0;
    set_typed(console, "");
}

static void scroll(SkGameConsole *console, const SkLog *log)
{
    float *gathered = console->board.devices.gathered;
    float lines =
        LINES_IN_A_NOTCH * (gathered[SK_CONTROL_WHEEL_UP] - gathered[SK_CONTROL_WHEEL_DOWN]) +
        LINES_IN_A_PAGE * (gathered[KEY_PAGE_UP] - gathered[KEY_PAGE_DOWN]);
    memset(gathered, 0, sizeof console->board.devices.gathered);
    float furthest = fmaxf((float)count_lines(log) - LINES_IN_A_PAGE, 0);
    console->scroll = (size_t)glm_clamp((float)console->scroll + roundf(lines), 0, furthest);
}

void sk_game_console_update(SkGameConsole *console, SkWorld *world, SkLog *log)
{
    SkBoard *board = &console->board;
    scroll(console, log);
    for (SkGuiInput input; console->is_open && sk_board_next_input(board, &input);) {
        build(console, log);
        SkGuiEvent event = sk_widgets_take(&board->widgets, &board->focus, input);
        if (event.kind == SK_GUI_CHANGED)
            set_typed(console, event.text);
        else if (event.kind == SK_GUI_SUBMITTED)
            run_entry(console, world, log);
        else if (input.kind == SK_GUI_UP || input.kind == SK_GUI_DOWN)
            recall(console, input.kind == SK_GUI_UP);
        console->is_open = input.kind != SK_GUI_BACK;
    }
}
