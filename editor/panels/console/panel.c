/* The log, over an input line with history and completion. */
#include "editor/model/console.h"
#include "editor/model/debug/debugger.h"
#include "editor/model/log.h"
#include "editor/panels/console/messages.h"

enum {
    MAX_HINTS = 24
};

enum {
    IN_SCENE,
    IN_GAME,
};

typedef struct Console {
    EdEditor *editor;
    UiControl *input;
    UiControl *hints;
    UiControl *messages, *level, *subsystem;
    UiControl *target; /* Where entries run. It shows while there is a game. */
    bool was_stopped;
    size_t entries_back;     /* How far up the history the line is from; 0 for a new one. */
    char *draft;             /* The new line, while an old one shows. */
    EdCompletion completion; /* What each further Tab cycles through. */
    size_t next_word;
} Console;

static void end_completion(Console *console)
{
    sk_path_list_release(&console->completion.words);
    ui_control_set_visible(console->hints, false);
}

static void show_hints(Console *console, size_t first)
{
    const SkPathList *words = &console->completion.words;
    SkText text = {0};
    for (size_t i = 0; i < words->count && i < MAX_HINTS; i++)
        sk_text_printf(&text, "  %s", words->items[(first + i) % words->count]);
    ui_control_set_text(console->hints, sk_text_string(&text));
    ui_control_set_visible(console->hints, true);
    sk_text_release(&text);
}

static void insert_word(Console *console, const char *word)
{
    const char *line = ui_control_text(console->input);
    size_t start = console->completion.start;
    char *completed =
        sk_format("%.*s%s%s", (int)start, line, word, line + ui_edit_caret(console->input));
    ui_control_set_text(console->input, completed);
    ui_edit_set_caret(console->input, start + strlen(word));
    free(completed);
}

static void complete(Console *console)
{
    const SkPathList *words = &console->completion.words;
    if (words->count == 0 || ui_edit_caret(console->input) < console->completion.start) {
        end_completion(console);
        console->completion = ed_console_complete(console->editor, ui_control_text(console->input),
                                                  ui_edit_caret(console->input));
        console->next_word = 0;
    }
    if (words->count == 0)
        return;
    size_t word = console->next_word++ % words->count;
    insert_word(console, words->items[word]);
    if (words->count == 1)
        end_completion(console);
    else
        show_hints(console, word);
}

static void recall(Console *console, bool is_older)
{
    size_t count = ed_console_entry_count(console->editor);
    if (console->entries_back == (is_older ? count : 0))
        return;
    if (console->entries_back == 0) {
        free(console->draft);
        console->draft = sk_strdup(ui_control_text(console->input));
    }
    console->entries_back = is_older ? console->entries_back + 1 : console->entries_back - 1;
    ui_control_set_text(console->input,
                        console->entries_back == 0
                            ? console->draft
                            : ed_console_entry(console->editor, count - console->entries_back));
}

static bool on_key(UiControl *input, const UiKeyEvent *event, void *user)
{
    (void)input;
    Console *console = user;
    if (!event->is_down)
        return false;
    if (event->key == UI_KEY_TAB && event->modifiers == 0) {
        complete(console);
        return true;
    }
    end_completion(console);
    if (event->modifiers != 0 || (event->key != UI_KEY_UP && event->key != UI_KEY_DOWN))
        return false;
    recall(console, event->key == UI_KEY_UP);
    return true;
}

static bool on_mouse(UiControl *input, const UiMouseEvent *event, void *user)
{
    (void)input;
    if (event->action == UI_MOUSE_DOWN)
        end_completion(user);
    return false;
}

static void on_enter(UiControl *input, void *user)
{
    Console *console = user;
    char *entry = sk_strdup(ui_control_text(input));
    ui_control_set_text(input, "");
    console->entries_back = 0;
    bool is_blank = entry[strspn(entry, " \t")] == '\0';
    if (!is_blank && (ui_combo_selected(console->target) == IN_GAME || ed_is_held(console->editor)))
        ed_console_run_in_game(console->editor, entry);
    else if (!is_blank)
        ed_console_run(console->editor, entry);
    free(entry);
}

static bool clear(const EdCall *call, SkError *err)
{
    (void)err;
    ed_log_clear(call->editor);
    return true;
}

static const EdAction actions[] = {
    {.name = "console.clear",
     .label = "C&lear Console",
     .icon = "delete",
     .while_held = ED_HELD_WORKS,
     .run = clear},
};

