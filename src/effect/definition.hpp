// What an effect's or a scene's file declares. docs/adding-an-effect.md describes the header.
#pragma once

#include <array>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/size.hpp"
#include "effect/glsl.hpp"
#include "effect/param.hpp"
#include "image/picture.hpp"

namespace afterglow {

struct Chain;
struct GridRule;
struct Routine;

struct Category {
    std::string_view id;
    std::string_view title;
};

/// In the order in which effects work best in a stack.
inline constexpr std::array categories = {
    Category{"frame", "Framing"},        Category{"world", "Water and light"},
    Category{"pixel", "Pixels"},         Category{"action", "Cuts and hits"},
    Category{"tone", "Tone and detail"}, Category{"color", "Palettes"},
    Category{"pattern", "Patterns"},     Category{"layer", "Words and logos"},
    Category{"signal", "Signals"},       Category{"screen", "Screens"},
    Category{"lens", "Lenses"},
};

/// A C++ routine, and the parameters that are its arguments.
struct Call {
    const Routine* routine = nullptr;
    std::vector<size_t> params;
    int line = 0;
};

/// A buffer is a sample stage that draws into a picture of its own, for later stages to read. A
/// chain is all of its definition's foreign shaders.
enum class StageKind { point, remap, sample, buffer, cpu, chain };

/// Which other frames of its effect's input a stage reads; see plan/recall.hpp.
struct Recalls {
    bool first = false;
    bool held = false;
    bool earlier = false;

    [[nodiscard]] bool any() const { return first || held || earlier; }
};

struct Stage {
    StageKind kind = StageKind::point;
    int line = 0;
    std::string function;
    Call call;       ///< cpu stages only
    int shrink = 1;  ///< buffers only: each side is the grid's divided by this, rounded up
    std::optional<Size> size;  ///< buffers only: a size of its own instead
    bool half = false;         ///< buffers only: RGBA16F instead of RGBA8
    bool reads_time = false;
    Recalls recalls;
    When when;

    /// Whether it is a function in our own dialect, for which a pass's shader is written.
    [[nodiscard]] bool is_function() const { return kind < StageKind::cpu; }
};

struct Table {
    std::string name;
    Call call;
    bool cube = false;  ///< a 3D texture: its picture is N slices of NxN, one below the other
    When when;

    /// Whether it is Measured::samples, which no routine makes.
    [[nodiscard]] bool holds_samples() const { return call.routine == nullptr; }
};

/// What the application may do with an effect, without knowing it by name.
enum class Role {
    blocks,
    console,
    dither,
    fade,
    lut,
    main,
    palette,
    pick,
    prepare,
    preset,
    swap,
    text,
    transition,
    unscale
};

/// The word for a role in headers.
std::string_view name_of(Role role);

/// The parameters of Role::blocks, in order.
enum BlocksParam : size_t { blocks_across, block_side, blocks_right, blocks_down };

/// Those of Role::console.
enum ConsoleParam : size_t { console_machine, console_layer, console_check, console_lock };

/// Those of Role::swap.
enum SwapParam : size_t { swap_from, swap_to };

/// Those of Role::main.
enum MainParam : size_t { main_wanted, main_color };

/// Those of Role::text.
enum TextParam : size_t { text_words, text_font };

/// Those of Role::unscale.
enum UnscaleParam : size_t { cell_width, cell_height, cells_right, cells_down };

/// A role that an effect plays, and the parameters through which it does.
struct RoleUse {
    Role role = Role::blocks;
    std::vector<size_t> params;
    /// Set if this is the effect to add when the role is wanted: with these "NAME:VALUE,…".
    std::optional<std::string> usual;
    int line = 0;
};

/// What an effect does in a look that keeps its source's pixels.
struct KeepPixelsRule {
    enum class Kind {
        runs,
        skipped,
        /// Where it would enlarge the picture, that is done by a whole factor. Otherwise it is
        /// skipped.
        enlarges,
    };
    Kind kind = Kind::runs;
    /// Parameters that are held at a value.
    std::map<size_t, Value> held;
};

/// The parameters that a drag on the picture sets, from 0 to 1 across and down.
struct DragHandle {
    size_t x = 0;
    size_t y = 0;
    /// A choice whose first value they need. A drag gives it that.
    std::optional<size_t> anchor;
    /// They place a crop, so they go against the pointer, and the picture with it.
    bool slides = false;
};

/// It never changes once it has been read, and holds all that is needed to compile it.
struct Definition {
    /// Of its path, its source and its library. Programs and scenes are cached by it.
    uint64_t hash = 0;
    std::string id;
    std::string path;
    std::string source;
    bool is_scene = false;
    /// Set if links carry it: what follows `def=`; see effect/carried.hpp.
    std::string packed;
    /// Set if it was imported; see effect/chain.hpp. A preset's comes from `preset_file`.
    std::shared_ptr<const Chain> chain;
    std::string preset_file;

