/* A line of text with a caret. The caret does not blink, so that an idle window stays idle. */
#include "ui/internal/text_line.h"
#include "ui/internal/widgets.h"
#include "ui/internal/window.h"

#include <imm.h>
#include <stdlib.h>
#include <string.h>

enum {
    DEFAULT_WIDTH = 140,
    SIDE_ICON_ROOM = 22,
    SIDE_ICON_SIZE = 14
};

typedef struct Edit {
    UiControl base;
    UiEditDesc desc; /* Its strings are not kept. */
    char *placeholder;
    size_t caret, anchor; /* The selection lies between them. */
    int shift;            /* Pixels of text that have scrolled off to the left. */
    bool is_changed;      /* Since the last commit. */
    bool is_selecting;
    UiInlineEditFn *on_finish;
} Edit;

static const char *text_of(const Edit *edit)
{
    return ui_control_text(&edit->base);
}

static size_t selection_start(const Edit *edit)
{
    return edit->caret < edit->anchor ? edit->caret : edit->anchor;
}

static size_t selection_end(const Edit *edit)
{
    return edit->caret < edit->anchor ? edit->anchor : edit->caret;
}

static UiRect clear_button_area(const Edit *edit)
{
    UiRect area = ui_control_area(&edit->base);
    bool is_shown = edit->desc.is_search && text_of(edit)[0];
    return ui_rect_cut_right(&area, is_shown ? ui_px(&edit->base, SIDE_ICON_ROOM) : 0);
}

static UiRect text_area(const Edit *edit)
{
    const UiControl *control = &edit->base;
    UiRect area = ui_control_area(control);
    int margin = ui_px(control, edit->on_finish ? 4 : UI_TEXT_MARGIN);
    ui_rect_cut_left(&area, control->icon ? ui_px(control, SIDE_ICON_ROOM + 2) : margin);
    ui_rect_cut_right(&area, ui_max(margin, clear_button_area(edit).width));
    return area;
}

static int width_up_to(const Edit *edit, size_t offset)
{
    return ui_text_prefix_width(&edit->base, edit->desc.font, text_of(edit), offset);
}

static size_t offset_at(const Edit *edit, int x)
{
    const char *text = text_of(edit);
    x += edit->shift - text_area(edit).x;
    size_t offset = 0;
    for (int left = 0; text[offset];) {
        size_t next = ui_line_next(text, offset);
        int right = width_up_to(edit, next);
        if (x < (left + right) / 2 || right == left)
            break;
        offset = next;
        left = right;
    }
    return offset;
}

static void move_caret(Edit *edit, size_t offset, bool extends)
{
    edit->caret = offset;
    if (!extends)
        edit->anchor = offset;
    ui_control_redraw(&edit->base);
}

static void replace_selection(Edit *edit, const char *typed)
{
    const char *text = text_of(edit);
    size_t start = selection_start(edit), end = selection_end(edit);
    if (start == end && !typed[0])
        return;
    UiBuffer result = {0};
    ui_buffer_printf(&result, "%.*s%s%s", (int)start, text, typed, text + end);
    for (char *at = strpbrk(result.text, "\t\r\n"); at; at = strpbrk(at, "\t\r\n"))
        *at = ' ';
    free(edit->base.text);
    edit->base.text = result.text;
    move_caret(edit, start + strlen(typed), false);
    edit->is_changed = true;
    if (edit->desc.on_change)
        edit->desc.on_change(&edit->base, edit->desc.user);
}

static void clear(Edit *edit)
{
    ui_edit_select_all(&edit->base);
    replace_selection(edit, "");
}

void ui_inline_edit_finish(UiControl *control, bool keeps_text)
{
    const Edit *edit = (Edit *)control;
    if (!control || control->is_destroyed)
        return;
    bool had_keyboard = ui_window_of(control)->focus == control;
    ui_control_destroy(control);
    if (had_keyboard)
        ui_window_of(control)->focus = control->parent;
    edit->on_finish(control->parent, keeps_text && edit->is_changed ? text_of(edit) : NULL);
}

static void commit(UiControl *control)
{
    Edit *edit = (Edit *)control;
    if (edit->on_finish) {
        ui_inline_edit_finish(control, true);
    } else if (edit->is_changed) {
        edit->is_changed = false;
        if (edit->desc.on_commit)
            edit->desc.on_commit(control, edit->desc.user);
    }
}

static void on_focus(UiControl *control, bool has_focus)
{
    if (!has_focus)
        commit(control);
}

static void on_type(UiControl *control, const char *text)
{
    replace_selection((Edit *)control, text);
}

static void on_text_set(UiControl *control)
{
    Edit *edit = (Edit *)control;
    edit->is_changed = false;
    move_caret(edit, strlen(text_of(edit)), false);
}

/* Where a key that moves the caret takes it. False for any other key. */
static bool find_destination(const Edit *edit, int key, bool by_word, size_t *offset)
{
    const char *text = text_of(edit);
    if (key == UI_KEY_LEFT || key == UI_KEY_BACKSPACE)
        *offset = (by_word ? ui_line_previous_word : ui_line_previous)(text, edit->caret);
    else if (key == UI_KEY_RIGHT || key == UI_KEY_DELETE)
        *offset = (by_word ? ui_line_next_word : ui_line_next)(text, edit->caret);
    else if (key == UI_KEY_HOME || key == UI_KEY_END)
        *offset = key == UI_KEY_HOME ? 0 : strlen(text);
    else
        return false;
    return true;
}

