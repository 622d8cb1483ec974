#include "pack/contents.h"

#include "asset/import.h"
#include "asset/import_settings.h"
#include "asset/quake/level_load.h"
#include "asset/skm.h"
#include "audio/sound.h"
#include "core/file.h"
#include "core/json.h"
#include "core/path.h"
#include "core/unicode.h"
#include "game/start_poses.h"
#include "pack/script_strings.h"
#include "pack/wanted.h"
#include "scene/path_map.h"
#include "scene/prefab.h"
#include "scene/variables.h"
#include "script/behaviour/scripts.h"
#include "script/conflicts.h"
#include "script/export.h"
#include "script/load.h"

#define LONGEST_NAMED_PATH 260

typedef struct Packer {
    SkAssets *assets;
    SkPoses poses;
    SkWantedList wanted;
    SkReport *report;
    SkMention mention; /* What is being read: all but the path. */
} Packer;

/* What scenes name. */

/* Once for each scene, however many of its objects name the file. */
static void report_missing(SkReport *report, SkMention mention)
{
    char *message = sk_format("cannot find '%s'", mention.path);
    bool is_news = true;
    for (size_t i = 0; is_news && i < report->problems.count; i++)
        is_news = !sk_equal(report->problems.items[i].message, message) ||
                  !sk_equal(report->problems.items[i].where.file, mention.user->found);
    if (is_news)
        sk_report_add(report, SK_ERROR, (SkWhere){mention.user->found, mention.line, NULL}, "%s",
                      message);
    free(message);
}

static char *want_scene_path(const char *path, void *user)
{
    Packer *packer = user;
    SkMention mention = packer->mention;
    mention.path = path;
    const SkWanted *file = sk_want(&packer->wanted, mention);
    if (!file)
        report_missing(packer->report, mention);
    return !file || sk_mention_survives(mention, file) ? NULL : sk_strdup(file->place);
}

static SkPackRole role_in(const SkProperty *row)
{
    if (row->file_kind == SK_FILE_KIND_PREFAB || row->file_kind == SK_FILE_KIND_SCENE)
        return SK_ROLE_SCENE;
    if (row->file_kind == SK_FILE_KIND_SCRIPT)
        return SK_ROLE_SCRIPT;
    return row->file_kind == SK_FILE_KIND_LEVEL ? SK_ROLE_LEVEL : SK_ROLE_BY_NAME;
}

static void want_script_string(const char *string, int line, void *user);

/* A variable's text may be a path that its script goes on to use. */
static void want_variable_paths(Packer *packer, const SkWanted *file, const SkList *variables)
{
    packer->mention.user = file;
    for (size_t i = 0; i < sk_list_count(variables); i++) {
        if (variables->items[i].cells[1].kind == SK_CELL_TEXT)
            want_script_string(variables->items[i].cells[1].text, 0, packer);
    }
}

static void want_object_paths(Packer *packer, const SkWanted *file, SkScene *scene, SkId id)
{
    const SkTarget *target = sk_scene_target(scene, id);
    for (size_t i = 0; i < sk_target_property_count(target); i++) {
        const SkProperty *row = sk_target_property(target, i);
        if (row->check_entry == sk_variable_check_entry)
            want_variable_paths(packer, file, sk_scene_get(scene, id, row).list);
        if (!sk_property_may_hold_paths(row) || sk_scene_is_default(scene, id, row))
            continue;
        packer->mention =
            (SkMention){file, sk_scene_where(scene, id, row).line, NULL, role_in(row)};
        SkValue value =
            sk_value_map_paths(row, sk_scene_get(scene, id, row), want_scene_path, packer);
        if (!sk_value_equal(row, value, sk_scene_get(scene, id, row)))
            sk_scene_set(scene, id, row, value, NULL);
        sk_value_release(row, value);
    }
}

static void warn_of_conflicts(Packer *packer, const SkWanted *file, const SkText *bytes)
{
    SkConflictScripts sides = {0};
    if (sk_conflicts_split(sk_text_string(bytes), &sides))
        sk_report_add(packer->report, SK_WARNING, (SkWhere){.file = file->found},
                      "the scene has merge conflicts, and is packed with your side of each");
    sk_conflict_scripts_release(&sides);
}

