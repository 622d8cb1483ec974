# Puts OpenAL Soft beside the Windows programs, under the name that engine/audio/mixer.h gives.
if(WIN32)
    find_file(openal_library NAMES OpenAL32.dll libopenal-1.dll NO_CACHE REQUIRED NO_DEFAULT_PATH
              NO_CMAKE_FIND_ROOT_PATH PATHS ${SKENE_PREFIX}/bin $ENV{MINGW_PREFIX}/bin)
    configure_file(${openal_library} ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/soft_oal.dll COPYONLY)
    install(FILES ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/soft_oal.dll TYPE BIN COMPONENT programs)
endif()
