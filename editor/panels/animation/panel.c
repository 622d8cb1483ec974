/* The Animation panel: a toolbar over the dope sheet or the graph. */
#include "editor/panels/panel.h"

#include "core/number.h"
#include "editor/model/edit.h"
#include "editor/model/properties.h"
#include "editor/model/selection.h"
#include "editor/panels/animation/paint.h"

#include <math.h>
#include <stdio.h>

/* Something that the Add menu offers. */
typedef struct Offer {
    SkClipList list;
    SkId object;
    uint32_t clip; /* Of a take's model. */
} Offer;

typedef struct Panel {
    const EdWorkbench *bench;
    EdSheet sheet;
    UiControl *clip, *add, *views[2], *rate, *time, *value, *canvas;
    SkIdList clips; /* In the picker. */
    SK_ARRAY(Offer) offers;
} Panel;

static void lay_out(Panel *panel)
{
    UiRect area = ui_control_area(panel->canvas);
    ed_sheet_resize(&panel->sheet, (vec2s){{(float)area.width, (float)area.height}},
                    ui_control_scale(panel->canvas));
    ed_sheet_lay_out(&panel->sheet);
}

static void show_number(UiControl *edit, float number, bool has_one)
{
    SkText text = {0};
    if (has_one)
        sk_text_add_float(&text, (float)(round((double)number * 1000) / 1000));
    if (!ui_control_has_focus(edit) && !sk_equal(ui_control_text(edit), sk_text_string(&text)))
        ui_control_set_text(edit, sk_text_string(&text));
    ui_control_set_enabled(edit, has_one);
    sk_text_release(&text);
}

static void refresh(void *user)
{
    Panel *panel = user;
    if (!ui_control_is_showing(panel->canvas))
        return;
    EdAnimator *animator = panel->sheet.animator;
    SkId clip = ed_animator_clip(animator);
    const char *name =
        sk_id_is_none(clip) ? "Scene" : sk_scene_name(ed_scene(panel->bench->editor), clip);
    if (!sk_equal(ui_control_text(panel->clip), name))
        ui_control_set_text(panel->clip, name);
    ui_control_set_enabled(panel->add, !sk_id_is_none(clip));
    ui_control_set_checked(panel->views[0], !panel->sheet.is_graph);
    ui_control_set_checked(panel->views[1], panel->sheet.is_graph);
    EdKeyBounds bounds = ed_keys_bounds(animator);
    show_number(panel->time, bounds.first, bounds.count > 0);
    show_number(panel->value, bounds.low, bounds.low == bounds.high);
    ui_control_redraw(panel->canvas);
}

/* The canvas. */

static void on_paint(UiControl *canvas, UiPainter *painter, void *user)
{
    lay_out(user);
    ed_sheet_paint(&((Panel *)user)->sheet, canvas, painter);
}

static void on_probe(UiControl *canvas, UiProbe *probe, void *user)
{
    (void)canvas;
    lay_out(user);
    ed_sheet_probe(&((Panel *)user)->sheet, probe);
}

static void show_key_menu(Panel *panel, int x, int y)
{
    static const char *const actions[] = {
        "animate.step",
        "animate.linear",
        "animate.bezier",
        "animate.tcb",
        NULL,
        "animate.smooth_tangents",
        "animate.flat_tangents",
        NULL,
        "animate.cut",
        "animate.copy",
        "animate.paste",
        "animate.delete",
    };
    UiMenu *menu = ui_menu_create();
    for (size_t i = 0; i < SK_COUNT(actions); i++) {
        if (actions[i])
            ed_menu_add_action(menu, panel->bench, actions[i]);
        else
            ui_menu_add_separator(menu);
    }
    ui_menu_popup(menu, panel->canvas, x, y);
}

static void show_cursor(Panel *panel, vec2s pixel)
{
    static const UiCursor cursors[ED_SPOT_HANDLE + 1] = {
        [ED_SPOT_TAKE_END] = UI_CURSOR_RESIZE_X,  [ED_SPOT_FADE] = UI_CURSOR_HAND,
        [ED_SPOT_TIME_GRIP] = UI_CURSOR_RESIZE_X, [ED_SPOT_VALUE_GRIP] = UI_CURSOR_RESIZE_Y,
        [ED_SPOT_HANDLE] = UI_CURSOR_HAND,
    };
    ui_control_set_cursor(panel->canvas, cursors[ed_sheet_spot_at(&panel->sheet, pixel).kind]);
}

