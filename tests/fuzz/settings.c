/* The editor's settings.json, as the editor starts and ends. */
#include "tests/fuzz/frame/fuzz.h"

#include "editor/model/actions.h"
#include "editor/model/files.h"
#include "editor/model/settings.h"

static void prepare(void)
{
    fuzz_write_text("/a.lua", "");
    fuzz_words("\\n null 1e999 nan \"keys.edit.undo\": \"console.history\":");
    fuzz_seed_sample("tests/samples/settings-1/settings.json");
    fuzz_seed_text(
        "{\"values\": {\"files.recent\": \"/a.lua\\n/b.lua\", \"keys.file.save\": \"F2 Ctrl+B\"}}");
}

static void run(const uint8_t *bytes, size_t length)
{
    fuzz_write("/home/settings.json", bytes, length);
    EdEditor *editor = ed_editor_create(&(EdEditorDef){.settings_folder = "/home"});
    ed_setting_number(editor, "viewport.snap", 0);
    ed_action_for_chord(editor, "Ctrl+B", NULL);
    ed_bind_action(editor, ed_find_action(editor, "edit.undo"), "Ctrl+B");
    if (ed_recent_count(editor))
        ed_open(editor, ed_recent_path(editor, 0));
    ed_editor_destroy(editor);
}

const FuzzTarget fuzz_target = {prepare, run, .quick_runs = 500};
