#include "tests/support/test.h"
#include "ui/internal/tree.h"
#include "ui/ui.h"

#include <stdlib.h>

enum {
    ITEMS = 40,
    ROUNDS = 3000,
    GONE = -1
};

/* Items count from 1, and siblings stand in the order of their ranks. */
typedef struct Forest {
    int parents[ITEMS + 1];
    unsigned ranks[ITEMS + 1];
    int questions; /* How often the tree has asked for a child or a sibling. */
} Forest;

static unsigned next_random(unsigned *state)
{
    *state = *state * 1664525u + 1013904223u;
    return *state >> 8;
}

static UiItem child_after(Forest *forest, int parent, unsigned rank)
{
    int best = 0;
    forest->questions++;
    for (int i = 1; i <= ITEMS; i++) {
        if (forest->parents[i] == parent && forest->ranks[i] > rank &&
            (!best || forest->ranks[i] < forest->ranks[best]))
            best = i;
    }
    return (UiItem)best;
}

static UiItem first_child(UiItem item, void *forest)
{
    return child_after(forest, (int)item, 0);
}

static UiItem next_sibling(UiItem item, void *user)
{
    Forest *forest = user;
    return child_after(forest, forest->parents[item], forest->ranks[item]);
}

static bool find_parent(UiItem item, UiItem *parent, void *user)
{
    const Forest *forest = user;
    *parent = (UiItem)forest->parents[item];
    return forest->parents[item] != GONE;
}

static void describe(UiItem item, UiRow *row, void *user)
{
    (void)item, (void)user;
    row->text = "item";
}

static UiTree *create_tree(UiApp *app, Forest *forest)
{
    UiTreeDesc desc = {.starts_expanded = true,
                       .first_child = first_child,
                       .next_sibling = next_sibling,
                       .find_parent = find_parent,
                       .describe = describe,
                       .user = forest};
    for (int i = 1; i <= ITEMS; i++)
        forest->ranks[i] = (unsigned)i;
    UiTree *tree = (UiTree *)ui_tree_create(ui_window_create(app, &(UiWindowDesc){0}), &desc);
    ui_tree_sync(tree);
    return tree;
}

static bool can_hold(const Forest *forest, int parent, int item)
{
    while (parent > 0 && parent != item)
        parent = forest->parents[parent];
    return parent == 0;
}

static void change_at_random(Forest *forest, UiControl *tree, unsigned *random)
{
    int item = 1 + (int)(next_random(random) % ITEMS);
    int parent = (int)(next_random(random) % (ITEMS + 1));
    unsigned action = next_random(random) % 8;
    if (action == 0) {
        ui_tree_set_expanded(tree, (UiItem)item, next_random(random) % 3 != 0);
        return;
    }
    if (action == 1 && !first_child((UiItem)item, forest))
        forest->parents[item] = GONE;
    else if (can_hold(forest, parent, item))
        forest->parents[item] = action < 4 ? 0 : parent;
    forest->ranks[item] = next_random(random) % 1000 * (ITEMS + 1) + (unsigned)item;
    ui_tree_item_moved(tree, (UiItem)item);
}

TEST(patched_rows_equal_rows_read_afresh)
{
    UiApp *app = ui_app_create();
    Forest forest = {0};
    UiTree *tree = create_tree(app, &forest);
    unsigned random = 7;
    for (int round = 0; round < ROUNDS; round++) {
        for (unsigned changes = 1 + next_random(&random) % 5; changes > 0; changes--)
            change_at_random(&forest, &tree->base, &random);
        ui_tree_sync(tree);
        UiTreeRow patched[ITEMS];
        size_t count = tree->rows.count;
        ck_assert_uint_le(count, ITEMS);
        memcpy(patched, tree->rows.items, count * sizeof *patched);
        ui_tree_reload(&tree->base);
        ui_tree_sync(tree);
        bool is_same = count == tree->rows.count;
        for (size_t i = 0; is_same && i < count; i++)
            is_same = patched[i].item == tree->rows.items[i].item &&
                      patched[i].depth == tree->rows.items[i].depth;
        ck_assert_msg(is_same, "the rows differ in round %d", round);
    }
    ui_app_destroy(app);
}

TEST(moving_one_item_asks_about_no_others)
{
    UiApp *app = ui_app_create();
    Forest forest = {0};
    UiTree *tree = create_tree(app, &forest);
    forest.parents[20] = 5;
    forest.questions = 0;
    ui_tree_item_moved(&tree->base, 20);
    ui_tree_sync(tree);
    ck_assert_int_eq(ui_tree_find_row(tree, 20), 5);
    ck_assert_int_le(forest.questions, 2);
    ui_app_destroy(app);
}
