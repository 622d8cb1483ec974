/* Saving, without ever overwriting someone's work unasked. */
#include "core/path.h"
#include "core/random.h"
#include "core/unicode.h"
#include "editor/model/files.h"
#include "editor/model/internal/images.h"
#include "editor/model/internal/state.h"
#include "script/load.h"
#include "script/paths.h"

static bool agrees_to_overwrite(EdEditor *editor, const char *name, const char *path,
                                const char *trouble, const char *text)
{
    enum {
        CANCEL,
        OVERWRITE
    };
    char *heading = sk_format("%s %s", sk_path_name(path), trouble);
    int answer =
        ed_ask(editor, &(EdQuestion){name, "warning", heading, text, {"Cancel", "Overwrite"}});
    free(heading);
    return answer == OVERWRITE;
}

/* NAME.lua.bak, unless an earlier original has that name. The caller frees it. */
static char *backup_path(const char *path)
{
    char *first = sk_format("%s.bak", path);
    char *backup = ed_free_path(first);
    free(first);
    return backup;
}

static bool is_hand_written(const SkText *bytes)
{
    if (bytes->length == 0 || sk_script_is_exported(bytes->data))
        return false;
    SkText text = {0};
    sk_text_add_bytes(&text, bytes->data, bytes->length);
    sk_text_decode(&text);
    bool is_exported = sk_script_is_exported(sk_text_string(&text));
    sk_text_release(&text);
    return !is_exported;
}

static bool back_up(EdEditor *editor, const char *path, const SkText *bytes, const char *trouble,
                    const char *loss, SkError *err)
{
    char *backup = backup_path(path);
    char *text = sk_format("%s The original is kept as %s.", loss, sk_path_name(backup));
    bool is_kept = agrees_to_overwrite(editor, "overwrite_script", path, trouble, text)
                       ? sk_file_save(backup, bytes->data, bytes->length, err)
                       : ed_fail_quietly(err);
    free(text);
    free(backup);
    return is_kept;
}

/* `reader` is the document that was read from the file, or NULL if the file may hold anything. */
static bool make_way(EdEditor *editor, const char *path, const EdDocument *reader, SkError *err)
{
    SkText old = {0};
    EdFileVersion file = {0};
    bool may_write = !sk_file_info(path, NULL) || ed_file_read_version(path, &old, &file, err);
    if (may_write && old.length > 0 && reader && file.hash != reader->file.hash &&
        !agrees_to_overwrite(editor, "overwrite_changed", path, "has changed on disk",
                             "Another program or editor has saved it since it was read here. "
                             "Overwriting loses those changes; Save As keeps both."))
        may_write = ed_fail_quietly(err);
    if (may_write && is_hand_written(&old))
        may_write =
            back_up(editor, path, &old, "was written by hand",
                    "Saving replaces its comments, loops and functions with plain sk calls.", err);
    else if (may_write && reader && !reader->merge && ed_has_conflict_markers(&old))
        may_write = back_up(editor, path, &old, "has merge conflicts",
                            "Saving drops the other side of each.", err);
    sk_text_release(&old);
    return may_write && ed_make_folder_for(path, err);
}

bool ed_write_script(EdEditor *editor, const char *path, const SkText *script, SkError *err)
{
    return make_way(editor, path, NULL, err) &&
           sk_file_save(path, script->data, script->length, err);
}

/* Save As leaves the first scene alone, but the two name the same images. */
static bool may_change_shared_images(EdDocument *document, const EdImageFiles *images, SkError *err)
{
    for (size_t i = 0; document->path && i < images->count; i++) {
        if (sk_file_info(images->items[i].path, NULL))
            return agrees_to_overwrite(document->editor, "overwrite_images", images->items[i].path,
                                       "is shared with the original scene",
                                       "Both scenes name the terrain's images, so saving the brush "
                                       "strokes changes the original's terrain too.") ||
                   ed_fail_quietly(err);
    }
    return true;
}

