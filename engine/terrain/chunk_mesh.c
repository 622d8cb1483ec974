#include "terrain/chunk_mesh.h"

#include "asset/serial.h"

SkArea sk_chunk_area(const SkGround *ground, const SkGroundChunk *chunk)
{
    int span = SK_CHUNK_CELLS << chunk->level;
    return (SkArea){chunk->x * span, chunk->y * span,
                    sk_int_clamp((chunk->x + 1) * span + 1, 0, ground->heights.width),
                    sk_int_clamp((chunk->y + 1) * span + 1, 0, ground->heights.height)};
}

SkBounds sk_chunk_bounds(const SkGround *ground, const SkGroundChunk *chunk)
{
    SkArea area = sk_chunk_area(ground, chunk);
    SkBounds bounds = {sk_ground_point(ground, area.left, area.bottom - 1),
                       sk_ground_point(ground, area.right - 1, area.top)};
    bounds.min.z = (float)chunk->lowest / UINT16_MAX * ground->size.z;
    bounds.max.z = (float)chunk->highest / UINT16_MAX * ground->size.z;
    return bounds;
}

/* A chunk's cells. At the map's far edges there may be fewer, and the last may be narrow. */
typedef struct Lattice {
    int across, down;
    unsigned seams;
} Lattice;

static bool has_seam(const Lattice *lattice, SkSide side)
{
    return lattice->seams >> side & 1;
}

/* On a seam, an odd vertex gives way to the one before it. */
static uint32_t vertex_at(const Lattice *lattice, int x, int y)
{
    bool is_on_row_seam = (y == 0 && has_seam(lattice, SK_SIDE_TOP)) ||
                          (y == lattice->down && has_seam(lattice, SK_SIDE_BOTTOM));
    bool is_on_column_seam = (x == 0 && has_seam(lattice, SK_SIDE_LEFT)) ||
                             (x == lattice->across && has_seam(lattice, SK_SIDE_RIGHT));
    if (is_on_row_seam && x < lattice->across)
        x -= x % 2;
    if (is_on_column_seam && y < lattice->down)
        y -= y % 2;
    return (uint32_t)(y * (lattice->across + 1) + x);
}

static void add_triangle(SkModelMesh *mesh, uint32_t a, uint32_t b, uint32_t c)
{
    if (a == b || b == c || c == a)
        return;
    mesh->indices[mesh->index_count++] = a;
    mesh->indices[mesh->index_count++] = b;
    mesh->indices[mesh->index_count++] = c;
}

static void add_triangles(SkModelMesh *mesh, const Lattice *lattice)
{
    mesh->indices = SK_NEW(uint32_t, 6 * (size_t)lattice->across * (size_t)lattice->down);
    for (int y = 0; y < lattice->down; y++) {
        for (int x = 0; x < lattice->across; x++) {
            uint32_t first = vertex_at(lattice, x, y);
            uint32_t last = vertex_at(lattice, x + 1, y + 1);
            add_triangle(mesh, first, vertex_at(lattice, x, y + 1), last);
            add_triangle(mesh, first, last, vertex_at(lattice, x + 1, y));
        }
    }
    mesh->lods[0].index_count = mesh->index_count;
    mesh->lod_count = 1;
}

void sk_chunk_make_mesh(const SkGround *ground, SkGroundChunk *chunk, unsigned seams)
{
    SkArea area = sk_chunk_area(ground, chunk);
    int step = 1 << chunk->level;
    Lattice lattice = {(area.right - area.left + step - 2) / step,
                       (area.bottom - area.top + step - 2) / step, seams};
    SkModelMesh *mesh = &chunk->mesh;
    sk_mesh_release(mesh);
    mesh->serial = sk_serial_next();
    mesh->bounds = sk_chunk_bounds(ground, chunk);
    size_t count = (size_t)(lattice.across + 1) * (size_t)(lattice.down + 1);
    mesh->positions = SK_NEW(vec3s, count);
    mesh->normals = SK_NEW(vec3s, count);
    mesh->uv0 = SK_NEW(vec2s, count);
    for (int row = 0; row <= lattice.down; row++) {
        int y = sk_int_clamp(area.top + row * step, 0, area.bottom - 1);
        for (int column = 0; column <= lattice.across; column++) {
            int x = sk_int_clamp(area.left + column * step, 0, area.right - 1);
            uint32_t vertex = mesh->vertex_count++;
            mesh->positions[vertex] = sk_ground_point(ground, x, y);
            mesh->normals[vertex] = sk_ground_normal(ground, x, y);
            mesh->uv0[vertex] = sk_ground_place(ground, mesh->positions[vertex]);
        }
    }
    add_triangles(mesh, &lattice);
    chunk->seams = seams;
    chunk->is_stale = false;
}
