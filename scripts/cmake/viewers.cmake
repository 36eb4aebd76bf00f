# Assembles src/console/viewers, and compiles the results into the console module.

set(folder ${PROJECT_BINARY_DIR}/viewers)
file(MAKE_DIRECTORY ${folder})

# viewer(NAME COMMAND...): in the commands, NAME.s is the source, and NAME.bin must be the result.
function(viewer name)
    set(source ${PROJECT_SOURCE_DIR}/src/console/viewers/${name}.s)
    list(TRANSFORM ARGN REPLACE "^${name}\\.s$" ${source})
    add_custom_command(OUTPUT ${folder}/${name}.bin ${ARGN}
        DEPENDS ${source} WORKING_DIRECTORY ${folder} COMMENT "Assembling ${name}.s" VERBATIM)
    set(viewers ${viewers} ${folder}/${name}.bin PARENT_SCOPE)
endfunction()

foreach(name nes snes c64)
    viewer(${name} COMMAND ca65 ${name}.s -o ${name}.o COMMAND ld65 -t none ${name}.o -o ${name}.bin)
endforeach()
set(z80 z80-unknown-coff)
viewer(gameboy COMMAND ${z80}-as -march=gbz80 gameboy.s -o gameboy.o
    COMMAND ${z80}-objcopy -O binary gameboy.o gameboy.bin)
viewer(master-system COMMAND ${z80}-as master-system.s -o master-system.o
    COMMAND ${z80}-ld -Ttext 0 -e 0 --oformat binary master-system.o -o master-system.bin)
viewer(megadrive COMMAND m68k-linux-gnu-as -m68000 megadrive.s -o megadrive.o
    COMMAND m68k-linux-gnu-objcopy -O binary megadrive.o megadrive.bin)

add_custom_command(OUTPUT viewer_code.cpp
    COMMAND ${CMAKE_COMMAND} "-DFILES=${viewers}" -P ${CMAKE_CURRENT_LIST_DIR}/embed_viewers.cmake
    DEPENDS ${viewers} ${CMAKE_CURRENT_LIST_DIR}/embed_viewers.cmake
    COMMENT "Embedding the viewers" VERBATIM)
target_sources(console PRIVATE viewer_code.cpp)
# clang-tidy reads the batches, and may do so before this file is written.
set_source_files_properties(viewer_code.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
