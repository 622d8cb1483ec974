#include "core/number.h"
#include "editor/panels/viewport/parts.h"
#include "editor/viewport/build/build.h"

/* A drop-down list of the values of one option. */
typedef struct StepList {
    EdViewport *viewport;
    EdOption option;
    UiControl *combo;
} StepList;

static void show_step(void *user)
{
    StepList *list = user;
    int step = ed_viewport_option(list->viewport, list->option);
    if (step != ui_combo_selected(list->combo))
        ui_combo_select(list->combo, step);
}

static void on_step_chosen(UiControl *combo, int index, void *user)
{
    (void)combo;
    StepList *list = user;
    ed_viewport_set_option(list->viewport, list->option, index);
}

static void free_user(UiControl *control, void *user)
{
    (void)control;
    free(user);
}

static void add_step_list(UiControl *bar, EdViewport *viewport, EdOption option, UiOptions base,
                          float (*value_of)(int), const char *unit)
{
    SkPathList labels = {0};
    for (int i = 0; i < ed_option_value_count(option); i++) {
        SkText label = {0};
        sk_text_add_float(&label, value_of(i));
        sk_text_add(&label, unit);
        SK_PUSH(&labels, sk_text_take(&label));
    }
    StepList *list = SK_NEW(StepList, 1);
    UiComboDesc desc = {
        .base = base,
        .items = (const char *const *)labels.items,
        .item_count = (int)labels.count,
        .selected = ed_viewport_option(viewport, option),
        .on_select = on_step_chosen,
        .user = list,
    };
    *list = (StepList){viewport, option, ui_combo_create(bar, &desc)};
    sk_path_list_release(&labels);
    ui_control_listen(list->combo, &(UiEvents){.on_destroy = free_user}, list);
    ed_viewport_listen(viewport, show_step, list);
}

static void add_buttons(UiControl *bar, const EdWorkbench *bench, const char *const *actions)
{
    for (; *actions; actions++)
        ed_action_button_create(bar, bench, *actions);
}

static void open_view_menu(UiControl *button, void *user)
{
    UiMenu *menu = ui_menu_create();
    ed_menu_add_actions(menu, user, "View");
    ui_menu_drop_down(menu, button);
}

UiControl *ed_viewport_toolbar_create(UiControl *parent, const EdWorkbench *bench)
{
    EdViewport *viewport = ed_viewport_of(bench->editor);
    UiControl *bar = ui_toolbar_create(parent, &(UiOptions){.name = "viewport.toolbar"});
    add_buttons(bar, bench,
                (const char *[]){"tool.select", "tool.move", "tool.rotate", "tool.scale",
                                 "build.toggle", NULL});
    ui_separator_create(bar);
    add_buttons(bar, bench, (const char *[]){"tool.local_axes", "tool.snap", NULL});
    add_step_list(bar, viewport, ED_OPTION_GRID_STEP,
                  (UiOptions){"viewport.grid_step", "The size of the grid", .width = 76},
                  ed_grid_metres, " m");
    add_step_list(bar, viewport, ED_OPTION_TURN_STEP,
                  (UiOptions){"viewport.turn_step", "The step of a snapped turn", .width = 58},
                  ed_turn_degrees, "°");
    ui_separator_create(bar);
    add_buttons(bar, bench,
                (const char *[]){"arrange.drop", "tool.pick_bone", "tool.draw_route", NULL});
    ui_spacer_create(bar);
    add_buttons(bar, bench,
                (const char *[]){"view.frame_selection", "view.grid", "view.four_views", NULL});
    ui_button_create(bar, &(UiButtonDesc){.base = {.name = "viewport.options"},
                                          .text = "View",
                                          .has_arrow = true,
                                          .on_click = open_view_menu,
                                          .user = (void *)bench});
    return bar;
}

typedef struct BuildBar {
    EdViewport *viewport;
    UiControl *bar;
} BuildBar;

static void show_while_building(void *user)
{
    BuildBar *build = user;
    ui_control_set_visible(build->bar, ed_build_tool(build->viewport) != ED_BUILD_OFF);
}

void ed_build_bar_create(UiControl *parent, const EdWorkbench *bench)
{
    UiControl *bar = ui_toolbar_create(parent, &(UiOptions){.name = "build.bar"});
    BuildBar *build = SK_NEW(BuildBar, 1);
    *build = (BuildBar){ed_viewport_of(bench->editor), bar};
    add_buttons(bar, bench,
                (const char *[]){"build.box", "build.ramp", "build.stairs", "build.cylinder",
                                 "build.arch", NULL});
    add_step_list(bar, build->viewport, ED_OPTION_ROUND_SIDES,
                  (UiOptions){"build.sides", "The sides of a cylinder; an arch has half as many",
                              .width = 88},
                  ed_round_sides, " sides");
    ui_separator_create(bar);
    add_buttons(bar, bench,
                (const char *[]){"build.reshape", "build.vertex_move", "build.clip", "build.faces",
                                 "build.measure", NULL});
    ui_separator_create(bar);
    add_buttons(bar, bench,
                (const char *[]){"build.hollow", "build.subtract", "build.array", NULL});
    ui_separator_create(bar);
    add_buttons(bar, bench, (const char *[]){"build.vertex_snap", "add.reference_figure", NULL});
    ui_control_listen(bar, &(UiEvents){.on_destroy = free_user}, build);
    ed_viewport_listen(build->viewport, show_while_building, build);
    show_while_building(build);
}
