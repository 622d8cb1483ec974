/* Times brush steps and frames on one landscape at two resolutions. The aims are a step under
 * 16 ms before drawing, and a frame at 2049 that costs at most twice one at 513. */
#include "asset/samples.h"
#include "core/file.h"
#include "core/path.h"
#include "core/platform.h"
#include "editor/model/files.h"
#include "editor/model/sculpt.h"
#include "editor/model/selection.h"
#include "render/headless.h"
#include "render/renderer.h"

#include <stdio.h>
#include <time.h>

enum {
    ROUNDS = 21,
    WIDTH = 1280,
    HEIGHT = 720,
};

static const char script[] = "-- Skene scene, format 1\n"
                             "land = skGen(\"terrain\")\n"
                             "skBind(\"terrain\", land)\n"
                             "skParameter(\"terrain\", \"heightmap\", \"land.png\")\n"
                             "skParameter(\"terrain\", \"size\", 1024, 1024, 200)\n";

/* Nine octaves of hills, the finest about 3 m long. */
static uint16_t height_at(float x, float y)
{
    float height = 0.4F;
    for (int octave = 0; octave < 9; octave++) {
        float pace = ldexpf(9, octave);
        height += ldexpf(0.2F, -octave) * sinf(pace * x + (float)octave) * cosf(pace * y * 0.9F);
    }
    return (uint16_t)(height * UINT16_MAX);
}

static bool write_heights(const char *folder, int side, SkError *err)
{
    uint16_t *heights = SK_NEW(uint16_t, (size_t)side * (size_t)side);
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++)
            heights[y * side + x] =
                height_at((float)x / (float)(side - 1), (float)y / (float)(side - 1));
    }
    SkText png = {0};
    sk_samples_encode_png(&(SkSamples){side, side, SK_SAMPLES_HEIGHT, (uint8_t *)heights}, &png);
    char *path = sk_path_join(folder, "land.png");
    bool ok = sk_file_save(path, png.data, png.length, err);
    free(path);
    sk_text_release(&png);
    free(heights);
    return ok;
}

/* Over all threads. Other programs' work does not count, as it would on the clock. */
static double processor_seconds(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

static int compare_times(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void print_times(int side, const char *name, double *times)
{
    qsort(times, ROUNDS, sizeof *times, compare_times);
    printf("%4d a side  %-8s median %7.2f ms  worst %7.2f ms\n", side, name,
           1000 * times[ROUNDS / 2], 1000 * times[ROUNDS - 1]);
}

static SkView view_at(int round)
{
    return sk_view_look_at((vec3s){{-60 + 2 * (float)round, -150, 140}}, (vec3s){{0, 0, 80}}, 60);
}

static bool time_frames(EdEditor *editor, SkRenderer *renderer, int side, SkError *err)
{
    double times[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        double start = processor_seconds();
        if (!sk_renderer_begin(renderer, SK_OFFSCREEN, WIDTH, HEIGHT, err))
            return false;
        sk_renderer_draw(renderer, sk_world_draw_list(ed_world(editor)),
                         &(SkRenderPass){.view = view_at(round)});
        sk_renderer_finish(renderer);
        times[round] = processor_seconds() - start;
    }
    print_times(side, "frame", times);
    printf("%4d a side  %zu triangles\n", side, (size_t)sk_renderer_stats(renderer).triangles);
    return true;
}

/* A step is the ray under the pointer, the dab, and new meshes for the chunks that it touched. */
static bool time_steps(EdEditor *editor, EdSculptMode mode, const char *name, int side,
                       SkError *err)
{
    EdStroke stroke;
    if (!ed_stroke_begin(editor, &(EdSculpt){mode, 32, 0.5F, 0.8F, 1}, &stroke, err))
        return false;
    SkView view = view_at(ROUNDS);
    double times[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        double start = processor_seconds();
        SkHit hit;
        SkRay ray = {view.eye, {{0.04F * (float)round - 0.4F, 1, -0.6F}}};
        if (!sk_world_cast_ray(ed_world(editor), ray, NULL, NULL, &hit))
            return sk_fail(err, "the brush missed the ground");
        ed_stroke_dab(editor, &stroke, hit.position);
        SkDrawList *list = sk_world_draw_list(ed_world(editor));
        list->refine(list->refine_user, &view, HEIGHT / 0.7F);
        times[round] = processor_seconds() - start;
    }
    print_times(side, name, times);
    bool has_changed = ed_gesture_commit(editor, stroke.gesture);
    ed_undo(editor);
    return has_changed || sk_fail(err, "the brush did nothing");
}

static bool measure(const char *folder, SkRenderer *renderer, int side, SkError *err)
{
    char *path = sk_path_join(folder, "land.lua");
    EdEditor *editor = ed_editor_create(&(EdEditorDef){.settings_folder = folder});
    bool ok = write_heights(folder, side, err) && sk_file_save(path, script, strlen(script), err) &&
              ed_start(editor, path) && time_frames(editor, renderer, side, err);
    if (ok)
        ed_select(editor, sk_scene_find_key(ed_scene(editor), "land"), ED_SELECT_ONLY);
    ok = ok && time_steps(editor, ED_SCULPT_RAISE, "raise", side, err) &&
         time_steps(editor, ED_SCULPT_SMOOTH, "smooth", side, err) &&
         time_steps(editor, ED_SCULPT_NOISE, "noise", side, err) &&
         time_steps(editor, ED_SCULPT_PAINT, "paint", side, err);
    ed_editor_destroy(editor);
    free(path);
    return ok;
}

int main(void)
{
    char *program = sk_program_path();
    char *folder = sk_format("%s-files", program);
    SkError err = {"the scene did not open"};
    SkHeadless *context = sk_headless_create(WIDTH, HEIGHT, &err);
    SkRenderer *renderer = context ? sk_renderer_create(sk_headless_lookup, context, &err) : NULL;
    bool ok = renderer && sk_folder_make(folder, &err) && measure(folder, renderer, 513, &err) &&
              measure(folder, renderer, 2049, &err);
    if (!ok)
        (void)fprintf(stderr, "terrain: error: %s\n", err.message);
    sk_renderer_destroy(renderer);
    sk_headless_destroy(context);
    free(folder);
    free(program);
    return !ok;
}
