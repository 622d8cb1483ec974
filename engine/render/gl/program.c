#include "render/gl/program.h"

#include "render/embedded_shaders.h"

#include <ctype.h>
#include <stdio.h>

/* Drivers disagree on whether their messages carry the source number of a #line directive, so the
 * files are joined without any, and this says where each run of lines came from. */
typedef struct Run {
    int first_line; /* In the joined text, from 1. */
    const char *file;
    int file_line;
} Run;

typedef struct Joined {
    SkText text;
    int line_count;
    SK_ARRAY(Run) runs;
    SK_ARRAY(char *) included;
    SkReport *report;
} Joined;

static void add_line(Joined *joined, const char *line, size_t length)
{
    sk_text_add_bytes(&joined->text, line, length);
    sk_text_add_char(&joined->text, '\n');
    joined->line_count++;
}

/* The name in an #include line, which the caller frees, or NULL for any other line. */
static char *included_name(const char *line)
{
    static const char keyword[] = "#include";
    line += strspn(line, " \t");
    if (!sk_starts_with(line, keyword))
        return NULL;
    line += strlen(keyword);
    line += strspn(line, " \t\"<");
    return sk_strndup(line, strcspn(line, "\">\r\n"));
}

static bool add_file(Joined *joined, const char *name, const char *text);

/* Takes over `name`. */
static bool include(Joined *joined, char *name, SkWhere where)
{
    for (size_t i = 0; i < joined->included.count; i++) {
        if (sk_equal(joined->included.items[i], name)) {
            free(name);
            return true;
        }
    }
    SK_PUSH(&joined->included, name);
    const char *text = sk_embedded_shader(name);
    if (!text)
        sk_report_add(joined->report, SK_ERROR, where, "there is no built-in shader '%s'", name);
    return text && add_file(joined, name, text);
}

static bool add_file(Joined *joined, const char *name, const char *text)
{
    SK_PUSH(&joined->runs, (Run){joined->line_count + 1, name, 1});
    for (int line = 1; *text; line++) {
        size_t length = strcspn(text, "\n");
        char *other = included_name(text);
        if (other) {
            if (!include(joined, other, (SkWhere){.file = name, .line = line}))
                return false;
            SK_PUSH(&joined->runs, (Run){joined->line_count + 1, name, line + 1});
        } else {
            bool is_version = sk_starts_with(text + strspn(text, " \t"), "#version");
            add_line(joined, text, is_version ? 0 : length);
        }
        text += length + (text[length] == '\n');
    }
    return true;
}

static bool join(Joined *joined, SkShaderSource source, const char *defines)
{
    sk_text_printf(&joined->text, "#version 330 core\n%s\n", defines ? defines : "");
    for (size_t i = 0; i < joined->text.length; i++)
        joined->line_count += joined->text.data[i] == '\n';
    if (source.text)
        return add_file(joined, source.name, source.text);
    return include(joined, sk_strdup(source.name), SK_NOWHERE);
}

static void release_joined(Joined *joined)
{
    for (size_t i = 0; i < joined->included.count; i++)
        free(joined->included.items[i]);
    SK_RELEASE(&joined->included);
    SK_RELEASE(&joined->runs);
    sk_text_release(&joined->text);
}

static SkWhere locate(const Joined *joined, int line, const char *main_file)
{
    SkWhere where = {.file = main_file};
    for (size_t i = 0; i < joined->runs.count && joined->runs.items[i].first_line <= line; i++) {
        const Run *run = &joined->runs.items[i];
        where = (SkWhere){.file = run->file, .line = run->file_line + line - run->first_line};
    }
    return where;
}

/* Reads Mesa's "0:12(5): error: CAUSE", NVIDIA's "0(12) : error C1008: CAUSE", and AMD's and
 * Intel's "ERROR: 0:12: CAUSE". The line is 0 if the message has none. */
static const char *parse_message(const char *message, int *line)
{
    const char *next = message + (sk_starts_with(message, "ERROR: ") ? strlen("ERROR: ") : 0);
    *line = 0;
    if (next[0] != '0' || (next[1] != ':' && next[1] != '(') || !isdigit((unsigned char)next[2]))
        return message;
    *line = (int)strtol(next + 2, NULL, 10);
    next += strspn(next, "0123456789(): ");
    return next + (sk_starts_with(next, "error: ") ? strlen("error: ") : 0);
}

