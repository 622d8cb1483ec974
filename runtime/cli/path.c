#include "core/json.h"
#include "game/ai/routes.h"
#include "runtime/cli/command.h"

static const char *const move_names[] = {
    [SK_NAV_WALK] = "walk",     [SK_NAV_DROP] = "drop",         [SK_NAV_JUMP] = "jump",
    [SK_NAV_LAUNCH] = "launch", [SK_NAV_TELEPORT] = "teleport",
};

static const char *const failures[] = {
    [SK_NAV_NO_START] = "there is no ground to stand on near --from",
    [SK_NAV_NO_GOAL] = "there is no ground to stand on near --to",
    [SK_NAV_NO_ROUTE] = "the ground at --from is not joined to that at --to",
    [SK_NAV_TOO_FAR] = "none was found in as much ground as one search covers",
};

static bool print_route(const SkNavRoute *route, SkReport *report)
{
    cJSON *json = cJSON_CreateObject();
    cJSON *points = cJSON_AddArrayToObject(json, "points");
    cJSON *moves = cJSON_AddArrayToObject(json, "moves");
    for (size_t i = 0; i < route->count; i++) {
        cJSON *point = cJSON_CreateArray();
        for (int axis = 0; axis < 3; axis++)
            cJSON_AddItemToArray(point, sk_json_float(route->items[i].position.raw[axis] + 0.0F));
        cJSON_AddItemToArray(points, point);
        if (i > 0)
            cJSON_AddItemToArray(moves, cJSON_CreateString(move_names[route->items[i].move]));
    }
    cJSON_AddItemToObject(json, "length", sk_json_float(sk_nav_route_length(route)));
    char *line = cJSON_PrintUnformatted(json);
    SkText text = {0};
    sk_text_printf(&text, "%s\n", line);
    bool ok = sk_command_print(&text, report);
    sk_text_release(&text);
    cJSON_free(line);
    cJSON_Delete(json);
    return ok;
}

static bool find_route(SkWorld *world, const SkArguments *arguments, SkReport *report)
{
    SkNavRoute route = {0};
    SkNavResult result = sk_nav_find_route(sk_world_nav_mesh(world, SK_NO_ID), arguments->from,
                                           arguments->to, SK_NAV_FULL_EFFORT, &route);
    bool ok = result == SK_NAV_FOUND;
    if (ok) {
        ok = print_route(&route, report);
    } else {
        SkError err;
        sk_fail(&err, "no route: %s", failures[result]);
        sk_command_fail(report, arguments->operands.items[0], &err);
    }
    SK_RELEASE(&route);
    return ok;
}

static bool run(const SkArguments *arguments, SkReport *report)
{
    SkStage stage;
    bool ok = sk_command_start(&stage, arguments, report);
    if (ok) {
        sk_command_run_time(&stage, arguments);
        ok = find_route(stage.world, arguments, report);
    }
    sk_stage_release(&stage);
    return ok;
}

const SkCommand sk_path_command = {
    .name = "path",
    .usage = "SCENE --from X,Y,Z --to X,Y,Z",
    .summary = "prints a humanoid's route as JSON",
    .operand_count = 1,
    .options = SK_OPTIONS_RUN | SK_OPTION_FROM | SK_OPTION_TO,
    .required = SK_OPTION_FROM | SK_OPTION_TO,
    .run = run,
};
