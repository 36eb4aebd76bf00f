# Compiles the files of shaders/ into the effect module, and checks their headers at build time.

afterglow_embed(effect builtin_sources effect/catalogue.hpp
    shaders/*.glsl shaders/*.frag shaders/*.txt)

afterglow_program(check-headers check effect)
add_custom_command(OUTPUT headers.checked
    COMMAND check-headers
    COMMAND ${CMAKE_COMMAND} -E touch headers.checked
    DEPENDS check-headers
    COMMENT "Checking the shaders' headers" VERBATIM)
add_custom_target(checked-headers ALL DEPENDS headers.checked)
