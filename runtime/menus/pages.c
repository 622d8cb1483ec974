/* What each page of the menu holds. */
#include "runtime/menus/pages.h"

#define CONTROL_WIDTH 360.0F
#define READING_WIDTH 76.0F
#define GAP 8.0F

static size_t add_group(SkBoard *board, size_t parent, SkPanelLayout layout, float height)
{
    SkWidgetNode *group = sk_board_add(board, parent, SK_WIDGET_PANEL, SK_NO_ID);
    group->layout = layout;
    group->stretch = height > 0 ? SK_STRETCH_WIDTH : SK_STRETCH_BOTH;
    group->size.y = height;
    group->fill_opacity = 0;
    group->gap = GAP;
    return sk_board_last(board);
}

static SkWidgetNode *add_text(SkBoard *board, size_t parent, const char *text, SkAlignment align)
{
    SkWidgetNode *node = sk_board_add(board, parent, SK_WIDGET_TEXT, SK_NO_ID);
    node->text = text;
    node->stretch = SK_STRETCH_WIDTH;
    node->font_size = SK_MENU_FONT_SIZE;
    node->align = align;
    return node;
}

static size_t add_card(SkBoard *board, size_t root, vec2s size, float gap)
{
    SkWidgetNode *card = sk_board_add(board, root, SK_WIDGET_PANEL, SK_NO_ID);
    card->size = size;
    card->fill_opacity = 1;
    card->corner_radius = 14;
    card->border_width = 1;
    card->border_color = (vec3s){{0.24F, 0.27F, 0.33F}};
    card->layout = SK_LAYOUT_COLUMN;
    card->padding = 32;
    card->gap = gap;
    return sk_board_last(board);
}

static void add_rule(SkBoard *board, size_t column)
{
    SkWidgetNode *rule = sk_board_add(board, column, SK_WIDGET_IMAGE, SK_NO_ID);
    rule->stretch = SK_STRETCH_WIDTH;
    rule->size.y = 1;
    rule->opacity = 0.12F;
}

/* Rows. */

size_t sk_menu_add_row(SkBoard *board, size_t column, const char *label)
{
    size_t row = add_group(board, column, SK_LAYOUT_ROW, SK_MENU_ROW_HEIGHT);
    add_text(board, row, label, SK_ALIGN_START);
    return row;
}

SkWidgetNode *sk_menu_add_button(SkBoard *board, size_t parent, SkId id, const char *text,
                                 float width)
{
    SkWidgetNode *button = sk_board_add(board, parent, SK_WIDGET_BUTTON, id);
    button->text = text;
    button->size = (vec2s){{width, SK_MENU_ROW_HEIGHT}};
    button->font_size = SK_MENU_FONT_SIZE;
    return button;
}

SkWidgetNode *sk_menu_add_slider(SkBoard *board, size_t row, SkId id, const char *reading)
{
    sk_board_add(board, row, SK_WIDGET_SLIDER, id)->size.x = CONTROL_WIDTH - READING_WIDTH - GAP;
    size_t slider = sk_board_last(board);
    SkWidgetNode *text = add_text(board, row, reading, SK_ALIGN_END);
    text->stretch = SK_STRETCH_NONE;
    text->size.x = READING_WIDTH;
    text->text_color = SK_MENU_DIM_TEXT;
    return &board->widgets.all.items[slider].node;
}

void sk_menu_add_check(SkBoard *board, size_t row, SkId id, bool is_checked)
{
    SkWidgetNode *check = sk_board_add(board, row, SK_WIDGET_CHECK, id);
    check->is_checked = is_checked;
    check->text = is_checked ? "On" : "Off";
    check->size.x = CONTROL_WIDTH;
    check->font_size = SK_MENU_FONT_SIZE;
}

/* A button between two arrows, which goes through a list. */
static void add_choice(SkBoard *board, size_t parent, SkMenuItem item, const char *text,
                       float width)
{
    sk_menu_add_button(board, parent, sk_menu_id(item, 0), text, width);
    size_t button = sk_board_last(board);
    for (int side = 0; side < 2; side++) {
        SkWidgetNode *arrow =
            add_text(board, button, side ? "▶" : "◀", side ? SK_ALIGN_END : SK_ALIGN_START);
        arrow->margin[0] = arrow->margin[2] = 14;
        arrow->font_size = 15;
        arrow->text_color = SK_MENU_DIM_TEXT;
    }
}

