# The page's WebAssembly modules. web/tools/bundle.ts turns them into the site.

afterglow_module(platform/js PUBLIC export work)
# Without RTTI, embind cannot name types in its own error messages.
target_compile_definitions(js PUBLIC EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
target_link_options(js PUBLIC
    -lembind --no-entry
    -sEXPORT_ES6 -sFILESYSTEM=0 -sSTACK_SIZE=1MB
    -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB
    -sINCOMING_MODULE_JS_API=instantiateWasm
    -sEXPORTED_RUNTIME_METHODS=HEAPU8
    # The page's Content-Security-Policy forbids eval.
    -sDYNAMIC_EXECUTION=0)

afterglow_program(page web ui port js)
target_link_options(page PRIVATE -sENVIRONMENT=web -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2
    -sGL_ENABLE_GET_PROC_ADDRESS=0 -sGL_WORKAROUND_SAFARI_GETCONTEXT_BUG=0)

afterglow_program(reader reader js)
afterglow_program(worker worker js)
afterglow_program(writer writer port js)
afterglow_program(compiler compiler port js)
foreach(target reader worker writer compiler)
    # libjpeg leaves by longjmp.
    target_link_options(${target} PRIVATE -sENVIRONMENT=worker -sSUPPORT_LONGJMP=wasm)
endforeach()
target_compile_options(image PRIVATE -sSUPPORT_LONGJMP=wasm)

afterglow_program(preset-worker presets importer js)
target_link_options(preset-worker PRIVATE -sENVIRONMENT=worker -Oz -fwasm-exceptions -sSTACK_SIZE=4MB)
# SPIRV-Cross throws when a shader needs more than GLES 3 has.
foreach(target spirvcross importer)
    target_compile_options(${target} PRIVATE -fexceptions -fwasm-exceptions)
endforeach()

# The worker's pixel loops are built for speed. What paints pictures and builds scenes keeps the
# preset's -Os, and the rest, which the first frame waits for, is as small as it can be.
foreach(target image palette console)
    target_compile_options(${target} PRIVATE -O2)
endforeach()
foreach(target core sheet effect preset importer look plan export work fit port render lcms2 pugixml imgui app ui js page)
    target_compile_options(${target} PRIVATE -Oz)
endforeach()

# compile_apart(MODULE OPTION GLOB...) gives some of a module's files a batch, and that option, of their own.
function(compile_apart module option)
    file(GLOB apart CONFIGURE_DEPENDS ${ARGN})
    get_target_property(sources ${module} SOURCES)
    list(REMOVE_ITEM sources ${apart})
    set_target_properties(${module} PROPERTIES SOURCES "${sources};$<TARGET_OBJECTS:${module}-apart>")
    add_library(${module}-apart OBJECT ${apart})
    get_target_property(libraries ${module} LINK_LIBRARIES)
    target_link_libraries(${module}-apart PRIVATE ${libraries})
    target_compile_options(${module}-apart PRIVATE ${option})
    afterglow_batch(${module}-apart)
endfunction()

compile_apart(effect -Os src/effect/pictures/*.cpp)
compile_apart(palette -Os src/palette/builtin.cpp src/palette/lut/builtin_luts.cpp)
# A first photo waits for the reader, so what no photo's pixels go through is small there too.
compile_apart(image -Oz src/image/read/aseprite/*.cpp src/image/read/bmp.cpp src/image/read/psd.cpp)
file(GLOB seldom ${libjpeg_SOURCE_DIR}/jquant*.c ${libjpeg_SOURCE_DIR}/jdm[ae]*.c
    ${libjpeg_SOURCE_DIR}/jidct[fr]*.c ${libjpeg_SOURCE_DIR}/jdl*.c ${libjpeg_SOURCE_DIR}/jddiff*.c
    ${libwebp_SOURCE_DIR}/src/dsp/yuv.c ${libwebp_SOURCE_DIR}/src/*/rescaler*.c
    ${libwebp_SOURCE_DIR}/src/utils/quant_levels_dec_utils.c)
set_source_files_properties(${seldom} PROPERTIES COMPILE_OPTIONS -Oz)
target_link_options(reader PRIVATE -Oz)
# The first frame need not wait for Dear ImGui's own font, which we never use. This version has no switch for it.
file(READ ${imgui_SOURCE_DIR}/imgui_draw.cpp code)
string(REPLACE "return proggy_clean_ttf_compressed_data_base85;" "return \"\";" code "${code}")
file(WRITE ${PROJECT_BINARY_DIR}/imgui_draw.txt "${code}")
configure_file(${PROJECT_BINARY_DIR}/imgui_draw.txt imgui_draw.cpp COPYONLY)
get_target_property(sources imgui SOURCES)
list(TRANSFORM sources REPLACE ".*/imgui_draw.cpp" ${PROJECT_BINARY_DIR}/imgui_draw.cpp)
set_target_properties(imgui PROPERTIES SOURCES "${sources}")
# Small functions compress better than they do once inlined.
target_link_options(page PRIVATE -Oz -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=40)

# Each module has a twin that also holds its functions' types; see src/platform/js/api.hpp.
foreach(target page reader worker writer compiler preset-worker)
    add_executable(${target}-types EXCLUDE_FROM_ALL)
    foreach(property SOURCES LINK_LIBRARIES LINK_OPTIONS)
        get_target_property(values ${target} ${property})
        list(FILTER values EXCLUDE REGEX "^-Oz|BINARYEN")
        set_target_properties(${target}-types PROPERTIES ${property} "${values}")
    endforeach()
    target_compile_definitions(${target}-types PRIVATE AFTERGLOW_DECLARES=true)
    target_compile_options(${target}-types PRIVATE -O0)
    target_link_options(${target}-types PRIVATE -O0 -sASSERTIONS=0)
    afterglow_batch(${target}-types)
endforeach()

file(WRITE ${PROJECT_BINARY_DIR}/version.txt ${PROJECT_VERSION})
add_custom_target(without-presets DEPENDS page reader worker writer compiler)

# For clang-tidy.
file(WRITE ${PROJECT_BINARY_DIR}/sysroot.txt ${EMSCRIPTEN_SYSROOT})
