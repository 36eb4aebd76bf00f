# How the project's own targets are compiled.

find_program(CCACHE ccache)
if(CCACHE)
    set(CMAKE_C_COMPILER_LAUNCHER ${CCACHE})
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

add_library(strict INTERFACE)
target_include_directories(strict INTERFACE ${PROJECT_SOURCE_DIR}/src)
target_compile_options(strict INTERFACE
    -Wall -Wextra -Wpedantic -Wshadow $<$<BOOL:${AFTERGLOW_WERROR}>:-Werror> -Wno-missing-field-initializers
    # GCC 12 reports these wrongly inside std::string and std::variant.
    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict -Wno-maybe-uninitialized>
    # Fused multiply-add would make tables differ between processors.
    -ffp-contract=off
    # So that a compiler's cache can serve a clone in any folder.
    -fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=)

set(batch_size 12)
if(EMSCRIPTEN)
    # Most people build the page once, and from nothing.
    set(batch_size 24)
    add_compile_options(-Wno-version-check)
    add_link_options(-Wno-version-check)
endif()

# Most of a file's time goes on the standard library's templates, so files are compiled in batches.
# Names in one folder's anonymous namespaces must therefore differ.
function(afterglow_batch target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE ${batch_size}
        UNITY_BUILD_CODE_BEFORE_INCLUDE "// NOLINTNEXTLINE(bugprone-suspicious-include)")
    # A batch includes its files, which GCC then takes for headers.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
endfunction()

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
    afterglow_batch(${name})
endfunction()

# afterglow_program(NAME PLATFORM LIBRARY...) builds src/platform/PLATFORM as a program.
function(afterglow_program name platform)
    afterglow_sources(sources src/platform/${platform})
    add_executable(${name} ${sources})
    target_link_libraries(${name} PRIVATE strict ${ARGN})
    afterglow_batch(${name})
    # Reading flags and serving files take no time, but their libraries are slow to optimise.
    list(FILTER sources INCLUDE REGEX "/(bench|cli|desktop)/(main|serve_command).cpp$")
    set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS -O0)
    target_compile_definitions(${name} PRIVATE AFTERGLOW_VERSION="${PROJECT_VERSION}")
    if(NOT name STREQUAL "check-headers")
        add_dependencies(${name} checked-headers)
    endif()
endfunction()
