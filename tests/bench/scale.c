/* Runs each whole-scene operation on scenes of many shapes, at one size and at ten times that, and
 * prints the processor time of both and their ratio. A quadratic path shows as a ratio near 100.
 * Usage, in the checkout's root: scale [SCENE...] */
#include "core/file.h"
#include "core/path.h"
#include "core/platform.h"
#include "editor/model/actions.h"
#include "editor/model/console.h"
#include "editor/model/files.h"
#include "editor/viewport/viewport.h"
#include "script/conflicts.h"
#include "script/export.h"
#include "script/load.h"

#include <stdio.h>
#include <time.h>

enum {
    SMALL = 9900,
    GROWTH = 10,
    STEPS = 10,
    LARGEST_SCRIPT = 1 << 16,
};

static const char *const scenes[] = {"flat",     "wide",      "deep",    "namesakes",
                                     "compound", "materials", "curves",  "effects",
                                     "prefabs",  "missing",   "scripts", "bodies"};

typedef struct Bench {
    EdEditor *editor;
    const char *path;
} Bench;

typedef struct Operation {
    const char *name;
    bool (*run)(Bench *bench, const char *argument);
    const char *argument;
} Operation;

static bool open_scene(Bench *bench, const char *argument)
{
    (void)argument;
    return ed_open(bench->editor, bench->path);
}

static bool export_scene(Bench *bench, const char *argument)
{
    (void)argument;
    return sk_script_save(ed_scene(bench->editor), bench->path, NULL);
}

static bool play(Bench *bench, const char *argument)
{
    (void)argument;
    SkWorld *world = ed_world(bench->editor);
    sk_world_set_mode(world, SK_WORLD_PLAYING);
    for (int step = 0; step < STEPS; step++) {
        sk_world_step(world);
        sk_world_draw_list(world);
    }
    sk_world_set_mode(world, SK_WORLD_EDITING);
    sk_world_reset(world);
    return true;
}

static bool run_action(Bench *bench, const char *name)
{
    return ed_run_action(bench->editor, name);
}

static bool run_on_all(Bench *bench, const char *name)
{
    return ed_run_action(bench->editor, "edit.select_all") && ed_run_action(bench->editor, name);
}

/* The body sees `nodes`, which lists those that are no part of a prefab, parents first. */
static bool run_lua(Bench *bench, const char *body)
{
    SkScene *scene = ed_scene(bench->editor);
    SkText entry = {0};
    sk_text_add(&entry, "local nodes = {}\n"
                        "for target, key, name in ([[");
    for (SkId id = sk_scene_first_child(scene, SK_NO_ID); !sk_id_is_none(id);
         id = sk_scene_walk(scene, id, SK_NO_ID)) {
        if (!strchr(sk_scene_key(scene, id), '/'))
            sk_text_printf(&entry, "%s %s %s ", sk_scene_target(scene, id)->name,
                           sk_scene_key(scene, id), sk_scene_name(scene, id));
    }
    sk_text_printf(&entry,
                   "]]):gmatch('(%%S+) (%%S+) (%%S+)') do\n"
                   "  nodes[#nodes + 1] = {target = target, handle = _G[key], name = name}\n"
                   "end\n"
                   "local function bind(node) skBind(node.target, node.handle) end\n%s",
                   body);
    bool ok = ed_console_run(bench->editor, entry.data);
    sk_text_release(&entry);
    return ok;
}

/* Ours is the open scene as it has been edited, and theirs has lost every second root. */
static bool merge(Bench *bench, const char *argument)
{
    (void)argument;
    SkReport report = {0};
    SkText ours = {0}, merged = {0};
    SkScriptHost host = {0};
    sk_script_export(ed_scene(bench->editor), &ours);
    SkScene *sides[] = {sk_script_load_text(ours.data, ours.length, bench->path, &host, &report),
                        sk_script_load(bench->path, &host, &report, NULL),
                        sk_script_load(bench->path, &host, &report, NULL)};
    SkConflictList conflicts = {0};
    bool ok = sides[0] && sides[1] && sides[2];
    for (SkId id = ok ? sk_scene_first_child(sides[1], SK_NO_ID) : SK_NO_ID; !sk_id_is_none(id);) {
        SkId next = sk_scene_next_sibling(sides[1], id);
        sk_scene_delete(sides[1], id, NULL);
        id = sk_id_is_none(next) ? next : sk_scene_next_sibling(sides[1], next);
    }
    SkMergeDef def = {.base = sides[2], .sides = {sides[0], sides[1]}};
    ok = ok && sk_script_merge(&def, &merged, &conflicts, NULL);
    for (size_t i = 0; i < SK_COUNT(sides); i++)
        sk_scene_destroy(sides[i]);
    sk_conflict_list_release(&conflicts);
    sk_text_release(&ours);
    sk_text_release(&merged);
    sk_report_release(&report);
    return ok;
}

