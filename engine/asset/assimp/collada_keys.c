#include "asset/assimp/collada_keys.h"

#include "core/array.h"
#include "core/name_map.h"
#include "core/number.h"

#include <math.h>

#define SAMPLES_PER_SECOND 60
#define STEP_GAP 1e-3 /* Seconds in which a step jumps. */
#define SPACES " \t\r\n"

enum {
    MOST_SAMPLES_PER_SEGMENT = 600,
    MOST_NUMBERS = 1 << 24, /* That baking may write into one file. */
    BISECTIONS = 40,
};

/* As much of XML as finding the elements takes. */

typedef struct Element {
    const char *start, *body, *body_end, *end; /* All NULL if there is none. */
} Element;

static const char *find_text(const char *from, const char *to, const char *text)
{
    size_t length = strlen(text);
    for (; from && (size_t)(to - from) >= length; from++) {
        if (*from == *text && memcmp(from, text, length) == 0)
            return from;
    }
    return NULL;
}

/* The first such element; none of these kinds lies inside another of its own. */
static Element find_element(const char *from, const char *to, const char *name)
{
    char *closing = sk_format("</%s", name);
    size_t length = strlen(name);
    Element element = {0};
    for (const char *at = find_text(from, to, "<"); at; at = find_text(at + 1, to, "<")) {
        if (strncmp(at + 1, name, length) != 0 || !strchr(SPACES ">/", at[1 + length]))
            continue;
        const char *head_end = find_text(at, to, ">");
        const char *body_end =
            head_end && head_end[-1] != '/' ? find_text(at, to, closing) : head_end;
        const char *end = find_text(body_end, to, ">");
        if (head_end && end)
            element =
                (Element){at, body_end > head_end ? head_end + 1 : body_end, body_end, end + 1};
        break;
    }
    free(closing);
    return element;
}

/* A new string, "" if there is no such attribute. */
static char *attribute(Element element, const char *name)
{
    for (const char *at = find_text(element.start, element.body, name); at;
         at = find_text(at + 1, element.body, name)) {
        const char *quote = at + strlen(name);
        quote += strspn(quote, SPACES "=");
        if (!strchr(SPACES, at[-1]) || (*quote != '"' && *quote != '\''))
            continue;
        const char *end = find_text(quote + 1, element.body, *quote == '"' ? "\"" : "'");
        if (end)
            return sk_strndup(quote + 1, (size_t)(end - quote - 1));
    }
    return sk_strdup("");
}

/* Samplers. */

typedef struct Document {
    const char *text, *end;
    SK_ARRAY(Element) sources;
    SK_ARRAY(char *) ids;
    SkNameMap by_id;
    size_t numbers_written;
} Document;

typedef SK_ARRAY(double) Numbers;

typedef enum Kind {
    LINEAR,
    STEP,
    BEZIER,
    HERMITE,
    TCB,
} Kind;

typedef struct Sampler {
    Numbers times, values, tangents[2], tcb;
    SK_ARRAY(Kind) kinds;
    size_t width;
    Element accessor; /* Of the values. */
} Sampler;

static Element source_for(const Document *document, Element sampler, const char *semantic)
{
    Element source = {0};
    for (Element input = find_element(sampler.body, sampler.body_end, "input"); input.start;
         input = find_element(input.end, sampler.body_end, "input")) {
        char *its = attribute(input, "semantic");
        char *url = attribute(input, "source");
        uint32_t index = 0;
        if (sk_equal(its, semantic) && *url && document->sources.count > 0 &&
            sk_name_map_get(&document->by_id, url + 1, &index))
            source = document->sources.items[index];
        free(its);
        free(url);
    }
    return source;
}

static Numbers read_numbers(Element source)
{
    Element array = find_element(source.body, source.body_end, "float_array");
    Numbers numbers = {0};
    for (const char *at = array.body; at && at < array.body_end;) {
        double number = 0;
        at = sk_parse_number(at + strspn(at, SPACES), &number);
        if (at)
            SK_PUSH(&numbers, isfinite((float)number) ? number : 0);
    }
    return numbers;
}

/* False if all are linear. */
static bool read_kinds(Element source, Sampler *sampler)
{
    static const struct {
        const char *name;
        Kind kind;
    } known[] = {
        {"STEP", STEP}, {"BEZIER", BEZIER}, {"HERMITE", HERMITE}, {"TCB", TCB}, {"CARDINAL", TCB}};
    Element array = find_element(source.body, source.body_end, "Name_array");
    bool has_others = false;
    for (const char *at = array.body; at && (at += strspn(at, SPACES)) < array.body_end;) {
        Kind kind = LINEAR;
        for (size_t i = 0; i < SK_COUNT(known); i++)
            kind = sk_starts_with(at, known[i].name) ? known[i].kind : kind;
        SK_PUSH(&sampler->kinds, kind);
        has_others |= kind != LINEAR;
        at += 1 + strcspn(at + 1, SPACES "<");
    }
    return has_others;
}

