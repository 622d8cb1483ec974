/* Buffers and accessors. cgltf's own readers are passed over: they trust sizes that can overflow,
 * read unaligned, and step through sparse values with the wrong stride. */
#include "asset/gltf/reader.h"

#include "asset/model_files.h"

#include <meshoptimizer.h>

/* Whether `count` elements fit in `size` bytes from `offset` on. */
static bool fits(size_t size, size_t offset, size_t count, size_t stride, size_t element)
{
    if (offset > size || element > size - offset)
        return false;
    return count <= 1 || (stride && count - 1 <= (size - offset - element) / stride);
}

/* Buffers */

bool sk_gltf_decode_data_uri(const char *uri, SkText *out, SkError *err)
{
    const char *marker = strstr(uri, ";base64,");
    if (!marker)
        return sk_fail(err, "its data URI is not base64");
    const char *digits = marker + strlen(";base64,");
    size_t length = strcspn(digits, "=") * 3 / 4;
    void *bytes = NULL;
    if (!length || cgltf_load_buffer_base64(&(cgltf_options){0}, length, digits, &bytes))
        return sk_fail(err, "its base64 data is damaged");
    sk_text_add_bytes(out, bytes, length);
    free(bytes);
    return true;
}

char *sk_gltf_uri_path(const char *uri)
{
    char *path = sk_strdup(sk_starts_with(uri, "file://") ? uri + strlen("file://") : uri);
    cgltf_decode_uri(path);
    return path;
}

static bool read_uri(SkGltf *gltf, const char *uri, SkText *out)
{
    if (sk_starts_with(uri, "data:"))
        return sk_gltf_decode_data_uri(uri, out, gltf->err);
    char *path = sk_gltf_uri_path(uri);
    char *found = sk_model_find_file(gltf->load, path);
    bool ok = found ? sk_load_read(gltf->load, found, SK_MODEL_MAX_FILE_BYTES, out, gltf->err)
                    : sk_fail(gltf->err, "cannot find '%s'", path);
    free(found);
    free(path);
    return ok;
}

static bool load_buffer(SkGltf *gltf, cgltf_buffer *buffer)
{
    size_t length = 0;
    if (buffer->uri) {
        SkText bytes = {0};
        if (!read_uri(gltf, buffer->uri, &bytes) ||
            !sk_model_charge(&gltf->spent, bytes.length, 1, gltf->err)) {
            sk_text_release(&bytes);
            return false;
        }
        length = bytes.length;
        buffer->data = bytes.data;
        buffer->data_free_method = cgltf_data_free_method_memory_free;
    } else if (buffer == gltf->data->buffers && gltf->data->bin) {
        length = gltf->data->bin_size;
        buffer->data = (void *)gltf->data->bin;
    } else {
        return true; /* It stands in for compressed views; any other view of it is refused. */
    }
    return length >= buffer->size ||
           sk_fail(gltf->err, "it has %zu of its %zu bytes", length, buffer->size);
}

static bool is_decodable(const cgltf_meshopt_compression *packed)
{
    size_t stride = packed->stride;
    if (!packed->buffer || !packed->buffer->data ||
        !fits(packed->buffer->size, packed->offset, 1, 0, packed->size))
        return false;
    if (packed->mode != cgltf_meshopt_compression_mode_attributes)
        return (stride == 2 || stride == 4) &&
               packed->filter == cgltf_meshopt_compression_filter_none &&
               (packed->mode == cgltf_meshopt_compression_mode_indices || packed->count % 3 == 0);
    if (packed->filter == cgltf_meshopt_compression_filter_octahedral)
        return stride == 4 || stride == 8;
    if (packed->filter == cgltf_meshopt_compression_filter_quaternion)
        return stride == 8;
    return stride && stride % 4 == 0 && stride <= 256;
}