static bool on_mouse(UiControl *canvas, const UiMouseEvent *event, void *user)
{
    Panel *panel = user;
    EdSheet *sheet = &panel->sheet;
    vec2s pixel = {{(float)event->x, (float)event->y}};
    unsigned modifiers =
        (event->modifiers & UI_CTRL ? ED_CTRL : 0) | (event->modifiers & UI_SHIFT ? ED_SHIFT : 0);
    EdButton button = event->button == UI_BUTTON_MIDDLE ? ED_BUTTON_MIDDLE : ED_BUTTON_LEFT;
    button = event->button == UI_BUTTON_RIGHT ? ED_BUTTON_RIGHT : button;
    if (event->action == UI_MOUSE_MOVE && sheet->drag == ED_SHEET_IDLE) {
        show_cursor(panel, pixel);
        return true;
    }
    if (event->action == UI_MOUSE_DOWN)
        ed_sheet_press(sheet, pixel, button, modifiers, event->is_double_click);
    else if (event->action == UI_MOUSE_MOVE)
        ed_sheet_move(sheet, pixel, modifiers);
    else if (event->action == UI_MOUSE_WHEEL)
        ed_sheet_wheel(sheet, pixel, event->wheel, modifiers);
    else if (event->action == UI_MOUSE_CANCEL)
        ed_sheet_cancel(sheet);
    else if (event->action == UI_MOUSE_UP && button != ED_BUTTON_RIGHT)
        ed_sheet_let_go(sheet, modifiers);
    else if (event->action == UI_MOUSE_UP && !event->held)
        show_key_menu(panel, event->x, event->y);
    ui_control_redraw(canvas);
    return true;
}

/* Choosing a clip. */

static void on_clip_picked(const char *index, void *user)
{
    Panel *panel = user;
    SkId clip = panel->clips.items[strtoul(index, NULL, 10)];
    if (!sk_scene_has(ed_scene(panel->bench->editor), clip))
        clip = SK_NO_ID;
    ed_animator_set_clip(panel->sheet.animator, clip);
    if (!sk_id_is_none(clip))
        ed_select(panel->bench->editor, clip, ED_SELECT_ONLY);
    ed_sheet_frame(&panel->sheet);
    refresh(panel);
}

static void on_choose_clip(UiControl *button, void *user)
{
    Panel *panel = user;
    const SkScene *scene = ed_scene(panel->bench->editor);
    panel->clips.count = 0;
    SK_PUSH(&panel->clips, SK_NO_ID);
    for (SkId id = sk_scene_first_of(scene, &sk_clip_target); !sk_id_is_none(id);
         id = sk_scene_next_sibling(scene, id))
        SK_PUSH(&panel->clips, id);
    UiControl *picker = ui_picker_create(&(UiPickerDesc){.owner = button,
                                                         .anchor = ui_control_area(button),
                                                         .width = 260,
                                                         .placeholder = "Search clips",
                                                         .on_pick = on_clip_picked,
                                                         .user = panel});
    for (size_t i = 0; i < panel->clips.count; i++) {
        SkId id = panel->clips.items[i];
        const SkClipObject *clip = sk_scene_data(scene, id, &sk_clip_target);
        char index[24];
        (void)snprintf(index, sizeof index, "%zu", i);
        UiPickerItem item = {"Scene", "curves in no clip", "scene", index,
                             .is_current =
                                 sk_id_equal(id, ed_animator_clip(panel->sheet.animator))};
        if (clip) {
            item.text = sk_scene_name(scene, id);
            item.detail =
                sk_scene_has(scene, clip->actor) ? sk_scene_name(scene, clip->actor) : NULL;
            item.icon = "clip";
        }
        ui_picker_add(picker, &item);
    }
    ui_picker_show(picker);
}

/* Adding takes and events. */

static void on_offer_picked(const char *index, void *user)
{
    Panel *panel = user;
    Offer offer = panel->offers.items[strtoul(index, NULL, 10)];
    EdAnimator *animator = panel->sheet.animator;
    const SkModel *model = sk_world_model(ed_world(panel->bench->editor), offer.object);
    SkError err = {"the model has changed"};
    bool ok =
        offer.list != SK_CLIP_TAKES
            ? ed_animator_add_event(animator, offer.list, offer.object, &err)
            : model && offer.clip < model->clip_count &&
                  ed_animator_add_take(animator, offer.object, model->clips[offer.clip].name, &err);
    if (!ok)
        ed_show_error(panel->bench->editor, "It could not be added", &err);
    else if (panel->sheet.is_graph)
        ed_sheet_show_graph(&panel->sheet, false);
    refresh(panel);
}

