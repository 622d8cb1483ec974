#include "editor/panels/debug/parts.h"

static UiItem first_child(UiItem item, void *user)
{
    return ed_outline_first_child(((EdOutlineTree *)user)->outline, item);
}

static UiItem next_sibling(UiItem item, void *user)
{
    return ed_outline_next(((EdOutlineTree *)user)->outline, item);
}

static void describe(UiItem item, UiRow *row, void *user)
{
    EdOutlineTree *tree = user;
    const EdOutlineRow *source = ed_outline_find(tree->outline, item);
    row->text = "";
    row->is_selected = item == tree->selected;
    sk_text_truncate(&tree->text, 0);
    if (source)
        tree->describe(tree, source, row);
}

static void on_select(const UiItem *items, size_t count, UiSelectMode mode, void *user)
{
    (void)mode;
    EdOutlineTree *tree = user;
    tree->selected = count > 0 ? items[count - 1] : 0;
    ui_control_redraw(tree->control);
    if (tree->on_select)
        tree->on_select(tree);
}

static void on_activate(UiItem item, void *user)
{
    ui_tree_set_expanded(((EdOutlineTree *)user)->control, item, true);
}

void ed_outline_tree_init(EdOutlineTree *tree, UiControl *parent, const char *name,
                          const char *empty_text)
{
    tree->control = ui_tree_create(parent, &(UiTreeDesc){.base = {name},
                                                         .empty_text = empty_text,
                                                         .first_child = first_child,
                                                         .next_sibling = next_sibling,
                                                         .describe = describe,
                                                         .on_select = on_select,
                                                         .on_activate = on_activate,
                                                         .user = tree});
}

bool ed_outline_tree_refresh(EdOutlineTree *tree)
{
    if (tree->revision == tree->outline->revision)
        return false;
    tree->revision = tree->outline->revision;
    ui_tree_reload(tree->control);
    return true;
}
