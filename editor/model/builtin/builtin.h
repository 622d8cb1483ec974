/* The tables of actions that every editor has. */
#pragma once

#include "editor/model/actions.h"

void ed_add_file_actions(EdEditor *editor);
void ed_add_edit_actions(EdEditor *editor);
void ed_add_selection_actions(EdEditor *editor);
void ed_add_prefab_actions(EdEditor *editor);

bool ed_has_selection(const EdCall *call);
bool ed_has_primary_node(const EdCall *call);
