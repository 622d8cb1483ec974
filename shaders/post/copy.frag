// Stands in for a last layer that had to be skipped.
#include "post/inputs.glsl"

void main()
{
    post_output = vec4(previous(post_uv()), 1.0);
}
