# afterglow_embed(TARGET FUNCTION HEADER PATTERN...) compiles the text files that match into TARGET,
# as `std::vector<SourceFile> FUNCTION()`, which HEADER declares.
function(afterglow_embed target function header)
    file(GLOB_RECURSE paths CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${ARGN})
    # This list changes when a file is removed, which no file's date would show.
    set(list ${PROJECT_BINARY_DIR}/${function}.txt)
    file(CONFIGURE OUTPUT ${list} CONTENT "${paths}")
    list(TRANSFORM paths PREPEND ${PROJECT_SOURCE_DIR}/)
    add_custom_command(OUTPUT ${function}.cpp
        COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DLIST=${list} -DFUNCTION=${function}
                -DHEADER=${header} -P ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embed_files.cmake
        DEPENDS ${paths} ${list}
        COMMENT "Embedding ${function}" VERBATIM)
    target_sources(${target} PRIVATE ${function}.cpp)
    # clang-tidy reads the batches, and may do so before this file is written.
    set_source_files_properties(${function}.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
