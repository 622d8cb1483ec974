#include "editor/model/internal/relink.h"

#include "core/json.h"
#include "core/path.h"
#include "editor/model/internal/disk.h"
#include "scene/path_map.h"
#include "script/export.h"
#include "script/load.h"

#include <ctype.h>

char *ed_move_apply(const EdMove *move, const char *path)
{
    if (!sk_path_is_inside(move->from, path))
        return sk_strdup(path);
    char *rest = sk_path_relative(move->from, path);
    char *moved = sk_path_join(move->to, rest);
    free(rest);
    return moved;
}

EdRelinker ed_relinker_for(const EdMove *move, const char *file)
{
    char *moved = file ? ed_move_apply(move, file) : NULL;
    EdRelinker relinker = {
        .move = move, .folder = ed_folder_of(file), .new_folder = ed_folder_of(moved)};
    free(moved);
    return relinker;
}

void ed_relinker_release(EdRelinker *relinker)
{
    for (size_t i = 0; i < relinker->answers.count; i++) {
        free(relinker->answers.items[i].path);
        free(relinker->answers.items[i].new_path);
    }
    SK_RELEASE(&relinker->answers);
    free(relinker->folder);
    free(relinker->new_folder);
}

/* A path keeps its kind: from the file, from the root, or absolute. */
static char *find_new_path(const EdRelinker *relinker, const char *path)
{
    const EdMove *move = relinker->move;
    SkOrigin origin = SK_FOUND_ABSOLUTE;
    char *found = sk_mounts_find(move->host.mounts, relinker->folder, path, &origin);
    if (!found)
        return NULL;
    char *target = ed_move_apply(move, found);
    bool has_moved = !ed_same_path(target, found);
    /* When a whole mount moves, the paths inside it stay as they are. */
    bool mount_moves =
        origin == SK_FOUND_IN_MOUNT && strlen(move->from) + strlen(path) < strlen(found);
    char *new_path = NULL;
    if (origin == SK_FOUND_BESIDE &&
        (has_moved || !ed_same_path(relinker->folder, relinker->new_folder)))
        new_path = sk_path_relative(relinker->new_folder, target);
    else if (has_moved && origin == SK_FOUND_ABSOLUTE)
        new_path = sk_strdup(target);
    else if (has_moved && !mount_moves)
        new_path = sk_path_relative(move->root, target);
    if (sk_equal(new_path, path)) {
        free(new_path);
        new_path = NULL;
    }
    free(target);
    free(found);
    return new_path;
}

static const char *answer_for(EdRelinker *relinker, const char *path)
{
    for (size_t i = 0; i < relinker->answers.count; i++) {
        if (sk_equal(relinker->answers.items[i].path, path))
            return relinker->answers.items[i].new_path;
    }
    char *new_path = find_new_path(relinker, path);
    SK_PUSH(&relinker->answers, (EdRelinked){sk_strdup(path), new_path});
    relinker->has_changes |= new_path != NULL;
    return new_path;
}

char *ed_relinker_study(const char *path, void *relinker)
{
    answer_for(relinker, path);
    return NULL;
}

char *ed_relinker_map(const char *path, void *relinker)
{
    return sk_strdup(answer_for(relinker, path));
}

/* Each of these replaces `text` by the file's new contents. False if it cannot be understood. */

static bool relink_script(EdRelinker *relinker, const char *file, SkText *text)
{
    if (!sk_script_is_exported(text->data))
        return false;
    SkReport report = {0};
    SkScene *scene =
        sk_script_load_text(text->data, text->length, file, &relinker->move->host, &report);
    sk_report_release(&report);
    if (!scene)
        return false;
    sk_scene_map_paths(scene, ed_relinker_map, relinker);
    sk_text_truncate(text, 0);
    sk_script_export(scene, text);
    sk_scene_destroy(scene);
    return true;
}

