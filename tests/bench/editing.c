/* Times the editor's response to one edit, up to the point of drawing, in scenes of two sizes. */
#include "core/file.h"
#include "core/path.h"
#include "core/platform.h"
#include "editor/model/files.h"
#include "editor/model/properties.h"
#include "editor/model/selection.h"
#include "editor/viewport/input.h"
#include "editor/viewport/picture.h"
#include "scene/targets/shape.h"
#include "script/export.h"

#include <math.h>
#include <stdio.h>

enum {
    ROUNDS = 101,
    WIDTH = 1280,
    HEIGHT = 720,
};

typedef struct Bench {
    EdEditor *editor;
    EdViewport *viewport;
    vec2s handle;
} Bench;

static bool write_walls(const char *path, int count, SkError *err)
{
    SkScene *scene = sk_scene_create();
    int side = (int)ceil(sqrt(count));
    for (int i = 0; i < count; i++) {
        SkId id = sk_scene_add(scene, &sk_shape_target, NULL, SK_NO_ID, NULL);
        int row = i / side;
        vec3s position = {{(float)(i % side) * 3, (float)row * 3, 1}};
        sk_scene_set_named(scene, id, "position", sk_value_vec3(position), NULL);
    }
    bool ok = sk_script_save(scene, path, err);
    sk_scene_destroy(scene);
    return ok;
}

static void send_mouse(const Bench *bench, EdMouseAction action, vec2s pixel)
{
    ed_viewport_mouse(bench->viewport,
                      &(EdMouse){.action = action, .pixel = pixel, .button = ED_BUTTON_LEFT});
}

static void click(Bench *bench, int round)
{
    const SkScene *scene = ed_scene(bench->editor);
    SkId id = sk_scene_id_at(scene, sk_scene_slot_count(scene) * (round + 1) / (ROUNDS + 2));
    EdLens lens = ed_viewport_lens(bench->viewport, ed_viewport_active_pane(bench->viewport));
    vec2s pixel = GLMS_VEC2_ZERO;
    ed_lens_project(&lens, sk_scene_node(scene, id)->position, &pixel);
    ed_select_none(bench->editor);
    send_mouse(bench, ED_MOUSE_DOWN, pixel);
    send_mouse(bench, ED_MOUSE_UP, pixel);
}

static void set_property(Bench *bench, int round)
{
    const SkProperty *row = sk_target_find_property(&sk_shape_target, "scale", NULL);
    ed_property_type(bench->editor, row, 2, round % 2 ? "2" : "3", NULL);
}

static void undo(Bench *bench, int round)
{
    (void)round;
    ed_undo(bench->editor);
}

static void drag(Bench *bench, int round)
{
    if (round == 0) {
        EdGizmo gizmo = ed_viewport_gizmo(bench->viewport);
        EdLens lens = ed_viewport_lens(bench->viewport, ed_viewport_active_pane(bench->viewport));
        ed_gizmo_locate(&gizmo, &lens, ED_HANDLE_X, &bench->handle);
        send_mouse(bench, ED_MOUSE_DOWN, bench->handle);
    }
    send_mouse(bench, ED_MOUSE_MOVE, glms_vec2_adds(bench->handle, (float)round + 10));
}

static int compare_times(const void *left, const void *right)
{
    double a = *(const double *)left, b = *(const double *)right;
    return (a > b) - (a < b);
}

/* Each round ends with the overlays and the draw list ready. */
static void measure(Bench *bench, const char *name, void (*edit)(Bench *, int))
{
    double times[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        double start = sk_clock_seconds();
        edit(bench, round);
        ed_viewport_pass(bench->viewport, ed_viewport_active_pane(bench->viewport));
        sk_world_draw_list(ed_world(bench->editor));
        times[round] = (sk_clock_seconds() - start) * 1000;
    }
    qsort(times, ROUNDS, sizeof *times, compare_times);
    printf("%7zu nodes  %-18s median %7.3f ms  worst %7.3f ms\n",
           sk_scene_object_count(ed_scene(bench->editor)), name, times[ROUNDS / 2],
           times[ROUNDS - 1]);
}

/* False if an edit did not happen, which would make its time meaningless. */
static bool measure_all(Bench *bench)
{
    ed_viewport_resize(bench->viewport, WIDTH, HEIGHT, 1);
    sk_world_draw_list(ed_world(bench->editor));
    measure(bench, "click to select", click);
    measure(bench, "change a property", set_property);
    bool ok = sk_history_position(ed_history(bench->editor)) == ROUNDS;
    measure(bench, "undo", undo);
    measure(bench, "one drag step", drag);
    ok = ed_interrupt_gesture(bench->editor) && ok;
    return ok;
}

int main(void)
{
    char *program = sk_program_path();
    char *folder = sk_format("%s-files", program);
    char *path = sk_path_join(folder, "walls.lua");
    SkError err = {"an edit did not happen"};
    bool ok = sk_folder_make(folder, &err);
    for (int count = 10000; ok && count <= 100000; count *= 10) {
        Bench bench = {.editor = ed_editor_create(&(EdEditorDef){.settings_folder = folder})};
        bench.viewport = ed_viewport_create(bench.editor);
        ok = write_walls(path, count, &err) && ed_start(bench.editor, path) && measure_all(&bench);
        ed_viewport_destroy(bench.viewport);
        ed_editor_destroy(bench.editor);
    }
    if (!ok)
        (void)fprintf(stderr, "editing: error: %s\n", err.message);
    sk_file_remove(path, NULL);
    free(path);
    free(folder);
    free(program);
    return !ok;
}
