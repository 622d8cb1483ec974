// What mesh.vert and mesh.frag share. engine/render/glsl/variants.c sets their defines.

uniform vec4 material[4];
#define BASE_COLOR material[0]
#define EMISSIVE material[1].rgb
#define ALPHA_CUTOFF material[1].a
#define SPECULAR material[2].rgb
#define NORMAL_SCALE material[2].a
#define METALLIC material[3].x
#define ROUGHNESS material[3].y
#define OCCLUSION_STRENGTH material[3].z

// The vertex shader defines VARYING as `out`, and the fragment shader as `in`. A card drops those
// that a variant does not use.
#ifdef PER_FACE
flat VARYING vec4 color;
#else
VARYING vec4 color;
#endif
VARYING vec3 world_position;
VARYING vec3 world_normal;
VARYING vec4 world_tangent;
VARYING vec2 base_color_uv;
VARYING vec2 metal_rough_uv;
VARYING vec2 specular_uv;
VARYING vec2 normal_uv;
VARYING vec2 emissive_uv;
VARYING vec2 occlusion_uv;
VARYING vec2 layer_uv;
