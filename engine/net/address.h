/* IPv4 addresses, which are all that ENet has. */
#pragma once

#include "core/error.h"

#include <stdint.h>

typedef struct SkNetAddress {
    uint8_t host[4];
    uint16_t port;
} SkNetAddress;

typedef struct SkNetAddressText {
    char text[sizeof "255.255.255.255:65535"];
} SkNetAddressText;

/* "HOST" or "HOST:PORT". A name other than localhost waits for the system's resolver. */
bool sk_net_address_parse(const char *text, int default_port, SkNetAddress *address, SkError *err);
SkNetAddressText sk_net_address_text(SkNetAddress address);
