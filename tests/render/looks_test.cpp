// The built-in looks of shaders/looks.txt.

#include <set>

#include "effect/routine.hpp"
#include "plan/console_stack.hpp"
#include "support/rendering.hpp"

namespace afterglow {
namespace {

const std::vector<NamedLook>& looks() { return builtin_catalogue().looks; }

TEST(Looks, AreManyAndEachHasItsOwnIdAndTitle) {
    std::set<std::string> ids;
    std::set<std::string> titles;
    for (const NamedLook& look : builtin_catalogue().looks) {
        EXPECT_TRUE(ids.insert(look.id).second) << look.id;
        EXPECT_TRUE(titles.insert(look.title).second) << look.title;
    }
    EXPECT_GE(ids.size(), 24);
}

TEST(Looks, NameASceneOnlyInTheShowcaseAndForTheGardensLightAndHit) {
    EXPECT_EQ(look_of(looks()[0].link).scene.value().definition->id, "lagoon");
    for (const NamedLook& look : std::span(looks()).subspan(1)) {
        EXPECT_EQ(look_of(look.link).scene.has_value(), among("dungeon critical-hit", look.id))
            << look.id;
    }
}

TEST(Looks, OpenWithAShowcaseThatNeedsNoWorker) {
    const Look showcase = look_of(looks()[0].link);
    for (const Layer* layer : active_layers(showcase)) {
        const Definition& definition = *layer->definition;
        const Settings settings = evaluate(*layer, 0);
        for (const Table& table : definition.tables) {
            EXPECT_FALSE(settings.meets(table.when) && table.call.routine->pace == Pace::slow)
                << table.name;
        }
        for (const Stage& stage : definition.stages) {
            EXPECT_FALSE(settings.meets(stage.when) && stage.kind == StageKind::cpu)
                << definition.id;
        }
    }
}

TEST(Looks, BeginBySettingTheirOwnResolutionUnlessTheyAreForSprites) {
    for (const NamedLook& named : looks()) {
        SCOPED_TRACE(named.id);
        const Look look = look_of(named.link);
        const std::string& first = look.effects.at(0).definition->id;
        const bool for_sprites = named.category == "Sprites";
        EXPECT_EQ(first == "pixelate" || first == "resize", !for_sprites);
        EXPECT_EQ(look.keep_pixels, for_sprites);
        EXPECT_EQ(look.picture, for_sprites ? sample_sprite : "");
    }
}

TEST(Looks, ThatKeepPixelsEnlargeAScreenshotByExactlyTheScale) {
    const Image screenshot = random_image({320, 240}, 1);
    for (const NamedLook& named : looks()) {
        Look look = look_of(named.link);
        look.scene.reset();
        look.keep_pixels = true;
        look.scale = 4;
        // A real machine shows as much of it as its screen holds.
        const auto stack = read_console_stack(look);
        const Size shown = stack ? stack->machine->screen : screenshot.size();
        EXPECT_EQ(render(look, screenshot).size(), (Size{4 * shown.width, 4 * shown.height}))
            << named.id;
    }
}

TEST(Looks, EndTheirLoopWhereTheyBeganAndKeepTheirSize) {
    for (const NamedLook& named : looks()) {
        const Look look = look_of(named.link);
        const auto size_at = [&](double time) {
            return ok(make_plan(look, {4000, 3000}, time)).size;
        };
        EXPECT_FALSE(is_one_shot(look)) << named.id;
        EXPECT_EQ(size_at(0.7 * look.loop_length()), size_at(0)) << named.id;
    }
}

TEST(Looks, StartWithAPictureInWhichDarkAndLightStayApart) {
    Image steps({64, 16}, rgb(0x202020));
    for (int y = 0; y < 16; ++y) std::ranges::fill(steps.row(y).last(32), rgb(0xe0e0e0));
    for (const NamedLook& named : looks()) {
        Look look = look_of(named.link);
        look.scene.reset();
        const Image halves = render("fx=resize,width:2,height:1,fit:stretch", render(look, steps));
        const auto sum = [&](int x) {
            return halves.at(x, 0).r + halves.at(x, 0).g + halves.at(x, 0).b;
        };
        EXPECT_GT(sum(1), sum(0) + 30) << named.id;
    }
}

}  // namespace
}  // namespace afterglow
