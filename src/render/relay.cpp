#include "render/relay.hpp"

#include <algorithm>
#include <array>

#include "effect/glsl.hpp"

namespace afterglow {
namespace {

/// SwiftShader has 31 varyings, and the covering shader takes two.
constexpr size_t most_relayed = 28;
constexpr std::string_view version = "#version 300 es\n";

/// How a declaration begins.
class Opening {
public:
    explicit Opening(const Declaration& declaration) {
        size_t count = 0;
        for (const Token& token : tokenize(declaration.text)) {
            if (token.kind > TokenKind::comment) words_.at(count++) = token.text;
            if (count == words_.size()) break;
        }
    }

    [[nodiscard]] bool is_function() const { return words_[2] == "("; }
    [[nodiscard]] std::string_view type() const { return words_[is_function() ? 0 : 1]; }
    [[nodiscard]] bool is_plain_uniform() const { return words_[0] == "uniform" && fits_varying(); }
    [[nodiscard]] bool is_getter() const {
        return is_function() && words_[3] == ")" && fits_varying();
    }
    /// Textures, varyings and global variables are what can differ from pixel to pixel.
    [[nodiscard]] bool is_steady() const {
        return is_function() || is_plain_uniform() || words_[0] == "const" ||
               words_[0] == "precision";
    }

private:
    [[nodiscard]] bool fits_varying() const {
        return type() == "float" || type() == "int" || type().starts_with("vec") ||
               type().starts_with("ivec");
    }

    std::array<std::string_view, 4> words_;
};

std::vector<const Declaration*> needs_of(const std::string& name, const Module& module) {
    return needed_by({&name, 1}, module, {});
}

bool is_steady_getter(const Declaration& declaration, const Module& module) {
    return Opening(declaration).is_getter() &&
           std::ranges::all_of(needs_of(declaration.name, module),
                               [](const Declaration* need) { return Opening(*need).is_steady(); });
}

/// The names to relay: those that the fragment shader reads itself, not through a steady getter.
std::vector<std::string> worth_relaying(const Module& module) {
    Module cut = module;
    for (Declaration& declaration : cut) {
        if (is_steady_getter(declaration, module)) declaration.mentions.clear();
    }
    std::vector<std::string> names;
    for (const Declaration* need : needs_of("main", cut)) {
        if (names.size() == most_relayed) break;
        if (Opening(*need).is_plain_uniform() || is_steady_getter(*need, module)) {
            names.push_back(need->name);
        }
    }
    return names;
}

}  // namespace

Result<ShaderPair> relay_uniforms(std::string_view fragment) {
    TRY(const Module module, parse_module(fragment.substr(version.size()), ""));
    const std::vector<std::string> names = worth_relaying(module);

    ShaderPair pair{replace_all(gl::covering_vertex_shader, "main", "cover"), std::string(version)};
    for (const Declaration* need : needed_by(names, module, {})) pair.vertex += '\n' + need->text;

    std::string copies;
    std::vector<std::string_view> uniforms;
    const auto rename = [&](std::string_view name, bool /*called*/) {
        return concat(std::ranges::count(uniforms, name) > 0 ? "relayed_" : "", name);
    };
    for (const Declaration& declaration : module) {
        const std::string& name = declaration.name;
        const Opening opening(declaration);
        const bool getter = opening.is_getter();
        if (std::ranges::count(names, name) == 0 || !(getter || opening.is_plain_uniform())) {
            pair.fragment += rename_in(declaration.text, rename) + '\n';
            continue;
        }
        const std::string varying = concat(opening.type(), " relayed_", name, ";\n");
        pair.vertex += "\nflat out " + varying;
        pair.fragment += "flat in " + varying;
        copies += concat("relayed_", name, " = ", name, getter ? "();\n" : ";\n");
        if (getter) {
            pair.fragment +=
                concat(opening.type(), ' ', name, "() { return relayed_", name, "; }\n");
        } else {
            uniforms.push_back(name);
        }
    }
    pair.vertex += concat("\nvoid main() {\ncover();\n", copies, "}\n");
    return pair;
}

Result<gl::Program> link_covering(const std::string& fragment, bool relay) {
    if (relay) {
        auto program = relay_uniforms(fragment).and_then(
            [](const ShaderPair& pair) { return gl::Program::link(pair.vertex, pair.fragment); });
        if (program) return program;
    }
    return gl::Program::link(gl::covering_vertex_shader, fragment);
}

}  // namespace afterglow