static void report_log(const Joined *joined, const char *main_file, char *log)
{
    size_t before = joined->report ? joined->report->problems.count : 0;
    while (*log) {
        size_t length = strcspn(log, "\n");
        char *next = log + length + (log[length] == '\n');
        log[length] = '\0';
        int line = 0;
        const char *cause = parse_message(log, &line);
        if (*cause && !sk_starts_with_nocase(cause, "warning"))
            sk_report_add(joined->report, SK_ERROR, locate(joined, line, main_file), "%s", cause);
        log = next;
    }
    if (joined->report && joined->report->problems.count == before)
        sk_report_add(joined->report, SK_ERROR, (SkWhere){.file = main_file},
                      "the shader does not compile, and the driver gives no cause");
}

static bool attach(GLuint program, GLenum type, SkShaderSource source, const char *defines,
                   SkReport *report)
{
    Joined joined = {.report = report};
    GLint is_compiled = GL_FALSE;
    if (join(&joined, source, defines)) {
        GLuint shader = glCreateShader(type);
        const char *text = sk_text_string(&joined.text);
        glShaderSource(shader, 1, &text, NULL);
        glCompileShader(shader);
        glGetShaderiv(shader, GL_COMPILE_STATUS, &is_compiled);
        if (is_compiled) {
            glAttachShader(program, shader);
        } else {
            char log[4096] = "";
            glGetShaderInfoLog(shader, sizeof log, NULL, log);
            report_log(&joined, source.name, log);
        }
        glDeleteShader(shader);
    }
    release_joined(&joined);
    return is_compiled;
}

static bool link_program(GLuint program, const char *name, SkReport *report)
{
    for (GLuint i = 0; i < SK_ATTRIBUTE_COUNT; i++) {
        char input[64];
        snprintf(input, sizeof input, "vertex_%s", sk_attribute_formats[i].name);
        glBindAttribLocation(program, i, input);
    }
    glLinkProgram(program);
    GLint is_linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &is_linked);
    if (!is_linked) {
        char log[4096] = "";
        glGetProgramInfoLog(program, sizeof log, NULL, log);
        report_log(&(Joined){.report = report}, name, log);
    }
    return is_linked;
}

static void bind_resources(GLuint program)
{
    static const char *const samplers[] = {
        [SK_MAP_BASE_COLOR] = "base_color_map",  [SK_MAP_METAL_ROUGH] = "metal_rough_map",
        [SK_MAP_SPECULAR] = "specular_map",      [SK_MAP_NORMAL] = "normal_map",
        [SK_MAP_EMISSIVE] = "emissive_map",      [SK_MAP_OCCLUSION] = "occlusion_map",
        [SK_UNIT_SKY] = "sky_reflection",        [SK_UNIT_SUN_SHADOWS] = "sun_shadows",
        [SK_UNIT_LAMP_SHADOWS] = "lamp_shadows", [SK_UNIT_LAMPS] = "lamp_data",
        [SK_UNIT_LAMP_TILES] = "lamp_tiles",     [SK_UNIT_POSES] = "pose_data",
        [SK_UNIT_MORPHS] = "morph_data",         [SK_UNIT_SCENE_DEPTH] = "scene_depth",
    };
    glUseProgram(program);
    for (size_t unit = 0; unit < SK_COUNT(samplers); unit++)
        glUniform1i(glGetUniformLocation(program, samplers[unit]), (GLint)unit);
    static const GLint layer_units[] = {0, 1, 2, 3, 4};
    glUniform1iv(glGetUniformLocation(program, "layer_maps"), SK_COUNT(layer_units), layer_units);
    GLuint block = glGetUniformBlockIndex(program, "Frame");
    if (block != GL_INVALID_INDEX)
        glUniformBlockBinding(program, block, 0);
}

GLuint sk_program_build(const SkProgramSources *sources, SkReport *report)
{
    GLuint program = glCreateProgram();
    if (attach(program, GL_VERTEX_SHADER, sources->vertex, sources->defines, report) &&
        attach(program, GL_FRAGMENT_SHADER, sources->fragment, sources->defines, report) &&
        link_program(program, sources->fragment.name, report)) {
        bind_resources(program);
        return program;
    }
    glDeleteProgram(program);
    return 0;
}
