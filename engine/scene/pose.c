#include "scene/pose.h"

#include "scene/targets/mesh.h"

#include <float.h>
#include <math.h>

enum {
    USUAL_LINKS = 64 /* A chain of no more than these needs no allocation. */
};

static bool has_bone(const SkScene *scene, const SkPoses *poses, SkId id, const char *bone)
{
    mat4s pose;
    return sk_scene_data(scene, id, &sk_mesh_target) &&
           poses->bone(poses->user, scene, id, bone, &pose);
}

SkId sk_scene_bone_owner(const SkScene *scene, const SkPoses *poses, SkId parent, const char *bone)
{
    if (!poses || !poses->bone || !bone || !*bone || !sk_scene_has(scene, parent))
        return SK_NO_ID;
    if (has_bone(scene, poses, parent, bone))
        return parent;
    for (SkId id = sk_scene_first_child(scene, parent); !sk_id_is_none(id);
         id = sk_scene_next_sibling(scene, id)) {
        if (!sk_scene_node(scene, id)->bone && has_bone(scene, poses, id, bone))
            return id;
    }
    for (SkId id = sk_scene_first_child(scene, parent); !sk_id_is_none(id);) {
        bool rides = sk_scene_node(scene, id)->bone != NULL;
        if (!rides && has_bone(scene, poses, id, bone))
            return id;
        id = rides ? sk_scene_walk_past(scene, id, parent) : sk_scene_walk(scene, id, parent);
    }
    return SK_NO_ID;
}

static mat4s local_matrix(const SkNode *node, bool with_scale)
{
    return sk_transform_matrix((SkTransform){
        .rotation = sk_rotation_from_degrees(node->rotation),
        .position = node->position,
        .scale = with_scale ? node->scale : glms_vec3_one(),
    });
}

/* One link in the chain from the top of the tree down to a space: a node, or a bone of the mesh
 * that is the link before it. */
typedef struct Link {
    SkId node;
    const char *bone;
    bool inherit_scale;
} Link;

static mat4s through_link(const SkScene *scene, const SkPoses *poses, mat4s space, Link link)
{
    if (!link.bone)
        return glms_mat4_mul(space, local_matrix(sk_scene_node(scene, link.node),
                                                 !sk_scene_target(scene, link.node)->size_row));
    mat4s pose = glms_mat4_identity();
    poses->bone(poses->user, scene, link.node, link.bone, &pose);
    space = glms_mat4_mul(space, pose);
    if (link.inherit_scale)
        return space;
    SkTransform rigid = sk_transform_from_matrix(space);
    rigid.scale = glms_vec3_one();
    return sk_transform_matrix(rigid);
}

/* Fills in as many links as there is room for, from the bottom up, and returns how many it has. */
static size_t list_links(const SkScene *scene, const SkPoses *poses, Link bottom, Link *chain,
                         size_t room)
{
    size_t count = 0;
    for (Link link = bottom; sk_scene_node(scene, link.node);) {
        SkId owner = sk_scene_bone_owner(scene, poses, link.node, link.bone);
        if (!sk_id_is_none(owner)) {
            link.node = owner;
            if (count++ < room)
                chain[count - 1] = link;
        }
        if (count++ < room)
            chain[count - 1] = (Link){.node = link.node};
        const SkNode *node = sk_scene_node(scene, link.node);
        link = (Link){sk_scene_parent(scene, link.node), node->bone, node->inherit_scale};
    }
    return count;
}

mat4s sk_scene_child_space(const SkScene *scene, const SkPoses *poses, SkId parent,
                           const char *bone, bool inherit_scale)
{
    Link bottom = {parent, bone, inherit_scale}, usual[USUAL_LINKS], *chain = usual;
    size_t count = list_links(scene, poses, bottom, usual, USUAL_LINKS);
    if (count > USUAL_LINKS) {
        chain = sk_alloc(count, sizeof(Link));
        list_links(scene, poses, bottom, chain, count);
    }
    mat4s space = glms_mat4_identity();
    for (size_t i = count; i-- > 0;)
        space = through_link(scene, poses, space, chain[i]);
    if (chain != usual)
        free(chain);
    return space;
}

mat4s sk_scene_parent_space(const SkScene *scene, const SkPoses *poses, SkId id)
{
    const SkNode *node = sk_scene_node(scene, id);
    if (!node)
        return glms_mat4_identity();
    return sk_scene_child_space(scene, poses, sk_scene_parent(scene, id), node->bone,
                                node->inherit_scale);
}

mat4s sk_scene_world_matrix(const SkScene *scene, const SkPoses *poses, SkId id)
{
    const SkNode *node = sk_scene_node(scene, id);
    if (!node)
        return glms_mat4_identity();
    return glms_mat4_mul(sk_scene_parent_space(scene, poses, id), local_matrix(node, true));
}

SkTransform sk_scene_world_transform(const SkScene *scene, const SkPoses *poses, SkId id)
{
    const SkNode *node = sk_scene_node(scene, id);
    if (!node || !sk_scene_target(scene, id)->size_row)
        return sk_transform_from_matrix(sk_scene_world_matrix(scene, poses, id));
    SkTransform transform = sk_transform_from_matrix(
        glms_mat4_mul(sk_scene_parent_space(scene, poses, id), local_matrix(node, false)));
    transform.scale = glms_vec3_mul(transform.scale, node->scale);
    return transform;
}

/* Matrix round trips leave noise in the last bits, which would show in files as 0.99999994. This
 * gives the present value, or else the roundest one, that is within the noise. */
