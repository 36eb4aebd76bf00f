// A step of the build: fails with file and line if a file of shaders/ has a mistake.

#include <cstdio>

#include "effect/catalogue.hpp"

int main() {
    const auto catalogue = afterglow::load_catalogue(afterglow::builtin_sources());
    if (catalogue) return 0;
    std::fprintf(stderr, "%s\n", catalogue.error().message.c_str());
    return 1;
}
