// Brings light of any brightness into the range of a screen.
#include "post/layer.glsl"

uniform int layer_curve; // SkToneCurve
uniform float layer_exposure;

// Krzysztof Narkowicz's rational fit to the ACES curve.
vec3 filmic(vec3 x)
{
    return min(x * (2.51 * x + 0.03) / (x * (2.43 * x + 0.59) + 0.14), 1.0);
}

vec3 layer(vec2 uv)
{
    vec3 color = previous(uv) * exp2(layer_exposure);
    // The fit expects its input scaled so; middle grey then stays about where it was.
    return layer_curve == 0 ? filmic(0.6 * color) : color / (1.0 + color);
}
