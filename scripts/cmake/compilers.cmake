# The two libraries that turn a RetroArch shader into GLSL ES.

library(glslang INCLUDE . DEFINE ENABLE_SPIRV ENABLE_OPT=0
    SOURCES glslang/GenericCodeGen/*.cpp glslang/MachineIndependent/*.cpp
            glslang/MachineIndependent/preprocessor/*.cpp glslang/ResourceLimits/ResourceLimits.cpp
            SPIRV/GlslangToSpv.cpp SPIRV/InReadableOrder.cpp SPIRV/Logger.cpp SPIRV/SpvBuilder.cpp
            SPIRV/SpvPostProcess.cpp
    BATCH_EXCEPT SPIRV/SpvBuilder.cpp)
function(write_glslang_version)
    include(${glslang_SOURCE_DIR}/parse_version.cmake)
    parse_version(${glslang_SOURCE_DIR}/CHANGES.md GLSLANG)
    set(major ${GLSLANG_VERSION_MAJOR})
    set(minor ${GLSLANG_VERSION_MINOR})
    set(patch ${GLSLANG_VERSION_PATCH})
    configure_file(${glslang_SOURCE_DIR}/build_info.h.tmpl glslang-include/glslang/build_info.h)
endfunction()
write_glslang_version()
target_include_directories(glslang PRIVATE ${PROJECT_BINARY_DIR}/glslang-include)

library(spirvcross INCLUDE .
    SOURCES spirv_cfg.cpp spirv_cross.cpp spirv_cross_parsed_ir.cpp spirv_glsl.cpp spirv_parser.cpp
    BATCH_EXCEPT spirv_glsl.cpp)

# They are large, and run once for each preset.
foreach(target glslang spirvcross)
    target_compile_options(${target} PRIVATE $<IF:$<PLATFORM_ID:Emscripten>,-Oz,-O1> -g0)
endforeach()
