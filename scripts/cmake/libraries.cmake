# A target for each library of scripts/libraries.txt. Their own build files are not used: only the
# sources that we call are compiled, in the same way for both builds.

set(table ${PROJECT_SOURCE_DIR}/scripts/libraries.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${table})

if(NOT EMSCRIPTEN)
    find_package(PkgConfig QUIET)
    foreach(module egl glesv2)
        if(PKG_CONFIG_FOUND)
            pkg_check_modules(${module} QUIET IMPORTED_TARGET ${module})
        endif()
        if(NOT ${module}_FOUND)
            message(FATAL_ERROR "This needs pkg-config, EGL and GLES; see scripts/packages.txt.")
        endif()
    endforeach()
endif()

# Sets NAME_SOURCE_DIR, unless the system's copy will do. Then it makes the target of that.
function(locate name)
    file(STRINGS ${table} row REGEX "^${name} ")
    separate_arguments(row UNIX_COMMAND "${row}")
    list(GET row 1 version)
    list(GET row 2 modules)
    if(AFTERGLOW_SYSTEM_LIBRARIES AND NOT EMSCRIPTEN AND NOT modules STREQUAL "-")
        string(REPLACE "," ";" modules ${modules})
        list(TRANSFORM modules APPEND >=${version})
        pkg_check_modules(system_${name} QUIET IMPORTED_TARGET ${modules})
    endif()
    if(AFTERGLOW_SYSTEM_LIBRARIES AND system_${name}_FOUND)
        message(STATUS "Using the system's ${name}")
        add_library(${name} INTERFACE)
        target_link_libraries(${name} INTERFACE PkgConfig::system_${name})
        return()
    endif()
    execute_process(COMMAND ${PROJECT_SOURCE_DIR}/scripts/fetch-library ${name}
        OUTPUT_VARIABLE folder OUTPUT_STRIP_TRAILING_WHITESPACE RESULT_VARIABLE failed)
    if(failed)
        message(FATAL_ERROR "This needs ${name} ${version}.")
    endif()
    set(${name}_SOURCE_DIR ${folder} PARENT_SCOPE)
endfunction()

file(STRINGS ${table} rows REGEX "^[a-z]")
foreach(row IN LISTS rows)
    string(REGEX MATCH "^[a-z0-9]+" name "${row}")
    locate(${name})
endforeach()

# library(NAME INCLUDE folder... [SOURCES glob... [EXCEPT regex]] [DEFINE definition...] [BATCH_EXCEPT file...])
# With BATCH_EXCEPT it is compiled in batches, apart from those files, whose names would clash.
function(library name)
    if(TARGET ${name})
        return()
    endif()
    cmake_parse_arguments(arg "" "EXCEPT" "INCLUDE;SOURCES;DEFINE;BATCH_EXCEPT" ${ARGN})
    list(TRANSFORM arg_INCLUDE PREPEND ${${name}_SOURCE_DIR}/)
    list(TRANSFORM arg_SOURCES PREPEND ${${name}_SOURCE_DIR}/)
    if(arg_SOURCES)
        file(GLOB sources ${arg_SOURCES})
        if(arg_EXCEPT)
            list(FILTER sources EXCLUDE REGEX ${arg_EXCEPT})
        endif()
        add_library(${name} STATIC EXCLUDE_FROM_ALL ${sources})
        target_compile_options(${name} PRIVATE -w)
        if(arg_BATCH_EXCEPT)
            list(TRANSFORM arg_BATCH_EXCEPT PREPEND ${${name}_SOURCE_DIR}/)
            set_target_properties(${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 12)
            set_source_files_properties(${arg_BATCH_EXCEPT} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
        endif()
        set(scope PUBLIC)
    else()
        add_library(${name} INTERFACE)
        set(scope INTERFACE)
    endif()
    target_include_directories(${name} SYSTEM ${scope} ${arg_INCLUDE})
    target_compile_definitions(${name} ${scope} ${arg_DEFINE})
endfunction()

# The sanitizers apply to all that follows these, so a compiler's cache serves them to every build.
include(${CMAKE_CURRENT_LIST_DIR}/compilers.cmake)
add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:${AFTERGLOW_CXX_CHECKS}>"
    "$<$<COMPILE_LANGUAGE:C>:${AFTERGLOW_C_CHECKS}>")
add_link_options(${AFTERGLOW_CXX_CHECKS})

library(expected INCLUDE include)
library(xxhash INCLUDE . DEFINE XXH_INLINE_ALL XXH_NO_XXH3)
library(json INCLUDE include DEFINE JSON_NO_IO)
library(glm INCLUDE .)
library(utfcpp INCLUDE source)
library(cli11 INCLUDE include)
library(httplib INCLUDE .)

library(giflib INCLUDE . SOURCES dgif_lib.c gifalloc.c *reallocarray.c)
library(lcms2 INCLUDE include SOURCES src/*.c DEFINE CMS_NO_REGISTER_KEYWORD CMS_NO_HALF_SUPPORT
    BATCH_EXCEPT src/cmstypes.c src/cmsxform.c)
library(libdeflate INCLUDE . SOURCES lib/*.c lib/arm/*.c lib/x86/*.c)
if(libdeflate_SOURCE_DIR AND CMAKE_C_COMPILER_VERSION VERSION_GREATER_EQUAL 16)
    # New GCCs and Clangs refuse the way that Debian 13's version asks for AVX-512, which only the checksums use.
    target_compile_definitions(libdeflate PRIVATE
        LIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT_AVX512VNNI LIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT_VPCLMULQDQ)
endif()
if(NOT TARGET libjpeg)
    include(${CMAKE_CURRENT_LIST_DIR}/libjpeg.cmake)
endif()
if(EMSCRIPTEN)
    set(other_processors "_(mips.*|msa|neon|sse[0-9]+|avx2).c$")
endif()
library(libwebp INCLUDE . src DEFINE WEBP_REDUCE_CSP EXCEPT ${other_processors}
    SOURCES sharpyuv/*.c src/dec/*.c src/demux/*.c src/dsp/*.c src/enc/*.c src/mux/*.c src/utils/*.c)
library(pugixml INCLUDE src SOURCES src/pugixml.cpp DEFINE PUGIXML_NO_XPATH PUGIXML_NO_STL PUGIXML_NO_EXCEPTIONS)
library(stb INCLUDE .)

library(imgui INCLUDE . backends
    SOURCES imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp backends/imgui_impl_opengl3.cpp
    DEFINE IMGUI_IMPL_OPENGL_ES3 IMGUI_DEFINE_MATH_OPERATORS IMGUI_DISABLE_OBSOLETE_FUNCTIONS
           IMGUI_DISABLE_DEMO_WINDOWS IMGUI_DISABLE_DEBUG_TOOLS IMGUI_DISABLE_FILE_FUNCTIONS)
