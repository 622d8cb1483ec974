#include "game/input/recording.h"

#include "core/file.h"
#include "core/number.h"
#include "core/unicode.h"
#include "game/input/bindings.h"

#include <inttypes.h>

#define HEADER "skene-input"
#define LAST_STEP 1e12
#define LARGEST_VALUE 2e6

enum {
    MAX_WORDS = 5,
    MAX_FILE_BYTES = 256 << 20,
};

void sk_recording_release(SkRecording *recording)
{
    for (size_t i = 0; i < recording->names.count; i++)
        free(recording->names.items[i]);
    SK_RELEASE(&recording->names);
    SK_RELEASE(&recording->changes);
    *recording = (SkRecording){0};
}

void sk_recording_add(SkRecording *recording, uint64_t step, const char *name, float value)
{
    uint32_t index = 0;
    while (index < recording->names.count && !sk_equal(recording->names.items[index], name))
        index++;
    if (index == recording->names.count)
        SK_PUSH(&recording->names, sk_strdup(name));
    SK_PUSH(&recording->changes, (SkInputChange){step, index, value});
}

void sk_recording_cut(SkRecording *recording, uint64_t length)
{
    while (recording->changes.count && SK_LAST(&recording->changes).step >= length)
        recording->changes.count--;
    recording->length = length;
}

static bool is_for_gui(const char *name)
{
    return sk_is_gui_input_name(name) || sk_equal(name, SK_PICTURE_WIDTH) ||
           sk_equal(name, SK_PICTURE_HEIGHT);
}

/* Reading. */

typedef struct Line {
    char *words[MAX_WORDS + 1];
    int count; /* It stops at one too many. */
} Line;

/* Cuts the text into words, in place. */
static Line split(char *text)
{
    Line line = {0};
    text[strcspn(text, "#")] = '\0';
    for (text += strspn(text, " \t\r"); *text && line.count <= MAX_WORDS;
         text += strspn(text, " \t\r")) {
        line.words[line.count++] = text;
        text += strcspn(text, " \t\r");
        if (*text)
            *text++ = '\0';
    }
    return line;
}

static bool read_number(const char *word, double limit, double *value, SkError *err)
{
    const char *end = sk_parse_number(word, value);
    return (end && !*end && fabs(*value) <= limit) ||
           sk_fail(err, "'%.100s' is no number, or is too large", word);
}

static bool read_step(const SkRecording *recording, const char *word, uint64_t *step, SkError *err)
{
    double number = 0;
    if (!read_number(word, LAST_STEP, &number, NULL) || number < 0 || number != floor(number))
        return sk_fail(err, "'%.100s' is no step: steps are whole numbers from 0", word);
    *step = (uint64_t)number;
    return !recording->changes.count || *step >= SK_LAST(&recording->changes).step ||
           sk_fail(err, "step %s comes before that of the line above", word);
}

static bool read_header(const Line *line, SkError *err)
{
    double version = 0;
    if (line->count != 2 || !sk_equal(line->words[0], HEADER) ||
        !read_number(line->words[1], LARGEST_VALUE, &version, NULL) || version < 1)
        return sk_fail(err, "this is no input recording, which starts with \"" HEADER " 1\"");
    return version <= SK_RECORDING_VERSION ||
           sk_fail(err, "this recording has version %s, and needs a newer Skene", line->words[1]);
}

static bool read_start(SkRecording *recording, const Line *line, SkError *err)
{
    double numbers[4] = {0};
    if (line->count != 5)
        return sk_fail(err, "'start' takes x, y, z and a yaw");
    for (int i = 0; i < 4; i++) {
        if (!read_number(line->words[i + 1], LARGEST_VALUE, &numbers[i], err))
            return false;
    }
    recording->has_start = true;
    recording->start = (vec3s){{(float)numbers[0], (float)numbers[1], (float)numbers[2]}};
    recording->start_yaw = (float)numbers[3];
    return true;
}

