#include "game/network/fields.h"

#include "core/project.h"
#include "core/random.h"
#include "core/unicode.h"
#include "game/input/input.h"

#include <float.h>

/* Steps of the grids to which numbers are rounded, in one unit. */
#define PER_MOVE 127.0F
#define PER_AIM_DEGREE 128.0F
#define PER_METRE 1024.0F
#define PER_QUATERNION 4096.0F
#define PER_SEEN_DEGREE 2.0F
#define PER_PACE 8.0F

#define FASTEST 1e4F /* m/s */

static uint64_t hash_and_release(SkText *text)
{
    uint64_t hash = sk_hash(sk_text_string(text), text->length);
    sk_text_release(text);
    return hash;
}

uint64_t sk_protocol_build(void)
{
    SkText tables = {0};
    for (size_t i = 0; i < sk_target_count(); i++) {
        const SkTarget *target = sk_target_at(i);
        sk_put_text(&tables, target->name);
        for (size_t at = 0; at < sk_target_property_count(target); at++) {
            sk_put_text(&tables, sk_target_property(target, at)->name);
            sk_put_count(&tables, sk_target_property(target, at)->type);
        }
    }
    return hash_and_release(&tables);
}

uint64_t sk_protocol_game(SkWorld *world)
{
    const char *root = sk_mounts_project_root(sk_assets_mounts(sk_world_assets(world)));
    SkText facts = {0};
    SkProject project = {0};
    if (root && sk_project_read(&project, root, NULL))
        sk_put_text(&facts, project.title);
    sk_project_release(&project);
    for (size_t i = 0; sk_input_action_name(world, i); i++)
        sk_put_text(&facts, sk_input_action_name(world, i));
    return hash_and_release(&facts);
}

static int32_t on_grid(float value, float per_unit)
{
    return isfinite(value) ? (int32_t)lrintf(glm_clamp(value * per_unit, -2.1e9F, 2.1e9F)) : 0;
}

/* Ids and tuples. */

void sk_put_id(SkText *out, SkId id, SkIdMap ids)
{
    id = ids.map ? ids.map(ids.user, id) : id;
    sk_put_count(out, id.generation);
    if (id.generation)
        sk_put_count(out, id.index);
}

SkId sk_take_id(SkReader *reader, SkIdMap ids)
{
    SkId id = {.generation = sk_take_count(reader, UINT32_MAX)};
    if (id.generation)
        id.index = sk_take_count(reader, SK_MAX_ID_INDEX);
    return ids.map ? ids.map(ids.user, id) : id;
}

/* Most numbers in lists are floats, and take half the room as such. */
enum {
    CELL_FLOAT = SK_CELL_OBJECT + 1
};

static void put_cell(SkText *out, const SkCell *cell, SkIdMap ids)
{
    bool is_float = cell->kind == SK_CELL_NUMBER && fabs(cell->number) <= FLT_MAX &&
                    (float)cell->number == cell->number;
    sk_put_u8(out, is_float ? CELL_FLOAT : (uint8_t)cell->kind);
    if (is_float)
        sk_put_float(out, (float)cell->number);
    else if (cell->kind == SK_CELL_NUMBER)
        sk_text_add_bytes(out, &cell->number, sizeof cell->number);
    else if (cell->kind == SK_CELL_BOOL)
        sk_put_u8(out, cell->flag);
    else if (cell->kind == SK_CELL_TEXT)
        sk_put_text(out, cell->text);
    else if (cell->kind == SK_CELL_OBJECT)
        sk_put_id(out, cell->object, ids);
}

