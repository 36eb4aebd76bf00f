# What scripts/package installs: the programs, the site, and the licences of all that they contain.

set(site ${PROJECT_SOURCE_DIR}/build/site)
install(TARGETS afterglow afterglow-desktop DESTINATION bin)
install(DIRECTORY ${site} DESTINATION share/afterglow)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/build/licenses DESTINATION share/doc/afterglow)
install(FILES README.md LICENSE DESTINATION share/doc/afterglow)
install(DIRECTORY docs DESTINATION share/doc/afterglow)

foreach(row IN LISTS library_rows)
    string(REGEX MATCH "^[a-z0-9]+" name "${row}")
    file(GLOB texts LIST_DIRECTORIES false
        ${${name}_SOURCE_DIR}/LICENSE* ${${name}_SOURCE_DIR}/COPYING ${${name}_SOURCE_DIR}/copying.txt)
    list(GET texts 0 text)
    configure_file(${text} ${PROJECT_SOURCE_DIR}/build/licenses/${name}.txt COPYONLY)
endforeach()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Afterglow authors")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libegl-mesa0, libgl1-mesa-dri")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS ffmpeg)
include(CPack)
