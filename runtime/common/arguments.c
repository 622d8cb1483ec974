#include "runtime/common/arguments.h"

#include "core/nearest.h"
#include "core/number.h"
#include "game/network/network.h"

#define LONGEST_TIME 86400 /* Seconds. */

enum {
    LONGEST_SIDE = 16384,
    MOST_FRAMES = 100000000,
    MOST_THREADS = 256,
};

/* Stores an option's value, or returns false if it is not one that the option takes. */
typedef bool ReadFn(SkArguments *arguments, const char *text);

typedef struct Option {
    SkOption bit;
    const char *name;
    const char *short_name; /* May be NULL. */
    const char *value;      /* Its name in the help; NULL if there is none. */
    const char *takes;      /* Completes "--name takes ...". */
    ReadFn *read;
    const char *help;
} Option;

/* Exactly `count` numbers, with `separator` between them. */
static bool read_numbers(const char *text, char separator, int count, double *numbers)
{
    for (int i = 0; i < count; i++) {
        text = sk_parse_number(text + strspn(text, " "), &numbers[i]);
        if (!text || !(fabs(numbers[i]) < 1e30))
            return false;
        text += strspn(text, " ");
        if (*text++ != (i + 1 < count ? separator : '\0'))
            return false;
    }
    return true;
}

static bool take_whole(double number, int least, int most, int *whole)
{
    if (number < least || number > most || number != floor(number))
        return false;
    *whole = (int)number;
    return true;
}

static bool read_whole(const char *text, int least, int most, int *whole)
{
    double number;
    return read_numbers(text, 0, 1, &number) && take_whole(number, least, most, whole);
}

static bool read_point(const char *text, vec3s *point)
{
    double numbers[3];
    if (!read_numbers(text, ',', 3, numbers))
        return false;
    *point = (vec3s){{(float)numbers[0], (float)numbers[1], (float)numbers[2]}};
    return true;
}

static bool read_output(SkArguments *arguments, const char *text)
{
    arguments->output = text;
    return *text;
}

static bool read_entry(SkArguments *arguments, const char *text)
{
    SK_PUSH(&arguments->entries, text);
    return true;
}

static bool read_time(SkArguments *arguments, const char *text)
{
    return read_numbers(text, 0, 1, &arguments->time) && arguments->time >= 0 &&
           arguments->time <= LONGEST_TIME;
}

static bool read_frames(SkArguments *arguments, const char *text)
{
    return read_whole(text, 0, MOST_FRAMES, &arguments->frames);
}

static bool read_screenshot(SkArguments *arguments, const char *text)
{
    arguments->screenshot = text;
    return *text;
}

static bool read_replay(SkArguments *arguments, const char *text)
{
    arguments->replay = text;
    return *text;
}

static bool read_record_input(SkArguments *arguments, const char *text)
{
    arguments->record_input = text;
    return *text;
}

static bool read_size(SkArguments *arguments, const char *text)
{
    double sides[2];
    return read_numbers(text, strchr(text, 'X') ? 'X' : 'x', 2, sides) &&
           take_whole(sides[0], 1, LONGEST_SIDE, &arguments->width) &&
           take_whole(sides[1], 1, LONGEST_SIDE, &arguments->height);
}

static bool read_eye(SkArguments *arguments, const char *text)
{
    return read_point(text, &arguments->eye);
}

static bool read_at(SkArguments *arguments, const char *text)
{
    return read_point(text, &arguments->at);
}

static bool read_from(SkArguments *arguments, const char *text)
{
    return read_point(text, &arguments->from);
}

static bool read_to(SkArguments *arguments, const char *text)
{
    return read_point(text, &arguments->to);
}

static bool read_fov(SkArguments *arguments, const char *text)
{
    double degrees;
    if (!read_numbers(text, 0, 1, &degrees) || degrees < 1 || degrees > 179)
        return false;
    arguments->fov = (float)degrees;
    return true;
}

static bool read_renderer(SkArguments *arguments, const char *text)
{
    return sk_render_path_parse(text, &arguments->renderer);
}

static bool read_quality(SkArguments *arguments, const char *text)
{
    return sk_quality_parse(text, &arguments->quality);
}

static bool read_debug_view(SkArguments *arguments, const char *text)
{
    return sk_debug_view_parse(text, &arguments->debug_view);
}

static bool read_mount(SkArguments *arguments, const char *text)
{
    SK_PUSH(&arguments->mounts, text);
    return *text;
}

static bool read_threads(SkArguments *arguments, const char *text)
{
    return read_whole(text, 1, MOST_THREADS, &arguments->threads);
}

static bool read_debug_wait(SkArguments *arguments, const char *text)
{
    (void)text;
    arguments->waits_for_debugger = true;
    return true;
}

static bool read_log_level(SkArguments *arguments, const char *text)
{
    return sk_log_levels_parse(text, &arguments->log_levels);
}

