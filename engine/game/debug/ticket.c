#include "game/debug/ticket.h"

#include "core/json.h"
#include "core/path.h"

#define FOLDER "debug"

/* A lock that one system takes is not seen from the other, as under Wine. */
#ifdef _WIN32
#define OWN_SUFFIX "-windows.json"
#else
#define OWN_SUFFIX "-linux.json"
#endif

enum {
    TICKET_VERSION = 1,
    LONGEST_TICKET = 65536,
};

void sk_debug_ticket_release(SkDebugTicket *ticket)
{
    free(ticket->path);
    free(ticket->program);
    free(ticket->scene);
    *ticket = (SkDebugTicket){0};
}

static bool write_ticket(SkFile *file, const SkDebugTicket *ticket, SkError *err)
{
    cJSON *json = cJSON_CreateObject();
    cJSON_AddNumberToObject(json, "version", TICKET_VERSION);
    sk_json_set(json, "program", sk_json_string(ticket->program));
    sk_json_set(json, "scene", sk_json_string(ticket->scene));
    cJSON_AddNumberToObject(json, "process", ticket->process);
    cJSON_AddNumberToObject(json, "port", ticket->port);
    sk_json_set(json, "token", sk_json_string(ticket->token));
    char *text = cJSON_Print(json);
    bool ok = sk_file_truncate(file, 0, err) && sk_file_write(file, text, strlen(text), err);
    cJSON_free(text);
    cJSON_Delete(json);
    return ok;
}

SkFile *sk_debug_ticket_post(SkDebugTicket *ticket, const char *settings_folder, SkError *err)
{
    char *folder = sk_path_join(settings_folder, FOLDER);
    ticket->path = sk_format("%s/%d" OWN_SUFFIX, folder, ticket->port);
    SkFile *file = sk_folder_make(folder, err) && sk_folder_make_private(folder, err)
                       ? sk_file_open(ticket->path, SK_FILE_APPEND_LOCKED, err)
                       : NULL;
    free(folder);
    if (file && write_ticket(file, ticket, err))
        return file;
    sk_file_close(file);
    return NULL;
}

/* 0 unless it is a whole number from 1 to `most`. */
static uint32_t whole_number(const cJSON *json, const char *key, uint32_t most)
{
    double number = cJSON_GetNumberValue(cJSON_GetObjectItemCaseSensitive(json, key));
    return number >= 1 && number <= most && number == (uint32_t)number ? (uint32_t)number : 0;
}

bool sk_debug_ticket_parse(SkDebugTicket *ticket, const char *path, const SkText *bytes,
                           SkError *err)
{
    *ticket = (SkDebugTicket){.path = sk_strdup(path)};
    cJSON *json = sk_json_parse(path, bytes, err);
    char *token = NULL;
    bool ok = json && sk_json_check_version(json, TICKET_VERSION, err) &&
              sk_json_get_string(json, "program", &ticket->program, err) &&
              sk_json_get_string(json, "scene", &ticket->scene, err) &&
              sk_json_get_string(json, "token", &token, err);
    ticket->process = whole_number(json, "process", UINT32_MAX);
    ticket->port = (uint16_t)whole_number(json, "port", UINT16_MAX);
    if (ok && ticket->program && ticket->scene && ticket->port && token &&
        strlen(token) == SK_DEBUG_TOKEN_LENGTH)
        memcpy(ticket->token, token, sizeof ticket->token);
    else if (ok)
        ok = sk_fail(err, "'%s' is not a game's debugging ticket", path);
    free(token);
    cJSON_Delete(json);
    return ok;
}

bool sk_debug_ticket_read(SkDebugTicket *ticket, const char *path, SkError *err)
{
    *ticket = (SkDebugTicket){0};
    SkText bytes = {0};
    bool ok = sk_file_read(path, LONGEST_TICKET, &bytes, err) &&
              sk_debug_ticket_parse(ticket, path, &bytes, err);
    sk_text_release(&bytes);
    return ok;
}

static bool is_abandoned(const char *path)
{
    SkFile *file = sk_ends_with_nocase(path, OWN_SUFFIX)
                       ? sk_file_open(path, SK_FILE_APPEND_LOCKED, NULL)
                       : NULL;
    sk_file_close(file);
    return file != NULL;
}

void sk_debug_tickets_list(const char *settings_folder, SkDebugTicketList *list)
{
    char *folder = sk_path_join(settings_folder, FOLDER);
    SkFolderList files = {0};
    sk_folder_list(folder, &files, NULL);
    for (size_t i = 0; i < files.count; i++) {
        char *path = sk_path_join(folder, files.items[i].name);
        SkDebugTicket ticket;
        bool is_ticket = sk_debug_ticket_read(&ticket, path, NULL);
        if (is_ticket && !is_abandoned(path)) {
            SK_PUSH(list, ticket);
        } else {
            if (is_ticket)
                sk_file_remove(path, NULL);
            sk_debug_ticket_release(&ticket);
        }
        free(path);
    }
    sk_folder_list_release(&files);
    free(folder);
}

void sk_debug_tickets_release(SkDebugTicketList *list)
{
    for (size_t i = 0; i < list->count; i++)
        sk_debug_ticket_release(&list->items[i]);
    SK_RELEASE(list);
}
