#include "audio/ogg.h"

#include <string.h>

enum {
    HEADER_SIZE = 27, /* Its last byte counts the segments, whose sizes follow. */
    CHECKSUM_AT = 22,
};

bool sk_ogg_take_page(SkReader *reader, ogg_page *page)
{
    const uint8_t *header = sk_take_bytes(reader, HEADER_SIZE);
    if (!header || memcmp(header, "OggS", 4) != 0)
        return false;
    size_t count = header[HEADER_SIZE - 1];
    const uint8_t *sizes = sk_take_bytes(reader, count);
    size_t size = 0;
    for (size_t i = 0; sizes && i < count; i++)
        size += sizes[i];
    *page = (ogg_page){.header = (uint8_t *)header,
                       .header_len = (long)(HEADER_SIZE + count),
                       .body = (uint8_t *)sk_take_bytes(reader, size),
                       .body_len = (long)size};
    return !reader->failed;
}

bool sk_ogg_holds(const uint8_t *bytes, size_t length, const char *signature)
{
    SkReader reader = sk_reader(bytes, length);
    ogg_page page;
    return sk_ogg_take_page(&reader, &page) && (size_t)page.body_len >= strlen(signature) &&
           memcmp(page.body, signature, strlen(signature)) == 0;
}

static bool matches_checksum(ogg_page page)
{
    uint8_t header[HEADER_SIZE + UINT8_MAX];
    const uint8_t *stored = page.header + CHECKSUM_AT;
    page.header = memcpy(header, page.header, (size_t)page.header_len);
    ogg_page_checksum_set(&page);
    return memcmp(header + CHECKSUM_AT, stored, 4) == 0;
}

bool sk_ogg_check(const uint8_t *bytes, size_t length, SkError *err)
{
    SkReader reader = sk_reader(bytes, length);
    bool has_ended = false;
    while (reader.left > 0) {
        size_t offset = length - reader.left;
        ogg_page page;
        /* Some programs put a tag of their own after the last page. */
        if (!sk_ogg_take_page(&reader, &page))
            return has_ended ||
                   sk_fail(err, "it is %s at byte %zu",
                           reader.failed ? "cut short in the page" : "damaged", offset);
        if (!matches_checksum(page))
            return sk_fail(err, "the page at byte %zu is damaged", offset);
        has_ended = ogg_page_eos(&page);
    }
    return true;
}

void sk_ogg_write_packet(ogg_stream_state *stream, ogg_packet packet, SkText *out)
{
    ogg_stream_packetin(stream, &packet);
    ogg_page page;
    while (packet.granulepos ? ogg_stream_pageout(stream, &page)
                             : ogg_stream_flush(stream, &page)) {
        sk_text_add_bytes(out, page.header, (size_t)page.header_len);
        sk_text_add_bytes(out, page.body, (size_t)page.body_len);
    }
}
