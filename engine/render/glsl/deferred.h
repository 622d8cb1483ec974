/* The deferred path's G-buffer, and the steps that light it. */
#pragma once

#include "render/glsl/lamps.h"

/* The colour attachments, as shaders/mesh.frag writes them. */
enum {
    SK_GBUFFER_LIGHT, /* The scene's own picture, which starts with the sky's light and any glow. */
    SK_GBUFFER_DIFFUSE,
    SK_GBUFFER_MIRROR,
    SK_GBUFFER_NORMAL,
    SK_GBUFFER_DEPTH,
    SK_GBUFFER_COUNT,
};

bool sk_card_can_defer(const SkCard *card);
/* Whether the card can, and the list has enough lamps to pay for a G-buffer. The view has no say,
 * so that the path does not change as it moves. */
bool sk_deferred_suits(const SkCard *card, const SkDrawList *list);

/* Adds the other attachments to the scene's colour and depth, marks them as empty, and binds all.
 */
SkAttachments sk_gbuffer_open(const SkStage *stage, SkAttachments scene);
/* Adds the suns' and the lamps' light to the scene's colour, or shows the pass's debug view there.
 * It leaves only the scene's own attachments bound. */
void sk_gbuffer_resolve(const SkStage *stage, SkAttachments gbuffer, const SkLampTables *lamps);
/* Gives back what was added, but for the normals, which the caller must give back. */
GLuint sk_gbuffer_close(const SkStage *stage, SkAttachments gbuffer);
