#include "editor/viewport/options.h"

#include "editor/model/settings.h"
#include "editor/viewport/animation/animator.h"
#include "editor/viewport/build/build.h"
#include "editor/viewport/gizmo.h"

static const float grid_steps[] = {0.01F, 0.05F, 0.1F, 0.25F, 0.5F, 1, 2, 4, 8};
static const float round_sides[] = {8, 12, 16, 24, 32};
static const float turn_steps[] = {1, 5, 15, 45, 90};

static const struct {
    const char *setting; /* NULL for one that starts afresh in each run. */
    int initial;
    int value_count;
} options[ED_OPTION_COUNT] = {
    [ED_OPTION_GIZMO] = {NULL, ED_GIZMO_MOVE, ED_GIZMO_SCALE + 1},
    [ED_OPTION_LOCAL_AXES] = {"viewport.local_axes", 0, 2},
    [ED_OPTION_SNAP] = {"viewport.snap", 0, 2},
    [ED_OPTION_GRID_STEP] = {"viewport.grid_step", 4, SK_COUNT(grid_steps)},
    [ED_OPTION_TURN_STEP] = {"viewport.turn_step", 2, SK_COUNT(turn_steps)},
    [ED_OPTION_BUILD] = {NULL, ED_BUILD_OFF, ED_BUILD_COUNT},
    [ED_OPTION_VERTEX_SNAP] = {"viewport.vertex_snap", 1, 2},
    [ED_OPTION_ROUND_SIDES] = {"viewport.round_sides", 2, SK_COUNT(round_sides)},
    [ED_OPTION_FOUR_VIEWS] = {"viewport.four_views", 0, 2},
    [ED_OPTION_GRID] = {"viewport.grid", 1, 2},
    [ED_OPTION_ICONS] = {"viewport.icons", 1, 2},
    [ED_OPTION_GUI] = {"viewport.gui", 1, 2},
    [ED_OPTION_SKELETONS] = {"viewport.skeletons", 1, 2},
    [ED_OPTION_COLLIDERS] = {"viewport.colliders", 0, 2},
    [ED_OPTION_EDIT_CAPSULES] = {NULL, 0, 2},
    [ED_OPTION_STATISTICS] = {"viewport.statistics", 0, 2},
    [ED_OPTION_POST] = {"viewport.post", 1, 2},
    [ED_OPTION_SHADING] = {NULL, SK_SHADING_LIT, SK_SHADING_WIREFRAME + 1},
    [ED_OPTION_DEBUG] = {NULL, SK_DEBUG_NONE, SK_DEBUG_COUNT},
    [ED_OPTION_PATH] = {"viewport.render_path", SK_PATH_AUTOMATIC, SK_PATH_COUNT},
    [ED_OPTION_QUALITY] = {"viewport.quality", SK_QUALITY_HIGH, SK_QUALITY_COUNT},
    [ED_OPTION_FOLLOW] = {NULL, 0, 2},
    [ED_OPTION_ISOLATE] = {NULL, 0, 2},
    [ED_OPTION_NAVIGATION] = {"viewport.navigation", 0, 2},
    [ED_OPTION_DRAW_ROUTE] = {NULL, 0, 2},
    [ED_OPTION_PICK_BONE] = {NULL, 0, 2},
    [ED_OPTION_POSE] = {NULL, 0, 2},
    [ED_OPTION_AUTO_KEY] = {NULL, 0, 2},
    [ED_OPTION_HEAR] = {"viewport.hear", 0, 2},
    [ED_OPTION_MUTE] = {"play.mute", 0, 2},
    [ED_OPTION_FRAME_RATE] = {"animation.frame_rate", 2, SK_COUNT(ed_frame_rates)},
};

int ed_option_load(const EdEditor *editor, EdOption option)
{
    float value = -1;
    if (options[option].setting)
        value = ed_setting_number(editor, options[option].setting, value);
    bool is_valid = value >= 0 && value < (float)options[option].value_count;
    return is_valid ? (int)value : options[option].initial;
}

void ed_option_save(EdEditor *editor, EdOption option, int value)
{
    if (options[option].setting)
        ed_set_setting_number(editor, options[option].setting, (float)value);
}

int ed_option_value_count(EdOption option)
{
    return options[option].value_count;
}

float ed_grid_metres(int step)
{
    return grid_steps[step];
}

float ed_turn_degrees(int step)
{
    return turn_steps[step];
}

float ed_round_sides(int step)
{
    return round_sides[step];
}
