#include "editor/model/actions.h"

#include "editor/model/internal/state.h"

void ed_add_actions(EdEditor *editor, const EdAction *table, size_t count, void *user)
{
    for (size_t i = 0; i < count; i++)
        SK_PUSH(&editor->actions, (EdActionEntry){&table[i], user});
    ed_emit(editor, ED_EVENT_SHORTCUTS);
}

static const EdActionEntry *find_entry(const EdEditor *editor, const EdAction *action)
{
    for (size_t i = 0; i < editor->actions.count; i++) {
        if (editor->actions.items[i].action == action)
            return &editor->actions.items[i];
    }
    return NULL;
}

void ed_remove_actions(EdEditor *editor, const EdAction *table, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const EdActionEntry *entry = find_entry(editor, &table[i]);
        if (entry)
            SK_REMOVE(&editor->actions, (size_t)(entry - editor->actions.items));
    }
    ed_emit(editor, ED_EVENT_SHORTCUTS);
}

size_t ed_action_count(const EdEditor *editor)
{
    return editor->actions.count;
}

const EdAction *ed_action_at(const EdEditor *editor, size_t index)
{
    return editor->actions.items[index].action;
}

const EdAction *ed_find_action(const EdEditor *editor, const char *name)
{
    for (size_t i = 0; i < editor->actions.count; i++) {
        if (sk_equal(ed_action_at(editor, i)->name, name))
            return ed_action_at(editor, i);
    }
    return NULL;
}

static EdCall call_of(EdEditor *editor, const EdAction *action)
{
    const EdActionEntry *entry = find_entry(editor, action);
    return (EdCall){editor, action, entry ? entry->user : NULL};
}

bool ed_action_is_enabled(EdEditor *editor, const EdAction *action)
{
    EdCall call = call_of(editor, action);
    if (editor->is_held && action->while_held == ED_HELD_DISABLED)
        return false;
    return !action->is_enabled || action->is_enabled(&call);
}

bool ed_action_is_checked(EdEditor *editor, const EdAction *action)
{
    EdCall call = call_of(editor, action);
    return action->is_checked && action->is_checked(&call);
}

static void add_plain_label(SkText *text, const char *label)
{
    for (; *label; label++) {
        label += label[0] == '&' && label[1] != '\0';
        sk_text_add_char(text, *label);
    }
    const char *ellipsis = strstr(sk_text_string(text), "…");
    if (ellipsis)
        sk_text_truncate(text, (size_t)(ellipsis - text->data));
}

bool ed_run_action(EdEditor *editor, const char *name)
{
    const EdAction *action = ed_find_action(editor, name);
    if (!action || !ed_action_is_enabled(editor, action))
        return false;
    if (editor->is_held && action->while_held == ED_HELD_RUNS_AFTER) {
        ed_debugger_defer(editor->debugger, action->name);
        return true;
    }
    EdCall call = call_of(editor, action);
    SkError err = {""};
    if (action->run(&call, &err))
        return true;
    if (err.message[0]) {
        SkText heading = {0};
        add_plain_label(&heading, action->label);
        sk_text_add(&heading, " was not done");
        ed_show_error(editor, heading.data, &err);
        sk_text_release(&heading);
    }
    return false;
}

char *ed_action_title(const EdAction *action)
{
    SkText title = {0};
    for (const char *menu = action->menu; menu && *menu;) {
        size_t length = strcspn(menu, "/");
        char *part = sk_strndup(menu, length);
        add_plain_label(&title, part);
        sk_text_add(&title, ": ");
        free(part);
        menu += length + (menu[length] == '/');
    }
    add_plain_label(&title, action->label);
    return sk_text_take(&title);
}

/* Lists. */

typedef struct Ranked {
    int rank;
    size_t index;
} Ranked;

typedef SK_ARRAY(Ranked) Ranking;

static int compare_ranked(const void *left, const void *right)
{
    const Ranked *a = left, *b = right;
    return a->rank != b->rank ? a->rank - b->rank : (a->index > b->index) - (a->index < b->index);
}

/* Releases the ranking. */
static void append_in_order(const EdEditor *editor, Ranking *ranking, EdActionList *list)
{
    if (ranking->count > 1)
        qsort(ranking->items, ranking->count, sizeof(Ranked), compare_ranked);
    for (size_t i = 0; i < ranking->count; i++)
        SK_PUSH(list, ed_action_at(editor, ranking->items[i].index));
    SK_RELEASE(ranking);
}

void ed_menu_actions(const EdEditor *editor, const char *menu, EdActionList *list)
{
    Ranking ranking = {0};
    size_t length = strlen(menu);
    for (size_t i = 0; i < editor->actions.count; i++) {
        const EdAction *action = ed_action_at(editor, i);
        if (action->menu && sk_starts_with(action->menu, menu) &&
            (action->menu[length] == '\0' || action->menu[length] == '/'))
            SK_PUSH(&ranking, (Ranked){action->section, i});
    }
    append_in_order(editor, &ranking, list);
}

enum {
    RANK_WHOLE_LABEL,
    RANK_START_OF_LABEL,
    RANK_IN_TITLE,
    RANK_IN_HELP,
    RANK_NONE,
};

static bool holds_every_word(const char *text, const char *query)
{
    bool holds = true;
    while (holds && *query) {
        size_t length = strcspn(query, " ");
        char *word = sk_strndup(query, length);
        holds = length == 0 || sk_contains_nocase(text, word);
        free(word);
        query += length + (query[length] == ' ');
    }
    return holds;
}

static int rank_action(const EdAction *action, const char *query)
{
    SkText label = {0};
    add_plain_label(&label, action->label);
    char *title = ed_action_title(action);
    char *all = sk_format("%s %s", title, action->help ? action->help : "");
    int rank = RANK_NONE;
    if (sk_equal_nocase(sk_text_string(&label), query))
        rank = RANK_WHOLE_LABEL;
    else if (sk_starts_with_nocase(sk_text_string(&label), query))
        rank = RANK_START_OF_LABEL;
    else if (holds_every_word(title, query))
        rank = RANK_IN_TITLE;
    else if (holds_every_word(all, query))
        rank = RANK_IN_HELP;
    free(all);
    free(title);
    sk_text_release(&label);
    return rank;
}

void ed_search_actions(const EdEditor *editor, const char *query, EdActionList *list)
{
    Ranking ranking = {0};
    for (size_t i = 0; i < editor->actions.count; i++) {
        int rank = rank_action(ed_action_at(editor, i), query);
        if (rank != RANK_NONE)
            SK_PUSH(&ranking, (Ranked){rank, i});
    }
    append_in_order(editor, &ranking, list);
}

void *ed_action_user(const EdEditor *editor, const char *name)
{
    for (size_t i = 0; i < editor->actions.count; i++) {
        if (sk_equal(editor->actions.items[i].action->name, name))
            return editor->actions.items[i].user;
    }
    return NULL;
}
