#include "net/stream.h"

#include "core/bytes.h"
#include "core/memory.h"

#include <enet/enet.h>
#include <string.h>

enum {
    LOOPBACK = 0x7F000001,
    MOST_WAITING = 8, /* Connections that have not been accepted. */
    MOST_BACKLOG = 64 << 20,
    LENGTH_BYTES = 4,
    PIECE_BYTES = 1 << 16,
};

static const char closed[] = "the connection was closed";
static const char unread[] = "the other side has stopped reading";

struct SkStreamPort {
    ENetSocket socket;
    uint16_t number;
};

struct SkMessageStream {
    ENetSocket socket;      /* ENET_SOCKET_NULL in a pair. */
    SkMessageStream *other; /* In a pair, until it is closed. */
    SkText incoming, outgoing;
    size_t received; /* The bytes of `incoming` that have been handed out. */
    const char *failure;
};

static ENetAddress loopback(uint16_t port)
{
    return (ENetAddress){.host = ENET_HOST_TO_NET_32(LOOPBACK), .port = port};
}

/* Each socket holds a count of Windows' socket library. */
static ENetSocket open_socket(void)
{
    if (enet_initialize() != 0)
        return ENET_SOCKET_NULL;
    ENetSocket socket = enet_socket_create(ENET_SOCKET_TYPE_STREAM);
    if (socket == ENET_SOCKET_NULL)
        enet_deinitialize();
    return socket;
}

static void close_socket(ENetSocket socket)
{
    if (socket == ENET_SOCKET_NULL)
        return;
    enet_socket_destroy(socket);
    enet_deinitialize();
}

static SkMessageStream *make_stream(ENetSocket socket)
{
    SkMessageStream *stream = SK_NEW(SkMessageStream, 1);
    stream->socket = socket;
    if (socket != ENET_SOCKET_NULL) {
        enet_socket_set_option(socket, ENET_SOCKOPT_NONBLOCK, 1);
        enet_socket_set_option(socket, ENET_SOCKOPT_NODELAY, 1);
    }
    return stream;
}

SkStreamPort *sk_stream_port_open(SkError *err)
{
    ENetAddress address = loopback(0);
    ENetSocket socket = open_socket();
    if (socket == ENET_SOCKET_NULL || enet_socket_bind(socket, &address) != 0 ||
        enet_socket_listen(socket, MOST_WAITING) != 0 ||
        enet_socket_get_address(socket, &address) != 0 ||
        enet_socket_set_option(socket, ENET_SOCKOPT_NONBLOCK, 1) != 0) {
        close_socket(socket);
        sk_fail(err, "cannot listen on 127.0.0.1");
        return NULL;
    }
    return sk_memdup(&(SkStreamPort){socket, address.port}, sizeof(SkStreamPort));
}

void sk_stream_port_close(SkStreamPort *port)
{
    if (port)
        close_socket(port->socket);
    free(port);
}

uint16_t sk_stream_port_number(const SkStreamPort *port)
{
    return port->number;
}

SkMessageStream *sk_stream_port_accept(SkStreamPort *port)
{
    ENetSocket socket = enet_socket_accept(port->socket, NULL);
    if (socket == ENET_SOCKET_NULL)
        return NULL;
    enet_initialize();
    return make_stream(socket);
}

SkMessageStream *sk_message_stream_connect(uint16_t port, SkError *err)
{
    ENetAddress address = loopback(port);
    ENetSocket socket = open_socket();
    if (socket != ENET_SOCKET_NULL && enet_socket_connect(socket, &address) == 0)
        return make_stream(socket);
    close_socket(socket);
    sk_fail(err, "nothing listens on 127.0.0.1:%d", port);
    return NULL;
}

void sk_message_stream_pair(SkMessageStream *ends[2])
{
    ends[0] = make_stream(ENET_SOCKET_NULL);
    ends[1] = make_stream(ENET_SOCKET_NULL);
    ends[0]->other = ends[1];
    ends[1]->other = ends[0];
}

