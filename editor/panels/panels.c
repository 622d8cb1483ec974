#include "editor/panels/panel.h"

/* X(name) stands for the EdPanelDef ed_name_panel. The viewport comes first: others use it. */
#define PANELS(X) /* end */

#define DECLARE(name) extern const EdPanelDef ed_##name##_panel;
#define ADDRESS(name) &ed_##name##_panel,

PANELS(DECLARE)

const EdPanelDef *const ed_panels[] = {PANELS(ADDRESS) NULL};
