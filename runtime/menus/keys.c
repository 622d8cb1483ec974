/* The page of controls: the mouse, and three slots for each action. */
#include "runtime/menus/pages.h"

#define SENSITIVITY_OCTAVES 4.0F /* From a quarter of the project's to four times it. */

enum {
    ROWS_ON_A_SHEET = 9,
    MOUSE_ROWS = 2,
    SLOTS = 3, /* Two for the keyboard and the mouse, and then one for the gamepad. */
    PAD_SLOT = 2,
    KEY_BACKSPACE = 0x08,
    KEY_ESCAPE = 0x1B,
    KEY_DELETE = 0x2E,
    KEY_F1 = 0x70,
};

/* Looking is the mouse's, and an action that the project has left with no key is not in the game.
 */
static bool is_listed(const SkMenu *menu, size_t index)
{
    const SkAction *action = &menu->preferences->project_bindings.actions.items[index];
    return action->controls.count && !(action->help && sk_starts_with(action->name, "look_"));
}

int sk_menu_sheet_count(const SkMenu *menu)
{
    int rows = MOUSE_ROWS;
    for (size_t i = 0; i < menu->preferences->bindings.actions.count; i++)
        rows += is_listed(menu, i);
    return (rows + ROWS_ON_A_SHEET - 1) / ROWS_ON_A_SHEET;
}

static bool is_on_pad(SkControl control)
{
    return control >= SK_CONTROL_PAD_BUTTONS;
}

/* The place among the action's controls of the one in a slot, or their count if it is empty. */
static size_t find_slot(const SkAction *action, int slot)
{
    int to_pass = slot == PAD_SLOT ? 0 : slot;
    size_t at = 0;
    for (; at < action->controls.count; at++) {
        if (is_on_pad(action->controls.items[at]) == (slot == PAD_SLOT) && to_pass-- == 0)
            break;
    }
    return at;
}

/* "take_over" reads "Take over". */
static const char *label_of(SkBoard *board, const SkAction *action)
{
    char *label = sk_board_label(board, "%s", action->name);
    for (char *gap = strchr(label, '_'); gap; gap = strchr(gap, '_'))
        *gap = ' ';
    if (*label >= 'a' && *label <= 'z')
        *label += 'A' - 'a';
    return label;
}

static void add_action(SkMenu *menu, size_t column, size_t index)
{
    SkBoard *board = &menu->board;
    const SkAction *action = &menu->preferences->bindings.actions.items[index];
    size_t row = sk_menu_add_row(board, column, label_of(board, action));
    for (int slot = 0; slot < SLOTS; slot++) {
        int number = (int)index * SLOTS + slot;
        size_t at = find_slot(action, slot);
        bool is_empty = at == action->controls.count;
        SkWidgetNode *button =
            sk_menu_add_button(board, row, sk_menu_id(SK_ITEM_SLOT, number),
                               is_empty ? "–" : sk_control_name(action->controls.items[at]), 150);
        button->font_size = 18;
        button->color = (vec3s){{0.12F, 0.14F, 0.18F}};
        if (is_empty || slot == PAD_SLOT)
            button->text_color = SK_MENU_DIM_TEXT;
        if (menu->is_listening && menu->slot == number) {
            button->text = slot == PAD_SLOT ? "Press a button" : "Press a key";
            button->text_color = board->widgets.all.items[0].node.accent_color;
        }
    }
}

float sk_menu_sensitivity(const SkMenu *menu, float value)
{
    return menu->preferences->project_bindings.mouse_sensitivity *
           exp2f((value - 0.5F) * SENSITIVITY_OCTAVES);
}

