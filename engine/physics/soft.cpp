/* Bullet's soft bodies. */
#include "physics/bullet.hpp"

struct SkSoft {
    SkRigid face; /* What the pair filter judges it by. */
    std::unique_ptr<btSoftBody> body;
};

namespace
{

/* Per second: how fast a point takes on the air's speed, across a cloth and otherwise. */
constexpr float CATCH = 6;
constexpr float SKIN_DRAG = 0.6F;

} // namespace

SkSoft *sk_soft_create(SkPhysics *physics, const SkSoftDef *def)
{
    auto *soft = new SkSoft;
    soft->face.physics = physics;
    soft->face.kind = SOFT_BODY;
    soft->face.def.group = def->group;
    soft->face.def.layers = 1;
    soft->face.ignored_owners.assign(def->ignored_owners, def->ignored_owners + 2);

    std::vector<btVector3> points(def->point_count);
    std::transform(def->points, def->points + def->point_count, points.begin(),
                   [](vec3s point) { return to_bullet(point); });
    std::vector<btScalar> masses(points.size(), def->mass / (float)points.size());
    soft->body = std::make_unique<btSoftBody>(&physics->dynamics.getWorldInfo(), (int)points.size(),
                                              points.data(), masses.data());
    btSoftBody &body = *soft->body;
    body.setUserPointer(&soft->face);
    btSoftBody::Material *bending = body.appendMaterial();
    bending->m_kLST = std::max(def->stiffness * def->stiffness, 1e-4F);
    for (size_t i = 0; i < def->link_count; i++) {
        const SkSoftLink &link = def->links[i];
        body.appendLink((int)link.ends[0], (int)link.ends[1], link.is_bend ? bending : nullptr);
    }
    for (size_t i = 0; i < def->index_count; i += 3)
        body.appendFace((int)def->indices[i], (int)def->indices[i + 1], (int)def->indices[i + 2]);
    body.m_cfg.piterations = def->index_count ? 12 : 40;
    body.m_cfg.kDF = 0.6F;
    body.m_cfg.kKHR = 1;
    body.getCollisionShape()->setMargin(def->thickness);
    body.setFriction(1);
    body.updateConstants();
    body.updateNormals();
    for (size_t i = 0; i < def->link_count; i++) {
        btSoftBody::Link &link = body.m_links[(int)i];
        link.m_rl = def->links[i].length;
        link.m_c1 = link.m_rl * link.m_rl;
    }
    /* It would take the lengths from where the points are. */
    body.m_bUpdateRtCst = false;
    body.updateBounds();

    /* Distances to shapes that went while there was no soft body may still be remembered. */
    if (physics->softs.empty())
        physics->dynamics.getWorldInfo().m_sparsesdf.Reset();
    physics->dynamics.addSoftBody(&body);
    physics->softs.push_back(soft);
    return soft;
}

void sk_soft_destroy(SkSoft *soft)
{
    if (!soft)
        return;
    soft->face.physics->dynamics.removeSoftBody(soft->body.get());
    erase_item(soft->face.physics->softs, soft);
    delete soft;
}

void sk_soft_pin(SkSoft *soft, size_t point, vec3s position)
{
    btSoftBody::Node &node = soft->body->m_nodes[(int)point];
    node.m_x = to_bullet(position);
    node.m_v.setZero();
    if (node.m_im == 0)
        return;
    node.m_im = 0;
    soft->body->updateLinkConstants();
}

void sk_soft_blow(SkSoft *soft, vec3s wind)
{
    btSoftBody &body = *soft->body;
    for (int i = 0; i < body.m_nodes.size(); i++) {
        btSoftBody::Node &node = body.m_nodes[i];
        if (node.m_im == 0)
            continue;
        btVector3 air = to_bullet(wind) - node.m_v;
        node.m_f += (node.m_n * (CATCH * node.m_n.dot(air)) + air * SKIN_DRAG) / node.m_im;
    }
}

void sk_soft_read(const SkSoft *soft, vec3s *points)
{
    for (int i = 0; i < soft->body->m_nodes.size(); i++)
        points[i] = from_bullet(soft->body->m_nodes[i].m_x);
}
