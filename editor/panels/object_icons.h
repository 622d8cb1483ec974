/* The icons of targets, shapes and kinds of asset. */
#pragma once

#include "scene/target.h"
#include "ui/ui.h"

void ed_add_object_icons(UiApp *app);

/* The colour that tells a target's icon from the others at a glance; 0 for the plain one. */
UiColor ed_target_color(const UiTheme *theme, const SkTarget *target);
