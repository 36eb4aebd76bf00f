# The page's WebAssembly modules. web/tools/bundle.ts turns them into the site.

afterglow_module(platform/js PUBLIC export work)
# Without RTTI, embind cannot name types in its own error messages.
target_compile_definitions(js PUBLIC EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
target_link_options(js PUBLIC
    -lembind --no-entry
    -sEXPORT_ES6 -sFILESYSTEM=0 -sSTACK_SIZE=1MB
    -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB
    -sINCOMING_MODULE_JS_API=instantiateWasm,onAbort
    -sEXPORTED_RUNTIME_METHODS=HEAPU8
    # The page's Content-Security-Policy forbids eval.
    -sDYNAMIC_EXECUTION=0)

afterglow_program(page web ui port js)
target_link_options(page PRIVATE -sENVIRONMENT=web -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2
    -sGL_ENABLE_GET_PROC_ADDRESS=0 -sGL_WORKAROUND_SAFARI_GETCONTEXT_BUG=0)

afterglow_program(worker worker port js)
target_link_options(worker PRIVATE -sENVIRONMENT=worker)

afterglow_program(preset-worker presets importer js)
target_link_options(preset-worker PRIVATE -sENVIRONMENT=worker -Oz -fwasm-exceptions -sSTACK_SIZE=4MB)
# SPIRV-Cross throws when a shader needs more than GLES 3 has.
foreach(target spirvcross importer)
    target_compile_options(${target} PRIVATE -fexceptions -fwasm-exceptions)
endforeach()
# libjpeg leaves by longjmp, which must then be of the same kind.
target_compile_options(image PRIVATE -sSUPPORT_LONGJMP=wasm)
target_link_options(worker PRIVATE -sSUPPORT_LONGJMP=wasm)

# The worker's pixel loops are built for speed. What paints pictures and builds scenes keeps the
# preset's -Os, and the rest, which the first frame waits for, is as small as it can be.
foreach(target image palette console)
    target_compile_options(${target} PRIVATE -O2)
endforeach()
foreach(target core sheet effect preset importer look plan export work port render imgui app ui js page)
    target_compile_options(${target} PRIVATE -Oz)
endforeach()
file(GLOB painters src/effect/pictures/*.cpp src/palette/builtin*.cpp)
set_source_files_properties(${painters} PROPERTIES COMPILE_OPTIONS -Os)
target_link_options(page PRIVATE -Oz)

# For clang-tidy.
file(WRITE ${PROJECT_BINARY_DIR}/sysroot.txt ${EMSCRIPTEN_SYSROOT})