static SkCell take_cell(SkReader *reader, SkIdMap ids)
{
    uint32_t kind = sk_take_count(reader, CELL_FLOAT);
    SkCell cell = {.kind = kind == CELL_FLOAT ? SK_CELL_NUMBER : (SkCellKind)kind};
    if (kind == CELL_FLOAT) {
        cell.number = sk_take_float_within(reader, FLT_MAX);
    } else if (kind == SK_CELL_NUMBER) {
        uint64_t bits = sk_take_u64(reader);
        memcpy(&cell.number, &bits, sizeof bits);
        reader->failed |= !isfinite(cell.number);
    } else if (kind == SK_CELL_BOOL) {
        cell.flag = sk_take_count(reader, 1);
    } else if (kind == SK_CELL_TEXT) {
        cell.text = sk_take_text(reader, SK_MAX_TEXT_LENGTH);
    } else if (kind == SK_CELL_OBJECT) {
        cell.object = sk_take_id(reader, ids);
    }
    return cell;
}

void sk_put_tuple(SkText *out, const SkTuple *tuple, SkIdMap ids)
{
    sk_put_count(out, (uint32_t)tuple->count);
    for (int i = 0; i < tuple->count; i++)
        put_cell(out, &tuple->cells[i], ids);
}

void sk_take_tuple(SkReader *reader, SkTuple *tuple, SkIdMap ids)
{
    *tuple = (SkTuple){.count = (int)sk_take_count(reader, SK_MAX_CELLS)};
    for (int i = 0; i < tuple->count; i++)
        tuple->cells[i] = take_cell(reader, ids);
}

bool sk_tuple_can_travel(const SkTuple *tuple, SkError *err)
{
    for (int i = 0; i < tuple->count; i++) {
        const SkCell *cell = &tuple->cells[i];
        if (cell->kind == SK_CELL_TEXT &&
            (strlen(cell->text) > SK_MAX_TEXT_LENGTH || !sk_string_is_utf8(cell->text)))
            return sk_fail(err, "argument %d must be UTF-8 text of at most %d bytes", i + 1,
                           SK_MAX_TEXT_LENGTH);
    }
    return true;
}

/* Rows. */

void sk_put_value(SkText *out, const SkProperty *row, SkValue value, SkIdMap ids)
{
    if (sk_property_holds_text(row)) {
        sk_put_text(out, value.text);
    } else if (row->type == SK_TYPE_OBJECT) {
        sk_put_id(out, value.object, ids);
    } else if (row->type == SK_TYPE_LIST) {
        sk_put_count(out, (uint32_t)sk_list_count(value.list));
        for (size_t i = 0; i < sk_list_count(value.list); i++)
            sk_put_tuple(out, &value.list->items[i], ids);
    } else if (sk_property_holds_floats(row)) {
        for (int i = 0; i < sk_property_components(row); i++)
            sk_put_float(out, value.numbers[i]);
    } else if (row->type == SK_TYPE_BOOL) {
        for (int i = 0; i < sk_property_components(row); i++)
            sk_put_u8(out, value.flags[i]);
    } else {
        sk_put_signed(out, value.integer);
    }
}

static const SkList *take_list(SkReader *reader, SkList *entries, SkIdMap ids)
{
    entries->count = 0;
    for (uint32_t left = sk_take_count(reader, SK_MAX_LIST_LENGTH); left && !reader->failed;
         left--) {
        SK_RESIZE(entries, entries->count + 1);
        sk_take_tuple(reader, &SK_LAST(entries), ids);
        reader->failed |= !SK_LAST(entries).count;
    }
    return entries->count ? entries : NULL;
}

SkValue sk_take_value(SkReader *reader, const SkProperty *row, SkList *entries, SkIdMap ids)
{
    SkValue value = {0};
    if (sk_property_holds_text(row)) {
        value.text = sk_take_text(reader, SK_MAX_TEXT_LENGTH);
    } else if (row->type == SK_TYPE_OBJECT) {
        value.object = sk_take_id(reader, ids);
    } else if (row->type == SK_TYPE_LIST) {
        value.list = take_list(reader, entries, ids);
    } else if (sk_property_holds_floats(row)) {
        for (int i = 0; i < sk_property_components(row); i++)
            value.numbers[i] = sk_take_float_within(reader, FLT_MAX);
    } else if (row->type == SK_TYPE_BOOL) {
        for (int i = 0; i < sk_property_components(row); i++)
            value.flags[i] = sk_take_count(reader, 1);
    } else {
        value.integer = sk_take_signed(reader);
    }
    return value;
}

