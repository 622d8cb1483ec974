#include "runtime/common/online.h"

#include "game/network/network.h"

bool sk_stage_go_online(SkStage *stage, const SkArguments *arguments, bool is_dedicated,
                        SkError *err)
{
    if (arguments->server && arguments->given & SK_OPTION_PORT)
        return sk_fail(err, "--port hosts a game and --server joins one: give only one of them");
    sk_network_allow(stage->world, NULL);
    if (arguments->name)
        sk_network_set_name(stage->world, arguments->name);
    if (arguments->server) {
        SkJoinDef def = {arguments->server, arguments->password, .waits_as_client = true};
        return sk_network_join(stage->world, &def, err);
    }
    SkHostDef def = {arguments->bind, arguments->port, arguments->password, arguments->max_players,
                     .is_dedicated = is_dedicated};
    return !(arguments->given & SK_OPTION_PORT) || sk_network_host(stage->world, &def, err);
}
