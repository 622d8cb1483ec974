#include "editor/panels/properties/inspector.h"

static void on_show(UiControl *panel, void *user)
{
    (void)panel;
    ed_inspector_refresh(user);
}

static void on_editor_event(EdEditor *editor, const EdEvent *event, void *user)
{
    (void)editor;
    EdInspector *inspector = user;
    EdEventKind kind = event->kind;
    bool matters = kind == ED_EVENT_EDITED || kind == ED_EVENT_SELECTION ||
                   kind == ED_EVENT_DOCUMENT || kind == ED_EVENT_ASSETS ||
                   kind == ED_EVENT_ASSET_FILES || kind == ED_EVENT_PROJECT;
    if (matters && ui_control_is_showing(inspector->grid))
        ed_inspector_refresh(inspector);
}

static void on_destroy(UiControl *panel, void *user)
{
    (void)panel;
    EdInspector *inspector = user;
    ed_unlisten(inspector->editor, on_editor_event, inspector);
    ed_viewport_unlisten(ed_viewport_of(inspector->editor), ed_inspector_follow_time, inspector);
    ed_choices_release(&inspector->choices);
    SK_RELEASE(&inspector->lines);
    free(inspector);
}

static void create(UiControl *panel, const EdWorkbench *bench)
{
    EdInspector *inspector = SK_NEW(EdInspector, 1);
    inspector->bench = bench;
    inspector->editor = bench->editor;
    inspector->animator = ed_viewport_animator(ed_viewport_of(bench->editor));
    ed_viewport_listen(ed_viewport_of(bench->editor), ed_inspector_follow_time, inspector);
    UiControl *heading = ui_row_create(panel, &(UiBoxDesc){.padding = 9, .gap = 7});
    inspector->heading = heading;
    inspector->icon = ui_label_create(heading, &(UiLabelDesc){0});
    inspector->title = ui_label_create(
        heading, &(UiLabelDesc){.base = {"properties.title", .stretch = 1}, .font = UI_FONT_BOLD});
    inspector->kind = ui_label_create(heading, &(UiLabelDesc){.is_dim = true});
    inspector->grid = ui_property_grid_create(
        panel, &(UiPropertyGridDesc){.base.name = "grid",
                                     .empty_text = "Select an object to see its properties.",
                                     .on_event = ed_inspector_on_event,
                                     .on_drag = ed_inspector_on_drag,
                                     .user = inspector});
    ed_listen(bench->editor, on_editor_event, inspector);
    ui_control_listen(panel, &(UiEvents){.on_show = on_show, .on_destroy = on_destroy}, inspector);
}

const EdPanelDef ed_properties_panel = {
    .name = "properties", .title = "Properties", .icon = "properties", .create = create};
