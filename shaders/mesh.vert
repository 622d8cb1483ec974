#define VARYING out
#include "material.glsl"
#ifdef PER_FACE
#include "sky.glsl"
#include "suns.glsl"
#endif

in vec3 vertex_position;
in vec3 vertex_normal;
in vec4 vertex_tangent;
in vec2 vertex_uv0;
in vec2 vertex_uv1;
in vec4 vertex_color;
in vec4 vertex_joints;
in vec4 vertex_weights;
layout(location = 8) in mat3x4 instance_world; // Rows.
layout(location = 11) in vec4 instance_tint;

// A later pass over a surface tests for the same depth.
invariant gl_Position;

uniform mat4 view_projection;
// For each map: the two rows that transform its coordinates, and in w the set that it reads.
uniform vec4 map_rows[12];
// An instance's pose is three rows for each joint, then a texel for each morph weight.
uniform ivec3 pose_layout; // Joints, morph targets, and the mesh's vertices.
uniform samplerBuffer pose_data;
uniform samplerBuffer morph_data;

vec2 map_uv(int map)
{
    vec3 uv = vec3(map_rows[2 * map].w > 0.0 ? vertex_uv1 : vertex_uv0, 1.0);
    return vec2(dot(map_rows[2 * map].xyz, uv), dot(map_rows[2 * map + 1].xyz, uv));
}

mat3x4 joint(int pose, float index)
{
    int first = pose + 3 * int(index);
    return mat3x4(texelFetch(pose_data, first), texelFetch(pose_data, first + 1),
                  texelFetch(pose_data, first + 2));
}

void apply(mat3x4 rows, inout vec3 position, inout vec3 normal, inout vec4 tangent)
{
    // The cofactors carry normals under any scale, even one of 0.
    mat3 cofactors = mat3(cross(rows[1].xyz, rows[2].xyz), cross(rows[2].xyz, rows[0].xyz),
                          cross(rows[0].xyz, rows[1].xyz));
    float handedness = dot(cofactors[0], rows[0].xyz) < 0.0 ? -1.0 : 1.0;
    position = vec4(position, 1.0) * rows;
    normal = normal * cofactors * handedness;
    tangent = vec4(vec4(tangent.xyz, 0.0) * rows, tangent.w * handedness);
}

vec3 unit(vec3 direction)
{
    return direction * inversesqrt(max(dot(direction, direction), 1e-36));
}

void main()
{
    vec3 position = vertex_position;
    vec3 normal = vertex_normal;
    vec4 tangent = vertex_tangent;
    int pose = gl_InstanceID * (3 * pose_layout.x + pose_layout.y);
#ifdef MORPHED
    for (int i = 0; i < pose_layout.y; i++) {
        float weight = texelFetch(pose_data, pose + 3 * pose_layout.x + i).x;
        int first = 2 * (i * pose_layout.z + gl_VertexID);
        position += weight * texelFetch(morph_data, first).xyz;
        normal += weight * texelFetch(morph_data, first + 1).xyz;
    }
#endif
#ifdef SKINNED
    apply(joint(pose, vertex_joints.x) * vertex_weights.x +
              joint(pose, vertex_joints.y) * vertex_weights.y +
              joint(pose, vertex_joints.z) * vertex_weights.z +
              joint(pose, vertex_joints.w) * vertex_weights.w,
          position, normal, tangent);
#endif
    apply(instance_world, position, normal, tangent);

    gl_Position = view_projection * vec4(position, 1.0);
    world_position = position;
    world_normal = unit(normal);
    world_tangent = vec4(unit(tangent.xyz), tangent.w);
    color = BASE_COLOR * vertex_color * instance_tint;
    base_color_uv = map_uv(0);
    metal_rough_uv = map_uv(1);
    specular_uv = map_uv(2);
    normal_uv = map_uv(3);
    emissive_uv = map_uv(4);
    occlusion_uv = map_uv(5);
    layer_uv = vertex_uv0;
#ifdef PER_FACE
    Surface surface = Surface(position, world_normal, world_normal, color.rgb, vec3(0.0), 1.0);
    color.rgb = sky_answer(surface) + suns_answer(surface) + EMISSIVE;
#ifdef ENCODED
    color.rgb = to_srgb(color.rgb);
#endif
#endif
}
