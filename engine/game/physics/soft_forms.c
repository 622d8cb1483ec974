#include "game/physics/soft_forms.h"

#include "asset/mesh_build.h"

enum {
    ROPE_SIDES = 8
};

static bool take_form(SkSoftForm *form, uint32_t columns, uint32_t rows, vec2s size)
{
    if (form->columns == columns && form->rows == rows && glms_vec2_eqv(form->size, size))
        return false;
    sk_mesh_release(&form->mesh);
    *form = (SkSoftForm){.columns = columns, .rows = rows, .size = size};
    return true;
}

static void allocate(SkModelMesh *mesh, uint32_t vertices, uint32_t quads)
{
    mesh->positions = SK_NEW(vec3s, vertices);
    mesh->normals = SK_NEW(vec3s, vertices);
    mesh->uv0 = SK_NEW(vec2s, vertices);
    mesh->joints = SK_NEW(SkVertexJoints, vertices);
    mesh->weights = SK_NEW(vec4s, vertices);
    mesh->indices = SK_NEW(uint32_t, 6 * quads);
}

static void add_vertex(SkModelMesh *mesh, vec3s position, vec3s normal, vec2s uv, uint32_t joint)
{
    uint32_t at = mesh->vertex_count++;
    mesh->positions[at] = position;
    mesh->normals[at] = normal;
    mesh->uv0[at] = uv;
    mesh->joints[at].index[0] = (uint16_t)joint;
    mesh->weights[at].x = 1;
}

/* Over rows of vertices that run to the right and down, as the front is seen. */
static void add_quads(SkModelMesh *mesh, uint32_t first, uint32_t columns, uint32_t rows,
                      bool is_back)
{
    uint32_t right = is_back ? columns : 1;
    uint32_t down = is_back ? 1 : columns;
    for (uint32_t i = 0; i < columns * (rows - 1); i++) {
        if (i % columns == columns - 1)
            continue;
        uint32_t at = first + i;
        const uint32_t corners[] = {at,         at + down, at + right,
                                    at + right, at + down, at + down + right};
        memcpy(&mesh->indices[mesh->index_count], corners, sizeof corners);
        mesh->index_count += 6;
    }
}

static void finish(SkModelMesh *mesh)
{
    mesh->lods[0].index_count = mesh->index_count;
    mesh->lod_count = 1;
    sk_mesh_mend_tangents(mesh);
    sk_mesh_measure(mesh);
}

static vec2s grid_uv(uint32_t point, uint32_t columns, uint32_t rows)
{
    uint32_t row = point / columns;
    return (vec2s){
        {(float)(point % columns) / (float)(columns - 1), (float)row / (float)(rows - 1)}};
}

vec3s sk_cloth_point(const SkSoftForm *form, uint32_t point)
{
    vec2s uv = grid_uv(point, form->columns, form->rows);
    return (vec3s){{(uv.x - 0.5F) * form->size.x, 0, -uv.y * form->size.y}};
}

bool sk_soft_form_cloth(SkSoftForm *form, const SkCloth *cloth)
{
    float cell = fmaxf(cloth->size.x, cloth->size.y) / (float)cloth->segments;
    uint32_t columns = 1 + (uint32_t)fmaxf(roundf(cloth->size.x / cell), 1);
    uint32_t rows = 1 + (uint32_t)fmaxf(roundf(cloth->size.y / cell), 1);
    if (!take_form(form, columns, rows, cloth->size))
        return false;
    uint32_t count = columns * rows;
    allocate(&form->mesh, 2 * count, 2 * count);
    for (uint32_t side = 0; side < 2; side++) {
        for (uint32_t i = 0; i < count; i++)
            add_vertex(&form->mesh, sk_cloth_point(form, i), (vec3s){{0, side ? 1 : -1, 0}},
                       grid_uv(i, columns, rows), i);
        add_quads(&form->mesh, side * count, columns, rows, side);
    }
    finish(&form->mesh);
    return true;
}

/* The mesh's rope hangs straight down, with its points a metre apart. */
static vec3s rope_point(uint32_t point)
{
    return (vec3s){{0, 0, -(float)point}};
}