static const Operation operations[] = {
    {"load from Lua", open_scene, NULL},
    {"export", export_scene, NULL},
    {"load exported", open_scene, NULL},
    {"play", play, NULL},
    {"find each", run_lua, "for _, node in ipairs(nodes) do assert(skFind(node.name)) end"},
    {"find and rename", run_lua,
     "for i, node in ipairs(nodes) do\n"
     "  assert(skFind(node.name)) bind(node) skParameter(node.target, 'name', 'new' .. i)\n"
     "end"},
    {"undo", run_action, "edit.undo"},
    {"find and delete", run_lua,
     "for i = #nodes, 1, -1 do\n"
     "  assert(skFind(nodes[i].name)) bind(nodes[i]) skDelete(nodes[i].target)\n"
     "end"},
    {"undo", run_action, "edit.undo"},
    {"delete all", run_on_all, "edit.delete"},
    {"undo", run_action, "edit.undo"},
    {"duplicate all", run_on_all, "edit.duplicate"},
    {"undo", run_action, "edit.undo"},
    {"group all", run_on_all, "edit.group"},
    {"undo", run_action, "edit.undo"},
    {"move and reverse", run_lua,
     "for i, node in ipairs(nodes) do\n"
     "  bind(node) skParameter(node.target, 'position', i, 0, 0) skOrder(node.target, nil)\n"
     "end"},
    {"merge", merge, NULL},
    {"undo", run_action, "edit.undo"},
};

enum {
    OPERATION_COUNT = SK_COUNT(operations)
};

static bool write_scene(const char *path, const char *name, int count)
{
    SkText script = {0};
    bool ok = sk_file_read("tests/bench/scale.lua", LARGEST_SCRIPT, &script, NULL);
    sk_text_printf(&script, "scenes.%s(%d)\n", name, count);
    ok = ok && sk_file_save(path, script.data, script.length, NULL);
    sk_text_release(&script);
    return ok;
}

/* Each time, in milliseconds, ends with the draw list ready. */
static bool measure(const char *folder, const char *scene, int count, double *times)
{
    char *path = sk_path_join(folder, "scene.lua");
    Bench bench = {ed_editor_create(&(EdEditorDef){.settings_folder = folder}), path};
    EdViewport *viewport = ed_viewport_create(bench.editor);
    bool ok = write_scene(path, scene, count);
    for (size_t i = 0; ok && i < OPERATION_COUNT; i++) {
        clock_t start = clock();
        ok = operations[i].run(&bench, operations[i].argument);
        sk_world_draw_list(ed_world(bench.editor));
        times[i] = (double)(clock() - start) * 1000 / CLOCKS_PER_SEC;
        if (!ok)
            (void)fprintf(stderr, "scale: error: '%s' failed on %s, with %d nodes\n",
                          operations[i].name, scene, count);
    }
    ed_viewport_destroy(viewport);
    ed_editor_destroy(bench.editor);
    sk_file_remove(path, NULL);
    free(path);
    return ok;
}

static bool compare_sizes(const char *folder, const char *scene)
{
    double small[OPERATION_COUNT] = {0}, large[OPERATION_COUNT] = {0};
    bool ok = measure(folder, scene, SMALL, small) && measure(folder, scene, SMALL * GROWTH, large);
    for (size_t i = 0; i < OPERATION_COUNT; i++)
        printf("%-10s %-17s %8.1f ms %9.1f ms %6.1fx\n", scene, operations[i].name, small[i],
               large[i], large[i] / small[i]);
    (void)fflush(stdout);
    return ok;
}

int main(int argc, char **argv)
{
    char *program = sk_program_path();
    char *folder = sk_format("%s-files", program);
    char *prefab = sk_path_join(folder, "prefab.lua");
    char *script = sk_path_join(folder, "script.lua");
    const char behaviour[] = "function onStep() skPosition(self) end";
    bool ok = sk_folder_make(folder, NULL) && write_scene(prefab, "prefab", 0) &&
              sk_file_save(script, behaviour, strlen(behaviour), NULL);
    size_t count = argc > 1 ? (size_t)argc - 1 : SK_COUNT(scenes);
    for (size_t i = 0; ok && i < count; i++)
        ok = compare_sizes(folder, argc > 1 ? argv[i + 1] : scenes[i]);
    free(script);
    free(prefab);
    free(folder);
    free(program);
    return !ok;
}
