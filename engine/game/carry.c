#include "game/carry.h"

#include "anim/affine.h"

enum {
    TREES_PER_JOB = 512
};

void sk_carry_reserve(SkCarryTree *tree, size_t count)
{
    if (count <= tree->nodes.count)
        return;
    SK_RESIZE(&tree->nodes, count);
    SK_RESIZE(&tree->locals, count);
    SK_RESIZE(&tree->spaces, count);
    tree->spaces.items[0] = glms_mat4_identity();
}

void sk_carry_release(SkCarryTree *tree)
{
    SK_RELEASE(&tree->nodes);
    SK_RELEASE(&tree->locals);
    SK_RELEASE(&tree->spaces);
    for (int mark = 0; mark < SK_MARK_COUNT; mark++)
        SK_RELEASE(&tree->marked[mark]);
}

void sk_carry_note_draws(SkCarryTree *tree, uint32_t index)
{
    SkCarried *nodes = tree->nodes.items;
    for (; index && !nodes[index].leads_to_draws; index = nodes[index].carrier)
        nodes[index].leads_to_draws = true;
}

/* What the world itself carries is in no list, since the world never moves. */
void sk_carry_link(SkCarryTree *tree, uint32_t index, uint32_t carrier)
{
    SkCarried *nodes = tree->nodes.items;
    SkCarried *node = &nodes[index];
    if (node->previous)
        nodes[node->previous].next = node->next;
    else if (node->carrier)
        nodes[node->carrier].first = node->next;
    if (node->next)
        nodes[node->next].previous = node->previous;

    node->bone = NULL;
    node->carrier = carrier;
    node->previous = 0;
    node->next = nodes[carrier].first;
    if (node->next)
        nodes[node->next].previous = index;
    if (carrier)
        nodes[carrier].first = index;
    if (node->leads_to_draws)
        sk_carry_note_draws(tree, carrier);
    sk_carry_mark_moved(tree, index);
}

/* The node after `index`, depth first, among those that `root` carries; 0 at the end. */
static inline uint32_t walk(const SkCarried *nodes, uint32_t index, uint32_t root)
{
    if (nodes[index].first)
        return nodes[index].first;
    while (index != root && !nodes[index].next)
        index = nodes[index].carrier;
    return index == root ? 0 : nodes[index].next;
}

static bool is_covered(const SkCarried *nodes, uint32_t index, SkMark mark)
{
    for (uint32_t above = nodes[index].carrier; above; above = nodes[above].carrier) {
        if (nodes[above].marks & (1U << mark))
            return true;
    }
    return false;
}

/* Clears the mark, and cuts its list down to the nodes that no other of them carries. */
static void keep_roots(SkCarryTree *tree, SkMark mark)
{
    SkCarried *nodes = tree->nodes.items;
    SkIndexList *list = &tree->marked[mark];
    size_t roots = 0;
    for (size_t i = 0; i < list->count; i++) {
        uint32_t index = list->items[i];
        if (!is_covered(nodes, index, mark)) {
            list->items[i] = list->items[roots];
            list->items[roots++] = index;
        }
    }
    for (size_t i = 0; i < list->count; i++)
        nodes[list->items[i]].marks &= ~(1U << mark);
    list->count = roots;
}

mat4s sk_carry_parent_space(const SkCarryTree *tree, uint32_t index)
{
    const SkCarried *node = &tree->nodes.items[index];
    mat4s space = tree->spaces.items[node->carrier];
    if (!node->bone)
        return space;
    sk_affine_multiply(&space, node->bone, &space);
    if (node->inherits_bone_scale)
        return space;
    SkTransform rigid = sk_transform_from_matrix(space);
    rigid.scale = glms_vec3_one();
    return sk_transform_matrix(rigid);
}

/* Most nodes under another are only offset from it, which takes a quarter of the sums. */
static inline void compose(const mat4s *above, const SkTransform *local, mat4s *space)
{
    __m128 turn = _mm_cmpneq_ps(_mm_loadu_ps(local->rotation.raw), _mm_setr_ps(0, 0, 0, 1));
    if (_mm_movemask_ps(turn) || local->scale.x != 1 || local->scale.y != 1 ||
        local->scale.z != 1) {
        sk_affine_compose(above, local, space);
        return;
    }
    sk_affine_store(space, _mm_loadu_ps(above->raw[0]), _mm_loadu_ps(above->raw[1]),
                    _mm_loadu_ps(above->raw[2]),
                    sk_affine_move(above, local->position.x, local->position.y, local->position.z));
}

static void solve_trees(void *user, size_t begin, size_t end)
{
    const SkCarryTree *tree = user;
    const SkCarried *nodes = tree->nodes.items;
    const SkTransform *locals = tree->locals.items;
    mat4s *spaces = tree->spaces.items;
    for (size_t i = begin; i < end; i++) {
        uint32_t root = tree->marked[SK_MARK_SOLVE].items[i];
        for (uint32_t index = root; index; index = walk(nodes, index, root)) {
            const mat4s *above = &spaces[nodes[index].carrier];
            mat4s on_bone;
            if (nodes[index].bone) {
                on_bone = sk_carry_parent_space(tree, index);
                above = &on_bone;
            }
            compose(above, &locals[index], &spaces[index]);
        }
    }
}

void sk_carry_solve(SkCarryTree *tree, SkJobs *jobs)
{
    keep_roots(tree, SK_MARK_SOLVE);
    sk_jobs_run(jobs, tree->marked[SK_MARK_SOLVE].count, TREES_PER_JOB, solve_trees, tree);
    tree->marked[SK_MARK_SOLVE].count = 0;
}

void sk_carry_visit(SkCarryTree *tree, SkMark mark, SkVisitFn *visit, void *user)
{
    keep_roots(tree, mark);
    SkIndexList *roots = &tree->marked[mark];
    for (size_t i = 0; i < roots->count; i++) {
        uint32_t root = roots->items[i];
        for (uint32_t index = root; index; index = walk(tree->nodes.items, index, root))
            visit(user, index);
    }
    roots->count = 0;
}
