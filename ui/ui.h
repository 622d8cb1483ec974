/* The whole library. docs/ui-library.md introduces it. */
#pragma once

#include "ui/app.h"
#include "ui/containers.h"
#include "ui/control.h"
#include "ui/dialogs.h"
#include "ui/dock.h"
#include "ui/gl_view.h"
#include "ui/icons.h"
#include "ui/input.h"
#include "ui/menu.h"
#include "ui/painter.h"
#include "ui/picker.h"
#include "ui/property_grid.h"
#include "ui/theme.h"
#include "ui/tree.h"
#include "ui/widgets.h"
#include "ui/window.h"
