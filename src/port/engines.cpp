#include "port/engines.hpp"

#include <algorithm>

#include "image/png.hpp"
#include "port/script.hpp"
#include "port/shader.hpp"

namespace afterglow::port {
namespace {

std::string shader_text(std::string_view path, const ShaderPass& pass, Dialect dialect) {
    return fill(path,
                {{"name", pass.name}, {"title", pass.title}, {"body", shader_body(pass, dialect)}});
}

/// Gathers a port's files. Each has the same path as its template has in the target's folder.
class Bundle {
public:
    Bundle(const Recipe& recipe, std::string_view target) : recipe_(recipe), target_(target) {}

    /// A file for each pass, named after it, from the template "pass" with this extension.
    Bundle& shaders(std::string_view folder, std::string_view extension, Dialect dialect) {
        for (const ShaderPass& pass : recipe_.passes) {
            const std::string path = concat(target_, '/', folder, "/pass", extension);
            files_.push_back(text_file(concat(folder, '/', pass.name, extension),
                                       shader_text(path, pass, dialect)));
        }
        return *this;
    }

    Bundle& text(const std::string& path, const Gaps& gaps = {}) {
        files_.push_back(text_file(path, fill(concat(target_, '/', path), gaps)));
        return *this;
    }

    Bundle& script(const std::string& path, Language language) {
        return text(path, script_gaps(recipe_, language));
    }

    /// `settings` is the extension of a file that tells the engine how to import each.
    Bundle& tables(std::string_view folder, std::string_view settings = "") {
        for (const auto& [name, picture] : recipe_.tables) {
            const std::string path = concat(folder, '/', name, ".png");
            files_.push_back({path, encode_png(*picture.image, {.keep_hidden = true})});
            if (settings.empty()) continue;
            files_.push_back(text_file(concat(path, settings),
                                       fill(concat(target_, '/', folder, "/table.png", settings))));
        }
        return *this;
    }

    std::vector<PortFile> files() { return std::move(files_); }

private:
    const Recipe& recipe_;
    std::string_view target_;
    std::vector<PortFile> files_;
};

}  // namespace

std::vector<PortFile> webgl_files(const Recipe& recipe) {
    return Bundle(recipe, "webgl")
        .shaders("afterglow/shaders", ".frag", Dialect::glsl_es)
        .script("afterglow/look.js", Language::javascript)
        .text("afterglow/gpu.js")
        .tables("afterglow/tables")
        .text("index.html")
        .files();
}

Result<std::vector<PortFile>> love_files(const Recipe& recipe) {
    constexpr int most_locals = 190;  // Lua allows a function 200, its arguments included
    const auto locals = std::ranges::count_if(recipe.script, [](const Statement& statement) {
        return statement.kind == Statement::Kind::define ||
               statement.kind == Statement::Kind::finish;
    });
    if (locals > most_locals) {
        return fail("this look has too many passes for one Lua function; port it in two halves");
    }
    return Bundle(recipe, "love")
        .shaders("afterglow/shaders", ".glsl", Dialect::love)
        .script("afterglow/init.lua", Language::lua)
        .text("afterglow/gpu.lua")
        .tables("afterglow/tables")
        .text("main.lua")
        .files();
}

std::vector<PortFile> godot_files(const Recipe& recipe) {
    return Bundle(recipe, "godot")
        .shaders("afterglow/shaders", ".gdshader", Dialect::godot)
        .script("afterglow/afterglow.gd", Language::gdscript)
        .text("afterglow/afterglow.tscn")
        .tables("afterglow/tables", ".import")
        .text("demo.tscn")
        .text("project.godot")
        .files();
}

std::vector<PortFile> unity_files(const Recipe& recipe) {
    std::string passes;
    for (const ShaderPass& pass : recipe.passes) {
        passes += shader_text("unity/pass.shader", pass, Dialect::hlsl) + '\n';
    }
    return Bundle(recipe, "unity")
        .text("Afterglow/Resources/Afterglow/Look.shader", {{"passes", std::string(trim(passes))}})
        .script("Afterglow/AfterglowLook.cs", Language::csharp)
        .tables("Afterglow/Resources/Afterglow/Tables")
        .text("Afterglow/Editor/AfterglowTables.cs")
        .text("Afterglow/Present.shader")
        .files();
}

}  // namespace afterglow::port
