#include "editor/model/selection.h"

#include "editor/model/internal/state.h"

static const struct {
    EdFlag flag;
    const char *state_name;
} stored_flags[] = {{ED_HIDDEN, "nodes.hidden"}, {ED_LOCKED, "nodes.locked"}};

static EdMark read_mark(const EdDocument *document, SkId id)
{
    bool is_marked = id.index < document->marks.count &&
                     document->marks.items[id.index].generation == id.generation;
    return is_marked ? document->marks.items[id.index] : (EdMark){0};
}

static EdMark *edit_mark(EdDocument *document, SkId id)
{
    if (id.index >= document->marks.count)
        SK_RESIZE(&document->marks, sk_scene_slot_count(document->scene));
    EdMark *mark = &document->marks.items[id.index];
    if (mark->generation != id.generation)
        *mark = (EdMark){.generation = id.generation};
    return mark;
}

/* Selecting. */

static void close_gaps(EdDocument *document)
{
    SkIdList *selection = &document->selection;
    if (!document->selection_has_gaps)
        return;
    size_t count = 0;
    for (size_t i = 0; i < selection->count; i++) {
        SkId id = selection->items[i];
        if (!sk_id_is_none(id)) {
            selection->items[count++] = id;
            document->marks.items[id.index].selected = (uint32_t)count;
        }
    }
    selection->count = count;
    document->selection_has_gaps = false;
}

static void leave_selection(EdDocument *document, SkId id)
{
    uint32_t place = read_mark(document, id).selected;
    if (place == 0)
        return;
    document->marks.items[id.index].selected = 0;
    document->selection.items[place - 1] = SK_NO_ID;
    document->selection_has_gaps = true;
    document->editor->selection_changed = true;
    if (sk_scene_has(document->scene, id))
        sk_world_set_flag(document->world, id, SK_EDITOR_OUTLINED, false);
}

static void join_selection(EdDocument *document, SkId id)
{
    SkIdList *selection = &document->selection;
    if (!sk_scene_has(document->scene, id) ||
        (selection->count > 0 && sk_id_equal(SK_LAST(selection), id)))
        return;
    leave_selection(document, id);
    SK_PUSH(selection, id);
    edit_mark(document, id)->selected = (uint32_t)selection->count;
    document->editor->selection_changed = true;
    sk_world_set_flag(document->world, id, SK_EDITOR_OUTLINED, true);
}

static void empty_selection(EdDocument *document)
{
    for (size_t i = 0; i < document->selection.count; i++)
        leave_selection(document, document->selection.items[i]);
    document->selection.count = 0;
}

static bool is_selection(EdDocument *document, const SkId *ids, size_t count)
{
    close_gaps(document);
    return count == document->selection.count &&
           (count == 0 || memcmp(ids, document->selection.items, count * sizeof *ids) == 0);
}

static void announce_selection(EdEditor *editor)
{
    if (editor->selection_changed) {
        editor->selection_changed = false;
        ed_emit(editor, ED_EVENT_SELECTION);
    }
}

void ed_select_many(EdEditor *editor, const SkId *ids, size_t count, EdSelectMode mode)
{
    EdDocument *document = editor->document;
    if (mode == ED_SELECT_ONLY && is_selection(document, ids, count))
        return;
    /* The caller may have passed the selection itself. */
    SkId *copy = count > 0 ? sk_memdup(ids, count * sizeof *ids) : NULL;
    if (mode == ED_SELECT_ONLY)
        empty_selection(document);
    for (size_t i = 0; i < count; i++) {
        if (mode == ED_SELECT_REMOVE ||
            (mode == ED_SELECT_TOGGLE && ed_is_selected(editor, copy[i])))
            leave_selection(document, copy[i]);
        else
            join_selection(document, copy[i]);
    }
    free(copy);
    announce_selection(editor);
}

void ed_select(EdEditor *editor, SkId id, EdSelectMode mode)
{
    ed_select_many(editor, &id, 1, mode);
}

void ed_select_none(EdEditor *editor)
{
    ed_select_many(editor, NULL, 0, ED_SELECT_ONLY);
}

void ed_reveal(EdEditor *editor, SkId id)
{
    ed_select(editor, id, ED_SELECT_ONLY);
    ed_emit_event(editor, &(EdEvent){.kind = ED_EVENT_REVEAL, .object = id});
}

bool ed_is_selected(const EdEditor *editor, SkId id)
{
    return read_mark(editor->document, id).selected != 0;
}

const SkIdList *ed_selection(EdEditor *editor)
{
    close_gaps(editor->document);
    return &editor->document->selection;
}

SkId ed_primary(EdEditor *editor)
{
    const SkIdList *selection = ed_selection(editor);
    return selection->count > 0 ? SK_LAST(selection) : SK_NO_ID;
}

