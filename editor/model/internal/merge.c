#include "editor/model/internal/merge.h"

#include "core/unicode.h"
#include "scene/path_map.h"
#include "script/conflicts.h"
#include "script/export.h"
#include "script/load.h"

/* Merging by decisions. */

typedef struct Chooser {
    const EdDecisions *decisions;
    const SkSide *otherwise; /* NULL takes the suggestion. */
} Chooser;

static SkSide choose(const SkConflict *conflict, void *user)
{
    const Chooser *chooser = user;
    const EdDecision *decision =
        chooser->decisions ? ed_decision_on(chooser->decisions, conflict) : NULL;
    if (decision)
        return decision->side;
    return chooser->otherwise ? *chooser->otherwise : conflict->choice;
}

/* `conflicts` may be NULL. */
static SkScene *merge_scenes(SkMergeDef def, Chooser chooser, SkConflictList *conflicts,
                             SkError *err)
{
    def.choose = choose;
    def.user = &chooser;
    SkConflictList unwanted = {0};
    SkScene *scene = sk_scene_merge(&def, conflicts ? conflicts : &unwanted, err);
    sk_conflict_list_release(&unwanted);
    return scene;
}

static SkMergeDef versions_of(const EdMerge *merge)
{
    return (SkMergeDef){.base = merge->base,
                        .sides = {merge->sides[SK_OURS], merge->sides[SK_THEIRS]}};
}

static void list_conflicts(EdMerge *merge)
{
    SkError err;
    sk_conflict_list_release(&merge->conflicts);
    sk_scene_destroy(merge_scenes(versions_of(merge), (Chooser){.decisions = &merge->decisions},
                                  &merge->conflicts, &err));
    merge->open_count = 0;
    for (size_t i = 0; i < merge->conflicts.count; i++)
        merge->open_count += !ed_decision_on(&merge->decisions, &merge->conflicts.items[i]);
}

bool ed_merge_follow(EdMerge *merge, const SkHistory *history)
{
    const EdDecisions *decisions = ed_decision_log_find(&merge->log, history);
    if (ed_decisions_equal(decisions, &merge->decisions))
        return false;
    SK_RELEASE(&merge->decisions);
    merge->decisions = ed_decisions_copy(decisions);
    list_conflicts(merge);
    return true;
}

void ed_merge_decide_rest(const EdMerge *merge, EdDecisions *decisions, SkSide side)
{
    SkConflictList met = {0};
    SkError err;
    sk_scene_destroy(merge_scenes(versions_of(merge), (Chooser){decisions, &side}, &met, &err));
    for (size_t i = 0; i < met.count; i++)
        ed_decide(decisions, &met.items[i], met.items[i].choice);
    sk_conflict_list_release(&met);
}

/* This is a merge too: of the user's edits, and of what the other choices change. Where both touch
 * one thing, the choice wins. */
static SkScene *outcome_of(const EdMerge *merge, const SkScene *scene, Chooser chooser,
                           SkError *err)
{
    static const SkSide the_choice = SK_THEIRS;
    SkScene *before =
        merge_scenes(versions_of(merge), (Chooser){.decisions = &merge->decisions}, NULL, err);
    SkScene *after = before ? merge_scenes(versions_of(merge), chooser, NULL, err) : NULL;
    SkMergeDef def = {.base = before, .sides = {scene, after}};
    SkScene *outcome =
        after ? merge_scenes(def, (Chooser){.otherwise = &the_choice}, NULL, err) : NULL;
    sk_scene_destroy(before);
    sk_scene_destroy(after);
    return outcome;
}

SkScene *ed_merge_outcome(const EdMerge *merge, const SkScene *scene, const EdDecisions *decisions,
                          SkError *err)
{
    return outcome_of(merge, scene, (Chooser){.decisions = decisions}, err);
}

bool ed_merge_export_suggestion(const EdMerge *merge, SkText *out, SkError *err)
{
    SkScene *scene = merge_scenes(versions_of(merge), (Chooser){0}, NULL, err);
    if (!scene)
        return false;
    sk_script_export(scene, out);
    sk_scene_destroy(scene);
    return true;
}

static bool export_side(const EdMerge *merge, const SkScene *scene, SkSide side, const char *path,
                        SkText *out, SkError *err)
{
    SkScene *outcome = outcome_of(merge, scene, (Chooser){&merge->decisions, &side}, err);
    if (!outcome)
        return false;
    sk_scene_set_file(outcome, sk_scene_file(scene));
    sk_script_export_for(outcome, path, out);
    sk_scene_destroy(outcome);
    return true;
}

