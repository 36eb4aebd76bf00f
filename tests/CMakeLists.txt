find_package(GTest REQUIRED)

afterglow_sources(support_sources tests/support)
add_library(test-support STATIC ${support_sources})
target_include_directories(test-support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test-support PUBLIC strict render egl GTest::gmock)
target_compile_options(test-support PRIVATE -O1)
afterglow_batch(test-support)
set_property(SOURCE support/places.cpp PROPERTY COMPILE_DEFINITIONS
    AFTERGLOW_TESTS="${CMAKE_CURRENT_SOURCE_DIR}" AFTERGLOW_BUILD="${PROJECT_BINARY_DIR}")

# afterglow_tests(FOLDER LIBRARY...) builds tests/FOLDER as the program test-FOLDER.
function(afterglow_tests folder)
    afterglow_sources(sources tests/${folder})
    add_executable(test-${folder} ${sources})
    # Test code compiles several times faster unoptimised, and its pictures are small.
    target_compile_options(test-${folder} PRIVATE -O0)
    target_link_libraries(test-${folder} PRIVATE test-support GTest::gmock_main ${ARGN})
    afterglow_batch(test-${folder})
    add_test(NAME ${folder} COMMAND test-${folder} --gtest_brief=1)
endfunction()

afterglow_tests(core core)
afterglow_tests(image image)
afterglow_tests(palette palette)
afterglow_tests(effect)
afterglow_tests(look)
afterglow_tests(plan)
afterglow_tests(export)
afterglow_tests(app app)
afterglow_tests(render)
afterglow_tests(release)
afterglow_tests(port port)
afterglow_tests(scene)
afterglow_tests(cli json)
add_dependencies(test-cli afterglow)
afterglow_tests(desktop)
add_dependencies(test-desktop afterglow-desktop)

add_executable(write-shaders lint/write_shaders.cpp)
target_link_libraries(write-shaders PRIVATE strict render)

add_subdirectory(fuzz)
