#include "core/file.h"
#include "core/path.h"
#include "editor/model/assets.h"
#include "editor/model/materials.h"
#include "editor/model/prefabs.h"
#include "editor/model/selection.h"
#include "editor/panels/material/studio.h"
#include "scene/prefab.h"
#include "scene/targets/instance.h"
#include "scene/targets/material.h"

/* The file of a shared material, or NULL. */
static const char *file_of(const SkScene *scene, SkId material)
{
    const SkInstanceNode *instance =
        sk_scene_data(scene, sk_part_instance(scene, material), &sk_instance_target);
    return instance ? instance->prefab : NULL;
}

static void refresh(UiControl *panel, void *user)
{
    (void)panel;
    EdMaterialStudio *studio = user;
    const SkScene *scene = ed_scene(studio->editor);
    if (!sk_id_is_none(ed_selected_material(studio->editor)))
        studio->material = ed_selected_material(studio->editor);
    else if (!sk_scene_has(scene, studio->material))
        studio->material = sk_scene_first_of(scene, &sk_material_target);
    bool has_subject = !sk_id_is_none(studio->material);
    const char *file = has_subject ? file_of(scene, studio->material) : NULL;
    bool differs = file && sk_part_is_overridden(scene, studio->material, NULL);
    char *note =
        file ? sk_format("%s %s", differs ? "Differs here from" : "Shared in", sk_path_name(file))
             : NULL;
    ui_control_set_text(studio->note, note ? note : "");
    free(note);
    ui_control_set_text(studio->chooser,
                        has_subject ? sk_scene_name(scene, studio->material) : "No material");
    ui_control_set_enabled(studio->chooser, has_subject);
    ui_control_set_enabled(studio->share, has_subject && !file);
    ui_control_set_enabled(studio->apply, differs);
    ui_control_set_visible(studio->hint, !has_subject);
    ui_control_set_visible(studio->body, has_subject);
    ui_control_redraw(studio->slots);
    ed_material_preview_invalidate(studio);
}

static void on_chosen(const char *key, void *user)
{
    EdMaterialStudio *studio = user;
    ed_select(studio->editor, sk_scene_find_key(ed_scene(studio->editor), key), ED_SELECT_ONLY);
}

static void choose(UiControl *button, void *user)
{
    EdMaterialStudio *studio = user;
    const SkScene *scene = ed_scene(studio->editor);
    UiControl *picker = ui_picker_create(&(UiPickerDesc){.owner = button,
                                                         .anchor = ui_control_area(button),
                                                         .placeholder = "Search",
                                                         .on_pick = on_chosen,
                                                         .user = studio});
    for (SkId id = sk_scene_first_of(scene, &sk_material_target); !sk_id_is_none(id);
         id = sk_scene_next_sibling(scene, id))
        ui_picker_add(picker, &(UiPickerItem){sk_scene_name(scene, id), file_of(scene, id),
                                              "material", sk_scene_key(scene, id),
                                              .is_current = sk_id_equal(id, studio->material)});
    ui_picker_show(picker);
}

static void add(UiControl *button, void *user)
{
    (void)button;
    EdMaterialStudio *studio = user;
    SkError err = {0};
    if (!ed_new_material(studio->editor, &err))
        ed_show_error(studio->editor, "No material was made", &err);
}

/* The project's folder of materials, which is made for saving. The caller frees it. */
static char *usual_folder(const EdEditor *editor, bool makes_it)
{
    const SkProject *project = ed_project(editor);
    char *folder =
        project ? sk_path_join(project->root, "materials") : sk_strdup(ed_assets_folder(editor));
    if (project && makes_it)
        sk_folder_make(folder, NULL);
    return folder;
}

static void use_shared(UiControl *button, void *user)
{
    (void)button;
    EdEditor *editor = ((EdMaterialStudio *)user)->editor;
    char *folder = usual_folder(editor, false);
    const char *path = ed_pick_file(editor, &(EdFilePick){ED_PICK_OPEN, "Use a Shared Material",
                                                          folder, NULL, "Materials", "*.lua"});
    SkError err = {0};
    if (path && !ed_use_shared_material(editor, path, &err))
        ed_show_error(editor, "The material cannot be used", &err);
    free(folder);
}

