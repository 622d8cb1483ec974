# Ogg, Vorbis and Speex as one static library, and OpenAL's headers.
cmake_minimum_required(VERSION 3.25)
project(skene_codecs C)

set(SOURCES "" CACHE PATH "The folder that scripts/fetch-sources.sh filled")
set(generated ${PROJECT_BINARY_DIR}/include)

set(INCLUDE_INTTYPES_H 0)
set(INCLUDE_STDINT_H 1)
set(INCLUDE_SYS_TYPES_H 0)
set(INCLUDE_STDINT "#include <stdint.h>")
foreach(bits 16 32 64)
    set(SIZE${bits} int${bits}_t)
    set(USIZE${bits} uint${bits}_t)
endforeach()
configure_file(${SOURCES}/libogg/include/ogg/config_types.h.in ${generated}/ogg/config_types.h)
configure_file(${SOURCES}/speex/include/speex/speex_config_types.h.in
               ${generated}/speex/speex_config_types.h)

file(GLOB files ${SOURCES}/libogg/src/*.c ${SOURCES}/libvorbis/lib/*.c)
list(FILTER files EXCLUDE REGEX "/(barkmel|psytune|tone)\\.c$")
file(GLOB speex ${SOURCES}/speex/libspeex/*.c)
list(FILTER speex EXCLUDE REGEX "/(testenc.*|kiss_fft.*|smallft|vorbis_psy)\\.c$")
# Speex would otherwise write to standard error about each damaged frame.
set_source_files_properties(${speex} PROPERTIES COMPILE_DEFINITIONS
    "FLOATING_POINT;VAR_ARRAYS;EXPORT=;DISABLE_WARNINGS;DISABLE_NOTIFICATIONS")

set(headers ${SOURCES}/libogg/include ${SOURCES}/libvorbis/include ${SOURCES}/speex/include
            ${generated})
add_library(codecs STATIC ${files} ${speex})
target_include_directories(codecs PRIVATE ${headers} ${generated}/speex ${SOURCES}/libvorbis/lib)
target_compile_options(codecs PRIVATE -O2 -w -ffp-contract=off -ffunction-sections -fdata-sections)
install(TARGETS codecs DESTINATION lib)
foreach(folder IN LISTS headers ITEMS ${SOURCES}/openal-soft/include)
    install(DIRECTORY ${folder}/ DESTINATION include FILES_MATCHING PATTERN *.h)
endforeach()
