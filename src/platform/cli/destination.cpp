#include "platform/cli/destination.hpp"

#include <unistd.h>

#include <map>
#include <set>

#include <ranges>
#include "platform/files/input_file.hpp"
#include "platform/media/file_sink.hpp"

namespace afterglow {
namespace {

namespace fs = std::filesystem;

}  // namespace

Result<Destination> read_destination(const std::string& out, std::string_view format) {
    std::error_code error;
    Destination destination{out, out.ends_with('/') || fs::is_directory(out, error)};
    const std::string extension =
        destination.is_folder ? "" : lowercase(destination.path.extension().string());
    if (!format.empty()) {
        const std::string name = lowercase(format.substr(format.starts_with('.') ? 1 : 0));
        const auto named = export_format_named(name);
        if (!named) {
            return fail("--format: ", quote(format), " is not allowed; use ",
                        join(export_formats() | std::views::transform(&ExportFormat::name), ", "));
        }
        if (!extension.empty() && !among(named->endings, extension)) {
            return fail(quote_path(out), " does not suit --format ", name, "; end it in ",
                        named->ending());
        }
        destination.format = named;
    } else if (!destination.is_folder && out != "-") {
        const auto named = format_of_path(destination.path);
        if (!named) {
            return fail(quote_path(out), " names no format that can be written; end it in ",
                        known_endings(), ", or in / for a folder");
        }
        destination.format = named;
    }
    if (out == "-" &&
        (destination.format->name == "mp4" || destination.format->kind == ExportFormat::frames)) {
        return fail("--format ", destination.format->name,
                    " cannot go to the standard output; name a file");
    }
    return destination;
}

std::vector<fs::path> output_paths(const Destination& destination,
                                   const std::vector<std::string>& stems) {
    if (!destination.is_folder) return {destination.path};
    // Letter case does not tell names apart on every disk.
    std::set<std::string> taken;
    for (const std::string& stem : stems) taken.insert(lowercase(stem));
    std::map<std::string, int> last_number;
    std::vector<fs::path> paths;
    for (const std::string& stem : stems) {
        std::string name = stem;
        int& number = last_number[lowercase(stem)];
        while (++number > 1) {
            name = concat(stem, '-', number);
            if (taken.insert(lowercase(name)).second) break;
        }
        paths.push_back(destination.path / concat(name, destination.format->ending()));
    }
    return paths;
}

NewFolders::~NewFolders() {
    for (; !made_.empty(); made_.pop_back()) rmdir(made_.back().c_str());
}

Result<> NewFolders::make(const fs::path& path) {
    std::error_code error;
    for (fs::path step; const fs::path& part : path) {
        step /= part;
        if (!fs::exists(step, error)) made_.push_back(step);
    }
    fs::create_directories(path, error);
    if (!error) return {};
    return fail(quote_path(path), ": the folder cannot be made (", error.message(),
                "); choose another");
}

}  // namespace afterglow
