#include "export/byte_count.hpp"

#include "support/matchers.hpp"

namespace afterglow {
namespace {

TEST(ByteCount, IsReadAsPeopleTypeIt) {
    for (const char* text :
         {"2300000", "2300000B", "2300kB", "2300 K", "2.3MB", " 2.3 mb ", "2.3m"})
        EXPECT_EQ(ok(parse_byte_count(text)), 2'300'000) << text;
    EXPECT_EQ(ok(parse_byte_count("8MiB")), 8 * 1024 * 1024);
}

TEST(ByteCount, IsRefusedWhereItCouldBeMisread) {
    for (const char* text :
         {"", "MB", "0", "-5MB", "1,5MB", "5,000", "2.5", "5 Mbit", "1e99", "5MB5"})
        EXPECT_THAT(error_of(parse_byte_count(text)), HasSubstr("write it like")) << text;
}

TEST(ByteCount, IsWrittenRoundedUp) {
    EXPECT_EQ(format_byte_count(999), "999 bytes");
    EXPECT_EQ(format_byte_count(266'042), "267 kB");
    EXPECT_EQ(format_byte_count(5'000'000), "5 MB");
}

}  // namespace
}  // namespace afterglow