/* Players. */

void sk_put_input(SkText *out, const SkPeerInput *input)
{
    const SkDecision *decision = &input->decision;
    for (int axis = 0; axis < 3; axis++)
        sk_put_u8(out, (uint8_t)on_grid(decision->move.raw[axis], PER_MOVE));
    sk_put_signed(out, on_grid(decision->yaw, PER_AIM_DEGREE));
    sk_put_signed(out, on_grid(decision->pitch, PER_AIM_DEGREE));
    sk_put_u8(out, (uint8_t)decision->buttons);
    sk_put_count(out, input->action_count);
    sk_text_add_bytes(out, input->actions, input->action_count * sizeof *input->actions);
}

SkPeerInput sk_take_input(SkReader *reader)
{
    SkDecision decision = {0};
    for (int axis = 0; axis < 3; axis++)
        decision.move.raw[axis] = (float)(int8_t)sk_take_u8(reader) / PER_MOVE;
    decision.yaw = (float)sk_take_signed(reader) / PER_AIM_DEGREE;
    decision.pitch = (float)sk_take_signed(reader) / PER_AIM_DEGREE;
    decision.buttons = sk_take_u8(reader);
    SkPeerInput input = {.decision = sk_decision_tidied(decision),
                         .action_count = (uint8_t)sk_take_count(reader, SK_HELD_ACTIONS)};
    for (int i = 0; i < input.action_count; i++) {
        input.actions[i].index = sk_take_u8(reader);
        input.actions[i].level = sk_take_u8(reader);
    }
    return input;
}

static void put_vector(SkText *out, vec3s vector, float most)
{
    for (int axis = 0; axis < 3; axis++)
        sk_put_float(out, fmaxf(fminf(vector.raw[axis], most), -most));
}

static vec3s take_vector(SkReader *reader, float most)
{
    vec3s vector;
    for (int axis = 0; axis < 3; axis++)
        vector.raw[axis] = sk_take_float_within(reader, most);
    return vector;
}

void sk_put_stride(SkText *out, const SkStride *stride, SkIdMap ids)
{
    sk_put_id(out, stride->footing, ids);
    put_vector(out, stride->feet, SK_FURTHEST);
    put_vector(out, stride->velocity, FASTEST);
    put_vector(out, (vec3s){{stride->yaw, stride->air_time, stride->jump_wish}}, FASTEST);
    sk_put_u8(out, (uint8_t)stride->held);
    sk_put_u8(out, (uint8_t)(stride->is_grounded | stride->has_jumped << 1));
}

SkStride sk_take_stride(SkReader *reader, SkIdMap ids)
{
    SkStride stride = {.footing = sk_take_id(reader, ids)};
    stride.feet = take_vector(reader, SK_FURTHEST);
    stride.velocity = take_vector(reader, FASTEST);
    stride.yaw = sk_take_float_within(reader, FASTEST);
    stride.air_time = sk_take_float_within(reader, FASTEST);
    stride.jump_wish = sk_take_float_within(reader, FASTEST);
    stride.held = sk_take_u8(reader);
    uint32_t flags = sk_take_count(reader, 3);
    stride.is_grounded = flags & 1;
    stride.has_jumped = flags & 2;
    return stride;
}

/* Samples. What changes as a walker goes comes first. */

typedef enum Field {
    FIELD_X,
    FIELD_Y,
    FIELD_Z,
    FIELD_PACE,
    FIELD_AIM_YAW,
    FIELD_TURN_W,
    FIELD_TURN_Z,
    FIELD_TURN_Y,
    FIELD_TURN_X,
    FIELD_FLAGS,
    FIELD_AIM_PITCH,
    FIELD_HEALTH, /* A float's bits. */
    FIELD_ATTACKS,
    FIELD_JUMPS,
    FIELD_VEHICLE,
    FIELD_INDEX,
    FIELD_GENERATION,
    FIELD_COUNT,
} Field;

