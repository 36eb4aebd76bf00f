# The desktop window, with the system's GLFW, and its Inter font compiled in.

find_package(glfw3 3.3 QUIET)
foreach(weight Regular SemiBold)
    find_file(INTER_${weight} NAMES Inter-${weight}.otf Inter-${weight}.ttf
        PATHS /usr/share/fonts PATH_SUFFIXES opentype/inter truetype/inter inter rsms-inter-fonts)
endforeach()
if(NOT glfw3_FOUND OR NOT INTER_Regular OR NOT INTER_SemiBold)
    message(STATUS "afterglow-desktop is left out: it needs GLFW and the font Inter")
    return()
endif()

add_library(imgui-glfw STATIC EXCLUDE_FROM_ALL ${imgui_SOURCE_DIR}/backends/imgui_impl_glfw.cpp)
target_link_libraries(imgui-glfw PUBLIC imgui glfw)
target_compile_definitions(imgui-glfw PUBLIC GLFW_INCLUDE_NONE)

set(code "#include \"platform/desktop/fonts.hpp\"\n")
foreach(weight Regular SemiBold)
    file(READ ${INTER_${weight}} digits HEX)
    string(REGEX REPLACE ".." "0x\\0," numbers ${digits})
    string(TOLOWER ${weight} name)
    string(APPEND code "static const uint8_t ${name}[] = {${numbers}};\n"
        "const afterglow::ByteView afterglow::inter_${name} = ${name};\n")
endforeach()
file(CONFIGURE OUTPUT fonts.cpp CONTENT "${code}")

afterglow_program(afterglow-desktop desktop ui media cli11 imgui-glfw)
target_sources(afterglow-desktop PRIVATE ${PROJECT_BINARY_DIR}/fonts.cpp)
install(TARGETS afterglow-desktop DESTINATION bin)
