#include "runtime/library/skene/skene.h"

#include "render/headless.h"
#include "runtime/common/stage.h"
#include "runtime/common/terminal.h"
#include "script/console.h"

struct SkeneGame {
    SkeneMessageFn *on_message;
    void *user;
    SkArguments defaults;
    SkStage stage;
    SkReport report;      /* Not yet told. */
    SkHeadless *headless; /* NULL until the first picture. */
    SkRenderer *renderer; /* NULL until the first frame or picture. */
};

const char *skene_version(void)
{
    return SKENE_VERSION;
}

static void tell(void *user, const char *line)
{
    const SkeneGame *game = user;
    if (game->on_message)
        game->on_message(line, game->user);
}

static void tell_report(SkeneGame *game)
{
    for (size_t i = 0; i < game->report.problems.count; i++) {
        SkText line = {0};
        sk_problem_format(&game->report.problems.items[i], &line);
        tell(game, line.data);
        sk_text_release(&line);
    }
    sk_report_release(&game->report);
}

static bool finish(SkeneGame *game, bool succeeded, const SkError *err)
{
    if (!succeeded)
        sk_report_add(&game->report, SK_ERROR, SK_NOWHERE, "%s", err->message);
    tell_report(game);
    return succeeded;
}

SkeneGame *skene_open(const char *path, SkeneMessageFn *on_message, void *user)
{
    SkeneGame *game = SK_NEW(SkeneGame, 1);
    *game = (SkeneGame){.on_message = on_message, .user = user};
    sk_arguments_parse(&game->defaults, 0, NULL, 0, NULL);
    game->defaults.log = sk_log_create();
    sk_log_listen(game->defaults.log, sk_terminal_log, NULL);
    bool is_open = sk_stage_open(&game->stage, path, &game->defaults, false, &game->report);
    if (is_open) {
        sk_stage_start(&game->stage, false);
        sk_world_check(game->stage.world, &game->report);
    }
    tell_report(game);
    if (is_open)
        return game;
    skene_close(game);
    return NULL;
}

void skene_close(SkeneGame *game)
{
    if (!game)
        return;
    if (game->renderer)
        sk_renderer_destroy(game->renderer);
    if (game->headless)
        sk_headless_destroy(game->headless);
    sk_stage_release(&game->stage);
    sk_log_destroy(game->defaults.log);
    sk_arguments_release(&game->defaults);
    free(game);
}

void skene_step(SkeneGame *game)
{
    sk_world_step(game->stage.world);
}

bool skene_run(SkeneGame *game, const char *lua)
{
    SkScriptHost host = {.mounts = sk_assets_mounts(game->stage.assets),
                         .poses = sk_world_poses(game->stage.world),
                         .print = tell,
                         .user = game};
    SkHistory *history = sk_history_create(sk_world_scene(game->stage.world));
    SkConsole *console = sk_console_create(history, &host);
    bool ok = sk_console_run(console, lua, "skene_run", &game->report);
    sk_console_destroy(console);
    sk_history_destroy(history);
    tell_report(game);
    return ok;
}

bool skene_node_position(SkeneGame *game, const char *name, float position[3])
{
    SkId id = sk_scene_find_name(sk_world_scene(game->stage.world), name);
    if (sk_id_is_none(id))
        return false;
    memcpy(position, sk_world_matrix(game->stage.world, id).raw[3], 3 * sizeof(float));
    return true;
}

static bool draw(SkeneGame *game, SkDestination destination, int width, int height, SkError *err)
{
    if (!game->renderer || !sk_renderer_begin(game->renderer, destination, width, height, err))
        return false;
    SkRenderPass pass = sk_stage_pass(&game->stage, &game->defaults, (float)width / (float)height);
    sk_renderer_draw(game->renderer, sk_world_draw_list(game->stage.world), &pass);
    sk_renderer_take_problems(game->renderer, &game->report);
    return true;
}

static void *call_loader(void *loader, const char *name)
{
    return (*(SkeneGlLoaderFn **)loader)(name);
}

bool skene_draw(SkeneGame *game, SkeneGlLoaderFn *loader, int width, int height)
{
    SkError err;
    if (!game->renderer)
        game->renderer = sk_renderer_create(call_loader, (void *)&loader, &err);
    return finish(game, draw(game, SK_WINDOW, width, height, &err), &err);
}

bool skene_save_picture(SkeneGame *game, const char *path, int width, int height)
{
    SkError err;
    if (!game->renderer && !game->headless)
        game->headless = sk_headless_create(width, height, &err);
    if (!game->renderer && game->headless)
        game->renderer = sk_renderer_create(sk_headless_lookup, game->headless, &err);
    bool ok = draw(game, SK_OFFSCREEN, width, height, &err) &&
              sk_renderer_save_frame(game->renderer, width, height, path, &err);
    return finish(game, ok, &err);
}
