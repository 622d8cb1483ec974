#include "editor/model/game_build.h"

#include "core/path.h"
#include "editor/model/internal/state.h"
#include "editor/model/settings.h"

#include <inttypes.h>

static const char *root_of(const EdEditor *editor)
{
    const char *root = editor->document->workspace->root;
    return root ? root : ".";
}

/* A path of this machine, so it stays out of project.json. The caller frees it. */
static char *output_setting(const EdEditor *editor)
{
    return sk_format("build.output.%016" PRIx64, ed_path_hash(root_of(editor)));
}

char *ed_game_build_output(const EdEditor *editor)
{
    char *name = output_setting(editor);
    const char *last = ed_setting(editor, name);
    free(name);
    return last ? sk_strdup(last) : sk_format("%s-windows", root_of(editor));
}

static void note_file(const char *path, size_t bytes, void *user)
{
    EdGameBuild *build = user;
    SK_PUSH(&build->files, (EdBuiltFile){sk_strdup(path), bytes});
    if (!build->program && sk_equal(build->folder, build->output) &&
        sk_ends_with_nocase(path, ".exe"))
        build->program = sk_path_join(build->folder, path);
}

static void run(void *user)
{
    EdGameBuild *build = user;
    SkPackDef def = {.project = build->root,
                     .output = build->output,
                     .mounts = (const char *const *)build->mounts.items,
                     .mount_count = build->mounts.count,
                     .on_file = note_file,
                     .user = build};
    build->has_succeeded = sk_pack(&def, &build->size, &build->report);
    atomic_store(&build->has_ended, true);
}

EdGameBuild *ed_game_build_start(EdEditor *editor, const char *output)
{
    EdGameBuild *build = SK_NEW(EdGameBuild, 1);
    build->root = sk_strdup(root_of(editor));
    char *beside = sk_path_folder(build->root);
    build->output = sk_path_join(beside, output);
    free(beside);
    build->folder = sk_ends_with_nocase(output, ".zip") ? sk_path_folder(build->output)
                                                        : sk_strdup(build->output);
    for (size_t i = 0; i < editor->mounts.count; i++)
        SK_PUSH(&build->mounts, sk_strdup(editor->mounts.items[i]));
    build->thread = sk_thread_start(run, build);
    if (!build->thread)
        run(build);
    return build;
}

bool ed_game_build_finish(EdGameBuild *build, EdEditor *editor)
{
    if (!atomic_load(&build->has_ended))
        return false;
    ed_log_report(editor, &build->report);
    if (!build->has_succeeded)
        return true;
    ed_log(editor, ED_MESSAGE_NOTE, "Built the game into %s.", build->output);
    char *name = output_setting(editor);
    ed_set_setting(editor, name, build->output);
    free(name);
    return true;
}

void ed_game_build_destroy(EdGameBuild *build)
{
    if (!build)
        return;
    sk_thread_join(build->thread);
    for (size_t i = 0; i < build->files.count; i++)
        free(build->files.items[i].path);
    SK_RELEASE(&build->files);
    sk_report_release(&build->report);
    sk_path_list_release(&build->mounts);
    free(build->program);
    free(build->folder);
    free(build->output);
    free(build->root);
    free(build);
}
