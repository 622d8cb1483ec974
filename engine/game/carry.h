/* World transforms in flat arrays, by the index of an object's id. A node's carrier is its parent,
 * or the mesh whose bone it rides. Index 0 is the world itself, and in a link it means none. */
#pragma once

#include "core/array.h"
#include "core/jobs.h"
#include "core/maths.h"

#include <stdint.h>

/* Work that a node is waiting for. A mark covers all that the node carries. */
typedef enum SkMark {
    SK_MARK_SOLVE,
    SK_MARK_PLACE,
    SK_MARK_TELEPORT,
    SK_MARK_MOVED, /* For physics to follow; only set while `tracks_moves`. */
    SK_MARK_COUNT,
} SkMark;

typedef struct SkCarried {
    const mat4s *bone; /* In the carrier's space; NULL if it rides none. */
    uint32_t carrier, first, next, previous;
    uint8_t marks;
    bool inherits_bone_scale;
    bool leads_to_draws; /* It, or something that it has carried, needs placing. */
} SkCarried;

typedef SK_ARRAY(uint32_t) SkIndexList;

typedef struct SkCarryTree {
    SK_ARRAY(SkCarried) nodes;
    SK_ARRAY(SkTransform) locals; /* With a scale of 1 where the node's is a size. */
    SK_ARRAY(mat4s) spaces;       /* What each node hands to those that it carries. */
    SkIndexList marked[SK_MARK_COUNT];
    bool tracks_moves;
} SkCarryTree;

/* Makes room for indices below `count`. A zeroed tree needs this first. */
void sk_carry_reserve(SkCarryTree *tree, size_t count);
void sk_carry_release(SkCarryTree *tree);

/* Hangs a node on a carrier, or on none, off any bone. */
void sk_carry_link(SkCarryTree *tree, uint32_t index, uint32_t carrier);
/* Makes the node, and those that carry it, take SK_MARK_PLACE. */
void sk_carry_note_draws(SkCarryTree *tree, uint32_t index);

static inline void sk_carry_mark(SkCarryTree *tree, uint32_t index, SkMark mark)
{
    SkCarried *node = &tree->nodes.items[index];
    if (node->marks & (1U << mark))
        return;
    node->marks |= 1U << mark;
    SK_PUSH(&tree->marked[mark], index);
}

/* Its local transform, its carrier or its bone has changed. */
static inline void sk_carry_mark_moved(SkCarryTree *tree, uint32_t index)
{
    sk_carry_mark(tree, index, SK_MARK_SOLVE);
    if (tree->tracks_moves)
        sk_carry_mark(tree, index, SK_MARK_MOVED);
    if (tree->nodes.items[index].leads_to_draws)
        sk_carry_mark(tree, index, SK_MARK_PLACE);
}

/* Brings the spaces up to date. */
void sk_carry_solve(SkCarryTree *tree, SkJobs *jobs);
/* The space in which a node has its local transform, given a solved carrier. */
mat4s sk_carry_parent_space(const SkCarryTree *tree, uint32_t index);

typedef void SkVisitFn(void *user, uint32_t index);
/* Visits each node that the mark covers once, and clears the mark. */
void sk_carry_visit(SkCarryTree *tree, SkMark mark, SkVisitFn *visit, void *user);