/* Pages. */

static void add_pause(SkMenu *menu, size_t root)
{
    SkBoard *board = &menu->board;
    size_t card = add_card(board, root, (vec2s){{420, menu->is_online ? 364 : 426}}, 10);
    /* As a label, so that a long title shrinks to fit. */
    SkWidgetNode *title = sk_menu_add_button(board, card, SK_NO_ID, menu->title, 380);
    title->fill_opacity = 0;
    title->font_size = 34;
    title->is_bold = true;
    title->size.y = 50;
    SkWidgetNode *state =
        add_text(board, card, menu->is_online ? "The game goes on" : "Paused", SK_ALIGN_CENTRE);
    state->text_color = SK_MENU_DIM_TEXT;
    state->vertical_align = SK_ALIGN_START;
    state->size.y = 54;
    const struct {
        SkId id;
        const char *text;
    } buttons[] = {{sk_menu_id(SK_ITEM_BACK, 0), "Resume"},
                   {sk_menu_id(SK_ITEM_PAGE, SK_MENU_GRAPHICS), "Options"},
                   {sk_menu_id(SK_ITEM_ORDER, SK_MENU_RESTART), menu->is_online ? NULL : "Restart"},
                   {sk_menu_id(SK_ITEM_ORDER, SK_MENU_QUIT), "Quit"}};
    for (size_t i = 0; i < SK_COUNT(buttons); i++) {
        if (!buttons[i].text)
            continue;
        SkWidgetNode *button = sk_board_add(board, card, SK_WIDGET_BUTTON, buttons[i].id);
        button->text = buttons[i].text;
        button->stretch = SK_STRETCH_WIDTH;
    }
}

static const char *resolution_text(SkMenu *menu)
{
    const SkPreferences *preferences = menu->preferences;
    if (!preferences->height)
        return preferences->is_fullscreen ? "The screen's" : "Default";
    int width = preferences->is_fullscreen && menu->screen_height
                    ? preferences->height * menu->screen_width / menu->screen_height
                    : preferences->width;
    return sk_board_label(&menu->board, "%d × %d", width, preferences->height);
}

/* What the option that has the focus does. */
static void add_explanation(SkBoard *board, size_t column)
{
    static const char *const explanations[SK_ITEM_COUNT] = {
        [SK_ITEM_FULLSCREEN] = "Fills the screen, with no frame. F11 does so at any time.",
        [SK_ITEM_RESOLUTION] = "The size of the window. In full screen, a lower one makes the game "
                               "faster, and text stays sharp.",
        [SK_ITEM_RENDERER] = "Automatic suits the card and the scene. Deferred is quick with many "
                             "lights, and forward with few. Fixed function is for old cards.",
        [SK_ITEM_QUALITY] = "The detail of shadows, textures and distant models. Lower is faster.",
    };
    SkWidgetNode *text =
        add_text(board, column, explanations[sk_menu_item(board->focus.focused)], SK_ALIGN_START);
    text->stretch = SK_STRETCH_BOTH;
    text->vertical_align = SK_ALIGN_END;
    text->font_size = 19;
    text->text_color = SK_MENU_DIM_TEXT;
}

static void add_graphics(SkMenu *menu, size_t column)
{
    static const char *const renderers[SK_PATH_COUNT] = {"Automatic", "Deferred", "Forward",
                                                         "Fixed function"};
    static const char *const qualities[SK_QUALITY_COUNT] = {"Low", "Medium", "High"};
    SkBoard *board = &menu->board;
    const SkPreferences *preferences = menu->preferences;
    sk_menu_add_check(board, sk_menu_add_row(board, column, "Full screen"),
                      sk_menu_id(SK_ITEM_FULLSCREEN, 0), preferences->is_fullscreen);
    add_choice(board, sk_menu_add_row(board, column, "Resolution"), SK_ITEM_RESOLUTION,
               resolution_text(menu), CONTROL_WIDTH);
    add_choice(board, sk_menu_add_row(board, column, "Renderer"), SK_ITEM_RENDERER,
               renderers[preferences->renderer], CONTROL_WIDTH);
    add_choice(board, sk_menu_add_row(board, column, "Quality"), SK_ITEM_QUALITY,
               qualities[preferences->quality], CONTROL_WIDTH);
    add_explanation(board, column);
}

