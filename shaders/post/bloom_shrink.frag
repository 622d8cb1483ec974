// Halves one level of the glow.
#include "post/bloom_blur.glsl"

void main()
{
    post_output = vec4(blurred_work(post_uv(), 0.75), 1.0);
}
