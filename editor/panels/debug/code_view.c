#include "editor/panels/debug/parts.h"

#include <stdio.h>

/* Points. */
enum {
    MARK_WIDTH = 22,
    NUMBER_GAP = 10,
    TEXT_MARGIN = 8,
    TOP_MARGIN = 4,
    LINE_GAP = 3,
    SHIFT_PER_NOTCH = 60,
    LONGEST_SHIFT = 8000,
};

static const UiColor token_colors[2][ED_TOKEN_KIND_COUNT] = {
    [false] = {[ED_TOKEN_KEYWORD] = 0xFF8430B0,
               [ED_TOKEN_NUMBER] = 0xFFA04E00,
               [ED_TOKEN_STRING] = 0xFF2A7427,
               [ED_TOKEN_COMMENT] = 0xFF70777F,
               [ED_TOKEN_ENGINE] = 0xFF1A5FBF},
    [true] = {[ED_TOKEN_KEYWORD] = 0xFFCB98F0,
              [ED_TOKEN_NUMBER] = 0xFFF0B070,
              [ED_TOKEN_STRING] = 0xFFA3D18A,
              [ED_TOKEN_COMMENT] = 0xFF828B96,
              [ED_TOKEN_ENGINE] = 0xFF74B9F5},
};

static int line_count(const EdCodeView *view)
{
    return (int)view->source.lines.count;
}

static int line_height(const EdCodeView *view)
{
    return ui_text_height(view->canvas, UI_FONT_MONO) + ui_px(view->canvas, LINE_GAP);
}

/* In the content, whatever the scroll. */
static int line_top(const EdCodeView *view, int line)
{
    return ui_px(view->canvas, TOP_MARGIN) + (line - 1) * line_height(view);
}

static int line_at(const EdCodeView *view, int y)
{
    int below_top = y + ui_control_scroll(view->canvas) - line_top(view, 1);
    return 1 + (below_top > 0 ? below_top : 0) / line_height(view);
}

static UiRect line_area(const EdCodeView *view, int line)
{
    return (UiRect){0, line_top(view, line) - ui_control_scroll(view->canvas),
                    ui_control_content_area(view->canvas).width, line_height(view)};
}

static int margin_width(const EdCodeView *view)
{
    int digits = snprintf(NULL, 0, "%02d", line_count(view));
    return ui_px(view->canvas, MARK_WIDTH + NUMBER_GAP) +
           digits * ui_text_width(view->canvas, UI_FONT_MONO, "0");
}

/* Whether the chosen frame of a stopped script is at that line. */
static bool is_stopped_at(const EdCodeView *view, int line)
{
    const EdDebugger *debugger = view->debugger;
    const EdStackFrame *frame =
        debugger->frames.count > 0 ? &debugger->frames.items[debugger->frame] : NULL;
    return frame && frame->line == line && sk_equal_nocase(frame->file, view->source.file);
}

static void paint_margin(const EdCodeView *view, UiPainter *painter, UiRect area, int line)
{
    const UiTheme *theme = ui_theme(view->canvas);
    UiRect mark = ui_rect_cut_left(&area, ui_px(view->canvas, MARK_WIDTH));
    bool has_breakpoint = ed_has_breakpoint(view->debugger, view->source.file, line);
    if (has_breakpoint || line == view->hovered)
        ui_paint_disc(painter, (float)mark.x + (float)mark.width / 2,
                      (float)mark.y + (float)mark.height / 2, 5.5F * ui_control_scale(view->canvas),
                      ui_color_with_alpha(theme->error, has_breakpoint ? 1 : 0.3F));
    if (is_stopped_at(view, line))
        ui_paint_icon(painter, mark, "here", ui_px(view->canvas, has_breakpoint ? 11 : 14),
                      has_breakpoint ? theme->well : theme->warning);
    char number[16];
    (void)snprintf(number, sizeof number, "%d", line);
    ui_rect_cut_right(&area, ui_px(view->canvas, NUMBER_GAP));
    area.x -= mark.width; /* Room to spare, so that it is never cut. */
    area.width += mark.width;
    ui_paint_text(painter, area, number,
                  (UiTextStyle){line == view->cursor ? theme->text : theme->text_disabled,
                                UI_FONT_MONO, .align = UI_ALIGN_RIGHT});
}

static void paint_code(const EdCodeView *view, UiPainter *painter, UiRect area, int line)
{
    const UiTheme *theme = ui_theme(view->canvas);
    if (is_stopped_at(view, line))
        ui_paint_rect(painter, area, ui_color_with_alpha(theme->warning, 0.22F));
    else if (line == view->cursor)
        ui_paint_rect(painter, area, theme->hover);
    UiRect clip = ui_paint_narrow_clip(painter, area);
    const EdSourceLine *source = &view->source.lines.items[line - 1];
    int x = area.x + ui_px(view->canvas, TEXT_MARGIN) - view->shift;
    for (size_t i = 0; i < source->token_count && x < area.x + area.width; i++) {
        const EdToken *token = &view->source.tokens.items[source->first_token + i];
        int width = ui_text_width(view->canvas, UI_FONT_MONO, token->text);
        ui_paint_text(painter, (UiRect){x, area.y, width + area.height, area.height}, token->text,
                      (UiTextStyle){.color = token_colors[theme->is_dark][token->kind],
                                    .font = UI_FONT_MONO});
        x += width;
    }
    ui_paint_restore_clip(painter, clip);
}

