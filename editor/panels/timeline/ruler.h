/* The timeline's scale of seconds, with the rounds of the selected clip and a playhead to drag. */
#pragma once

#include "editor/viewport/viewport.h"
#include "ui/ui.h"

/* It borrows the viewport, and redraws when its owner says so. */
UiControl *ed_ruler_create(UiControl *parent, EdViewport *viewport);
