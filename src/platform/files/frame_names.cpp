#include "platform/files/frame_names.hpp"

#include <optional>

namespace afterglow {
namespace {

namespace fs = std::filesystem;

/// A "%d" or "%04d" that ends a word of a file's name, as that of "50%dimmer" does not.
struct Counter {
    size_t start = 0;
    size_t length = 0;
    size_t digits = 0;
};

std::optional<Counter> find_counter(std::string_view name) {
    for (size_t start = name.find('%'); start != name.npos; start = name.find('%', start + 1)) {
        const std::string_view word =
            name.substr(start + 1, name.find_first_of(".-_ ", start) - start - 1);
        if (word == "d") return Counter{start, 2, 1};
        if (word.size() == 3 && word[0] == '0' && word[1] >= '1' && word[1] <= '9' &&
            word[2] == 'd') {
            return Counter{start, 4, static_cast<size_t>(word[1] - '0')};
        }
    }
    return {};
}

}  // namespace

bool has_counter(const fs::path& path) {
    return find_counter(path.filename().string()).has_value();
}

fs::path frame_path(const fs::path& path, int number) {
    std::string name = path.filename();
    if (!find_counter(name)) name = path.stem().string() + "-%04d.png";
    const Counter counter = *find_counter(name);
    std::string digits = std::to_string(number);
    digits.insert(0, std::max(counter.digits, digits.size()) - digits.size(), '0');
    return path.parent_path() / name.replace(counter.start, counter.length, digits);
}

}  // namespace afterglow
