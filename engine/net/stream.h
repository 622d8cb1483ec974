/* Whole messages, in order, over TCP on this machine's loopback address. Only connecting blocks. On
 * the wire a message is a 32-bit length and its bytes. */
#pragma once

#include "core/text.h"

#include <stdint.h>

typedef struct SkStreamPort SkStreamPort;
typedef struct SkMessageStream SkMessageStream;

/* Listens on 127.0.0.1, on a port that the system chooses. */
SkStreamPort *sk_stream_port_open(SkError *err);
/* Accepts NULL. */
void sk_stream_port_close(SkStreamPort *port);
uint16_t sk_stream_port_number(const SkStreamPort *port);
/* NULL if nobody is waiting. */
SkMessageStream *sk_stream_port_accept(SkStreamPort *port);

SkMessageStream *sk_message_stream_connect(uint16_t port, SkError *err);
/* Two ends within this process, with no socket. */
void sk_message_stream_pair(SkMessageStream *ends[2]);
/* What the system has not yet taken is lost. Accepts NULL. */
void sk_message_stream_close(SkMessageStream *stream);

/* A stream whose other end leaves too much unread breaks. */
void sk_message_stream_send(SkMessageStream *stream, const void *bytes, size_t length);
/* The same with no length before them, as a faulty peer might. */
void sk_message_stream_send_raw(SkMessageStream *stream, const void *bytes, size_t length);
/* The bytes that have been sent and not yet taken. */
size_t sk_message_stream_backlog(const SkMessageStream *stream);

/* The next message, borrowed until the next call, or NULL. One longer than `limit` breaks the
 * stream, and is not read. It also moves the backlog on, so call it often. */
const void *sk_message_stream_receive(SkMessageStream *stream, size_t limit, size_t *length);
/* Why nothing more will come, or NULL. Ask once receiving has given NULL. The text is static. */
const char *sk_message_stream_failure(const SkMessageStream *stream);