static char *decode_uri(const char *uri)
{
    SkText path = {0};
    for (; *uri; uri++) {
        bool is_escape =
            *uri == '%' && isxdigit((unsigned char)uri[1]) && isxdigit((unsigned char)uri[2]);
        sk_text_add_char(&path,
                         is_escape ? (char)strtol((char[]){uri[1], uri[2], '\0'}, NULL, 16) : *uri);
        uri += is_escape ? 2 : 0;
    }
    return sk_text_take(&path);
}

static void relink_uri(EdRelinker *relinker, cJSON *owner)
{
    const char *uri = cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(owner, "uri"));
    if (!uri || sk_starts_with(uri, "data:"))
        return;
    char *path = decode_uri(uri);
    const char *new_path = answer_for(relinker, path);
    SkText encoded = {0};
    for (const char *at = new_path; at && *at; at++) {
        if (strchr(" \"#%?[]", *at))
            sk_text_printf(&encoded, "%%%02X", (unsigned)*at);
        else
            sk_text_add_char(&encoded, *at);
    }
    if (new_path)
        sk_json_set(owner, "uri", sk_json_string(sk_text_string(&encoded)));
    sk_text_release(&encoded);
    free(path);
}

static bool relink_gltf(EdRelinker *relinker, const char *file, SkText *text)
{
    static const char *const lists[] = {"buffers", "images"};
    cJSON *json = sk_json_parse(file, text, NULL);
    if (!json)
        return false;
    for (size_t i = 0; i < SK_COUNT(lists); i++) {
        const cJSON *list = cJSON_GetObjectItemCaseSensitive(json, lists[i]);
        for (cJSON *owner = list ? list->child : NULL; owner; owner = owner->next)
            relink_uri(relinker, owner);
    }
    char *printed = cJSON_Print(json);
    sk_text_truncate(text, 0);
    sk_text_printf(text, "%s\n", printed);
    cJSON_free(printed);
    cJSON_Delete(json);
    return true;
}

typedef struct Format {
    const char *extension;
    bool (*relink)(EdRelinker *relinker, const char *file, SkText *text); /* NULL only warns. */
} Format;

static const Format formats[] = {
    {".lua", relink_script}, {".gltf", relink_gltf}, {".import", NULL}, {".obj", NULL},
    {".mtl", NULL},          {".dae", NULL},         {".shader", NULL},
};

static bool relink_file(const EdMove *move, const Format *format, const char *file, EdBatch *batch,
                        SkReport *report, SkError *err)
{
    SkText text = {0};
    EdRelinker relinker = ed_relinker_for(move, file);
    bool ok = true;
    if (sk_file_read(file, ED_MAX_SCRIPT_BYTES, &text, NULL) && text.length > 0) {
        const char *name = sk_path_name(move->from);
        bool moves = sk_path_is_inside(move->from, file);
        bool names_it = sk_contains_nocase(text.data, name);
        bool may_change = names_it || moves || format->relink == relink_gltf;
        bool is_understood = may_change && format->relink && format->relink(&relinker, file, &text);
        if (is_understood && relinker.has_changes)
            ok = ed_batch_save(batch, file, &text, err);
        else if (!is_understood && names_it && !moves)
            sk_report_add(report, SK_WARNING, (SkWhere){.file = file},
                          "this file names '%s', which has moved, and was left as it is", name);
    }
    ed_relinker_release(&relinker);
    sk_text_release(&text);
    return ok;
}

bool ed_relink_files(const EdMove *move, EdBatch *batch, SkReport *report, SkError *err)
{
    SkMounts *own = sk_mounts_create(move->root);
    SkPathList paths = {0};
    sk_mounts_list(own, (SkListing){.is_recursive = true}, &paths);
    sk_mounts_destroy(own);
    bool ok = true;
    for (size_t i = 0; ok && i < paths.count; i++) {
        char *file = sk_path_join(move->root, paths.items[i]);
        for (const Format *format = formats; format < formats + SK_COUNT(formats); format++) {
            if (sk_ends_with_nocase(file, format->extension))
                ok = relink_file(move, format, file, batch, report, err);
        }
        free(file);
    }
    sk_path_list_release(&paths);
    return ok;
}
