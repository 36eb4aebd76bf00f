# Compiles the pixel fonts' BDF files into the effect module, as effect/text/font.hpp declares them.

set(code "#include \"effect/text/font.hpp\"\n")

# Their codes and their shapes are apart, so that a program that only asks for the first lacks the second.
function(add_font name path)
    file(READ ${path} text)
    string(REGEX MATCHALL "\nENCODING [0-9]+[^B]*BBX[^S]*ENDCHAR" glyphs "${text}")
    foreach(glyph IN LISTS glyphs)
        string(REGEX MATCH "ENCODING ([0-9]+)[^B]*BBX ([^\n]*)\nBITMAP(.*)ENDCHAR" glyph "${glyph}")
        string(REPLACE "\n" "" rows "${CMAKE_MATCH_3}")
        string(REPLACE "0" "" ink "${rows}")
        # Spleen has blanks in place of the characters that have yet to be drawn.
        if(CMAKE_MATCH_1 LESS 10240 AND (NOT ink STREQUAL "" OR CMAKE_MATCH_1 EQUAL 32 OR CMAKE_MATCH_1 EQUAL 160))
            string(APPEND codes "${CMAKE_MATCH_1},")
            string(APPEND shapes "\"${CMAKE_MATCH_2} ${rows}\\n\"\n")
        endif()
    endforeach()
    string(APPEND code "static const char16_t ${name}[] = {${codes}0};\n"
        "std::u16string_view afterglow::${name}_codes() { return ${name}; }\n"
        "const char* afterglow::${name}_shapes() { return ${shapes}; }\n")
    set(code "${code}" PARENT_SCOPE)
endfunction()

add_font(topaz ${topaz_SOURCE_DIR}/src/regular-glyphs.bdf)
foreach(size 6x12 8x16)
    add_font(spleen${size} ${spleen_SOURCE_DIR}/spleen-${size}.bdf)
endforeach()
file(READ ${topaz_SOURCE_DIR}/LICENSE topaz_licence)
file(READ ${spleen_SOURCE_DIR}/LICENSE spleen_licence)
string(APPEND code "const char* afterglow::font_licences() { return R\"text("
    "Topaz Unicode\n\n${topaz_licence}\nSpleen\n\n${spleen_licence})text\"; }\n")
file(CONFIGURE OUTPUT pixel_fonts.cpp CONTENT "${code}")
target_sources(effect PRIVATE ${PROJECT_BINARY_DIR}/pixel_fonts.cpp)
set_source_files_properties(${PROJECT_BINARY_DIR}/pixel_fonts.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