static bool move_or_erase(Edit *edit, const UiKeyEvent *event)
{
    size_t offset;
    if (!find_destination(edit, event->key, event->modifiers & UI_CTRL, &offset))
        return false;
    bool has_selection = edit->caret != edit->anchor;
    if (event->key == UI_KEY_BACKSPACE || event->key == UI_KEY_DELETE) {
        if (!has_selection)
            edit->caret = offset;
        replace_selection(edit, "");
        return true;
    }
    if (has_selection && !event->modifiers && event->key == UI_KEY_LEFT)
        offset = selection_start(edit);
    if (has_selection && !event->modifiers && event->key == UI_KEY_RIGHT)
        offset = selection_end(edit);
    move_caret(edit, offset, event->modifiers & UI_SHIFT);
    return true;
}

static bool run_clipboard_key(Edit *edit, int key)
{
    UiApp *app = edit->base.app;
    if (key == 'A')
        ui_edit_select_all(&edit->base);
    if ((key == 'C' || key == 'X') && edit->caret != edit->anchor) {
        UiBuffer selected = {0};
        ui_buffer_printf(&selected, "%.*s", (int)(selection_end(edit) - selection_start(edit)),
                         text_of(edit) + selection_start(edit));
        if (ui_clipboard_set(app, selected.text) && key == 'X')
            replace_selection(edit, "");
        ui_buffer_release(&selected);
    }
    const char *pasted = key == 'V' ? ui_clipboard_get(app) : NULL;
    if (pasted)
        replace_selection(edit, pasted);
    return key == 'A' || key == 'C' || key == 'X' || key == 'V';
}

static bool on_escape(Edit *edit)
{
    if (edit->on_finish)
        ui_inline_edit_finish(&edit->base, false);
    else if (edit->desc.is_search && text_of(edit)[0] && ui_popup_depth(&edit->base) == 0)
        clear(edit);
    else
        return false;
    return true;
}

static bool on_key(UiControl *control, const UiKeyEvent *event)
{
    Edit *edit = (Edit *)control;
    if (event->key == UI_KEY_ESCAPE)
        return on_escape(edit);
    if (event->key == UI_KEY_ENTER) {
        commit(control);
        if (edit->desc.on_enter)
            edit->desc.on_enter(control, edit->desc.user);
        return edit->desc.on_enter || edit->on_finish;
    }
    unsigned command_keys = event->modifiers & (UI_CTRL | UI_ALT);
    if (command_keys != UI_ALT && move_or_erase(edit, event))
        return true;
    if (command_keys == UI_CTRL)
        return run_clipboard_key(edit, event->key);
    /* A key that types is not a shortcut here. Ctrl with Alt is how AltGr arrives. */
    bool types = (MapVirtualKeyW((UINT)event->key, MAPVK_VK_TO_CHAR) & 0xFFFF) >= ' ';
    return types && command_keys != UI_ALT;
}

static void run_menu_item(const char *command, void *edit)
{
    run_clipboard_key(edit, command[0]);
}

static void show_context_menu(Edit *edit, int x, int y)
{
    static const UiMenuItem items[] = {
        {"Cu&t", "X", "Ctrl+X", .icon = "cut"},
        {"&Copy", "C", "Ctrl+C", .icon = "copy"},
        {"&Paste", "V", "Ctrl+V", .icon = "paste"},
        {"Select &All", "A", "Ctrl+A", .icon = NULL},
    };
    UiMenu *menu = ui_menu_create();
    for (size_t i = 0; i < UI_COUNT(items); i++) {
        UiMenuItem item = items[i];
        item.is_disabled = strchr("XC", item.command[0]) && edit->caret == edit->anchor;
        item.run = run_menu_item;
        item.user = edit;
        ui_menu_add(menu, &item);
    }
    ui_menu_popup(menu, &edit->base, x, y);
}

static bool on_mouse(UiControl *control, const UiMouseEvent *event)
{
    Edit *edit = (Edit *)control;
    bool is_on_clear = ui_rect_contains(clear_button_area(edit), event->x, event->y);
    control->cursor = is_on_clear ? UI_CURSOR_ARROW : UI_CURSOR_TEXT;
    if (event->action == UI_MOUSE_DOWN && event->button == UI_BUTTON_LEFT) {
        edit->is_selecting = !is_on_clear && !event->is_double_click;
        move_caret(edit, offset_at(edit, event->x), event->modifiers & UI_SHIFT);
        if (is_on_clear)
            clear(edit);
        else if (event->is_double_click)
            ui_line_word_at(text_of(edit), edit->caret, &edit->anchor, &edit->caret);
    } else if (event->action == UI_MOUSE_MOVE && edit->is_selecting &&
               (event->held & UI_BUTTON_LEFT)) {
        move_caret(edit, offset_at(edit, event->x), true);
    } else if (event->action == UI_MOUSE_UP && event->button == UI_BUTTON_RIGHT) {
        show_context_menu(edit, event->x, event->y);
    }
    return event->action != UI_MOUSE_WHEEL;
}