/* Within a pair. False if there was nothing. */
static bool hand_over(SkMessageStream *from)
{
    size_t length = from->outgoing.length;
    sk_text_add_bytes(&from->other->incoming, sk_text_string(&from->outgoing), length);
    sk_text_truncate(&from->outgoing, 0);
    return length > 0;
}

void sk_message_stream_close(SkMessageStream *stream)
{
    if (!stream)
        return;
    if (stream->other) {
        hand_over(stream);
        stream->other->other = NULL;
    }
    close_socket(stream->socket);
    sk_text_release(&stream->incoming);
    sk_text_release(&stream->outgoing);
    free(stream);
}

static void drop_front(SkText *text, size_t length)
{
    if (length == 0)
        return;
    memmove(text->data, text->data + length, text->length - length);
    sk_text_truncate(text, text->length - length);
}

/* A failure is left for reading to find, after the messages that came before it. */
static void write_socket(SkMessageStream *stream)
{
    size_t done = 0;
    while (stream->socket != ENET_SOCKET_NULL && done < stream->outgoing.length) {
        size_t left = stream->outgoing.length - done;
        ENetBuffer piece = {.data = stream->outgoing.data + done,
                            .dataLength = left < PIECE_BYTES ? left : PIECE_BYTES};
        int count = enet_socket_send(stream->socket, NULL, &piece, 1);
        if (count <= 0)
            break;
        done += (size_t)count;
    }
    drop_front(&stream->outgoing, done);
}

static bool has_room(SkMessageStream *stream, size_t length)
{
    if (stream->outgoing.length + length > MOST_BACKLOG)
        stream->failure = unread;
    return stream->failure != unread;
}

void sk_message_stream_send_raw(SkMessageStream *stream, const void *bytes, size_t length)
{
    if (!has_room(stream, length))
        return;
    sk_text_add_bytes(&stream->outgoing, bytes, length);
    write_socket(stream);
}

void sk_message_stream_send(SkMessageStream *stream, const void *bytes, size_t length)
{
    if (!has_room(stream, LENGTH_BYTES + length))
        return;
    sk_put_u32(&stream->outgoing, (uint32_t)length);
    sk_message_stream_send_raw(stream, bytes, length);
}

size_t sk_message_stream_backlog(const SkMessageStream *stream)
{
    return stream->outgoing.length;
}

/* ENet gives 0 both for "nothing yet" and for the end, so it is only asked when there is news. */
static bool read_socket(SkMessageStream *stream)
{
    enet_uint32 condition = ENET_SOCKET_WAIT_RECEIVE;
    if (enet_socket_wait(stream->socket, &condition, 0) == 0 &&
        !(condition & ENET_SOCKET_WAIT_RECEIVE))
        return false;
    size_t length = stream->incoming.length;
    ENetBuffer piece = {.data = sk_text_extend(&stream->incoming, PIECE_BYTES),
                        .dataLength = PIECE_BYTES};
    int count = enet_socket_receive(stream->socket, NULL, &piece, 1);
    sk_text_truncate(&stream->incoming, length + (count > 0 ? (size_t)count : 0));
    if (count <= 0)
        stream->failure = closed;
    return count > 0;
}

static bool read_pair(SkMessageStream *stream)
{
    if (!stream->other)
        stream->failure = closed;
    return stream->other && hand_over(stream->other);
}

const void *sk_message_stream_receive(SkMessageStream *stream, size_t limit, size_t *length)
{
    write_socket(stream);
    while (!stream->failure) {
        SkReader reader = sk_reader(sk_text_string(&stream->incoming) + stream->received,
                                    stream->incoming.length - stream->received);
        *length = sk_take_u32(&reader);
        if (*length > limit) {
            stream->failure = "a message was too long";
            break;
        }
        if (!reader.failed && reader.left >= *length) {
            stream->received += LENGTH_BYTES + *length;
            return reader.next;
        }
        drop_front(&stream->incoming, stream->received);
        stream->received = 0;
        if (!(stream->socket == ENET_SOCKET_NULL ? read_pair(stream) : read_socket(stream)))
            break;
    }
    return NULL;
}

const char *sk_message_stream_failure(const SkMessageStream *stream)
{
    return stream->failure;
}
