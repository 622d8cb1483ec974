/* A popup with a search field over a list. */
#include "ui/picker.h"

#include "ui/internal/window.h"
#include "ui/tree.h"
#include "ui/widgets.h"

#include <stdlib.h>
#include <string.h>

enum {
    PADDING = 6,
    DEFAULT_WIDTH = 280,
    MAX_ROWS = 16,
    MIN_ROWS = 2,
    PAGE_ROWS = 10
};

typedef struct Choice {
    char *text, *detail, *icon, *value;
    wchar_t *searched; /* Text and detail in lower case. */
    int indent;
    bool is_current, is_disabled;
} Choice;

typedef struct Picker {
    UiPickerDesc desc;
    UiControl *popup, *search, *list;
    Choice *choices;
    size_t count, capacity;
    size_t *matches; /* Indices of the choices that are listed. */
    int match_count;
} Picker;

static wchar_t *fold_case(const char *text)
{
    wchar_t *wide = ui_to_wide(text);
    CharLowerW(wide);
    return wide;
}

static bool holds_every_word(const wchar_t *text, const char *query)
{
    wchar_t *words = fold_case(query), *rest = NULL;
    wchar_t *word = wcstok_s(words, L" ", &rest);
    while (word && wcsstr(text, word))
        word = wcstok_s(NULL, L" ", &rest);
    free(words);
    return word == NULL;
}

static const Choice *listed(const Picker *picker, int index)
{
    return &picker->choices[picker->matches[index]];
}

/* How likely a match is to be the one meant. */
static int rank(const Choice *choice, const char *query)
{
    if (choice->is_disabled)
        return 0;
    if (!query[0])
        return choice->is_current ? 2 : 1;
    if (_stricmp(choice->text, query) == 0)
        return 3;
    return _strnicmp(choice->text, query, strlen(query)) == 0 ? 2 : 1;
}

static void filter(UiControl *search, void *user)
{
    Picker *picker = user;
    const char *query = ui_control_text(search);
    int best = -1, best_rank = 0;
    picker->match_count = 0;
    for (size_t i = 0; i < picker->count; i++) {
        if (!holds_every_word(picker->choices[i].searched, query))
            continue;
        if (rank(&picker->choices[i], query) > best_rank) {
            best_rank = rank(&picker->choices[i], query);
            best = picker->match_count;
        }
        picker->matches[picker->match_count++] = i;
    }
    ui_list_set_count(picker->list, picker->match_count);
    ui_list_select(picker->list, best);
}

static void describe(int index, UiRow *row, void *user)
{
    const Picker *picker = user;
    const Choice *choice = listed(picker, index);
    *row = (UiRow){
        .text = choice->text,
        .detail = choice->detail,
        .icon = choice->icon,
        .indent = ui_control_text(picker->search)[0] ? 0 : choice->indent,
        .is_bold = choice->is_current,
        .is_dim = choice->is_disabled,
    };
}

static void pick(UiControl *sender, int index, void *user)
{
    (void)sender;
    const Picker *picker = user;
    if (index < 0 || listed(picker, index)->is_disabled)
        return;
    UiPickerDesc desc = picker->desc;
    char *value = ui_string_copy(listed(picker, index)->value);
    ui_control_destroy(picker->popup);
    if (desc.on_pick)
        desc.on_pick(value, desc.user);
    free(value);
}

static bool on_search_key(UiControl *search, const UiKeyEvent *event, void *user)
{
    const Picker *picker = user;
    int key = event->key, selected = ui_list_selected(picker->list);
    int distance = key == UI_KEY_PAGE_UP || key == UI_KEY_PAGE_DOWN ? PAGE_ROWS : 1;
    if (!event->is_down)
        return false;
    if (key == UI_KEY_ENTER)
        pick(search, selected, user);
    else if (key == UI_KEY_UP || key == UI_KEY_PAGE_UP)
        ui_list_select(picker->list, ui_max(selected - distance, 0));
    else if (key == UI_KEY_DOWN || key == UI_KEY_PAGE_DOWN)
        ui_list_select(picker->list, ui_min(selected + distance, picker->match_count - 1));
    else
        return false;
    return true;
}

