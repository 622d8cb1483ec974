/* The effects panel: presets, and the selected emitters' size, colour and opacity over a life. */
#include "editor/model/selection.h"
#include "editor/panels/effects/ramp.h"
#include "scene/targets/emitter.h"

static const char *const presets[] = {"add.fire", "add.smoke", "add.sparks", "add.dust",
                                      "add.rain", "add.magic", "add.trail"};
static const char *const rows[] = {"size_over_life", "color_over_life", "opacity_over_life"};

typedef struct Effects {
    EdEditor *editor;
    UiControl *buttons[SK_COUNT(presets)];
    UiControl *title, *hint, *ramps;
} Effects;

static void add_preset(UiControl *button, void *user)
{
    Effects *effects = user;
    for (size_t i = 0; i < SK_COUNT(presets); i++) {
        if (effects->buttons[i] == button)
            ed_run_action(effects->editor, presets[i]);
    }
}

static void refresh(UiControl *panel, void *user)
{
    (void)panel;
    Effects *effects = user;
    EdEditor *editor = effects->editor;
    bool has_subject = ed_are_emitters_selected(editor);
    ui_control_set_visible(effects->hint, !has_subject);
    ui_control_set_visible(effects->ramps, has_subject);
    ui_control_set_text(effects->title,
                        has_subject ? sk_scene_name(ed_scene(editor), ed_primary(editor)) : "");
}

static void on_editor_event(EdEditor *editor, const EdEvent *event, void *user)
{
    (void)editor;
    bool matters = event->kind == ED_EVENT_SELECTION || event->kind == ED_EVENT_DOCUMENT ||
                   event->kind == ED_EVENT_HISTORY;
    if (matters && ui_control_is_showing(((Effects *)user)->title))
        refresh(NULL, user);
}

static void on_destroy(UiControl *panel, void *user)
{
    (void)panel;
    Effects *effects = user;
    ed_unlisten(effects->editor, on_editor_event, effects);
    free(effects);
}

static void create_bar(Effects *effects, UiControl *panel)
{
    UiControl *bar = ui_toolbar_create(panel, &(UiOptions){0});
    ui_label_create(bar, &(UiLabelDesc){.text = "Add", .icon = "add", .is_dim = true});
    for (size_t i = 0; i < SK_COUNT(presets); i++) {
        const EdAction *action = ed_find_action(effects->editor, presets[i]);
        char *name = sk_format("effects.%s", presets[i]);
        effects->buttons[i] = ui_button_create(bar, &(UiButtonDesc){.base = {name, action->help},
                                                                    .text = action->label,
                                                                    .on_click = add_preset,
                                                                    .user = effects});
        free(name);
    }
    effects->title = ui_label_create(bar, &(UiLabelDesc){.base = {"effects.title", .stretch = 1},
                                                         .font = UI_FONT_BOLD,
                                                         .align = UI_ALIGN_RIGHT});
}

static void create(UiControl *panel, const EdWorkbench *bench)
{
    Effects *effects = SK_NEW(Effects, 1);
    effects->editor = bench->editor;
    create_bar(effects, panel);
    effects->hint = ui_label_create(
        panel,
        &(UiLabelDesc){
            .base.stretch = 1,
            .text = "Add an effect, or select an emitter to shape its particles over their life.",
            .align = UI_ALIGN_CENTER,
            .is_dim = true});
    effects->ramps = ui_row_create(panel, &(UiBoxDesc){.base.stretch = 1});
    for (size_t i = 0; i < SK_COUNT(rows); i++)
        ed_ramp_create(effects->ramps, bench->editor,
                       sk_target_find_property(&sk_emitter_target, rows[i], NULL));
    refresh(panel, effects);
    ed_listen(bench->editor, on_editor_event, effects);
    ui_control_listen(panel, &(UiEvents){.on_show = refresh, .on_destroy = on_destroy}, effects);
}

const EdPanelDef ed_effects_panel = {
    .name = "effects", .title = "Effects", .icon = "emitter", .create = create};
