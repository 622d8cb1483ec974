/* The log as lines of text. A click goes to a message's node, and lines can be selected and copied.
 */
#pragma once

#include "editor/model/log.h"
#include "editor/panels/panel.h"

UiControl *ed_messages_create(UiControl *parent, const EdWorkbench *bench);
void ed_messages_set_filter(UiControl *canvas, EdMessageFilter filter);
