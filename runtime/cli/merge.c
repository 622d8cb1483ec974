#include "core/file.h"
#include "runtime/cli/command.h"
#include "script/conflicts.h"
#include "script/load.h"

/* With no mounts in its host, the loader opens no prefab. */
static SkScene *load(const char *path, SkReport *report)
{
    return sk_script_load(path, &(SkScriptHost){0}, report, NULL);
}

static void report_conflicts(const SkConflictList *conflicts, const char *output, SkReport *report)
{
    SkText line = {0};
    for (size_t i = 0; i < conflicts->count; i++) {
        sk_text_truncate(&line, 0);
        sk_conflict_format(&conflicts->items[i], &line);
        sk_report_add(report, SK_ERROR, (SkWhere){.file = output}, "%s", line.data);
    }
    sk_text_release(&line);
}

/* A merge with conflicts is written too: it loads as ours, with theirs in comments. */
static bool write_merge(const SkMergeDef *def, const char *output, SkReport *report)
{
    SkText script = {0};
    SkConflictList conflicts = {0};
    SkError err;
    bool is_written = (sk_script_merge(def, &script, &conflicts, &err) &&
                       sk_file_save(output, script.data, script.length, &err)) ||
                      sk_command_fail(report, NULL, &err);
    report_conflicts(&conflicts, output, report);
    bool is_clean = is_written && conflicts.count == 0;
    sk_conflict_list_release(&conflicts);
    sk_text_release(&script);
    return is_clean;
}

static bool run(const SkArguments *arguments, SkReport *report)
{
    SkScene *base = load(arguments->operands.items[0], report);
    SkScene *ours = load(arguments->operands.items[1], report);
    SkScene *theirs = load(arguments->operands.items[2], report);
    SkMergeDef def = {.base = base, .sides = {[SK_OURS] = ours, [SK_THEIRS] = theirs}};
    bool ok = base && ours && theirs && write_merge(&def, arguments->output, report);
    sk_scene_destroy(base);
    sk_scene_destroy(ours);
    sk_scene_destroy(theirs);
    return ok;
}

const SkCommand sk_merge_command = {
    .name = "merge",
    .usage = "BASE OURS THEIRS -o OUT",
    .summary = "merges two versions of a scene by object and parameter",
    .operand_count = 3,
    .options = SK_OPTION_OUTPUT | SK_OPTION_MOUNT,
    .required = SK_OPTION_OUTPUT,
    .run = run,
};