static void on_filter(UiControl *combo, int index, void *user)
{
    (void)combo, (void)index;
    const Console *console = user;
    int subsystem = ui_combo_selected(console->subsystem);
    ed_messages_set_filter(console->messages,
                           (EdMessageFilter){.least = ui_combo_selected(console->level),
                                             .has_subsystem = subsystem > 0,
                                             .subsystem = subsystem > 0 ? subsystem - 1 : 0});
}

static void add_filters(Console *console, UiControl *row)
{
    static const char *const levels[SK_SEVERITY_COUNT] = {"All levels", "Notes", "Warnings",
                                                          "Errors"};
    const char *subsystems[1 + SK_SUBSYSTEM_COUNT] = {"All parts"};
    memcpy((void *)(subsystems + 1), (const void *)sk_subsystem_names, sizeof sk_subsystem_names);
    console->level = ui_combo_create(
        row, &(UiComboDesc){{"console.level", "Shows this level and worse.", .width = 92},
                            levels,
                            SK_COUNT(levels),
                            .on_select = on_filter,
                            .user = console});
    console->subsystem = ui_combo_create(
        row, &(UiComboDesc){{"console.subsystem", "Shows the lines of one subsystem.", .width = 92},
                            subsystems,
                            SK_COUNT(subsystems),
                            .on_select = on_filter,
                            .user = console});
}

/* A stop turns entries to the game, and the game's end turns them back to the scene. */
static void on_editor_event(EdEditor *editor, const EdEvent *event, void *user)
{
    Console *console = user;
    if (event->kind != ED_EVENT_DEBUG_STATE)
        return;
    const EdDebugger *debugger = ed_debugger(editor);
    bool is_stopped = debugger->state == ED_DEBUG_STOPPED;
    if (!ed_debugger_has_game(debugger) || (is_stopped && !console->was_stopped))
        ui_combo_select(console->target, is_stopped ? IN_GAME : IN_SCENE);
    console->was_stopped = is_stopped;
    ui_control_set_visible(console->target, ed_debugger_has_game(debugger));
    ui_control_set_enabled(console->target, !ed_is_held(editor));
}

static void on_destroy(UiControl *input, void *user)
{
    (void)input;
    Console *console = user;
    ed_unlisten(console->editor, on_editor_event, console);
    sk_path_list_release(&console->completion.words);
    free(console->draft);
    free(console);
}

static void create(UiControl *panel, const EdWorkbench *bench)
{
    Console *console = SK_NEW(Console, 1);
    console->editor = bench->editor;
    ed_add_actions(bench->editor, actions, SK_COUNT(actions), NULL);
    console->messages = ed_messages_create(panel, bench);
    console->hints = ui_label_create(
        panel, &(UiLabelDesc){.base = {"console.hints"}, .font = UI_FONT_MONO, .is_dim = true});
    ui_control_set_visible(console->hints, false);
    UiControl *row = ui_row_create(panel, &(UiBoxDesc){.padding = 3, .gap = 3});
    static const char *const targets[] = {[IN_SCENE] = "In the scene", [IN_GAME] = "In the game"};
    console->target = ui_combo_create(
        row, &(UiComboDesc){{"console.target", "Where an entry runs.", .width = 108},
                            targets,
                            .item_count = SK_COUNT(targets)});
    ui_control_set_visible(console->target, false);
    UiEditDesc input = {
        .base = {.name = "console.input", .stretch = 1},
        .placeholder = "Lua. Tab completes, Up recalls, Enter runs.",
        .icon = "chevron-right",
        .font = UI_FONT_MONO,
        .on_enter = on_enter,
        .user = console,
    };
    console->input = ui_edit_create(row, &input);
    ui_control_listen(console->input,
                      &(UiEvents){.on_key = on_key, .on_mouse = on_mouse, .on_destroy = on_destroy},
                      console);
    add_filters(console, row);
    ed_action_button_create(row, bench, "console.clear");
    ed_listen(bench->editor, on_editor_event, console);
}

static void focus(UiControl *panel)
{
    ui_control_focus(ui_control_find(panel, "console.input"));
}

const EdPanelDef ed_console_panel = {.name = "console",
                                     .title = "Console",
                                     .icon = "console",
                                     .keys = "Ctrl+K",
                                     .works_while_held = true,
                                     .create = create,
                                     .focus = focus};
