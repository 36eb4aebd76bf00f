// A plan in the terms of a game engine: controls, tables, and passes with all that each is given.
// Sizes are left as formulas, so that a port follows its input and its controls while it runs.
#pragma once

#include <string>
#include <vector>

#include "plan/pass_code.hpp"
#include "port/port.hpp"
#include "port/print/formula_writer.hpp"

namespace afterglow::port {

/// What one of a pass's textures is.
struct Binding {
    std::string name;
    /// An earlier pass or the source, unless it has tables.
    int target = source_target;
    /// Places among the recipe's tables: one, or one for each palette, in a row.
    size_t first_table = 0;
    size_t tables = 0;
};

struct ShaderPass {
    std::string name;   ///< fit for a file: "2-palette"
    std::string title;  ///< "Pass 2 of 3: Palette"
    Pass pass;
    PassCode code;
    /// A texture of the code's that is not here has no picture, and reads as clear.
    std::vector<Binding> bindings;
    /// The code's, and then each texture's size.
    std::vector<Uniform> uniforms;
    /// For a cpu stage, which only the web element runs: its task's words. It has no code.
    std::vector<std::string> routine;
    /// While this is not 0, the pass would only copy its input.
    Formula is_idle;

    [[nodiscard]] const Pair& size() const { return pass.steps.back().mapping.size; }
    /// Null for a texture without a picture.
    [[nodiscard]] const Binding* binding(const TextureSlot& texture) const;
    /// Its size's and its uniforms'.
    [[nodiscard]] std::vector<Formula> formulas() const;
};

struct TablePicture {
    std::string name;  ///< fit for a file
    Picture picture;
    /// Whether a game may put another in its place. Two controls, named like it, then have its
    /// `_width` and `_height`.
    bool is_replaceable = false;
};

/// Formulas take the controls, and `width`, `height`, `room_width`, `room_height`, `time`
/// and `palette`, which is a place in `palettes`.
struct Recipe {
    std::vector<Control> controls;
    std::vector<ShaderPass> passes;
    std::vector<TablePicture> tables;
    /// Of lower-case letters, digits and hyphens. There is always one.
    std::vector<std::string> palettes;
    double loop = 0;
    /// The control that a fade moves. Only a game's recipe is sure to have one.
    std::string fade;
    /// Where in the source's pixels the result shows `x` and `y`, which run from 0 to 1.
    Pair pointer;
    /// The titles of the effects that move the picture in a way that `pointer` does not follow.
    std::vector<std::string> unfollowed;
    /// The controls that give an effect its place, across and down, from 0 to 1.
    std::vector<std::array<std::string, 2>> handles;
};

enum class Runtime {
    game,      ///< a script runs the passes, and the result keeps its shape in the room
    emulator,  ///< the result fills the room, and the size of a new frame cannot change
    sprite,    ///< the result stays on its grid
    element,   ///< as for a game, but the cells are whole in any room
};

/// A game fires an effect by moving its `progress`, and stops it from doing so by itself with
/// `repeat`.
bool is_fired(const Control& control);

/// The controls that the request names; nothing, if it wants all.
std::optional<NameSet> live_names(const PortRequest& request);

/// For a look that check_port() has let through.
Result<Recipe> make_recipe(const PortRequest& request, Runtime runtime);

}  // namespace afterglow::port
