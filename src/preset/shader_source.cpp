#include "preset/shader_source.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>

#include "core/limits.hpp"

namespace afterglow {
namespace {

/// As RetroArch's `scanf` reads them: each number ends where it can go no further, so "1.0.01" is
/// two.
std::vector<double> leading_numbers(const std::string& text) {
    std::vector<double> numbers;
    for (const char* at = text.c_str();;) {
        char* end = nullptr;
        const double number = std::strtod(at, &end);
        if (end == at || !std::isfinite(number)) return numbers;
        numbers.push_back(number);
        at = end + std::strspn(end, "fF;,");
    }
}

std::optional<DeclaredParam> declared_param(std::string_view line) {
    const auto parts = split(line, '"');
    if (parts.size() < 3) return {};
    const auto head = words(parts[0]);
    const std::vector<double> numbers = leading_numbers(std::string(parts[2]));
    if (head.size() != 3 || numbers.size() < 3) return {};
    return DeclaredParam{std::string(head[2]), std::string(trim(parts[1])),
                         numbers[0],           numbers[1],
                         numbers[2],           numbers.size() > 3 ? numbers[3] : 0};
}

class SourceReader {
public:
    SourceReader(PresetFiles& files, size_t& room) : files_(files), room_(room) {}

    ShaderSource source;

    Result<> include(const std::string& path, const Place& named_at) {
        const auto text = check_nesting(way_, path).and_then([&] { return files_.text(path); });
        if (!text) return named_at.fault(text.error().message);
        // Even an empty line or file takes time and memory.
        const size_t cost = text->size() + 8 * std::ranges::count(*text, '\n') + 256;
        if (cost > room_) {
            return named_at.fault("with their includes, the shaders are over the limit of ",
                                  limits::preset_text_bytes >> 20, " MB");
        }
        room_ -= cost;
        const int file = static_cast<int>(source.paths.size());
        source.paths.push_back(path);
        way_.push_back(path);
        Place place{path};
        for (const std::string_view row : split(*text, '\n')) {
            ++place.line;
            TRY(const bool is_read, read_directive(trim(row), place));
            if (!is_read) source.lines.push_back({row, file, place.line, stage_});
        }
        way_.pop_back();
        return {};
    }

private:
    /// False if the line is for the compiler.
    Result<bool> read_directive(std::string_view line, const Place& place) {
        if (!line.starts_with('#')) return false;
        const auto all = words(line);
        const auto word = [&](size_t i) { return i < all.size() ? all[i] : ""; };
        const std::string_view pragma = word(0) == "#pragma" ? word(1) : "";
        if (const auto name = named_by("#include", line)) {
            RETURN_IF_FAILED(include(path_from(place.path, *name), place));
        } else if (word(0) == "#version") {
            if (source.version.empty()) source.version = word(1);
        } else if (const auto wanted = named_by("#pragma include_optional", line)) {
            const std::string path = path_from(place.path, *wanted);
            if (files_.text(path)) RETURN_IF_FAILED(include(path, place));
        } else if (pragma == "stage") {
            if (word(2) != "vertex" && word(2) != "fragment")
                return place.fault("the stage ", quote(word(2)), " is not vertex or fragment");
            stage_ = word(2) == "vertex" ? ShaderStage::vertex : ShaderStage::fragment;
        } else if (pragma == "parameter") {
            auto param = declared_param(line);
            if (!param)
                return place.fault("write #pragma parameter NAME \"Label\" INITIAL MIN MAX STEP");
            source.params.push_back(std::move(*param));
        } else if (pragma == "name") {
            source.name = word(2);
        } else if (pragma == "format") {
            source.format = {"format", std::string(word(2)), place};
        } else {
            return false;
        }
        return true;
    }

    PresetFiles& files_;
    size_t& room_;
    std::vector<std::string> way_;
    std::optional<ShaderStage> stage_;
};

}  // namespace

Result<ShaderSource> read_shader_source(PresetFiles& files, const std::string& path,
                                        const Place& named_at, size_t& room) {
    SourceReader reader(files, room);
    RETURN_IF_FAILED(reader.include(path, named_at));
    return std::move(reader.source);
}

}  // namespace afterglow