/* EXT_meshopt_compression. */
static bool unpack_view(SkGltf *gltf, cgltf_buffer_view *view)
{
    static int (*const decoders[])(void *, size_t, size_t, const unsigned char *, size_t) = {
        [cgltf_meshopt_compression_mode_attributes] = meshopt_decodeVertexBuffer,
        [cgltf_meshopt_compression_mode_triangles] = meshopt_decodeIndexBuffer,
        [cgltf_meshopt_compression_mode_indices] = meshopt_decodeIndexSequence,
    };
    static void (*const filters[])(void *, size_t, size_t) = {
        [cgltf_meshopt_compression_filter_octahedral] = meshopt_decodeFilterOct,
        [cgltf_meshopt_compression_filter_quaternion] = meshopt_decodeFilterQuat,
        [cgltf_meshopt_compression_filter_exponential] = meshopt_decodeFilterExp,
    };
    const cgltf_meshopt_compression *packed = &view->meshopt_compression;
    if (!decoders[packed->mode] || !is_decodable(packed))
        return sk_fail(gltf->err, "its compression settings are not valid");
    if (!sk_model_charge(&gltf->spent, packed->count, packed->stride, gltf->err))
        return false;
    view->size = packed->count * packed->stride;
    view->data = sk_alloc(view->size, 1);
    const unsigned char *source = (const unsigned char *)packed->buffer->data + packed->offset;
    if (decoders[packed->mode](view->data, packed->count, packed->stride, source, packed->size))
        return sk_fail(gltf->err, "its compressed data is damaged");
    if (filters[packed->filter])
        filters[packed->filter](view->data, packed->count, packed->stride);
    return true;
}

static bool prepare_view(SkGltf *gltf, cgltf_buffer_view *view)
{
    if (view->has_meshopt_compression)
        return unpack_view(gltf, view);
    if (!view->buffer->data)
        return sk_fail(gltf->err, "its buffer has no data");
    return fits(view->buffer->size, view->offset, 1, 0, view->size) ||
           sk_fail(gltf->err, "it reaches past the end of its buffer");
}

bool sk_gltf_load_buffers(SkGltf *gltf)
{
    for (size_t i = 0; i < gltf->data->buffers_count; i++) {
        if (!load_buffer(gltf, &gltf->data->buffers[i]))
            return sk_fail(gltf->err, "buffer %zu: %s", i, gltf->err->message);
    }
    for (size_t i = 0; i < gltf->data->buffer_views_count; i++) {
        if (!prepare_view(gltf, &gltf->data->buffer_views[i]))
            return sk_fail(gltf->err, "buffer view %zu: %s", i, gltf->err->message);
    }
    return true;
}

/* Accessors */

static uint32_t read_bits(const uint8_t *bytes, size_t size)
{
    uint32_t bits = 0;
    for (size_t i = 0; i < size; i++)
        bits |= (uint32_t)bytes[i] << (8 * i);
    return bits;
}

static float read_component(const uint8_t *bytes, const cgltf_accessor *accessor)
{
    float value = 0;
    if (accessor->component_type == cgltf_component_type_r_32f) {
        memcpy(&value, bytes, sizeof value);
        return value;
    }
    size_t size = cgltf_component_size(accessor->component_type);
    bool is_signed = accessor->component_type == cgltf_component_type_r_8 ||
                     accessor->component_type == cgltf_component_type_r_16;
    int64_t range = (int64_t)1 << (8 * size);
    int64_t number = read_bits(bytes, size);
    if (is_signed && number >= range / 2)
        number -= range;
    if (!accessor->normalized)
        return (float)number;
    int64_t largest = (is_signed ? range / 2 : range) - 1;
    return fmaxf((float)number / (float)largest, -1);
}

/* Where the elements go: as floats, or if `width` is 0 as whole numbers. */
typedef struct Output {
    const cgltf_accessor *accessor;
    size_t component_size;
    size_t components;
    size_t width;
    void *values;
} Output;

