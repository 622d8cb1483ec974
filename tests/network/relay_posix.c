#include "tests/network/relay.h"

#include "core/array.h"
#include "core/random.h"
#include "tests/support/test.h"

#include <arpa/inet.h>
#include <sys/socket.h>
#include <unistd.h>

enum {
    HEADER_BYTES = 28
};

typedef enum Way {
    TO_SERVER,
    TO_CLIENT,
} Way;

typedef struct Datagram {
    double due;
    Way way;
    size_t number, length;
    char bytes[1500];
} Datagram;

struct Relay {
    int sockets[2]; /* By the way that what each receives goes. */
    struct sockaddr_in destinations[2];
    size_t taken, latest[2];
    Weather weather;
    SkRandom random;
    SK_ARRAY(Datagram) held;
    RelayCounts counts;
};

static struct sockaddr_in loopback(int port)
{
    return (struct sockaddr_in){.sin_family = AF_INET,
                                .sin_port = htons((uint16_t)port),
                                .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
}

Relay *relay_open(int server_port, Weather weather, unsigned seed)
{
    Relay *relay = SK_NEW(Relay, 1);
    struct sockaddr_in any_port = loopback(0);
    for (int i = 0; i < 2; i++) {
        relay->sockets[i] = socket(AF_INET, SOCK_DGRAM | SOCK_NONBLOCK, 0);
        ck_assert_int_eq(bind(relay->sockets[i], (struct sockaddr *)&any_port, sizeof any_port), 0);
    }
    relay->destinations[TO_SERVER] = loopback(server_port);
    relay->weather = weather;
    relay->random.state = seed;
    return relay;
}

void relay_close(Relay *relay)
{
    close(relay->sockets[0]);
    close(relay->sockets[1]);
    SK_RELEASE(&relay->held);
    free(relay);
}

int relay_port(const Relay *relay)
{
    struct sockaddr_in address = {0};
    socklen_t size = sizeof address;
    getsockname(relay->sockets[TO_SERVER], (struct sockaddr *)&address, &size);
    return ntohs(address.sin_port);
}

void relay_set_weather(Relay *relay, Weather weather)
{
    relay->weather = weather;
}

static void send_on(const Relay *relay, Way way, const void *bytes, size_t length)
{
    sendto(relay->sockets[!way], bytes, length, 0,
           (const struct sockaddr *)&relay->destinations[way], sizeof(struct sockaddr_in));
}

static void take_in(Relay *relay, Way way, double now)
{
    const Weather *weather = &relay->weather;
    for (;;) {
        Datagram datagram = {.way = way, .number = ++relay->taken};
        struct sockaddr_in sender;
        socklen_t size = sizeof sender;
        ssize_t length = recvfrom(relay->sockets[way], datagram.bytes, sizeof datagram.bytes, 0,
                                  (struct sockaddr *)&sender, &size);
        if (length < 0)
            return;
        datagram.length = (size_t)length;
        if (way == TO_SERVER)
            relay->destinations[TO_CLIENT] = sender;
        else
            relay->counts.bytes_to_client += datagram.length + HEADER_BYTES;
        bool is_lost = sk_random_float(&relay->random) < weather->loss;
        relay->counts.lost += is_lost;
        int copies = is_lost ? 0 : 1 + (sk_random_float(&relay->random) < weather->doubling);
        for (; copies > 0; copies--) {
            float share = 2 * sk_random_float(&relay->random) - 1;
            datagram.due = now + weather->delay + weather->jitter * share;
            SK_PUSH(&relay->held, datagram);
        }
    }
}

void relay_run(Relay *relay, double now)
{
    take_in(relay, TO_SERVER, now);
    take_in(relay, TO_CLIENT, now);
    size_t kept = 0;
    for (size_t i = 0; i < relay->held.count; i++) {
        const Datagram *datagram = &relay->held.items[i];
        if (datagram->due > now) {
            relay->held.items[kept++] = *datagram;
            continue;
        }
        send_on(relay, datagram->way, datagram->bytes, datagram->length);
        relay->counts.overtaken += datagram->number < relay->latest[datagram->way];
        if (datagram->number > relay->latest[datagram->way])
            relay->latest[datagram->way] = datagram->number;
    }
    relay->held.count = kept;
}

void relay_inject(Relay *relay, const void *bytes, size_t length)
{
    send_on(relay, TO_SERVER, bytes, length);
}

RelayCounts relay_counts(const Relay *relay)
{
    return relay->counts;
}
