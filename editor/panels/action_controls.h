/* The buttons made by ed_action_button_create, which the window keeps up to date. */
#pragma once

#include "editor/panels/panel.h"

EdActionButtons *ed_action_buttons_create(EdEditor *editor);
void ed_action_buttons_destroy(EdActionButtons *buttons); /* After every button. */
void ed_action_buttons_refresh(EdActionButtons *buttons);
