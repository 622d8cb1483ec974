#include "editor/model/internal/images.h"

#include "core/file_set.h"
#include "core/path.h"
#include "editor/model/internal/state.h"
#include "game/terrain/maps.h"

#include <inttypes.h>

static bool is_named(const SkScene *scene, const char *path)
{
    for (SkId id = sk_scene_next_object(scene, SK_NO_ID); !sk_id_is_none(id);
         id = sk_scene_next_object(scene, id)) {
        const SkTarget *target = sk_scene_target(scene, id);
        for (size_t i = 0; i < target->property_count; i++) {
            const SkProperty *row = &target->properties[i];
            if (row->type == SK_TYPE_PATH && sk_equal(sk_scene_get(scene, id, row).text, path))
                return true;
        }
    }
    return false;
}

/* A new file goes beside the scene, and so does one from an archive: it is found there first. */
static char *destination_of(const EdDocument *document, const SkBuffer *buffer, const char *found,
                            const char *scene_path)
{
    if (found && !sk_mounts_is_archived(sk_assets_mounts(document->workspace->assets), found))
        return sk_strdup(found);
    char *folder = sk_path_folder(scene_path);
    char *path = sk_path_join(folder, buffer->path);
    free(folder);
    return path;
}

static bool collect(EdDocument *document, uint32_t index, const SkAsset *asset,
                    const char *scene_path, EdImageFiles *images, SkError *err)
{
    const SkBuffer *buffer = sk_scene_buffer(document->scene, index);
    const SkSamples *file = sk_asset_data(asset);
    const char *found = sk_asset_found_path(asset);
    if (found && !file)
        return sk_fail(err, "%s", sk_asset_error(asset));
    if (file && ((uint32_t)file->width != buffer->shape.width ||
                 (uint32_t)file->height != buffer->shape.height)) {
        ed_log(document->editor, ED_MESSAGE_WARNING,
               "'%s' has another size than when it was edited, so it is left as it is",
               buffer->path);
        return true;
    }
    SkField field = {0};
    sk_buffer_compose(buffer, file, &field);
    EdImageFile image = {index, destination_of(document, buffer, found, scene_path), {0}};
    sk_samples_encode_png(&field.samples, &image.png);
    sk_field_release(&field);
    SK_PUSH(images, image);
    return image.png.length > 0 || sk_fail(err, "cannot save '%s': out of memory", image.path);
}

bool ed_images_collect(EdDocument *document, const char *path, EdImageFiles *images, SkError *err)
{
    bool ok = true;
    for (uint32_t i = 0; ok && i < sk_scene_buffer_count(document->scene); i++) {
        const SkBuffer *buffer = sk_scene_buffer(document->scene, i);
        if (buffer->revision == buffer->saved_revision || !is_named(document->scene, buffer->path))
            continue;
        SkAsset *asset =
            sk_assets_get(document->workspace->assets, sk_samples_kind(buffer->shape.sample_size),
                          document->folder, buffer->path);
        if (sk_asset_found_path(asset) && !sk_asset_data(asset))
            sk_assets_finish(document->workspace->assets); /* It may have just appeared. */
        ok = collect(document, i, asset, path, images, err);
        sk_asset_drop(asset);
    }
    return ok;
}

void ed_images_release(EdImageFiles *images)
{
    for (size_t i = 0; i < images->count; i++) {
        free(images->items[i].path);
        sk_text_release(&images->items[i].png);
    }
    SK_RELEASE(images);
}

static char *plan_path(const EdEditor *editor, const char *scene_path)
{
    return sk_format("%s/%016" PRIx64 ".renames", editor->recovery_folder,
                     ed_path_hash(scene_path));
}

bool ed_images_save_with(EdDocument *document, const EdImageFiles *images, const char *path,
                         const SkText *script, SkError *err)
{
    char *plan = plan_path(document->editor, path);
    SkFileContents *files = SK_NEW(SkFileContents, images->count + 1);
    bool ok = ed_make_folder_for(plan, err);
    for (size_t i = 0; ok && i < images->count; i++) {
        const EdImageFile *image = &images->items[i];
        files[i] = (SkFileContents){image->path, image->png.data, image->png.length};
        ok = ed_make_folder_for(image->path, err);
    }
    files[images->count] = (SkFileContents){path, script->data, script->length};
    ok = ok && sk_files_save(files, images->count + 1, plan, err);
    for (size_t i = 0; ok && i < images->count; i++)
        sk_scene_note_buffer_saved(document->scene, images->items[i].buffer);
    if (ok) {
        sk_assets_poll(document->workspace->assets);
        ed_emit(document->editor, ED_EVENT_ASSET_FILES);
    }
    free(files);
    free(plan);
    return ok;
}

void ed_finish_save(EdEditor *editor, const char *path)
{
    char *plan = plan_path(editor, path);
    SkError err;
    if (!sk_files_finish(plan, &err))
        ed_log(editor, ED_MESSAGE_WARNING, "the last save of %s is not complete: %s",
               sk_path_name(path), err.message);
    free(plan);
}
