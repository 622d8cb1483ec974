/* The plain data of engine/net. */
#include "core/random.h"
#include "net/address.h"
#include "net/snapshot.h"
#include "tests/support/test.h"

TEST(addresses_are_read_strictly)
{
    SkNetAddress address;
    ck_assert(sk_net_address_parse(" 127.0.0.2:81 ", 5, &address, NULL));
    ck_assert_str_eq(sk_net_address_text(address).text, "127.0.0.2:81");
    ck_assert(sk_net_address_parse("LocalHost", 5, &address, NULL));
    ck_assert_str_eq(sk_net_address_text(address).text, "127.0.0.1:5");
    const char *const wrong[] = {"",           ":80",          "127.1",           "127.0.0.256",
                                 "127.0.0.1:", "127.0.0.1:-1", "127.0.0.1:65536", "127.0.0.1 x"};
    for (size_t i = 0; i < sizeof wrong / sizeof *wrong; i++)
        ck_assert_msg(!sk_net_address_parse(wrong[i], 5, &address, NULL), "%s", wrong[i]);
}

TEST(a_plain_line_is_cut_between_letters)
{
    char line[6];
    sk_copy_plain_line(line, sizeof line, " a\tb ЖЖ");
    ck_assert_str_eq(line, "ab Ж");
    sk_copy_plain_line(line, sizeof line, "abc Ж");
    ck_assert_str_eq(line, "abc");
}

/* Whatever is lost in either direction, for however long, each state that arrives is exact. */
TEST_EACH(deltas_survive_any_losses, 20)
{
    SkRandom random = {(uint64_t)_i};
    SkStateHistory sent = {0}, received = {0};
    SkTickSet sent_ticks = {0}, arrived = {0}, acknowledged = {0};
    SkNetState state = {0};
    SkText packet = {0};
    uint32_t known = 0;
    float loss = (float)_i / 20;
    for (uint32_t tick = 1; tick < 1000; tick++) {
        state.fields[sk_random_below(&random, SK_STATE_FIELDS)] =
            (int32_t)sk_random_next(&random) >> sk_random_below(&random, 32);
        sk_history_put(&sent, tick, &state);
        uint32_t met = sk_tick_sets_meet(sent_ticks, acknowledged);
        known = met > known ? met : known;
        sk_text_truncate(&packet, 0);
        sk_put_state(&packet, &sent, tick, known);
        sk_tick_set_add(&sent_ticks, tick);
        ck_assert(_i > 0 || packet.length <= 9);
        if (sk_random_float(&random) >= loss) {
            SkReader reader = sk_reader(packet.data, packet.length);
            ck_assert(sk_take_state(&reader, &received, tick) && sk_reader_is_done(&reader));
            ck_assert_mem_eq(sk_history_at(&received, tick), &state, sizeof state);
            sk_tick_set_add(&arrived, tick);
        }
        if (sk_random_float(&random) >= loss)
            acknowledged = arrived;
    }
    sk_text_release(&packet);
}
