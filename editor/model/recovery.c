/* Brings back the unsaved edits that a dead editor left in its journal. */
#include "core/path.h"
#include "core/random.h"
#include "editor/model/internal/images.h"
#include "editor/model/internal/state.h"
#include "script/load.h"

/* NULL unless the journal is free and has edits. One that has none is removed. */
static EdJournal *adopt_with_edits(EdEditor *editor, const char *path, bool is_quiet)
{
    SkError err;
    EdJournal *journal = ed_journal_adopt(path, &err);
    if (!journal && err.message[0] && !is_quiet)
        ed_log(editor, ED_MESSAGE_WARNING, "%s", err.message);
    if (!journal || ed_journal_has_edits(journal))
        return journal;
    ed_journal_discard(journal);
    return NULL;
}

/* Takes over the journal. The document's file has the hash that the dead editor last saw. */
static EdDocument *replay(EdEditor *editor, EdJournal *journal)
{
    const EdJournalStart *start = ed_journal_start(journal);
    const char *path = *start->scene_path ? start->scene_path : NULL;
    const char *root = *start->project_root ? start->project_root : NULL;
    EdWorkspace *workspace =
        path ? ed_workspace_hold_around(editor, path) : ed_workspace_hold(editor, root);
    SkScriptHost host = ed_workspace_script_host(editor, workspace);
    SkReport report = {0};
    SkScene *scene = sk_script_load_text(start->script, start->script_length,
                                         path ? path : "Untitled", &host, &report);
    if (!scene) {
        sk_report_add(&report, SK_ERROR, SK_NOWHERE, "so the unsaved edits stay in '%s'",
                      editor->recovery_folder);
        ed_log_report(editor, &report);
        sk_report_release(&report);
        ed_workspace_drop(workspace);
        ed_journal_close(journal);
        return NULL;
    }
    sk_report_release(&report);
    EdDocument *document = ed_document_create(editor, workspace, scene, path);
    if (!path)
        ed_document_attach_prefabs(document);
    EdReplay replayed;
    SkError err;
    if (!ed_journal_replay(journal, document->history, &replayed, &err))
        ed_log(editor, ED_MESSAGE_WARNING, "%s", err.message);
    document->journal = journal;
    document->merge = replayed.merge;
    document->saved_state = replayed.saved_state;
    document->file.hash = replayed.file_hash;
    return document;
}

/* True if the editor died between writing the file and noting that it had. */
static bool file_holds_scene(const EdDocument *document, EdFileVersion file)
{
    SkText script = {0};
    SkError err;
    bool is_same =
        ed_merge_export(document->merge, document->scene, document->path, &script, &err) &&
        sk_hash(script.data, script.length) == file.hash;
    sk_text_release(&script);
    return is_same;
}

typedef enum Verdict {
    RECOVER,
    DISCARD,
    LEAVE_FOR_LATER,
} Verdict;

static Verdict judge(EdDocument *document, EdFileVersion file)
{
    if (!ed_document_is_modified(document))
        return DISCARD;
    if (file.hash == document->file.hash)
        return RECOVER;
    if (file_holds_scene(document, file))
        return DISCARD;
    char *heading = sk_format("%s has unsaved edits from a crash", ed_document_title(document));
    int answer = ed_ask(document->editor,
                        &(EdQuestion){"recover_changed",
                                      "warning",
                                      heading,
                                      "Its file has changed since. Recovering shows the scene as "
                                      "you last had it, and leaves the file alone until you save.",
                                      {"Recover My Edits", "Discard My Edits", "Cancel"}});
    free(heading);
    return answer == ED_CANCELLED ? LEAVE_FOR_LATER : (Verdict)answer;
}

static EdDocument *recover(EdEditor *editor, EdJournal *journal, EdFileVersion file,
                           bool *is_cancelled)
{
    EdDocument *document = replay(editor, journal);
    if (!document)
        return NULL;
    Verdict verdict = judge(document, file);
    if (verdict != RECOVER) {
        *is_cancelled = verdict == LEAVE_FOR_LATER;
        if (verdict == DISCARD)
            ed_document_abandon(document);
        ed_document_destroy(document);
        return NULL;
    }
    if (file.hash != document->file.hash)
        ed_document_note_file(document, file, false);
    document->file = file;
    ed_log(editor, ED_MESSAGE_NOTE, "Recovered the unsaved edits of %s.",
           ed_document_title(document));
    return document;
}

EdDocument *ed_recover_scene(EdEditor *editor, const char *path, EdFileVersion file,
                             bool *is_cancelled)
{
    SkPathList journals = {0};
    ed_journal_list(editor->recovery_folder, path, &journals);
    EdDocument *document = NULL;
    for (size_t i = 0; i < journals.count && !document && !*is_cancelled; i++) {
        EdJournal *journal = adopt_with_edits(editor, journals.items[i], true);
        if (journal && ed_same_path(ed_journal_start(journal)->scene_path, path))
            document = recover(editor, journal, file, is_cancelled);
        else
            ed_journal_close(journal);
    }
    sk_path_list_release(&journals);
    return document;
}

static EdFileVersion version_of_scene_file(const EdJournal *journal)
{
    const char *path = ed_journal_start(journal)->scene_path;
    EdFileVersion file = {0};
    SkText bytes = {0};
    if (*path)
        ed_file_read_version(path, &bytes, &file, NULL);
    sk_text_release(&bytes);
    return file;
}

EdDocument *ed_recover_newest(EdEditor *editor)
{
    SkPathList journals = {0};
    ed_journal_list(editor->recovery_folder, NULL, &journals);
    EdDocument *document = NULL;
    bool is_cancelled = false;
    for (size_t i = 0; i < journals.count && !document && !is_cancelled; i++) {
        EdJournal *journal = adopt_with_edits(editor, journals.items[i], true);
        if (!journal)
            continue;
        ed_finish_save(editor, ed_journal_start(journal)->scene_path);
        document = recover(editor, journal, version_of_scene_file(journal), &is_cancelled);
    }
    sk_path_list_release(&journals);
    return document;
}

void ed_sweep_journals(EdEditor *editor)
{
    SkPathList journals = {0};
    ed_journal_list(editor->recovery_folder, NULL, &journals);
    for (size_t i = 0; i < journals.count; i++) {
        EdJournal *journal = adopt_with_edits(editor, journals.items[i], false);
        if (!journal)
            continue;
        const char *path = ed_journal_start(journal)->scene_path;
        ed_log(editor, ED_MESSAGE_NOTE,
               "A crash left unsaved edits of %s. File > Recover Unsaved Edits opens them.",
               *path ? sk_path_name(path) : "an untitled scene");
        ed_journal_close(journal);
    }
    sk_path_list_release(&journals);
}
