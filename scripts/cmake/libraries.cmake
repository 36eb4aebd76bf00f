# A target for each library of scripts/libraries.txt. Their own build files are not used: only the
# sources that we call are compiled, in the same way for both builds.

include(FetchContent)

set(table ${PROJECT_SOURCE_DIR}/scripts/libraries.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${table})
file(STRINGS ${table} library_rows REGEX "^[a-z]")
foreach(row IN LISTS library_rows)
    separate_arguments(row)
    list(GET row 0 name)
    list(GET row 3 upstream)
    list(GET row 4 tag)
    FetchContent_Declare(${name} GIT_REPOSITORY ${upstream} GIT_TAG ${tag} SOURCE_SUBDIR unused)
    FetchContent_MakeAvailable(${name})
endforeach()

# library(NAME INCLUDE folder... [SOURCES glob...] [DEFINE definition...])
function(library name)
    cmake_parse_arguments(arg "" "" "INCLUDE;SOURCES;DEFINE" ${ARGN})
    list(TRANSFORM arg_INCLUDE PREPEND ${${name}_SOURCE_DIR}/)
    list(TRANSFORM arg_SOURCES PREPEND ${${name}_SOURCE_DIR}/)
    if(arg_SOURCES)
        file(GLOB sources ${arg_SOURCES})
        add_library(${name} STATIC EXCLUDE_FROM_ALL ${sources})
        target_compile_options(${name} PRIVATE -w)
        set(scope PUBLIC)
    else()
        add_library(${name} INTERFACE)
        set(scope INTERFACE)
    endif()
    target_include_directories(${name} SYSTEM ${scope} ${arg_INCLUDE})
    target_compile_definitions(${name} ${scope} ${arg_DEFINE})
endfunction()

library(expected INCLUDE include)
library(xxhash INCLUDE . DEFINE XXH_INLINE_ALL)
library(json INCLUDE include DEFINE JSON_NO_IO)
library(glm INCLUDE .)
library(utfcpp INCLUDE source)
library(cli11 INCLUDE include)
library(httplib INCLUDE .)

library(giflib INCLUDE . SOURCES dgif_lib.c gifalloc.c openbsd-reallocarray.c)
library(lcms2 INCLUDE include SOURCES src/*.c DEFINE CMS_NO_REGISTER_KEYWORD CMS_NO_HALF_SUPPORT)
library(libdeflate INCLUDE . SOURCES lib/*.c lib/arm/*.c lib/x86/*.c)
include(${CMAKE_CURRENT_LIST_DIR}/libjpeg.cmake)
library(libwebp INCLUDE . src DEFINE WEBP_REDUCE_CSP
    SOURCES sharpyuv/*.c src/dec/*.c src/demux/*.c src/dsp/*.c src/enc/*.c src/mux/*.c src/utils/*.c)
library(stb INCLUDE .)
include(${CMAKE_CURRENT_LIST_DIR}/compilers.cmake)

library(imgui INCLUDE . backends
    SOURCES imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp backends/imgui_impl_opengl3.cpp
    DEFINE IMGUI_IMPL_OPENGL_ES3 IMGUI_DEFINE_MATH_OPERATORS IMGUI_DISABLE_OBSOLETE_FUNCTIONS
           IMGUI_DISABLE_DEMO_WINDOWS IMGUI_DISABLE_DEBUG_TOOLS IMGUI_DISABLE_FILE_FUNCTIONS)
