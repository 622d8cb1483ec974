// A line just outside a mask.
uniform sampler2D mask;
uniform vec4 color;
uniform float width; // Pixels.

out vec4 result;

void main()
{
    vec2 pixel = 1.0 / vec2(textureSize(mask, 0));
    vec2 uv = gl_FragCoord.xy * pixel;
    // The diagonal taps are filtered between texels, which smooths the line's outer edge.
    vec2 straight = width * pixel;
    vec2 slant = 0.7071 * straight;
    float near = 0.0;
    for (float side = -1.0; side <= 1.0; side += 2.0) {
        near += textureLod(mask, uv + vec2(side * straight.x, 0.0), 0.0).r;
        near += textureLod(mask, uv + vec2(0.0, side * straight.y), 0.0).r;
        near += textureLod(mask, uv + vec2(side * slant.x, slant.y), 0.0).r;
        near += textureLod(mask, uv + vec2(side * slant.x, -slant.y), 0.0).r;
    }
    float inside = texelFetch(mask, ivec2(gl_FragCoord.xy), 0).r;
    result = vec4(color.rgb, color.a * min(0.6 * near, 1.0) * (1.0 - inside));
}
