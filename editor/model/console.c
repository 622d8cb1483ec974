#include "editor/model/console.h"

#include "editor/model/internal/state.h"
#include "scene/prefab.h"

#include <ctype.h>

#define HISTORY_SETTING "console.history"

enum {
    MAX_ENTRIES = 200,
    MAX_WORDS = 500,
    MAX_ARGUMENTS = 2, /* Those before the caret that decide what fits there. */
};

void ed_console_load(EdEditor *editor)
{
    ed_setting_lines(editor, HISTORY_SETTING, &editor->console_entries);
}

size_t ed_console_entry_count(const EdEditor *editor)
{
    return editor->console_entries.count;
}

const char *ed_console_entry(const EdEditor *editor, size_t index)
{
    return editor->console_entries.items[index];
}

static void remember(EdEditor *editor, const char *entry)
{
    SkPathList *entries = &editor->console_entries;
    if (entries->count > 0 && sk_equal(SK_LAST(entries), entry))
        return;
    SK_PUSH(entries, sk_strdup(entry));
    if (entries->count > MAX_ENTRIES) {
        free(entries->items[0]);
        SK_REMOVE(entries, 0);
    }
    ed_set_setting_lines(editor, HISTORY_SETTING, entries);
}

static SkConsole *open_console(EdEditor *editor)
{
    EdDocument *document = editor->document;
    if (!document->console) {
        SkScriptHost host = ed_workspace_script_host(editor, document->workspace);
        host.poses = sk_world_poses(document->world);
        document->console = sk_console_create(document->history, &host);
    }
    return document->console;
}

bool ed_console_run(EdEditor *editor, const char *entry)
{
    ed_interrupt_gesture(editor);
    EdDocument *document = editor->document;
    SkConsole *console = open_console(editor);
    SkId primary = ed_primary(editor);
    if (!sk_id_is_none(primary) && !sk_id_equal(primary, document->console_primary))
        sk_console_bind(console, primary);
    document->console_primary = primary;

    ed_log(editor, ED_MESSAGE_ENTRY, "%s", entry);
    SkReport report = {0};
    editor->is_running_entry = true;
    bool ok = sk_console_run(console, entry, "console", &report);
    editor->is_running_entry = false;
    remember(editor, entry);
    ed_log_report(editor, &report);
    sk_report_release(&report);
    ed_finish_changes(editor);
    return ok;
}

void ed_console_run_in_game(EdEditor *editor, const char *entry)
{
    ed_log(editor, ED_MESSAGE_ENTRY, "%s", entry);
    remember(editor, entry);
    ed_debugger_run(editor->debugger, entry);
}

/* Completion. */

typedef struct Completer {
    char *typed;
    SkPathList words;
} Completer;

static void offer(const char *word, void *user)
{
    Completer *completer = user;
    if (completer->words.count < MAX_WORDS && sk_starts_with_nocase(word, completer->typed))
        SK_PUSH(&completer->words, sk_strdup(word));
}

/* The innermost call around the caret. */
typedef struct Context {
    const char *call;                     /* Where its name starts, or NULL. */
    int argument;                         /* From 0. */
    const char *arguments[MAX_ARGUMENTS]; /* Where each starts. */
    const char *string;                   /* The start of the text in an open string, or NULL. */
} Context;

static const char *word_start(const char *line, const char *end)
{
    while (end > line && (isalnum((unsigned char)end[-1]) || end[-1] == '_'))
        end--;
    return end;
}

static Context read_context(const char *line, size_t caret)
{
    Context context = {0};
    for (const char *next = line; next < line + caret; next++) {
        if (context.string) {
            if (*next == context.string[-1] && next[-1] != '\\')
                context.string = NULL;
        } else if (*next == '"' || *next == '\'') {
            context.string = next + 1;
        } else if (*next == '(') {
            context = (Context){.call = word_start(line, next), .arguments = {next + 1}};
        } else if (*next == ')') {
            context = (Context){0};
        } else if (*next == ',' && ++context.argument < MAX_ARGUMENTS) {
            context.arguments[context.argument] = next + 1;
        }
    }
    return context;
}

/* "shape" for "shape" in quotes, and "SHAPE" for SK_SHAPE. The caller frees it. */
static char *argument_word(const char *argument)
{
    argument += strspn(argument, " \"'");
    argument += sk_starts_with(argument, "SK_") ? 3 : 0;
    return sk_strndup(argument, sk_lua_name_length(argument));
}

static void offer_parameters(const Context *context, Completer *completer)
{
    char *target_name = argument_word(context->arguments[0]);
    char *row_name = argument_word(context->arguments[1]);
    const SkTarget *target = sk_target_find(target_name, NULL);
    for (size_t i = 0; target && i < sk_target_property_count(target); i++) {
        const SkProperty *row = sk_target_property(target, i);
        if (context->argument == 1)
            offer(row->name, completer);
        else if (row->choices && sk_equal_nocase(row->name, row_name))
            for (const char *const *choice = row->choices; *choice; choice++)
                offer(*choice, completer);
    }
    free(row_name);
    free(target_name);
}

static void offer_strings(const SkScene *scene, const Context *context, Completer *completer)
{
    if (!context->call || !sk_starts_with(context->call, "sk"))
        return;
    if (sk_starts_with(context->call, "skFind(")) {
        for (SkId id = sk_scene_walk(scene, SK_NO_ID, SK_NO_ID); !sk_id_is_none(id);
             id = sk_scene_walk(scene, id, SK_NO_ID))
            offer(sk_scene_name(scene, id), completer);
    } else if (context->argument == 0) {
        for (size_t i = 0; i < sk_target_count(); i++)
            offer(sk_target_at(i)->name, completer);
    } else {
        offer_parameters(context, completer);
    }
}

static void offer_globals(EdEditor *editor, Completer *completer)
{
    const SkScene *scene = ed_scene(editor);
    sk_console_each_global(open_console(editor), offer, completer);
    for (SkId id = sk_scene_next_object(scene, SK_NO_ID); !sk_id_is_none(id);
         id = sk_scene_next_object(scene, id)) {
        if (sk_id_is_none(sk_part_instance(scene, id)))
            offer(sk_scene_key(scene, id), completer);
    }
}

/* Calls come before the constants that start alike. */
static int compare_words(const void *left, const void *right)
{
    const char *a = *(char *const *)left, *b = *(char *const *)right;
    int by_kind = sk_starts_with(a, "SK_") - sk_starts_with(b, "SK_");
    return by_kind ? by_kind : strcmp(a, b);
}

static void sort_words(SkPathList *words)
{
    if (words->count > 1)
        qsort(words->items, words->count, sizeof(char *), compare_words);
    for (size_t i = words->count; i-- > 1;) {
        if (sk_equal(words->items[i], words->items[i - 1])) {
            free(words->items[i]);
            SK_REMOVE(words, i);
        }
    }
}

EdCompletion ed_console_complete(EdEditor *editor, const char *line, size_t caret)
{
    Context context = read_context(line, caret);
    const char *start = context.string ? context.string : word_start(line, line + caret);
    Completer completer = {.typed = sk_strndup(start, (size_t)(line + caret - start))};
    if (context.string)
        offer_strings(ed_scene(editor), &context, &completer);
    else if (*completer.typed)
        offer_globals(editor, &completer);
    free(completer.typed);
    sort_words(&completer.words);
    return (EdCompletion){(size_t)(start - line), completer.words};
}
