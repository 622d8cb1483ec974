/* The sounds that are no nodes, the groups' volumes, and the listener's speed. */
#include "core/path.h"
#include "game/actors/actors.h"
#include "game/sound/state.h"
#include "scene/targets/camera.h"

enum {
    MOST_SHOTS = 1024, /* The oldest gives way. */
    MOST_FILES = 4096, /* Named in one scene; those after are silent. */
};

/* For what is given a place and no settings. */
static const SkSoundNode usual_settings = {
    .volume = 1, .pitch = 1, .inner_range = 5, .range = 100, .cone_angle = 180, .doppler = 1};

/* Files. */

/* As for a script's other paths: beside the file that names it, and else as the scene would. */
static SkAsset *load_file(SkWorld *world, const char *named_in, const char *path, bool is_streamed)
{
    SkAssets *assets = sk_world_assets(world);
    char *folder = named_in ? sk_path_folder(named_in) : NULL;
    char *found = folder ? sk_mounts_find(sk_assets_mounts(assets), folder, path, NULL) : NULL;
    if (!found) {
        free(folder);
        folder = sk_scene_folder(sk_world_scene(world));
    }
    SkAsset *asset = sk_assets_get(assets, sk_sound_kind(is_streamed), folder, path);
    free(found);
    free(folder);
    return asset;
}

/* NULL for no path. */
static SkAsset *file_for(SkWorld *world, const char *named_in, const char *path, bool is_streamed)
{
    SkSoundscape *scape = sk_soundscape(world);
    if (!path || !*path)
        return NULL;
    for (size_t i = 0; i < scape->files.count; i++) {
        const SkSoundFile *file = &scape->files.items[i];
        if (file->is_streamed == is_streamed && sk_equal(file->path, path) &&
            sk_equal(file->named_in, named_in))
            return file->asset;
    }
    if (scape->files.count == MOST_FILES)
        return NULL;
    SkAsset *asset = load_file(world, named_in, path, is_streamed);
    SK_PUSH(&scape->files, (SkSoundFile){sk_strdup(named_in), sk_strdup(path), is_streamed, asset});
    const char *blamed = named_in ? named_in : sk_scene_file(sk_world_scene(world));
    sk_asset_report(asset, (SkWhere){.file = blamed}, sk_world_messages(world));
    return asset;
}

static bool is_in_use(const SkSoundscape *scape, const SkAsset *asset)
{
    for (size_t i = 0; i < scape->shots.count; i++) {
        if (scape->shots.items[i].asset == asset)
            return true;
    }
    return false;
}

/* Their names may mean other files from now on, and those that are playing are only held. */
static void forget_files(SkSoundscape *scape)
{
    size_t kept = 0;
    for (size_t i = 0; i < scape->files.count; i++) {
        SkSoundFile file = scape->files.items[i];
        free(file.named_in);
        free(file.path);
        if (is_in_use(scape, file.asset))
            scape->files.items[kept++] = (SkSoundFile){.asset = file.asset};
        else
            sk_asset_drop(file.asset);
    }
    scape->files.count = kept;
}

/* Shots. */

static void follow_node(SkShot *shot, SkWorld *world)
{
    if (sk_scene_has(sk_world_scene(world), shot->node)) {
        sk_trail_follow(&shot->trail, world, shot->node);
        shot->rotation = sk_world_transform(world, shot->node).rotation;
    } else {
        shot->node = SK_NO_ID;
        shot->trail.velocity = glms_vec3_zero();
    }
}

static void add_shot(SkWorld *world, SkShot shot)
{
    SkSoundscape *scape = sk_soundscape(world);
    if (scape->shots.count == MOST_SHOTS) {
        size_t oldest = 0;
        while (oldest + 1 < MOST_SHOTS && scape->shots.items[oldest].is_music)
            oldest++;
        SK_REMOVE(&scape->shots, oldest);
    }
    shot.revision = sk_asset_revision(shot.asset);
    SK_PUSH(&scape->shots, shot);
}

void sk_sound_shoot(SkWorld *world, const SkShotDef *def)
{
    const SkSoundNode *like = sk_scene_data(sk_world_scene(world), def->like, &sk_sound_target);
    bool has_place = def->point || !sk_id_is_none(def->node);
    SkShot shot = {.settings = like ? *like : usual_settings,
                   .node = has_place ? def->node : def->like,
                   .rotation = glms_quat_identity()};
    shot.asset = like ? file_for(world, NULL, like->file, like->is_streamed)
                      : file_for(world, def->named_in, def->path, false);
    if (!shot.asset || !sk_asset_data(shot.asset))
        return;
    SkSoundNode *settings = &shot.settings;
    settings->group = like ? like->group : (int32_t)def->group;
    settings->is_flat = !has_place && (!like || like->is_flat);
    settings->is_looping = false;
    settings->volume = glm_clamp(settings->volume * def->volume, 0, SK_SOUND_MAX_VOLUME);
    settings->pitch =
        glm_clamp(settings->pitch * def->pitch, SK_SOUND_MIN_PITCH, SK_SOUND_MAX_PITCH);
    if (def->point)
        shot.trail.position = *def->point;
    follow_node(&shot, world);
    sk_play_start(&shot.play, world, 0);
    add_shot(world, shot);
}

