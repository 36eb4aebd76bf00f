cmake_minimum_required(VERSION 3.21)
project(afterglow VERSION 0.3.0 DESCRIPTION "Retro screen effects, exact to the pixel" LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

option(AFTERGLOW_WERROR "Take warnings in our own code for errors" OFF)
option(AFTERGLOW_SYSTEM_LIBRARIES "Use the system's copy of a library that is new enough" ON)
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

include(scripts/cmake/targets.cmake)
include(scripts/cmake/embed.cmake)
include(scripts/cmake/libraries.cmake)

# One target for each folder of src/, lowest first. A module includes only those above it here.
afterglow_module(core PUBLIC expected PRIVATE xxhash)

afterglow_module(image PUBLIC core PRIVATE giflib lcms2 libdeflate libjpeg libwebp stb)
target_compile_options(image PRIVATE $<$<CXX_COMPILER_ID:GNU>:-O3>)  # GCC vectorises little below

afterglow_module(palette PUBLIC image PRIVATE glm utfcpp)

afterglow_module(sheet PUBLIC palette PRIVATE json pugixml)

afterglow_module(console PUBLIC palette)
target_compile_options(console PRIVATE $<$<CXX_COMPILER_ID:GNU>:-O3>)

afterglow_module(effect PUBLIC console sheet PRIVATE glm libdeflate utfcpp)
include(scripts/cmake/fonts.cmake)
include(scripts/cmake/shaders.cmake)

afterglow_module(preset PUBLIC effect)

afterglow_module(importer PUBLIC preset PRIVATE glslang spirvcross)

afterglow_module(look PUBLIC effect)

afterglow_module(plan PUBLIC look)

afterglow_module(export PUBLIC plan)

afterglow_module(work PUBLIC effect)

afterglow_module(fit PUBLIC plan work)

afterglow_module(port PUBLIC fit PRIVATE json utfcpp)
afterglow_embed(port port_templates port/files/template.hpp src/port/templates/* web/player/*)

afterglow_module(gl PUBLIC image $<$<NOT:$<PLATFORM_ID:Emscripten>>:PkgConfig::glesv2>)

afterglow_module(scene PUBLIC effect gl PRIVATE glm)

afterglow_module(render PUBLIC export fit scene)

afterglow_module(app PUBLIC render port)

afterglow_module(ui PUBLIC app imgui)

if(EMSCRIPTEN)
    include(scripts/cmake/wasm.cmake)
else()
    afterglow_module(platform/egl PUBLIC core PRIVATE PkgConfig::egl)
    afterglow_module(platform/files PUBLIC importer)

    find_package(Threads REQUIRED)
    afterglow_module(platform/media PUBLIC app files Threads::Threads)
    afterglow_program(afterglow cli media port egl cli11 httplib json)
    afterglow_program(afterglow-bench bench render egl files cli11)
    include(scripts/cmake/desktop.cmake)

    include(scripts/cmake/package.cmake)

    find_package(GTest CONFIG QUIET)
    if(TARGET GTest::gmock)
        enable_testing()
        add_subdirectory(tests)
    else()
        message(STATUS "The tests are left out: they need GoogleTest and GoogleMock")
    endif()
endif()
