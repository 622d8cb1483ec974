#include "core/path.h"
#include "editor/model/builtin/builtin.h"
#include "editor/model/files.h"
#include "editor/model/internal/state.h"
#include "editor/model/project.h"

static bool new_scene(const EdCall *call, SkError *err)
{
    return ed_new_scene(call->editor) || ed_fail_quietly(err);
}

static bool open_scene(const EdCall *call, SkError *err)
{
    return ed_open(call->editor, NULL) || ed_fail_quietly(err);
}

static bool save(const EdCall *call, SkError *err)
{
    return ed_save(call->editor) || ed_fail_quietly(err);
}

static bool save_as(const EdCall *call, SkError *err)
{
    return ed_save_as(call->editor, NULL) || ed_fail_quietly(err);
}

static bool has_file(const EdCall *call)
{
    return ed_scene_path(call->editor) != NULL;
}

static bool reload(const EdCall *call, SkError *err)
{
    return ed_reload(call->editor) || ed_fail_quietly(err);
}

static bool recover(const EdCall *call, SkError *err)
{
    if (!ed_may_close(call->editor, true))
        return false;
    EdDocument *document = ed_recover_newest(call->editor);
    if (!document)
        return sk_fail(err, "no crash has left unsaved edits");
    ed_replace_documents(call->editor, document);
    return true;
}

static bool open_project(const EdCall *call, SkError *err)
{
    return ed_open_project(call->editor, NULL) || ed_fail_quietly(err);
}

static bool import_model(const EdCall *call, SkError *err)
{
    char *source = ed_pick_asset(call->editor, ED_ASSET_MODEL);
    bool is_converted = source && sk_equal_nocase(sk_path_extension(source), ".skm");
    char *model =
        source && !is_converted ? ed_convert_model(call->editor, source, err) : sk_strdup(source);
    bool ok = model && !sk_id_is_none(ed_place_asset(call->editor, model, NULL, err));
    free(model);
    free(source);
    return ok;
}

static bool import_level(const EdCall *call, SkError *err)
{
    const char *picked = ed_pick_file(
        call->editor, &(EdFilePick){ED_PICK_OPEN, "Import Level", ed_assets_folder(call->editor),
                                    NULL, "Quake III levels and archives", "*.bsp;*.pk3;*.zip"});
    char *path = picked ? sk_path_absolute(picked) : NULL;
    bool ok = path && ed_import_level(call->editor, path, err);
    free(path);
    return ok;
}

static const EdAction actions[] = {
    {.name = "file.new",
     .label = "&New Scene",
     .icon = "new",
     .menu = "File",
     .section = 10,
     .keys = "Ctrl+N",
     .works_while_typing = true,
     .run = new_scene},
    {.name = "file.open",
     .label = "&Open…",
     .help = "Opens a scene or a project.",
     .icon = "open",
     .menu = "File",
     .section = 10,
     .keys = "Ctrl+O",
     .works_while_typing = true,
     .run = open_scene},
    {.name = "file.save",
     .label = "&Save",
     .help = "Exports the scene as its Lua script.",
     .icon = "save",
     .menu = "File",
     .section = 20,
     .keys = "Ctrl+S",
     .works_while_typing = true,
     .run = save},
    {.name = "file.save_as",
     .label = "Save &As…",
     .menu = "File",
     .section = 20,
     .keys = "Ctrl+Shift+S",
     .works_while_typing = true,
     .run = save_as},
    {.name = "file.reload",
     .label = "Re&load from Disk",
     .icon = "refresh",
     .menu = "File",
     .section = 20,
     .is_enabled = has_file,
     .run = reload},
    {.name = "file.recover",
     .label = "Recover &Unsaved Edits",
     .help = "Opens the scene that a crash last left with unsaved edits.",
     .menu = "File",
     .section = 20,
     .run = recover},
    {.name = "file.import_model",
     .label = "Import &Model…",
     .help = "Converts a model to .skm and places it.",
     .icon = "mesh",
     .menu = "File",
     .section = 30,
     .run = import_model},
    {.name = "file.import_level",
     .label = "Import Le&vel…",
     .help = "Adds a Quake III level from a .bsp or .pk3 file.",
     .icon = "import",
     .menu = "File",
     .section = 30,
     .run = import_level},
    {.name = "project.open",
     .label = "Open Pro&ject…",
     .icon = "folder",
     .menu = "File",
     .section = 10,
     .run = open_project},
};

void ed_add_file_actions(EdEditor *editor)
{
    ed_add_actions(editor, actions, SK_COUNT(actions), NULL);
}
