# What scripts/package installs: the programs, the site, and the licences of all that they contain.

install(TARGETS afterglow DESTINATION bin)
install(DIRECTORY build/site DESTINATION share/afterglow OPTIONAL)
install(DIRECTORY build/licenses DESTINATION share/doc/afterglow OPTIONAL)
install(FILES README.md CHANGELOG.md LICENSE DESTINATION share/doc/afterglow)
install(DIRECTORY docs DESTINATION share/doc/afterglow)

set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Afterglow authors")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libegl-mesa0, libgl1-mesa-dri")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS ffmpeg)
include(CPack)
