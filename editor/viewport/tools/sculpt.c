/* Sculpts, paints and scatters on the selected terrain. */
#include "editor/model/selection.h"
#include "editor/viewport/sculpting.h"
#include "editor/viewport/state.h"
#include "editor/viewport/style.h"
#include "editor/viewport/tools/common.h"
#include "game/terrain/terrains.h"

#define DAB_SPACING 0.25F      /* Of the radius, along a drag. */
#define DAB_SECONDS (1.0 / 15) /* Between dabs while the pointer rests. */

enum {
    MOST_DABS_FOR_A_MOVE = 32,
    RING_SEGMENTS = 64,
};

typedef struct Sculptor {
    EdStroke stroke; /* It starts with the gesture, for ed_tool_commit and its kin. */
    vec3s last_dab;
    double rested; /* Seconds since then. */
} Sculptor;

EdSculpt *ed_viewport_sculpt(EdViewport *viewport)
{
    if (viewport->sculpt.radius == 0)
        viewport->sculpt = (EdSculpt){.radius = 8, .strength = 0.5F, .softness = 0.8F, .layer = 1};
    return &viewport->sculpt;
}

bool ed_viewport_is_sculpting(EdViewport *viewport)
{
    SkId terrain = viewport->sculpt.mode ? ed_selected_terrain(viewport->editor) : SK_NO_ID;
    return !sk_id_is_none(terrain) && !ed_inherits_flag(viewport->editor, terrain, ED_LOCKED);
}

static bool is_terrain(void *terrain, SkId id)
{
    return sk_id_equal(*(const SkId *)terrain, id);
}

static bool find_point(EdViewport *viewport, const EdPointer *pointer, vec3s *point)
{
    SkId terrain = ed_selected_terrain(viewport->editor);
    SkHit hit;
    if (!sk_world_cast_ray(ed_world(viewport->editor), ed_lens_ray(&pointer->lens, pointer->pixel),
                           is_terrain, &terrain, &hit))
        return false;
    *point = hit.position;
    return true;
}

static bool hover(EdViewport *viewport, void *state, const EdPointer *pointer)
{
    (void)state;
    (void)pointer;
    return ed_viewport_is_sculpting(viewport);
}

static void dab(EdViewport *viewport, Sculptor *sculptor, vec3s point)
{
    ed_stroke_dab(viewport->editor, &sculptor->stroke, point);
    sculptor->last_dab = point;
    sculptor->rested = 0;
}

/* What Shift makes of a brush. */
static EdSculpt opposite_of(EdSculpt sculpt)
{
    static const EdSculptMode opposites[ED_SCULPT_MODE_COUNT] = {
        [ED_SCULPT_RAISE] = ED_SCULPT_LOWER,   [ED_SCULPT_LOWER] = ED_SCULPT_RAISE,
        [ED_SCULPT_SMOOTH] = ED_SCULPT_NOISE,  [ED_SCULPT_FLATTEN] = ED_SCULPT_SMOOTH,
        [ED_SCULPT_NOISE] = ED_SCULPT_SMOOTH,  [ED_SCULPT_PAINT] = ED_SCULPT_PAINT,
        [ED_SCULPT_SCATTER] = ED_SCULPT_CLEAR, [ED_SCULPT_CLEAR] = ED_SCULPT_SCATTER,
    };
    sculpt.mode = opposites[sculpt.mode];
    sculpt.layer = 0;
    return sculpt;
}

static bool press(EdViewport *viewport, void *state, const EdPointer *pointer)
{
    Sculptor *sculptor = state;
    if (pointer->button != ED_BUTTON_LEFT || pointer->modifiers & ED_ALT ||
        !ed_viewport_is_sculpting(viewport))
        return false;
    sculptor->stroke = (EdStroke){0};
    vec3s point;
    if (!find_point(viewport, pointer, &point))
        return true;
    EdSculpt sculpt =
        pointer->modifiers & ED_SHIFT ? opposite_of(viewport->sculpt) : viewport->sculpt;
    SkError err;
    if (ed_stroke_begin(viewport->editor, &sculpt, &sculptor->stroke, &err))
        dab(viewport, sculptor, point);
    else
        ed_show_error(viewport->editor, "The brush cannot be used", &err);
    return true;
}

