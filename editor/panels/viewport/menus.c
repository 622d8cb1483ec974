#include "editor/model/selection.h"
#include "editor/panels/viewport/parts.h"
#include "editor/viewport/drop.h"

#define ADD_PREFIX "add."

static void add_at_spot(const char *preset, void *user)
{
    const EdMenuSpot *spot = user;
    EdEditor *editor = spot->bench->editor;
    SkError err = {""};
    if (!ed_viewport_add_at(ed_viewport_of(editor), preset, spot->pixel, &err) && err.message[0])
        ed_show_error(editor, "It could not be added", &err);
}

static void play_from_spot(const char *command, void *user)
{
    (void)command;
    const EdMenuSpot *spot = user;
    ed_viewport_play_from(ed_viewport_of(spot->bench->editor), spot->pixel);
}

/* The nodes of the Add menu, under the same submenus. */
static void fill_add_menu(UiMenu *menu, EdMenuSpot *spot)
{
    EdActionList actions = {0};
    ed_menu_actions(spot->bench->editor, "Add", &actions);
    UiMenu *submenu = menu;
    const char *open_path = "Add";
    for (size_t i = 0; i < actions.count && actions.items[i]->section == actions.items[0]->section;
         i++) {
        const EdAction *action = actions.items[i];
        const char *slash = strchr(action->menu, '/');
        if (!sk_equal(action->menu, open_path))
            submenu = slash ? ui_menu_add_submenu(menu, slash + 1, action->icon) : menu;
        open_path = action->menu;
        ui_menu_add(submenu, &(UiMenuItem){.label = action->label,
                                           .icon = action->icon,
                                           .command = action->name + strlen(ADD_PREFIX),
                                           .run = add_at_spot,
                                           .user = spot});
    }
    SK_RELEASE(&actions);
}

/* NULL stands for a separator. */
static void add_actions(UiMenu *menu, const EdWorkbench *bench, const char *const *names,
                        size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (names[i])
            ed_menu_add_action(menu, bench, names[i]);
        else
            ui_menu_add_separator(menu);
    }
}

UiMenu *ed_viewport_context_menu(EdMenuSpot *spot)
{
    static const char *const always[] = {"edit.paste", NULL, "view.frame_scene"};
    static const char *const for_selection[] = {
        NULL,
        "edit.cut",
        "edit.copy",
        "edit.paste",
        "edit.duplicate",
        "edit.delete",
        NULL,
        "tool.pick_bone",
        "tool.draw_route",
        "arrange.drop",
        "edit.group",
        "prefab.save",
        NULL,
        "view.frame_selection",
        "view.isolate",
        "edit.hide",
        "edit.lock",
    };
    EdEditor *editor = spot->bench->editor;
    UiMenu *menu = ui_menu_create();
    const char *bone = ed_viewport_bone_at(ed_viewport_of(editor), spot->pixel);
    SkText label = {0};
    sk_text_add(&label, bone ? "Add on Bone " : "Add Here");
    for (; bone && *bone; bone++) {
        if (*bone == '&')
            sk_text_add_char(&label, '&');
        sk_text_add_char(&label, *bone);
    }
    fill_add_menu(ui_menu_add_submenu(menu, sk_text_string(&label), "add"), spot);
    sk_text_release(&label);
    if (!ed_viewport_play(ed_viewport_of(editor))->is_playing)
        ui_menu_add(menu, &(UiMenuItem){"Play From &Here", "play.from_spot", .icon = "spawn",
                                        .run = play_from_spot, .user = spot});
    if (ed_selection(editor)->count > 0)
        add_actions(menu, spot->bench, for_selection, SK_COUNT(for_selection));
    else
        add_actions(menu, spot->bench, always, SK_COUNT(always));
    return menu;
}

UiMenu *ed_viewport_pane_menu(const EdWorkbench *bench)
{
    static const char *const names[] = {
        "view.perspective",
        "view.top",
        "view.front",
        "view.right",
        "view.bottom",
        "view.back",
        "view.left",
        "view.look_through",
        NULL,
        "view.four_views",
        NULL,
        "view.lit",
        "view.unlit",
        "view.wireframe",
    };
    UiMenu *menu = ui_menu_create();
    add_actions(menu, bench, names, SK_COUNT(names));
    return menu;
}
