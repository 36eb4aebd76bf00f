# Run as a script by viewers.cmake: writes viewer_code.cpp from FILES.

set(code "#include \"console/write/rom.hpp\"\n\n")
string(APPEND code "afterglow::ByteView afterglow::viewer_code(std::string_view name) {\n")
foreach(path IN LISTS FILES)
    cmake_path(GET path STEM name)
    file(READ ${path} digits HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes "${digits}")
    string(APPEND code "if (static const uint8_t code[] = {${bytes}}; name == \"${name}\") return code;\n")
endforeach()
file(WRITE viewer_code.cpp "${code}return {};\n}\n")
