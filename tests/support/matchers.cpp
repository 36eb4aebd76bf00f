#include "support/matchers.hpp"

#include <algorithm>

namespace afterglow {

std::ostream& operator<<(std::ostream& out, Color color) {
    return out << format_color(color) << '/' << int{color.a};
}

std::ostream& operator<<(std::ostream& out, Size size) { return out << format_size(size); }

std::ostream& operator<<(std::ostream& out, const Image& image) {
    constexpr size_t shown = 16;
    out << image.size();
    for (const Color color : image.pixels().first(std::min(shown, image.pixels().size()))) {
        out << ' ' << color;
    }
    return out;
}

testing::AssertionResult images_match(const Image& actual, const Image& expected, int levels,
                                      double share) {
    if (actual.size() != expected.size()) {
        return testing::AssertionFailure() << actual.size() << " is not " << expected.size();
    }
    int64_t wrong = 0;
    testing::Message first;
    for (int y = 0; y < actual.height(); ++y) {
        for (int x = 0; x < actual.width(); ++x) {
            const Color a = actual.at(x, y);
            const Color b = expected.at(x, y);
            const int distance =
                std::max({abs(a.r - b.r), abs(a.g - b.g), abs(a.b - b.b), abs(a.a - b.a)});
            if (distance > levels && wrong++ == 0) {
                first << "(" << x << ", " << y << ") is " << a << ", not " << b;
            }
        }
    }
    const auto total = static_cast<double>(actual.size().area());
    if (static_cast<double>(wrong) <= (1 - share) * total) return testing::AssertionSuccess();
    return testing::AssertionFailure() << wrong << " of " << total << " pixels differ; " << first;
}

bool alphas_match(const Image& one, const Image& other) {
    return std::ranges::equal(one.pixels(), other.pixels(), {}, &Color::a, &Color::a);
}

std::string map_of(const Image& image, Color color) {
    std::string map;
    for (int y = 0; y < image.height(); ++y) {
        if (y > 0) map += ' ';
        for (const Color pixel : image.row(y)) map += pixel == color ? '#' : '.';
    }
    return map;
}

}  // namespace afterglow
