#include "console/write/rom.hpp"

#include <algorithm>

namespace afterglow {

Result<Bytes> fade_script(const Tiled& picture, const RomFade& fade, int unit, size_t room) {
    const FadeTable table = fade.stretches.empty() ? FadeTable{} : hardware_fade_table(fade.fade);
    const std::vector<int> stretches = fade.stretches.empty() ? std::vector{1, 0} : fade.stretches;
    Bytes script;
    const auto add = [&](const NativeBlock& block) {
        std::ranges::copy(block.bytes(), std::back_inserter(script));
    };
    Tiled faded{picture.machine};
    for (size_t i = 0; i < stretches.size(); i += 2) {
        faded.palettes = picture.palettes;
        for (SubPalette& palette : faded.palettes) {
            for (Ink& ink : palette) {
                if (stretches[i + 1] > 0)
                    ink.number =
                        table.entries[stretches[i + 1] * table.colors.width() + ink.number];
            }
        }
        for (int left = stretches[i]; left > 0; left -= 255) {
            add({{static_cast<uint32_t>(std::min(left, 255))}, unit, true});
            add(picture.machine->encode(faded).palettes);
        }
    }
    add({{0, fade.repeats ? 1U : 0U}, unit, true});
    if (script.size() > room)
        return fail("the fade has too many steps for the cartridge; make the loop shorter");
    return script;
}

}  // namespace afterglow
