// A sheet's frames are drawn together, and each must come out as it would alone.

#include "image/packing.hpp"
#include "image/rect.hpp"
#include "look/link.hpp"
#include "look/spec.hpp"
#include "support/rendering.hpp"

namespace afterglow {
namespace {

TEST(WholeSheet, EveryEffectGivesEachFrameWhatItWouldAlone) {
    Job job(test_renderer());
    const SheetGrid grid{{20, 14}};
    Image picture = random_image({60, 28}, 5);
    for (int x = 0; x < picture.width(); x += 3) picture.at(x, x % 28).a = 0;
    const Footage sheet = fitted_to({.sheet = grid}, {make_picture(picture)}).assets.source;

    std::vector<Look> looks;
    for (const SharedDefinition& effect : builtin_catalogue().effects)
        looks.push_back({.effects = {example_layer(effect)}});
    for (const char* link :
         {"#fx=palette,dither:jarvis", "#fx=blur,radius:3,unit:cells&fx=crt&scale=3",
          "#fx=wave&fx=persistence&fx=pixelate,size:3,region:ellipse"})
        looks.push_back(ok(parse_link(link, builtin_catalogue())).look);

    for (const Look& look : looks) {
        const Image whole = ok(render_image(job, look, {sheet}, 0.3));
        const FrameGrid after{{whole.width() / 3, whole.height() / 2}, {3, 2}};
        for (const int i : {0, 4}) {
            const Picture frame = make_picture(cut_rect(picture, grid.cells_on(picture.size())[i]));
            const Image alone = ok(render_image(job, look, {frame}, 0.3));
            EXPECT_EQ(cut_rect(whole, after[i]), alone) << format_link(look);
        }
    }
}

}  // namespace
}  // namespace afterglow
