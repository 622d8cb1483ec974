# One libFuzzer program per C file here: the target fuzz_FILE, in bin/fuzz. Only the fuzz preset
# counts the engine's coverage; in the sanitize preset they can be built by name, to run an input.
skene_library(fuzz_frame tests/fuzz/frame LINKS editor_viewport menus test_support)
target_sources(skene_fuzz_frame PRIVATE ../script/random_edits.c)
target_compile_definitions(skene_fuzz_frame PRIVATE "SOURCE_FOLDER=\"${PROJECT_SOURCE_DIR}\"")
target_link_options(skene_fuzz_frame INTERFACE -fsanitize=fuzzer)
foreach(name access chmod fdatasync fsync getcwd mkdir open opendir realpath remove rename stat
             sk_clock_seconds sk_entropy sk_processor_count)
    target_link_options(skene_fuzz_frame INTERFACE -Wl,--wrap=${name})
endforeach()

add_custom_target(fuzzers)
file(GLOB sources CONFIGURE_DEPENDS *.c)
foreach(source IN LISTS sources)
    cmake_path(GET source STEM name)
    skene_executable(fuzz_${name} SOURCES ${source} LINKS fuzz_frame)
    target_compile_options(fuzz_${name} PRIVATE -fsanitize=fuzzer-no-link)
    set_target_properties(fuzz_${name} PROPERTIES
        OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin/fuzz)
    add_dependencies(fuzzers fuzz_${name})
    if(SKENE_FUZZ)
        add_test(NAME fuzz_${name} COMMAND fuzz_${name} --quick)
    endif()
endforeach()
