/* The game's GUI as the viewport shows it while editing, and the edits of a widget's place. */
#pragma once

#include "editor/viewport/viewport.h"
#include "game/gui/gui.h"

/* The selected `gui` alone, visible or not; with none selected, the visible ones. They lie in the
 * first pane, and other panes give NULL. Borrowed until the next call. */
const SkWidgets *ed_viewport_widgets(EdViewport *viewport, const EdPane *pane);
/* The topmost that a click there means, or NULL. Locked ones are passed over. */
const SkWidget *ed_pick_widget(EdViewport *viewport, const EdPane *pane, vec2s pixel);

/* The place of a widget whose sides have moved by so many units, right and down. */
SkWidgetNode ed_widget_with_sides_moved(SkWidgetNode place, SkPanelLayout parent_layout,
                                        SkRect moves);
/* With another anchor, and the offset that leaves it where it is. */
SkWidgetNode ed_widget_with_anchor(const SkWidgets *widgets, const SkWidget *widget,
                                   SkAnchor anchor);
/* Sets the rows of a widget's place. Call it in a gesture. */
bool ed_place_widget(SkScene *scene, SkId id, const SkWidgetNode *place);
