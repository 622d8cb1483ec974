/* A tree of boxes around a list's shown draws. Adding, moving or removing one costs the tree's
 * height, and a draw that stays within the slack of its last move costs nothing. */
#pragma once

#include "render/draw_list.h"
#include "render/sort.h"

typedef struct SkTreeNode {
    SkBounds bounds; /* Finite. A leaf's may be larger than its draw's. */
    uint32_t children[2];
    uint32_t parent;
    uint16_t height;     /* 0 for a leaf. */
    bool is_exact;       /* Its bounds are just its draw's, which then need not be fetched. */
    uint32_t draw_count; /* Of the leaves under it, or 1. */
    SkDrawId draw;       /* Of a leaf; otherwise 0. */
} SkTreeNode;

/* Zeroed is empty. Node 0 stands for none. */
typedef struct SkTree {
    SK_ARRAY(SkTreeNode) nodes;
    uint32_t root;
    SK_ARRAY(uint32_t) free_nodes;
    SK_ARRAY(uint32_t) leaves; /* By draw. */
    SkDrawIds strays;          /* Scratch. */
    SkSorter sorter;
} SkTree;

void sk_tree_release(SkTree *tree);
/* Follows the list's `changed`. When much of the list has changed, it starts afresh, which is
 * faster and makes a better tree. */
void sk_tree_update(SkTree *tree, const SkDrawList *list);
