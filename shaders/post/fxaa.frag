// Smooths jagged edges, by Timothy Lottes's method: find the edge through this pixel, follow it to
// the nearer end of its stair step, and take in as much of the pixel across it as the true line
// would cover.
#include "post/layer.glsl"

const float LEAST_CONTRAST = 0.04;
const float LEAST_RELATIVE_CONTRAST = 0.125;
const int SEARCH_STEPS = 6;

// Roughly as bright as it looks.
float lightness(vec2 uv)
{
    return sqrt(luminance(clamp(previous(uv), 0.0, 1.0)));
}

// Walks along an edge until its lightness changes. Gives the pixels walked, and that change.
vec2 find_end(vec2 start, vec2 along, float edge, float tolerance)
{
    vec2 end = vec2(0.0);
    for (int i = 0; i < SEARCH_STEPS && abs(end.y) < tolerance; i++) {
        end.x += max(float(i), 1.0);
        end.y = lightness(start + along * end.x) - edge;
    }
    return end;
}

vec3 layer(vec2 uv)
{
    vec2 right = vec2(1.0 / picture_size.x, 0.0);
    vec2 up = vec2(0.0, 1.0 / picture_size.y);
    float here = lightness(uv);
    vec2 row = vec2(lightness(uv - right), lightness(uv + right));
    vec2 column = vec2(lightness(uv - up), lightness(uv + up));
    vec2 high = max(max(row, column), here);
    vec2 low = min(min(row, column), here);
    float contrast = max(high.x, high.y) - min(low.x, low.y);
    if (contrast < max(LEAST_CONTRAST, LEAST_RELATIVE_CONTRAST * max(high.x, high.y)))
        return previous(uv);

    vec2 below = vec2(lightness(uv - up - right), lightness(uv - up + right));
    vec2 above = vec2(lightness(uv + up - right), lightness(uv + up + right));
    vec3 bend_upward = abs(vec3(below + above - 2.0 * row, column.x + column.y - 2.0 * here));
    vec3 bend_sideways = abs(vec3(below.x + below.y, above.x + above.y, row.x + row.y) -
                             2.0 * vec3(column, here));
    bool is_level = dot(bend_upward - bend_sideways, vec3(1.0, 1.0, 2.0)) >= 0.0;

    vec2 sides = (is_level ? column : row) - here;
    bool is_first_side = abs(sides.x) >= abs(sides.y);
    float jump = is_first_side ? sides.x : sides.y;
    vec2 across = (is_level ? up : right) * (is_first_side ? -1.0 : 1.0);
    vec2 along = is_level ? right : up;

    vec2 start = uv + 0.5 * across;
    float edge = lightness(start);
    vec2 back = find_end(start, -along, edge, 0.25 * abs(jump));
    vec2 ahead = find_end(start, along, edge, 0.25 * abs(jump));
    vec2 nearer = back.x < ahead.x ? back : ahead;
    // Only where the other side takes over at that end does the true line cut through this pixel.
    bool is_cut = nearer.y * jump > 0.0;
    float cover = is_cut ? 0.5 - nearer.x / (back.x + ahead.x) : 0.0;

    // A speck thinner than a pixel has no edge to follow.
    float around = dot(2.0 * (row + column) + below + above, vec2(1.0 / 12.0));
    float speck = smoothstep(0.0, 1.0, abs(around - here) / contrast);
    return previous(uv + across * max(cover, 0.5 * speck * speck));
}