static void add_offer(Panel *panel, UiControl *picker, Offer offer, UiPickerItem item)
{
    char index[24];
    (void)snprintf(index, sizeof index, "%zu", panel->offers.count);
    SK_PUSH(&panel->offers, offer);
    item.value = index;
    ui_picker_add(picker, &item);
}

static void offer_node(Panel *panel, UiControl *picker, SkClipList list, SkId id)
{
    const SkScene *scene = ed_scene(panel->bench->editor);
    const char *name = sk_scene_name(scene, id);
    if (list != SK_CLIP_TAKES) {
        add_offer(panel, picker, (Offer){list, id, 0},
                  (UiPickerItem){name, .icon = ed_object_icon(scene, id)});
        return;
    }
    const SkModel *model = sk_world_model(ed_world(panel->bench->editor), id);
    for (uint32_t i = 0; model && i < model->clip_count; i++)
        add_offer(panel, picker, (Offer){list, id, i},
                  (UiPickerItem){model->clips[i].name, name, .icon = "mesh"});
}

static void on_add_kind(const char *parameter, void *user)
{
    Panel *panel = user;
    const SkScene *scene = ed_scene(panel->bench->editor);
    SkClipList list = 0;
    while (!sk_equal(sk_clip_row(list)->name, parameter))
        list++;
    panel->offers.count = 0;
    if (list == SK_CLIP_CALLS) {
        SK_PUSH(&panel->offers, (Offer){.list = list});
        on_offer_picked("0", panel);
        return;
    }
    UiControl *picker = ui_picker_create(&(UiPickerDesc){.owner = panel->add,
                                                         .anchor = ui_control_area(panel->add),
                                                         .width = 260,
                                                         .placeholder = "Search",
                                                         .on_pick = on_offer_picked,
                                                         .user = panel});
    for (SkId id = sk_scene_walk(scene, SK_NO_ID, SK_NO_ID); !sk_id_is_none(id);
         id = sk_scene_walk(scene, id, SK_NO_ID)) {
        if (sk_equal(sk_scene_target(scene, id)->name, sk_clip_row(list)->columns[1].refers_to))
            offer_node(panel, picker, list, id);
    }
    if (list == SK_CLIP_CUTS)
        add_offer(panel, picker, (Offer){.list = list}, (UiPickerItem){.text = "Back to the game"});
    ui_picker_show(picker);
}

static void on_add(UiControl *button, void *user)
{
    UiMenuItem items[] = {
        {"&Take of a Model's Clip…", "take", .icon = "mesh"},
        {"&Burst of Particles…", "burst", .icon = "emitter"},
        {"&Script Call", "call", .icon = "script"},
        {"&Cut to a Camera…", "cut", .icon = "camera"},
        {"S&ound…", "sound", .icon = "sound"},
    };
    UiMenu *menu = ui_menu_create();
    for (size_t i = 0; i < SK_COUNT(items); i++) {
        items[i].run = on_add_kind;
        items[i].user = user;
        ui_menu_add(menu, &items[i]);
    }
    ui_menu_drop_down(menu, button);
}

/* The rest of the toolbar. */

static void on_view(UiControl *button, void *user)
{
    Panel *panel = user;
    ed_sheet_show_graph(&panel->sheet, button == panel->views[1]);
    refresh(panel);
}

static void on_rate(UiControl *combo, int index, void *user)
{
    (void)combo;
    ed_viewport_set_option(((Panel *)user)->sheet.viewport, ED_OPTION_FRAME_RATE, index);
}

static void on_typed(UiControl *edit, void *user)
{
    Panel *panel = user;
    EdAnimator *animator = panel->sheet.animator;
    EdKeyBounds bounds = ed_keys_bounds(animator);
    EdKeyMove move = ED_NO_KEY_MOVE;
    double number = 0;
    if (bounds.count > 0 && ed_evaluate(ui_control_text(edit), &number, NULL)) {
        if (edit == panel->time) {
            move.time_shift = (float)number - bounds.first;
        } else {
            move.value_scale = 0;
            move.value_shift = (float)number;
        }
        ed_keys_begin(animator, "Move Keys");
        ed_keys_preview_move(animator, move);
        ed_keys_end(animator, true);
    }
    ui_control_focus(panel->canvas);
    refresh(panel);
}

static bool frame_keys(const EdCall *call, SkError *err)
{
    (void)err;
    ed_sheet_frame(&((Panel *)call->user)->sheet);
    refresh(call->user);
    return true;
}

