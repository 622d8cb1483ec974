/* What an editor and a running game say to each other. A message is a kind byte, a 32-bit subject
 * and rows up to its end. The table in protocol.c gives each kind its sender, the fields of its
 * rows and their limits. A field is a 32-bit number, UTF-8 text (a 32-bit length, the bytes and a
 * NUL) or raw bytes (a length and the bytes), little-endian. */
#pragma once

#include "core/array.h"
#include "net/stream.h"

enum {
    SK_DEBUG_PROTOCOL = 1,
    SK_DEBUG_TOKEN_LENGTH = 32,  /* Hex digits. */
    SK_DEBUG_MAX_GREETING = 256, /* Bytes of a message from someone who has not been let in. */
    SK_DEBUG_MAX_MESSAGE = 16 << 20,
    SK_DEBUG_MAX_ENTRY = 65536,
    SK_DEBUG_MAX_BREAKPOINTS = 1000,
    SK_DEBUG_MAX_OBJECTS = 50000,
};

/* The first two, and their numbers, stay as they are in every version. */
typedef enum SkDebugKind {
    SK_DEBUG_HELLO,   /* From the editor. The subject is its protocol, and the text the token. */
    SK_DEBUG_REFUSED, /* From the game, with the cause as text. */

    /* From the editor. */
    SK_DEBUG_BREAKPOINTS, /* All of them, as frames. The first ends --debug-wait. */
    SK_DEBUG_STEP,        /* The subject is an SkStepping. */
    SK_DEBUG_RUN,         /* Lua as text. The subject is a frame, if a script is stopped. */
    SK_DEBUG_EDIT,        /* See scene/step_codec.h. */
    SK_DEBUG_ASK_OBJECTS,
    SK_DEBUG_ASK_PROPERTIES, /* The text is a key. */
    SK_DEBUG_ASK_PROFILE,
    SK_DEBUG_ASK_VARIABLES, /* The subject is a reference, as in the answer. */

    /* From the game. */
    SK_DEBUG_WELCOME,
    SK_DEBUG_LOG,
    SK_DEBUG_STOPPED, /* With the stack, which is empty between steps. Again after each entry. */
    SK_DEBUG_RESUMED,
    SK_DEBUG_OBJECTS,    /* Depth first. The subject is how many the scene has. */
    SK_DEBUG_PROPERTIES, /* Values. */
    SK_DEBUG_TIMINGS,    /* Since the last were asked for, as are the counts. */
    SK_DEBUG_COUNTS,     /* Values. */
    SK_DEBUG_VARIABLES,  /* Values. */
    SK_DEBUG_KIND_COUNT,
} SkDebugKind;

typedef struct SkDebugBytes {
    const void *data;
    size_t length;
} SkDebugBytes;

/* Text is never NULL once decoded, and NULL is sent as "". Paths are the game's, and absolute. */
typedef union SkDebugRow {
    const char *text;
    SkDebugBytes edit;
    struct {
        const char *program, *scene;
    } welcome;
    struct {
        const char *text, *file, *key;
        uint32_t line, severity, subsystem;
    } log;
    struct {
        const char *file, *function, *actor;
        uint32_t line;
    } frame;
    struct {
        const char *key, *name, *target;
        uint32_t depth; /* 0 at the top. */
    } object;
    struct {
        const char *name, *text;
        uint32_t reference; /* Of what it holds, or 0. */
    } value;
    struct {
        const char *name;
        uint32_t mean, longest; /* Microseconds. */
    } timing;
} SkDebugRow;

typedef struct SkDebugMessage {
    SkDebugKind kind;
    uint32_t subject;
    SK_ARRAY(SkDebugRow) rows;
} SkDebugMessage;

typedef enum SkDebugSide {
    SK_DEBUG_EDITOR,
    SK_DEBUG_GAME,
} SkDebugSide;

/* Refuses all that `sender` may not say. The rows borrow from the bytes, and their array is reused:
 * the caller releases it. */
bool sk_debug_decode(const void *bytes, size_t length, SkDebugSide sender, SkDebugMessage *message,
                     SkError *err);

/* A message that is being written. It stays within its kind's limits: text is cut and made UTF-8,
 * numbers are clamped, and rows that do not fit are left out. */
typedef struct SkDebugWriter {
    SkDebugKind kind;
    size_t row_count;
    SkText bytes;
} SkDebugWriter;

SkDebugWriter sk_debug_begin(SkDebugKind kind, uint32_t subject);
/* False once the message is full. */
bool sk_debug_add(SkDebugWriter *writer, const SkDebugRow *row);
/* Releases the writer. A NULL stream drops the message. */
void sk_debug_finish(SkDebugWriter *writer, SkMessageStream *stream);
/* All three, for a message of one row, or with NULL of none. */
void sk_debug_send(SkMessageStream *stream, SkDebugKind kind, uint32_t subject,
                   const SkDebugRow *row);
