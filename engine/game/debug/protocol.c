#include "game/debug/protocol.h"

#include "core/bytes.h"
#include "core/unicode.h"
#include "script/behaviour/debugger.h"

enum {
    MOST_FIELDS = 6,
    LONGEST_NAME = 256,
    LONGEST_PATH = 4096,
    LONGEST_VALUE = 2048,
    LONGEST_LOG_LINE = 16384,
    MOST_VALUES = SK_MAX_DEBUG_VARIABLES + 1,
    MOST_TIMINGS = 64,
    MOST_LINES = INT32_MAX,
};

typedef enum FieldType {
    NO_FIELD,
    NUMBER,
    TEXT,
    BYTES,
} FieldType;

typedef struct Field {
    FieldType type;
    size_t offset;
    uint32_t most; /* The value of a number, or the length of the others. */
} Field;

#define FIELD(type, member, most)                \
    {                                            \
        type, offsetof(SkDebugRow, member), most \
    }

/* Each ends with NO_FIELD. */
typedef Field Fields[MOST_FIELDS + 1];

static const Fields no_fields = {{NO_FIELD, 0, 0}};
static const Fields token_fields = {FIELD(TEXT, text, 128)};
static const Fields text_fields = {FIELD(TEXT, text, SK_DEBUG_MAX_ENTRY)};
static const Fields edit_fields = {FIELD(BYTES, edit, SK_DEBUG_MAX_MESSAGE)};
static const Fields welcome_fields = {FIELD(TEXT, welcome.program, LONGEST_NAME),
                                      FIELD(TEXT, welcome.scene, LONGEST_PATH)};
static const Fields log_fields = {FIELD(TEXT, log.text, LONGEST_LOG_LINE),
                                  FIELD(TEXT, log.file, LONGEST_PATH),
                                  FIELD(TEXT, log.key, LONGEST_PATH),
                                  FIELD(NUMBER, log.line, MOST_LINES),
                                  FIELD(NUMBER, log.severity, SK_SEVERITY_COUNT - 1),
                                  FIELD(NUMBER, log.subsystem, SK_SUBSYSTEM_COUNT - 1)};
static const Fields frame_fields = {
    FIELD(TEXT, frame.file, LONGEST_PATH), FIELD(TEXT, frame.function, LONGEST_NAME),
    FIELD(TEXT, frame.actor, LONGEST_NAME), FIELD(NUMBER, frame.line, MOST_LINES)};
static const Fields object_fields = {
    FIELD(TEXT, object.key, LONGEST_PATH), FIELD(TEXT, object.name, LONGEST_NAME),
    FIELD(TEXT, object.target, LONGEST_NAME), FIELD(NUMBER, object.depth, SK_MAX_DEPTH)};
static const Fields value_fields = {FIELD(TEXT, value.name, LONGEST_VALUE),
                                    FIELD(TEXT, value.text, LONGEST_VALUE),
                                    FIELD(NUMBER, value.reference, UINT32_MAX)};
static const Fields timing_fields = {FIELD(TEXT, timing.name, LONGEST_NAME),
                                     FIELD(NUMBER, timing.mean, UINT32_MAX),
                                     FIELD(NUMBER, timing.longest, UINT32_MAX)};

typedef struct Form {
    SkDebugSide sender;
    uint32_t most_subject;
    const Field *fields;
    size_t least_rows, most_rows;
} Form;

static const Form forms[SK_DEBUG_KIND_COUNT] = {
    [SK_DEBUG_HELLO] = {SK_DEBUG_EDITOR, UINT32_MAX, token_fields, 1, 1},
    [SK_DEBUG_REFUSED] = {SK_DEBUG_GAME, 0, text_fields, 1, 1},
    [SK_DEBUG_BREAKPOINTS] = {SK_DEBUG_EDITOR, 0, frame_fields, 0, SK_DEBUG_MAX_BREAKPOINTS},
    [SK_DEBUG_STEP] = {SK_DEBUG_EDITOR, SK_STEPPING_OUT, no_fields, 0, 0},
    [SK_DEBUG_RUN] = {SK_DEBUG_EDITOR, SK_MAX_DEBUG_FRAMES - 1, text_fields, 1, 1},
    [SK_DEBUG_EDIT] = {SK_DEBUG_EDITOR, 0, edit_fields, 1, 1},
    [SK_DEBUG_ASK_OBJECTS] = {SK_DEBUG_EDITOR, 0, no_fields, 0, 0},
    [SK_DEBUG_ASK_PROPERTIES] = {SK_DEBUG_EDITOR, 0, text_fields, 1, 1},
    [SK_DEBUG_ASK_PROFILE] = {SK_DEBUG_EDITOR, 0, no_fields, 0, 0},
    [SK_DEBUG_ASK_VARIABLES] = {SK_DEBUG_EDITOR, UINT32_MAX, no_fields, 0, 0},
    [SK_DEBUG_WELCOME] = {SK_DEBUG_GAME, 0, welcome_fields, 1, 1},
    [SK_DEBUG_LOG] = {SK_DEBUG_GAME, 0, log_fields, 1, 1},
    [SK_DEBUG_STOPPED] = {SK_DEBUG_GAME, 0, frame_fields, 0, SK_MAX_DEBUG_FRAMES},
    [SK_DEBUG_RESUMED] = {SK_DEBUG_GAME, 0, no_fields, 0, 0},
    [SK_DEBUG_OBJECTS] = {SK_DEBUG_GAME, UINT32_MAX, object_fields, 0, SK_DEBUG_MAX_OBJECTS},
    [SK_DEBUG_PROPERTIES] = {SK_DEBUG_GAME, 0, value_fields, 0, MOST_VALUES},
    [SK_DEBUG_TIMINGS] = {SK_DEBUG_GAME, 0, timing_fields, 0, MOST_TIMINGS},
    [SK_DEBUG_COUNTS] = {SK_DEBUG_GAME, 0, value_fields, 0, MOST_TIMINGS},
    [SK_DEBUG_VARIABLES] = {SK_DEBUG_GAME, UINT32_MAX, value_fields, 0, MOST_VALUES},
};