static void share(UiControl *button, void *user)
{
    (void)button;
    EdMaterialStudio *studio = user;
    EdEditor *editor = studio->editor;
    char *folder = usual_folder(editor, true);
    char *name = sk_format("%s.lua", sk_scene_name(ed_scene(editor), studio->material));
    for (char *mark = name; (mark = strpbrk(mark, " /\\:*?\"<>|"));)
        *mark = '_';
    const char *path = ed_pick_file(
        editor, &(EdFilePick){ED_PICK_SAVE, "Share Material", folder, name, "Materials", "*.lua"});
    SkError err = {0};
    if (path && !ed_share_material(editor, studio->material, path, &err))
        ed_show_error(editor, "The material was not shared", &err);
    free(name);
    free(folder);
}

static void apply(UiControl *button, void *user)
{
    (void)button;
    EdMaterialStudio *studio = user;
    SkError err = {0};
    if (!ed_apply_prefab(studio->editor, studio->material, &err) && *err.message)
        ed_show_error(studio->editor, "The material's file was not changed", &err);
}

static void on_editor_event(EdEditor *editor, const EdEvent *event, void *user)
{
    (void)editor;
    EdMaterialStudio *studio = user;
    EdEventKind kind = event->kind;
    if (kind == ED_EVENT_DOCUMENT_CLOSING) { /* Its assets may go with it. */
        ed_material_preview_release(studio);
        studio->material = SK_NO_ID;
    }
    bool matters = kind == ED_EVENT_EDITED || kind == ED_EVENT_SELECTION ||
                   kind == ED_EVENT_DOCUMENT || kind == ED_EVENT_ASSETS;
    if (matters && ui_control_is_showing(studio->chooser))
        refresh(NULL, studio);
}

static void on_destroy(UiControl *panel, void *user)
{
    (void)panel;
    EdMaterialStudio *studio = user;
    ed_unlisten(studio->editor, on_editor_event, studio);
    ed_material_preview_release(studio);
    ed_choices_release(&studio->choices);
    ed_thumbnails_destroy(studio->thumbnails);
    free(studio);
}

static UiControl *add_button(UiControl *bar, EdMaterialStudio *studio, UiOptions base,
                             const char *text, UiNotifyFn *on_click)
{
    return ui_button_create(
        bar, &(UiButtonDesc){.base = base, .text = text, .on_click = on_click, .user = studio});
}

static void create_bar(EdMaterialStudio *studio, UiControl *panel)
{
    UiControl *bar = ui_toolbar_create(panel, &(UiOptions){0});
    studio->chooser = ui_button_create(
        bar, &(UiButtonDesc){.base = {"material.choose",
                                      "Selects a material, so that Properties shows its values."},
                             .icon = "material",
                             .has_arrow = true,
                             .on_click = choose,
                             .user = studio});
    ui_separator_create(bar);
    add_button(
        bar, studio,
        (UiOptions){.name = "material.new", .tooltip = "Gives the selection a new material."},
        "New", add);
    add_button(bar, studio,
               (UiOptions){.name = "material.use",
                           .tooltip = "Gives the selection a material from a file."},
               "Use Shared…", use_shared);
    studio->share =
        add_button(bar, studio,
                   (UiOptions){.name = "material.share",
                               .tooltip = "Moves the material to a file that any scene can use."},
                   "Share…", share);
    studio->apply =
        add_button(bar, studio,
                   (UiOptions){.name = "material.apply",
                               .tooltip = "Writes this scene's changes into the shared file."},
                   "Apply to All Scenes", apply);
    studio->note = ui_label_create(bar, &(UiLabelDesc){.base = {"material.note", .stretch = 1},
                                                       .align = UI_ALIGN_RIGHT,
                                                       .is_dim = true});
}

static void create(UiControl *panel, const EdWorkbench *bench)
{
    EdMaterialStudio *studio = SK_NEW(EdMaterialStudio, 1);
    studio->bench = bench;
    studio->editor = bench->editor;
    studio->thumbnails = ed_thumbnails_create(bench->editor);
    create_bar(studio, panel);
    studio->hint = ui_label_create(
        panel,
        &(UiLabelDesc){.base.stretch = 1,
                       .text = "Select a shape or a mesh, and press New to give it a material.",
                       .align = UI_ALIGN_CENTER,
                       .is_dim = true});
    studio->body = ui_row_create(panel, &(UiBoxDesc){.base.stretch = 1});
    ed_material_preview_create(studio);
    ed_material_slots_create(studio);
    refresh(panel, studio);
    ed_listen(bench->editor, on_editor_event, studio);
    ui_control_listen(panel, &(UiEvents){.on_show = refresh, .on_destroy = on_destroy}, studio);
}

const EdPanelDef ed_material_panel = {
    .name = "material", .title = "Material", .icon = "material", .create = create};
