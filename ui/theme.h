/* The colours that everything is drawn with. */
#pragma once

#include "ui/types.h"

typedef struct UiTheme {
    bool is_dark;
    UiColor window; /* Behind menus, toolbars, tabs and splitters. */
    UiColor panel;
    UiColor well; /* Sunken: edits, lists and canvases. */
    UiColor popup;
    UiColor button, header;
    UiColor hover; /* Translucent; laid over whatever the pointer is on. */
    UiColor border;
    UiColor text, text_dim, text_disabled;
    UiColor accent, text_on_accent;
    UiColor selection; /* Behind selected rows and text. */
    UiColor error, warning, success;
    UiColor axis[3]; /* X, Y and Z. */
} UiTheme;

extern const UiTheme ui_theme_dark, ui_theme_light;

void ui_app_set_theme(UiApp *app, const UiTheme *theme); /* Borrowed. Dark until this is called. */
const UiTheme *ui_theme(const UiControl *control);
