# libjpeg-turbo's decoder. Its x86-64 assembly, which needs NASM, gives the same pixels as its C.

if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
    include(CheckLanguage)
    check_language(ASM_NASM)
endif()

# Version 2, which Debian 13 has, keeps its sources at the top.
file(GLOB libjpeg_header ${libjpeg_SOURCE_DIR}/jpeglib.h ${libjpeg_SOURCE_DIR}/src/jpeglib.h)
cmake_path(GET libjpeg_header PARENT_PATH libjpeg_code)
set(simd ${libjpeg_SOURCE_DIR}/simd)
set(libjpeg_SOURCE_DIR ${libjpeg_code})

# The variables are those of the library's header templates.
function(configure_libjpeg folder)
    set(JPEG_LIB_VERSION 62)
    set(VERSION 0)
    set(LIBJPEG_TURBO_VERSION_NUMBER 0)
    set(BITS_IN_JSAMPLE 8)
    set(WITH_SIMD ${CMAKE_ASM_NASM_COMPILER})
    set(INLINE "inline __attribute__((always_inline))")
    set(HIDDEN "__attribute__((visibility(\"hidden\")))")
    set(THREAD_LOCAL __thread)
    set(SIZE_T ${CMAKE_SIZEOF_VOID_P})
    foreach(header jconfig.h jconfigint.h jversion.h)
        configure_file(${libjpeg_SOURCE_DIR}/${header}.in ${folder}/${header})
    endforeach()
endfunction()
configure_libjpeg(${PROJECT_BINARY_DIR}/libjpeg)

library(libjpeg INCLUDE .
    SOURCES jcomapi.c jdapi*.c jdcoefct.c jdcolor.c jddctmgr.c jdhuff.c jdinput.c jdmainct.c
            jddiffct.c jdlhuff.c jdlossls.c
            jdmarker.c jdmaster.c jdmerge.c jdphuff.c jdpostct.c jdsample.c jerror.c jidct*.c
            jmemmgr.c jmemnobs.c jquant*.c jutils.c)
target_include_directories(libjpeg SYSTEM PUBLIC ${PROJECT_BINARY_DIR}/libjpeg)
# Or the environment could choose other code and another limit on memory.
target_compile_definitions(libjpeg PRIVATE NO_GETENV NO_PUTENV)
# Deeper pictures are refused before they get here. Their steps are the 8-bit ones, which refuse too.
foreach(step 1pass_quantizer 2pass_quantizer color_deconverter merged_upsampler upsampler inverse_dct
        d_coef_controller d_diff_controller d_main_controller d_post_controller lossless_decompressor)
    set_property(SOURCE ${libjpeg_SOURCE_DIR}/jdmaster.c APPEND PROPERTY COMPILE_DEFINITIONS
        j12init_${step}=jinit_${step} j16init_${step}=jinit_${step})
endforeach()

if(CMAKE_ASM_NASM_COMPILER)
    enable_language(ASM_NASM)
    file(GLOB assembly ${simd}/x86_64/*.asm)
    list(FILTER assembly EXCLUDE REGEX "ext-[a-z0-9]+.asm$")  # included by the others
    add_library(libjpeg-assembly OBJECT EXCLUDE_FROM_ALL ${assembly})
    target_include_directories(libjpeg-assembly PRIVATE ${simd}/nasm ${simd}/x86_64)
    target_compile_definitions(libjpeg-assembly PRIVATE ELF PIC __x86_64__)
    target_sources(libjpeg PRIVATE ${simd}/x86_64/jsimd.c $<TARGET_OBJECTS:libjpeg-assembly>)
elseif(EXISTS ${libjpeg_SOURCE_DIR}/jsimd_none.c)
    target_sources(libjpeg PRIVATE ${libjpeg_SOURCE_DIR}/jsimd_none.c)
endif()