static void drag(EdViewport *viewport, void *state, const EdPointer *pointer)
{
    Sculptor *sculptor = state;
    vec3s point;
    if (!ed_tool_is_live(viewport, state) || !find_point(viewport, pointer, &point))
        return;
    vec3s from = sculptor->last_dab;
    float distance = hypotf(point.x - from.x, point.y - from.y);
    float spacing = DAB_SPACING * sculptor->stroke.sculpt.radius;
    int count = (int)fminf(distance / spacing, MOST_DABS_FOR_A_MOVE);
    for (int i = 1; i <= count; i++)
        dab(viewport, sculptor, glms_vec3_lerp(from, point, (float)i / (float)count));
}

static void advance(EdViewport *viewport, void *state, const EdPointer *pointer, double seconds)
{
    Sculptor *sculptor = state;
    sculptor->rested += seconds;
    vec3s point;
    if (sculptor->rested >= DAB_SECONDS && ed_tool_is_live(viewport, state) &&
        find_point(viewport, pointer, &point))
        dab(viewport, sculptor, point);
}

static bool wheel(EdViewport *viewport, void *state, const EdPointer *pointer, float notches)
{
    (void)state;
    if (!(pointer->modifiers & ED_CTRL) || !ed_viewport_is_sculpting(viewport))
        return false;
    float radius = viewport->sculpt.radius * powf(1.15F, notches);
    viewport->sculpt.radius = glm_clamp(radius, ED_SCULPT_LEAST_RADIUS, ED_SCULPT_MOST_RADIUS);
    ed_viewport_invalidate(viewport);
    return true;
}

static bool key(EdViewport *viewport, void *state, const EdKey *pressed)
{
    if (pressed->key != ED_KEY_ESCAPE || !pressed->is_down || !ed_viewport_is_sculpting(viewport) ||
        ed_tool_is_live(viewport, state))
        return false;
    viewport->sculpt.mode = ED_SCULPT_OFF;
    ed_viewport_invalidate(viewport);
    return true;
}

/* A circle that lies on the ground. */
static void draw_ring(EdViewport *viewport, SkOverlay *overlay, SkPen pen, vec3s centre,
                      float radius)
{
    SkId terrain = ed_selected_terrain(viewport->editor);
    mat4s matrix = sk_world_matrix(ed_world(viewport->editor), terrain);
    const SkGround *ground = sk_world_ground(ed_world(viewport->editor), terrain);
    vec3s scale = glms_decompose_scalev(matrix);
    vec3s middle = glms_mat4_mulv3(glms_mat4_inv(matrix), centre, 1);
    vec3s previous = centre;
    for (int i = 0; i <= RING_SEGMENTS; i++) {
        float angle = 2 * GLM_PIf * (float)i / RING_SEGMENTS;
        vec3s offset = {{radius * cosf(angle) / scale.x, radius * sinf(angle) / scale.y, 0}};
        vec2s place = sk_ground_place(ground, glms_vec3_add(middle, offset));
        vec3s point = glms_mat4_mulv3(matrix, sk_ground_surface(ground, place, NULL), 1);
        if (i > 0)
            sk_overlay_line(overlay, pen, previous, point);
        previous = point;
    }
}

static void draw(EdViewport *viewport, void *state, const EdCanvas *canvas)
{
    (void)state;
    if (!canvas->pointer || !ed_viewport_is_sculpting(viewport))
        return;
    ed_draw_hint(canvas->overlay, &canvas->lens, "Shift reverses, Ctrl+wheel resizes, Esc ends");
    vec3s point;
    if (!find_point(viewport, canvas->pointer, &point))
        return;
    const EdSculpt *sculpt = &viewport->sculpt;
    SkPen pen = ed_pen(&canvas->lens, SK_OVERLAY_ON_TOP, ED_COLOR_HOT, 2);
    draw_ring(viewport, canvas->overlay, pen, point, sculpt->radius);
    pen = ed_pen(&canvas->lens, SK_OVERLAY_ON_TOP, ed_faded(ED_COLOR_HOT, 0.6F), 1);
    draw_ring(viewport, canvas->overlay, pen, point, sculpt->radius * (1 - sculpt->softness));
}

const EdTool ed_sculpt_tool = {
    .state_size = sizeof(Sculptor),
    .hover = hover,
    .press = press,
    .drag = drag,
    .release = ed_tool_commit,
    .cancel = ed_tool_cancel,
    .is_live = ed_tool_is_live,
    .advance = advance,
    .wheel = wheel,
    .key = key,
    .draw = draw,
};