static bool read_line(SkRecording *recording, const Line *line, SkError *err)
{
    if (recording->length != UINT64_MAX)
        return sk_fail(err, "nothing can follow 'end'");
    if (sk_equal(line->words[0], "start"))
        return read_start(recording, line, err);
    if (line->count == 2 && sk_equal(line->words[0], "end"))
        return read_step(recording, line->words[1], &recording->length, err);
    if (line->count != 3)
        return sk_fail(err, "a line is a step, an action and a value, such as \"30 jump 1\"");
    const char *name = line->words[1];
    if (!sk_action_name_is_valid(name) && !sk_equal(name, SK_CURSOR_X) &&
        !sk_equal(name, SK_CURSOR_Y) && !is_for_gui(name))
        return sk_fail(err, "'%.100s' cannot name an action", name);
    uint64_t step = 0;
    double value = 0;
    if (!read_step(recording, line->words[0], &step, err) ||
        !read_number(line->words[2], LARGEST_VALUE, &value, err))
        return false;
    sk_recording_add(recording, step, name, (float)value);
    return recording->names.count <= SK_MAX_ACTIONS + 4 + SK_GUI_INPUT_KIND_COUNT ||
           sk_fail(err, "a recording can have at most %d actions", SK_MAX_ACTIONS);
}

bool sk_recording_parse(SkRecording *recording, const char *text, const char *file,
                        SkReport *report)
{
    recording->length = UINT64_MAX; /* With no 'end', what is held stays held. */
    SkError err;
    bool ok = true;
    int number = 0;
    while (ok && (*text || !number)) {
        size_t length = strcspn(text, "\n");
        char *copy = sk_strndup(text, length);
        Line line = split(copy);
        ok = ++number == 1 ? read_header(&line, &err)
                           : !line.count || read_line(recording, &line, &err);
        free(copy);
        text += length + (text[length] != '\0');
    }
    if (!ok) {
        sk_report_add(report, SK_ERROR, (SkWhere){.file = file, .line = number}, "%s", err.message);
        sk_recording_release(recording);
    }
    return ok;
}

bool sk_recording_load(SkRecording *recording, const char *path, SkReport *report)
{
    SkText text = {0};
    SkError err;
    bool ok = sk_file_read(path, MAX_FILE_BYTES, &text, &err);
    if (ok) {
        sk_text_decode(&text);
        ok = sk_recording_parse(recording, sk_text_string(&text), path, report);
    } else {
        sk_report_add(report, SK_ERROR, (SkWhere){.file = path}, "%s", err.message);
    }
    sk_text_release(&text);
    return ok;
}

/* Writing. */

void sk_recording_format(const SkRecording *recording, SkText *text)
{
    bool has_gui = false;
    for (size_t i = 0; i < recording->names.count; i++)
        has_gui |= is_for_gui(recording->names.items[i]);
    sk_text_printf(text, HEADER " %d\n", has_gui ? SK_RECORDING_VERSION : 1);
    if (recording->has_start) {
        sk_text_add(text, "start");
        for (int i = 0; i < 4; i++) {
            sk_text_add_char(text, ' ');
            sk_text_add_float(text, i < 3 ? recording->start.raw[i] : recording->start_yaw);
        }
        sk_text_add_char(text, '\n');
    }
    for (size_t i = 0; i < recording->changes.count; i++) {
        const SkInputChange *change = &recording->changes.items[i];
        sk_text_printf(text, "%" PRIu64 " %s ", change->step, recording->names.items[change->name]);
        sk_text_add_float(text, change->value);
        sk_text_add_char(text, '\n');
    }
    if (recording->length != UINT64_MAX)
        sk_text_printf(text, "end %" PRIu64 "\n", recording->length);
}

bool sk_recording_save(const SkRecording *recording, const char *path, SkError *err)
{
    SkText text = {0};
    sk_recording_format(recording, &text);
    bool ok = sk_file_save(path, text.data, text.length, err);
    sk_text_release(&text);
    return ok;
}
