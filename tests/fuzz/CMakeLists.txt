# Each file here is a libFuzzer target, which scripts/fuzz builds as fuzz-NAME. Other builds only
# compile them, so that they keep up with the code.
afterglow_sources(targets tests/fuzz)
foreach(source IN LISTS targets)
    get_filename_component(name ${source} NAME_WE)
    if(AFTERGLOW_FUZZ)
        add_executable(fuzz-${name} ${source})
        target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
    else()
        add_library(fuzz-${name} OBJECT ${source})
    endif()
    target_include_directories(fuzz-${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    target_link_libraries(fuzz-${name} PRIVATE strict plan preset)
endforeach()