void sk_sound_play_music(SkWorld *world, const SkShotDef *def, float fade)
{
    SkSoundscape *scape = sk_soundscape(world);
    SkAsset *asset = file_for(world, def->named_in, def->path, true);
    const void *wanted = asset ? sk_asset_data(asset) : NULL;
    float volume = glm_clamp(def->volume, 0, SK_SOUND_MAX_VOLUME);
    bool is_playing = false;
    for (size_t i = 0; i < scape->shots.count; i++) {
        SkShot *shot = &scape->shots.items[i];
        if (!shot->is_music || !shot->play.key)
            continue;
        bool stays = wanted && sk_asset_data(shot->asset) == wanted;
        sk_play_fade(&shot->play, fade, !stays);
        shot->settings.volume = stays ? volume : shot->settings.volume;
        is_playing |= stays;
    }
    if (!wanted || is_playing)
        return;
    SkShot shot = {.settings = {.volume = volume,
                                .pitch = 1,
                                .group = SK_SOUND_MUSIC,
                                .is_looping = true,
                                .is_flat = true},
                   .asset = asset,
                   .is_music = true};
    sk_play_start(&shot.play, world, 0);
    shot.play.level = 0;
    sk_play_fade(&shot.play, fade, false);
    add_shot(world, shot);
}

static void drop_ended_shots(SkSoundscape *scape)
{
    size_t kept = 0;
    for (size_t i = 0; i < scape->shots.count; i++) {
        if (scape->shots.items[i].play.key)
            scape->shots.items[kept++] = scape->shots.items[i];
    }
    scape->shots.count = kept;
}

void sk_sounds_leave_scene(SkWorld *world)
{
    SkSoundscape *scape = sk_soundscape(world);
    for (size_t i = 0; i < scape->shots.count; i++) {
        if (!scape->shots.items[i].settings.is_flat)
            scape->shots.items[i].play = (SkPlay){0};
    }
    drop_ended_shots(scape);
    forget_files(scape);
}

/* Talkers. */

void sk_sound_add_stream(SkWorld *world, SkVoiceStream *stream, SkId node)
{
    SkSoundscape *scape = sk_soundscape(world);
    size_t at = 0;
    while (at < scape->talkers.count && scape->talkers.items[at].stream != stream)
        at++;
    if (at == scape->talkers.count) {
        SK_PUSH(&scape->talkers, (SkShot){.settings = usual_settings, .stream = stream});
        sk_play_start(&SK_LAST(&scape->talkers).play, world, 0);
    }
    SkShot *talker = &scape->talkers.items[at];
    talker->node = node;
    talker->settings.group = SK_SOUND_VOICE;
    talker->settings.is_flat = sk_id_is_none(node);
    talker->settings.doppler = 0; /* It would play faster or slower than the packets come. */
    follow_node(talker, world);
}

void sk_sound_remove_stream(SkWorld *world, SkVoiceStream *stream)
{
    SkSoundscape *scape = sk_soundscape(world);
    for (size_t i = scape->talkers.count; i-- > 0;) {
        if (scape->talkers.items[i].stream == stream)
            SK_REMOVE(&scape->talkers, i);
    }
}

/* Volumes. */

float sk_sound_volume(SkWorld *world, SkSoundGroup group)
{
    const SkSoundscape *scape = sk_soundscape(world);
    return scape->has_volume[group] ? scape->volumes[group] : 1;
}

void sk_sound_set_volume(SkWorld *world, SkSoundGroup group, float volume)
{
    SkSoundscape *scape = sk_soundscape(world);
    scape->volumes[group] = glm_clamp_zo(volume);
    scape->has_volume[group] = true;
}

/* The system. */

/* A camera that circles the player has the player's speed, or looking round would bend pitches. */
static SkId find_ears(SkWorld *world)
{
    SkId camera = sk_world_active_camera(world);
    const SkCameraNode *node = sk_scene_data(sk_world_scene(world), camera, &sk_camera_target);
    if (!node || node->mode != SK_CAMERA_THIRD_PERSON)
        return camera;
    return sk_id_is_none(node->follows) ? sk_player_actor(world) : node->follows;
}

static void step(SkWorld *world)
{
    SkSoundscape *scape = sk_soundscape(world);
    size_t node_count;
    sk_world_items(world, &sk_sound_system, &node_count);
    if (node_count + scape->shots.count > 0)
        sk_trail_follow(&scape->listener, world, find_ears(world));
    else
        scape->listener = (SkTrail){0};
    for (size_t i = 0; i < scape->shots.count; i++) {
        SkShot *shot = &scape->shots.items[i];
        sk_play_step(&shot->play, &shot->settings, sk_sound_seconds(sk_asset_data(shot->asset)));
        follow_node(shot, world);
    }
    for (size_t i = 0; i < scape->talkers.count; i++)
        follow_node(&scape->talkers.items[i], world);
    drop_ended_shots(scape);
}

static void restart(SkWorld *world)
{
    SkSoundscape *scape = sk_soundscape(world);
    scape->shots.count = 0;
    forget_files(scape);
    memset(scape->has_volume, 0, sizeof scape->has_volume);
    scape->listener = (SkTrail){0};
}

static void release_state(void *state)
{
    SkSoundscape *scape = state;
    SK_RELEASE(&scape->shots);
    forget_files(scape);
    SK_RELEASE(&scape->files);
    SK_RELEASE(&scape->talkers);
}

const SkSystem sk_shot_system = {
    .state_size = sizeof(SkSoundscape),
    .phase = SK_PHASE_AUDIO,
    .release_state = release_state,
    .step = step,
    .restart = restart,
};
