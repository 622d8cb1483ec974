/* project.json: read, used to find files, and written back. */
#include "tests/fuzz/frame/fuzz.h"

#include "core/project.h"

static void prepare(void)
{
    fuzz_write_text("/game/scenes/main.lua", "");
    fuzz_write_text("/game/Data/a.pk3", "PK");
    fuzz_words("\"version\": \"title\": \"icon\": \"start_scene\": \"mounts\": \"include\": null "
               "../ \\\\ C: \\u0000 \\ud800 1e999 \xEF\xBB\xBF \xFF\xFE");
    fuzz_seed_sample("tests/samples/project-1/project.json");
    fuzz_seed_text(
        "{\"start_scene\": \"Scenes\\\\MAIN.lua\", \"mounts\": [\"Data\", \"/game/Data/a.pk3\"],"
        " \"include\": [\"scenes\"], \"icon\": \"é.png\", \"later\": {\"a\": [1.5, true]}}");
}

static void find_files(const SkProject *project)
{
    SkError err;
    free(sk_project_start_scene(project, &err));
    SkReport report = {0};
    SkMounts *mounts = sk_project_open_mounts("/game/scenes", NULL, 0, &report);
    for (size_t i = 0; i < project->include.count; i++) {
        SkPathList paths = {0};
        sk_mounts_list(mounts, (SkListing){.under = project->include.items[i]}, &paths);
        sk_path_list_release(&paths);
    }
    if (project->icon)
        free(sk_mounts_find(mounts, NULL, project->icon, NULL));
    sk_mounts_destroy(mounts);
    sk_report_release(&report);
}

static void run(const uint8_t *bytes, size_t length)
{
    fuzz_write("/game/" SK_PROJECT_FILE, bytes, length);
    SkProject project, again;
    SkError err;
    if (!sk_project_read(&project, "/game", &err))
        return;
    find_files(&project);
    FUZZ_CHECK(sk_project_write(&project, &err));
    FUZZ_CHECK(sk_project_read(&again, "/game", &err));
    FUZZ_CHECK(sk_equal(again.title, project.title));
    FUZZ_CHECK(sk_equal(again.start_scene, project.start_scene));
    FUZZ_CHECK(again.mounts.count == project.mounts.count);
    sk_project_release(&again);
    sk_project_release(&project);
}

const FuzzTarget fuzz_target = {prepare, run, .quick_runs = 10000};
