/* Where in its file each object, and each reference that may not resolve, was written. */
#include "scene/store.h"

#include "core/file.h"
#include "core/path.h"

const char *sk_scene_file(const SkScene *scene)
{
    return scene->file;
}

void sk_scene_set_file(SkScene *scene, const char *file)
{
    char *copy = sk_strdup(file);
    free(scene->file);
    scene->file = copy;
}

char *sk_scene_folder(const SkScene *scene)
{
    if (!scene->file)
        return NULL;
    char *file = sk_path_absolute(scene->file);
    char *folder = sk_path_folder(file);
    free(file);
    return folder;
}

void sk_scene_set_line(SkScene *scene, int line)
{
    scene->line = line;
}

static SkLineNote *find_note(const SkScene *scene, const SkSlot *slot, const SkProperty *property)
{
    for (uint32_t at = slot->line_note; at; at = scene->line_notes.items[at - 1].older) {
        if (scene->line_notes.items[at - 1].property == property)
            return &scene->line_notes.items[at - 1];
    }
    return NULL;
}

static bool is_reference(const SkProperty *property)
{
    return property->type == SK_TYPE_PATH || property->type == SK_TYPE_BONE ||
           property->type == SK_TYPE_CLIP || property->type == SK_TYPE_OBJECT ||
           property->type == SK_TYPE_LIST;
}

void sk_slot_note_line(SkScene *scene, SkId id, const SkProperty *property)
{
    if (!scene->line || !is_reference(property))
        return;
    SkSlot *slot = &scene->slots.items[id.index];
    SkLineNote *note = find_note(scene, slot, property);
    if (note) {
        note->line = scene->line;
        return;
    }
    SK_PUSH(&scene->line_notes, (SkLineNote){property, scene->line, slot->line_note});
    slot->line_note = (uint32_t)scene->line_notes.count;
}

SkWhere sk_scene_where(const SkScene *scene, SkId id, const SkProperty *property)
{
    const SkSlot *slot = sk_slot_any(scene, id);
    if (!slot)
        return (SkWhere){.file = scene->file};
    const SkLineNote *note = find_note(scene, slot, property);
    int line = slot->instance ? scene->slots.items[slot->instance].line : slot->line;
    return (SkWhere){.file = scene->file, .line = note ? note->line : line, .key = slot->key};
}
