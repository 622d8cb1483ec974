/* The overlay's grid, as lines that fade where they would crowd. */
#include "render/strokes.h"

#include <math.h>

enum {
    LEVELS = 3,      /* Powers of ten that show at once. */
    REACH = 100,     /* The most lines of a level on each side of its middle. */
    SIDE_PIECES = 6, /* A line fades along this many pieces on each side of its middle. */
};

/* Lines are gone when this many pixels apart, and whole at the second figure. */
#define CROWDED 5.0F
#define ROOMY 40.0F

typedef struct Grid {
    const SkStage *stage;
    const SkGrid *settings;
    int along, across; /* The axes of the lines being added. */
    vec3s middle;
    float pixel_at_a_metre; /* In an orthographic view, anywhere. */
} Grid;

/* What a point of a line is worth, where its neighbours are `spacing` away. */
static SkStrokeEnd end_at(const Grid *grid, vec3s point, float spacing, vec4s color)
{
    const SkView *view = &grid->stage->view;
    vec3s sight = view->is_orthographic ? view->forward : glms_vec3_sub(point, view->eye);
    float distance = fmaxf(glms_vec3_norm(sight), 1e-6F);
    float pixel = grid->pixel_at_a_metre * distance;
    float steepness = fmaxf(fabsf(sight.raw[grid->settings->normal_axis]) / distance, 1e-3F);
    /* Lines that run across the view close up as the plane turns edge on. */
    float aside = hypotf(sight.raw[grid->across], sight.raw[grid->settings->normal_axis]);
    float gap = spacing / pixel * steepness * distance / fmaxf(aside, 1e-6F);
    float room = glm_clamp_zo(logf(fmaxf(gap, 1e-6F) / CROWDED) / logf(ROOMY / CROWDED));
    color.w *= room * glm_smoothstep(0, 0.06F, steepness);
    return (SkStrokeEnd){sk_lifted_to_clip(grid->stage, point, 1.5F * pixel / steepness), color};
}

/* `index` counts lines of this spacing from the origin. */
static vec4s line_color(const Grid *grid, double index, int level)
{
    static const vec4s axes[3] = {
        {{0.9F, 0.3F, 0.3F, 0.9F}}, {{0.45F, 0.8F, 0.25F, 0.9F}}, {{0.3F, 0.5F, 0.95F, 0.9F}}};
    vec4s color = index == 0 && level == LEVELS - 1 ? axes[grid->along] : grid->settings->color;
    /* Every tenth line is drawn again by the next level, which makes it stronger. */
    color.w *= index == 0 && level == LEVELS - 1 ? 1.0F : 0.55F;
    return color;
}

static void add_line(const Grid *grid, float place, float spacing, float reach, vec4s color)
{
    vec3s point = grid->middle;
    point.raw[grid->across] = place;
    float aside = fabsf(place - grid->middle.raw[grid->across]) / reach;
    bool is_even = grid->stage->view.is_orthographic;
    SkStrokeEnd previous = {0};
    for (int i = -SIDE_PIECES; i <= SIDE_PIECES; i++) {
        /* The pieces are shortest by the eye, where the fading changes fastest. */
        float part = (float)i / SIDE_PIECES;
        part *= is_even ? 1.0F : fabsf(part);
        point.raw[grid->along] = grid->middle.raw[grid->along] + part * reach;
        SkStrokeEnd end = end_at(grid, point, spacing, color);
        end.color.w *= 1 - glm_smoothstep(0.6F, 1, fmaxf(fabsf(part), aside));
        if (i > -SIDE_PIECES && previous.color.w + end.color.w > 0.01F)
            sk_add_stroke(grid->stage, previous, end, 1);
        previous = end;
    }
}

static void add_level(const Grid *grid, float spacing, int level)
{
    const SkStage *stage = grid->stage;
    float reach = spacing * REACH;
    if (stage->view.is_orthographic)
        reach = 1.2F * grid->pixel_at_a_metre * hypotf((float)stage->width, (float)stage->height);
    double middle = round((double)grid->middle.raw[grid->across] / spacing);
    int count = (int)(reach / spacing) + 1;
    for (int i = -count; i <= count; i++) {
        double index = middle + i;
        if (index != 0 || level == LEVELS - 1)
            add_line(grid, (float)(index * spacing), spacing, reach,
                     line_color(grid, index, level));
    }
}

void sk_add_grid(const SkStage *stage, const SkGrid *settings)
{
    const SkView *view = &stage->view;
    int normal = settings->normal_axis;
    Grid grid = {.stage = stage, .settings = settings, .middle = view->eye};
    grid.pixel_at_a_metre = 2.0F / (stage->projection.m11 * (float)stage->height);
    float nearest_pixel = grid.pixel_at_a_metre * fabsf(view->eye.raw[normal]);
    if (view->is_orthographic) {
        if (fabsf(view->forward.raw[normal]) < 1e-3F)
            return;
        float ahead = -view->eye.raw[normal] / view->forward.raw[normal];
        grid.middle = glms_vec3_muladds(view->forward, ahead, view->eye);
        nearest_pixel = grid.pixel_at_a_metre;
    }
    grid.middle.raw[normal] = 0;

    float spacing = settings->spacing;
    while (spacing < CROWDED * nearest_pixel)
        spacing *= 10;
    for (int level = 0; level < LEVELS && isfinite(spacing); level++) {
        for (int turn = 1; turn <= 2; turn++) {
            grid.along = (normal + turn) % 3;
            grid.across = (normal + 3 - turn) % 3;
            add_level(&grid, spacing, level);
        }
        spacing *= 10;
    }
}