static bool read_sampler(const Document *document, Element element, Sampler *sampler)
{
    if (!read_kinds(source_for(document, element, "INTERPOLATION"), sampler))
        return false;
    Element output = source_for(document, element, "OUTPUT");
    sampler->times = read_numbers(source_for(document, element, "INPUT"));
    sampler->values = read_numbers(output);
    sampler->tangents[0] = read_numbers(source_for(document, element, "IN_TANGENT"));
    sampler->tangents[1] = read_numbers(source_for(document, element, "OUT_TANGENT"));
    sampler->tcb = read_numbers(source_for(document, element, "TCB"));
    sampler->accessor = find_element(output.body, output.body_end, "accessor");
    size_t count = sampler->times.count;
    sampler->width = count ? sampler->values.count / count : 0;
    bool is_sound = count > 1 && sampler->width > 0 && sampler->accessor.start &&
                    sampler->values.count == count * sampler->width;
    for (size_t i = 1; is_sound && i < count; i++)
        is_sound = sampler->times.items[i] > sampler->times.items[i - 1];
    return is_sound;
}

static void release_sampler(Sampler *sampler)
{
    SK_RELEASE(&sampler->times);
    SK_RELEASE(&sampler->values);
    SK_RELEASE(&sampler->tangents[0]);
    SK_RELEASE(&sampler->tangents[1]);
    SK_RELEASE(&sampler->tcb);
    SK_RELEASE(&sampler->kinds);
}

/* Curves. */

typedef struct Point {
    double time, value;
} Point;

static Point key_of(const Sampler *sampler, size_t key, size_t channel)
{
    return (Point){sampler->times.items[key],
                   sampler->values.items[key * sampler->width + channel]};
}

static Kind kind_of(const Sampler *sampler, size_t key)
{
    return sampler->kinds.items[key < sampler->kinds.count ? key : sampler->kinds.count - 1];
}

/* As a scene's own TCB keys have it. A file gives three numbers for a key, or for each channel. */
static double tcb_slope(const Sampler *sampler, size_t key, size_t channel, bool is_out)
{
    static const double plain[3] = {0};
    size_t count = sampler->times.count;
    const double *tcb = plain;
    if (sampler->tcb.count == 3 * count * sampler->width)
        tcb = &sampler->tcb.items[3 * (key * sampler->width + channel)];
    else if (sampler->tcb.count == 3 * count)
        tcb = &sampler->tcb.items[3 * key];
    Point before = key_of(sampler, key > 0 ? key - 1 : key, channel);
    Point here = key_of(sampler, key, channel);
    Point after = key_of(sampler, key + 1 < count ? key + 1 : key, channel);
    bool is_end = key == 0 || key + 1 == count;
    double continuity = is_end ? 0 : tcb[1] * (is_out ? 1 : -1);
    double bias = is_end ? 0 : tcb[2];
    return (1 - tcb[0]) *
           ((1 + bias) * (1 + continuity) * (here.value - before.value) +
            (1 - bias) * (1 - continuity) * (after.value - here.value)) /
           (after.time - before.time);
}

/* The Bézier control point beside one end of the segment that starts at `segment`. */
static Point control_point(const Sampler *sampler, size_t segment, size_t channel, bool is_out)
{
    size_t key = is_out ? segment : segment + 1;
    const double *times = &sampler->times.items[segment];
    double direction = is_out ? 1 : -1;
    double third = direction * (times[1] - times[0]) / 3;
    Point point = key_of(sampler, key, channel);
    const Numbers *tangents = &sampler->tangents[is_out];
    size_t index = key * sampler->width + channel;
    Kind kind = kind_of(sampler, segment);
    /* Files from before COLLADA 1.4.1 give a tangent's value and not its time. */
    bool has_times = tangents->count == 2 * sampler->values.count;
    if (kind == TCB || (!has_times && tangents->count != sampler->values.count))
        return (Point){point.time + third,
                       point.value + third * tcb_slope(sampler, key, channel, is_out)};
    double value = tangents->items[has_times ? 2 * index + 1 : index];
    double time = has_times ? tangents->items[2 * index] : 0;
    if (kind == HERMITE) {
        value = point.value + direction * value / 3;
        time = point.time + direction * time / 3;
    }
    return (Point){has_times ? fmin(fmax(time, times[0]), times[1]) : point.time + third, value};
}

static double bezier(double a, double b, double c, double d, double t)
{
    double s = 1 - t;
    return s * s * s * a + 3 * s * t * (s * b + t * c) + t * t * t * d;
}

static double value_at(const Sampler *sampler, size_t segment, size_t channel, double time)
{
    Point from = key_of(sampler, segment, channel);
    if (time <= from.time || kind_of(sampler, segment) == STEP)
        return from.value;
    Point to = key_of(sampler, segment + 1, channel);
    Point out = control_point(sampler, segment, channel, true);
    Point in = control_point(sampler, segment, channel, false);
    double low = 0;
    double high = 1;
    for (int i = 0; i < BISECTIONS; i++) {
        double middle = (low + high) / 2;
        if (bezier(from.time, out.time, in.time, to.time, middle) <= time)
            low = middle;
        else
            high = middle;
    }
    return bezier(from.value, out.value, in.value, to.value, low);
}

