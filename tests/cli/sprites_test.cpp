// What people do to sprites.
#include "cli/command_test.hpp"
#include "support/sprite_file.hpp"

namespace afterglow {
namespace {

using Sprites = CommandTest;

TEST_F(Sprites, ATagOfAnAsepriteFilePlaysInItsOrderWithItsDurations) {
    const auto grey = [](int frame) { return Image({2, 2}, rgb(0x101010 * (frame + 1))); };
    SpriteFile file({2, 2});
    file.frame(30)
        .layer({})
        .tag("Idle", 0, 0, 0)
        .tag("Walk", 1, 3, 2)
        .palette({rgb(9), rgb(3)})
        .cel(0, grey(0));
    for (int i = 1; i < 4; ++i) file.frame(40 * i).cel(0, grey(i));
    write("hero.aseprite", file.bytes());
    render("hero.aseprite --tag walk -o walk.gif");
    EXPECT_THAT(play("walk.gif").frames, ElementsAre(grey(1), grey(2), grey(3), grey(2)));
    EXPECT_THAT(play("walk.gif").delays_ms, ElementsAre(40, 80, 120, 80));
    render("hero.aseprite --tag Walk -o walk.png");
    EXPECT_EQ(open("walk.png").image, grey(1));
    EXPECT_THAT(refusal("render hero.aseprite --tag run -o a.gif"),
                HasSubstr(R"(no tag "run"; use "Idle", "Walk")"));
    EXPECT_THAT(refusal("render in.png --tag run -o a.gif"), HasSubstr("it has none"));

    render("in.png --fx palette,colors:@hero.aseprite -o a.png");
    EXPECT_EQ(open("a.png").link, "#v=1&fx=palette,colors:000009-000003");
}

TEST_F(Sprites, ColoursAreSwappedAndClearedExactly) {
    const Color one = rgb(0x102030), two = rgb(0xa0b0c0), near_one = rgb(0x102031),
                key = rgb(0xff00ff), faint{0x10, 0x20, 0x30, 99};
    save("in.png", image_of({5, 1}, {one, two, near_one, key, faint}));
    const auto through = [&](std::string_view effect) {
        render(concat("in.png --fx ", effect, " -o a.png"));
        return blacken_clear(open("a.png").image);
    };
    EXPECT_EQ(through("swap,from:102030-a0b0c0,to:a0b0c0-102030"),
              image_of({5, 1}, {two, one, near_one, key, {0xa0, 0xb0, 0xc0, 99}}));
    EXPECT_EQ(through("swap,from:102030-102031-a0b0c0,to:000001-000002-000003-000004-000005"),
              image_of({5, 1}, {rgb(1), rgb(5), rgb(3), key, {0, 0, 1, 99}}));
    EXPECT_EQ(through("swap"), open("in.png").image);
    EXPECT_EQ(through("color-key"), image_of({5, 1}, {one, two, near_one, {0, 0, 0, 0}, faint}));
    EXPECT_EQ(through("color-key,color:102031,tolerance:1").at(0, 0).a, 0);
    EXPECT_THAT(refusal("port --to cube --fx color-key -o lut"), HasSubstr("no alpha"));
}

}  // namespace
}  // namespace afterglow