static const EdAction actions[] = {
    {.name = "animate.frame",
     .label = "Frame All Keys",
     .icon = "frame",
     .keys = "F",
     .scope = "animation",
     .run = frame_keys},
};

static void on_show(UiControl *control, void *user)
{
    (void)control;
    refresh(user);
}

static void on_destroy(UiControl *control, void *user)
{
    (void)control;
    Panel *panel = user;
    ed_remove_actions(panel->bench->editor, actions, SK_COUNT(actions));
    ed_viewport_unlisten(panel->sheet.viewport, refresh, panel);
    ed_sheet_release(&panel->sheet);
    SK_RELEASE(&panel->clips);
    SK_RELEASE(&panel->offers);
    free(panel);
}

static UiControl *add_button(Panel *panel, UiControl *bar, UiButtonDesc desc)
{
    desc.user = panel;
    return ui_button_create(bar, &desc);
}

static UiControl *add_field(Panel *panel, UiControl *bar, const char *label, UiOptions options)
{
    ui_label_create(bar, &(UiLabelDesc){.text = label, .is_dim = true});
    options.width = 62;
    return ui_edit_create(bar, &(UiEditDesc){.base = options, .on_enter = on_typed, .user = panel});
}

static void create_toolbar(Panel *panel, UiControl *bar)
{
    static const char *const rates[] = {"No snap", "60 fps", "30 fps", "20 fps", "10 fps"};
    static const char *const buttons[] = {"animate.previous_key", "animate.key", "animate.next_key",
                                          "animate.auto_key", "animate.pose"};
    panel->clip =
        add_button(panel, bar,
                   (UiButtonDesc){{"animation.clip", "The clip being edited", .width = 160},
                                  "Scene",
                                  "clip",
                                  .has_arrow = true,
                                  .on_click = on_choose_clip});
    ed_action_button_create(bar, panel->bench, "animate.new_clip");
    ui_separator_create(bar);
    panel->views[0] = add_button(
        panel, bar,
        (UiButtonDesc){{.name = "animation.dope_sheet"}, "Dope Sheet", .on_click = on_view});
    panel->views[1] = add_button(
        panel, bar, (UiButtonDesc){{.name = "animation.graph"}, "Graph", .on_click = on_view});
    ui_separator_create(bar);
    for (size_t i = 0; i < SK_COUNT(buttons); i++)
        ed_action_button_create(bar, panel->bench, buttons[i]);
    panel->add =
        add_button(panel, bar,
                   (UiButtonDesc){{"animation.add", .tooltip = "Adds to the clip, at the playhead"},
                                  "Take or Event",
                                  .has_arrow = true,
                                  .on_click = on_add});
    ui_spacer_create(bar);
    panel->time = add_field(panel, bar, "Time",
                            (UiOptions){"animation.time", .tooltip = "Of the first selected key"});
    panel->value = add_field(panel, bar, "Value",
                             (UiOptions){"animation.value", .tooltip = "Of the selected keys"});
    ui_separator_create(bar);
    panel->rate = ui_combo_create(
        bar,
        &(UiComboDesc){.base = {"animation.rate", "Keys snap to these frames, unless Ctrl is held",
                                .width = 84},
                       .items = rates,
                       .item_count = SK_COUNT(rates),
                       .selected = ed_viewport_option(panel->sheet.viewport, ED_OPTION_FRAME_RATE),
                       .on_select = on_rate,
                       .user = panel});
    ed_action_button_create(bar, panel->bench, "animate.frame");
}

static void create(UiControl *control, const EdWorkbench *bench)
{
    Panel *panel = SK_NEW(Panel, 1);
    panel->bench = bench;
    ed_sheet_init(&panel->sheet, ed_viewport_of(bench->editor));
    ed_add_actions(bench->editor, actions, SK_COUNT(actions), panel);
    create_toolbar(panel, ui_toolbar_create(control, &(UiOptions){.name = "animation.toolbar"}));
    panel->canvas =
        ui_canvas_create(control, &(UiCanvasDesc){
                                      .base = {.name = "sheet", .stretch = 1},
                                      .on_paint = on_paint,
                                      .events = {.on_mouse = on_mouse, .on_probe = on_probe},
                                      .user = panel,
                                  });
    ed_viewport_listen(panel->sheet.viewport, refresh, panel);
    ui_control_listen(control, &(UiEvents){.on_show = on_show, .on_destroy = on_destroy}, panel);
}

const EdPanelDef ed_animation_panel = {
    .name = "animation", .title = "Animation", .icon = "curve", .create = create};
