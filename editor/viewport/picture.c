#include "editor/viewport/picture.h"

#include "core/platform.h"
#include "editor/model/debug/debugger.h"
#include "editor/model/log.h"
#include "editor/viewport/state.h"
#include "editor/viewport/style.h"
#include "editor/viewport/widgets.h"
#include "game/actors/player.h"

#include <math.h>

#define FLAT_BACKGROUND ((vec3s){{0.15F, 0.16F, 0.18F}})
#define GRID_COLOR ((vec4s){{0.62F, 0.64F, 0.68F, 0.5F}})

void ed_viewport_set_renderer(EdViewport *viewport, SkRenderer *renderer)
{
    viewport->renderer = renderer;
    SkError err;
    if (renderer && !sk_renderer_supports(renderer, viewport->options[ED_OPTION_PATH], &err)) {
        ed_log(viewport->editor, ED_MESSAGE_WARNING, "%s", err.message);
        ed_viewport_set_option(viewport, ED_OPTION_PATH, SK_PATH_AUTOMATIC);
    }
}

SkRenderer *ed_viewport_renderer(const EdViewport *viewport)
{
    return viewport->renderer;
}

static void draw_statistics(const EdViewport *viewport, const EdLens *lens, SkOverlay *overlay)
{
    const SkRenderStats *stats = &viewport->stats;
    char *lines[] = {
        sk_format("%d ms a frame, %s", (int)ceil(viewport->frame_seconds * 1000),
                  sk_render_path_name(stats->path)),
        sk_format("%zu draw calls, %zu triangles", stats->draw_calls, stats->triangles),
        sk_format("%zu shown, %zu culled", stats->draws_shown, stats->draws_culled),
        sk_format("%zu lights, %zu particles", stats->lights, stats->particles),
    };
    size_t count = SK_COUNT(lines);
    for (size_t i = 0; i < count; i++) {
        float height = roundf(ED_LABEL_HEIGHT * lens->scale);
        vec2s corner = {{ED_MARGIN * lens->scale,
                         lens->size.y - ED_MARGIN * lens->scale - (float)(count - i) * height}};
        ed_draw_label(overlay, lens, corner, ED_COLOR_TEXT, lines[i]);
        free(lines[i]);
    }
}

/* A frame around the picture warns that it is not the plain scene. */
static void draw_state(const EdViewport *viewport, const EdLens *lens, SkOverlay *overlay)
{
    const char *text = NULL;
    if (!ed_viewport_is_editable(viewport) &&
        sk_player_pointer_use(ed_world(viewport->editor)) == SK_POINTER_LOOKS &&
        !sk_gui_wants(ed_world(viewport->editor), &viewport->input.devices).has_menu)
        text = "Playing. Esc frees the mouse, and F5 stops.";
    else if (viewport->play.is_playing)
        text = viewport->timeline.is_running ? "Playing" : "Paused";
    else if (viewport->options[ED_OPTION_ISOLATE])
        text = "Isolated";
    if (!text)
        return;
    vec4s color = viewport->play.is_playing ? ed_axis_color(1) : ED_COLOR_ACCENT;
    ed_draw_frame(overlay, ed_pen(lens, SK_OVERLAY_SCREEN, color, 4), GLMS_VEC2_ZERO, lens->size);
    vec2s corner = {{(lens->size.x - ed_label_width(lens, text)) / 2, ED_MARGIN * lens->scale}};
    ed_draw_label(overlay, lens, corner, color, text);
}

