#include "plan/exact_size.hpp"

#include <random>

#include "look/link.hpp"
#include "support/random_look.hpp"
#include "support/rendering.hpp"

namespace afterglow {
namespace {

TEST(ExactSize, IsTheResultsWhateverTheSourceAndTheLook) {
    const Catalogue& catalogue = builtin_catalogue();
    std::mt19937 random(26);
    const auto size = [&](int most) {
        return Size{1 + int(random() % most), 1 + int(random() % most)};
    };
    for (int round = 0; round < 3000; ++round) {
        Look look = look_of(catalogue.looks[random() % catalogue.looks.size()].link);
        for (size_t more = random() % 3; more > 0; --more) {
            const SharedDefinition& effect = catalogue.effects[random() % catalogue.effects.size()];
            if (effect->role(Role::preset)) continue;
            look.effects.insert(
                look.effects.begin() + ptrdiff_t(random() % (look.effects.size() + 1)),
                random_layer(effect, random, true));
        }
        look.keep_pixels = random() % 4 == 0;
        const Size shape = size(1900);
        look.output = {{shape.width + 100, shape.height + 100}, random() % 2 == 0};
        const Size some = size(random() % 2 == 0 ? 100 : 1000);
        const Size source{some.width + some.height / 4, some.height + some.width / 4};
        const Result<Plan> plan = make_plan(look, source, 1);
        if (!plan) {
            EXPECT_THAT(plan.error().message, HasSubstr("over the limit"));
            continue;
        }
        ASSERT_EQ(plan->size, look.output->size) << format_link(look) << " on " << source;
    }
}

TEST(ExactSize, EveryLookHasWholeSquareCellsInCommonSizes) {
    for (const NamedLook& named : builtin_catalogue().looks) {
        for (const Size size : {Size{630, 500}, Size{1080, 1920}, Size{1920, 1080}}) {
            Look look = look_of(named.link);
            look.output = ExactSize{size};
            const Plan plan = ok(make_plan(look, {4000, 3000}, 0));
            EXPECT_EQ(plan.size, size) << named.id;
            EXPECT_FALSE(plan.has_bars) << named.id;
            for (const Pass& pass : plan.passes) {
                const Step& step = pass.steps[0];
                if (step.purpose != Purpose::enlargement) continue;
                const auto& [out, x, y, shape] = step.mapping.now();
                EXPECT_TRUE(x.parts == 1 && y.parts == 1 && x.span == y.span && x.shift >= 0 &&
                            y.shift >= 0)
                    << named.id;
            }
        }
    }
}

}  // namespace
}  // namespace afterglow