static void on_paint(UiControl *canvas, UiPainter *painter, void *user)
{
    const EdCodeView *view = user;
    const UiTheme *theme = ui_theme(canvas);
    UiRect clip = ui_paint_clip(painter);
    ui_paint_rect(painter, clip, theme->well);
    if (!view->source.file || *view->source.trouble.message) {
        ui_paint_text(painter, ui_control_area(canvas),
                      view->source.file ? view->source.trouble.message
                                        : "Choose a script above, or select an actor that has one.",
                      (UiTextStyle){.color = theme->text_disabled, .align = UI_ALIGN_CENTER});
        return;
    }
    int margin = margin_width(view);
    ui_paint_rect(painter, (UiRect){0, clip.y, margin, clip.height},
                  ui_color_mix(theme->well, theme->panel, 0.5F));
    int last = line_at(view, clip.y + clip.height);
    for (int line = line_at(view, clip.y); line <= last && line <= line_count(view); line++) {
        UiRect area = line_area(view, line);
        paint_margin(view, painter, ui_rect_cut_left(&area, margin), line);
        paint_code(view, painter, area, line);
    }
}

/* Each item is a line's margin: checked at a breakpoint, and selected where the script stands. */
static void on_probe(UiControl *canvas, UiProbe *probe, void *user)
{
    const EdCodeView *view = user;
    int last = line_at(view, ui_control_area(canvas).height);
    for (int line = line_at(view, 0); line <= last && line <= line_count(view); line++) {
        UiRect area = line_area(view, line);
        char *name = sk_format("%d", line);
        unsigned state =
            (ed_has_breakpoint(view->debugger, view->source.file, line) ? UI_STATE_CHECKED : 0) |
            (is_stopped_at(view, line) ? UI_STATE_SELECTED : 0) |
            (line == view->cursor ? UI_STATE_FOCUSED : 0);
        ui_probe_item(probe, name, ui_rect_cut_left(&area, margin_width(view)), "", state);
        free(name);
    }
}

/* With some lines around the cursor. */
static void follow_cursor(UiControl *canvas, void *user)
{
    EdCodeView *view = user;
    int height = ui_control_area(canvas).height;
    ui_control_set_content_height(canvas, line_top(view, line_count(view) + 2));
    if (view->owes_scroll)
        ui_control_scroll_into_view(canvas, line_top(view, view->cursor) - height / 4,
                                    line_height(view) + height / 2);
    ui_control_redraw(canvas);
}

void ed_code_view_show(EdCodeView *view, const char *file, int line)
{
    bool is_another = !sk_equal_nocase(file, view->source.file);
    if (is_another) {
        view->cursor = view->shift = 0;
        ui_control_set_scroll(view->canvas, 0);
    }
    if (!ed_source_load(&view->source, view->debugger->editor, file) && line == 0)
        return;
    if (line > 0)
        view->cursor = line < line_count(view) ? line : line_count(view);
    view->owes_scroll = line > 0;
    follow_cursor(view->canvas, view);
}

void ed_code_view_toggle_breakpoint(EdCodeView *view, int line)
{
    if (!ed_has_breakpoint(view->debugger, view->source.file, line))
        line = ed_source_code_line(&view->source, line);
    if (line > 0)
        ed_toggle_breakpoint(view->debugger, view->source.file, line);
}

static bool on_wheel(EdCodeView *view, const UiMouseEvent *event)
{
    view->owes_scroll = false;
    if (!(event->modifiers & UI_SHIFT))
        return false;
    float shift = (float)view->shift - event->wheel * (float)ui_px(view->canvas, SHIFT_PER_NOTCH);
    view->shift = (int)glm_clamp(shift, 0, (float)ui_px(view->canvas, LONGEST_SHIFT));
    ui_control_redraw(view->canvas);
    return true;
}

static bool on_mouse(UiControl *canvas, const UiMouseEvent *event, void *user)
{
    EdCodeView *view = user;
    if (event->action == UI_MOUSE_WHEEL)
        return on_wheel(view, event);
    int line = line_at(view, event->y);
    bool is_on_line = event->action != UI_MOUSE_LEAVE && line <= line_count(view);
    int hovered = is_on_line && event->x < margin_width(view) ? line : 0;
    bool is_press = event->action == UI_MOUSE_DOWN && event->button == UI_BUTTON_LEFT;
    if (is_press || hovered != view->hovered)
        ui_control_redraw(canvas);
    view->hovered = hovered;
    ui_control_set_cursor(canvas, hovered ? UI_CURSOR_HAND : UI_CURSOR_ARROW);
    if (is_press && hovered)
        ed_code_view_toggle_breakpoint(view, line);
    else if (is_press && is_on_line)
        view->cursor = line;
    return true;
}

static bool on_key(UiControl *canvas, const UiKeyEvent *event, void *user)
{
    EdCodeView *view = user;
    int page = ui_control_area(canvas).height / line_height(view);
    const struct {
        int key, lines;
    } moves[] = {
        {UI_KEY_UP, -1},
        {UI_KEY_DOWN, 1},
        {UI_KEY_PAGE_UP, -page},
        {UI_KEY_PAGE_DOWN, page},
        {UI_KEY_HOME, -view->cursor},
        {UI_KEY_END, line_count(view)},
    };
    for (size_t i = 0; event->is_down && view->source.file && i < SK_COUNT(moves); i++) {
        if (moves[i].key == event->key) {
            int line = view->cursor + moves[i].lines;
            ed_code_view_show(view, view->source.file, line > 1 ? line : 1);
            return true;
        }
    }
    return false;
}

void ed_code_view_init(EdCodeView *view, UiControl *parent, EdDebugger *debugger)
{
    UiCanvasDesc desc = {
        .base = {.name = "source.code", .stretch = 1},
        .on_paint = on_paint,
        .events = {.on_mouse = on_mouse,
                   .on_key = on_key,
                   .on_resize = follow_cursor,
                   .on_probe = on_probe},
        .user = view,
    };
    view->debugger = debugger;
    view->canvas = ui_canvas_create(parent, &desc);
}
