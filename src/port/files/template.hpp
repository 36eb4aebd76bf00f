// The files of src/port/templates, and how their gaps are filled.
#pragma once

#include <map>
#include <string>

#include "effect/catalogue.hpp"
#include "port/port.hpp"

namespace afterglow {

/// They are compiled into the program, and so is web/player.
std::vector<SourceFile> port_templates();

namespace port {

using Gaps = std::map<std::string_view, std::string>;

/// A template, such as "love/main.lua", with each {{gap}} filled. A gap that has a line to itself,
/// perhaps as a comment so that the template can be linted, takes that line's indentation.
std::string fill(std::string_view path, const Gaps& gaps = {});

/// For the text of whoever wrote an effect.
std::string escaped_markdown(std::string_view plain);

PortFile text_file(std::string path, std::string_view text);

}  // namespace port
}  // namespace afterglow
