#include "editor/model/log.h"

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
    int kept = MAX_LINE_BYTES;
    while (kept > 0 && (line[kept] & 0xC0) == 0x80) /* Inside a UTF-8 sequence. */
        kept--;
    return sk_format("%.*s…", kept, line);
}

static void add_lines(EdEditor *editor, EdMessageKind kind, const char *text, SkWhere where)
{
    do {
        if (editor->messages.count >= MAX_MESSAGES)
            drop_oldest(editor, MESSAGES_DROPPED_AT_ONCE);
        size_t length = strcspn(text, "\r\n");
        SK_PUSH(&editor->messages, (EdMessage){kind, copy_line(text, length), sk_strdup(where.key),
                                               sk_strdup(where.file)});
        text += length;
        text += *text == '\r';
        text += *text == '\n';
    } while (*text);
}

void ed_log(EdEditor *editor, EdMessageKind kind, const char *format, ...)
{
    SkText text = {0};
    va_list arguments;
    va_start(arguments, format);
    sk_text_vprintf(&text, format, arguments);
    va_end(arguments);
    add_lines(editor, kind, sk_text_string(&text), SK_NOWHERE);
    sk_text_release(&text);
    ed_emit(editor, ED_EVENT_LOG);
}

void ed_log_report(EdEditor *editor, const SkReport *report)
{
    static const EdMessageKind kinds[] = {[SK_NOTE] = ED_MESSAGE_NOTE,
                                          [SK_WARNING] = ED_MESSAGE_WARNING,
                                          [SK_ERROR] = ED_MESSAGE_ERROR};
    const char *root = editor->document ? editor->document->workspace->root : NULL;
    for (size_t i = 0; i < report->problems.count; i++) {
        SkProblem problem = report->problems.items[i];
        SkWhere where = problem.where;
        /* The project's folder would only push the cause out of sight. */
        if (root && where.file && sk_starts_with(where.file, root) &&
            where.file[strlen(root)] == '/')
            problem.where.file += strlen(root) + 1;
        SkText text = {0};
        sk_problem_format(&problem, &text);
        add_lines(editor, kinds[problem.severity], sk_text_string(&text), where);
        sk_text_release(&text);
    }
    if (report->problems.count > 0)
        ed_emit(editor, ED_EVENT_LOG);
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

bool ed_follow_message(EdEditor *editor, const EdMessage *message)
{
    SkId id = message->key ? sk_scene_find_key(ed_scene(editor), message->key) : SK_NO_ID;
    if (sk_id_is_none(id))
        return false;
    ed_reveal(editor, id);
    return true;
}
