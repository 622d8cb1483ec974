#include "editor/model/log.h"

#include "core/path.h"
#include "core/unicode.h"
#include "editor/model/internal/state.h"

enum {
    MAX_MESSAGES = 10000,
    MESSAGES_DROPPED_AT_ONCE = 2000,
    MAX_LINE_BYTES = 2000,
};

static void drop_oldest(EdEditor *editor, size_t count)
{
    EdMessage *messages = editor->messages.items;
    for (size_t i = 0; i < count; i++) {
        free(messages[i].text);
        free(messages[i].key);
        free(messages[i].file);
    }
    editor->messages.count -= count;
    if (editor->messages.count > 0)
        memmove(messages, messages + count, editor->messages.count * sizeof *messages);
}

static char *copy_line(const char *line, size_t length)
{
    if (length <= MAX_LINE_BYTES)
        return sk_strndup(line, length);
    return sk_format("%.*s…", (int)sk_utf8_cut(line, MAX_LINE_BYTES), line);
}

/* `like` gives all but the strings. */
static void add_lines(EdEditor *editor, EdMessage like, const char *text, SkWhere where)
{
    do {
        if (editor->messages.count >= MAX_MESSAGES)
            drop_oldest(editor, MESSAGES_DROPPED_AT_ONCE);
        size_t length = strcspn(text, "\r\n");
        like.text = copy_line(text, length);
        like.key = sk_strdup(where.key);
        like.file = sk_strdup(where.file);
        like.line = where.line;
        SK_PUSH(&editor->messages, like);
        text += length;
        text += *text == '\r';
        text += *text == '\n';
        ed_emit(editor, ED_EVENT_LOG);
    } while (*text);
}

static void show_line(EdEditor *editor, const SkProblem *line, bool is_from_game)
{
    SkProblem shown = *line;
    const char *root = editor->document ? editor->document->workspace->root : NULL;
    const char *file = line->where.file;
    /* The project's folder would only push the cause out of sight. */
    if (root && file && sk_starts_with(file, root) && file[strlen(root)] == '/')
        shown.where.file += strlen(root) + 1;
    SkText text = {0};
    sk_log_format_plain(&shown, &text);
    bool is_printed = sk_log_is_plain(line) && line->subsystem == SK_LOG_SCRIPT;
    EdMessage like = {.kind = is_printed ? ED_MESSAGE_OUTPUT : (EdMessageKind)line->severity,
                      .subsystem = line->subsystem,
                      .is_from_game = is_from_game};
    add_lines(editor, like, sk_text_string(&text), line->where);
    sk_text_release(&text);
}

void ed_show_log_line(void *user, const SkProblem *line)
{
    show_line(user, line, false);
}

void ed_show_game_line(EdEditor *editor, const SkProblem *line)
{
    show_line(editor, line, true);
}

void ed_log(EdEditor *editor, EdMessageKind kind, const char *format, ...)
{
    SkText text = {0};
    va_list arguments;
    va_start(arguments, format);
    sk_text_vprintf(&text, format, arguments);
    va_end(arguments);
    const char *string = sk_text_string(&text);
    if (kind == ED_MESSAGE_OUTPUT)
        sk_log(editor->log, SK_NOTE, SK_LOG_SCRIPT, "%s", string);
    else if (kind <= ED_MESSAGE_ERROR)
        sk_log(editor->log, (SkSeverity)kind, SK_LOG_EDITOR, "%s", string);
    else
        add_lines(editor, (EdMessage){.kind = kind, .subsystem = SK_LOG_EDITOR}, string,
                  SK_NOWHERE);
    sk_text_release(&text);
}

void ed_log_report(EdEditor *editor, const SkReport *report)
{
    sk_log_report(editor->log, SK_LOG_SCENE, report);
}

void ed_log_clear(EdEditor *editor)
{
    drop_oldest(editor, editor->messages.count);
    ed_emit(editor, ED_EVENT_LOG);
}

size_t ed_message_count(const EdEditor *editor)
{
    return editor->messages.count;
}

const EdMessage *ed_message_at(const EdEditor *editor, size_t index)
{
    return &editor->messages.items[index];
}

bool ed_message_passes(const EdMessage *message, EdMessageFilter filter)
{
    SkSeverity severity = message->kind <= ED_MESSAGE_ERROR  ? (SkSeverity)message->kind
                          : message->kind == ED_MESSAGE_ECHO ? SK_DETAIL
                                                             : SK_NOTE;
    return severity >= filter.least &&
           (!filter.has_subsystem || message->subsystem == filter.subsystem);
}

bool ed_message_has_source(const EdEditor *editor, const EdMessage *message)
{
    if (!message->file || message->line <= 0 || !sk_path_is_absolute(message->file))
        return false;
    return message->subsystem == SK_LOG_SCRIPT
               ? !sk_equal_nocase(message->file, editor->document->path)
               : strstr(message->file, "/scripts/") && sk_ends_with_nocase(message->file, ".lua");
}

bool ed_follow_message(EdEditor *editor, const EdMessage *message)
{
    SkId id = message->key ? sk_scene_find_key(ed_scene(editor), message->key) : SK_NO_ID;
    if (sk_id_is_none(id))
        return false;
    ed_reveal(editor, id);
    return true;
}