bool ed_merge_export(const EdMerge *merge, const SkScene *scene, const char *path, SkText *out,
                     SkError *err)
{
    if (!merge || merge->open_count == 0) {
        sk_script_export_for(scene, path, out);
        return true;
    }
    SkText ours = {0}, theirs = {0};
    bool ok = export_side(merge, scene, SK_OURS, path, &ours, err) &&
              export_side(merge, scene, SK_THEIRS, path, &theirs, err);
    if (ok)
        sk_conflicts_join(ours.data, theirs.data, out);
    sk_text_release(&ours);
    sk_text_release(&theirs);
    return ok;
}

/* The versions. */

void ed_merge_destroy(EdMerge *merge)
{
    if (!merge)
        return;
    sk_scene_destroy(merge->sides[SK_OURS]);
    sk_scene_destroy(merge->sides[SK_THEIRS]);
    sk_scene_destroy(merge->base);
    ed_decision_log_release(&merge->log);
    SK_RELEASE(&merge->decisions);
    sk_conflict_list_release(&merge->conflicts);
    free(merge);
}

/* An absent version is an empty string. */
static void encode_version(const SkScene *scene, SkText *out)
{
    SkText script = {0};
    if (scene)
        sk_script_export(scene, &script);
    sk_put_string(out, script.data);
    sk_text_release(&script);
}

void ed_merge_encode(const EdMerge *merge, SkText *out)
{
    encode_version(merge->sides[SK_OURS], out);
    encode_version(merge->sides[SK_THEIRS], out);
    encode_version(merge->base, out);
}

/* With no host it opens no prefab, and so does not depend on the project's mounts. */
static SkScene *decode_version(SkReader *reader)
{
    const char *script = sk_take_string(reader);
    return *script ? sk_script_load_text(script, strlen(script), "merge", NULL, NULL) : NULL;
}

EdMerge *ed_merge_decode(SkReader *reader)
{
    EdMerge *merge = SK_NEW(EdMerge, 1);
    merge->sides[SK_OURS] = decode_version(reader);
    merge->sides[SK_THEIRS] = decode_version(reader);
    merge->base = decode_version(reader);
    merge->is_in_file = true;
    if (!merge->sides[SK_OURS] || !merge->sides[SK_THEIRS]) {
        ed_merge_destroy(merge);
        return NULL;
    }
    list_conflicts(merge);
    return merge;
}

void ed_merge_map_paths(EdMerge *merge, SkPathMapFn *map, void *user)
{
    sk_scene_map_paths(merge->sides[SK_OURS], map, user);
    sk_scene_map_paths(merge->sides[SK_THEIRS], map, user);
    if (merge->base)
        sk_scene_map_paths(merge->base, map, user);
    list_conflicts(merge);
}

/* Reading a file. */

/* Release `scripts` whatever it returns. */
static bool split(const SkText *bytes, SkConflictScripts *scripts)
{
    if (bytes->length == 0 || !memchr(bytes->data, '<', bytes->length))
        return false;
    SkText text = {0};
    sk_text_add_bytes(&text, bytes->data, bytes->length);
    sk_text_decode(&text);
    bool has_conflicts = sk_conflicts_split(sk_text_string(&text), scripts);
    sk_text_release(&text);
    return has_conflicts;
}

bool ed_has_conflict_markers(const SkText *bytes)
{
    SkConflictScripts scripts = {0};
    bool has_conflicts = split(bytes, &scripts);
    sk_conflict_scripts_release(&scripts);
    return has_conflicts;
}

/* `whose` is NULL for the base, which a merge can do without. */
static void run_version(const SkText *script, const char *whose, const char *path,
                        const SkScriptHost *host, SkText *encoded, SkReport *report)
{
    SkReport problems = {0};
    SkScene *scene =
        sk_script_load_text(sk_text_string(script), script->length, path, host, &problems);
    for (size_t i = 0; !scene && whose && i < problems.problems.count; i++) {
        if (problems.problems.items[i].severity == SK_ERROR)
            sk_report_add(report, SK_WARNING, (SkWhere){.file = path},
                          "its conflicts cannot be listed, since %s side does not load: %s", whose,
                          problems.problems.items[i].message);
    }
    encode_version(scene, encoded);
    sk_scene_destroy(scene);
    sk_report_release(&problems);
}

EdMerge *ed_merge_read(const SkText *bytes, const char *path, const SkScriptHost *host,
                       SkReport *report)
{
    SkConflictScripts scripts = {0};
    EdMerge *merge = NULL;
    if (split(bytes, &scripts)) {
        SkText encoded = {0};
        run_version(&scripts.sides[SK_OURS], "your", path, host, &encoded, report);
        run_version(&scripts.sides[SK_THEIRS], "their", path, host, &encoded, report);
        if (scripts.has_base)
            run_version(&scripts.base, NULL, path, host, &encoded, report);
        else
            encode_version(NULL, &encoded);
        SkReader reader = sk_reader(encoded.data, encoded.length);
        merge = ed_merge_decode(&reader);
        sk_text_release(&encoded);
    }
    sk_conflict_scripts_release(&scripts);
    return merge;
}
