/* A world's GUI: its `gui` nodes and their widgets, worked by the input that recordings keep. */
#pragma once

#include "game/gui/widgets.h"
#include "game/input/controls.h"
#include "game/system.h"

/* The first steps just after the input. The others hold the files of roots, images and text. */
extern const SkSystem sk_gui_system, sk_gui_root_system, sk_gui_image_system, sk_gui_text_system;

/* What the user did in this step. The changes have been made, and a field's text is its node's. */
const SkGuiEvent *sk_gui_events(SkWorld *world, size_t *count);
/* None, or a widget that cannot have the focus, gives it to the top menu's first. */
void sk_gui_set_focus(SkWorld *world, SkId widget);
SkId sk_gui_focus(SkWorld *world);

/* For whoever runs the world. */

typedef enum SkGuiRequest {
    SK_REQUEST_NONE,
    SK_REQUEST_PAUSE_MENU,
    SK_REQUEST_OPTIONS_MENU,
    SK_REQUEST_CONTROLS_MENU,
    SK_REQUEST_QUIT,
} SkGuiRequest;

void sk_gui_request(SkWorld *world, SkGuiRequest request);
/* What the game has asked for since the last call. */
SkGuiRequest sk_gui_take_request(SkWorld *world);

/* What the GUI wants of the devices at present. */
typedef struct SkGuiWants {
    bool is_present; /* Something is shown. */
    bool has_menu;
    bool is_typing;
    bool takes_back;  /* Esc would close or leave something. */
    bool takes_click; /* At the devices' cursor. */
} SkGuiWants;

SkGuiWants sk_gui_wants(SkWorld *world, const SkDevices *devices);

/* For an editor. */

/* The widgets that are shown in a picture, until the next call or step. With `only`, just those of
 * its `gui`, and it and the nodes above it count as visible. `view` may be NULL. */
const SkWidgets *sk_gui_arrange(SkWorld *world, const SkView *view, vec2s picture, SkId only);
/* Of the widgets last arranged. */
const SkGuiSheet *sk_gui_paint(SkWorld *world);