static float tidy(float value, float present, float noise)
{
    if (fabsf(value - present) <= noise)
        return present;
    double step = 1;
    for (int places = 0; places < 12; places++) {
        float rounded = (float)(round(value / step) * step);
        if (fabsf(value - rounded) <= noise)
            return rounded;
        step /= 10;
    }
    return value;
}

static bool set_tidied(SkScene *scene, SkId id, SkCommonRow row, vec3s vector, vec3s noise,
                       SkError *err)
{
    const SkProperty *property = sk_target_property(sk_scene_target(scene, id), row);
    SkValue value = sk_scene_get(scene, id, property);
    for (int i = 0; i < 3; i++)
        value.numbers[i] = tidy(vector.raw[i], value.numbers[i], noise.raw[i]);
    return sk_scene_set(scene, id, property, value, err);
}

/* Which axes are mirrored is a free choice, as long as their number is odd or even as it must be.
 * This keeps the node's own choice, so that its angles need not jump by half a turn. */
static SkTransform split_like(mat4s local, vec3s present_scale)
{
    vec3s signs = glms_vec3_one();
    for (int i = 0; i < 3; i++)
        signs.raw[i] = present_scale.raw[i] < 0 ? -1 : 1;
    SkTransform transform = sk_transform_from_matrix(glms_scale(local, signs));
    transform.scale = glms_vec3_mul(transform.scale, signs);
    return transform;
}

static bool local_matrix_for(const SkScene *scene, SkId id, mat4s space, mat4s world, mat4s *local,
                             SkError *err)
{
    *local = glms_mat4_mul(glms_mat4_inv(space), world);
    for (int i = 0; i < 16; i++) {
        if (!isfinite(local->raw[i / 4][i % 4]))
            return sk_fail(err,
                           "'%s' cannot keep its pose under a parent that is scaled to nothing",
                           sk_scene_name(scene, id));
    }
    return true;
}

bool sk_scene_set_world_matrix(SkScene *scene, const SkPoses *poses, SkId id, mat4s world,
                               SkError *err)
{
    const SkNode *node = sk_scene_node(scene, id);
    if (!node)
        return sk_fail(err, "only a node has a pose");
    if (sk_scene_target(scene, id)->is_gui)
        return true;
    mat4s space = sk_scene_parent_space(scene, poses, id);
    mat4s local;
    if (!local_matrix_for(scene, id, space, world, &local, err))
        return false;
    SkTransform transform = split_like(local, node->scale);

    const float rounding = 4 * FLT_EPSILON;
    float reach =
        1 + fmaxf(glms_vec3_norm(glms_vec3(world.col[3])), glms_vec3_norm(glms_vec3(space.col[3])));
    vec3s position_noise =
        glms_vec3_divs(glms_vec3_abs(sk_transform_from_matrix(space).scale), rounding * reach);
    position_noise = glms_vec3_div(glms_vec3_one(), position_noise);
    vec3s degrees = sk_rotation_to_degrees(transform.rotation, node->rotation);
    return set_tidied(scene, id, SK_ROW_POSITION, transform.position, position_noise, err) &&
           set_tidied(scene, id, SK_ROW_ROTATION, degrees, glms_vec3_broadcast(360 * rounding),
                      err) &&
           set_tidied(scene, id, SK_ROW_SCALE, transform.scale,
                      glms_vec3_scale(glms_vec3_abs(transform.scale), 2 * rounding), err);
}

typedef struct KeptPose {
    SkId id;
    mat4s world;
} KeptPose;

typedef SK_ARRAY(KeptPose) KeptPoses;

/* A node whose scale is its size cannot make up for a change of scale above it on behalf of its
 * children, so they keep their own poses too. Parents come first. */
static KeptPoses poses_to_keep(const SkScene *scene, const SkPoses *poses, SkId root)
{
    KeptPoses kept = {0};
    for (SkId id = root; !sk_id_is_none(id);) {
        SK_PUSH(&kept, (KeptPose){id, sk_scene_world_matrix(scene, poses, id)});
        id = sk_scene_target(scene, id)->size_row ? sk_scene_walk(scene, id, root)
                                                  : sk_scene_walk_past(scene, id, root);
    }
    return kept;
}

bool sk_scene_reparent(SkScene *scene, SkId id, const SkReparent *move, SkError *err)
{
    const SkNode *node = sk_scene_node(scene, id);
    if (!node || (sk_id_equal(sk_scene_parent(scene, id), move->place.parent) &&
                  sk_equal(node->bone, move->bone)))
        return sk_scene_move(scene, id, move->place, err);

    /* All that can be refused is tried before anything else changes. */
    const SkProperty *bone_row = sk_target_property(sk_scene_target(scene, id), SK_ROW_BONE);
    SkValue bone = {.text = move->bone};
    KeptPoses kept = poses_to_keep(scene, move->poses, id);
    mat4s space = sk_scene_child_space(scene, move->poses, move->place.parent, move->bone,
                                       node->inherit_scale);
    mat4s local;
    bool ok = sk_value_check(bone_row, bone, err) &&
              local_matrix_for(scene, id, space, sk_scene_world_matrix(scene, move->poses, id),
                               &local, err) &&
              sk_scene_move(scene, id, move->place, err) &&
              sk_scene_set(scene, id, bone_row, bone, err);
    for (size_t i = 0; ok && i < kept.count; i++)
        ok = sk_scene_set_world_matrix(scene, move->poses, kept.items[i].id, kept.items[i].world,
                                       err);
    if (ok && sk_matrix_has_shear(local))
        sk_report_add(move->report, SK_WARNING, sk_scene_where(scene, id, NULL),
                      "'%s' keeps its position, but not the shear that uneven scaling gave it",
                      sk_scene_name(scene, id));
    SK_RELEASE(&kept);
    return ok;
}
