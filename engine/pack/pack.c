#include "pack/pack.h"

#include "core/path.h"
#include "pack/contents.h"
#include "pack/program.h"

static bool is_zip(const SkPackDef *def)
{
    return sk_ends_with_nocase(def->output, ".zip");
}

static bool read_project(const char *path, SkProject *project, SkError *err)
{
    bool is_file = sk_equal_nocase(sk_path_name(path), SK_PROJECT_FILE);
    char *root = is_file ? sk_path_folder(path) : sk_strdup(path);
    bool ok = sk_project_read(project, root, err);
    free(root);
    return ok;
}

static bool write_game(const SkPackDef *def, const SkProject *project, const SkBundle *bundle,
                       SkError *err)
{
    if (!is_zip(def))
        return sk_bundle_write_folder(bundle, def->output, err);
    char *top = sk_game_file_name(project->title);
    bool ok = sk_bundle_write_zip(bundle, top, def->output, err);
    free(top);
    return ok;
}

bool sk_pack(const SkPackDef *def, SkPackSize *size, SkReport *report)
{
    size_t earlier_errors = sk_report_count(report, SK_ERROR);
    SkProject project = {0};
    SkBundle bundle = {0};
    SkError err;
    bool ok = read_project(def->project, &project, &err) &&
              (is_zip(def) || sk_bundle_check_folder(def->output, &err));
    if (ok) {
        ok = sk_pack_program(&project, def->player, &bundle, &err);
        sk_pack_contents(def, &project, &bundle, report);
    }
    if (ok && sk_report_count(report, SK_ERROR) == earlier_errors)
        ok = write_game(def, &project, &bundle, &err);
    if (!ok)
        sk_report_add(report, SK_ERROR, SK_NOWHERE, "%s", err.message);

    ok = sk_report_count(report, SK_ERROR) == earlier_errors;
    *size = (SkPackSize){.files = bundle.count};
    for (size_t i = 0; i < bundle.count; i++) {
        size->bytes += bundle.items[i].bytes.length;
        if (ok && def->on_file)
            def->on_file(bundle.items[i].path, bundle.items[i].bytes.length, def->user);
    }
    sk_bundle_release(&bundle);
    sk_project_release(&project);
    return ok;
}
