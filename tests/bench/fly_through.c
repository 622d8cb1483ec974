/* Flies through a maze of 10,000 separate walls, and times each frame. Culling must not buy its
 * speed with a slow frame now and then: the aim is a slowest frame within twice the median. */
#include "asset/primitives.h"
#include "core/platform.h"
#include "render/headless.h"
#include "render/renderer.h"

#include <math.h>
#include <stdio.h>

enum {
    SIDE = 100,
    FRAMES = 300,
    LAPS = 5, /* A frame's time is its best, so that other programs' work does not count. */
    WIDTH = 1280,
    HEIGHT = 720,
};

static void add_walls(SkDrawList *list, const SkModelMesh *box)
{
    for (int row = 0; row < SIDE; row++) {
        for (int column = 0; column < SIDE; column++) {
            mat4s world =
                glms_translate_make((vec3s){{4.0F * (float)column, 4.0F * (float)row, 1.5F}});
            if ((7 * column + 13 * row) % 3 == 0)
                world = glms_rotate_z(world, GLM_PI_2f);
            world = glms_scale(world, (vec3s){{2, 0.1F, 1.5F}});
            sk_draw_list_add(list, &(SkDraw){.world = world,
                                             .tint = {{0.3F, 0.3F, 0.3F, 1}},
                                             .mesh = box,
                                             .bounds = sk_bounds_transformed(box->bounds, world)});
        }
    }
}

/* Across the middle of the maze at head height, walls or no walls, turning twice round. */
static SkView view_at(int frame)
{
    float share = (float)frame / FRAMES;
    vec3s eye = {{50 + 300 * share, 102 + 200 * share, 1.7F}};
    vec3s ahead = {{cosf(4 * GLM_PIf * share), sinf(4 * GLM_PIf * share), 0}};
    return sk_view_look_at(eye, glms_vec3_add(eye, ahead), 60);
}

static int compare_times(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static bool fly(SkRenderer *renderer, SkDrawList *list, SkError *err)
{
    double times[FRAMES];
    size_t most_shown = 0;
    for (int i = 0; i < LAPS * FRAMES; i++) {
        double start = sk_clock_seconds();
        if (!sk_renderer_begin(renderer, SK_OFFSCREEN, WIDTH, HEIGHT, err))
            return false;
        sk_renderer_draw(renderer, list, &(SkRenderPass){.view = view_at(i % FRAMES)});
        sk_renderer_finish(renderer);
        double time = 1000 * (sk_clock_seconds() - start);
        times[i % FRAMES] = i < FRAMES ? time : fmin(times[i % FRAMES], time);
        size_t shown = sk_renderer_stats(renderer).draws_shown;
        most_shown = shown > most_shown ? shown : most_shown;
    }
    qsort(times, FRAMES, sizeof *times, compare_times);
    printf("fly-through of %d walls on %s\n", SIDE * SIDE, sk_renderer_describe(renderer));
    printf("median %.2f ms, slowest %.2f ms (%.2f times), at most %zu walls drawn\n",
           times[FRAMES / 2], times[FRAMES - 1], times[FRAMES - 1] / times[FRAMES / 2], most_shown);
    return true;
}

int main(void)
{
    SkModelMesh box;
    sk_mesh_init_primitive(&box, SK_PRIMITIVE_BOX);
    SkDrawList list;
    sk_draw_list_init(&list);
    SK_PUSH(&list.lights, sk_default_sun());
    add_walls(&list, &box);

    SkError err;
    SkHeadless *context = sk_headless_create(WIDTH, HEIGHT, &err);
    SkRenderer *renderer = context ? sk_renderer_create(sk_headless_lookup, context, &err) : NULL;
    bool ok = renderer && fly(renderer, &list, &err);
    if (!ok)
        fprintf(stderr, "%s\n", err.message);
    sk_renderer_destroy(renderer);
    sk_headless_destroy(context);
    sk_draw_list_release(&list);
    sk_mesh_release(&box);
    return ok ? 0 : 1;
}
