#include "editor/panels/console/messages.h"

#include "editor/panels/debug/source_panel.h"

#include <limits.h>

/* Points. */
enum {
    MARGIN = 4,
    GUTTER = 24,
    ICON_SIZE = 13,
    LINE_GAP = 3,
    WIDEST_ORIGIN = 120,
};

typedef struct Messages {
    const EdWorkbench *bench;
    UiControl *canvas;
    int anchor, cursor; /* The ends of the selected lines; -1 for none. */
    int hovered;
    EdMessageFilter filter;
    SK_ARRAY(size_t) shown; /* The indices of the messages that pass it. */
    size_t judged;          /* How many messages that is out of. */
} Messages;

static int line_count(const Messages *messages)
{
    return (int)messages->shown.count;
}

static const EdMessage *message_at(const Messages *messages, int line)
{
    bool exists = line >= 0 && line < line_count(messages);
    return exists ? ed_message_at(messages->bench->editor, messages->shown.items[line]) : NULL;
}

static int line_height(const Messages *messages)
{
    return ui_text_height(messages->canvas, UI_FONT_MONO) + ui_px(messages->canvas, LINE_GAP);
}

static int line_at(const Messages *messages, int y)
{
    return (y + ui_control_scroll(messages->canvas) - ui_px(messages->canvas, MARGIN)) /
           line_height(messages);
}

static UiRect line_area(const Messages *messages, int line)
{
    int height = line_height(messages);
    int top = ui_px(messages->canvas, MARGIN) + line * height - ui_control_scroll(messages->canvas);
    return (UiRect){0, top, ui_control_content_area(messages->canvas).width, height};
}

static bool is_selected(const Messages *messages, int line)
{
    return (line >= messages->anchor && line <= messages->cursor) ||
           (line >= messages->cursor && line <= messages->anchor);
}

static bool leads_somewhere(const Messages *messages, const EdMessage *message)
{
    return message && (message->key || ed_message_has_source(messages->bench->editor, message));
}

/* At the right: where a line comes from, unless that is the editor itself. */
static void paint_origin(const Messages *messages, UiPainter *painter, UiRect *area,
                         const EdMessage *message)
{
    if (message->subsystem == SK_LOG_EDITOR)
        return;
    char *origin = sk_format("%s%s", message->is_from_game ? "attached · " : "",
                             sk_subsystem_names[message->subsystem]);
    int margin = ui_px(messages->canvas, 2 * MARGIN);
    UiRect tag = ui_rect_cut_right(area, ui_text_width(messages->canvas, UI_FONT_SMALL, origin) +
                                             2 * margin);
    ui_paint_text(painter, tag, origin,
                  (UiTextStyle){ui_theme(messages->canvas)->text_disabled, UI_FONT_SMALL,
                                .align = UI_ALIGN_CENTER});
    free(origin);
}

static void paint_line(const Messages *messages, UiPainter *painter, int line)
{
    const UiTheme *theme = ui_theme(messages->canvas);
    const struct {
        const char *icon;
        UiColor color;
    } looks[] = {
        [ED_MESSAGE_DETAIL] = {"", theme->text_dim},
        [ED_MESSAGE_NOTE] = {"info", theme->text},
        [ED_MESSAGE_WARNING] = {"warning", theme->warning},
        [ED_MESSAGE_ERROR] = {"error", theme->error},
        [ED_MESSAGE_ENTRY] = {"chevron-right", theme->accent},
        [ED_MESSAGE_OUTPUT] = {"", theme->text},
        [ED_MESSAGE_ECHO] = {"", theme->text_dim},
    };
    const EdMessage *message = message_at(messages, line);
    UiColor color = looks[message->kind].color;
    UiRect area = line_area(messages, line);
    if (is_selected(messages, line))
        ui_paint_rect(painter, area, theme->selection);
    else if (line == messages->hovered && leads_somewhere(messages, message))
        ui_paint_rect(painter, area, theme->hover);
    UiRect gutter = ui_rect_cut_left(&area, ui_px(messages->canvas, GUTTER));
    ui_paint_icon(painter, gutter, looks[message->kind].icon, ui_px(messages->canvas, ICON_SIZE),
                  color);
    paint_origin(messages, painter, &area, message);
    ui_paint_text(painter, area, message->text,
                  (UiTextStyle){color, UI_FONT_MONO, .align = UI_ALIGN_LEFT});
}

static void on_paint(UiControl *canvas, UiPainter *painter, void *user)
{
    const Messages *messages = user;
    UiRect clip = ui_paint_clip(painter);
    ui_paint_rect(painter, clip, ui_theme(canvas)->well);
    int last = line_at(messages, clip.y + clip.height);
    for (int line = line_at(messages, clip.y); line <= last && message_at(messages, line); line++)
        paint_line(messages, painter, line);
    if (line_count(messages) == 0)
        ui_paint_text(
            painter, ui_control_area(canvas),
            messages->judged ? "No message passes the filter."
                             : "Messages appear here, with the sk line of each edit.",
            (UiTextStyle){.color = ui_theme(canvas)->text_disabled, .align = UI_ALIGN_CENTER});
}

static void on_probe(UiControl *canvas, UiProbe *probe, void *user)
{
    const Messages *messages = user;
    int last = line_at(messages, ui_control_area(canvas).height);
    for (int line = line_at(messages, 0); line <= last && message_at(messages, line); line++) {
        char *name = sk_format("%d", line);
        ui_probe_item(probe, name, line_area(messages, line), message_at(messages, line)->text, 0);
        free(name);
    }
}

static void show_last_line(UiControl *canvas, void *user)
{
    const Messages *messages = user;
    ui_control_set_content_height(canvas, line_count(messages) * line_height(messages) +
                                              2 * ui_px(canvas, MARGIN));
    ui_control_set_scroll(canvas, INT_MAX);
    ui_control_redraw(canvas);
}