static bool read_log_file(SkArguments *arguments, const char *text)
{
    arguments->log_file = text;
    return *text;
}

static bool read_port(SkArguments *arguments, const char *text)
{
    return read_whole(text, 0, UINT16_MAX, &arguments->port);
}

static bool read_max_players(SkArguments *arguments, const char *text)
{
    return read_whole(text, 1, SK_MAX_PLAYERS, &arguments->max_players);
}

static bool read_bind(SkArguments *arguments, const char *text)
{
    arguments->bind = text;
    return *text;
}

static bool read_server(SkArguments *arguments, const char *text)
{
    arguments->server = text;
    return *text;
}

static bool read_password(SkArguments *arguments, const char *text)
{
    arguments->password = text;
    return *text;
}

static bool read_name(SkArguments *arguments, const char *text)
{
    arguments->name = text;
    return *text;
}

static const Option options[] = {
    {SK_OPTION_OUTPUT, "--output", "-o", "OUT", "a path", read_output, "where to write"},
    {SK_OPTION_ENTRY, "--entry", "-e", "LUA", "Lua", read_entry,
     "a console entry to run; may be repeated"},
    {SK_OPTION_TIME, "--time", NULL, "T", "seconds from 0 to 86400", read_time,
     "first run the game for T seconds"},
    {SK_OPTION_REPLAY, "--replay", NULL, "FILE", "a path", read_replay,
     "play with the input of this recording"},
    {SK_OPTION_RECORD_INPUT, "--record-input", NULL, "FILE", "a path", read_record_input,
     "save what is played as a recording"},
    {SK_OPTION_FRAMES, "--frames", NULL, "N", "a whole number from 0 to 100000000", read_frames,
     "run N frames of one step each"},
    {SK_OPTION_NO_RENDER, "--no-render", .help = "make each frame ready, but draw nothing"},
    {SK_OPTION_SCREENSHOT, "--screenshot", NULL, "OUT.png", "a path", read_screenshot,
     "save the last frame"},
    {SK_OPTION_SIZE, "--size", NULL, "WxH", "a size such as 1280x720, up to 16384 a side",
     read_size, "the picture's pixels [1280x720]"},
    {SK_OPTION_EYE, "--eye", NULL, "X,Y,Z", "a point such as 0,-5,1.7", read_eye,
     "look from here, not through the scene's camera"},
    {SK_OPTION_AT, "--at", NULL, "X,Y,Z", "a point such as 0,0,1", read_at, "what --eye looks at"},
    {SK_OPTION_FROM, "--from", NULL, "X,Y,Z", "a point such as -5,0,0", read_from,
     "where the route starts"},
    {SK_OPTION_TO, "--to", NULL, "X,Y,Z", "a point such as 5,0,0", read_to, "where it ends"},
    {SK_OPTION_FOV, "--fov", NULL, "DEGREES", "degrees from 1 to 179", read_fov,
     "the vertical field of view [the camera's, or 60]"},
    {SK_OPTION_RENDERER, "--renderer", NULL, "NAME", "deferred, forward or fixed", read_renderer,
     "deferred, forward or fixed [to suit card and scene]"},
    {SK_OPTION_QUALITY, "--quality", NULL, "NAME", "low, medium or high", read_quality,
     "low, medium or high [high]"},
    {SK_OPTION_DEBUG_VIEW, "--debug-view", NULL, "NAME",
     "albedo, normals, surface, depth, cascades, bounds or culled", read_debug_view,
     "albedo, normals, surface, depth, cascades, bounds or culled"},
    {SK_OPTION_NO_CULL, "--no-cull", .help = "draw what is hidden or out of view too"},
    {SK_OPTION_PORT, "--port", NULL, "P", "a whole number from 0 to 65535", read_port,
     "host a game on this UDP port; 0 is any that is free"},
    {SK_OPTION_BIND, "--bind", NULL, "ADDRESS", "an address", read_bind,
     "host on this address; 0.0.0.0 lets other machines in [127.0.0.1]"},
    {SK_OPTION_MAX_PLAYERS, "--max-players", NULL, "N", "a whole number from 1 to 128",
     read_max_players, "the most that may play [32]"},
    {SK_OPTION_SERVER, "--server", NULL, "HOST:PORT", "an address", read_server,
     "join this server"},
    {SK_OPTION_PASSWORD, "--password", NULL, "WORD", "a password", read_password,
     "the server's password"},
    {SK_OPTION_NAME, "--name", NULL, "NAME", "a name", read_name, "what the other players see"},
    {SK_OPTION_MOUNT, "--mount", NULL, "PATH", "a folder, or a pk3 or zip file", read_mount,
     "also find files in this folder, pk3 or zip; may be repeated"},
    {SK_OPTION_THREADS, "--threads", NULL, "N", "a whole number from 1 to 256", read_threads,
     "threads for a step [one for each core]"},
    {SK_OPTION_DEBUG, "--debug", .help = "let an editor on this machine attach"},
    {SK_OPTION_DEBUG, "--debug-wait", .read = read_debug_wait,
     .help = "the same, and wait for it before the first step"},
    {SK_OPTION_LOG, "--log-level", NULL, "LEVELS",
     "detail, note, warning or error, for all or for a subsystem, as in warning,net=detail",
     read_log_level, "detail, note, warning or error, as in warning,net=detail [note]"},
    {SK_OPTION_LOG, "--log-file", NULL, "FILE", "a path", read_log_file,
     "append the log to this file"},
    {SK_OPTION_HELP, "--help", "-h", .help = "print this help"},
    {SK_OPTION_VERSION, "--version", .help = "print the version"},
};

