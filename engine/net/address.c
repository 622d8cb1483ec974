#include "net/address.h"

#include "core/text.h"

#include <enet/enet.h>
#include <stdio.h>
#include <string.h>

#define DIGITS "0123456789"
#define NAME_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_." DIGITS

enum {
    LONGEST_NAME = 253
};

/* Moves the text past a number of at most five digits. Gives -1 for anything else. */
static long read_number(const char **text, long most)
{
    size_t digits = strspn(*text, DIGITS);
    long number = digits >= 1 && digits <= 5 ? strtol(*text, NULL, 10) : -1;
    *text += digits;
    return number <= most ? number : -1;
}

static bool read_dotted(const char *text, uint8_t host[4])
{
    for (int i = 0; i < 4; i++) {
        long part = read_number(&text, UINT8_MAX);
        if (part < 0 || *text++ != (i < 3 ? '.' : '\0'))
            return false;
        host[i] = (uint8_t)part;
    }
    return true;
}

static bool look_up(const char *name, uint8_t host[4])
{
    if (enet_initialize() != 0)
        return false;
    ENetAddress found = {0};
    bool ok = enet_address_set_host(&found, name) == 0;
    enet_deinitialize();
    memcpy(host, &found.host, 4);
    return ok;
}

bool sk_net_address_parse(const char *text, int default_port, SkNetAddress *address, SkError *err)
{
    text += strspn(text, " ");
    size_t length = strspn(text, NAME_LETTERS);
    const char *rest = text + length;
    long port = default_port;
    if (*rest == ':') {
        rest++;
        port = read_number(&rest, UINT16_MAX);
    }
    if (!length || length > LONGEST_NAME || port < 0 || port > UINT16_MAX ||
        rest[strspn(rest, " ")])
        return sk_fail(err, "that is no address; one reads like 192.168.1.20:%d", default_port);
    char name[LONGEST_NAME + 1] = {0};
    memcpy(name, text, length);
    address->port = (uint16_t)port;
    if (sk_equal_nocase(name, "localhost"))
        return read_dotted("127.0.0.1", address->host);
    if (!name[strspn(name, DIGITS ".")])
        return read_dotted(name, address->host) ||
               sk_fail(err, "'%s' is no address: it needs four numbers up to 255", name);
    return look_up(name, address->host) || sk_fail(err, "no machine is named '%s'", name);
}

SkNetAddressText sk_net_address_text(SkNetAddress address)
{
    SkNetAddressText out;
    const uint8_t *host = address.host;
    (void)snprintf(out.text, sizeof out.text, "%d.%d.%d.%d:%d", host[0], host[1], host[2], host[3],
                   address.port);
    return out;
}