static bool write_document(EdDocument *document, const char *path, const SkText *script,
                           SkError *err)
{
    bool is_own_file = ed_same_path(path, document->path);
    EdImageFiles images = {0};
    bool ok = ed_images_collect(document, path, &images, err) &&
              (is_own_file || may_change_shared_images(document, &images, err)) &&
              make_way(document->editor, path, is_own_file ? document : NULL, err) &&
              (images.count ? ed_images_save_with(document, &images, path, script, err)
                            : sk_file_save(path, script->data, script->length, err));
    ed_images_release(&images);
    return ok;
}

static void move_to_file(EdDocument *document, const char *path)
{
    EdEditor *editor = document->editor;
    char *from = sk_strdup(document->folder);
    char *to = sk_path_folder(path);
    char *root = sk_project_find_root(to);
    if (document == editor->document && !ed_same_path(root, document->workspace->root))
        ed_workspace_remount(editor, root);
    ed_document_map_paths(document, path, sk_rebase_path, &(SkRebase){from, to});
    free(root);
    free(to);
    free(from);
}

static void note_saved(EdDocument *document, const char *path, const SkText *script)
{
    bool has_moved = !ed_same_path(path, document->path);
    EdFileVersion file = ed_file_glance(path);
    file.hash = sk_hash(script->data, script->length);
    ed_document_note_file(document, file, true);
    if (has_moved)
        move_to_file(document, path);
    if (has_moved || !document->journal)
        ed_document_start_journal(document, NULL);
    if (!document->waiting)
        ed_recent_add(document->editor, document->path);
    if (has_moved)
        ed_emit(document->editor, ED_EVENT_ASSET_FILES);
    bool has_conflicts = document->merge && document->merge->open_count > 0;
    if (document->merge)
        document->merge->is_in_file = has_conflicts;
    ed_log(document->editor, ED_MESSAGE_NOTE, "Saved %s%s.", ed_document_title(document),
           has_conflicts ? ", with both sides of the conflicts that are left" : "");
    ed_finish_changes(document->editor);
    ed_emit(document->editor, ED_EVENT_TITLE);
}

static bool save_to(EdDocument *document, const char *path)
{
    SkText script = {0};
    SkError err;
    bool is_saved = ed_merge_export(document->merge, document->scene, path, &script, &err) &&
                    write_document(document, path, &script, &err);
    if (is_saved)
        note_saved(document, path, &script);
    else if (err.message[0])
        ed_show_error(document->editor, "The scene was not saved", &err);
    sk_text_release(&script);
    return is_saved;
}

char *ed_scenes_folder(const EdEditor *editor)
{
    const EdDocument *document = editor->document;
    if (document->folder)
        return sk_strdup(document->folder);
    if (document->workspace->root)
        return sk_path_join(document->workspace->root, "scenes");
    return editor->recent.count > 0 ? sk_path_folder(editor->recent.items[0]) : NULL;
}

char *ed_script_path(const char *path)
{
    char *named = sk_format("%s%s", path, *sk_path_extension(path) ? "" : ".lua");
    char *absolute = sk_path_absolute(named);
    free(named);
    return absolute;
}

static bool save_as(EdDocument *document, const char *path)
{
    if (!path) {
        char *folder = ed_scenes_folder(document->editor);
        const char *name = document->path ? sk_path_name(document->path) : "scene.lua";
        path = ed_pick_file(document->editor, &(EdFilePick){ED_PICK_SAVE, "Save Scene As", folder,
                                                            name, "Scenes", "*.lua"});
        free(folder);
    }
    if (!path)
        return false;
    char *absolute = ed_script_path(path);
    bool is_saved = save_to(document, absolute);
    free(absolute);
    return is_saved;
}

bool ed_save_document(EdDocument *document)
{
    return document->path ? save_to(document, document->path) : save_as(document, NULL);
}

bool ed_save(EdEditor *editor)
{
    ed_interrupt_gesture(editor);
    return ed_save_document(editor->document);
}

bool ed_save_as(EdEditor *editor, const char *path)
{
    ed_interrupt_gesture(editor);
    return save_as(editor->document, path);
}
