#pragma once

#include "render/flat.h"
#include "render/gui/glyphs.h"

void sk_gui_sheet_draw(const SkStage *stage, const SkGuiSheet *sheet, SkGlyphAtlas *atlas);