_Static_assert((int)FIELD_COUNT == (int)SK_STATE_FIELDS, "a state holds a sample");

enum {
    IS_RESTING = 1 << 0,
    HAS_SIGNS = 1 << 1,
    IS_GROUNDED = 1 << 2,
    HAS_JUMPED = 1 << 3,
};

SkNetState sk_sample_pack(const SkMotionSample *sample)
{
    const SkActorSigns *signs = &sample->signs;
    SkNetState state = {{
        [FIELD_PACE] = on_grid(signs->pace, PER_PACE),
        [FIELD_AIM_YAW] = on_grid(signs->aim_yaw, PER_SEEN_DEGREE),
        [FIELD_AIM_PITCH] = on_grid(signs->aim_pitch, PER_SEEN_DEGREE),
        [FIELD_FLAGS] =
            (sample->is_resting ? IS_RESTING : 0) | (sample->has_signs ? HAS_SIGNS : 0) |
            (signs->is_grounded ? IS_GROUNDED : 0) | (signs->has_jumped ? HAS_JUMPED : 0),
        [FIELD_ATTACKS] = (int32_t)signs->attacks,
        [FIELD_JUMPS] = sample->jumps,
        [FIELD_VEHICLE] = (int32_t)signs->vehicle.index,
        [FIELD_INDEX] = (int32_t)sample->node.index,
        [FIELD_GENERATION] = (int32_t)sample->node.generation,
    }};
    for (int axis = 0; axis < 3; axis++)
        state.fields[FIELD_X + axis] = on_grid(sample->position.raw[axis], PER_METRE);
    for (int part = 0; part < 4; part++)
        state.fields[FIELD_TURN_X - part] = on_grid(sample->rotation.raw[part], PER_QUATERNION);
    memcpy(&state.fields[FIELD_HEALTH], &signs->health, sizeof(float));
    return state;
}

SkMotionSample sk_sample_unpack(const SkNetState *state)
{
    const int32_t *fields = state->fields;
    float health;
    memcpy(&health, &fields[FIELD_HEALTH], sizeof health);
    SkMotionSample sample = {
        .node = {(uint32_t)fields[FIELD_INDEX], (uint32_t)fields[FIELD_GENERATION]},
        .jumps = (uint8_t)fields[FIELD_JUMPS],
        .is_resting = fields[FIELD_FLAGS] & IS_RESTING,
        .has_signs = fields[FIELD_FLAGS] & HAS_SIGNS,
        .signs = {.health = isfinite(health) ? glm_clamp(health, 0, 1e9F) : 0,
                  .pace = glm_clamp((float)fields[FIELD_PACE] / PER_PACE, -FASTEST, FASTEST),
                  .aim_yaw = (float)fields[FIELD_AIM_YAW] / PER_SEEN_DEGREE,
                  .aim_pitch = (float)fields[FIELD_AIM_PITCH] / PER_SEEN_DEGREE,
                  .attacks = (uint32_t)fields[FIELD_ATTACKS],
                  .vehicle.index = (uint32_t)fields[FIELD_VEHICLE],
                  .is_grounded = fields[FIELD_FLAGS] & IS_GROUNDED,
                  .has_jumped = fields[FIELD_FLAGS] & HAS_JUMPED},
    };
    for (int axis = 0; axis < 3; axis++)
        sample.position.raw[axis] = (float)fields[FIELD_X + axis] / PER_METRE;
    for (int part = 0; part < 4; part++)
        sample.rotation.raw[part] = (float)fields[FIELD_TURN_X - part];
    sample.rotation = glms_quat_normalize(sample.rotation); /* Zero gives the identity. */
    return sample;
}
