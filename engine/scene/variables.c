#include "scene/variables.h"

#include "core/random.h"
#include "scene/targets/instance.h"

/* An object that may hold the actor's values. */
typedef struct Holder {
    SkId id;
    const char *inner_key; /* Of the actor; NULL if the holder is the actor itself. */
} Holder;

bool sk_variable_check_entry(const SkTuple *entry, SkError *err)
{
    bool ok = entry->count >= 2 && entry->count <= 4 && entry->cells[0].kind == SK_CELL_TEXT;
    for (int i = 1; ok && i < entry->count; i++)
        ok = entry->cells[i].kind != SK_CELL_NIL;
    return ok || sk_fail(err, "'variable' takes a name, and then one value or three numbers");
}

/* The outermost instance first, and the actor last. It goes by keys, which outlast loosening. */
static Holder next_holder(const SkScene *scene, SkId actor, const char *inner_key)
{
    const char *key = sk_scene_key(scene, actor);
    for (const char *slash = strchr(inner_key, '/'); slash; slash = strchr(slash + 1, '/')) {
        char *outer = sk_strndup(key, (size_t)(slash - key));
        SkId id = sk_scene_find_key(scene, outer);
        free(outer);
        if (sk_scene_data(scene, id, &sk_instance_target))
            return (Holder){id, slash + 1};
    }
    return (Holder){actor, NULL};
}

static Holder first_holder(const SkScene *scene, SkId actor)
{
    return next_holder(scene, actor, sk_scene_key(scene, actor));
}

static const SkProperty *list_row(const SkScene *scene, Holder holder)
{
    return sk_target_find_property(sk_scene_target(scene, holder.id), "variable", NULL);
}

static const SkList *list_of(const SkScene *scene, Holder holder)
{
    return sk_scene_get(scene, holder.id, list_row(scene, holder)).list;
}

static char *entry_name(Holder holder, const SkProperty *row)
{
    return holder.inner_key ? sk_format("%s.%s", holder.inner_key, row->name)
                            : sk_strdup(row->name);
}

/* The last of that name, as with any parameter that is set twice. */
static const SkTuple *find_entry(const SkScene *scene, Holder holder, const SkProperty *row)
{
    const SkList *list = list_of(scene, holder);
    const SkTuple *found = NULL;
    char *name = entry_name(holder, row);
    for (size_t i = 0; i < sk_list_count(list); i++) {
        if (sk_equal(list->items[i].cells[0].text, name))
            found = &list->items[i];
    }
    free(name);
    return found;
}

bool sk_variable_get(const SkScene *scene, SkId actor, const SkProperty *row, SkValue *value,
                     SkError *err)
{
    *value = row->initial;
    if (!sk_scene_has(scene, actor))
        return true;
    Holder holder = first_holder(scene, actor);
    const SkTuple *entry = find_entry(scene, holder, row);
    while (!entry && holder.inner_key) {
        holder = next_holder(scene, actor, holder.inner_key);
        entry = find_entry(scene, holder, row);
    }
    if (!entry)
        return true;
    SkTuple values = {.count = entry->count - 1};
    memcpy(values.cells, entry->cells + 1, (size_t)values.count * sizeof(SkCell));
    SkParsedValue parsed;
    if (!sk_value_from_tuple(row, &values, &parsed, err) || !sk_value_check(row, parsed.value, err))
        return false;
    if (row->type != SK_TYPE_OBJECT || sk_scene_has(scene, parsed.value.object))
        *value = parsed.value;
    return true;
}

bool sk_variable_is_set(const SkScene *scene, SkId actor, const SkProperty *row)
{
    return find_entry(scene, first_holder(scene, actor), row) != NULL;
}

static SkTuple make_entry(const char *name, const SkProperty *row, SkValue value)
{
    SkTuple values;
    sk_value_to_tuple(row, value, &values);
    if (row->type == SK_TYPE_TEXT)
        values = (SkTuple){{{.kind = SK_CELL_TEXT, .text = value.text ? value.text : ""}}, 1};
    SkTuple entry = {{{.kind = SK_CELL_TEXT, .text = name}}, 1 + values.count};
    memcpy(entry.cells + 1, values.cells, (size_t)values.count * sizeof(SkCell));
    return entry;
}

bool sk_variable_set(SkScene *scene, SkId actor, const SkProperty *row, const SkValue *value,
                     SkError *err)
{
    if (value && !sk_value_check(row, *value, err))
        return false;
    bool is_owed = value && !(row->type == SK_TYPE_OBJECT && sk_id_is_none(value->object));
    Holder holder = first_holder(scene, actor);
    char *name = entry_name(holder, row);
    const SkList *old = list_of(scene, holder);
    SkList list = {0}; /* Borrows the entries' text. Kept in order of name, for merging. */
    for (size_t i = 0; i <= sk_list_count(old); i++) {
        int order = i < sk_list_count(old) ? strcmp(old->items[i].cells[0].text, name) : 1;
        if (is_owed && order >= 0) {
            SK_PUSH(&list, make_entry(name, row, *value));
            is_owed = false;
        }
        if (i < sk_list_count(old) && order != 0)
            SK_PUSH(&list, old->items[i]);
    }
    bool ok =
        sk_scene_set(scene, holder.id, list_row(scene, holder), (SkValue){.list = &list}, err);
    SK_RELEASE(&list);
    free(name);
    return ok;
}

static uint64_t hash_cell(const SkCell *cell)
{
    if (cell->kind == SK_CELL_TEXT)
        return sk_hash(cell->text, strlen(cell->text));
    if (cell->kind == SK_CELL_NUMBER)
        return sk_hash(&cell->number, sizeof cell->number);
    return cell->kind == SK_CELL_BOOL ? cell->flag : sk_hash(&cell->object, sizeof cell->object);
}

uint64_t sk_variables_hash(const SkScene *scene, SkId actor)
{
    uint64_t hash = 0;
    for (Holder holder = first_holder(scene, actor);;
         holder = next_holder(scene, actor, holder.inner_key)) {
        const SkList *list = list_of(scene, holder);
        for (size_t i = 0; i < sk_list_count(list); i++) {
            for (int cell = 0; cell < list->items[i].count; cell++)
                hash = hash * 31 + hash_cell(&list->items[i].cells[cell]);
        }
        if (!holder.inner_key)
            return hash;
    }
}
