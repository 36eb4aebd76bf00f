// The effect `text`, and a text's way through a link.

#include "effect/text/text_value.hpp"
#include "look/link.hpp"
#include "support/rendering.hpp"

namespace afterglow {
namespace {

constexpr Color white = rgb(0xffffff);
const Image& paper() {
    static const Image image({200, 40}, rgb(0x204060));
    return image;
}

Image written(std::string_view values, std::string_view more = "") {
    return render(concat("fx=text,size:1,outline:0,", values, more), paper());
}

std::string words_in(std::string_view link) {
    return plain_text(format_value(look_of(link).effects.at(0)["text"][0].value));
}

TEST(Text, DrawsTheFontsOwnDotsInWholeCells) {
    // Topaz's exclamation mark: a bar that swells, a gap, and a dot.
    const std::string link = "fx=text,text:!,outline:0,anchor:top-left,margin:0,size:";
    const Image small = render(link + '1', Image({8, 8}, rgb(0)));
    EXPECT_EQ(map_of(small, white),
              "...##... ..####.. ..####.. ...##... ...##... ........ ...##... ........");
    EXPECT_EQ(render(link + '3', Image({24, 24}, rgb(0))),
              paint({24, 24}, [&](int x, int y) { return small.at(x / 3, y / 3); }));
}

TEST(Text, HasAnOutlineOfOneDotAndAShadowOfBoth) {
    const Image plain = written("text:Hey");
    const Image whole = render("fx=text,size:1,text:Hey,shadow:2,border:ff0000", paper());
    const auto is_near = [&](int x, int y) {
        bool any = false;
        for (int i = 0; i < 9; ++i)
            any |= plain.at(std::clamp(x + i % 3 - 1, 0, 199), std::clamp(y + i / 3 - 1, 0, 39)) ==
                   white;
        return any;
    };
    EXPECT_EQ(whole, paint(plain.size(), [&](int x, int y) {
                  const bool is_border =
                      plain.at(x, y) != white && (is_near(x, y) || is_near(x - 2, y - 2));
                  return is_border ? rgb(0xff0000) : plain.at(x, y);
              }));
}

TEST(Text, AlignsItsLinesAndTypesThemInOrder) {
    EXPECT_EQ(written("align:right,text:ABCD\\nE"), written("align:left,text:ABCD\\n   E"));
    EXPECT_EQ(written("text:ABCD\\nEF"), written("align:left,text:ABCD\\n EF"));
    EXPECT_EQ(written("align:left,typed:0.84,text:ABCD\\nEF"), written("align:left,text:ABCD\\nE"));
    EXPECT_EQ(written("typed:0"), paper());
}

TEST(Text, HasAClockThatRunsOverMidnightAndKnowsLeapYears) {
    const std::string_view eve = "text:{date} {time},hour:23,minute:59,second:58,";
    const auto after = [&](std::string_view start) {
        return written(concat(eve, start), "&time=3");
    };
    EXPECT_EQ(after("year:1999,month:12,day:31"), written("text:JAN 01 2000 12:00:01 AM"));
    EXPECT_EQ(after("year:2000,month:2,day:28,clock:iso"), written("text:2000-02-29 00:00:01"));
    EXPECT_EQ(after("year:1900,month:2,day:28,clock:european"),
              written("text:01.03.1900 00:00:01"));
    EXPECT_EQ(written("text:{date} {time}"), written("text:AUG 14 1994  7:42:00 PM"));
    EXPECT_TRUE(moves(look_of("fx=text,text:At {time}")));
    EXPECT_FALSE(moves(look_of("fx=text,text:On {date}")));
}

TEST(Text, HasAccentedLatinInEveryFontAndNamesWhatIsMissing) {
    for (const char* font : {"arcade", "camcorder", "dialog"}) {
        const auto lack = [&](std::string_view text) {
            return fitted_to(look_of(concat("fx=text,font:", font, ",text:", text)), {}).lack();
        };
        EXPECT_EQ(lack("ÀÁÂÄÅÆÇÈÉÑÖØÜßàáâãäåçèéêëíîïñóôõöøúü¿¡"), "");
        EXPECT_THAT(lack("a漢b字漢"), HasSubstr("\"漢字\""));
        EXPECT_NE(written(concat("font:", font, ",text:é")),
                  written(concat("font:", font, ",text:e")));
    }
}

TEST(Text, SurvivesALinkWhateverItIsAndHoweverThatIsEscaped) {
    for (const char* text : {"R&D, 100%25 + 1 = #2 ~2C é漢", " two\n\nlines. ",
                             "a\\nb,color:ff0000", "&amp;", "@me", ""}) {
        Look look = look_of("fx=text");
        look.effects[0]["text"] = {{ok(text_value(text))}};
        const std::string link = format_link(look);
        EXPECT_EQ(words_in(link), text);
        EXPECT_EQ(words_in(replace_all(replace_all(replace_all(link, ",", "%2C"), "+", "%2B"), "~",
                                       "%7E")),
                  text);
        EXPECT_EQ(link.find_first_of(" %\n\\"), link.npos);
    }
}

TEST(Text, IsReadAsPeopleWriteIt) {
    EXPECT_EQ(words_in("fx=text,text:Hello, world: 1,000,color:ff0000"), "Hello, world: 1,000");
    EXPECT_EQ(words_in("fx=text,text:R%26D%2C%20100%25%2B"), "R&D, 100%+");
    EXPECT_EQ(words_in("fx=text,text:~50 coins"), "~50 coins");
    EXPECT_THAT(ok(parse_link("fx=text,text:Hi,colr:ff0000", builtin_catalogue())).problems,
                ElementsAre(HasSubstr("colr")));
    EXPECT_THAT(error_of(text_value("\xff")), HasSubstr("UTF-8"));
    EXPECT_THAT(error_of(text_value(std::string(121, 'x'))), HasSubstr("limit"));
}

}  // namespace
}  // namespace afterglow
