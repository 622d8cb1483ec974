#include "asset/md3/md3.h"

#include "asset/md3/reader.h"
#include "core/path.h"

static const char *const player_stems[SK_MD3_MOST_PIECES] = {"lower", "upper", "head"};
/* The tag of the piece before, on which each piece of a player hangs. */
static const char *const player_tags[SK_MD3_MOST_PIECES] = {NULL, "tag_torso", "tag_head"};

bool sk_md3_read_beside(SkMd3Reader *reader, const char *name, SkText *out)
{
    char *folder = sk_path_folder(sk_load_path(reader->load));
    SkOrigin origin = SK_FOUND_BESIDE;
    char *found = sk_mounts_find(sk_load_mounts(reader->load), folder, name, &origin);
    bool ok = found && origin == SK_FOUND_BESIDE &&
              sk_load_read(reader->load, found, SK_MODEL_MAX_FILE_BYTES, out, NULL);
    free(found);
    free(folder);
    return ok;
}

/* Finds all three files of the player that this one belongs to, at its level of detail. */
static bool read_player(SkMd3Reader *reader)
{
    const char *name = sk_path_name(sk_load_path(reader->load));
    const char *ending = NULL;
    for (size_t i = 0; i < SK_COUNT(player_stems); i++) {
        if (sk_starts_with_nocase(name, player_stems[i]))
            ending = name + strlen(player_stems[i]);
    }
    bool ok = ending != NULL;
    for (size_t i = 0; ok && i < SK_COUNT(player_stems); i++) {
        char *sibling = sk_format("%s%s", player_stems[i], ending);
        ok = sk_md3_read_beside(reader, sibling, &reader->pieces[i].bytes);
        free(sibling);
    }
    return ok;
}

static bool read_pieces(SkMd3Reader *reader, const SkText *bytes)
{
    bool is_player = read_player(reader);
    reader->piece_count = is_player ? SK_MD3_MOST_PIECES : 1;
    for (uint32_t i = 0; i < reader->piece_count; i++) {
        SkMd3Piece *piece = &reader->pieces[i];
        piece->stem =
            is_player ? sk_strdup(player_stems[i]) : sk_path_stem(sk_load_path(reader->load));
        if (!sk_md3_read(&piece->file, is_player ? &piece->bytes : bytes, reader->err))
            return is_player && sk_fail(reader->err, "%s: %s", piece->stem, reader->err->message);
        char *skin = sk_format("%s_default.skin", piece->stem);
        sk_md3_read_beside(reader, skin, &piece->skin);
        free(skin);
    }
    if (is_player)
        sk_md3_read_runs(reader);
    return true;
}

static void fill_morphs(SkModelMesh *mesh, const SkMd3Surface *surface, uint32_t frame_count)
{
    mesh->morph_count = frame_count;
    mesh->morphs = SK_NEW(SkMorphTarget, frame_count);
    for (uint32_t frame = 0; frame < frame_count; frame++) {
        SkMorphTarget *morph = &mesh->morphs[frame];
        morph->positions = SK_NEW(vec3s, mesh->vertex_count);
        morph->normals = SK_NEW(vec3s, mesh->vertex_count);
        for (uint32_t i = 0; i < mesh->vertex_count; i++) {
            vec3s position, normal;
            sk_md3_vertex(surface, i, frame, &position, &normal);
            morph->positions[i] = glms_vec3_sub(position, mesh->positions[i]);
            morph->normals[i] = glms_vec3_sub(normal, mesh->normals[i]);
        }
    }
}

