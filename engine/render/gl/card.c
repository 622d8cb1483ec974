#include "render/gl/card.h"

#include "core/text.h"

#include <stdio.h>

/* Old cards have these as extensions, which take the same arguments and constants. */
static void adopt_buffer_extension(void)
{
    glGenBuffers = glGenBuffersARB;
    glDeleteBuffers = glDeleteBuffersARB;
    glBindBuffer = glBindBufferARB;
    glBufferData = glBufferDataARB;
    glBufferSubData = glBufferSubDataARB;
}

static void adopt_framebuffer_extension(void)
{
    glGenFramebuffers = glGenFramebuffersEXT;
    glDeleteFramebuffers = glDeleteFramebuffersEXT;
    glBindFramebuffer = glBindFramebufferEXT;
    glFramebufferRenderbuffer = glFramebufferRenderbufferEXT;
    glGenRenderbuffers = glGenRenderbuffersEXT;
    glDeleteRenderbuffers = glDeleteRenderbuffersEXT;
    glBindRenderbuffer = glBindRenderbufferEXT;
    glRenderbufferStorage = glRenderbufferStorageEXT;
}

static void find_extensions(SkCard *card)
{
    if (card->version < 15 && GLAD_GL_ARB_vertex_buffer_object)
        adopt_buffer_extension();
    card->has_buffers = card->version >= 15 || GLAD_GL_ARB_vertex_buffer_object;

    card->has_framebuffers = card->version >= 30 || GLAD_GL_ARB_framebuffer_object;
    if (!card->has_framebuffers && GLAD_GL_EXT_framebuffer_object &&
        GLAD_GL_EXT_packed_depth_stencil) {
        adopt_framebuffer_extension();
        card->has_framebuffers = true;
    }
    /* Some OpenGL 2 cards have these only in software, and say so by not listing the extension. */
    card->has_any_size_textures = card->version >= 30 || GLAD_GL_ARB_texture_non_power_of_two;

    card->max_anisotropy = 1.0F;
    if (GLAD_GL_EXT_texture_filter_anisotropic || GLAD_GL_ARB_texture_filter_anisotropic)
        glGetFloatv(GL_MAX_TEXTURE_MAX_ANISOTROPY_EXT, &card->max_anisotropy);
}

static void find_limits(SkCard *card)
{
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &card->max_texture_size);
    GLint profile = 0;
    if (card->version >= 32)
        glGetIntegerv(GL_CONTEXT_PROFILE_MASK, &profile);
    card->has_legacy = !(profile & GL_CONTEXT_CORE_PROFILE_BIT);
    if (card->is_modern) {
        glGetIntegerv(GL_MAX_TEXTURE_BUFFER_SIZE, &card->max_buffer_texels);
        glGetIntegerv(GL_MAX_DRAW_BUFFERS, &card->max_draw_buffers);
    }
}

static bool names_a_software_card(const char *name)
{
    static const char *const names[] = {"llvmpipe", "softpipe", "SwiftShader", "GDI Generic",
                                        "Basic Render Driver"};
    for (size_t i = 0; i < SK_COUNT(names); i++) {
        if (sk_contains_nocase(name, names[i]))
            return true;
    }
    return false;
}

typedef struct Loader {
    SkGlLookupFn *lookup;
    void *user;
} Loader;

static GLADapiproc load_function(void *user, const char *name)
{
    const Loader *loader = user;
    return (GLADapiproc)loader->lookup(loader->user, name);
}

bool sk_card_init(SkCard *card, SkGlLookupFn *lookup, void *user, SkError *err)
{
    int version = gladLoadGLUserPtr(load_function, &(Loader){lookup, user});
    if (!version || !GLAD_GL_VERSION_1_1 || !glDrawElements)
        return sk_fail(err, "OpenGL is missing or does not answer; is a display driver installed?");
    *card = (SkCard){.version = 10 * GLAD_VERSION_MAJOR(version) + GLAD_VERSION_MINOR(version)};
    card->is_modern = card->version >= 33 && glCreateShader && glVertexAttribDivisor;
    const char *name = (const char *)glGetString(GL_RENDERER);
    name = name ? name : "unnamed card";
    snprintf(card->description, sizeof card->description, "%.200s, OpenGL %d.%d", name,
             card->version / 10, card->version % 10);
    card->is_software = names_a_software_card(name);
    find_extensions(card);
    find_limits(card);
    return true;
}