static void fill_overlay(EdViewport *viewport, const EdPane *pane, const EdLens *lens)
{
    SkOverlay *overlay = &viewport->overlay;
    const int *options = viewport->options;
    sk_overlay_clear(overlay);
    if (ed_viewport_is_editable(viewport) && options[ED_OPTION_GRID]) {
        bool is_square_on =
            lens->view.is_orthographic && ed_camera_side(&pane->camera) != ED_SIDE_NONE;
        overlay->grid =
            (SkGrid){ed_grid_metres(options[ED_OPTION_GRID_STEP]),
                     is_square_on ? ed_nearest_axis(lens->view.forward) : 2, GRID_COLOR};
    }
    if (ed_viewport_is_editable(viewport) && options[ED_OPTION_ICONS])
        ed_markers_draw(viewport->editor, &viewport->marked, lens, overlay);
    ed_tools_draw(viewport, pane, overlay);
    ed_drop_draw(viewport, pane, overlay);
    draw_state(viewport, lens, overlay);
    if (options[ED_OPTION_STATISTICS] && pane == viewport->panes)
        draw_statistics(viewport, lens, overlay);
}

/* From far out, as when a whole level is framed, fog would hide the very thing being looked at. */
static bool is_lost_in_fog(EdViewport *viewport, const EdPane *pane)
{
    const SkAtmosphere *air = &sk_world_draw_list(ed_world(viewport->editor))->atmosphere;
    float clearness = expf(-air->fog_density * (pane->camera.distance - air->fog_start));
    return sk_id_is_none(pane->through) && clearness < 0.5F &&
           sk_world_mode(ed_world(viewport->editor)) == SK_WORLD_EDITING;
}

SkRenderPass ed_viewport_pass(EdViewport *viewport, const EdPane *pane)
{
    const int *options = viewport->options;
    ed_panes_follow(viewport);
    EdLens lens = ed_viewport_lens(viewport, pane);
    fill_overlay(viewport, pane, &lens);
    bool is_plain = lens.view.is_orthographic || options[ED_OPTION_SHADING] == SK_SHADING_WIREFRAME;
    bool is_editing = ed_viewport_is_editable(viewport);
    bool has_widgets = is_editing && ed_viewport_widgets(viewport, pane);
    return (SkRenderPass){
        .view = lens.view,
        .viewport = pane->area,
        .shading = options[ED_OPTION_SHADING],
        .debug = options[ED_OPTION_DEBUG],
        .no_post = is_plain || !options[ED_OPTION_POST],
        .no_fog = is_lost_in_fog(viewport, pane),
        .no_gui = is_editing || pane != viewport->panes,
        .gui = has_widgets ? sk_gui_paint(ed_world(viewport->editor)) : NULL,
        .no_sky = is_plain,
        .background = FLAT_BACKGROUND,
        .outline_color = ED_COLOR_SELECTED,
        .outline_width = roundf(2 * lens.scale),
        .overlay = &viewport->overlay,
    };
}

bool ed_viewport_render(EdViewport *viewport, SkDestination destination, SkError *err)
{
    SkRenderer *renderer = viewport->renderer;
    double start = sk_clock_seconds();
    sk_renderer_set_settings(renderer, sk_render_settings(viewport->options[ED_OPTION_QUALITY]));
    if (!sk_renderer_set_path(renderer, viewport->options[ED_OPTION_PATH], err) ||
        !sk_renderer_begin(renderer, destination, viewport->width, viewport->height, err))
        return false;
    for (int i = 0; i < ed_viewport_pane_count(viewport); i++) {
        const EdPane *pane = &viewport->panes[i];
        if (pane->area.width <= 0 || pane->area.height <= 0)
            continue;
        SkRenderPass pass = ed_viewport_pass(viewport, pane);
        sk_renderer_draw(renderer, sk_world_draw_list(ed_world(viewport->editor)), &pass);
    }
    if (viewport->options[ED_OPTION_STATISTICS])
        sk_renderer_finish(renderer);
    viewport->stats = sk_renderer_stats(renderer);
    viewport->frame_seconds = sk_clock_seconds() - start;
    sk_debug_server_note_frame(ed_debugger(viewport->editor)->local, viewport->frame_seconds,
                               viewport->stats.draw_calls, viewport->stats.triangles);

    SkReport problems = {0};
    sk_renderer_take_problems(renderer, &problems);
    if (problems.problems.count > 0)
        sk_log_report(ed_editor_log(viewport->editor), SK_LOG_RENDER, &problems);
    sk_report_release(&problems);
    return true;
}
