#include "preset/outline.hpp"

#include "fuzz/target.hpp"

/// The input is a preset, and after each form feed another
/// file: 1.slang, 2.slangp, 3.glsl, 4.slang…
void afterglow::fuzz(ByteView input) {
    accepted(PresetFiles::from_bundle(input));

    constexpr std::array endings = {".glsl", ".slang", ".slangp"};
    const auto texts = split(text_of(input), '\f');
    PresetFiles files("0.slangp", [&](const std::string& path) -> Result<Bytes> {
        for (size_t i = 0; i < texts.size(); ++i) {
            if (path == concat(i, i == 0 ? ".slangp" : endings.at(i % endings.size())))
                return Bytes(texts[i].begin(), texts[i].end());
        }
        return fail("it is missing");
    });
    const auto outline = read_outline(files);
    if (!accepted(outline)) return;

    auto kept = PresetFiles::from_bundle(files.bundle());
    require(kept && kept->bundle() == files.bundle(), "a bundle reads back as it was written");
    const auto again = read_outline(*kept);
    require(again && again->passes.size() == outline->passes.size(),
            "a bundle holds all that is needed");
}
