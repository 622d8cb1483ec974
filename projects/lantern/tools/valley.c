/* Makes the maps of scenes/valley.lua again, by giving the editor's terrain brushes their strokes:
 *
 *     build/linux/bin/lantern_valley projects/lantern/scenes/valley.lua
 */
#include "core/file.h"
#include "core/path.h"
#include "core/platform.h"
#include "editor/model/files.h"
#include "editor/model/sculpt.h"
#include "editor/model/selection.h"
#include "game/terrain/terrains.h"

#include <stdio.h>

enum {
    GRASS,
    EARTH,
    ROCK,
    SNOW,
    MOST_POINTS = 8,
};

typedef struct Stroke {
    const char *key; /* What is selected. */
    EdSculpt sculpt;
    int passes;
    int point_count;
    float points[MOST_POINTS][2];
} Stroke;

#define TRAIL                                                                \
    7,                                                                       \
    {                                                                        \
        {-14, -78}, {-7, -58}, {-13, -42}, {-23, -28}, {-27, -10}, {-25, 4}, \
        {                                                                    \
            -24, 14                                                          \
        }                                                                    \
    }
#define RIDGE                                                            \
    7,                                                                   \
    {                                                                    \
        {-105, -10}, {-92, 55}, {-50, 92}, {5, 104}, {58, 92}, {98, 50}, \
        {                                                                \
            108, -15                                                     \
        }                                                                \
    }
#define LAKE                 \
    3,                       \
    {                        \
        {10, -22}, {16, -2}, \
        {                    \
            24, 22           \
        }                    \
    }
#define KNOLL       \
    1,              \
    {               \
        {           \
            -24, 16 \
        }           \
    }

static const Stroke sculpting[] = {
    {"land", {ED_SCULPT_RAISE, 62, 0.55F, .softness = 1}, 1, RIDGE},
    {"land", {ED_SCULPT_RAISE, 46, 1, .softness = 1}, 8, 1, {{-38, 90}}},
    {"land", {ED_SCULPT_RAISE, 40, 1, .softness = 1}, 7, 1, {{42, 98}}},
    {"land", {ED_SCULPT_RAISE, 34, 1, .softness = 1}, 6, 1, {{88, 58}}},
    {"land", {ED_SCULPT_RAISE, 30, 1, .softness = 1}, 5, 1, {{-88, 58}}},
    {"land", {ED_SCULPT_NOISE, 55, 0.55F, .softness = 1}, 1, RIDGE},
    {"land", {ED_SCULPT_NOISE, 34, 0.3F, .softness = 1}, 1, RIDGE},
    {"land", {ED_SCULPT_NOISE, 44, 0.8F, .softness = 0.7F}, 1, 3, {{-50, 85}, {-25, 85}, {45, 92}}},
    {"land", {ED_SCULPT_NOISE, 110, 0.16F, .softness = 0.5F}, 1, 1, {{0, -20}}},
    {"land", {ED_SCULPT_RAISE, 38, 1, .softness = 1}, 3, 1, {{-14, -88}}},
    {"land", {ED_SCULPT_RAISE, 24, 1, .softness = 1}, 3, KNOLL},
    {"land", {ED_SCULPT_LOWER, 33, 0.55F, .softness = 0.9F}, 1, LAKE},
    {"land", {ED_SCULPT_RAISE, 15, 1, .softness = 1}, 3, 1, {{36, -6}}},
    {"land", {ED_SCULPT_NOISE, 42, 0.55F, .softness = 0.4F}, 1, 1, {{18, 0}}},
    {"land", {ED_SCULPT_FLATTEN, 9, 1, .softness = 0.5F}, 3, KNOLL},
    {"land", {ED_SCULPT_SMOOTH, 6, 1, .softness = 0.8F}, 2, TRAIL},
};

static const Stroke dressing[] = {
    {"land", {ED_SCULPT_PAINT, 2.2F, 0.6F, 0.8F, EARTH}, 1, TRAIL},
    {"land", {ED_SCULPT_PAINT, 7, 0.9F, 0.7F, EARTH}, 2, KNOLL},
    {"pines",
     {ED_SCULPT_SCATTER, 26, 0.8F, .softness = 0.8F},
     1,
     5,
     {{-52, -50}, {-58, 0}, {-46, 42}, {0, 60}, {36, 62}}},
    {"pines",
     {ED_SCULPT_SCATTER, 22, 0.8F, .softness = 0.8F},
     1,
     3,
     {{66, 36}, {66, -10}, {56, -50}}},
    {"maples",
     {ED_SCULPT_SCATTER, 13, 0.7F, .softness = 0.6F},
     1,
     4,
     {{-34, -46}, {-40, -16}, {-40, 22}, {-14, 38}}},
    {"maples",
     {ED_SCULPT_SCATTER, 12, 0.7F, .softness = 0.6F},
     1,
     3,
     {{50, 4}, {42, -30}, {26, -52}}},
    {"rocks",
     {ED_SCULPT_SCATTER, 16, 0.6F, .softness = 0.6F},
     1,
     4,
     {{-14, 16}, {-12, -20}, {0, -52}, {30, -42}}},
    {"bushes", {ED_SCULPT_SCATTER, 14, 0.5F, .softness = 0.6F}, 1, TRAIL},
    {"bushes", {ED_SCULPT_CLEAR, 4, 1, .softness = 0.2F}, 2, TRAIL},
    {"rocks", {ED_SCULPT_CLEAR, 4, 1, .softness = 0.2F}, 2, TRAIL},
    {"maples", {ED_SCULPT_CLEAR, 6, 1, .softness = 0.2F}, 2, TRAIL},
    {"bushes", {ED_SCULPT_CLEAR, 9, 1, .softness = 0.2F}, 2, KNOLL},
};

