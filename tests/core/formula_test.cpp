#include "core/formula.hpp"

#include <gtest/gtest.h>

namespace afterglow {
namespace {

TEST(Formula, OfConstantsIsAConstant) {
    const Formula cells = floor((Formula(640) - 0.5) / 4) + 1;
    EXPECT_EQ(cells, 160);
    EXPECT_EQ(cells.node(), nullptr);
}

TEST(Formula, KnowsItsValueNowAndForOtherVariables) {
    const Formula width = Formula::variable("width", 640);
    const Formula cells = pick(width > 100, ceil(width / 3).named("cells"), width);
    EXPECT_EQ(cells.value(), 214);
    EXPECT_EQ(cells.evaluate([](const Formula::Node&) { return 301; }), 101);
    EXPECT_EQ(cells.evaluate([](const Formula::Node&) { return 50; }), 50);
}

TEST(Formula, DropsArithmeticThatChangesNothing) {
    const Formula x = Formula::variable("x", 3);
    const Formula same = x * 1;
    EXPECT_EQ((0 + 1 * x - 0) / 1, x);
    EXPECT_EQ(x * 0 + (x - same), 0);
    EXPECT_EQ(pick(x < 1, x, same), x);
    EXPECT_EQ(pick(Formula(2) < 1, 5, x), x);
}

}  // namespace
}  // namespace afterglow
