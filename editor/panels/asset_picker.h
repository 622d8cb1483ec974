#pragma once

#include "editor/model/assets.h"
#include "ui/ui.h"

/* Adds the path of each asset of that kind to a picker. */
void ed_picker_add_assets(UiControl *picker, const EdEditor *editor, EdAssetKind kind);
