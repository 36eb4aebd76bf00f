// What a stranger's link can make the program do.
#include "cli/command_test.hpp"
#include "effect/asset_name.hpp"

namespace afterglow {
namespace {

using Links = CommandTest;

TEST_F(Links, AFewBytesThatClaimAVastPictureAreRefusedFromTheirHeader) {
    constexpr auto vast = "data-R0lGODlhyirKKoAAAAEAAP___ywAAAAAAQABAAACAkQBADs";
    for (const char* place :
         {"fx=uv-reveal,hidden:", "fx=lut,table:", "picture=", "scene=lagoon,picture:"}) {
        const char* source = place[0] == 'f' ? "in.png" : "";
        EXPECT_THAT(refusal(concat("render ", source, " --link '#v=1&", place, vast, "' -o a.png")),
                    HasSubstr("10954x10954, over the limit"))
            << place;
    }
}

TEST_F(Links, AHeavyLookIsDrawnOnlyWhenAllowed) {
    // Only the first of its grids is drawn, and that is small.
    const std::string arguments =
        concat("in.png --link '#fx=resize,width:8~8000&",
               join(std::vector<std::string>(8, "fx=sharpen"), "&"), "' -o a.png");
    EXPECT_THAT(refusal("render " + arguments), HasSubstr("--allow-heavy"));
    render(arguments + " --allow-heavy");
    EXPECT_EQ(open("a.png").image.width(), 8);
}

TEST_F(Links, AResizeBeyondTheLimitIsRefusedAndNotSquashed) {
    save("tall.png", Image({100, 4000}, rgb(0)));
    EXPECT_THAT(refusal("render tall.png --fx resize,width:720 -o a.png"),
                HasSubstr("resize would give 720x28800 pixels, over the limit of 16384"));
}

TEST_F(Links, TheirPictureStaysOutOfTheSavedFile) {
    render(concat("--link '#fx=pixelate,blocks:8&picture=", inline_asset_name(read("in.png")),
                  "' -o a.png"));
    EXPECT_EQ(open("a.png").link, "#v=1&fx=pixelate,blocks:8");
}

}  // namespace
}  // namespace afterglow
