#include "editor/viewport/thumbnails.h"

#include "editor/model/assets.h"
#include "editor/viewport/camera.h"
#include "game/start_poses.h"
#include "scene/targets/mesh.h"
#include "script/load.h"

#include <math.h>

#define BACKGROUND ((vec3s){{0.25F, 0.27F, 0.31F}})
/* Models face +Y, away from the camera and the sun. */
#define FACING_THE_CAMERA ((vec3s){{0, 0, 180}})
#define PREFAB_SCRIPT_SECONDS 0.5

enum {
    OVERSAMPLING = 2,
    MAX_KEPT = 1000,
    WARM_UP_STEPS = 45, /* So that a prefab's emitters show. */
};

typedef struct Thumbnail {
    char *path;
    int size;
    SkImage *image;
    uint64_t stamp;
    bool is_checked;
    uint64_t wanted_at; /* Its turn in the queue, the highest first; 0 if it is not in it. */
} Thumbnail;

struct EdThumbnails {
    EdEditor *editor;
    SK_ARRAY(Thumbnail) all;
    uint64_t requests;
    size_t waiting;

    /* The one that is loading, in a world or as an image. */
    size_t subject;
    SkWorld *world;
    SkAsset *image;
};

static void drop_subject(EdThumbnails *thumbnails)
{
    sk_world_destroy(thumbnails->world);
    sk_asset_drop(thumbnails->image);
    thumbnails->world = NULL;
    thumbnails->image = NULL;
}

static void forget_all(EdThumbnails *thumbnails)
{
    drop_subject(thumbnails);
    for (size_t i = 0; i < thumbnails->all.count; i++) {
        free(thumbnails->all.items[i].path);
        sk_image_destroy(thumbnails->all.items[i].image);
    }
    SK_RELEASE(&thumbnails->all);
    thumbnails->waiting = 0;
}

static void on_editor_event(EdEditor *editor, const EdEvent *event, void *user)
{
    (void)editor;
    if (event->kind == ED_EVENT_DOCUMENT_CLOSING) /* Its assets may go with it. */
        drop_subject(user);
    else if (event->kind == ED_EVENT_PROJECT)
        forget_all(user);
    else if (event->kind == ED_EVENT_DOCUMENT || event->kind == ED_EVENT_ASSET_FILES)
        ed_thumbnails_recheck(user);
}

EdThumbnails *ed_thumbnails_create(EdEditor *editor)
{
    EdThumbnails *thumbnails = SK_NEW(EdThumbnails, 1);
    thumbnails->editor = editor;
    ed_listen(editor, on_editor_event, thumbnails);
    return thumbnails;
}

void ed_thumbnails_destroy(EdThumbnails *thumbnails)
{
    ed_unlisten(thumbnails->editor, on_editor_event, thumbnails);
    forget_all(thumbnails);
    free(thumbnails);
}

/* Asking. */

static Thumbnail *entry_for(EdThumbnails *thumbnails, const char *path, int size)
{
    for (size_t i = 0; i < thumbnails->all.count; i++) {
        Thumbnail *entry = &thumbnails->all.items[i];
        if (entry->size == size && sk_equal(entry->path, path))
            return entry;
    }
    if (thumbnails->all.count == MAX_KEPT)
        forget_all(thumbnails);
    SK_PUSH(&thumbnails->all, (Thumbnail){.path = sk_strdup(path), .size = size});
    return &SK_LAST(&thumbnails->all);
}

const SkImage *ed_thumbnail(EdThumbnails *thumbnails, const char *path, int size)
{
    EdAssetKind kind = ed_asset_kind(path);
    if (kind != ED_ASSET_MODEL && kind != ED_ASSET_PREFAB && kind != ED_ASSET_IMAGE)
        return NULL;
    Thumbnail *entry = entry_for(thumbnails, path, size);
    if (!entry->is_checked) {
        thumbnails->waiting += entry->wanted_at == 0;
        entry->wanted_at = ++thumbnails->requests;
    }
    return entry->image;
}

void ed_thumbnails_recheck(EdThumbnails *thumbnails)
{
    for (size_t i = 0; i < thumbnails->all.count; i++)
        thumbnails->all.items[i].is_checked = false;
}

bool ed_thumbnails_are_busy(const EdThumbnails *thumbnails)
{
    return thumbnails->waiting > 0;
}

/* Making. */

static void average(const SkImage *image, SkViewport area, uint8_t *pixel)
{
    uint64_t sums[4] = {0};
    for (int y = area.y; y < area.y + area.height; y++) {
        const uint8_t *row = image->pixels + ((size_t)y * image->width + area.x) * 4;
        for (int i = 0; i < area.width * 4; i++)
            sums[i % 4] += row[i];
    }
    for (int i = 0; i < 4; i++)
        pixel[i] = (uint8_t)(sums[i] / ((uint64_t)area.width * area.height));
}

