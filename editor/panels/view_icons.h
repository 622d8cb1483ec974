/* The icons of the viewport's tools and of the panels around it. */
#pragma once

#include "ui/ui.h"

/* Draws nothing, and keeps a row's text in line with those that have an icon. */
#define ED_BLANK_ICON "blank"

void ed_add_view_icons(UiApp *app);