typedef struct Baked {
    SkText times, values;
    size_t count;
} Baked;

static void add_number(SkText *text, double number)
{
    sk_text_add_float(text, isfinite((float)number) ? (float)number : 0);
    sk_text_add_char(text, ' ');
}

static void add_sample(const Sampler *sampler, size_t segment, double time, Baked *baked)
{
    add_number(&baked->times, time);
    for (size_t channel = 0; channel < sampler->width; channel++)
        add_number(&baked->values, value_at(sampler, segment, channel, time));
    baked->count++;
}

static bool bake(Document *document, const Sampler *sampler, Baked *baked)
{
    for (size_t key = 0; key < sampler->times.count; key++) {
        double start = sampler->times.items[key];
        bool is_last = key + 1 == sampler->times.count;
        double span = is_last ? 0 : sampler->times.items[key + 1] - start;
        Kind kind = is_last ? LINEAR : kind_of(sampler, key);
        size_t pieces = kind < BEZIER ? 1
                                      : (size_t)fmin(fmax(round(span * SAMPLES_PER_SECOND), 1),
                                                     MOST_SAMPLES_PER_SEGMENT);
        document->numbers_written += (pieces + 1) * (sampler->width + 1);
        if (document->numbers_written > MOST_NUMBERS)
            return false;
        for (size_t i = 0; i < pieces; i++)
            add_sample(sampler, key, start + span * (double)i / (double)pieces, baked);
        if (kind == STEP && span > 2 * STEP_GAP)
            add_sample(sampler, key, start + span - STEP_GAP, baked);
    }
    return true;
}

static void write_source(SkText *out, const char *id, const SkText *numbers, size_t count,
                         size_t width, const char *parameters)
{
    sk_text_printf(
        out,
        "<source id=\"%s\"><float_array id=\"%s-array\" count=\"%zu\">%s</float_array>"
        "<technique_common><accessor source=\"#%s-array\" count=\"%zu\" stride=\"%zu\">%s"
        "</accessor></technique_common></source>",
        id, id, count * width, sk_text_string(numbers), id, count, width, parameters);
}

static void write_sampler(const Document *document, Element element, const Sampler *sampler,
                          const Baked *baked, SkText *out)
{
    char *times = sk_format("skene-times-%td", element.start - document->text);
    char *values = sk_format("skene-values-%td", element.start - document->text);
    char *parameters = sk_strndup(sampler->accessor.body,
                                  (size_t)(sampler->accessor.body_end - sampler->accessor.body));
    write_source(out, times, &baked->times, baked->count, 1,
                 "<param name=\"TIME\" type=\"float\"/>");
    write_source(out, values, &baked->values, baked->count, sampler->width, parameters);
    sk_text_add_bytes(out, element.start, (size_t)(element.body - element.start));
    sk_text_printf(out,
                   "<input semantic=\"INPUT\" source=\"#%s\"/>"
                   "<input semantic=\"OUTPUT\" source=\"#%s\"/></sampler>",
                   times, values);
    free(times);
    free(values);
    free(parameters);
}

static void rewrite_samplers(Document *document, SkText *out)
{
    const char *copied = document->text;
    for (Element element = find_element(copied, document->end, "sampler"); element.start;
         element = find_element(element.end, document->end, "sampler")) {
        Sampler sampler = {0};
        Baked baked = {0};
        if (read_sampler(document, element, &sampler) && bake(document, &sampler, &baked)) {
            sk_text_add_bytes(out, copied, (size_t)(element.start - copied));
            write_sampler(document, element, &sampler, &baked, out);
            copied = element.end;
        }
        sk_text_release(&baked.times);
        sk_text_release(&baked.values);
        release_sampler(&sampler);
    }
    if (out->length)
        sk_text_add_bytes(out, copied, (size_t)(document->end - copied));
}

void sk_collada_bake_keys(SkText *text)
{
    Document document = {.text = sk_text_string(text)};
    document.end = document.text + text->length;
    if (!find_text(document.text, document.end, "INTERPOLATION"))
        return;
    for (Element source = find_element(document.text, document.end, "source"); source.start;
         source = find_element(source.end, document.end, "source")) {
        SK_PUSH(&document.ids, attribute(source, "id"));
        sk_name_map_put(&document.by_id, SK_LAST(&document.ids), (uint32_t)document.sources.count);
        SK_PUSH(&document.sources, source);
    }
    SkText baked = {0};
    rewrite_samplers(&document, &baked);
    sk_name_map_release(&document.by_id);
    for (size_t i = 0; i < document.ids.count; i++)
        free(document.ids.items[i]);
    SK_RELEASE(&document.ids);
    SK_RELEASE(&document.sources);
    if (!baked.length)
        return;
    sk_text_release(text);
    *text = baked;
}