bool sk_soft_form_rope(SkSoftForm *form, const SkRope *rope)
{
    uint32_t points = (uint32_t)rope->segments + 1;
    if (!take_form(form, 1, points, (vec2s){{rope->radius, 0}}))
        return false;
    /* A ring of no size closes each end. */
    uint32_t rings = points + 2;
    uint32_t count = rings * (ROPE_SIDES + 1);
    allocate(&form->mesh, count, count);
    for (uint32_t i = 0; i < count; i++) {
        uint32_t ring = i / (ROPE_SIDES + 1);
        bool is_end = ring == 0 || ring == rings - 1;
        uint32_t point = ring == 0 ? 0 : ring - 1 - is_end;
        vec2s uv = grid_uv(i, ROPE_SIDES + 1, rings);
        vec3s out = {{cosf(2 * GLM_PIf * uv.x), sinf(2 * GLM_PIf * uv.x), 0}};
        add_vertex(&form->mesh,
                   glms_vec3_muladds(out, is_end ? 0 : rope->radius, rope_point(point)),
                   is_end ? (vec3s){{0, 0, ring ? -1 : 1}} : out, uv, point);
    }
    add_quads(&form->mesh, 0, ROPE_SIDES + 1, rings, false);
    finish(&form->mesh);
    return true;
}

bool sk_cloth_is_pinned(const SkSoftForm *form, SkClothPins pins, uint32_t point)
{
    uint32_t column = point % form->columns;
    uint32_t row = point / form->columns;
    bool is_at_side = column == 0 || column == form->columns - 1;
    const bool pinned[] = {
        [SK_PINS_TOP_EDGE] = row == 0,
        [SK_PINS_TOP_CORNERS] = row == 0 && is_at_side,
        [SK_PINS_LEFT_EDGE] = column == 0,
        [SK_PINS_CORNERS] = is_at_side && (row == 0 || row == form->rows - 1),
        [SK_PINS_NONE] = false,
    };
    return pinned[pins];
}

void sk_soft_form_links(const SkSoftForm *form, const vec3s *points, SkSoftLinks *links)
{
    static const struct {
        int right, down;
        bool is_bend;
    } steps[] = {{2, 0, true},  {0, 2, true},  {1, 1, true},
                 {-1, 1, true}, {1, 0, false}, {0, 1, false}};
    for (size_t step = 0; step < SK_COUNT(steps); step++) {
        for (uint32_t from = 0; from < form->columns * form->rows; from++) {
            int column = (int)(from % form->columns) + steps[step].right;
            int row = (int)(from / form->columns) + steps[step].down;
            if (column < 0 || column >= (int)form->columns || row >= (int)form->rows)
                continue;
            uint32_t to = (uint32_t)row * form->columns + (uint32_t)column;
            SK_PUSH(links, (SkSoftLink){{from, to},
                                        glms_vec3_distance(points[from], points[to]),
                                        steps[step].is_bend});
        }
    }
}

static vec3s unit_or(vec3s vector, vec3s fallback)
{
    float length = glms_vec3_norm(vector);
    return length > 1e-9F ? glms_vec3_divs(vector, length) : fallback;
}

void sk_soft_form_joints(const SkSoftForm *form, const vec3s *points, mat4s *joints)
{
    uint32_t columns = form->columns;
    uint32_t count = columns * form->rows;
    vec3s right = {{0.8F, 0.6F, 0}}; /* A rope hands it down, so that it does not twist. */
    for (uint32_t i = 0; i < count; i++) {
        vec3s up = glms_vec3_sub(points[i >= columns ? i - columns : i],
                                 points[i + columns < count ? i + columns : i]);
        up = unit_or(up, (vec3s){{0, 0, 1}});
        if (columns > 1)
            right = glms_vec3_sub(points[i + (i % columns < columns - 1)],
                                  points[i - (i % columns > 0)]);
        vec3s back = unit_or(glms_vec3_cross(up, right), (vec3s){{0, 1, 0}});
        right = glms_vec3_cross(back, up);
        mat4s frame = {.col = {glms_vec4(right, 0), glms_vec4(back, 0), glms_vec4(up, 0),
                               glms_vec4(points[i], 1)}};
        vec3s rest = columns > 1 ? sk_cloth_point(form, i) : rope_point(i);
        joints[i] = glms_translate(frame, glms_vec3_negate(rest));
    }
}