static SkImage *shrink(const SkImage *image, int size)
{
    double factor = fmin(1, size / fmax(image->width, image->height));
    SkImage *small =
        sk_image_create((int)fmax(1, image->width * factor), (int)fmax(1, image->height * factor));
    for (int y = 0; y < small->height; y++) {
        for (int x = 0; x < small->width; x++) {
            SkViewport area = {.x = x * image->width / small->width,
                               .y = y * image->height / small->height};
            area.width = (x + 1) * image->width / small->width - area.x;
            area.height = (y + 1) * image->height / small->height - area.y;
            average(image, area, small->pixels + ((size_t)y * small->width + x) * 4);
        }
    }
    return small;
}

static SkImage *photograph(SkWorld *world, SkRenderer *renderer, int size)
{
    int side = size * OVERSAMPLING;
    if (sk_bounds_is_empty(sk_world_scene_bounds(world)) ||
        !sk_renderer_begin(renderer, SK_OFFSCREEN, side, side, NULL))
        return NULL;
    sk_world_set_preview(world, (SkPreview){.stage_light = true});
    sk_world_seek(world, WARM_UP_STEPS, NULL, NULL);
    EdCamera camera = ed_camera_default();
    ed_camera_frame(&camera, sk_world_scene_bounds(world), 1);
    SkRenderPass pass = {
        .view = ed_camera_view(&camera), .no_post = true, .no_sky = true, .background = BACKGROUND};
    sk_renderer_draw(renderer, sk_world_draw_list(world), &pass);
    SkImage *large = sk_image_create(side, side);
    sk_renderer_read_pixels(renderer, SK_PIXELS_RGBA_TOP_DOWN, large->pixels);
    SkImage *picture = shrink(large, size);
    sk_image_destroy(large);
    return picture;
}

static SkScene *scene_showing(SkAssets *assets, const char *found)
{
    if (ed_asset_kind(found) == ED_ASSET_MODEL) {
        SkScene *scene = sk_scene_create();
        SkId mesh = sk_scene_add(scene, &sk_mesh_target, NULL, SK_NO_ID, NULL);
        sk_scene_set_named(scene, mesh, "file", (SkValue){.text = found}, NULL);
        sk_scene_set_named(scene, mesh, "rotation", sk_value_vec3(FACING_THE_CAMERA), NULL);
        return scene;
    }
    SkScriptHost host = {.mounts = sk_assets_mounts(assets),
                         .poses = sk_start_poses_create(assets),
                         .seconds = PREFAB_SCRIPT_SECONDS};
    SkReport problems = {0};
    SkScene *scene = sk_script_load(found, &host, &problems, NULL);
    sk_report_release(&problems);
    sk_start_poses_destroy(host.poses);
    return scene;
}

/* Starts to load the file, unless the picture is up to date or cannot be made. */
static void choose_subject(EdThumbnails *thumbnails, bool can_render)
{
    thumbnails->subject = 0;
    for (size_t i = 1; i < thumbnails->all.count; i++) {
        if (thumbnails->all.items[i].wanted_at >
            thumbnails->all.items[thumbnails->subject].wanted_at)
            thumbnails->subject = i;
    }
    Thumbnail *entry = &thumbnails->all.items[thumbnails->subject];
    SkAssets *assets = ed_assets(thumbnails->editor);
    char *found = ed_find_asset(thumbnails->editor, entry->path, NULL);
    uint64_t stamp = found ? sk_mounts_stamp(sk_assets_mounts(assets), found) : 0;
    bool is_stale = found && (stamp != entry->stamp || !entry->image);
    entry->stamp = stamp;
    if (is_stale && ed_asset_kind(found) == ED_ASSET_IMAGE) {
        thumbnails->image = sk_assets_request(assets, &sk_image_kind, NULL, found);
    } else if (is_stale && can_render) {
        SkScene *scene = scene_showing(assets, found);
        SkWorldDef def = {.assets = assets, .mode = SK_WORLD_EDITING, .loads_in_background = true};
        thumbnails->world = scene ? sk_world_adopt(scene, &def) : NULL;
    }
    free(found);
}

bool ed_thumbnails_work(EdThumbnails *thumbnails, SkRenderer *renderer)
{
    if (thumbnails->waiting == 0)
        return false;
    if (!thumbnails->world && !thumbnails->image)
        choose_subject(thumbnails, renderer != NULL);
    if (thumbnails->world)
        sk_world_request_assets(thumbnails->world);
    if (sk_assets_progress(ed_assets(thumbnails->editor)).pending > 0 &&
        (thumbnails->world || thumbnails->image))
        return false;

    Thumbnail *entry = &thumbnails->all.items[thumbnails->subject];
    SkImage *picture = NULL;
    if (thumbnails->world && renderer)
        picture = photograph(thumbnails->world, renderer, entry->size);
    else if (thumbnails->image && sk_asset_state(thumbnails->image) == SK_ASSET_READY)
        picture = shrink(sk_asset_image(thumbnails->image), entry->size);
    if (picture) {
        sk_image_destroy(entry->image);
        entry->image = picture;
    }
    drop_subject(thumbnails);
    entry->is_checked = true;
    entry->wanted_at = 0;
    thumbnails->waiting--;
    return picture != NULL;
}