/* The selected lines, or with none all of them. */
static void copy(const char *command, void *user)
{
    (void)command;
    const Messages *messages = user;
    SkText text = {0};
    for (int line = 0; line < line_count(messages); line++) {
        if (messages->anchor < 0 || is_selected(messages, line))
            sk_text_printf(&text, "%s\n", message_at(messages, line)->text);
    }
    ui_clipboard_set(messages->bench->app, sk_text_string(&text));
    sk_text_release(&text);
}

static void hover(Messages *messages, int line)
{
    if (line == messages->hovered)
        return;
    UiControl *canvas = messages->canvas;
    const EdMessage *message = message_at(messages, line);
    int room = ui_control_content_area(canvas).width - ui_px(canvas, GUTTER + WIDEST_ORIGIN);
    bool is_cut = message && ui_text_width(canvas, UI_FONT_MONO, message->text) > room;
    messages->hovered = line;
    ui_control_set_tooltip(canvas, is_cut ? message->text : NULL);
    ui_control_set_cursor(canvas,
                          leads_somewhere(messages, message) ? UI_CURSOR_HAND : UI_CURSOR_ARROW);
    ui_control_redraw(canvas);
}

static void open_menu(Messages *messages, const UiMouseEvent *event)
{
    UiMenu *menu = ui_menu_create();
    ui_menu_add(menu, &(UiMenuItem){.label = messages->anchor < 0 ? "&Copy All" : "&Copy",
                                    .icon = "copy",
                                    .run = copy,
                                    .user = messages});
    ed_menu_add_action(menu, messages->bench, "console.clear");
    ui_menu_popup(menu, messages->canvas, event->x, event->y);
}

static void follow(const Messages *messages, const EdMessage *message)
{
    EdEditor *editor = messages->bench->editor;
    int line = message->line;
    char *file = ed_message_has_source(editor, message) ? sk_strdup(message->file) : NULL;
    if (!ed_is_held(editor))
        ed_follow_message(editor, message);
    if (file)
        ed_show_source(messages->bench, file, line);
    free(file);
}

static bool on_mouse(UiControl *canvas, const UiMouseEvent *event, void *user)
{
    Messages *messages = user;
    int line = line_at(messages, event->y);
    const EdMessage *message = message_at(messages, line);
    hover(messages, event->action == UI_MOUSE_LEAVE ? -1 : line);
    if (event->action == UI_MOUSE_UP && event->button == UI_BUTTON_RIGHT) {
        open_menu(messages, event);
    } else if (event->action == UI_MOUSE_UP && message && !event->is_dragging) {
        follow(messages, message);
    } else if (event->action == UI_MOUSE_DOWN && event->button == UI_BUTTON_LEFT) {
        messages->cursor = message ? line : -1;
        if (!(event->modifiers & UI_SHIFT) || messages->anchor < 0 || !message)
            messages->anchor = messages->cursor;
        ui_control_redraw(canvas);
    } else if ((event->held & UI_BUTTON_LEFT) && message && messages->anchor >= 0) {
        messages->cursor = line;
    }
    return event->action != UI_MOUSE_WHEEL;
}

static bool on_key(UiControl *canvas, const UiKeyEvent *event, void *user)
{
    Messages *messages = user;
    if (!event->is_down || event->modifiers != UI_CTRL)
        return false;
    if (event->key == 'C')
        copy(NULL, messages);
    if (event->key == 'A' && line_count(messages) > 0) {
        messages->anchor = 0;
        messages->cursor = line_count(messages) - 1;
        ui_control_redraw(canvas);
    }
    return event->key == 'C' || event->key == 'A';
}

static void follow_log(Messages *messages)
{
    const EdEditor *editor = messages->bench->editor;
    if (ed_message_count(editor) <= messages->judged) /* The oldest have gone. */
        messages->judged = messages->shown.count = 0;
    for (; messages->judged < ed_message_count(editor); messages->judged++) {
        if (ed_message_passes(ed_message_at(editor, messages->judged), messages->filter))
            SK_PUSH(&messages->shown, messages->judged);
    }
    messages->anchor = messages->cursor = messages->hovered = -1;
    show_last_line(messages->canvas, messages);
}

void ed_messages_set_filter(UiControl *canvas, EdMessageFilter filter)
{
    Messages *messages = ui_control_user(canvas);
    messages->filter = filter;
    messages->judged = messages->shown.count = 0;
    follow_log(messages);
}

static void on_editor_event(EdEditor *editor, const EdEvent *event, void *user)
{
    (void)editor;
    if (event->kind == ED_EVENT_LOG)
        follow_log(user);
}

static void on_destroy(UiControl *canvas, void *user)
{
    (void)canvas;
    ed_unlisten(((Messages *)user)->bench->editor, on_editor_event, user);
    SK_RELEASE(&((Messages *)user)->shown);
    free(user);
}

UiControl *ed_messages_create(UiControl *parent, const EdWorkbench *bench)
{
    Messages *messages = SK_NEW(Messages, 1);
    *messages = (Messages){.bench = bench, .anchor = -1, .cursor = -1, .hovered = -1};
    UiCanvasDesc desc = {
        .base = {.name = "console.log", .stretch = 1},
        .on_paint = on_paint,
        .events = {.on_mouse = on_mouse,
                   .on_key = on_key,
                   .on_resize = show_last_line,
                   .on_probe = on_probe,
                   .on_destroy = on_destroy},
        .user = messages,
    };
    messages->canvas = ui_canvas_create(parent, &desc);
    follow_log(messages);
    ed_listen(bench->editor, on_editor_event, messages);
    return messages->canvas;
}