static void add_mouse(SkMenu *menu, size_t column)
{
    SkBoard *board = &menu->board;
    const SkBindings *bindings = &menu->preferences->bindings;
    float ratio = bindings->mouse_sensitivity / sk_menu_sensitivity(menu, 0.5F);
    SkWidgetNode *slider = sk_menu_add_slider(
        board, sk_menu_add_row(board, column, "Mouse sensitivity"),
        sk_menu_id(SK_ITEM_SENSITIVITY, 0), sk_board_label(board, "%ld%%", lroundf(100 * ratio)));
    slider->value = log2f(ratio) / SENSITIVITY_OCTAVES + 0.5F;
    slider->step = 0.025F;
    sk_menu_add_check(board, sk_menu_add_row(board, column, "Invert look"),
                      sk_menu_id(SK_ITEM_INVERT, 0), bindings->inverts_look);
}

void sk_menu_add_controls(SkMenu *menu, size_t column)
{
    if (menu->sheet == 0)
        add_mouse(menu, column);
    int row = MOUSE_ROWS;
    for (size_t i = 0; i < menu->preferences->bindings.actions.count; i++) {
        if (is_listed(menu, i) && row++ / ROWS_ON_A_SHEET == menu->sheet)
            add_action(menu, column, i);
    }
}

const char *sk_menu_controls_hint(SkMenu *menu)
{
    if (menu->is_listening)
        return "Esc cancels. Delete clears.";
    const SkBindings *bindings = &menu->preferences->bindings;
    for (size_t i = 0; i < bindings->actions.count; i++) {
        const SkAction *other = &bindings->actions.items[i];
        if (i != (size_t)menu->slot / SLOTS &&
            sk_action_find_control(other, menu->last_bound) < other->controls.count)
            return sk_board_label(&menu->board, "%s is also used for %s.",
                                  sk_control_name(menu->last_bound), label_of(&menu->board, other));
    }
    return NULL;
}

/* Listening. */

static bool is_down(const SkDevices *devices, int control)
{
    return fmaxf(devices->levels[control], devices->gathered[control]) >= 0.5F;
}

void sk_menu_listen(SkMenu *menu, int slot)
{
    SkDevices *devices = &menu->board.devices;
    menu->is_listening = true;
    menu->slot = slot;
    memset(devices->gathered, 0, sizeof devices->gathered);
    for (int control = 0; control < SK_CONTROL_COUNT; control++)
        menu->was_down[control] = is_down(devices, control);
}

/* None clears the slot. */
static void fill_slot(SkMenu *menu, SkControl control)
{
    SkAction *action = &menu->preferences->bindings.actions.items[menu->slot / SLOTS];
    size_t at = find_slot(action, menu->slot % SLOTS);
    size_t twin = sk_action_find_control(action, control), count = action->controls.count;
    menu->last_bound = control;
    if (at < count && control == SK_CONTROL_NONE) {
        SK_REMOVE(&action->controls, at);
    } else if (at < count) {
        /* If the action has it in another slot, the two change places. */
        action->controls.items[twin < count ? twin : at] = action->controls.items[at];
        action->controls.items[at] = control;
    } else if (control != SK_CONTROL_NONE && twin == count) {
        SK_PUSH(&action->controls, control);
    }
}

/* The player keeps F5, F6 and F11 for itself. */
static bool suits_slot(SkControl control, int slot)
{
    bool is_kept = control == KEY_F1 + 4 || control == KEY_F1 + 5 || control == KEY_F1 + 10;
    return sk_control_name(control) && !is_kept && is_on_pad(control) == (slot % SLOTS == PAD_SLOT);
}

void sk_menu_hear(SkMenu *menu)
{
    SkDevices *devices = &menu->board.devices;
    for (int control = 0; control < SK_CONTROL_COUNT && menu->is_listening; control++) {
        bool has_gone_down = is_down(devices, control) && !menu->was_down[control];
        menu->was_down[control] = is_down(devices, control);
        if (!has_gone_down)
            continue;
        /* Whatever does not suit cancels, so that a user with only a gamepad is never stuck. */
        menu->is_listening = false;
        if (control == KEY_DELETE || control == KEY_BACKSPACE)
            fill_slot(menu, SK_CONTROL_NONE);
        else if (control != KEY_ESCAPE && suits_slot((SkControl)control, menu->slot))
            fill_slot(menu, (SkControl)control);
    }
    memset(devices->gathered, 0, sizeof devices->gathered);
}
