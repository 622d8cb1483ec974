/* The host's side of asset/assimp/link.h. */
#include "asset/assimp/assimp.h"

#include "asset/assimp/maps.h"
#include "asset/model_build.h"
#include "asset/model_files.h"
#include "asset/skm.h"
#include "core/bytes.h"
#include "core/path.h"
#include "core/unicode.h"

typedef struct Host {
    SkLoad *load;
    SkText *bytes;
    SK_ARRAY(SkRoleImage) pictures;
    SK_ARRAY(SkRoleImages) materials;
    char *lost_library; /* The first material library that was asked for in vain. */
    bool has_library;
    size_t spent; /* For sk_model_charge. */
    bool is_over_limit;
    SkModel *model;
    SkError *err;
} Host;

static bool has_extension(const char *path, const char *extension)
{
    return sk_equal_nocase(sk_path_extension(path), extension);
}

/* assimp reads these by the line, and takes neither UTF-16, indents nor old Mac line ends. */
static void tidy_lines(SkText *text)
{
    sk_text_decode(text);
    size_t kept = 0;
    bool is_at_start = true;
    for (size_t i = 0; i < text->length; i++) {
        char next = text->data[i];
        bool is_end = next == '\n' || next == '\r';
        if (is_at_start && (is_end || next == ' ' || next == '\t'))
            continue;
        while (is_end && kept && (text->data[kept - 1] == ' ' || text->data[kept - 1] == '\t'))
            kept--;
        text->data[kept++] = is_end ? '\n' : next;
        is_at_start = is_end;
    }
    sk_text_truncate(text, kept);
    if (!is_at_start)
        sk_text_add_char(text, '\n');
}

/* assimp takes XML only as UTF-8, and no space between a tag and the numbers of a colour. */
static void tidy_xml(SkText *text)
{
    sk_text_decode(text);
    size_t kept = 0;
    for (size_t i = 0; i < text->length; i++) {
        char next = text->data[i];
        bool follows_tag = kept > 0 && text->data[kept - 1] == '>';
        if (!follows_tag || !strchr(" \t\r\n", next))
            text->data[kept++] = next;
    }
    sk_text_truncate(text, kept);
}

static void prepare_file(const char *path, SkText *bytes)
{
    const char *start = sk_text_string(bytes);
    bool is_marked = sk_starts_with(start, "\xEF\xBB\xBF") || sk_starts_with(start, "\xFF\xFE") ||
                     sk_starts_with(start, "\xFE\xFF");
    if (has_extension(path, ".obj") || has_extension(path, ".mtl"))
        tidy_lines(bytes);
    else if (has_extension(path, ".dae"))
        tidy_xml(bytes);
    else if (is_marked)
        sk_text_decode(bytes);
}

static bool read_named_file(Host *host, const char *path, SkText *bytes)
{
    if (sk_equal(path, sk_path_name(sk_load_path(host->load)))) {
        sk_text_add_bytes(bytes, sk_text_string(host->bytes), host->bytes->length);
        return true;
    }
    char *found = sk_model_find_file(host->load, path);
    SkError err;
    bool ok = found && sk_load_read(host->load, found, SK_MODEL_MAX_FILE_BYTES, bytes, &err);
    if (found && !ok)
        sk_load_report(host->load, SK_WARNING, "%s", err.message);
    free(found);
    return ok;
}

static void answer_file(Host *host, const char *path, SkText *answer)
{
    bool is_read = read_named_file(host, path, answer);
    if (is_read) {
        prepare_file(path, answer);
        sk_put_u8(answer, 1);
    }
    if (!has_extension(path, ".mtl"))
        return;
    host->has_library |= is_read;
    if (!is_read && !host->lost_library)
        host->lost_library = sk_name_from_file(path);
}

static void charge(Host *host, const SkImage *image)
{
    if (image && !sk_model_charge(&host->spent, sk_image_byte_count(image), 1, host->err))
        host->is_over_limit = true;
}

static bool wants_textures(const Host *host)
{
    return !host->is_over_limit && !sk_load_is_nested(host->load) &&
           !sk_load_is_cancelled(host->load);
}

static void take_note(Host *host, SkReader *in)
{
    SkSeverity severity = sk_take_u32(in) == SK_NOTE ? SK_NOTE : SK_WARNING;
    char *text = sk_name_from_file(sk_take_string(in));
    sk_load_report(host->load, severity, "%s", text);
    free(text);
}

