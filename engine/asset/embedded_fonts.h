/* Two TrueType files, which the build puts into the programs (cmake/Fonts.cmake). */
#pragma once

extern const unsigned char sk_embedded_font[], sk_embedded_bold_font[];
