# Run at build time: writes the files under FOLDER into the C source OUTPUT.
file(GLOB_RECURSE names RELATIVE ${FOLDER} ${FOLDER}/*)
set(rows "")
foreach(name IN LISTS names)
    file(READ ${FOLDER}/${name} text)
    string(REPLACE "\\" "\\\\" text "${text}")
    string(REPLACE "\"" "\\\"" text "${text}")
    string(REPLACE "?" "\\?" text "${text}")
    string(REPLACE "\n" "\\n\"\n\"" text "${text}")
    string(APPEND rows "{\"${name}\",\n\"${text}\"},\n")
endforeach()

file(WRITE ${OUTPUT} "#include \"render/embedded_shaders.h\"
#include <string.h>

static const struct { const char *name, *text; } shaders[] = {
${rows}{NULL, NULL}};

const char *sk_embedded_shader(const char *name)
{
    size_t i = 0;
    while (shaders[i].name && strcmp(shaders[i].name, name) != 0)
        i++;
    return shaders[i].text;
}
")
