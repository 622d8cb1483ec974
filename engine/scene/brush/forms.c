#include "scene/brush/forms.h"

#include <math.h>

enum {
    BOX_FACES = 6,
    MOST_STEPS = 256,
    MOST_SIDES = 64,
};

static const float STEP_RISE = 0.2F;

void sk_box_faces(SkBounds bounds, SkFace faces[6])
{
    for (int i = 0; i < BOX_FACES; i++) {
        vec3s normal = GLMS_VEC3_ZERO;
        normal.raw[(i / 2 + 2) % 3] = i % 2 ? 1 : -1;
        faces[i] = sk_face_through(i % 2 ? bounds.max : bounds.min, normal);
    }
}

/* Appends what is left of the form's box behind some more planes. */
static void add_cut_box(const SkForm *form, const SkFace *cuts, size_t count, SkBrushes *brushes)
{
    SkFace faces[BOX_FACES + MOST_SIDES];
    sk_box_faces(form->bounds, faces);
    for (size_t i = 0; i < count; i++)
        faces[BOX_FACES + i] = cuts[i];
    SkBrush brush;
    if (sk_brush_init(&brush, faces, BOX_FACES + count, NULL))
        SK_PUSH(brushes, brush);
}

static vec3s size_of(const SkForm *form)
{
    return glms_vec3_sub(form->bounds.max, form->bounds.min);
}

/* Its length along the run, and its height. */
static vec2s profile_of(const SkForm *form)
{
    return (vec2s){{fabsf(glms_vec3_dot(size_of(form), form->run)), size_of(form).z}};
}

/* A plane through two points of the side view, in which the run goes to the right from the middle
 * of the floor. The solid is on the left of the way from one to the other. */
static SkFace profile_plane(const SkForm *form, vec2s from, vec2s to)
{
    vec3s point = sk_bounds_centre(form->bounds);
    point.z = form->bounds.min.z + from.y;
    vec3s normal = glms_vec3_scale(form->run, to.y - from.y);
    normal.z = from.x - to.x;
    return sk_face_through(glms_vec3_muladds(form->run, from.x, point), normal);
}

static void add_box(const SkForm *form, SkBrushes *brushes)
{
    add_cut_box(form, NULL, 0, brushes);
}

static void add_ramp(const SkForm *form, SkBrushes *brushes)
{
    vec2s size = profile_of(form);
    SkFace slope = profile_plane(form, (vec2s){{size.x / 2, size.y}}, (vec2s){{-size.x / 2, 0}});
    add_cut_box(form, &slope, 1, brushes);
}

static void add_stairs(const SkForm *form, SkBrushes *brushes)
{
    vec2s size = profile_of(form);
    int steps = (int)glm_clamp(ceilf(size.y / STEP_RISE - 1e-3F), 1, MOST_STEPS);
    for (int i = 0; i < steps; i++) {
        float front = size.x * ((float)i / (float)steps - 0.5F);
        float back = size.x * ((float)(i + 1) / (float)steps - 0.5F);
        float top = size.y * (float)(i + 1) / (float)steps;
        SkFace cuts[] = {profile_plane(form, (vec2s){{1, top}}, (vec2s){{0, top}}),
                         profile_plane(form, (vec2s){{front, 1}}, (vec2s){{front, 0}}),
                         profile_plane(form, (vec2s){{back, 0}}, (vec2s){{back, 1}})};
        add_cut_box(form, cuts, SK_COUNT(cuts), brushes);
    }
}

static int sides_of(const SkForm *form)
{
    return (int)glm_clamp((float)form->sides, 4, MOST_SIDES);
}

/* Four of its sides lie on the box, so it meets walls on the grid. */
static void add_cylinder(const SkForm *form, SkBrushes *brushes)
{
    SkFace cuts[MOST_SIDES];
    vec3s radii = glms_vec3_scale(size_of(form), 0.5F);
    int sides = sides_of(form);
    for (int i = 0; i < sides; i++) {
        float angle = 2 * GLM_PIf * (float)i / (float)sides;
        vec3s out = GLMS_VEC3_ZERO;
        out.raw[(form->axis + 1) % 3] = cosf(angle);
        out.raw[(form->axis + 2) % 3] = sinf(angle);
        cuts[i] = sk_face_through(glms_vec3_muladd(out, radii, sk_bounds_centre(form->bounds)),
                                  glms_vec3_div(out, radii));
    }
    add_cut_box(form, cuts, (size_t)sides, brushes);
}

static void add_arch(const SkForm *form, SkBrushes *brushes)
{
    vec2s outer = profile_of(form);
    outer.x /= 2;
    vec2s inner = glms_vec2_subs(outer, fminf(form->thickness, fminf(outer.x, outer.y) / 2));
    int stones = sides_of(form) / 2;
    for (int i = 0; i < stones; i++) {
        vec2s from = glms_vec2_rotate((vec2s){{1, 0}}, GLM_PIf * (float)i / (float)stones);
        vec2s to = glms_vec2_rotate((vec2s){{1, 0}}, GLM_PIf * (float)(i + 1) / (float)stones);
        vec2s corners[] = {glms_vec2_mul(from, inner), glms_vec2_mul(from, outer),
                           glms_vec2_mul(to, outer), glms_vec2_mul(to, inner)};
        SkFace cuts[SK_COUNT(corners)];
        for (size_t j = 0; j < SK_COUNT(cuts); j++)
            cuts[j] = profile_plane(form, corners[j], corners[(j + 1) % SK_COUNT(corners)]);
        add_cut_box(form, cuts, SK_COUNT(cuts), brushes);
    }
}

void sk_form_brushes(const SkForm *form, SkBrushes *brushes)
{
    static void (*const makers[SK_FORM_COUNT])(const SkForm *, SkBrushes *) = {
        [SK_FORM_BOX] = add_box,           [SK_FORM_RAMP] = add_ramp, [SK_FORM_STAIRS] = add_stairs,
        [SK_FORM_CYLINDER] = add_cylinder, [SK_FORM_ARCH] = add_arch,
    };
    if (glms_vec3_min(size_of(form)) > 10 * SK_BRUSH_EPSILON)
        makers[form->kind](form, brushes);
}
