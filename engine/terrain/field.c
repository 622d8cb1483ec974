#include "terrain/field.h"

#include "asset/serial.h"

enum {
    BLOCK = 16
};

static int blocks_for(int samples)
{
    return (samples + BLOCK - 1) / BLOCK;
}

static void stamp(SkField *field, SkArea area)
{
    field->revision = sk_serial_next();
    int across = blocks_for(field->samples.width);
    for (int y = area.top / BLOCK; y < blocks_for(area.bottom); y++) {
        for (int x = area.left / BLOCK; x < blocks_for(area.right); x++)
            field->stamps[y * across + x] = field->revision;
    }
}

void sk_field_reset(SkField *field, const SkSamples *samples, uint32_t blank)
{
    sk_field_release(field);
    size_t length = sk_samples_byte_count(samples);
    field->samples = *samples;
    field->samples.bytes = samples->bytes ? sk_memdup(samples->bytes, length) : sk_alloc(length, 1);
    for (size_t i = 0; !samples->bytes && blank && i < length; i += samples->format)
        memcpy(field->samples.bytes + i, &blank, samples->format);
    field->stamps =
        SK_NEW(uint64_t, (size_t)blocks_for(samples->width) * (size_t)blocks_for(samples->height));
    stamp(field, (SkArea){0, 0, samples->width, samples->height});
}

void sk_field_release(SkField *field)
{
    free(field->samples.bytes);
    free(field->stamps);
    *field = (SkField){0};
}

void sk_field_read(const SkField *field, SkArea area, uint8_t *rows, size_t stride)
{
    size_t length = (size_t)(area.right - area.left) * field->samples.format;
    for (int y = area.top; y < area.bottom; y++, rows += stride)
        memcpy(rows, sk_sample_at(&field->samples, area.left, y), length);
}

void sk_field_write(SkField *field, SkArea area, const uint8_t *rows, size_t stride)
{
    size_t length = (size_t)(area.right - area.left) * field->samples.format;
    for (int y = area.top; y < area.bottom; y++, rows += stride)
        memcpy(sk_sample_at(&field->samples, area.left, y), rows, length);
    stamp(field, area);
}

SkArea sk_field_changes(const SkField *field, uint64_t revision)
{
    const SkSamples *samples = &field->samples;
    SkArea area = {samples->width, samples->height, 0, 0};
    int across = blocks_for(samples->width);
    for (int y = 0; field->revision > revision && y < blocks_for(samples->height); y++) {
        for (int x = 0; x < across; x++) {
            if (field->stamps[y * across + x] <= revision)
                continue;
            area.left = sk_int_clamp(x * BLOCK, 0, area.left);
            area.top = sk_int_clamp(y * BLOCK, 0, area.top);
            area.right = sk_int_clamp((x + 1) * BLOCK, area.right, samples->width);
            area.bottom = sk_int_clamp((y + 1) * BLOCK, area.bottom, samples->height);
        }
    }
    return area;
}
