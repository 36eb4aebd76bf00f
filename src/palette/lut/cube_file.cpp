#include "palette/lut/cube_file.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "core/limits.hpp"
#include "palette/files/text_file.hpp"

namespace afterglow {
namespace {

constexpr int longest_curve = 65'536;
constexpr size_t longest_cube_line = 4096;

using Words = std::span<const std::string_view>;

struct Domain {
    Triple low{0, 0, 0};
    Triple high{1, 1, 1};

    [[nodiscard]] float unit(float value, int channel) const {
        return std::clamp((value - low[channel]) / (high[channel] - low[channel]), 0.0F, 1.0F);
    }
};

struct CubeFile {
    int curve_size = 0;
    int cube_side = 0;
    /// DOMAIN_MIN and DOMAIN_MAX belong to the first table; Resolve gives each its own range.
    Domain domain;
    std::optional<Domain> curve_range;
    std::optional<Domain> cube_range;
    std::vector<Triple> rows;

    [[nodiscard]] size_t promised() const { return curve_size + cube_side * cube_side * cube_side; }
};

std::vector<std::string_view> words_before_comment(std::string_view line) {
    return words(line.substr(0, std::min(line.find('#'), longest_cube_line)));
}

Result<Triple> read_numbers(const Lines& lines, Words parts, size_t count) {
    Triple numbers{};
    if (parts.size() != count) {
        return lines.fault(quote(lines.text()), " should have ", count,
                           count == 1 ? " number" : " numbers with spaces between them");
    }
    for (size_t i = 0; i < count; ++i) {
        const auto number = parse_number(parts[i]);
        if (!number || std::abs(*number) > 1e37) {
            return lines.fault(quote(parts[i]), " is not a number; write it like 0.25");
        }
        numbers[i] = static_cast<float>(*number);
    }
    return numbers;
}

Result<> read_size(const Lines& lines, Words values, int limit, int& size) {
    TRY(const Triple numbers, read_numbers(lines, values, 1));
    const float number = numbers[0];
    if (number > static_cast<float>(limit)) {
        return lines.fault("a size of ", quote(values[0]), " is over the limit of ", limit,
                           "; export a smaller LUT");
    }
    if (number < 2 || number != std::floor(number)) {
        return lines.fault("the size must be a whole number from 2 to ", limit);
    }
    if (size != 0) return lines.fault("the size is given twice; keep one LUT in a file");
    size = static_cast<int>(number);
    return {};
}

Result<> read_keyword(const Lines& lines, Words parts, CubeFile& file) {
    const std::string keyword = lowercase(parts[0]);
    const Words values = parts.subspan(1);
    if (keyword == "lut_1d_size") return read_size(lines, values, longest_curve, file.curve_size);
    if (keyword == "lut_3d_size") return read_size(lines, values, limits::lut_side, file.cube_side);
    if (keyword == "domain_min" || keyword == "domain_max") {
        TRY((keyword == "domain_min" ? file.domain.low : file.domain.high),
            read_numbers(lines, values, 3));
    } else if (keyword == "lut_1d_input_range" || keyword == "lut_3d_input_range") {
        TRY(const Triple ends, read_numbers(lines, values, 2));
        (keyword == "lut_1d_input_range" ? file.curve_range : file.cube_range) =
            Domain{{ends[0], ends[0], ends[0]}, {ends[1], ends[1], ends[1]}};
    } else if (!keyword.starts_with("title")) {
        // Passing over a keyword such as LUT_IN_VIDEO_RANGE would give wrong colours.
        return lines.fault(quote(parts[0]), " is neither a number nor a known keyword; remove it, ",
                           "or export the LUT again for full-range video");
    }
    return {};
}

Result<CubeFile> parse(std::string_view text) {
    CubeFile file;
    for (Lines lines(text); lines.next();) {
        const auto parts = words_before_comment(lines.text());
        if (parts.empty()) continue;
        if (parts[0].find_first_of("0123456789+-.") != 0) {
            RETURN_IF_FAILED(read_keyword(lines, parts, file));
            continue;
        }
        if (file.promised() == 0) return lines.fault("LUT_3D_SIZE or LUT_1D_SIZE must come first");
        if (file.rows.size() == file.promised()) {
            return lines.fault("more than the ", file.promised(), " rows that the size calls for");
        }
        TRY(file.rows.emplace_back(), read_numbers(lines, parts, 3));
    }
    if (file.promised() == 0) return fail("has no LUT_3D_SIZE or LUT_1D_SIZE; export it again");
    if (file.rows.size() != file.promised()) {
        return fail("has ", file.rows.size(), " of the ", file.promised(),
                    " rows that its size calls for; get the whole file");
    }
    return file;
}

float along_curve(std::span<const Triple> curve, float unit, int channel) {
    const float along = unit * static_cast<float>(curve.size() - 1);
    const size_t row = std::min(static_cast<size_t>(along), curve.size() - 2);
    const float fraction = along - static_cast<float>(row);
    return curve[row][channel] * (1 - fraction) + curve[row + 1][channel] * fraction;
}

}  // namespace

bool opens_as_cube(std::string_view text) {
    for (Lines lines(text); lines.next();) {
        if (lines.text().starts_with('#')) continue;
        const std::string start = lowercase(lines.text().substr(0, 8));
        return start.starts_with("title") || start.starts_with("lut_") ||
               start.starts_with("domain_");
    }
    return false;
}

std::string bare_cube(std::string_view text) {
    std::string bare;
    for (Lines lines(text); lines.next();) {
        const auto parts = words_before_comment(lines.text());
        if (!parts.empty() && !lowercase(parts[0]).starts_with("title"))
            bare += join(parts, " ") + '\n';
    }
    return bare;
}

Result<Lut> read_cube(std::string_view text) {
    TRY(const CubeFile file, parse(text));
    const auto curve = std::span(file.rows).first(file.curve_size);
    const Domain curve_domain = file.curve_range.value_or(file.domain);
    const Domain cube_domain = file.cube_range.value_or(curve.empty() ? file.domain : Domain{});

    Lut lut{.side = file.cube_side,
            .nodes = {file.rows.begin() + file.curve_size, file.rows.end()}};
    for (int channel = 0; channel < 3; ++channel) {
        for (const Domain& domain : {curve_domain, cube_domain}) {
            if (domain.low[channel] < domain.high[channel]) continue;
            return fail("the domain's minimum is not below its maximum; correct or remove them");
        }
        for (Triple& place : lut.curves) {
            float& value = place[channel];
            if (!curve.empty())
                value = along_curve(curve, curve_domain.unit(value, channel), channel);
            if (lut.side > 0) value = cube_domain.unit(value, channel);
        }
    }
    if (lut.side == 0) {
        lut.side = 2;
        lut.nodes = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {1, 1, 0},
                     {0, 0, 1}, {1, 0, 1}, {0, 1, 1}, {1, 1, 1}};
    }
    return lut;
}

}  // namespace afterglow
