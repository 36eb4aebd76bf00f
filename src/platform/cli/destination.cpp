#include "platform/cli/destination.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>

#include "platform/files/input_file.hpp"

namespace afterglow {
namespace {

namespace fs = std::filesystem;

struct Kind {
    std::string_view name;
    std::string_view extension;
};

/// In the order of OutputFormat.
constexpr std::array<Kind, 7> kinds{{{"png", ".png"},
                                     {"gif", ".gif"},
                                     {"apng", ".apng"},
                                     {"mp4", ".mp4"},
                                     {"webm", ".webm"},
                                     {"sheet", ".png"},
                                     {"frames", ".png"}}};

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

Result<Destination> read_destination(const std::string& out, std::string_view format) {
    std::error_code error;
    Destination destination{out, out.ends_with('/') || fs::is_directory(out, error)};
    const std::string extension =
        destination.is_folder ? "" : lowercase(destination.path.extension().string());
    const auto* kind = kinds.begin();
    if (!format.empty()) {
        kind = std::ranges::find(kinds, lowercase(format.substr(format.starts_with('.') ? 1 : 0)),
                                 &Kind::name);
        if (kind == kinds.end()) {
            return fail("--format: ", quote(format),
                        " is not allowed; use png, gif, apng, mp4, webm, sheet or frames");
        }
        if (!extension.empty() && extension != kind->extension &&
            (extension != ".png" || kind->name != "apng")) {
            return fail(quote_path(out), " does not suit --format ", kind->name, "; end it in ",
                        kind->extension);
        }
    } else if (extension == ".png" && find_counter(destination.path.filename().string())) {
        kind = &kinds[static_cast<size_t>(OutputFormat::frames)];
    } else if (!destination.is_folder && out != "-") {
        kind = std::ranges::find(kinds, extension, &Kind::extension);
        if (kind == kinds.end()) {
            return fail(quote_path(out),
                        " names no format that can be written; end it in .png, .gif, .apng, .mp4 "
                        "or .webm, or in / for a folder");
        }
    }
    destination.format = static_cast<OutputFormat>(kind - kinds.begin());
    if (out == "-" && (kind->name == "mp4" || kind->name == "frames")) {
        return fail("--format ", kind->name, " cannot go to the standard output; name a file");
    }
    return destination;
}

std::vector<fs::path> output_paths(const Destination& destination,
                                   const std::vector<std::string>& stems) {
    if (!destination.is_folder) return {destination.path};
    // Letter case does not tell names apart on every disk.
    std::set<std::string> natural;
    for (const std::string& stem : stems) natural.insert(lowercase(stem));
    std::set<std::string> taken;
    std::vector<fs::path> paths;
    for (const std::string& stem : stems) {
        std::string name = stem;
        const auto is_free = [&] {
            return !taken.contains(lowercase(name)) &&
                   (name == stem || !natural.contains(lowercase(name)));
        };
        for (int number = 2; !is_free(); ++number) name = concat(stem, '-', number);
        taken.insert(lowercase(name));
        paths.push_back(destination.path /
                        concat(name, kinds[static_cast<size_t>(destination.format)].extension));
    }
    return paths;
}

fs::path frame_path(const fs::path& path, int number) {
    std::string name = path.filename();
    if (!find_counter(name)) name = path.stem().string() + "-%04d.png";
    const Counter counter = *find_counter(name);
    std::string digits = std::to_string(number);
    digits.insert(0, std::max(counter.digits, digits.size()) - digits.size(), '0');
    return path.parent_path() / name.replace(counter.start, counter.length, digits);
}

Result<> make_folder(const fs::path& path) {
    std::error_code error;
    fs::create_directories(path, error);
    if (!error) return {};
    return fail(quote_path(path), ": the folder cannot be made (", error.message(),
                "); choose another");
}

void Inputs::add(const fs::path& path) {
    struct stat status{};
    const int error = path == "-" ? fstat(STDIN_FILENO, &status) : stat(path.c_str(), &status);
    if (error == 0 && S_ISREG(status.st_mode)) inodes_.emplace(status.st_dev, status.st_ino);
}

Result<> Inputs::protect_from(const fs::path& path) const {
    struct stat status{};
    if (stat(path.c_str(), &status) != 0 || !inodes_.contains({status.st_dev, status.st_ino}))
        return {};
    return fail(quote_path(path),
                ": this is an input, and would be overwritten; choose another name or folder");
}

}  // namespace afterglow
