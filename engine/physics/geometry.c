#include "physics/geometry.h"

/* Further than any level reaches, in metres. */
static const double FAR = 1e5;

enum {
    MOST_FACE_CORNERS = 128
};

/* In doubles, since it starts so much larger than it ends. */
typedef struct Face {
    double corners[MOST_FACE_CORNERS][3];
    int count;
} Face;

void sk_triangles_release(SkTriangles *triangles)
{
    SK_RELEASE(&triangles->points);
    SK_RELEASE(&triangles->indices);
}

void sk_hulls_release(SkHulls *hulls)
{
    for (size_t i = 0; i < hulls->count; i++)
        sk_triangles_release(&hulls->items[i]);
    SK_RELEASE(hulls);
}

void sk_triangles_add(SkTriangles *triangles, const vec3s *points, size_t point_count,
                      const uint32_t *indices, size_t index_count, mat4s matrix)
{
    uint32_t first = (uint32_t)triangles->points.count;
    size_t flip = glms_mat4_det(matrix) < 0;
    for (size_t i = 0; i < point_count; i++)
        SK_PUSH(&triangles->points, glms_mat4_mulv3(matrix, points[i], 1));
    for (size_t i = 0; i + 2 < index_count; i += 3) {
        SK_PUSH(&triangles->indices, first + indices[i]);
        SK_PUSH(&triangles->indices, first + indices[i + 1 + flip]);
        SK_PUSH(&triangles->indices, first + indices[i + 2 - flip]);
    }
}

/* A vast square in the plane, anticlockwise from its front. */
static void start_face(Face *face, vec4s plane)
{
    static const double signs[4][2] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    const double normal[3] = {plane.x, plane.y, plane.z};
    int z = fabs(normal[0]) > fabs(normal[1]) ? 0 : 1;
    z = fabs(normal[2]) > fabs(normal[z]) ? 2 : z;
    int x = (z + (normal[z] > 0 ? 1 : 2)) % 3;
    int y = 3 - x - z;
    face->count = normal[z] != 0 ? 4 : 0;
    for (int i = 0; i < face->count; i++) {
        double *corner = face->corners[i];
        corner[x] = signs[i][0] * FAR;
        corner[y] = signs[i][1] * FAR;
        corner[z] = (plane.w - normal[x] * corner[x] - normal[y] * corner[y]) / normal[z];
    }
}

static double height_above(vec4s plane, const double *point)
{
    const double slack = 1e-6;
    return plane.x * point[0] + plane.y * point[1] + plane.z * point[2] - plane.w - slack;
}

static void clip_face(Face *face, vec4s plane)
{
    Face kept;
    kept.count = 0;
    for (int i = 0; i < face->count && kept.count + 2 <= MOST_FACE_CORNERS; i++) {
        const double *from = face->corners[i];
        const double *to = face->corners[(i + 1) % face->count];
        double start = height_above(plane, from);
        double end = height_above(plane, to);
        if (start <= 0)
            memcpy(kept.corners[kept.count++], from, sizeof kept.corners[0]);
        if ((start <= 0) == (end <= 0))
            continue;
        for (int axis = 0; axis < 3; axis++)
            kept.corners[kept.count][axis] =
                from[axis] + (to[axis] - from[axis]) * start / (start - end);
        kept.count++;
    }
    face->count = kept.count;
    memcpy(face->corners, kept.corners, (size_t)kept.count * sizeof kept.corners[0]);
}

static uint32_t weld(SkTriangles *hull, const double *corner)
{
    vec3s point = {{(float)corner[0], (float)corner[1], (float)corner[2]}};
    for (size_t i = 0; i < hull->points.count; i++) {
        if (glms_vec3_distance2(hull->points.items[i], point) < 1e-6F)
            return (uint32_t)i;
    }
    SK_PUSH(&hull->points, point);
    return (uint32_t)hull->points.count - 1;
}

static void add_face(SkTriangles *hull, const Face *face)
{
    for (int i = 2; i < face->count; i++) {
        uint32_t a = weld(hull, face->corners[0]);
        uint32_t b = weld(hull, face->corners[i - 1]);
        uint32_t c = weld(hull, face->corners[i]);
        if (a == b || b == c || c == a)
            continue;
        SK_PUSH(&hull->indices, a);
        SK_PUSH(&hull->indices, b);
        SK_PUSH(&hull->indices, c);
    }
}

SkTriangles sk_hull_of_planes(const vec4s *planes, size_t count)
{
    SkTriangles hull = {0};
    for (size_t i = 0; i < count; i++) {
        Face face;
        start_face(&face, planes[i]);
        for (size_t other = 0; other < count && face.count > 0; other++) {
            if (other != i)
                clip_face(&face, planes[other]);
        }
        add_face(&hull, &face);
    }
    bool is_solid = hull.indices.count >= 12;
    for (size_t i = 0; i < hull.points.count; i++)
        is_solid = is_solid && glms_vec3_norm(hull.points.items[i]) < FAR * 0.9;
    if (!is_solid)
        sk_triangles_release(&hull);
    return hull;
}
