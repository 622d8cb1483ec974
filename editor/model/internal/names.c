#include "editor/model/internal/names.h"

#include "core/path.h"

static bool is_taken(SkScene *scene, const SkTarget *target, const char *name)
{
    if (target->is_node)
        return !sk_id_is_none(sk_scene_find_name(scene, name));
    SkId id = sk_scene_first_of(scene, target);
    while (!sk_id_is_none(id) && !sk_equal(sk_scene_name(scene, id), name))
        id = sk_scene_next_sibling(scene, id);
    return !sk_id_is_none(id);
}

static bool is_number_taken(SkScene *scene, const SkTarget *target, const char *stem, size_t number)
{
    char *name = sk_format("%s %zu", stem, number);
    bool taken = is_taken(scene, target, name);
    free(name);
    return taken;
}

/* A free number after a taken one, found by halving, so that a thousand copies stay quick. */
static size_t free_number(SkScene *scene, const SkTarget *target, const char *stem)
{
    size_t taken = 1, vacant = 2;
    for (; is_number_taken(scene, target, stem, vacant); vacant *= 2)
        taken = vacant;
    while (vacant - taken > 1) {
        size_t middle = taken + (vacant - taken) / 2;
        *(is_number_taken(scene, target, stem, middle) ? &taken : &vacant) = middle;
    }
    return vacant;
}

static void drop_number(char *name)
{
    char *space = strrchr(name, ' ');
    if (space && space > name && space[1] && space[1 + strspn(space + 1, "0123456789")] == '\0')
        *space = '\0';
}

bool ed_name_uniquely(SkScene *scene, SkId id, const char *wanted, SkError *err)
{
    const SkTarget *target = sk_scene_target(scene, id);
    const SkProperty *row = sk_target_property(target, SK_ROW_NAME);
    char *name = sk_strdup(wanted);
    /* The object must not stand in its own way. */
    bool ok = sk_scene_set(scene, id, row, (SkValue){0}, err);
    if (ok && is_taken(scene, target, name)) {
        drop_number(name);
        char *numbered = sk_format("%s %zu", name, free_number(scene, target, name));
        free(name);
        name = numbered;
    }
    ok = ok && sk_scene_set(scene, id, row, (SkValue){.text = name}, err);
    free(name);
    return ok;
}

char *ed_name_from_path(const char *path)
{
    char *name = sk_path_stem(path);
    for (char *mark = strchr(name, '_'); mark; mark = strchr(mark, '_'))
        *mark = ' ';
    if (name[0] >= 'a' && name[0] <= 'z')
        name[0] = (char)(name[0] - 'a' + 'A');
    return name;
}

EdGesture ed_begin_on(EdEditor *editor, const char *verb, const SkIdList *objects)
{
    const char *name =
        objects->count == 1 ? sk_scene_name(ed_scene(editor), objects->items[0]) : NULL;
    char *label =
        name ? sk_format("%s %s", verb, name) : sk_format("%s %zu objects", verb, objects->count);
    EdGesture gesture = ed_gesture_begin(editor, label);
    free(label);
    return gesture;
}
