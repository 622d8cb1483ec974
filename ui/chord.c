/* Key chords as text. */
#include "ui/input.h"

#include "ui/internal/support.h"

#include <stdio.h>
#include <string.h>
#include <windows.h>

enum {
    KEY_NAME_SIZE = 16,
    KEY_LIMIT = 256
};

typedef struct Name {
    int code;
    const char *name;
} Name;

static const Name modifier_names[] = {{UI_CTRL, "Ctrl+"}, {UI_ALT, "Alt+"}, {UI_SHIFT, "Shift+"}};

/* Where a key has two names, the first is the one written. */
static const Name key_names[] = {
    {VK_BACK, "Backspace"}, {VK_TAB, "Tab"},      {VK_RETURN, "Enter"},  {VK_ESCAPE, "Esc"},
    {VK_ESCAPE, "Escape"},  {VK_SPACE, "Space"},  {VK_PRIOR, "PageUp"},  {VK_NEXT, "PageDown"},
    {VK_END, "End"},        {VK_HOME, "Home"},    {VK_LEFT, "Left"},     {VK_UP, "Up"},
    {VK_RIGHT, "Right"},    {VK_DOWN, "Down"},    {VK_INSERT, "Insert"}, {VK_DELETE, "Del"},
    {VK_DELETE, "Delete"},  {VK_PAUSE, "Pause"},  {VK_OEM_COMMA, ","},   {VK_OEM_PERIOD, "."},
    {VK_OEM_MINUS, "-"},    {VK_OEM_PLUS, "="},   {VK_OEM_1, ";"},       {VK_OEM_2, "/"},
    {VK_OEM_3, "`"},        {VK_OEM_4, "["},      {VK_OEM_5, "\\"},      {VK_OEM_6, "]"},
    {VK_OEM_7, "'"},        {VK_ADD, "NumPlus"},  {VK_SUBTRACT, "Num-"}, {VK_MULTIPLY, "Num*"},
    {VK_DIVIDE, "Num/"},    {VK_DECIMAL, "Num."},
};

static bool name_key(int key, char name[KEY_NAME_SIZE])
{
    name[0] = '\0';
    if ((key >= 'A' && key <= 'Z') || (key >= '0' && key <= '9'))
        snprintf(name, KEY_NAME_SIZE, "%c", key);
    else if (key >= VK_F1 && key <= VK_F24)
        snprintf(name, KEY_NAME_SIZE, "F%d", key - VK_F1 + 1);
    else if (key >= VK_NUMPAD0 && key <= VK_NUMPAD9)
        snprintf(name, KEY_NAME_SIZE, "Num%d", key - VK_NUMPAD0);
    for (size_t i = 0; !name[0] && i < UI_COUNT(key_names); i++) {
        if (key_names[i].code == key)
            snprintf(name, KEY_NAME_SIZE, "%s", key_names[i].name);
    }
    return name[0] != '\0';
}

static int find_key(const char *text)
{
    for (size_t i = 0; i < UI_COUNT(key_names); i++) {
        if (_stricmp(text, key_names[i].name) == 0)
            return key_names[i].code;
    }
    char name[KEY_NAME_SIZE];
    for (int key = 1; key < KEY_LIMIT; key++) {
        if (name_key(key, name) && _stricmp(text, name) == 0)
            return key;
    }
    return 0;
}

static const Name *leading_modifier(const char *text)
{
    for (size_t i = 0; i < UI_COUNT(modifier_names); i++) {
        if (_strnicmp(text, modifier_names[i].name, strlen(modifier_names[i].name)) == 0)
            return &modifier_names[i];
    }
    return NULL;
}

bool ui_chord_parse(const char *text, int *key, unsigned *modifiers)
{
    text = text ? text : "";
    *modifiers = 0;
    for (const Name *found = leading_modifier(text); found; found = leading_modifier(text)) {
        *modifiers |= (unsigned)found->code;
        text += strlen(found->name);
    }
    *key = find_key(text);
    return *key != 0;
}

bool ui_chord_format(int key, unsigned modifiers, char text[UI_CHORD_SIZE])
{
    char name[KEY_NAME_SIZE];
    text[0] = '\0';
    if (!name_key(key, name))
        return false;
    snprintf(text, UI_CHORD_SIZE, "%s%s%s%s", modifiers & UI_CTRL ? "Ctrl+" : "",
             modifiers & UI_ALT ? "Alt+" : "", modifiers & UI_SHIFT ? "Shift+" : "", name);
    return true;
}
