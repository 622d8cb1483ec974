#include "core/maths.h"

#include "core/elementary.h"

#include <float.h>
#include <math.h>

static const double degrees_per_radian = 180 / GLM_PI;

versors sk_rotation_from_degrees(vec3s degrees)
{
    float sines[3] = {0, 0, 0};
    float cosines[3] = {1, 1, 1};
    for (int axis = 0; axis < 3; axis++) {
        if (degrees.raw[axis] != 0)
            sk_sine_and_cosine(degrees.raw[axis] / 2, &sines[axis], &cosines[axis]);
    }
    return (versors){{
        sines[0] * cosines[1] * cosines[2] - cosines[0] * sines[1] * sines[2],
        cosines[0] * sines[1] * cosines[2] + sines[0] * cosines[1] * sines[2],
        cosines[0] * cosines[1] * sines[2] - sines[0] * sines[1] * cosines[2],
        cosines[0] * cosines[1] * cosines[2] + sines[0] * sines[1] * sines[2],
    }};
}

/* Radians to degrees, each within half a turn of its hint. */
static vec3s degrees_near(double x, double y, double z, vec3s hint)
{
    const double radians[3] = {x, y, z};
    vec3s degrees;
    for (int axis = 0; axis < 3; axis++) {
        double difference = radians[axis] * degrees_per_radian - hint.raw[axis];
        if (fabs(difference) > 180)
            difference = remainder(difference, 360);
        degrees.raw[axis] = (float)(hint.raw[axis] + difference);
    }
    return degrees;
}

vec3s sk_rotation_to_degrees(versors rotation, vec3s hint)
{
    /* These pairs are the cosine and sine of (x + z) / 2 and of (x - z) / 2, scaled by lengths that
     * give y. Unlike an arcsine of the matrix, that stays exact near y = ±90°. */
    double sum_cos = (double)rotation.w - rotation.y;
    double sum_sin = (double)rotation.x + rotation.z;
    double difference_cos = (double)rotation.w + rotation.y;
    double difference_sin = (double)rotation.x - rotation.z;
    double sum_length = sqrt(sum_cos * sum_cos + sum_sin * sum_sin);
    double difference_length =
        sqrt(difference_cos * difference_cos + difference_sin * difference_sin);
    double y = 2 * sk_atan2(difference_length, sum_length) - GLM_PI / 2;
    double half_sum = sk_atan2(sum_sin, sum_cos);
    double half_difference = sk_atan2(difference_sin, difference_cos);

    /* At y = ±90° only one of the two is known, so x keeps its hint. */
    const double locked = 1e-6;
    if (sum_length < locked)
        half_sum = hint.x / degrees_per_radian - half_difference;
    else if (difference_length < locked)
        half_difference = hint.x / degrees_per_radian - half_sum;

    double x = half_sum + half_difference;
    double z = half_sum - half_difference;
    vec3s direct = degrees_near(x, y, z, hint);
    if (glms_vec3_distance2(direct, hint) <= 90 * 90)
        return direct; /* The other is half a turn from it about x. */
    vec3s flipped = degrees_near(x + GLM_PI, GLM_PI - y, z + GLM_PI, hint);
    return glms_vec3_distance2(flipped, hint) < glms_vec3_distance2(direct, hint) ? flipped
                                                                                  : direct;
}

mat4s sk_transform_matrix(SkTransform transform)
{
    mat4s matrix = glms_quat_mat4(transform.rotation);
    for (int axis = 0; axis < 3; axis++)
        matrix.col[axis] = glms_vec4_scale(matrix.col[axis], transform.scale.raw[axis]);
    matrix.col[3] = glms_vec4(transform.position, 1);
    return matrix;
}

/* Turns unit axes, some of which may be zero, into the nearest rotation's. */
static mat3s nearest_rotation(mat3s axes)
{
    const float collapsed = 1e-6F;
    for (int i = 0; i < 3; i++) {
        vec3s across = glms_vec3_cross(axes.col[(i + 1) % 3], axes.col[(i + 2) % 3]);
        if (glms_vec3_norm2(axes.col[i]) == 0)
            axes.col[i] = glms_vec3_normalize(across);
    }
    if (glms_mat3_det(axes) < collapsed)
        return glms_mat3_identity();

    /* Polar decomposition: averaging with the inverse transpose converges on the rotation. */
    for (int pass = 0; pass < 32; pass++) {
        mat3s dual = glms_mat3_transpose(glms_mat3_inv(axes));
        float moved = 0;
        for (int i = 0; i < 3; i++) {
            moved += glms_vec3_distance2(axes.col[i], dual.col[i]);
            axes.col[i] = glms_vec3_center(axes.col[i], dual.col[i]);
        }
        if (moved < 1e-10F)
            break;
    }
    return axes;
}

