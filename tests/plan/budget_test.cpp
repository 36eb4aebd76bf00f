#include "plan/budget.hpp"

#include "support/rendering.hpp"

namespace afterglow {
namespace {

TEST(Budget, AllowsEveryBuiltInLookOnALargePhotoALongVideoAndAScene) {
    for (const NamedLook& named : builtin_catalogue().looks) {
        Look look = look_of(named.link);
        look.scene.reset();
        EXPECT_TRUE(check_budget(look, {{12'000, 9'000}, 100, 1})) << named.id;
        EXPECT_TRUE(check_budget(look, {{3840, 2160}, 200'000, 200'000})) << named.id;
        EXPECT_TRUE(check_budget(look, {{8000, 6000}})) << named.id << ", on a link's picture";
        look.scene = look_of("scene=vault").scene;
        EXPECT_TRUE(check_budget(look, {{1920, 1080}, 1800})) << named.id;
    }
}

TEST(Budget, BoundsTheProductOfPixelsEffectsAndFrames) {
    const auto refusal = [](std::string_view link, const Workload& workload) {
        return error_of(check_budget(look_of(link), workload));
    };
    EXPECT_THAT(refusal("scene=vault", {{9000, 9000}}),
                HasSubstr("3.3 GB of memory, over the budget of 1.5"));
    EXPECT_THAT(refusal("scene=vault", {{4000, 4000}, 3600}), HasSubstr("steps in all"));
    EXPECT_THAT(refusal("scene=vault&" + join(std::vector<std::string>(9, "fx=persistence"), "&"),
                        {{640, 360}}),
                HasSubstr("over the budget"));
    const std::string blurs = join(std::vector<std::string>(31, "fx=sharpen"), "&");
    EXPECT_THAT(refusal("fx=resize,width:16~6000&" + blurs, {{16, 16}, 1, 1}),
                HasSubstr("steps for each frame"));
}

}  // namespace
}  // namespace afterglow