static bool begin(EdEditor *editor, const char *key, EdSculpt sculpt, EdStroke *made, SkError *err)
{
    ed_select(editor, sk_scene_find_key(ed_scene(editor), key), ED_SELECT_ONLY);
    return ed_stroke_begin(editor, &sculpt, made, err);
}

static void follow(EdEditor *editor, const Stroke *stroke, EdStroke *made)
{
    vec3s from = {{stroke->points[0][0], stroke->points[0][1], 0}};
    ed_stroke_dab(editor, made, from);
    for (int i = 1; i < stroke->point_count; i++) {
        vec3s to = {{stroke->points[i][0], stroke->points[i][1], 0}};
        int count = (int)ceilf(4 * glms_vec3_distance(from, to) / stroke->sculpt.radius);
        for (int dab = 1; dab <= count; dab++)
            ed_stroke_dab(editor, made, glms_vec3_lerp(from, to, (float)dab / (float)count));
        from = to;
    }
}

static bool make_strokes(EdEditor *editor, const Stroke *strokes, size_t count, SkError *err)
{
    for (const Stroke *stroke = strokes; stroke < strokes + count; stroke++) {
        EdStroke made;
        if (!begin(editor, stroke->key, stroke->sculpt, &made, err))
            return false;
        for (int pass = 0; pass < stroke->passes; pass++)
            follow(editor, stroke, &made);
        ed_gesture_commit(editor, made.gesture);
    }
    return true;
}

/* Touches each spot whose height (in the world; the lake is at 0) and steepness lie in a range. */
typedef struct Wash {
    const char *key;
    EdSculpt sculpt;
    float lowest, highest;
    float least_slope, most_slope; /* Degrees. */
} Wash;

static const Wash washes[] = {
    {"land", {ED_SCULPT_PAINT, 3, 0.45F, 1, ROCK}, 8, 200, 43, 90},
    {"land", {ED_SCULPT_PAINT, 4, 0.3F, 1, ROCK}, 29, 200, 0, 90},
    {"land", {ED_SCULPT_PAINT, 3, 0.7F, 1, SNOW}, 37, 200, 0, 57},
    {"land", {ED_SCULPT_PAINT, 3, 0.5F, 1, EARTH}, -50, 0.4F, 0, 90},
    {"pines", {ED_SCULPT_CLEAR, 3, 1, .softness = 0.2F}, -50, 0.8F, 0, 90},
    {"pines", {ED_SCULPT_CLEAR, 3, 1, .softness = 0.2F}, 24, 200, 0, 90},
    {"maples", {ED_SCULPT_CLEAR, 3, 1, .softness = 0.2F}, -50, 0.8F, 0, 90},
    {"bushes", {ED_SCULPT_CLEAR, 3, 1, .softness = 0.2F}, -50, 0.8F, 0, 90},
};

static bool make_wash(EdEditor *editor, const Wash *wash, SkError *err)
{
    const int side = 160;
    EdStroke made;
    if (!begin(editor, wash->key, wash->sculpt, &made, err))
        return false;
    for (int i = 0; i < side * side; i++) {
        int row = i / side;
        vec2s place = {{(float)(i % side) / (float)(side - 1), (float)row / (float)(side - 1)}};
        vec3s normal;
        vec3s point =
            sk_ground_surface(sk_world_ground(ed_world(editor), made.terrain), place, &normal);
        point = glms_mat4_mulv3(sk_world_matrix(ed_world(editor), made.terrain), point, 1);
        float slope = glm_deg(acosf(fminf(normal.z, 1)));
        if (point.z >= wash->lowest && point.z <= wash->highest && slope >= wash->least_slope &&
            slope <= wash->most_slope)
            ed_stroke_dab(editor, &made, point);
    }
    ed_gesture_commit(editor, made.gesture);
    return true;
}

static void remove_maps(const char *scene)
{
    static const char *const names[] = {"height", "layers", "pines", "maples", "rocks", "bushes"};
    char *folder = sk_path_folder(scene);
    for (size_t i = 0; i < SK_COUNT(names); i++) {
        char *path = sk_format("%s/terrain/valley_%s.png", folder, names[i]);
        sk_file_remove(path, NULL);
        free(path);
    }
    free(folder);
}

int main(int count, char **arguments)
{
    if (count != 2) {
        (void)fprintf(stderr, "usage: lantern_valley SCENE\n");
        return 2;
    }
    remove_maps(arguments[1]);
    char *program = sk_program_path();
    char *settings = sk_format("%s-files", program);
    EdEditor *editor = ed_editor_create(&(EdEditorDef){.settings_folder = settings});
    SkError err = {"the scene was not opened, or not saved"};
    bool ok = ed_start(editor, arguments[1]) &&
              make_strokes(editor, sculpting, SK_COUNT(sculpting), &err) &&
              make_strokes(editor, dressing, SK_COUNT(dressing), &err);
    for (size_t i = 0; ok && i < SK_COUNT(washes); i++)
        ok = make_wash(editor, &washes[i], &err);
    ok = ok && ed_save(editor);
    if (!ok)
        (void)fprintf(stderr, "lantern_valley: error: %s\n", err.message);
    ed_editor_destroy(editor);
    free(settings);
    free(program);
    return !ok;
}
