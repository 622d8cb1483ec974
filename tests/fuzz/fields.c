/* The fields of packets, with no world, so that it tries far more inputs than packets.c can. An
 * input is a byte for the kind, and one field. What is read must travel again unchanged. */
#include "tests/fuzz/frame/fuzz.h"

#include "game/network/fields.h"
#include "scene/list.h"

/* Reads one field and writes it to `out`. */
typedef void Copy(SkReader *reader, SkText *out);

static void copy_tuple(SkReader *reader, SkText *out)
{
    SkTuple tuple;
    sk_take_tuple(reader, &tuple, SK_SAME_IDS);
    if (reader->failed)
        return;
    FUZZ_CHECK(sk_tuple_can_travel(&tuple, NULL));
    sk_put_tuple(out, &tuple, SK_SAME_IDS);
}

static void copy_value(SkReader *reader, SkText *out)
{
    uint8_t target_byte = sk_take_u8(reader), row_byte = sk_take_u8(reader);
    const SkTarget *target = sk_target_at(target_byte % sk_target_count());
    const SkProperty *row = sk_target_property(target, row_byte % sk_target_property_count(target));
    SkList entries = {0};
    SkValue value = sk_take_value(reader, row, &entries, SK_SAME_IDS);
    sk_put_u8(out, target_byte);
    sk_put_u8(out, row_byte);
    if (!reader->failed)
        sk_put_value(out, row, value, SK_SAME_IDS);
    SK_RELEASE(&entries);
}

static void copy_stride(SkReader *reader, SkText *out)
{
    SkStride stride = sk_take_stride(reader, SK_SAME_IDS);
    sk_put_stride(out, &stride, SK_SAME_IDS);
}

static void copy_line(SkReader *reader, SkText *out)
{
    char line[SK_MAX_PEER_NAME + 1];
    sk_copy_plain_line(line, sizeof line, sk_take_text(reader, SK_MAX_CHAT));
    FUZZ_CHECK(!strpbrk(line, "\r\n\x1b"));
    sk_put_text(out, line);
}

static void copy_state(SkReader *reader, SkText *out)
{
    SkStateHistory history = {0};
    sk_history_put(&history, 1, &(SkNetState){{1000, -1000, INT32_MAX, INT32_MIN}});
    if (!sk_take_state(reader, &history, 2)) {
        reader->failed = true;
        return;
    }
    SkMotionSample sample = sk_sample_unpack(sk_history_at(&history, 2));
    FUZZ_CHECK(glms_vec3_isvalid(sample.position) && isfinite(glms_quat_norm(sample.rotation)));
    FUZZ_CHECK(sample.signs.health >= 0);
    sk_put_state(out, &history, 2, 1);
}

/* A decision is rounded each time that it travels, so it is checked and then stood in for. */
static void copy_input(SkReader *reader, SkText *out)
{
    SkDecision decision = sk_take_input(reader).decision;
    FUZZ_CHECK(glms_vec3_max(glms_vec3_abs(decision.move)) <= 1);
    FUZZ_CHECK(fabsf(decision.yaw) <= 360 && fabsf(decision.pitch) <= 90);
    sk_put_input(out, &(SkPeerInput){0});
}

static Copy *const copies[] = {copy_tuple, copy_value, copy_stride,
                               copy_line,  copy_state, copy_input};

static void prepare(void)
{
    static const uint8_t zeros[64];
    SkText input = {0};
    for (size_t kind = 0; kind < SK_COUNT(copies); kind++) {
        SkReader reader = sk_reader(zeros, sizeof zeros);
        sk_text_truncate(&input, 0);
        sk_put_u8(&input, (uint8_t)kind);
        copies[kind](&reader, &input);
        fuzz_seed(input.data, input.length);
    }
    sk_text_release(&input);
}

static void run(const uint8_t *bytes, size_t length)
{
    SkReader input = sk_reader(bytes, length);
    Copy *copy = copies[sk_take_u8(&input) % SK_COUNT(copies)];
    SkText once = {0}, twice = {0};
    copy(&input, &once);
    if (!input.failed) {
        SkReader again = sk_reader(once.data, once.length);
        copy(&again, &twice);
        FUZZ_CHECK(sk_reader_is_done(&again));
        fuzz_check_same(&twice, &once);
    }
    sk_text_release(&once);
    sk_text_release(&twice);
}

const FuzzTarget fuzz_target = {prepare, run, .quick_runs = 50000};