static void keep_focus_in_search(UiControl *list, bool has_focus, void *user)
{
    (void)list;
    if (has_focus)
        ui_control_focus(((Picker *)user)->search);
}

static void destroy(UiControl *popup, void *user)
{
    (void)popup;
    Picker *picker = user;
    for (size_t i = 0; i < picker->count; i++) {
        Choice *choice = &picker->choices[i];
        free(choice->text);
        free(choice->detail);
        free(choice->icon);
        free(choice->value);
        free(choice->searched);
    }
    free(picker->choices);
    free(picker->matches);
    free(picker);
}

UiControl *ui_picker_create(const UiPickerDesc *desc)
{
    Picker *picker = ui_allocate(sizeof *picker);
    picker->desc = *desc;
    picker->popup = ui_popup_create(desc->owner, PADDING, PADDING);
    picker->popup->width = desc->width ? desc->width : DEFAULT_WIDTH;
    picker->search = ui_edit_create(
        picker->popup,
        &(UiEditDesc){.base.name = "picker.search",
                      .placeholder = desc->placeholder ? desc->placeholder : "Search",
                      .is_search = true,
                      .on_change = filter,
                      .user = picker});
    picker->list = ui_list_create(picker->popup, &(UiListDesc){.base.name = "picker",
                                                               .empty_text = "Nothing matches",
                                                               .describe = describe,
                                                               .on_click = pick,
                                                               .user = picker});
    ui_control_listen(picker->search, &(UiEvents){.on_key = on_search_key}, picker);
    ui_control_listen(picker->list, &(UiEvents){.on_focus = keep_focus_in_search}, picker);
    ui_control_listen(picker->popup, &(UiEvents){.on_destroy = destroy}, picker);
    return picker->popup;
}

void ui_picker_add(UiControl *popup, const UiPickerItem *item)
{
    Picker *picker = ui_control_user(popup);
    const char *text = item->text ? item->text : "";
    UiBuffer searched = {0};
    ui_buffer_printf(&searched, "%s %s", text, item->detail ? item->detail : "");
    picker->choices =
        ui_reserve(picker->choices, &picker->capacity, picker->count + 1, sizeof(Choice));
    picker->choices[picker->count++] = (Choice){
        .text = ui_string_copy(text),
        .detail = ui_string_copy(item->detail),
        .icon = ui_string_copy(item->icon),
        .value = ui_string_copy(item->value ? item->value : text),
        .searched = fold_case(searched.text),
        .indent = item->indent,
        .is_current = item->is_current,
        .is_disabled = item->is_disabled,
    };
    ui_buffer_release(&searched);
}

static UiRect screen_anchor(const Picker *picker)
{
    UiControl *owner = picker->desc.owner;
    int width = ui_px(owner, (float)picker->popup->width);
    UiRect anchor = picker->desc.anchor;
    if (ui_rect_is_empty(anchor)) {
        owner = ui_control_window(owner);
        anchor = (UiRect){(owner->bounds.width - width) / 2, ui_px(owner, 60), width, 1};
    }
    /* It ends with its anchor rather than hang out of the window. */
    if (owner->bounds.x + anchor.x + width > ui_control_window(owner)->bounds.width)
        anchor.x += anchor.width - width;
    return ui_control_to_screen(owner, anchor);
}

void ui_picker_show(UiControl *popup)
{
    Picker *picker = ui_control_user(popup);
    picker->matches = ui_allocate(picker->count * sizeof *picker->matches);
    int rows = picker->count < MAX_ROWS ? ui_max((int)picker->count, MIN_ROWS) : MAX_ROWS;
    picker->list->height = rows * UI_ROW_HEIGHT + rows / 2; /* Room for rounding at any DPI. */
    ui_control_focus(picker->search);
    ui_popup_show(popup, screen_anchor(picker), UI_POPUP_BELOW);
    if (!popup->is_destroyed)
        filter(picker->search, picker);
}
