#include "editor/model/scripts.h"

#include "core/file.h"
#include "core/path.h"
#include "core/random.h"
#include "editor/model/assets.h"
#include "editor/model/internal/state.h"
#include "game/behaviour/behaviour.h"
#include "scene/targets/actor.h"
#include "script/behaviour/scripts.h"

static const char script_template[] =
    "-- `self` is the actor. Saving this file while the game plays reloads it.\n"
    "\n"
    "-- A variable shows in the Properties panel, and each actor has its own value.\n"
    "local speed = skVariable(\"speed\", 90, {unit = \"°/s\", help = \"How fast it turns.\"})\n"
    "\n"
    "function onStart()\n"
    "  print(skGet(self, \"name\") .. \" has started\")\n"
    "end\n"
    "\n"
    "function onStep(seconds)\n"
    "  -- local x, y, z = skGet(self, \"rotation\")\n"
    "  -- skParameter(self, \"rotation\", x, y, z + speed * seconds)\n"
    "end\n"
    "\n"
    "-- function onCollide(other, impulse, x, y, z) end\n"
    "-- function onEnter(other) end\n"
    "-- function onLeave(other) end\n"
    "-- function onUse(user) end\n";

static const char language_server_settings[] =
    "{\n"
    "  \"runtime.version\": \"Lua 5.4\",\n"
    "  \"runtime.builtin\": {\"io\": \"disable\", \"os\": \"disable\", \"debug\": \"disable\"},\n"
    "  \"workspace.library\": [\".luals\"],\n"
    "  \"diagnostics.disable\": [\"lowercase-global\", \"duplicate-set-field\"]\n"
    "}\n";

/* One version of one script. Panels hold its rows, so it is never freed. */
struct EdScriptText {
    EdScriptText *older;
    uint64_t hash;
    SkVariableList variables;
    SkReport problems;
};

static const EdScriptText *study(EdEditor *editor, const char *path)
{
    SkAsset *asset =
        sk_assets_get(ed_assets(editor), &sk_text_kind, editor->document->folder, path);
    const char *text = sk_asset_data(asset);
    uint64_t hash = text ? sk_hash(text, strlen(text)) : 0;
    EdScriptText *known = text ? editor->script_texts : NULL;
    while (known && known->hash != hash)
        known = known->older;
    if (text && !known) {
        known = SK_NEW(EdScriptText, 1);
        *known = (EdScriptText){.older = editor->script_texts, .hash = hash};
        editor->script_texts = known;
        sk_script_describe((SkScriptFile){sk_asset_found_path(asset), text}, &known->variables,
                           &known->problems);
    }
    sk_asset_drop(asset);
    return known;
}

void ed_release_scripts(EdEditor *editor)
{
    while (editor->script_texts) {
        EdScriptText *known = editor->script_texts;
        editor->script_texts = known->older;
        sk_variable_list_release(&known->variables);
        sk_report_release(&known->problems);
        free(known);
    }
}

static const char *script_of(EdEditor *editor, SkId id)
{
    const SkActor *actor = sk_scene_data(ed_scene(editor), id, &sk_actor_target);
    return actor ? actor->script : NULL;
}

void ed_variable_rows(EdEditor *editor, EdRowList *rows)
{
    const char *path = script_of(editor, ed_primary(editor));
    const SkIdList *selection = ed_selection(editor);
    for (size_t i = 0; path && i < selection->count; i++)
        path = sk_equal(path, script_of(editor, selection->items[i])) ? path : NULL;
    const EdScriptText *known = path ? study(editor, path) : NULL;
    for (size_t i = 0; known && i < known->variables.count; i++)
        SK_PUSH(rows, &known->variables.items[i]);
}

bool ed_check_script(EdEditor *editor, const char *path, SkError *err)
{
    const EdScriptText *known = study(editor, path);
    if (!known || !known->problems.problems.count)
        return true;
    const SkProblem *problem = &known->problems.problems.items[0];
    return sk_fail(err, "line %d: %s", problem->where.line, problem->message);
}

char *ed_find_selected_script(EdEditor *editor, SkError *err)
{
    const char *path = script_of(editor, ed_primary(editor));
    const SkMounts *mounts = sk_assets_mounts(ed_assets(editor));
    char *found = path ? sk_mounts_find(mounts, editor->document->folder, path, NULL) : NULL;
    if (!found)
        sk_fail(err, "cannot find '%s'", path ? path : "");
    return found;
}

static bool write_file(const char *root, const char *name, const char *text, SkError *err)
{
    char *path = sk_path_join(root, name);
    char *folder = sk_path_folder(path);
    bool ok = sk_folder_make(folder, err) && sk_file_save(path, text, strlen(text), err);
    free(folder);
    free(path);
    return ok;
}

static bool is_there(const char *root, const char *name)
{
    char *path = sk_path_join(root, name);
    bool exists = sk_file_info(path, NULL);
    free(path);
    return exists;
}

bool ed_write_script_definitions(EdEditor *editor, SkError *err)
{
    if (!ed_project(editor))
        return true;
    const char *root = ed_project(editor)->root;
    SkText definitions = {0};
    sk_behaviour_write_definitions(&definitions);
    bool ok = write_file(root, ".luals/skene.lua", sk_text_string(&definitions), err) &&
              (is_there(root, ".luarc.json") ||
               write_file(root, ".luarc.json", language_server_settings, err));
    sk_text_release(&definitions);
    return ok;
}

bool ed_new_script(EdEditor *editor, const char *name, SkError *err)
{
    const char *root = ed_assets_folder(editor);
    if (!root)
        return sk_fail(err, "save the scene first, so that the script has a folder to go in");
    if (!*name || *name == '.' || *name == ' ' || strpbrk(name, "/\\:*?\"<>|\t\r\n"))
        return sk_fail(err, "'%s' cannot be a file's name", name);
    char *path = sk_format("scripts/%s%s", name, sk_ends_with_nocase(name, ".lua") ? "" : ".lua");
    char *found = sk_mounts_find(sk_assets_mounts(ed_assets(editor)), root, path, NULL);
    bool ok = found ? sk_fail(err, "there is a script '%s' already", path)
                    : write_file(root, path, script_template, err);
    if (ok) {
        ed_emit(editor, ED_EVENT_ASSET_FILES);
        ok = ed_property_set(editor, sk_target_find_property(&sk_actor_target, "script", NULL),
                             ED_ALL_COMPONENTS, (SkValue){.text = path}, err);
    }
    free(found);
    free(path);
    return ok;
}
