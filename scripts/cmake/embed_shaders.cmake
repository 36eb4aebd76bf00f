# Run as a script: writes the files under ROOT/shaders into OUTPUT as builtin_sources().

file(GLOB_RECURSE paths RELATIVE ${ROOT} ${ROOT}/shaders/*.glsl ${ROOT}/shaders/*.frag ${ROOT}/shaders/*.txt)
set(code "#include \"effect/catalogue.hpp\"\n\n")
string(APPEND code "std::vector<afterglow::SourceFile> afterglow::builtin_sources() {\n")
string(APPEND code "static const char* const files[][2] = {\n")
foreach(path IN LISTS paths)
    file(READ ${ROOT}/${path} text)
    string(APPEND code "{\"${path}\", R\"shader(${text})shader\"},\n")
endforeach()
string(APPEND code "};\nstd::vector<SourceFile> sources;\n")
string(APPEND code "for (const auto& file : files) sources.push_back({file[0], file[1]});\n")
string(APPEND code "return sources;\n}\n")
file(WRITE ${OUTPUT} "${code}")
