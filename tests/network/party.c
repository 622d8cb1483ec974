#include "tests/network/party.h"

#include "game/behaviour/behaviour.h"

Party *party_open(void)
{
    Party *party = SK_NEW(Party, 1);
    party->seconds = 10;
    party->clock.seconds = &party->seconds;
    return party;
}

Member *party_add(Party *party, const char *scene)
{
    Member *member = SK_NEW(Member, 1);
    member->playground = playground_open(scene ? scene : "");
    member->world = member->playground->world;
    member->feed.recording.length = UINT32_MAX;
    sk_world_set_input(member->world, &member->feed);
    sk_network_allow(member->world, &party->clock);
    SK_PUSH(&party->members, member);
    return member;
}

Party *party_host(const char *scene, SkHostDef def)
{
    Party *party = party_open();
    party->server = party_add(party, scene);
    if (def.is_dedicated)
        sk_world_set_input(party->server->world, NULL);
    def.stand_ins = party->clock;
    SkError err;
    ck_assert_msg(sk_network_host(party->server->world, &def, &err), "%s", err.message);
    return party;
}

Party *party_serve(const char *scene)
{
    return party_host(scene, (SkHostDef){.is_dedicated = true});
}

int party_port(const Party *party)
{
    return sk_transport_address(sk_network_transport(party->server->world)).port;
}

Member *party_call(Party *party, Joining joining)
{
    Member *client = party_add(party, joining.scene);
    client->relay = relay_open(party_port(party), joining.weather, (unsigned)party->members.count);
    sk_network_set_name(client->world, joining.name);
    SkJoinDef def = {test_format("127.0.0.1:%d", relay_port(client->relay)), joining.password, true,
                     party->clock};
    SkError err;
    ck_assert_msg(sk_network_join(client->world, &def, &err), "%s", err.message);
    return client;
}

double party_await(Party *party, Member *client)
{
    double start = party->seconds;
    while (sk_network_status(client->world) == SK_NET_CONNECTING) {
        ck_assert_double_lt(party->seconds - start, 60);
        party_step(party, 1);
    }
    return party->seconds - start;
}

Member *party_join(Party *party, Joining joining)
{
    Member *client = party_call(party, joining);
    party_await(party, client);
    ck_assert_msg(sk_network_status(client->world) == SK_NET_JOINED, "%s",
                  sk_network_reason(client->world));
    party_step(party, joining.weather.loss > 0 ? 180 : 40);
    return client;
}

void party_remove(Party *party, Member *member)
{
    for (size_t i = 0; i < party->members.count; i++) {
        if (party->members.items[i] == member)
            SK_REMOVE(&party->members, i);
    }
    playground_close(member->playground);
    if (member->relay) {
        relay_run(member->relay, party->seconds);
        relay_close(member->relay);
    }
    sk_recording_release(&member->feed.recording);
    free(member);
}

void party_close(Party *party)
{
    while (party->members.count)
        party_remove(party, SK_LAST(&party->members));
    SK_RELEASE(&party->members);
    free(party);
}

void party_step(Party *party, int steps)
{
    for (; steps > 0; steps--) {
        party->seconds += 1.0 / SK_STEPS_PER_SECOND;
        for (size_t i = 0; i < party->members.count; i++) {
            Member *member = party->members.items[i];
            if (member->relay)
                relay_run(member->relay, party->seconds);
            sk_world_step(member->world);
            if (member->relay)
                relay_run(member->relay, party->seconds);
        }
    }
}

void member_hold(Member *member, const char *action, float value)
{
    sk_recording_add(&member->feed.recording, sk_world_step_count(member->world), action, value);
    member->feed.recording.length = UINT32_MAX;
}

const char *member_run(Member *member, const char *lua)
{
    sk_behaviour_run_entry(member->world, lua);
    return playground_told(member->world);
}

SkId member_id(Member *member, const char *key)
{
    return sk_scene_find_key(sk_world_scene(member->world), key);
}

vec3s member_position(Member *member, const char *key)
{
    ck_assert_msg(!sk_id_is_none(member_id(member, key)), "there is no %s", key);
    return sk_world_transform(member->world, member_id(member, key)).position;
}

const char *member_actor(Member *member)
{
    SkId actor = sk_player_actor(member->world);
    ck_assert(!sk_id_is_none(actor));
    return test_format("%s", sk_scene_key(sk_world_scene(member->world), actor));
}

void party_check_agreement(Party *party, Member *client, float metres)
{
    const SkScene *served = sk_world_scene(party->server->world);
    for (SkId id = sk_scene_next_object(served, SK_NO_ID); !sk_id_is_none(id);
         id = sk_scene_next_object(served, id)) {
        const char *key = sk_scene_key(served, id);
        float gap =
            glms_vec3_distance(member_position(party->server, key), member_position(client, key));
        ck_assert_msg(gap <= metres || sk_equal(sk_scene_target(served, id)->name, "camera"),
                      "%s is %g m out", key, gap);
    }
}
