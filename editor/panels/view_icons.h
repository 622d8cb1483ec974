/* The icons of the viewport's tools and of the panels around it. */
#pragma once

#include "ui/ui.h"

void ed_add_view_icons(UiApp *app);
