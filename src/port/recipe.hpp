// A plan in the terms of a game engine: shaders, tables, and a script that runs them. Sizes are
// left as formulas, so that a port follows its input and its parameters while it runs.
#pragma once

#include <string>
#include <vector>

#include "plan/pass_code.hpp"
#include "work/assets.hpp"

namespace afterglow::port {

/// Arithmetic on doubles that reads the same in every script language: + - * / < >, lists in
/// square brackets, and calls of floor, ceil, abs, min, max and the templates' own helpers.
using Formula = std::string;

/// One line of the script.
struct Statement {
    enum class Kind {
        comment,  ///< `name`, after an empty line
        define,   ///< name = arguments[0]
        call,     ///< name(arguments), on the object that draws
        finish,   ///< draws the pass, and gives its target the name
    };

    Kind kind = Kind::call;
    std::string name;
    std::vector<Formula> arguments;  ///< one in double quotes is a string
};

/// A parameter that the game can change.
struct Control {
    std::string name;
    const Param* param = nullptr;
    Value value;
    Formula keyframes;  ///< in terms of `phase`; empty if it holds still
};

struct ShaderPass {
    std::string name;   ///< fit for a file: "2-palette"
    std::string title;  ///< "Pass 2 of 3: Palette"
    Pass pass;
    PassCode code;
    /// The code's textures that have no picture, and so read as clear.
    std::vector<std::string> blanks;
};

struct TablePicture {
    std::string name;  ///< fit for a file
    Picture picture;
};

struct Recipe {
    std::vector<Control> controls;
    std::vector<ShaderPass> passes;
    std::vector<TablePicture> tables;
    /// Takes `source`, `width`, `height` and `time`. Its last statement names the result.
    std::vector<Statement> script;
    double loop = 0;
};

/// For a look that check_port() has let through.
Result<Recipe> make_recipe(const Look& look, const Assets& assets, double time);

}  // namespace afterglow::port
