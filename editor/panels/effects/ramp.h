/* A control for one of an emitter's "over life" rows: a curve, or for a colour a gradient. It edits
 * the selection, and is blank unless all of that is emitters. */
#pragma once

#include "editor/panels/panel.h"

/* Tests know it by the row's name, and its items as "track" and "key.N", with N from 1. */
UiControl *ed_ramp_create(UiControl *parent, EdEditor *editor, const SkProperty *row);
bool ed_are_emitters_selected(EdEditor *editor);
