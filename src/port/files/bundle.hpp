// What the targets that run shaders share.
#pragma once

#include "port/print/script.hpp"
#include "port/print/shader.hpp"

namespace afterglow::port {

/// The recipe for a request. It adds to `readme` the names that this look's examples use, and
/// {{engine}}.
Result<Recipe> engine_recipe(const PortRequest& request, Runtime runtime, Gaps& readme);
/// The recipe of a sprite's material, if the look can be one. It adds {{sprite}} to `readme`.
Result<std::optional<Recipe>> sprite_recipe(const PortRequest& request, Gaps& readme);

/// A pass's shader from the template at `path`. Without a pass, it is the edge's.
std::string shader_text(std::string_view path, const ShaderPass* pass, const Dialect& dialect);

/// Gathers a port's files. Each has the same path as its template has in the target's folder.
class Bundle {
public:
    Bundle(const Recipe& recipe, const PortTarget& target) : recipe_(recipe), target_(target.id) {}

    /// A file for each pass, named after it, from the template "pass" with this extension.
    Bundle& shaders(std::string_view folder, std::string_view extension, const Dialect& dialect);
    Bundle& text(const std::string& path, const Gaps& gaps = {});
    /// Files that are the same for every look. Their names have spaces between.
    Bundle& plain(std::string_view folder, std::string_view names);
    /// The scripts of web/player.
    Bundle& player(std::string_view folder);
    Bundle& script(const std::string& path, const Language& language, Gaps more = {}) {
        more.merge(script_gaps(recipe_, language));
        return text(path, more);
    }
    /// `settings` is the extension of a file that tells the engine how to import each.
    Bundle& tables(std::string_view folder, std::string_view settings = "");

    PortFiles files() { return std::move(files_); }

private:
    const Recipe& recipe_;
    std::string_view target_;
    PortFiles files_;
};

}  // namespace afterglow::port
