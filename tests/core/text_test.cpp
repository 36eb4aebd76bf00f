#include "core/text.hpp"

#include "core/color.hpp"
#include "core/hash.hpp"
#include "core/size.hpp"
#include "support/matchers.hpp"

namespace afterglow {
namespace {

TEST(Text, NumbersAreWrittenShortestAndReadBackExactly) {
    EXPECT_EQ(format_number(0.1), "0.1");
    EXPECT_EQ(format_number(-256), "-256");
    EXPECT_EQ(format_number(-0.0), "0");
    EXPECT_EQ(format_number(0.00001), "0.00001");
    for (const double value : {1.0 / 3, 1e-300, 123456.789012345, 1e300}) {
        EXPECT_EQ(parse_number(format_number(value)), value);
    }
}

TEST(Text, OnlyWholeFiniteDecimalsAreNumbers) {
    EXPECT_EQ(parse_number(".5"), 0.5);
    EXPECT_EQ(parse_number("1.5E-07"), 1.5e-7);
    for (const char* text : {"", "nan", "inf", "0x10", "1,5", "1.2.3", "4px", "1e999", "-"}) {
        EXPECT_FALSE(parse_number(text)) << text;
    }
}

TEST(Text, SplitKeepsEmptyPiecesAndWordsDropsThem) {
    EXPECT_THAT(split("a,,b,", ','), ElementsAre("a", "", "b", ""));
    EXPECT_THAT(words(" a\t b\r\n"), ElementsAre("a", "b"));
}

TEST(Text, QuotedTextStaysOnOneLineAndIsCutBetweenCharacters) {
    EXPECT_EQ(quote("a\nb\x1b"), "\"a?b?\"");
    EXPECT_EQ(quote(std::string(79, 'a') + "é"), '"' + std::string(79, 'a') + "…\"");
}

TEST(Color, HasExactlySixHexDigits) {
    EXPECT_EQ(parse_color("#C86432"), (Color{200, 100, 50}));
    for (const char* text : {"fff", "c8643", "c864321", "-86432", "c8643g"}) {
        EXPECT_FALSE(parse_color(text)) << text;
    }
}

TEST(Size, IsReadAsPeopleTypeItAndCheckedAgainstTheLimits) {
    EXPECT_EQ(parse_size("640 X 360"), (Size{640, 360}));
    EXPECT_EQ(parse_size("640×360"), (Size{640, 360}));
    EXPECT_FALSE(parse_size("640.5x360"));
    EXPECT_TRUE(check_size(16384, 7324));
    EXPECT_THAT(error_of(check_size(16384, 7325)), HasSubstr("120 megapixels"));
    EXPECT_THAT(error_of(check_size(16385, 1)), HasSubstr("16384"));
}

TEST(Hash, IsXxh64) { EXPECT_EQ(hash_bytes({}), 0xef46db3751d8e999U); }

}  // namespace
}  // namespace afterglow
