#include "core/size.hpp"

#include <algorithm>
#include <cmath>

#include "core/limits.hpp"

namespace afterglow {

std::optional<Size> parse_size(std::string_view text) {
    const std::string plain = replace_all(lowercase(text), "×", "x");
    const auto sides = split(plain, 'x');
    if (sides.size() != 2) return {};
    const auto width = parse_number(trim(sides[0]));
    const auto height = parse_number(trim(sides[1]));
    const auto whole = [](std::optional<double> side) {
        return side && *side == std::floor(*side) && std::abs(*side) <= INT32_MAX;
    };
    if (!whole(width) || !whole(height)) return {};
    return Size{static_cast<int>(*width), static_cast<int>(*height)};
}

std::string format_size(Size size) { return concat(size.width, 'x', size.height); }

Result<> check_size(int64_t width, int64_t height, std::string_view opening) {
    const std::string size = concat(opening, width, 'x', height, " pixels");
    if (width < 1 || height < 1) return fail(size, ", which is empty");
    if (width > limits::side || height > limits::side) {
        return fail(size, ", over the limit of ", limits::side, " pixels a side; make it smaller");
    }
    if (width * height > limits::pixels) {
        return fail(size, ", over the limit of ", limits::pixels / 1'000'000,
                    " megapixels; make it smaller");
    }
    return {};
}

Size scaled_by(Size size, double factor) {
    const auto side = [factor](int length) {
        return std::max(1, static_cast<int>(std::lround(length * factor)));
    };
    return {side(size.width), side(size.height)};
}

Size fit_within(Size size, Size bounds) {
    return scaled_by(size, std::min({1.0, static_cast<double>(bounds.width) / size.width,
                                     static_cast<double>(bounds.height) / size.height}));
}

int in_proportion(int length, int to, int from) {
    return std::max(1, (2 * length * to + from) / (2 * from));
}

Size largest_like(Size shape, Size room) {
    return {std::min(room.width, in_proportion(room.height, shape.width, shape.height)),
            std::min(room.height, in_proportion(room.width, shape.height, shape.width))};
}

}  // namespace afterglow
