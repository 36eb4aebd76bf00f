#include "look/link.hpp"

#include "effect/asset_name.hpp"
#include "support/random_look.hpp"
#include "support/rendering.hpp"

namespace afterglow {
namespace {

ParsedLink parse(std::string_view link) { return ok(parse_link(link, builtin_catalogue())); }

double amount_at(std::string_view track, double phase) {
    return evaluate(look_of(concat("fx=grayscale,amount:", track)).effects[0], phase)
        .number("amount");
}

TEST(Link, ARandomLookSurvivesTheTripToTextAndBack) {
    const Catalogue& catalogue = builtin_catalogue();
    for (unsigned seed = 0; seed < 500; ++seed) {
        std::mt19937 random(seed);
        const auto chance = [&] { return random() % 3 == 0; };
        const auto number = [&](unsigned most) { return static_cast<int>(1 + random() % most); };
        Look look;
        if (chance())
            look.scene =
                random_layer(catalogue.scenes[random() % catalogue.scenes.size()], random, false);
        for (size_t n = random() % 7; n > 0; --n) {
            look.effects.push_back(random_layer(
                catalogue.effects[random() % catalogue.effects.size()], random, false));
            look.effects.back().off = chance();
        }
        if (chance()) look.scale = number(9);
        if (chance()) look.size = {number(4000), number(4000)};
        if (chance()) look.output = ExactSize{{number(900), number(900)}, chance()};
        if (chance()) look.frame_padding = number(60);
        if (chance()) look.loop = number(1000) / 7.0;
        if (chance()) look.time = number(1000) / 3.0;
        if (chance()) look.seed = number(INT32_MAX);
        if (chance()) look.background = rgb(random());
        const std::string link = format_link(look);
        ASSERT_TRUE(look_of(link) == look) << link;
    }
}

TEST(Link, LeavesDefaultsOut) {
    EXPECT_EQ(format_link(look_of("fx=pixelate,blocks:256,size:4,off:0&seed=0&size=640x360")),
              "#v=1&fx=pixelate,size:4");
    EXPECT_EQ(format_link(look_of("loop=4&OUTPUT=9x8, Fit:Cover")), "#v=1&output=9x8&loop=4");
}

TEST(Link, MeansTheSameRetypedOrPassedThroughAChatProgram) {
    const Look expected = look_of("#v=1&fx=night-vision,tint:ff00aa,noise:0~1@0.5_step~0&scale=2");
    for (const char* link : {
             "http://h/a?b=c#fx=night-vision,tint:ff00aa,noise:0~1_step~0&scale=2",
             "  <http://h/#V=1&FX=Night-Vision,Tint:#FF00AA,NOISE:0~1@.5_STEP~0&Scale=2>\r\n",
             "#fx=night-vision%2Ctint%3Aff00aa%2Cnoise%3A0%7E1%400.5_step%7E0&scale=2&",
             "http://h/%23fx%3Dnight-vision%252Ctint:ff00aa,noise:0~1_step~0%26scale%3D2",
             "fx = night-vision, tint: #ff00aa,+noise:0 ~ 1_step ~ 0,&amp;scale=2.0",
         }) {
        EXPECT_TRUE(look_of(link) == expected) << link;
    }
}

TEST(Link, AnEmptyFragmentIsTheShowcaseAndAVersionAloneIsEmpty) {
    for (const char* link : {"", "#", "https://example.org/"})
        EXPECT_TRUE(look_of(link).scene) << link;
    EXPECT_TRUE(look_of("#v=1") == Look());
}

TEST(Link, NamesEachFaultAndAppliesTheRest) {
    for (const auto& [fault, cause] : std::initializer_list<std::pair<const char*, const char*>>{
             {"&fx=sparkle", "sparkle"},
             {",amont:1", "amont"},
             {",amount:7", "-1 to 1"},
             {",amount:0,5", "decimals with a point"},
             {",amount:1,amount:0", "twice"},
             {",amount:0@0.9~1@0.1", "order"},
             {",amount:0_bouncy~1", "bouncy"},
             {",amount:nan", "nan"},
             {"&scale=0", "scale"},
             {"&scale=1.5", "whole"},
             {"&size=99999x2", "16384"},
             {"&scene=moon", "moon"},
             {"&v=2", "update"},
             {"&colour=1", "colour"},
             {"&fx", "cut"},
             {"&picture=https://example.org/a.png", "picture"},
         }) {
        const ParsedLink link = parse(concat("#seed=3&fx=grayscale", fault, "&fx=chunky"));
        EXPECT_THAT(link.problems, ElementsAre(HasSubstr(cause)));
        EXPECT_EQ(link.look.effects.size(), 2) << fault;
        EXPECT_EQ(link.look.seed, 3);
    }
}

TEST(Link, NeverNamesALocalFile) {
    EXPECT_THAT(parse("fx=chunky,sprites:@strip.png").problems,
                ElementsAre(HasSubstr("not allowed")));
}

TEST(Link, IsRefusedBeyondTheLimits) {
    const auto stack_of = [](int count) {
        return join(std::vector<std::string>(count, "fx=chunky"), "&");
    };
    EXPECT_EQ(look_of(stack_of(32)).effects.size(), 32);
    EXPECT_THAT(error_of(parse_link(stack_of(33), builtin_catalogue())), HasSubstr("32 effects"));
    EXPECT_THAT(error_of(parse_link(stack_of(10'000), builtin_catalogue())), HasSubstr("32 kB"));
}

TEST(Link, NamesItsLargestFileByHashWhenItWouldBeTooLong) {
    const Bytes large(20'000, 1);
    const Bytes small(10'000, 2);
    Look look = look_of("fx=chunky&fx=chunky");
    look.effects[0]["sprites"] = {{inline_asset_name(small)}};
    look.effects[1]["sprites"] = {{inline_asset_name(large)}};
    EXPECT_THAT(format_link(fit_to_link(look)),
                AllOf(HasSubstr(inline_asset_name(small)), HasSubstr(hashed_asset_name(large))));
}

TEST(Track, SpreadsKeysEvenlyAndEasesBetweenThem) {
    EXPECT_EQ(amount_at("0~1~0", 0.25), 0.5);
    EXPECT_EQ(amount_at("0~1~0", 0.5), 1);
    EXPECT_EQ(amount_at("0@0.5~1@0.75", 0.1), 0);
    EXPECT_EQ(amount_at("0@0.5~1@0.75", 0.9), 1);
    EXPECT_EQ(amount_at("0@0.5~1~0", 0.75), 1);
    EXPECT_EQ(amount_at("0_step~1", 0.99), 0);
    EXPECT_EQ(amount_at("0_smooth~1", 0.25), 5.0 / 32);
    EXPECT_EQ(amount_at("0~1_smooth", 0.25), 5.0 / 32);
}

TEST(Track, BlendsColoursAndRoundsWholeNumbers) {
    const Settings half =
        evaluate(look_of("fx=night-vision,tint:000000~ff0a00,cell:1~4").effects[0], 0.5);
    EXPECT_EQ(half.color("tint"), rgb(0x800500));
    EXPECT_EQ(half.integer("cell"), 3);
}

TEST(Look, MovesOnlyIfItsFramesDiffer) {
    EXPECT_FALSE(
        moves(look_of("fx=grayscale&fx=night-vision,noise:0,speed:0&fx=night-vision,off:1")));
    EXPECT_TRUE(moves(look_of("fx=night-vision,noise:0")));
    EXPECT_TRUE(moves(look_of("fx=grayscale,amount:0~1")));
}

}  // namespace
}  // namespace afterglow
