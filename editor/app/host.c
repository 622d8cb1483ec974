#include "editor/app/shell.h"

static int ask(void *user, const EdQuestion *question)
{
    EdShell *shell = user;
    UiMessageDesc message = {
        .title = "Skene",
        .heading = question->heading,
        .text = question->text,
        .icon = question->icon,
    };
    _Static_assert(sizeof question->answers <= sizeof message.buttons, "every answer is a button");
    for (int i = 0; i < ED_MAX_ANSWERS; i++)
        message.buttons[i] = question->answers[i];
    shell->open_dialogs++;
    int answer = ui_message_box(shell->bench.window, &message);
    shell->open_dialogs--;
    return answer < 0 ? ED_CANCELLED : answer;
}

static const char *pick_file(void *user, const EdFilePick *pick)
{
    static const UiFileDialogKind kinds[] = {[ED_PICK_OPEN] = UI_FILE_OPEN,
                                             [ED_PICK_SAVE] = UI_FILE_SAVE,
                                             [ED_PICK_FOLDER] = UI_FILE_FOLDER};
    EdShell *shell = user;
    shell->open_dialogs++;
    const char *path = ui_file_dialog(shell->bench.window, &(UiFileDialogDesc){
                                                               .kind = kinds[pick->kind],
                                                               .title = pick->title,
                                                               .folder = pick->folder,
                                                               .file_name = pick->file_name,
                                                               .filter_name = pick->filter_name,
                                                               .patterns = pick->patterns,
                                                           });
    shell->open_dialogs--;
    return path;
}

static const char *ask_text(void *user, const char *title, const char *label, const char *text)
{
    EdShell *shell = user;
    shell->open_dialogs++;
    const char *typed = ui_prompt(shell->bench.window, title, label, text);
    shell->open_dialogs--;
    return typed;
}

static const char *read_clipboard(void *user)
{
    return ui_clipboard_get(((EdShell *)user)->bench.app);
}

static void write_clipboard(void *user, const char *text)
{
    ui_clipboard_set(((EdShell *)user)->bench.app, text);
}

/* The window's idle task does the update, once the model is no longer waiting for an answer. */
static void owe_update(void *user)
{
    ((EdShell *)user)->is_update_owed = true;
}

static void wake(void *user)
{
    ui_app_post(((EdShell *)user)->bench.app, owe_update, user);
}

EdHost ed_shell_host(EdShell *shell)
{
    return (EdHost){ask, pick_file, ask_text, read_clipboard, write_clipboard, wake, shell};
}
