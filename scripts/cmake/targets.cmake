# How the project's own targets are compiled.

find_program(CCACHE ccache)
if(CCACHE)
    set(CMAKE_C_COMPILER_LAUNCHER ${CCACHE})
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

add_library(strict INTERFACE)
target_include_directories(strict INTERFACE ${PROJECT_SOURCE_DIR}/src)
target_compile_options(strict INTERFACE
    -Wall -Wextra -Wpedantic -Wshadow -Werror -Wno-missing-field-initializers
    # GCC 12 reports these wrongly inside std::string and std::variant.
    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict -Wno-maybe-uninitialized>
    # Fused multiply-add would make tables differ between processors.
    -ffp-contract=off)

if(EMSCRIPTEN)
    add_compile_options(-Wno-version-check)
    add_link_options(-Wno-version-check)
endif()

function(afterglow_sources variable folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.cpp)
    set(${variable} ${sources} PARENT_SCOPE)
endfunction()

# afterglow_module(FOLDER [PUBLIC ...] [PRIVATE ...]) builds src/FOLDER as a library of that name.
function(afterglow_module folder)
    cmake_path(GET folder FILENAME name)
    afterglow_sources(sources src/${folder})
    add_library(${name} STATIC ${sources})
    target_link_libraries(${name} PRIVATE strict ${ARGN})
endfunction()

# afterglow_program(NAME PLATFORM LIBRARY...) builds src/platform/PLATFORM as a program.
function(afterglow_program name platform)
    afterglow_sources(sources src/platform/${platform})
    add_executable(${name} ${sources})
    target_link_libraries(${name} PRIVATE strict ${ARGN})
    target_compile_definitions(${name} PRIVATE AFTERGLOW_VERSION="${PROJECT_VERSION}")
    if(NOT name STREQUAL "check-headers")
        add_dependencies(${name} checked-headers)
    endif()
endfunction()
