#include "render/gl/targets.h"

typedef struct Format {
    GLint internal;
    GLenum layout;
    GLenum type;
    GLint filter;
} Format;

static const Format formats[] = {
    [SK_TARGET_SRGB] = {GL_SRGB8_ALPHA8, GL_RGBA, GL_UNSIGNED_BYTE, GL_LINEAR},
    [SK_TARGET_BYTES] = {GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, GL_LINEAR},
    [SK_TARGET_NORMALS] = {GL_RGB10_A2, GL_RGBA, GL_UNSIGNED_INT_2_10_10_10_REV, GL_NEAREST},
    [SK_TARGET_HALF] = {GL_RGBA16F, GL_RGBA, GL_HALF_FLOAT, GL_LINEAR},
    [SK_TARGET_FLOAT] = {GL_R32F, GL_RED, GL_FLOAT, GL_NEAREST},
    [SK_TARGET_DEPTH] = {GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL, GL_UNSIGNED_INT_24_8, GL_NEAREST},
    [SK_TARGET_SHADOW] = {GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL, GL_UNSIGNED_INT_24_8, GL_LINEAR},
};

void sk_targets_release(SkTargets *targets)
{
    for (size_t i = 0; i < targets->pool.count; i++)
        glDeleteTextures(1, &targets->pool.items[i].texture);
    SK_RELEASE(&targets->pool);
    if (targets->draw_framebuffer)
        glDeleteFramebuffers(1, &targets->draw_framebuffer);
    if (targets->read_framebuffer)
        glDeleteFramebuffers(1, &targets->read_framebuffer);
    *targets = (SkTargets){0};
}

static GLuint make_texture(Format format, int width, int height)
{
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, format.filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, format.filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glTexImage2D(GL_TEXTURE_2D, 0, format.internal, width, height, 0, format.layout, format.type,
                 NULL);
    return texture;
}

GLuint sk_targets_borrow(SkTargets *targets, SkTargetFormat format, int width, int height)
{
    for (size_t i = 0; i < targets->pool.count; i++) {
        SkTarget *target = &targets->pool.items[i];
        if (!target->is_lent && target->format == format && target->width == width &&
            target->height == height) {
            target->is_lent = target->was_used = true;
            return target->texture;
        }
    }
    GLuint texture = make_texture(formats[format], width, height);
    if (format == SK_TARGET_SHADOW)
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    SK_PUSH(&targets->pool, (SkTarget){texture, format, width, height, true, true});
    return texture;
}

void sk_targets_return(SkTargets *targets, GLuint texture)
{
    for (size_t i = 0; i < targets->pool.count; i++) {
        if (targets->pool.items[i].texture == texture)
            targets->pool.items[i].is_lent = false;
    }
}

void sk_targets_next_frame(SkTargets *targets)
{
    for (size_t i = targets->pool.count; i-- > 0;) {
        SkTarget *target = &targets->pool.items[i];
        if (target->was_used || target->is_lent) {
            target->was_used = false;
        } else {
            glDeleteTextures(1, &target->texture);
            SK_REMOVE(&targets->pool, i);
        }
    }
}

static void bind_framebuffer(GLenum binding, GLuint *framebuffer, GLuint depth)
{
    if (!*framebuffer)
        glGenFramebuffers(1, framebuffer);
    glBindFramebuffer(binding, *framebuffer);
    glFramebufferTexture2D(binding, GL_DEPTH_STENCIL_ATTACHMENT, GL_TEXTURE_2D, depth, 0);
}

void sk_targets_bind(SkTargets *targets, SkAttachments attachments)
{
    bind_framebuffer(GL_DRAW_FRAMEBUFFER, &targets->draw_framebuffer, attachments.depth);
    GLenum buffers[SK_MAX_COLOR_TARGETS] = {GL_NONE};
    GLsizei count = 1;
    for (GLsizei i = 0; i < SK_MAX_COLOR_TARGETS; i++) {
        glFramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0 + i, GL_TEXTURE_2D,
                               attachments.colors[i], 0);
        if (attachments.colors[i]) {
            buffers[i] = GL_COLOR_ATTACHMENT0 + i;
            count = i + 1;
        }
    }
    glDrawBuffers(count, buffers);
    glViewport(0, 0, attachments.width, attachments.height);
}

void sk_targets_bind_source(SkTargets *targets, GLuint color, GLuint depth)
{
    bind_framebuffer(GL_READ_FRAMEBUFFER, &targets->read_framebuffer, depth);
    glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, color, 0);
    glReadBuffer(color ? GL_COLOR_ATTACHMENT0 : GL_NONE);
}
