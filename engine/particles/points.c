#include "particles/kernels.h"
#include "particles/spray.h"

static void move_to_world(SkSprayPoints *out, SkSprayPose pose)
{
    mat4s matrix = glms_quat_mat4(pose.rotation);
    matrix.col[3] = glms_vec4(pose.position, 1);
    for (size_t i = 0; i < out->points.count; i++) {
        vec4s *point = &out->points.items[i];
        *point = glms_vec4(glms_mat4_mulv3(matrix, glms_vec3(*point), 1), point->w);
    }
    for (size_t i = 0; i < out->velocities.count; i++) {
        vec4s *velocity = &out->velocities.items[i];
        *velocity = glms_vec4(glms_mat4_mulv3(matrix, glms_vec3(*velocity), 0), velocity->w);
    }
    if (out->points.count > 0)
        out->bounds = sk_bounds_transformed(out->bounds, matrix);
}

static void leave_out_spent(SkSprayPoints *out)
{
    size_t kept = 0;
    out->bounds = sk_bounds_empty();
    for (size_t i = 0; i < out->points.count; i++) {
        vec4s point = out->points.items[i];
        if (!isfinite(point.w))
            continue;
        out->bounds.min = glms_vec3_minv(out->bounds.min, glms_vec3(point));
        out->bounds.max = glms_vec3_maxv(out->bounds.max, glms_vec3(point));
        out->points.items[kept] = point;
        if (out->velocities.count > 0)
            out->velocities.items[kept] = out->velocities.items[i];
        if (out->numbers.count > 0)
            out->numbers.items[kept] = out->numbers.items[i];
        kept++;
    }
    out->points.count = kept;
    out->velocities.count = out->velocities.count > 0 ? kept : 0;
    out->numbers.count = out->numbers.count > 0 ? kept : 0;
}

void sk_spray_pack(const SkSpray *spray, const SkSprayDef *def, const SkSprayView *view,
                   SkSprayPoints *out)
{
    const SkParticlePool *pool = &spray->pool;
    size_t count = pool->count;
    while (count > 0 && pool->age[count - 1] < view->rewind)
        count--; /* Not born yet at the moment shown. */

    SK_RESERVE(&out->points, count);
    out->points.count = count;
    out->first_number = pool->dropped;
    SkParticlePacking packing = {
        .rewind = view->rewind,
        .inverse_lifetime = def->lifetime > 0 ? 1 / def->lifetime : 0,
        .points = out->points.items,
    };
    out->bounds = sk_particle_kernels()->pack(pool, 0, count, &packing);

    SK_RESIZE(&out->velocities, view->wants_velocities ? count : 0);
    bool has_spans = def->is_ribbon && spray->spans.count == pool->count;
    for (size_t i = 0; i < out->velocities.count; i++)
        out->velocities.items[i] =
            has_spans ? spray->spans.items[i] : glms_vec4(sk_particle_velocity(pool, i), 0);
    SK_RESIZE(&out->numbers, view->wants_numbers ? count : 0);
    for (size_t i = 0; i < out->numbers.count; i++)
        out->numbers.items[i] = (uint32_t)(pool->dropped + i);
    if (spray->spent > 0)
        leave_out_spent(out);
    if (spray->is_local)
        move_to_world(out, view->pose);
}

void sk_spray_points_release(SkSprayPoints *points)
{
    SK_RELEASE(&points->points);
    SK_RELEASE(&points->velocities);
    SK_RELEASE(&points->numbers);
}
