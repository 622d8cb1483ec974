// One of these is defined: LIT; UNLIT; SOLID, which is one colour; DEPTH_ONLY; or PER_FACE, which the
// vertex shader has lit. GBUFFER may join the first two, and leaves suns and lamps to deferred.frag.
#define VARYING in
#include "frame.glsl"
#include "material.glsl"

uniform sampler2D base_color_map;
uniform sampler2D metal_rough_map;
uniform sampler2D specular_map;
uniform sampler2D normal_map;
uniform sampler2D emissive_map;
uniform sampler2D occlusion_map;
uniform vec4 solid_color;

#ifndef DEPTH_ONLY
layout(location = 0) out vec4 light;
#endif
#ifdef GBUFFER
layout(location = 1) out vec4 stored_diffuse; // In alpha, the metalness.
layout(location = 2) out vec4 stored_mirror;  // In alpha, the roughness.
layout(location = 3) out vec4 stored_normal;  // Alpha is 0 where nothing needs lighting.
layout(location = 4) out vec4 stored_depth;   // Metres ahead of the eye.
#endif

#ifdef LIT
#include "sky.glsl"
#include "suns.glsl"
#include "lamp_tiles.glsl"

vec3 shading_normal()
{
    vec3 normal = world_normal;
#ifdef NORMAL_MAP
    vec3 bump = texture(normal_map, normal_uv).rgb * 2.0 - 1.0;
    vec3 bitangent = cross(normal, world_tangent.xyz) * world_tangent.w;
    normal = (world_tangent.xyz * bump.x + bitangent * bump.y) * NORMAL_SCALE + normal * bump.z;
#endif
    return normal * inversesqrt(max(dot(normal, normal), 1e-12)) * (gl_FrontFacing ? 1.0 : -1.0);
}

vec3 shade(vec3 base)
{
    float metallic = METALLIC;
    float roughness = ROUGHNESS;
    vec3 specular = SPECULAR;
    vec3 total = EMISSIVE;
    float openness = 1.0;
#ifdef METAL_ROUGH_MAP
    vec2 factors = texture(metal_rough_map, metal_rough_uv).gb;
    roughness *= factors.x;
    metallic *= factors.y;
#endif
#ifdef SPECULAR_MAP
    specular *= texture(specular_map, specular_uv).rgb;
#endif
#ifdef EMISSIVE_MAP
    total *= texture(emissive_map, emissive_uv).rgb;
#endif
#ifdef OCCLUSION_MAP
    openness = mix(1.0, texture(occlusion_map, occlusion_uv).r, OCCLUSION_STRENGTH);
#endif
    Surface surface = Surface(world_position, shading_normal(), towards_eye(world_position),
                              base * (1.0 - metallic), mix(0.04 * specular, base, metallic), roughness);
#ifdef SHOW
    // Albedo, normals, surface and depth, as the sRGB that the picture will hold.
    float ahead = abs(dot(world_position - frame.eye.xyz, frame.forward.xyz));
    return vec3[](to_srgb(base), surface.normal * 0.5 + 0.5, vec3(0.0, roughness, metallic),
                  vec3(10.0 / (10.0 + ahead)))[SHOW];
#endif
    total += sky_answer(surface) * openness;
#ifdef GBUFFER
    stored_diffuse = vec4(surface.diffuse, metallic);
#ifdef MATTE
    surface.mirror = vec3(0.0);
#endif
    stored_mirror = vec4(surface.mirror, roughness);
    stored_normal = vec4(surface.normal * 0.5 + 0.5, 1.0);
    stored_depth = vec4(dot(world_position - frame.eye.xyz, frame.forward.xyz));
#else
    total += suns_answer(surface) + lamps_answer(surface);
#endif
    return total;
}
#endif

#ifdef LAYERED
#include "ground_layers.glsl"
#endif

void main()
{
    vec4 base = color;
#ifdef BASE_COLOR_MAP
    base *= texture(base_color_map, base_color_uv);
#endif
#ifdef LAYERED
    base.rgb *= blend_layers(layer_uv);
#endif
#ifdef ALPHA_TESTED
    if (base.a < ALPHA_CUTOFF)
        discard;
#endif
#if defined(PER_FACE)
    light = base;
#elif defined(SOLID)
    light = solid_color;
#elif defined(UNLIT)
    light = vec4(with_fog(base.rgb * frame.forward.w, world_position), base.a);
#ifdef GBUFFER
    stored_diffuse = stored_mirror = stored_normal = stored_depth = vec4(0.0);
#endif
#elif defined(SHOW)
    light = vec4(shade(base.rgb), 1.0);
#elif !defined(DEPTH_ONLY)
    light = vec4(with_fog(shade(base.rgb), world_position), base.a);
#endif
}
