#include "asset/quake/level_builder.h"
#include "asset/quake/words.h"

/* The strength of a light entity that gives none; it reaches about that many units. */
#define DEFAULT_LAMP_STRENGTH 300.0F

static bool read_fields(SkWords *words, SkLevelEntity *entity, SkError *err)
{
    SkWord key;
    while (sk_words_next(words, &key)) {
        if (sk_word_is_brace(key, '}'))
            return true;
        SkWord value;
        if (sk_word_is_brace(key, '{') || !sk_words_next(words, &value) ||
            sk_word_is_brace(value, '}') || sk_word_is_brace(value, '{'))
            return sk_bsp_fail(err, SK_LUMP_ENTITIES, "line %d: a key and a value are expected",
                               words->line);
        char *typed_key = sk_word_copy(key);
        SK_PUSH(&entity->fields, (SkLevelField){sk_fold_case(typed_key), sk_word_copy(value)});
        free(typed_key);
    }
    return sk_bsp_fail(err, SK_LUMP_ENTITIES, "line %d: the last entity is not closed",
                       words->line);
}

static float number_or(const SkLevelEntity *entity, const char *key, float fallback)
{
    SkWords words = {.next = sk_level_entity_value(entity, key)};
    return *words.next ? sk_words_number(&words) : fallback;
}

static void add_spawn(SkLevel *level, const SkLevelEntity *entity)
{
    float yaw = sk_level_entity_vector(entity, "angles", glms_vec3_zero()).y;
    SK_PUSH(&level->spawns, (SkLevelSpawn){entity->origin, number_or(entity, "angle", yaw)});
}

static void add_lamp(SkLevel *level, const SkLevelEntity *entity)
{
    vec3s color = sk_level_entity_vector(entity, "_color", glms_vec3_one());
    float strength = number_or(entity, "light", number_or(entity, "_light", DEFAULT_LAMP_STRENGTH));
    float brightest = glms_vec3_max(color);
    SK_PUSH(&level->lamps,
            (SkLevelLamp){
                .position = entity->origin,
                .color = brightest > 0 ? glms_vec3_divs(color, brightest) : glms_vec3_one(),
                .range = strength / SK_QUAKE_UNITS_PER_METRE,
            });
}

/* An angle of -1 means up, and -2 down. */
static vec3s direction_of(const SkLevelEntity *entity)
{
    float angle = number_or(entity, "angle", 0);
    if (angle == -1 || angle == -2)
        return (vec3s){{0, 0, angle == -1 ? 1 : -1}};
    return (vec3s){{cosf(glm_rad(angle)), sinf(glm_rad(angle)), 0}};
}

/* Lifts are built raised and doors shut, for their light's sake. The game starts a lift lowered,
 * and a door open if it asks for that; each travels its own size, less a lip. In Quake units. */
static vec3s starting_shift(const SkLevelEntity *entity, const SkBspModel *model)
{
    const float usual_lip = 8, padding = 2;
    const char *kind = sk_level_entity_value(entity, "classname");
    bool is_lift = sk_equal_nocase(kind, "func_plat");
    bool starts_open =
        sk_equal_nocase(kind, "func_door") && fmodf(number_or(entity, "spawnflags", 0), 2) == 1;
    if (!is_lift && !starts_open)
        return glms_vec3_zero();
    vec3s direction = is_lift ? (vec3s){{0, 0, -1}} : direction_of(entity);
    float travel = -number_or(entity, "lip", usual_lip);
    for (int axis = 0; axis < 3; axis++)
        travel += fabsf(direction.raw[axis]) * (model->max[axis] - model->min[axis] + padding);
    if (is_lift)
        travel = number_or(entity, "height", travel);
    return fabsf(travel) < SK_BSP_MAX_COORDINATE ? glms_vec3_scale(direction, travel)
                                                 : glms_vec3_zero();
}

/* An entity names its inline model as "*3". */
static bool place_model(SkLevel *level, const SkBsp *bsp, size_t entity_number, SkError *err)
{
    const SkLevelEntity *entity = &level->entities.items[entity_number];
    const char *name = sk_level_entity_value(entity, "model");
    if (name[0] != '*')
        return true;
    float number = sk_words_number(&(SkWords){.next = name + 1});
    if (number < 0 || number >= (float)level->models.count)
        return sk_bsp_fail(err, SK_LUMP_ENTITIES, "entity %zu names model %s, but there are %zu",
                           entity_number, name, level->models.count);
    if (number >= 1) {
        SkLevelModel *model = &level->models.items[(size_t)number];
        model->entity = (int32_t)entity_number;
        vec3s shift = starting_shift(entity, &bsp->models[(size_t)number]);
        model->origin = glms_vec3_add(entity->origin, sk_quake_point(shift.raw));
    }
    return true;
}

static bool interpret(SkLevel *level, const SkBsp *bsp, size_t number, SkError *err)
{
    SkLevelEntity *entity = &level->entities.items[number];
    vec3s origin = sk_level_entity_vector(entity, "origin", glms_vec3_zero());
    entity->origin = sk_quake_point(origin.raw);
    const char *kind = sk_level_entity_value(entity, "classname");
    if (sk_equal_nocase(kind, "info_player_deathmatch") ||
        sk_equal_nocase(kind, "info_player_start"))
        add_spawn(level, entity);
    else if (sk_equal_nocase(kind, "light"))
        add_lamp(level, entity);
    else if (sk_equal_nocase(kind, "worldspawn"))
        level->models.items[0].entity = (int32_t)number;
    return place_model(level, bsp, number, err);
}

bool sk_build_entities(SkLevelBuilder *builder, SkError *err)
{
    SkLevel *level = builder->level;
    SkWords words = {.next = builder->bsp->entities, .line = 1};
    SkWord word;
    while (sk_words_next(&words, &word)) {
        if (!sk_word_is_brace(word, '{'))
            return sk_bsp_fail(err, SK_LUMP_ENTITIES, "line %d: an entity must start with '{'",
                               words.line);
        SK_PUSH(&level->entities, (SkLevelEntity){0});
        if (!read_fields(&words, &SK_LAST(&level->entities), err) ||
            !interpret(level, builder->bsp, level->entities.count - 1, err))
            return false;
    }
    return true;
}

const char *sk_level_entity_value(const SkLevelEntity *entity, const char *key)
{
    for (size_t i = entity->fields.count; i-- > 0;) {
        if (sk_equal(entity->fields.items[i].key, key))
            return entity->fields.items[i].value;
    }
    return "";
}

vec3s sk_level_entity_vector(const SkLevelEntity *entity, const char *key, vec3s fallback)
{
    SkWords words = {.next = sk_level_entity_value(entity, key)};
    return *words.next ? sk_words_vector(&words) : fallback;
}