/* An input method shows what is being composed where the caret is. */
static void place_composition(const UiControl *control, UiRect caret)
{
    HWND handle = ui_window_of(control)->handle;
    HIMC context = ImmGetContext(handle);
    if (!context)
        return;
    POINT at = {control->bounds.x + caret.x, control->bounds.y + caret.y};
    ImmSetCompositionWindow(context, &(COMPOSITIONFORM){.dwStyle = CFS_POINT, .ptCurrentPos = at});
    ImmReleaseContext(handle, context);
}

static void paint_contents(Edit *edit, UiPainter *painter)
{
    const UiControl *control = &edit->base;
    const UiTheme *theme = ui_theme(control);
    UiRect area = text_area(edit);
    bool has_focus = ui_control_has_focus(control);
    int room = area.width - ui_hairline(control), width = width_up_to(edit, SIZE_MAX);
    int caret_x = has_focus ? width_up_to(edit, edit->caret) : 0;
    edit->shift = ui_clamp(ui_clamp(edit->shift, caret_x - room, caret_x), 0, width - room);

    if (!text_of(edit)[0])
        ui_paint_text(painter, area, edit->placeholder,
                      (UiTextStyle){.color = theme->text_disabled, .font = edit->desc.font});
    ui_paint_narrow_clip(painter, area);
    area.x -= edit->shift;
    int height = ui_text_height(control, edit->desc.font), top = (area.height - height) / 2;
    int anchor_x = width_up_to(edit, edit->anchor);
    if (has_focus)
        ui_paint_rect(
            painter,
            (UiRect){area.x + ui_min(anchor_x, caret_x), top, abs(anchor_x - caret_x), height},
            theme->selection);
    area.width += width;
    UiColor color = control->is_disabled ? theme->text_disabled : theme->text;
    ui_paint_text(painter, area, text_of(edit),
                  (UiTextStyle){.color = color, .font = edit->desc.font});
    if (has_focus) {
        UiRect caret = {area.x + caret_x, top, ui_hairline(control), height};
        ui_paint_rect(painter, caret, theme->text);
        place_composition(control, caret);
    }
}

static void paint(UiControl *control, UiPainter *painter)
{
    Edit *edit = (Edit *)control;
    UiRect area = ui_control_area(control), clear_button = clear_button_area(edit);
    UiColor dim = ui_theme(control)->text_dim;
    int icon_size = ui_px(control, SIDE_ICON_SIZE);
    ui_paint_field(control, painter, area, false, ui_control_has_focus(control));
    ui_paint_icon(painter, ui_rect_cut_left(&area, ui_px(control, SIDE_ICON_ROOM + 4)),
                  control->icon, icon_size, dim);
    if (clear_button.width > 0)
        ui_paint_icon(painter, clear_button, "close", icon_size, dim);
    paint_contents(edit, painter);
}

static UiSize measure(UiControl *control)
{
    return (UiSize){ui_px(control, DEFAULT_WIDTH), ui_px(control, UI_CONTROL_HEIGHT)};
}

static void release(UiControl *control)
{
    free(((Edit *)control)->placeholder);
}

static const UiClass edit_class = {
    .size = sizeof(Edit),
    .focuses_on_click = true,
    .is_tab_stop = true,
    .measure = measure,
    .paint = paint,
    .mouse = on_mouse,
    .key = on_key,
    .type = on_type,
    .focus = on_focus,
    .commit = commit,
    .text_set = on_text_set,
    .release = release,
};

UiControl *ui_edit_create(UiControl *parent, const UiEditDesc *desc)
{
    Edit *edit = ui_control_create(parent->app, parent, &edit_class, &desc->base);
    edit->desc = *desc;
    edit->placeholder = ui_string_copy(desc->placeholder);
    edit->base.icon = ui_string_copy(desc->is_search && !desc->icon ? "search" : desc->icon);
    ui_control_set_text(&edit->base, desc->text);
    return &edit->base;
}

UiControl *ui_inline_edit_create(UiControl *owner, const char *name, const char *text,
                                 UiInlineEditFn *on_finish)
{
    UiControl *control = ui_edit_create(owner, &(UiEditDesc){.base.name = name, .text = text});
    ((Edit *)control)->on_finish = on_finish;
    ui_edit_select_all(control);
    ui_control_focus(control);
    return control;
}

void ui_edit_select_all(UiControl *control)
{
    Edit *edit = ui_control_as(control, &edit_class);
    edit->anchor = 0;
    move_caret(edit, strlen(text_of(edit)), true);
}

size_t ui_edit_caret(const UiControl *control)
{
    const Edit *edit = ui_control_as(control, &edit_class);
    return edit->caret;
}

void ui_edit_set_caret(UiControl *control, size_t offset)
{
    Edit *edit = ui_control_as(control, &edit_class);
    move_caret(edit, strnlen(text_of(edit), offset), false);
}
