/* Carries one client's datagrams to a server on loopback and back, as a bad network would. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Zeroed is perfect. Each applies to both directions. */
typedef struct Weather {
    double delay;  /* Seconds. */
    double jitter; /* Seconds more or less, at random, so that datagrams overtake each other. */
    float loss;
    float doubling;
} Weather;

typedef struct Relay Relay;

typedef struct RelayCounts {
    size_t bytes_to_client; /* With the headers of IP and UDP. */
    size_t lost, overtaken;
} RelayCounts;

Relay *relay_open(int server_port, Weather weather, unsigned seed);
void relay_close(Relay *relay);
int relay_port(const Relay *relay);
void relay_set_weather(Relay *relay, Weather weather);
/* Takes in what has come, and sends on what is due. */
void relay_run(Relay *relay, double now);
/* Sends the server a datagram of the test's own, from where the client's come. */
void relay_inject(Relay *relay, const void *bytes, size_t length);
RelayCounts relay_counts(const Relay *relay);
