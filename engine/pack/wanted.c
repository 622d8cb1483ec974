#include "pack/wanted.h"

#include "core/path.h"
#include "core/random.h"

static char *beside(const char *file, const char *path)
{
    char *folder = sk_path_folder(file);
    char *joined = sk_path_join(folder, path);
    free(folder);
    return joined;
}

/* Keeps `place` if it stays inside the project. Otherwise the file gets a folder that stands for
 * its own, and tells nothing about the author's disk. */
static char *confine(char *place, const char *found)
{
    if (place && !sk_path_is_absolute(place) && !sk_starts_with(place, "../"))
        return place;
    free(place);
    const char *name = sk_path_name(found);
    return sk_format("external/%08x/%s", (unsigned)sk_hash(found, (size_t)(name - found)), name);
}

static char *place_for(const SkMounts *mounts, SkMention mention, const char *found,
                       SkOrigin origin)
{
    const char *root = sk_mounts_project_root(mounts);
    char *place = NULL;
    if (origin == SK_FOUND_IN_MOUNT)
        place = sk_path_normalise(mention.path);
    else if (sk_path_is_inside(root, found) && !sk_mounts_is_archived(mounts, found))
        place = sk_path_relative(root, found);
    else if (origin == SK_FOUND_BESIDE)
        place = beside(mention.user->place, mention.path);
    return confine(place, found);
}

static char *find(const SkWantedList *list, SkMention mention, SkOrigin *origin)
{
    char *folder = mention.user ? sk_path_folder(mention.user->found) : NULL;
    char *found = sk_mounts_find(list->mounts, folder, mention.path, origin);
    free(folder);
    return found;
}

/* Takes over `found` and `place`. */
static const SkWanted *add(SkWantedList *list, SkMention mention, char *found, char *place)
{
    SkWanted file = {found, place, sk_fold_case(place), mention.role, mention.user, mention.line};
    uint32_t index = (uint32_t)list->files.count;
    if (!sk_name_map_get(&list->by_place, file.folded_place, &index)) {
        sk_name_map_put(&list->by_place, file.folded_place, index);
        SK_PUSH(&list->files, sk_memdup(&file, sizeof file));
        return list->files.items[index];
    }
    const SkWanted *listed = list->files.items[index];
    if (sk_mounts_stamp(list->mounts, listed->found) != sk_mounts_stamp(list->mounts, found))
        sk_report_add(list->report, SK_ERROR, SK_NOWHERE,
                      "'%s' and '%s' would be one file on Windows: rename one", listed->found,
                      found);
    free(file.found);
    free(file.place);
    free(file.folded_place);
    return listed;
}

const SkWanted *sk_want(SkWantedList *list, SkMention mention)
{
    SkOrigin origin = SK_FOUND_BESIDE;
    char *found = find(list, mention, &origin);
    if (!found)
        return NULL;
    return add(list, mention, found, place_for(list->mounts, mention, found, origin));
}

/* The level named the file by some tail of its found path: the shortest that finds it. */
static const char *find_tail(const SkWantedList *list, const SkWanted *scene, const char *found)
{
    for (const char *tail = found + strlen(found); tail > found; tail--) {
        if (tail[-1] != '/')
            continue;
        char *again = find(list, (SkMention){.user = scene, .path = tail}, NULL);
        bool is_same = sk_equal_nocase(again, found);
        free(again);
        if (is_same)
            return tail;
    }
    return NULL;
}

void sk_want_for_level(SkWantedList *list, const SkWanted *level, const char *found)
{
    SkMention mention = {level->user, level->line, find_tail(list, level->user, found),
                         SK_ROLE_PLAIN};
    if (mention.path) {
        sk_want(list, mention);
        return;
    }
    char *folder = sk_path_folder(level->found);
    char *way = sk_path_relative(folder, found);
    add(list, mention, sk_strdup(found), confine(way ? beside(level->place, way) : NULL, found));
    free(way);
    free(folder);
}

bool sk_mention_survives(SkMention mention, const SkWanted *file)
{
    char *from_root = sk_path_normalise(mention.path);
    char *from_user = beside(mention.user->place, mention.path);
    bool survives =
        sk_equal_nocase(from_root, file->place) || sk_equal_nocase(from_user, file->place);
    free(from_user);
    free(from_root);
    return survives;
}

void sk_wanted_list_release(SkWantedList *list)
{
    for (size_t i = 0; i < list->files.count; i++) {
        SkWanted *file = list->files.items[i];
        free(file->found);
        free(file->place);
        free(file->folded_place);
        free(file);
    }
    SK_RELEASE(&list->files);
    sk_name_map_release(&list->by_place);
}
