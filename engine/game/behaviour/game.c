/* What belongs to the game as a whole: its store, its files, and going on to another scene. */
#include "core/path.h"
#include "core/project.h"
#include "game/behaviour/parts.h"
#include "game/start_poses.h"
#include "scene/loose.h"
#include "script/load.h"

#define MOST_SCENE_BYTES ((size_t)1 << 30)

typedef struct Game {
    SkStore *store; /* NULL until a script asks. */
    SkScene *next_scene;
    SkSpawnables spawnables;
    SkSceneChangeFn *on_scene_change;
    void *listener;
} Game;

static Game *game_of(SkWorld *world)
{
    return sk_world_state(world, &sk_game_system);
}

static const SkMounts *mounts_of(SkWorld *world)
{
    return sk_assets_mounts(sk_world_assets(world));
}

SkSpawnables *sk_game_spawnables(SkWorld *world)
{
    return &game_of(world)->spawnables;
}

char *sk_game_find(SkWorld *world, const char *from, const char *path, SkError *err)
{
    char *folder = from ? sk_path_folder(from) : NULL;
    char *found = folder ? sk_mounts_find(mounts_of(world), folder, path, NULL) : NULL;
    free(folder);
    /* Outside a project, the scene's folder stands in for the root. */
    if (!found && (!from || !sk_mounts_project_root(mounts_of(world)))) {
        folder = sk_scene_folder(sk_world_scene(world));
        found = sk_mounts_find(mounts_of(world), folder, path, NULL);
        free(folder);
    }
    if (!found)
        sk_fail(err, "cannot find '%s'", path);
    return found;
}

SkScene *sk_game_load_scene(SkWorld *world, const char *found, SkError *err)
{
    SkText bytes = {0};
    if (!sk_mounts_read(mounts_of(world), found, MOST_SCENE_BYTES, &bytes, err)) {
        sk_text_release(&bytes);
        return NULL;
    }
    SkReport report = {0};
    SkScriptHost host = {.mounts = mounts_of(world),
                         .poses = sk_start_poses_create(sk_world_assets(world)),
                         .print = sk_behaviour_print,
                         .user = world};
    SkScene *scene =
        sk_script_load_text(sk_text_string(&bytes), bytes.length, found, &host, &report);
    if (scene) {
        sk_scene_loosen(scene);
        sk_report_append(sk_world_messages(world), &report);
    }
    for (size_t i = report.problems.count; !scene && i-- > 0;) {
        const SkProblem *problem = &report.problems.items[i];
        if (problem->severity == SK_ERROR)
            sk_fail(err, "%s, line %d: %s", sk_path_name(found), problem->where.line,
                    problem->message);
    }
    sk_start_poses_destroy(host.poses);
    sk_report_release(&report);
    sk_text_release(&bytes);
    return scene;
}

bool sk_game_change_scene(SkWorld *world, const char *from, const char *path, SkError *err)
{
    Game *game = game_of(world);
    if (game->next_scene) /* The first of a step wins. */
        return true;
    char *found = sk_game_find(world, from, path, err);
    game->next_scene = found ? sk_game_load_scene(world, found, err) : NULL;
    free(found);
    return game->next_scene != NULL;
}

void sk_game_on_scene_change(SkWorld *world, SkSceneChangeFn *listener, void *user)
{
    game_of(world)->on_scene_change = listener;
    game_of(world)->listener = user;
}

/* The project's, or failing that the scene's name. */
static char *find_title(SkWorld *world)
{
    const char *root = sk_mounts_project_root(mounts_of(world));
    const char *file = sk_scene_file(sk_world_scene(world));
    SkProject project = {0};
    char *title = root && sk_project_read(&project, root, NULL)
                      ? sk_strdup(project.title)
                      : sk_path_stem(file ? file : "untitled");
    sk_project_release(&project);
    return title;
}

static void warn_of_store(SkWorld *world, const SkError *err)
{
    sk_report_add(sk_world_messages(world), SK_WARNING, SK_NOWHERE, "the game is not saved: %s",
                  err->message);
}

SkStore *sk_game_store(SkWorld *world)
{
    Game *game = game_of(world);
    if (game->store)
        return game->store;
    const char *folder = sk_world_settings_folder(world);
    char *title = find_title(world);
    char *path = folder ? sk_store_path(folder, title) : NULL;
    SkError err;
    game->store = sk_store_open(path, &err);
    if (*err.message)
        warn_of_store(world, &err);
    free(path);
    free(title);
    return game->store;
}

static void step(SkWorld *world)
{
    Game *game = game_of(world);
    SkError err;
    /* Once a second, since a write waits for the disk. */
    if (game->store && sk_world_step_count(world) % SK_STEPS_PER_SECOND == 0 &&
        !sk_store_write(game->store, &err))
        warn_of_store(world, &err);
    SkScene *next = game->next_scene;
    if (!next)
        return;
    game->next_scene = NULL;
    sk_spawnables_release(&game->spawnables);
    if (!sk_world_change_scene(world, next, &err))
        sk_report_add(sk_world_messages(world), SK_ERROR,
                      (SkWhere){.file = sk_scene_file(sk_world_scene(world))}, "%s", err.message);
    if (game->on_scene_change) {
        sk_world_request_assets(world);
        game->on_scene_change(game->listener);
    }
    sk_world_check(world, sk_world_messages(world));
}

static void release_state(void *data)
{
    Game *game = data;
    if (game->store)
        sk_store_write(game->store, NULL);
    sk_store_close(game->store);
    sk_scene_destroy(game->next_scene);
    sk_spawnables_release(&game->spawnables);
    *game = (Game){.on_scene_change = game->on_scene_change, .listener = game->listener};
}

static void restart(SkWorld *world)
{
    release_state(game_of(world));
}

const SkSystem sk_game_system = {
    .state_size = sizeof(Game),
    .phase = SK_PHASE_SCRIPTS,
    .is_simulation = true,
    .release_state = release_state,
    .step = step,
    .restart = restart,
};
