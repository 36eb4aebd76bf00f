#include "export/byte_count.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace afterglow {
namespace {

struct ByteUnit {
    std::string_view name;
    double bytes;
};

/// Without their "b".
constexpr std::array byte_units = {
    ByteUnit{"", 1},         ByteUnit{"k", 1e3},      ByteUnit{"m", 1e6},     ByteUnit{"g", 1e9},
    ByteUnit{"ki", 1 << 10}, ByteUnit{"mi", 1 << 20}, ByteUnit{"gi", 1 << 30}};

}  // namespace

Result<int64_t> parse_byte_count(std::string_view text) {
    const std::string lower = lowercase(trim(text));
    const size_t end = std::min(lower.find_first_not_of("0123456789."), lower.size());
    std::string_view name = trim(std::string_view(lower).substr(end));
    if (name.ends_with('b')) name.remove_suffix(1);
    const auto number = parse_number(lower.substr(0, end));
    const auto unit = std::ranges::find(byte_units, name, &ByteUnit::name);
    constexpr double largest = 1e12;
    const double bytes = number && unit != byte_units.end() ? *number * unit->bytes + 1e-3 : 0;
    if (bytes < 1 || bytes > largest || (unit->bytes == 1 && *number != std::floor(*number)))
        return fail(quote(text), " is not a size; write it like 500000, 800kB or 2.5MB");
    return static_cast<int64_t>(bytes);
}

std::string format_byte_count(int64_t bytes) {
    if (bytes < 1000) return concat(bytes, " bytes");
    int64_t step = 10;
    while (bytes > 1000 * step) step *= 10;
    const int64_t rounded = (bytes + step - 1) / step * step;
    return rounded < 1'000'000 ? concat(static_cast<double>(rounded) / 1e3, " kB")
                               : concat(static_cast<double>(rounded) / 1e6, " MB");
}

}  // namespace afterglow