static void add_sound(SkMenu *menu, size_t column)
{
    static const struct {
        SkSoundGroup group;
        const char *label;
    } rows[] = {{SK_SOUND_MASTER, "Master volume"}, {SK_SOUND_MUSIC, "Music"},
                {SK_SOUND_EFFECTS, "Effects"},      {SK_SOUND_AMBIENCE, "Ambience"},
                {SK_SOUND_VOICE, "Voices"},         {SK_SOUND_INTERFACE, "Interface"}};
    SkBoard *board = &menu->board;
    for (size_t i = 0; i < SK_COUNT(rows); i++) {
        float volume = menu->preferences->volumes[rows[i].group];
        SkWidgetNode *slider =
            sk_menu_add_slider(board, sk_menu_add_row(board, column, rows[i].label),
                               sk_menu_id(SK_ITEM_VOLUME, rows[i].group),
                               sk_board_label(board, "%ld%%", lroundf(100 * volume)));
        slider->value = volume;
        slider->step = 0.01F;
    }
}

static void add_tabs(SkMenu *menu, size_t card)
{
    static const char *const names[] = {[SK_MENU_GRAPHICS] = "Graphics",
                                        [SK_MENU_SOUND] = "Sound",
                                        [SK_MENU_CONTROLS] = "Controls"};
    SkBoard *board = &menu->board;
    size_t row = add_group(board, card, SK_LAYOUT_ROW, SK_MENU_ROW_HEIGHT);
    SkWidgetNode *heading = add_text(board, row, "Options", SK_ALIGN_START);
    heading->font_size = 32;
    heading->is_bold = true;
    for (int page = SK_MENU_GRAPHICS; page <= SK_MENU_CONTROLS; page++) {
        SkWidgetNode *tab =
            sk_menu_add_button(board, row, sk_menu_id(SK_ITEM_PAGE, page), names[page], 150);
        if (page != (int)menu->page)
            continue;
        tab->color = (vec3s){{0.9F, 0.58F, 0.16F}};
        tab->text_color = (vec3s){{0.08F, 0.06F, 0.03F}};
        tab->is_bold = true;
    }
}

static void add_options(SkMenu *menu, size_t root)
{
    static void (*const pages[])(SkMenu *, size_t) = {[SK_MENU_GRAPHICS] = add_graphics,
                                                      [SK_MENU_SOUND] = add_sound,
                                                      [SK_MENU_CONTROLS] = sk_menu_add_controls};
    SkBoard *board = &menu->board;
    size_t card = add_card(board, root, (vec2s){{840, 640}}, 16);
    add_tabs(menu, card);
    add_rule(board, card);
    size_t column = add_group(board, card, SK_LAYOUT_COLUMN, 0);
    pages[menu->page](menu, column);
    add_rule(board, card);
    size_t footer = add_group(board, card, SK_LAYOUT_ROW, SK_MENU_ROW_HEIGHT);
    bool is_controls = menu->page == SK_MENU_CONTROLS;
    SkWidgetNode *hint =
        add_text(board, footer, is_controls ? sk_menu_controls_hint(menu) : NULL, SK_ALIGN_START);
    hint->font_size = 17;
    hint->text_color = SK_MENU_DIM_TEXT;
    if (is_controls) {
        add_choice(board, footer, SK_ITEM_SHEET,
                   sk_board_label(board, "%d of %d", menu->sheet + 1, sk_menu_sheet_count(menu)),
                   150);
        sk_menu_add_button(board, footer, sk_menu_id(SK_ITEM_DEFAULTS, 0), "Defaults", 150);
    }
    sk_menu_add_button(board, footer, sk_menu_id(SK_ITEM_BACK, 1), "Back", 150);
}

void sk_menu_build(SkMenu *menu)
{
    SkBoard *board = &menu->board;
    size_t root = sk_board_begin(board);
    SkWidgetNode *veil = sk_board_add(board, root, SK_WIDGET_PANEL, SK_NO_ID);
    veil->stretch = SK_STRETCH_BOTH;
    veil->color = (vec3s){{0.01F, 0.015F, 0.03F}};
    veil->fill_opacity = 0.6F;
    if (menu->page == SK_MENU_PAUSE)
        add_pause(menu, root);
    else if (menu->page != SK_MENU_CLOSED)
        add_options(menu, root);
    sk_board_end(board);
}
