/* Carries the messages of asset/assimp/link.h between two processes. */
#include "asset/assimp/link.h"
#include "asset/import.h"
#include "asset/model_build.h"
#include "core/process.h"

#define WORKER_ARGUMENT "--import-worker"
#define POLL_MILLISECONDS 20

/* What a worker may use: a base, and so much more for each byte that it was given. */
#define BASE_SECONDS 5.0
#define SECONDS_PER_BYTE 5e-6
#define BASE_MEMORY ((size_t)1 << 30)
#define MEMORY_PER_BYTE 100

/* Set once, before any thread starts: this program knows how to be a worker. */
static bool can_be_worker;

typedef struct Header {
    uint64_t kind;
    uint64_t length;
} Header;

static bool write_message(SkProcess *peer, SkMessageKind kind, const SkText *body)
{
    Header header = {kind, body->length};
    return sk_process_write(peer, &header, sizeof header) &&
           sk_process_write(peer, body->data, body->length);
}

static bool read_message(SkProcess *peer, SkMessageKind *kind, SkText *body)
{
    Header header;
    if (!sk_process_read(peer, &header, sizeof header) || header.kind >= SK_MESSAGE_COUNT ||
        header.length > SK_MODEL_MAX_BYTES)
        return false;
    *kind = (SkMessageKind)header.kind;
    sk_text_truncate(body, 0);
    return sk_process_read(peer, sk_text_extend(body, header.length), header.length);
}

static void send_to_parent(void *parent, SkMessageKind kind, const SkText *body, SkText *answer)
{
    if (!write_message(parent, kind, body) || (answer && !read_message(parent, &kind, answer)))
        _Exit(EXIT_FAILURE);
}

void sk_import_worker_enter(int argc, char *const *argv)
{
    can_be_worker = true;
    if (argc != 2 || !sk_equal(argv[1], WORKER_ARGUMENT))
        return;
    SkProcess *parent = sk_process_open_parent();
    SkMessageKind kind = SK_MESSAGE_FILE;
    SkText name = {0};
    if (read_message(parent, &kind, &name))
        sk_assimp_read((SkLink){send_to_parent, parent}, sk_text_string(&name));
    _Exit(EXIT_SUCCESS);
}

static bool await_message(SkLoad *load, SkProcess *worker, size_t given, SkError *err)
{
    double seconds = BASE_SECONDS + SECONDS_PER_BYTE * (double)given;
    size_t memory = BASE_MEMORY + MEMORY_PER_BYTE * given;
    do {
        SkProcessUsage usage = sk_process_usage(worker);
        if (sk_load_is_cancelled(load))
            return sk_fail(err, "cancelled");
        if (usage.seconds > seconds)
            return sk_fail(err, "it is damaged: reading it ran over the limit of %.0f seconds",
                           seconds);
        if (usage.bytes > memory)
            return sk_fail(err, "it is damaged: reading it ran over the limit of %zu MiB",
                           memory >> 20);
    } while (!sk_process_await(worker, POLL_MILLISECONDS));
    return true;
}

static bool serve(SkLoad *load, SkProcess *worker, SkLink host, const char *name, SkError *err)
{
    SkText body = {0};
    SkText answer = {0};
    SkMessageKind kind = SK_MESSAGE_FILE;
    size_t given = 0;
    sk_text_add(&body, name);
    bool is_alive = write_message(worker, kind, &body);
    while (is_alive && kind < SK_MESSAGE_MODEL && await_message(load, worker, given, err)) {
        is_alive = read_message(worker, &kind, &body);
        bool wants_answer = is_alive && kind == SK_MESSAGE_FILE;
        if (is_alive)
            host.send(host.user, kind, &body, wants_answer ? &answer : NULL);
        if (wants_answer)
            is_alive = write_message(worker, kind, &answer);
        given += answer.length;
        sk_text_release(&answer);
    }
    sk_text_release(&body);
    if (!is_alive)
        return sk_fail(err, "it is damaged: the importer stopped while reading it");
    return kind >= SK_MESSAGE_MODEL;
}

bool sk_assimp_read_in_worker(SkLoad *load, SkLink host, const char *name, SkError *err)
{
    if (!can_be_worker) {
        sk_assimp_read(host, name);
        return true;
    }
    SkProcess *worker = sk_process_start_self(WORKER_ARGUMENT, err);
    bool ok = worker && serve(load, worker, host, name, err);
    sk_process_destroy(worker);
    return ok;
}
