#include <gtest/gtest.h>

#include "support/inputs.hpp"
#include "support/places.hpp"
#include "support/programs.hpp"

namespace afterglow {
namespace {

TEST(Viewers, TheBytesThatWeBuildWithAreWhatTheirSourcesAssembleTo) {
    const Scratch scratch;
    const std::filesystem::path root = tests_folder().parent_path();
    scratch.check(concat('\'', (root / "scripts/assemble-viewers").string(), "' ."));
    ASSERT_EQ(scratch.list(".").size(), 6);
    for (const std::string& name : scratch.list("."))
        EXPECT_EQ(scratch.read(name), file_bytes(root / "src/console/machines" / name)) << name;
}

}  // namespace
}  // namespace afterglow
