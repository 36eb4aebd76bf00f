#include "port/files/template.hpp"

#include <algorithm>

namespace afterglow::port {
namespace {

std::string indented(std::string_view block, std::string_view margin) {
    std::string text;
    for (const std::string_view line : split(block, '\n')) {
        text += concat(line.empty() ? "" : margin, line, '\n');
    }
    return block.empty() ? "" : text;
}

/// What fills a gap is never searched for gaps itself.
std::string fill_line(std::string_view line, const Gaps& gaps) {
    std::string text;
    for (size_t open = 0; (open = line.find("{{")) != line.npos;) {
        const size_t close = line.find("}}", open);
        const std::string& value = gaps.at(line.substr(open + 2, close - open - 2));
        const bool alone =
            text.empty() && line.find_first_not_of(" \t/-#") == open && close + 2 == line.size();
        if (alone) return indented(value, line.substr(0, line.find_first_not_of(" \t")));
        text += concat(line.substr(0, open), value);
        line.remove_prefix(close + 2);
    }
    return concat(text, line, '\n');
}

}  // namespace

std::string fill(std::string_view path, const Gaps& gaps) {
    static const std::vector<SourceFile> templates = port_templates();
    const std::string_view source =
        std::ranges::find(templates, concat("src/port/templates/", path), &SourceFile::path)->text;
    std::string text;
    for (const std::string_view line : split(trim(source), '\n')) text += fill_line(line, gaps);
    return text;
}

std::string escaped_markdown(std::string_view plain) {
    std::string text;
    for (const char c : plain)
        text += concat(
            std::string_view("\\`*_[]<>&!#").find(c) != std::string_view::npos ? "\\" : "", c);
    return text;
}

PortFile text_file(std::string path, std::string_view text) {
    return {std::move(path), Bytes(text.begin(), text.end())};
}

}  // namespace afterglow::port