static void pack_scene(Packer *packer, const SkWanted *file, SkText *bytes)
{
    SkScriptHost host = {.mounts = packer->wanted.mounts, .poses = packer->poses};
    SkScene *scene = sk_script_load_text(sk_text_string(bytes), bytes->length, file->found, &host,
                                         packer->report);
    if (!scene)
        return;
    warn_of_conflicts(packer, file, bytes);
    for (size_t index = 0; index < sk_scene_slot_count(scene); index++) {
        SkId id = sk_scene_id_at(scene, index);
        if (sk_scene_has(scene, id) && sk_id_is_none(sk_part_instance(scene, id)))
            want_object_paths(packer, file, scene, id);
    }
    sk_text_truncate(bytes, 0);
    sk_script_export(scene, bytes);
    sk_scene_destroy(scene);
}

/* What scripts name: any string that is the relative path of a file, or a module's name. */

static void want_script_string(const char *string, int line, void *user)
{
    Packer *packer = user;
    if (!*string || strlen(string) >= LONGEST_NAMED_PATH || sk_path_is_absolute(string))
        return;
    SkMention mention = {packer->mention.user, line, string, SK_ROLE_BY_NAME};
    if (*sk_path_extension(string) && sk_want(&packer->wanted, mention))
        return;
    char *module = sk_module_path(string);
    mention.path = module;
    mention.role = SK_ROLE_SCRIPT;
    if (module)
        sk_want(&packer->wanted, mention);
    free(module);
}

static void pack_lua(Packer *packer, const SkWanted *file, SkText *bytes)
{
    sk_text_decode(bytes);
    bool seems_a_scene = sk_script_is_exported(sk_text_string(bytes)) ||
                         sk_starts_with(file->folded_place, "scenes/");
    if (file->role == SK_ROLE_SCENE || (file->role == SK_ROLE_BY_NAME && seems_a_scene)) {
        pack_scene(packer, file, bytes);
        return;
    }
    packer->mention.user = file;
    sk_each_script_string(sk_text_string(bytes), want_script_string, packer);
}

/* Assets. */

static SkWhere where_named(const SkWanted *file)
{
    return (SkWhere){file->user ? file->user->found : NULL, file->line, NULL};
}

/* NULL for a file that is no asset of the cache. */
static const SkAssetKind *kind_of(const SkWanted *file)
{
    if (file->role == SK_ROLE_LEVEL ||
        (file->role == SK_ROLE_BY_NAME && sk_ends_with_nocase(file->found, ".bsp")))
        return &sk_level_kind;
    if (file->role != SK_ROLE_BY_NAME)
        return NULL;
    if (sk_path_is_model(file->found))
        return &sk_model_kind;
    if (sk_path_is_sound(file->found))
        return sk_sound_kind(true);
    return sk_path_is_image(file->found) ? &sk_image_kind : NULL;
}

/* Released levels lack a texture here and there, so for them that stays a warning. */
static void report_asset(Packer *packer, const SkWanted *file, const SkAsset *asset)
{
    bool is_excused = kind_of(file) == &sk_level_kind && sk_asset_state(asset) == SK_ASSET_READY;
    SkReport found = {0};
    sk_asset_report(asset, where_named(file), &found);
    for (size_t i = 0; i < found.problems.count; i++) {
        const SkProblem *problem = &found.problems.items[i];
        if (problem->severity != SK_NOTE)
            sk_report_add(packer->report, is_excused ? SK_WARNING : SK_ERROR, problem->where, "%s",
                          problem->message);
    }
    sk_report_release(&found);
}

static void want_level_files(Packer *packer, const SkWanted *level, const SkAsset *asset)
{
    SkPathList files = {0};
    sk_asset_list_files(asset, &files);
    for (size_t i = 1; i < files.count; i++)
        sk_want_for_level(&packer->wanted, level, files.items[i]);
    sk_path_list_release(&files);
}

static void pack_asset(Packer *packer, const SkWanted *file, const SkAssetKind *kind, SkText *bytes)
{
    char *folder = file->user ? sk_path_folder(file->user->found) : NULL;
    SkAsset *asset = sk_assets_get(packer->assets, kind, folder, file->found);
    report_asset(packer, file, asset);
    if (sk_asset_state(asset) == SK_ASSET_READY && kind == &sk_model_kind) {
        sk_text_truncate(bytes, 0);
        sk_skm_write(sk_asset_model(asset), true, bytes);
    } else if (sk_asset_state(asset) == SK_ASSET_READY && kind == &sk_level_kind) {
        want_level_files(packer, file, asset);
    }
    sk_asset_drop(asset);
    free(folder);
}

