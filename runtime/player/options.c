/* Gives the user's preferences to the window, the renderer and the world. */
#include "core/platform.h"
#include "runtime/player/state.h"

static void warn(SkPlayerApp *player, const SkError *err)
{
    sk_log(player->arguments->log, SK_WARNING, SK_LOG_GUI, "%s", err->message);
}

void sk_app_load_preferences(SkPlayerApp *player, const char *project_root)
{
    SkPreferences *preferences = &player->preferences;
    sk_preferences_init(preferences, project_root);
    player->menu = (SkMenu){.preferences = preferences, .title = player->title};
    if (sk_app_is_scripted(player))
        return;
    char *folder = sk_settings_folder();
    player->preferences_path = sk_preferences_path(folder, player->title);
    free(folder);
    SkError err;
    if (!sk_preferences_load(preferences, player->preferences_path, &err))
        warn(player, &err);
    preferences->is_fullscreen &= !(player->arguments->given & SK_OPTION_SIZE);
}

bool sk_app_start_preferences(SkPlayerApp *player, SkError *err)
{
    SkPreferences *preferences = &player->preferences;
    for (int path = 0; path < SK_PATH_COUNT; path++)
        player->menu.lacks_renderer[path] =
            !sk_renderer_supports(player->renderer, (SkRenderPath)path, NULL);
    if (player->menu.lacks_renderer[preferences->renderer])
        preferences->renderer = SK_PATH_AUTOMATIC;
    player->applied = *preferences;
    player->stage.input.bindings = &preferences->bindings;

    SkArguments arguments = *player->arguments;
    if (!(arguments.given & SK_OPTION_RENDERER))
        arguments.renderer = preferences->renderer;
    if (!(arguments.given & SK_OPTION_QUALITY))
        arguments.quality = preferences->quality;
    return sk_renderer_configure(player->renderer, &arguments, err);
}

static void apply_size(SkPlayerApp *player, const SkPreferences *wanted,
                       const SkPreferences *applied)
{
    if (wanted->is_fullscreen != applied->is_fullscreen)
        ui_window_set_fullscreen(player->window, wanted->is_fullscreen);
    bool has_new_size =
        wanted->height != applied->height || (applied->is_fullscreen && wanted->height);
    if (wanted->is_fullscreen || !has_new_size)
        return;
    ui_window_resize(player->window, wanted->height ? wanted->width : player->arguments->width,
                     wanted->height ? wanted->height : player->arguments->height);
}

void sk_app_apply_preferences(SkPlayerApp *player)
{
    const SkPreferences *wanted = &player->preferences;
    SkPreferences applied = player->applied;
    player->applied = *wanted;
    player->has_unsaved_preferences = true;
    if (wanted->renderer != applied.renderer)
        sk_renderer_set_path(player->renderer, wanted->renderer, NULL);
    if (wanted->quality != applied.quality)
        sk_renderer_set_settings(player->renderer, sk_render_settings(wanted->quality));
    apply_size(player, wanted, &applied);
}

void sk_app_save_preferences(SkPlayerApp *player)
{
    SkError err;
    if (player->has_unsaved_preferences && player->preferences_path &&
        !sk_preferences_save(&player->preferences, player->preferences_path, &err))
        warn(player, &err);
    player->has_unsaved_preferences = false;
}
