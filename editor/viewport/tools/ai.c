/* Shows the navigation mesh, and what the selected actors see and where they wander. */
#include "editor/model/selection.h"
#include "editor/viewport/style.h"
#include "editor/viewport/tool.h"
#include "game/actors/actors.h"
#include "game/ai/routes.h"
#include "game/levels.h"
#include "scene/targets/import.h"

#define LIFT 0.11F          /* Metres. The ground may be almost this far above its patch. */
#define SHOWN_RANGE 64.0F   /* Round the middle of the view. */
#define BUILD_SECONDS 0.04  /* In one frame; the rest comes in those that follow. */
#define DEGREES_PER_SLICE 6 /* Of a sight cone. */

#define GROUND_COLOR ((vec4s){{0.15F, 0.7F, 1, 0.3F}})
#define SIGHT_COLOR ((vec4s){{1, 0.85F, 0.35F, 0.8F}})
#define WANDER_COLOR ((vec4s){{0.55F, 0.95F, 0.65F, 0.8F}})

enum {
    MOST_CONES = 32
};

static const vec4s line_colors[] = {
    [SK_NAV_WALK] = {{0.55F, 0.9F, 1, 0.9F}},    [SK_NAV_DROP] = {{1, 0.65F, 0.25F, 0.55F}},
    [SK_NAV_JUMP] = {{0.5F, 1, 0.45F, 0.45F}},   [SK_NAV_LAUNCH] = {{1, 0.95F, 0.3F, 0.9F}},
    [SK_NAV_TELEPORT] = {{0.9F, 0.5F, 1, 0.9F}},
};

static vec3s lifted(vec3s point)
{
    return (vec3s){{point.x, point.y, point.z + LIFT}};
}

typedef struct Painter {
    const EdCanvas *canvas;
    const SkLevel *level; /* The scene's first; may be NULL. */
} Painter;

/* The outside of a level's ceilings is ground too, but would only hide its rooms. */
static bool is_roof(const SkLevel *level, vec3s point)
{
    point.z += 1;
    return level && point.x > level->bounds.min.x - 1 && point.x < level->bounds.max.x + 1 &&
           point.y > level->bounds.min.y - 1 && point.y < level->bounds.max.y + 1 &&
           sk_level_cluster_at(level, point) == SK_LEVEL_NONE;
}

static void draw_patch(void *user, const vec3s corners[4])
{
    const Painter *painter = user;
    const EdCanvas *canvas = painter->canvas;
    if (is_roof(painter->level, glms_vec3_center(corners[0], corners[2])))
        return;
    sk_overlay_quad(canvas->overlay, (SkPen){SK_OVERLAY_TESTED, GROUND_COLOR, 0},
                    lifted(corners[0]), lifted(corners[1]), lifted(corners[2]), lifted(corners[3]));
}

static void draw_line(void *user, vec3s from, vec3s to, SkNavMove move)
{
    const Painter *painter = user;
    const EdCanvas *canvas = painter->canvas;
    if (is_roof(painter->level, from))
        return;
    SkPen pen = ed_pen(&canvas->lens, SK_OVERLAY_TESTED, line_colors[move], 1.2F);
    /* A leap goes across at its higher level. */
    if (move != SK_NAV_WALK && move != SK_NAV_TELEPORT) {
        vec3s bend =
            from.z > to.z ? (vec3s){{to.x, to.y, from.z}} : (vec3s){{from.x, from.y, to.z}};
        sk_overlay_line(canvas->overlay, pen, lifted(from), lifted(bend));
        from = bend;
    }
    sk_overlay_line(canvas->overlay, pen, lifted(from), lifted(to));
}

static const SkActor *thinking_actor(EdEditor *editor, SkId id)
{
    const SkActor *actor = sk_scene_data(ed_scene(editor), id, &sk_actor_target);
    return actor && sk_actor_own_controller(actor) == SK_CONTROLLER_AI ? actor : NULL;
}

/* That of the selected actor, if it has AI. */
static void draw_mesh(EdViewport *viewport, const EdCanvas *canvas)
{
    EdEditor *editor = ed_viewport_editor(viewport);
    SkId actor = thinking_actor(editor, ed_primary(editor)) ? ed_primary(editor) : SK_NO_ID;
    SkId import = sk_scene_first_of(ed_scene(editor), &sk_import_target);
    Painter painter = {canvas, sk_world_level(ed_world(editor), import)};
    SkNavVisitor visitor = {draw_patch, draw_line, &painter};
    if (!sk_nav_visit(sk_world_nav_mesh(ed_world(editor), actor), canvas->pane->camera.pivot,
                      SHOWN_RANGE, BUILD_SECONDS, &visitor))
        ed_viewport_invalidate(viewport);
}

static void draw_sight(const EdCanvas *canvas, SkFigure figure, const SkActorAi *ai)
{
    SkPen rim = ed_pen(&canvas->lens, SK_OVERLAY_TESTED, SIGHT_COLOR, 1.4F);
    SkPen fill = {SK_OVERLAY_TESTED, ed_faded(SIGHT_COLOR, 0.16F), 0};
    vec3s apex = lifted(lifted(figure.feet)), before = apex;
    int slices = (int)ceilf(ai->sight_angle / DEGREES_PER_SLICE);
    bool has_sides = ai->sight_angle < 360;
    for (int i = 0; slices > 0 && i <= slices; i++) {
        float yaw = figure.yaw + ai->sight_angle * ((float)i / (float)slices - 0.5F);
        vec3s point = glms_vec3_muladds(sk_aim_direction(yaw, 0), ai->sight_range, apex);
        if (i > 0)
            sk_overlay_triangle(canvas->overlay, fill, apex, before, point);
        if (i > 0 || has_sides)
            sk_overlay_line(canvas->overlay, rim, before, point);
        before = point;
    }
    if (has_sides)
        sk_overlay_line(canvas->overlay, rim, before, apex);
}

static void draw_reach(EdEditor *editor, const EdCanvas *canvas, SkId id)
{
    const SkActor *actor = thinking_actor(editor, id);
    if (!actor)
        return;
    SkFigure figure = sk_actor_figure(ed_world(editor), id);
    if (sk_actor_uses_senses(actor))
        draw_sight(canvas, figure, &actor->ai);
    if (actor->ai.behaviour == SK_BEHAVIOUR_WANDER)
        sk_overlay_circle(canvas->overlay,
                          ed_pen(&canvas->lens, SK_OVERLAY_TESTED, WANDER_COLOR, 1.4F),
                          lifted(figure.feet), GLMS_ZUP, actor->ai.wander_radius);
}

static void draw(EdViewport *viewport, void *state, const EdCanvas *canvas)
{
    (void)state;
    EdEditor *editor = ed_viewport_editor(viewport);
    if (ed_viewport_option(viewport, ED_OPTION_NAVIGATION))
        draw_mesh(viewport, canvas);
    if (!ed_viewport_option(viewport, ED_OPTION_ICONS))
        return;
    const SkIdList *selection = ed_selection(editor);
    for (size_t i = 0; i < selection->count && i < MOST_CONES; i++)
        draw_reach(editor, canvas, selection->items[selection->count - 1 - i]);
}

const EdTool ed_ai_tool = {.draw = draw};