SkTransform sk_transform_from_matrix(mat4s matrix)
{
    SkTransform transform = {.position = glms_vec3(matrix.col[3])};
    mat3s axes = glms_mat4_pick3(matrix);
    for (int i = 0; i < 3; i++) {
        float length = glms_vec3_norm(axes.col[i]);
        transform.scale.raw[i] = length;
        axes.col[i] = glms_vec3_scale(axes.col[i], length > FLT_MIN ? 1 / length : 0);
    }
    if (glms_mat3_det(axes) < 0) {
        transform.scale.x = -transform.scale.x;
        axes.col[0] = glms_vec3_negate(axes.col[0]);
    }
    transform.rotation = glms_quat_normalize(glms_mat3_quat(nearest_rotation(axes)));
    return transform;
}

bool sk_matrix_has_shear(mat4s matrix)
{
    for (int i = 0; i < 3; i++) {
        vec3s axis = glms_vec3_normalize(glms_vec3(matrix.col[i]));
        vec3s next = glms_vec3_normalize(glms_vec3(matrix.col[(i + 1) % 3]));
        if (fabsf(glms_vec3_dot(axis, next)) > 1e-3F)
            return true;
    }
    return false;
}

SkBounds sk_bounds_empty(void)
{
    return (SkBounds){glms_vec3_broadcast(FLT_MAX), glms_vec3_broadcast(-FLT_MAX)};
}

bool sk_bounds_is_empty(SkBounds bounds)
{
    return bounds.min.x > bounds.max.x || bounds.min.y > bounds.max.y ||
           bounds.min.z > bounds.max.z;
}

SkBounds sk_bounds_with_point(SkBounds bounds, vec3s point)
{
    return sk_bounds_union(bounds, (SkBounds){point, point});
}

SkBounds sk_bounds_union(SkBounds a, SkBounds b)
{
    return (SkBounds){glms_vec3_minv(a.min, b.min), glms_vec3_maxv(a.max, b.max)};
}

vec3s sk_bounds_centre(SkBounds bounds)
{
    return glms_vec3_center(bounds.min, bounds.max);
}

SkBounds sk_bounds_transformed(SkBounds bounds, mat4s matrix)
{
    if (sk_bounds_is_empty(bounds))
        return bounds;
    SkBounds moved = {glms_vec3(matrix.col[3]), glms_vec3(matrix.col[3])};
    for (int axis = 0; axis < 3; axis++) {
        vec3s low = glms_vec3_scale(glms_vec3(matrix.col[axis]), bounds.min.raw[axis]);
        vec3s high = glms_vec3_scale(glms_vec3(matrix.col[axis]), bounds.max.raw[axis]);
        moved.min = glms_vec3_add(moved.min, glms_vec3_minv(low, high));
        moved.max = glms_vec3_add(moved.max, glms_vec3_maxv(low, high));
    }
    return moved;
}

bool sk_ray_hits_bounds(SkRay ray, SkBounds bounds, float *distance)
{
    if (sk_bounds_is_empty(bounds))
        return false;
    float enter = 0;
    float leave = FLT_MAX;
    for (int axis = 0; axis < 3; axis++) {
        float low = bounds.min.raw[axis] - ray.origin.raw[axis];
        float high = bounds.max.raw[axis] - ray.origin.raw[axis];
        float speed = ray.direction.raw[axis];
        if (speed == 0) {
            if (low > 0 || high < 0)
                return false;
            continue;
        }
        enter = glm_max(enter, (speed > 0 ? low : high) / speed);
        leave = glm_min(leave, (speed > 0 ? high : low) / speed);
    }
    *distance = enter;
    return enter <= leave;
}

bool sk_ray_hits_triangle(SkRay ray, vec3s a, vec3s b, vec3s c, float *distance)
{
    /* Cramer's rule, with no epsilon on the determinant, which would lose tiny triangles. The
     * slack closes the cracks between neighbours. */
    const float slack = 1e-5F;
    vec3s to_b = glms_vec3_sub(b, a);
    vec3s to_c = glms_vec3_sub(c, a);
    vec3s normal = glms_vec3_cross(to_b, to_c);
    float determinant = -glms_vec3_dot(ray.direction, normal);
    if (determinant == 0)
        return false;
    vec3s offset = glms_vec3_sub(ray.origin, a);
    vec3s moment = glms_vec3_cross(offset, ray.direction);
    float u = glms_vec3_dot(to_c, moment) / determinant;
    float v = -glms_vec3_dot(to_b, moment) / determinant;
    float along = glms_vec3_dot(offset, normal) / determinant;
    if (!(u >= -slack && v >= -slack && u + v <= 1 + slack && along >= 0))
        return false;
    *distance = along;
    return true;
}

float sk_srgb_to_linear(float value)
{
    return value <= 0.04045F ? value / 12.92F : sk_power((value + 0.055F) / 1.055F, 2.4F);
}

float sk_linear_to_srgb(float value)
{
    return value <= 0.0031308F ? value * 12.92F : 1.055F * sk_power(value, 1 / 2.4F) - 0.055F;
}

vec3s sk_color_to_linear(vec3s srgb)
{
    return (vec3s){
        {sk_srgb_to_linear(srgb.x), sk_srgb_to_linear(srgb.y), sk_srgb_to_linear(srgb.z)}};
}