    std::string title;
    std::string summary;
    std::string about;
    /// Other names that a search finds it by, with commas between.
    std::string also;
    size_t category = 0;
    /// The parameters to show it with in the gallery and the reference, as "NAME:VALUE,…".
    std::string example;
    /// Those with which the editor adds it, keyframes included.
    std::string start;

    /// Its own, and after them `borrowed` of those of `mixing`; see effect/mixing.hpp.
    std::vector<Param> params;
    size_t borrowed = 0;
    std::shared_ptr<const Definition> mixing;

    std::vector<Stage> stages;
    std::vector<Table> tables;
    const GridRule* grid = nullptr;
    /// Set on a screen effect: the fewest pixels a side in which its pattern can be seen.
    int screen_pitch = 0;
    /// Whether it may make an opaque picture's pixels clear.
    bool clears = false;
    /// Gives the only colours that the effect leaves, in order, while `palette_when` holds.
    std::optional<Call> palette;
    When palette_when;
    /// If there are any, the effect stands still while all of them are 0.
    std::vector<size_t> moves;
    /// The parameter that says how many seconds back its earlier frames reach.
    std::optional<size_t> history;
    /// A function that says which place of its input a sample stage shows at a place of its own.
    std::string bend;
    std::optional<DragHandle> handle;
    /// While `reach_when` holds it draws outside a sprite's shape: as far as one parameter says,
    /// all round; or as two do, to the right and down.
    std::vector<size_t> reach;
    When reach_when;
    std::vector<RoleUse> roles;
    KeepPixelsRule keep_pixels_rule;
    /// Values with which it gives a first result quickly.
    std::map<size_t, Value> draft;

    Module body;
    std::shared_ptr<const Module> library;

    [[nodiscard]] std::span<const Param> own_params() const {
        return std::span(params).first(params.size() - borrowed);
    }
    [[nodiscard]] std::optional<size_t> find_param(std::string_view name) const;
    /// Null unless it plays that role.
    [[nodiscard]] const RoleUse* role(Role role) const;
};

using SharedDefinition = std::shared_ptr<const Definition>;

/// What an effect has been told of its input, over all of the source that is in use; see
/// fit/survey.hpp. Each is empty unless it was needed.
struct Measured {
    /// A picture from which to extract an "auto" palette.
    Picture colors;
    /// For @samples.
    Picture samples;
    /// In its notes, what a console keeps the same on every frame; see console/fit/clip.hpp.
    Picture screen;

    bool operator==(const Measured&) const = default;
};

/// A definition with a plain value for each parameter: a layer of a look, at one moment.
/// Asking by name for a parameter that does not exist is a mistake in the program, and aborts.
struct Settings {
    SharedDefinition definition;
    std::vector<Value> values;
    Measured measured;
    /// The parameters that have keyframes.
    std::vector<size_t> keyed;

    [[nodiscard]] const Value& operator[](std::string_view name) const;
    [[nodiscard]] double number(std::string_view name) const;
    [[nodiscard]] int integer(std::string_view name) const;
    [[nodiscard]] Color color(std::string_view name) const;
    [[nodiscard]] const std::string& text(std::string_view name) const;

    [[nodiscard]] bool meets(const When& when) const;
    /// The stages whose conditions it meets.
    [[nodiscard]] std::vector<const Stage*> stages() const;
};

Settings default_settings(const SharedDefinition& definition);

}  // namespace afterglow