static void take_picture(Host *host, SkReader *in)
{
    if (!wants_textures(host))
        return;
    SkError err;
    SkRoleImage picture = {.name = sk_name_from_file(sk_take_string(in))};
    picture.image = sk_image_decode(in->next, in->left, &err);
    if (!picture.image)
        sk_load_report(host->load, SK_WARNING, "cannot load its texture '%s': %s", picture.name,
                       err.message);
    charge(host, picture.image);
    SK_PUSH(&host->pictures, picture);
}

/* MD5 files name no textures: assimp guesses them from the material's name. */
static bool is_wrong_guess(Host *host, SkRole role, const char *path)
{
    if (role == SK_ROLE_COLOR || !has_extension(sk_load_path(host->load), ".md5mesh"))
        return false;
    char *found = sk_model_find_texture(host->load, path);
    bool is_wrong = !found;
    free(found);
    return is_wrong;
}

static void take_map(Host *host, SkReader *in)
{
    uint32_t material = sk_take_u32(in);
    uint32_t role = sk_take_u32(in);
    uint32_t picture = sk_take_u32(in);
    const char *path = sk_take_string(in);
    if (!wants_textures(host) || material >= SK_MODEL_MAX_PARTS || role >= SK_ROLE_COUNT ||
        is_wrong_guess(host, role, path))
        return;
    if (material >= host->materials.count)
        SK_RESIZE(&host->materials, material + 1);
    SkRoleImage *slot = &host->materials.items[material].roles[role];
    if (slot->name)
        return;
    if (picture < host->pictures.count) {
        slot->name = sk_strdup(host->pictures.items[picture].name);
        slot->image = sk_image_share(host->pictures.items[picture].image);
    } else {
        slot->name = sk_name_from_file(path);
        slot->image = sk_model_load_texture(host->load, slot->name);
    }
}

static void take_model(Host *host, SkReader *in)
{
    if (!host->is_over_limit)
        host->model = sk_skm_read(in->next, in->left, host->err);
}

static void take_failure(Host *host, SkReader *in)
{
    char *text = sk_name_from_file(sk_take_string(in));
    sk_fail(host->err, "%s", text);
    free(text);
}

static void receive(void *user, SkMessageKind kind, const SkText *body, SkText *answer)
{
    static void (*const takers[SK_MESSAGE_COUNT])(Host *, SkReader *) = {
        [SK_MESSAGE_NOTE] = take_note,       [SK_MESSAGE_PICTURE] = take_picture,
        [SK_MESSAGE_MAP] = take_map,         [SK_MESSAGE_MODEL] = take_model,
        [SK_MESSAGE_FAILURE] = take_failure,
    };
    SkReader in = sk_reader(sk_text_string(body), body->length);
    if (kind == SK_MESSAGE_FILE)
        answer_file(user, sk_take_string(&in), answer);
    else
        takers[kind](user, &in);
    sk_load_set_progress(((Host *)user)->load, (float)(kind + 1) / SK_MESSAGE_COUNT);
}

static void release_image(SkRoleImage *image)
{
    free(image->name);
    sk_image_destroy(image->image);
}

SkModel *sk_assimp_import(SkLoad *load, SkText *bytes, SkError *err)
{
    if (!bytes->length) {
        sk_fail(err, "it is empty");
        return NULL;
    }
    Host host = {.load = load, .bytes = bytes, .err = err};
    sk_assimp_read_in_worker(load, (SkLink){receive, &host}, sk_path_name(sk_load_path(load)), err);
    if (host.model && host.lost_library && !host.has_library)
        sk_load_report(load, SK_WARNING, "cannot find material library '%s'", host.lost_library);
    for (size_t i = 0; i < host.materials.count; i++) {
        if (host.model && i < host.model->material_count)
            sk_assimp_set_maps(host.model, &host.model->materials[i], &host.materials.items[i]);
        for (int role = 0; role < SK_ROLE_COUNT; role++)
            release_image(&host.materials.items[i].roles[role]);
    }
    for (size_t i = 0; i < host.pictures.count; i++)
        release_image(&host.pictures.items[i]);
    SK_RELEASE(&host.materials);
    SK_RELEASE(&host.pictures);
    free(host.lost_library);
    return host.model;
}