static unsigned with_standard(unsigned bits)
{
    return bits | SK_OPTION_LOG | SK_OPTION_HELP | SK_OPTION_VERSION;
}

static const Option *find_option(const char *name, unsigned allowed, SkError *err)
{
    SkNearest nearest = {.typed = name};
    for (const Option *option = options; option < options + SK_COUNT(options); option++) {
        bool is_named = sk_equal(option->name, name) || sk_equal(option->short_name, name);
        if (is_named && option->bit & allowed)
            return option;
        if (is_named) {
            sk_fail(err, "%s does not apply here", name);
            return NULL;
        }
        if (option->bit & allowed)
            sk_nearest_offer(&nearest, option->name);
    }
    sk_fail(err, "there is no option '%.100s'; did you mean %s?", name, nearest.best);
    return NULL;
}

/* Reads the option at words[*at], as "--name value" or "--name=value", and moves past it. */
static bool read_option(SkArguments *arguments, int count, char *const *words, int *at,
                        unsigned allowed, SkError *err)
{
    const char *word = words[(*at)++];
    size_t length = strcspn(word, "=");
    char *name = sk_strndup(word, length);
    const Option *option = find_option(name, allowed, err);
    free(name);
    if (!option)
        return false;
    arguments->given |= option->bit;
    if (!option->value && word[length])
        return sk_fail(err, "%s takes no value", option->name);
    if (!option->value)
        return !option->read || option->read(arguments, NULL);
    if (!word[length] && *at == count)
        return sk_fail(err, "%s needs %s after it", word, option->takes);
    const char *value = word[length] ? word + length + 1 : words[(*at)++];
    return option->read(arguments, value) ||
           sk_fail(err, "%s takes %s, not '%.100s'", option->name, option->takes, value);
}

static bool check_view(const SkArguments *arguments, SkError *err)
{
    bool has_eye = arguments->given & SK_OPTION_EYE;
    bool has_at = arguments->given & SK_OPTION_AT;
    if (has_eye != has_at)
        return sk_fail(err, "--eye and --at go together");
    if (has_eye && glms_vec3_eqv(arguments->eye, arguments->at))
        return sk_fail(err, "--eye and --at must be different points");
    return true;
}

bool sk_arguments_parse(SkArguments *arguments, int count, char *const *words, unsigned allowed,
                        SkError *err)
{
    *arguments = (SkArguments){.width = 1280, .height = 720, .fov = 60, .quality = SK_QUALITY_HIGH};
    arguments->log_levels = sk_log_levels(SK_NOTE);
    bool has_options_left = true;
    for (int at = 0; at < count;) {
        if (!has_options_left || words[at][0] != '-' || !words[at][1]) {
            SK_PUSH(&arguments->operands, words[at]);
            at++;
        } else if (sk_equal(words[at], "--")) {
            has_options_left = false;
            at++;
        } else if (!read_option(arguments, count, words, &at, with_standard(allowed), err)) {
            return false;
        }
    }
    return check_view(arguments, err);
}

void sk_arguments_release(SkArguments *arguments)
{
    SK_RELEASE(&arguments->operands);
    SK_RELEASE(&arguments->mounts);
    SK_RELEASE(&arguments->entries);
}

bool sk_arguments_require(const SkArguments *arguments, unsigned required, SkError *err)
{
    for (const Option *option = options; option < options + SK_COUNT(options); option++) {
        if (option->bit & required & ~arguments->given)
            return sk_fail(err, "%s %s is missing",
                           option->short_name ? option->short_name : option->name, option->value);
    }
    return true;
}

void sk_options_describe(unsigned wanted, SkText *out)
{
    for (const Option *option = options; option < options + SK_COUNT(options); option++) {
        if (!(option->bit & with_standard(wanted)))
            continue;
        SkText call = {0};
        if (option->short_name)
            sk_text_printf(&call, "%s, ", option->short_name);
        sk_text_printf(&call, "%s %s", option->name, option->value ? option->value : "");
        sk_text_printf(out, "  %-22s%s\n", call.data, option->help);
        sk_text_release(&call);
    }
}