static void fill_mesh(SkModelMesh *mesh, const SkMd3Piece *piece, const SkMd3Surface *surface)
{
    mesh->vertex_count = surface->vertex_count;
    mesh->positions = SK_NEW(vec3s, mesh->vertex_count);
    mesh->normals = SK_NEW(vec3s, mesh->vertex_count);
    mesh->uv0 = sk_memdup(surface->uvs, mesh->vertex_count * sizeof(vec2s));
    for (uint32_t i = 0; i < mesh->vertex_count; i++)
        sk_md3_vertex(surface, i, piece->rest_frame, &mesh->positions[i], &mesh->normals[i]);
    if (piece->file.frame_count > 1)
        fill_morphs(mesh, surface, piece->file.frame_count);

    /* The file's triangles are clockwise. */
    mesh->index_count = surface->triangle_count * 3;
    mesh->indices = sk_memdup(surface->triangles, mesh->index_count * sizeof(uint32_t));
    for (uint32_t i = 0; i < mesh->index_count; i += 3) {
        uint32_t first = mesh->indices[i];
        mesh->indices[i] = mesh->indices[i + 2];
        mesh->indices[i + 2] = first;
    }
}

static bool add_piece(SkMd3Reader *reader, SkMd3Piece *piece, uint32_t parent)
{
    SkModel *model = reader->model;
    const SkMd3File *file = &piece->file;
    piece->node = sk_model_add_node(model, piece->stem, parent);
    for (uint32_t tag = 0; tag < file->tag_count; tag++) {
        char *name = sk_md3_tag_name(file, tag);
        uint32_t node = sk_model_add_node(model, name, piece->node);
        model->nodes[node].rest = sk_md3_tag(file, tag, piece->rest_frame);
        free(name);
    }
    if (file->frame_count > 1 && file->surfaces.count > 0)
        sk_model_add_weights(model, piece->node, file->frame_count);
    for (size_t i = 0; i < file->surfaces.count; i++) {
        const SkMd3Surface *surface = &file->surfaces.items[i];
        size_t vertex_size = 2 * sizeof(vec3s) * (file->frame_count + 2);
        if (!sk_model_charge(&reader->spent, surface->vertex_count, vertex_size, reader->err) ||
            !sk_model_charge(&reader->spent, surface->triangle_count, sizeof(vec3s), reader->err))
            return false;
        *SK_APPEND(model->parts, model->part_count) =
            (SkModelPart){piece->node, model->mesh_count, SK_NO_INDEX};
        SkModelMesh *mesh = SK_APPEND(model->meshes, model->mesh_count);
        fill_mesh(mesh, piece, surface);
        mesh->material = sk_md3_material(reader, piece, surface);
    }
    return true;
}

static uint32_t find_tag(const SkModel *model, const SkMd3Piece *piece, const char *name)
{
    for (uint32_t node = piece->node + 1; node <= piece->node + piece->file.tag_count; node++) {
        if (sk_equal_nocase(model->nodes[node].name, name))
            return node;
    }
    return piece->node;
}

static bool build(SkMd3Reader *reader)
{
    reader->model->root = glms_scale_uni(glms_mat4_identity(), 1 / SK_QUAKE_UNITS_PER_METRE);
    for (uint32_t i = 0; i < reader->piece_count; i++) {
        uint32_t parent =
            i > 0 ? find_tag(reader->model, &reader->pieces[i - 1], player_tags[i]) : SK_NO_INDEX;
        if (!add_piece(reader, &reader->pieces[i], parent))
            return false;
    }
    return sk_md3_add_clips(reader) && sk_model_finish(reader->model, reader->load, reader->err);
}

static void release(SkMd3Reader *reader)
{
    for (SkMd3Piece *piece = reader->pieces; piece < reader->pieces + SK_MD3_MOST_PIECES; piece++) {
        free(piece->stem);
        sk_text_release(&piece->bytes);
        sk_text_release(&piece->skin);
        sk_md3_release(&piece->file);
    }
    SK_RELEASE(&reader->runs);
    if (reader->files) {
        sk_shader_library_release(&reader->library);
        sk_level_files_destroy(reader->files);
    }
}

SkModel *sk_md3_import(SkLoad *load, SkText *bytes, SkError *err)
{
    SkMd3Reader reader = {.load = load, .model = sk_model_create(), .err = err};
    bool ok = read_pieces(&reader, bytes) && build(&reader);
    release(&reader);
    if (ok)
        return reader.model;
    sk_model_destroy(reader.model);
    return NULL;
}
