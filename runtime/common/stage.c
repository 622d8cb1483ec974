#include "runtime/common/stage.h"

#include "core/file.h"
#include "core/path.h"
#include "core/platform.h"
#include "core/project.h"
#include "game/start_poses.h"
#include "runtime/common/terminal.h"
#include "script/load.h"

static void print_to_output(void *user, const char *line)
{
    (void)user;
    sk_terminal_print(SK_STANDARD_OUTPUT, "%s\n", line);
}

static void print_to_log(void *log, const char *line)
{
    sk_log(log, SK_NOTE, SK_LOG_SCRIPT, "%s", line);
}

/* The scene that a path stands for, which the caller frees. */
static char *find_scene(const char *path, SkError *err)
{
    SkFileInfo info;
    bool is_folder = sk_file_info(path, &info) && info.is_folder;
    if (!is_folder && !sk_equal_nocase(sk_path_name(path), SK_PROJECT_FILE))
        return sk_strdup(path);
    char *root = is_folder ? sk_strdup(path) : sk_path_folder(path);
    SkProject project;
    char *scene =
        sk_project_read(&project, root, err) ? sk_project_start_scene(&project, err) : NULL;
    sk_project_release(&project);
    free(root);
    return scene;
}

static SkMounts *open_mounts(const char *scene, const SkWordList *extra, SkReport *report)
{
    char *file = sk_path_absolute(scene);
    char *folder = sk_path_folder(file);
    SkMounts *mounts = sk_project_open_mounts(folder, extra->items, extra->count, report);
    free(folder);
    free(file);
    return mounts;
}

bool sk_stage_open(SkStage *stage, const char *path, const SkArguments *arguments,
                   bool prints_to_output, SkReport *report)
{
    *stage = (SkStage){.log = arguments->log, .is_debugged = arguments->given & SK_OPTION_DEBUG};
    SkError err;
    char *file = find_scene(path, &err);
    if (!file) {
        sk_report_add(report, SK_ERROR, (SkWhere){.file = path}, "%s", err.message);
        return false;
    }
    size_t errors = sk_report_count(report, SK_ERROR);
    stage->assets = sk_assets_create(open_mounts(file, &arguments->mounts, report));
    stage->jobs = sk_jobs_create(arguments->threads);
    stage->host = (SkScriptHost){
        .mounts = sk_assets_mounts(stage->assets),
        .poses = sk_start_poses_create(stage->assets),
        .print = prints_to_output ? print_to_output : print_to_log,
        .user = stage->log,
    };
    stage->is_replayed =
        arguments->replay && sk_recording_load(&stage->input.recording, arguments->replay, report);
    if (sk_report_count(report, SK_ERROR) == errors)
        stage->scene = sk_script_load(file, &stage->host, report, NULL);
    free(file);
    return stage->scene != NULL;
}

void sk_stage_release(SkStage *stage)
{
    sk_debug_server_destroy(stage->debugger);
    sk_scene_destroy(stage->source);
    if (stage->world)
        sk_world_destroy(stage->world);
    else
        sk_scene_destroy(stage->scene);
    sk_recording_release(&stage->input.recording);
    sk_start_poses_destroy(stage->host.poses);
    sk_assets_destroy(stage->assets);
    sk_jobs_destroy(stage->jobs);
    free(stage->settings_folder);
    *stage = (SkStage){0};
}

void sk_stage_start(SkStage *stage, bool in_background)
{
    /* Even a caller who waits gains from having the workers load several files at once. */
    SkWorldDef def = {.assets = stage->assets,
                      .jobs = stage->jobs,
                      .loads_in_background = true,
                      .settings_folder = stage->settings_folder,
                      .log = stage->log};
    if (stage->is_debugged) {
        stage->source = stage->scene;
        stage->scene = sk_scene_clone(stage->source);
    }
    stage->world = sk_world_adopt(stage->scene, &def);
    if (stage->source)
        sk_scene_listen(stage->source, sk_world_mirror, stage->world);
    if (stage->is_replayed || stage->input.is_live)
        sk_world_set_input(stage->world, &stage->input);
    sk_world_request_assets(stage->world);
    if (!in_background)
        sk_world_finish_loading(stage->world);
}

bool sk_stage_open_debugger(SkStage *stage, const SkArguments *arguments, const char *program,
                            SkDebugHost host, SkReport *report)
{
    if (!stage->is_debugged)
        return true;
    SkError err;
    stage->debugger = sk_debug_server_create(
        &(SkDebugServerDef){stage->world, stage->source, program, host}, &err);
    char *settings = sk_settings_folder();
    bool ok = stage->debugger && sk_debug_server_listen(stage->debugger, settings, &err);
    free(settings);
    if (!ok)
        sk_report_add(report, SK_ERROR, (SkWhere){.file = program}, "%s", err.message);
    else if (arguments->waits_for_debugger)
        sk_debug_server_await_editor(stage->debugger);
    return ok;
}

static SkView find_view(SkStage *stage, const SkArguments *arguments, float aspect)
{
    if (arguments->given & SK_OPTION_EYE)
        return sk_view_look_at(arguments->eye, arguments->at, arguments->fov);
    SkId camera = sk_world_active_camera(stage->world);
    if (!sk_id_is_none(camera)) {
        SkView view = sk_world_camera_view(stage->world, camera);
        view.fov = arguments->given & SK_OPTION_FOV ? arguments->fov : view.fov;
        return view;
    }
    if (!stage->is_framed)
        stage->framed = sk_world_scene_bounds(stage->world);
    stage->is_framed = true;
    return sk_framing_view(stage->framed, arguments->fov, aspect);
}

SkRenderPass sk_stage_pass(SkStage *stage, const SkArguments *arguments, float aspect)
{
    return (SkRenderPass){
        .view = find_view(stage, arguments, aspect),
        .debug = arguments->debug_view,
        .no_cull = arguments->given & SK_OPTION_NO_CULL,
    };
}
