// Asks for a path, which can be typed or picked from a folder's list.
#pragma once

#include <array>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace afterglow {

class FileDialog {
public:
    struct Question {
        std::string title;
        std::string hint;
        /// The name to suggest for a file that is to be written; empty for one that is to be read.
        std::string new_name;
        std::function<void(const std::filesystem::path&)> answer;
    };

    void ask(Question question);
    void draw();

    [[nodiscard]] bool is_open() const { return static_cast<bool>(question_.answer); }

private:
    void enter(const std::filesystem::path& folder);
    void type(const std::string& name);
    void draw_list();
    void accept();

    Question question_;
    std::filesystem::path folder_ = ".";
    /// Folders first, each ending in a slash.
    std::vector<std::string> names_;
    std::array<char, 4096> typed_{};
    /// A file that exists, and that the user has been asked about replacing.
    std::filesystem::path to_replace_;
    bool wants_focus_ = false;
};

}  // namespace afterglow
