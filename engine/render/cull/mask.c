#include "render/cull/mask.h"

const SkMaskKernels *sk_mask_kernels(void)
{
    return __builtin_cpu_supports("avx2") ? &sk_mask_kernels_avx2 : &sk_mask_kernels_sse2;
}

void sk_mask_reset(SkMask *mask, int width, int height)
{
    mask->stride = (size_t)height + SK_MASK_MOST_LANES;
    mask->words.count = 0;
    SK_RESIZE(&mask->words, mask->stride * (size_t)((width + SK_MASK_WORD - 1) / SK_MASK_WORD));
}
