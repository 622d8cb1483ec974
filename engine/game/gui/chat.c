#include "game/gui/chat.h"

#include "game/gui/state.h"

#define FIELD_ID sk_widget_own_id(0)
#define WIDTH 520.0F
#define FONT_SIZE 20.0F

enum {
    STEPS_SHOWN = 10 * SK_STEPS_PER_SECOND,
    MOST_LETTERS = 120,
    MOST_BYTES = 600,
};

void sk_chat_release(SkChat *chat)
{
    sk_text_release(&chat->lines);
    sk_text_release(&chat->typed);
    free(chat->prompt);
}

static const char *skip_line(const char *lines)
{
    return lines + 1 + strcspn(lines + 1, "\n");
}

static void drop_oldest(SkChat *chat)
{
    const char *rest = skip_line(chat->lines.data);
    size_t length = strlen(rest);
    memmove(chat->lines.data, rest, length);
    sk_text_truncate(&chat->lines, length);
    chat->line_count--;
    memmove(chat->added_at, chat->added_at + 1, chat->line_count * sizeof *chat->added_at);
}

void sk_chat_add_line(SkWorld *world, const char *text)
{
    SkChat *chat = &sk_gui_of(world)->chat;
    if (chat->line_count == SK_CHAT_LINES)
        drop_oldest(chat);
    chat->added_at[chat->line_count++] = sk_world_step_count(world);
    sk_text_add_char(&chat->lines, '\n');
    for (size_t i = 0; text[i] && i < MOST_BYTES; i++)
        sk_text_add_char(&chat->lines, (char)(text[i] == '\n' ? ' ' : text[i]));
}

void sk_chat_open(SkWorld *world, const char *prompt)
{
    SkChat *chat = &sk_gui_of(world)->chat;
    free(chat->prompt);
    chat->prompt = sk_strdup(prompt ? prompt : "");
    chat->has_entered = false;
    sk_text_truncate(&chat->typed, 0);
    sk_gui_set_focus(world, FIELD_ID);
}

const char *sk_chat_take_line(SkWorld *world)
{
    SkChat *chat = &sk_gui_of(world)->chat;
    bool has_entered = chat->has_entered;
    chat->has_entered = false;
    return has_entered ? sk_text_string(&chat->typed) : NULL;
}

bool sk_chat_follow(SkGui *gui, SkGuiEvent event)
{
    SkChat *chat = &gui->chat;
    if (!sk_id_equal(gui->focus.focused, FIELD_ID)) {
        free(chat->prompt);
        chat->prompt = NULL;
    }
    if (!sk_id_equal(event.widget, FIELD_ID))
        return false;
    if (event.kind == SK_GUI_CHANGED) {
        sk_text_truncate(&chat->typed, 0);
        sk_text_add(&chat->typed, event.text);
    }
    chat->has_entered = event.kind == SK_GUI_SUBMITTED && chat->typed.length > 0;
    return true;
}

static const char *shown_lines(const SkChat *chat, uint64_t step)
{
    const char *lines = sk_text_string(&chat->lines);
    for (size_t i = 0; i < chat->line_count && !chat->prompt; i++) {
        if (step >= chat->added_at[i] + STEPS_SHOWN)
            lines = skip_line(lines);
    }
    return *lines ? lines + 1 : NULL;
}

static SkWidgetNode in_corner(SkWidgetKind kind, float rise, float height)
{
    SkWidgetNode node = sk_widget_defaults(kind);
    node.anchor = SK_ANCHOR_BOTTOM_LEFT;
    node.offset = (vec2s){{32, -rise}};
    node.size = (vec2s){{WIDTH, height}};
    node.font_size = FONT_SIZE;
    return node;
}

void sk_chat_add_widgets(SkWorld *world)
{
    SkGui *gui = sk_gui_of(world);
    const char *lines = shown_lines(&gui->chat, sk_world_step_count(world));
    if (!lines && !gui->chat.prompt)
        return;
    SkWidgetNode node = sk_widget_defaults(SK_WIDGET_ROOT);
    size_t root = sk_widgets_add(&gui->widgets, SK_NO_WIDGET, SK_WIDGET_ROOT, SK_NO_ID, &node);
    /* Clear of the corner, where a HUD has its health. */
    node = in_corner(SK_WIDGET_TEXT, 180, 300);
    node.text = lines;
    node.align = SK_ALIGN_START;
    node.vertical_align = SK_ALIGN_END;
    node.shadow = 0.9F;
    sk_widgets_add(&gui->widgets, root, SK_WIDGET_TEXT, SK_NO_ID, &node);
    if (!gui->chat.prompt)
        return;
    node = in_corner(SK_WIDGET_FIELD, 134, 38);
    node.text = gui->chat.typed.data;
    node.placeholder = gui->chat.prompt;
    node.max_length = MOST_LETTERS;
    sk_widgets_add(&gui->widgets, root, SK_WIDGET_FIELD, FIELD_ID, &node);
}