/* Reading. */

static bool take_field(SkReader *reader, const Field *field, SkDebugRow *row)
{
    void *member = (char *)row + field->offset;
    uint32_t number = sk_take_u32(reader);
    if (reader->failed || number > field->most)
        return false;
    if (field->type == NUMBER) {
        *(uint32_t *)member = number;
        return true;
    }
    if (field->type == BYTES) {
        *(SkDebugBytes *)member = (SkDebugBytes){sk_take_bytes(reader, number), number};
        return !reader->failed;
    }
    const char *text = sk_take_bytes(reader, (size_t)number + 1);
    *(const char **)member = text;
    return text && strnlen(text, (size_t)number + 1) == number && sk_string_is_utf8(text);
}

bool sk_debug_decode(const void *bytes, size_t length, SkDebugSide sender, SkDebugMessage *message,
                     SkError *err)
{
    SkReader reader = sk_reader(bytes, length);
    uint8_t kind = sk_take_u8(&reader);
    message->subject = sk_take_u32(&reader);
    message->rows.count = 0;
    if (reader.failed)
        return sk_fail(err, "a message is cut short");
    if (kind >= SK_DEBUG_KIND_COUNT || forms[kind].sender != sender)
        return sk_fail(err, "a message is of the unexpected kind %d", kind);
    message->kind = kind;
    const Form *form = &forms[kind];
    bool is_sound = message->subject <= form->most_subject;
    while (is_sound && reader.left > 0 && message->rows.count < form->most_rows) {
        SkDebugRow row = {0};
        for (const Field *field = form->fields; is_sound && field->type != NO_FIELD; field++)
            is_sound = take_field(&reader, field, &row);
        SK_PUSH(&message->rows, row);
    }
    return (is_sound && reader.left == 0 && message->rows.count >= form->least_rows) ||
           sk_fail(err, "a message of kind %d is malformed", kind);
}

/* Writing. */

/* A script's strings may hold any bytes. */
static void put_text(SkText *out, const char *text, size_t most)
{
    if (!text || (strlen(text) <= most && sk_string_is_utf8(text))) {
        sk_put_string(out, text);
        return;
    }
    SkText mended = {0};
    while (*text && mended.length <= most) {
        uint32_t code_point = sk_utf8_next(&text);
        sk_text_add_code_point(&mended, code_point == SK_BAD_CODE_POINT ? 0xFFFD : code_point);
    }
    sk_text_truncate(&mended, sk_utf8_cut(mended.data, most));
    sk_put_string(out, mended.data);
    sk_text_release(&mended);
}

static void put_field(SkText *out, const Field *field, const SkDebugRow *row)
{
    const void *member = (const char *)row + field->offset;
    if (field->type == NUMBER) {
        uint32_t number = *(const uint32_t *)member;
        sk_put_u32(out, number < field->most ? number : field->most);
    } else if (field->type == TEXT) {
        put_text(out, *(const char *const *)member, field->most);
    } else {
        const SkDebugBytes *bytes = member;
        sk_put_u32(out, (uint32_t)bytes->length);
        sk_text_add_bytes(out, bytes->data, bytes->length);
    }
}

SkDebugWriter sk_debug_begin(SkDebugKind kind, uint32_t subject)
{
    SkDebugWriter writer = {.kind = kind};
    sk_put_u8(&writer.bytes, (uint8_t)kind);
    sk_put_u32(&writer.bytes, subject);
    return writer;
}

bool sk_debug_add(SkDebugWriter *writer, const SkDebugRow *row)
{
    const Form *form = &forms[writer->kind];
    if (writer->row_count >= form->most_rows)
        return false;
    size_t start = writer->bytes.length;
    for (const Field *field = form->fields; field->type != NO_FIELD; field++)
        put_field(&writer->bytes, field, row);
    if (writer->bytes.length > SK_DEBUG_MAX_MESSAGE) {
        sk_text_truncate(&writer->bytes, start);
        return false;
    }
    writer->row_count++;
    return true;
}

void sk_debug_finish(SkDebugWriter *writer, SkMessageStream *stream)
{
    if (stream && writer->row_count >= forms[writer->kind].least_rows)
        sk_message_stream_send(stream, writer->bytes.data, writer->bytes.length);
    sk_text_release(&writer->bytes);
}

void sk_debug_send(SkMessageStream *stream, SkDebugKind kind, uint32_t subject,
                   const SkDebugRow *row)
{
    SkDebugWriter writer = sk_debug_begin(kind, subject);
    if (row)
        sk_debug_add(&writer, row);
    sk_debug_finish(&writer, stream);
}
