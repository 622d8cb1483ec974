/* Bullet never balances its trees of boxes. Leaves that come in the order of a grid, as a level's
 * do, would make them as deep as the grid is long, and building them quadratic. */
#include "physics/bullet.hpp"

namespace
{

float half_area(const btDbvtVolume &box)
{
    btVector3 size = box.Lengths();
    return size.x() * size.y() + size.y() * size.z() + size.z() * size.x();
}

/* Swaps a child with a grandchild on the other side, if that shrinks the box between them. */
void rotate(btDbvtNode &node)
{
    float best_gain = 0;
    int best_side = 0, best_grandchild = 0;
    for (int side = 0; side < 2; side++) {
        const btDbvtNode &inner = *node.childs[side];
        for (int grandchild = 0; inner.isinternal() && grandchild < 2; grandchild++) {
            btDbvtVolume box;
            Merge(node.childs[1 - side]->volume, inner.childs[1 - grandchild]->volume, box);
            float gain = half_area(inner.volume) - half_area(box);
            if (gain > best_gain) {
                best_gain = gain;
                best_side = side;
                best_grandchild = grandchild;
            }
        }
    }
    if (best_gain == 0)
        return;
    btDbvtNode &inner = *node.childs[best_side];
    std::swap(node.childs[1 - best_side], inner.childs[best_grandchild]);
    node.childs[1 - best_side]->parent = &node;
    inner.childs[best_grandchild]->parent = &inner;
    Merge(inner.childs[0]->volume, inner.childs[1]->volume, inner.volume);
}

} // namespace

void balance_above(const btDbvtNode *leaf)
{
    for (btDbvtNode *node = leaf ? leaf->parent : nullptr; node; node = node->parent)
        rotate(*node);
}

void file_as_resting(btDbvtBroadphase &broadphase, btDbvtProxy &proxy)
{
    /* Each stage is a linked list, with its newest proxy first. */
    btDbvtProxy *&moving = broadphase.m_stageRoots[proxy.stage];
    moving = proxy.links[1];
    if (moving)
        moving->links[0] = nullptr;
    proxy.stage = btDbvtBroadphase::STAGECOUNT;
    btDbvtProxy *&resting = broadphase.m_stageRoots[proxy.stage];
    proxy.links[1] = resting;
    if (resting)
        resting->links[0] = &proxy;
    resting = &proxy;

    btDbvtVolume box = proxy.leaf->volume;
    broadphase.m_sets[btDbvtBroadphase::DYNAMIC_SET].remove(proxy.leaf);
    proxy.leaf = broadphase.m_sets[btDbvtBroadphase::FIXED_SET].insert(box, &proxy);
    balance_above(proxy.leaf);
}
