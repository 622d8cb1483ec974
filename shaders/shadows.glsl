// The part of a light that gets past what a shadow atlas holds. `texel` is a place in the atlas.
float shadow_lookup(sampler2DShadow atlas, vec2 size, vec2 texel, float depth)
{
#ifdef SOFT_SHADOWS
    // A tent three texels wide, from four lookups that each blend four comparisons.
    vec2 corner = floor(texel + 0.5);
    vec2 part = texel + 0.5 - corner;
    vec2 low_weight = 3.0 - 2.0 * part;
    vec2 high_weight = 1.0 + 2.0 * part;
    vec2 low = (corner - 1.5 + (2.0 - part) / low_weight) / size;
    vec2 high = (corner + 0.5 + part / high_weight) / size;
    return (low_weight.x * low_weight.y * textureLod(atlas, vec3(low, depth), 0.0) +
            high_weight.x * low_weight.y * textureLod(atlas, vec3(high.x, low.y, depth), 0.0) +
            low_weight.x * high_weight.y * textureLod(atlas, vec3(low.x, high.y, depth), 0.0) +
            high_weight.x * high_weight.y * textureLod(atlas, vec3(high, depth), 0.0)) / 16.0;
#else
    return textureLod(atlas, vec3(texel / size, depth), 0.0);
#endif
}

// The texels by which a point is lifted off its surface before the lookup, so that the surface does
// not shade itself.
#ifdef SOFT_SHADOWS
const float SHADOW_LIFT = 1.2;
#else
const float SHADOW_LIFT = 0.6;
#endif