static void pack_file(Packer *packer, const SkWanted *file, SkBundle *bundle)
{
    SkText bytes = {0};
    SkError err;
    if (!sk_mounts_read(packer->wanted.mounts, file->found, SK_BUNDLE_MAX_FILE_BYTES, &bytes, &err))
        sk_report_add(packer->report, SK_ERROR, where_named(file), "%s", err.message);
    else if (kind_of(file))
        pack_asset(packer, file, kind_of(file), &bytes);
    else if (file->role == SK_ROLE_SCENE || file->role == SK_ROLE_SCRIPT ||
             sk_ends_with_nocase(file->found, ".lua"))
        pack_lua(packer, file, &bytes);
    sk_bundle_add(bundle, sk_path_join(SK_PACK_DATA_FOLDER, file->place), &bytes);
}

/* The project. */

/* A model's import settings are in its .skm already, and must not apply twice. */
static bool want_folder(Packer *packer, const char *folder, const char *output)
{
    SkPathList paths = {0};
    sk_mounts_list(packer->wanted.mounts, (SkListing){.under = folder, .is_recursive = true},
                   &paths);
    for (size_t i = 0; i < paths.count; i++) {
        const char *path = paths.items[i];
        char *in_project = sk_path_join(sk_mounts_project_root(packer->wanted.mounts), path);
        if (!sk_path_is_inside(output, in_project) && !sk_equal_nocase(path, SK_PROJECT_FILE) &&
            *sk_path_name(path) != '.' && !sk_ends_with_nocase(path, SK_IMPORT_SETTINGS_SUFFIX))
            sk_want(&packer->wanted, (SkMention){.path = path});
        free(in_project);
    }
    bool is_there = paths.count > 0;
    sk_path_list_release(&paths);
    return is_there;
}

static void want_included(Packer *packer, const SkProject *project, const char *output)
{
    char *settings = sk_path_join(project->root, SK_PROJECT_FILE);
    char *absolute_output = sk_path_absolute(output);
    for (size_t i = 0; i < project->include.count; i++) {
        const char *path = project->include.items[i];
        if (!sk_want(&packer->wanted, (SkMention){.path = path}) &&
            !want_folder(packer, path, absolute_output))
            sk_report_add(packer->report, SK_ERROR, (SkWhere){.file = settings},
                          "cannot find '%s', which \"include\" names", path);
    }
    free(absolute_output);
    free(settings);
}

static void add_project_file(const SkProject *project, const char *start_scene, SkBundle *bundle)
{
    cJSON *json = cJSON_CreateObject();
    sk_json_set(json, "version", cJSON_CreateNumber(SK_PROJECT_VERSION));
    sk_json_set(json, "title", sk_json_string(project->title));
    sk_json_set(json, "start_scene", sk_json_string(start_scene));
    sk_json_set(json, "console", project->has_console ? NULL : cJSON_CreateFalse());
    char *path = sk_path_join(project->root, SK_PROJECT_FILE);
    cJSON *source = sk_json_load(path, NULL);
    sk_json_set(json, "input", cJSON_DetachItemFromObjectCaseSensitive(source, "input"));
    cJSON_Delete(source);
    free(path);
    char *printed = cJSON_Print(json);
    SkText bytes = {0};
    sk_text_printf(&bytes, "%s\n", printed);
    sk_bundle_add(bundle, sk_strdup(SK_PACK_DATA_FOLDER "/" SK_PROJECT_FILE), &bytes);
    cJSON_free(printed);
    cJSON_Delete(json);
}

static void want_start_scene(Packer *packer, const SkProject *project, SkBundle *bundle)
{
    SkError err;
    char *path = sk_project_start_scene(project, &err);
    const SkWanted *scene =
        path ? sk_want(&packer->wanted, (SkMention){.path = path, .role = SK_ROLE_SCENE}) : NULL;
    if (scene)
        add_project_file(project, scene->place, bundle);
    else
        sk_report_add(packer->report, SK_ERROR, SK_NOWHERE, "%s", err.message);
    free(path);
}

void sk_pack_contents(const SkPackDef *def, const SkProject *project, SkBundle *bundle,
                      SkReport *report)
{
    SkMounts *mounts = sk_project_open_mounts(project->root, def->mounts, def->mount_count, report);
    Packer packer = {.assets = sk_assets_create(mounts),
                     .wanted = {.mounts = mounts, .report = report},
                     .report = report};
    packer.poses = sk_start_poses_create(packer.assets);
    want_start_scene(&packer, project, bundle);
    want_included(&packer, project, def->output);
    /* The list grows as its files name others. */
    for (size_t i = 0; i < packer.wanted.files.count; i++)
        pack_file(&packer, packer.wanted.files.items[i], bundle);
    sk_wanted_list_release(&packer.wanted);
    sk_start_poses_destroy(packer.poses);
    sk_assets_destroy(packer.assets);
}