static bool has_selected_ancestor(const EdEditor *editor, SkId id)
{
    do
        id = sk_scene_parent(ed_scene(editor), id);
    while (!sk_id_is_none(id) && !ed_is_selected(editor, id));
    return !sk_id_is_none(id);
}

void ed_select_tops(EdEditor *editor, const SkIdList *ids)
{
    EdDocument *document = editor->document;
    bool has_node = false;
    for (size_t i = 0; i < ids->count && !has_node; i++)
        has_node = sk_scene_node(document->scene, ids->items[i]) != NULL;

    /* A material that came along with a node is not what the user has in mind. */
    empty_selection(document);
    for (size_t i = 0; i < ids->count; i++) {
        if (!has_node || sk_scene_node(document->scene, ids->items[i]))
            join_selection(document, ids->items[i]);
    }
    for (size_t i = 0; i < ids->count; i++) {
        if (has_selected_ancestor(editor, ids->items[i]))
            leave_selection(document, ids->items[i]);
    }
}

void ed_selected_roots(EdEditor *editor, SkIdList *roots)
{
    const SkScene *scene = ed_scene(editor);
    const SkIdList *selection = ed_selection(editor);
    size_t first = roots->count;
    for (size_t i = 0; i < selection->count; i++) {
        SkId id = selection->items[i];
        if (sk_scene_node(scene, id) && !has_selected_ancestor(editor, id))
            SK_PUSH(roots, id);
    }
    if (roots->count > first)
        sk_scene_sort(scene, roots->items + first, roots->count - first);
}

/* Hiding and locking. */

static bool change_flag(EdDocument *document, SkId id, EdFlag flag, bool on)
{
    if (!sk_scene_has(document->scene, id) || ((read_mark(document, id).flags & flag) != 0) == on)
        return false;
    edit_mark(document, id)->flags ^= flag;
    if (flag == ED_HIDDEN)
        sk_world_set_flag(document->world, id, SK_EDITOR_HIDDEN, on);
    return true;
}

void ed_set_flag(EdEditor *editor, SkId id, EdFlag flag, bool on)
{
    if (!change_flag(editor->document, id, flag, on))
        return;
    editor->document->flags_are_unsaved = true;
    ed_emit_event(editor, &(EdEvent){.kind = ED_EVENT_FLAGS, .object = id});
}

void ed_clear_flags(EdEditor *editor, EdFlag flag)
{
    EdDocument *document = editor->document;
    for (size_t i = 0; i < document->marks.count; i++) {
        change_flag(document, sk_scene_id_at(document->scene, i), flag, false);
        document->marks.items[i].flags &= (uint8_t)~flag; /* Of deleted objects too. */
    }
    document->flags_are_unsaved = true;
    ed_emit(editor, ED_EVENT_FLAGS);
}

bool ed_has_flag(const EdEditor *editor, SkId id, EdFlag flag)
{
    return (read_mark(editor->document, id).flags & flag) != 0;
}

bool ed_inherits_flag(const EdEditor *editor, SkId id, EdFlag flag)
{
    while (!sk_id_is_none(id) && !ed_has_flag(editor, id, flag))
        id = sk_scene_parent(ed_scene(editor), id);
    return !sk_id_is_none(id);
}

void ed_marks_follow_change(EdDocument *document, const SkChange *change)
{
    if (change->kind == SK_CHANGE_DELETE)
        leave_selection(document, change->object);
    if (change->kind == SK_CHANGE_CREATE && (read_mark(document, change->object).flags & ED_HIDDEN))
        sk_world_set_flag(document->world, change->object, SK_EDITOR_HIDDEN, true);
}

void ed_flags_load(EdDocument *document)
{
    for (size_t i = 0; i < SK_COUNT(stored_flags); i++) {
        const char *keys = ed_store_get(&document->state, stored_flags[i].state_name);
        while (keys && *keys) {
            size_t length = strcspn(keys, " ");
            char *key = sk_strndup(keys, length);
            change_flag(document, sk_scene_find_key(document->scene, key), stored_flags[i].flag,
                        true);
            free(key);
            keys += length + (keys[length] == ' ');
        }
    }
}

void ed_flags_store(EdDocument *document)
{
    document->flags_are_unsaved = false;
    for (size_t i = 0; i < SK_COUNT(stored_flags); i++) {
        SkText keys = {0};
        for (size_t slot = 0; slot < document->marks.count; slot++) {
            SkId id = sk_scene_id_at(document->scene, slot);
            if (!sk_id_is_none(id) && (read_mark(document, id).flags & stored_flags[i].flag))
                sk_text_printf(&keys, "%s%s", keys.length > 0 ? " " : "",
                               sk_scene_key(document->scene, id));
        }
        ed_store_set(&document->state, stored_flags[i].state_name, keys.data);
        sk_text_release(&keys);
    }
}