static void store_element(const Output *out, size_t index, const uint8_t *bytes)
{
    if (!out->width)
        ((uint32_t *)out->values)[index] = read_bits(bytes, out->component_size);
    float *element = (float *)out->values + index * out->width;
    for (size_t i = 0; i < out->width; i++) {
        element[i] = i < out->components
                         ? read_component(bytes + i * out->component_size, out->accessor)
                         : 1;
    }
}

static bool store_dense(const Output *out, SkError *err)
{
    const cgltf_accessor *accessor = out->accessor;
    if (!accessor->buffer_view)
        return true;
    if (!fits(accessor->buffer_view->size, accessor->offset, accessor->count, accessor->stride,
              out->component_size * out->components))
        return sk_fail(err, "it reaches past the end of its buffer view");
    const uint8_t *bytes = cgltf_buffer_view_data(accessor->buffer_view) + accessor->offset;
    for (size_t i = 0; i < accessor->count; i++)
        store_element(out, i, bytes + i * accessor->stride);
    return true;
}

static bool store_sparse(const Output *out, SkError *err)
{
    const cgltf_accessor_sparse *sparse = &out->accessor->sparse;
    if (!out->accessor->is_sparse || !sparse->count)
        return true;
    size_t index_size = cgltf_component_size(sparse->indices_component_type);
    size_t value_size = out->component_size * out->components;
    if (!index_size || sparse->count > out->accessor->count ||
        !fits(sparse->indices_buffer_view->size, sparse->indices_byte_offset, sparse->count,
              index_size, index_size) ||
        !fits(sparse->values_buffer_view->size, sparse->values_byte_offset, sparse->count,
              value_size, value_size))
        return sk_fail(err, "its sparse data reaches past the end of a buffer view");
    const uint8_t *indices =
        cgltf_buffer_view_data(sparse->indices_buffer_view) + sparse->indices_byte_offset;
    const uint8_t *values =
        cgltf_buffer_view_data(sparse->values_buffer_view) + sparse->values_byte_offset;
    for (size_t i = 0; i < sparse->count; i++) {
        uint32_t index = read_bits(indices + i * index_size, index_size);
        if (index >= out->accessor->count)
            return sk_fail(err, "sparse index %u is out of range", index);
        store_element(out, index, values + i * value_size);
    }
    return true;
}

static bool check_type(const Output *out, SkError *err)
{
    const cgltf_accessor *accessor = out->accessor;
    bool is_color = out->width == 4 && out->components == 3;
    bool suits =
        out->width ? out->components == out->width || is_color
                   : out->components == 1 && accessor->component_type != cgltf_component_type_r_32f;
    if (!out->component_size || accessor->type == cgltf_type_invalid || !suits)
        return sk_fail(err, "its type does not suit its use");
    return accessor->count || sk_fail(err, "it is empty");
}

static void *read_accessor(SkGltf *gltf, const cgltf_accessor *accessor, size_t width)
{
    Output out = {
        .accessor = accessor,
        .component_size = cgltf_component_size(accessor->component_type),
        .components = cgltf_num_components(accessor->type),
        .width = width,
    };
    size_t element_size = (width ? width : 1) * sizeof(float);
    SkError cause;
    if (check_type(&out, &cause) &&
        sk_model_charge(&gltf->spent, accessor->count, element_size, &cause)) {
        out.values = sk_alloc(accessor->count, element_size);
        if (store_dense(&out, &cause) && store_sparse(&out, &cause))
            return out.values;
    }
    free(out.values);
    sk_fail(gltf->err, "accessor %zu: %s", cgltf_accessor_index(gltf->data, accessor),
            cause.message);
    return NULL;
}

float *sk_gltf_read_floats(SkGltf *gltf, const cgltf_accessor *accessor, size_t width)
{
    return read_accessor(gltf, accessor, width);
}

uint32_t *sk_gltf_read_indices(SkGltf *gltf, const cgltf_accessor *accessor)
{
    return read_accessor(gltf, accessor, 0);
}
