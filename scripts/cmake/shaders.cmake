# Compiles the files of shaders/ into the effect module, and checks their headers at build time.

file(GLOB_RECURSE shader_files CONFIGURE_DEPENDS shaders/*.glsl shaders/*.frag shaders/*.txt)
# This list changes when a file is removed, which no file's date would show.
file(CONFIGURE OUTPUT shader_files.txt CONTENT "${shader_files}")
add_custom_command(OUTPUT builtin_sources.cpp
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DOUTPUT=builtin_sources.cpp
            -P ${CMAKE_CURRENT_LIST_DIR}/embed_shaders.cmake
    DEPENDS ${shader_files} ${PROJECT_BINARY_DIR}/shader_files.txt
    COMMENT "Embedding the shaders" VERBATIM)
target_sources(effect PRIVATE builtin_sources.cpp)

afterglow_program(check-headers check effect)
add_custom_command(OUTPUT headers.checked
    COMMAND check-headers
    COMMAND ${CMAKE_COMMAND} -E touch headers.checked
    DEPENDS check-headers
    COMMENT "Checking the shaders' headers" VERBATIM)
add_custom_target(checked-headers ALL DEPENDS headers.checked)
