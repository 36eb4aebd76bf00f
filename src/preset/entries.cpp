#include "preset/entries.hpp"

#include <algorithm>

#include "core/limits.hpp"

namespace afterglow {
namespace {

/// In quotes, or up to a comment.
std::string_view value_in(std::string_view text) {
    text = trim(text);
    if (text.starts_with('"')) return text.substr(1, text.find('"', 1) - 1);
    text = text.substr(0, text.find_first_of("#\""));
    return trim(text.substr(0, std::min(text.find(" //"), text.find("\t//"))));
}

class EntryReader {
public:
    explicit EntryReader(PresetFiles& files) : files_(files) {}

    PresetEntries entries;

    Result<> read(const std::string& path, std::string_view text) {
        way_.push_back(path);
        EntryMap own;
        Place place{path};
        for (const std::string_view row : split(text, '\n')) {
            ++place.line;
            const std::string_view line = trim(row);
            if (const auto name = named_by("#reference", line)) {
                RETURN_IF_FAILED(follow(path_from(path, *name), place));
            } else if (named_by("#include", line)) {
                return place.fault("#include in a preset is not supported; use #reference");
            }
            const size_t equals = line.find('=');
            const std::string key(trim(line.substr(0, equals)));
            if (equals == line.npos || line.starts_with('#') || words(key).size() != 1) continue;
            // Of two lines with one key, RetroArch takes the first.
            own.emplace(key,
                        PresetEntry{key, std::string(value_in(line.substr(equals + 1))), place});
        }
        for (const auto& [key, entry] : own) {
            entries.values.insert_or_assign(key, entry);
            const std::string lower = lowercase(key);
            if (!has_passes_ && (key == lower || !own.contains(lower)))
                entries.passes[lower] = entry;
        }
        has_passes_ = entries.passes.contains("shaders");
        if (!has_passes_) entries.passes.clear();
        way_.pop_back();
        return {};
    }

private:
    Result<> follow(const std::string& path, const Place& place) {
        // A few files that each refer to the next many times would take for ever.
        constexpr int most_references = 256;
        if (++references_ > most_references)
            return place.fault("the preset has over ", most_references, " references");
        const auto text = check_nesting(way_, path).and_then([&] { return files_.text(path); });
        return text ? read(path, *text) : place.fault(text.error().message);
    }

    PresetFiles& files_;
    std::vector<std::string> way_;
    int references_ = 0;
    bool has_passes_ = false;
};

}  // namespace

Result<PresetEntries> read_entries(PresetFiles& files) {
    EntryReader reader(files);
    TRY(const std::string_view text, files.text(files.preset()));
    RETURN_IF_FAILED(reader.read(files.preset(), text));
    return std::move(reader.entries);
}

std::optional<double> preset_number(std::string_view text) {
    text = trim(text);
    return parse_number(text.substr(0, text.find_last_not_of("fF;,") + 1));
}

std::optional<std::string_view> named_by(std::string_view directive, std::string_view line) {
    if (lowercase(line.substr(0, directive.size())) != directive) return {};
    const std::string_view rest = line.substr(directive.size());
    if (rest.find_first_of(" \t\"") != 0) return {};
    const std::string_view name = value_in(rest);
    // Without quotes, it may as well be a comment that begins with that word.
    const bool is_name =
        trim(rest).starts_with('"') || (name.find('.') != name.npos && !name.ends_with('.') &&
                                        (words(name).size() == 1 || name.find('/') != name.npos));
    return is_name ? std::optional(name) : std::nullopt;
}

Result<> check_nesting(const std::vector<std::string>& way, const std::string& path) {
    const auto again = std::ranges::find(way, path);
    if (again != way.end()) {
        return fail("these files name each other in a circle: ",
                    join(std::ranges::subrange(again, way.end()), " → "), " → ", path);
    }
    if (way.size() <= limits::preset_nesting) return {};
    return fail("files name each other over ", limits::preset_nesting,
                " deep, perhaps in a circle");
}

}  // namespace afterglow
