// A look: all that a link holds. It is a scene or none, a stack of effects, and output settings.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/size.hpp"
#include "effect/definition.hpp"
#include "image/unscale/art_grid.hpp"
#include "look/track.hpp"
#include "sheet/sheet_grid.hpp"

namespace afterglow {

/// The built-in picture that a link can name, for looks that are made for sprites.
inline constexpr std::string_view sample_sprite = "sprite";

/// An effect in the stack, or the scene, with a track for each of its parameters.
struct Layer {
    SharedDefinition definition;
    std::vector<Track> tracks;
    bool off = false;
    /// Of a preset that has not been read yet: the ",NAME:VALUE…" that it is then to be given.
    std::string waiting;
    /// Only in a fitted look.
    Measured measured;
    /// Whether it is off only because the picture that came in the link has been through it.
    bool is_in_picture = false;

    /// Aborts if there is no such parameter.
    Track& operator[](std::string_view param);
    /// The track of one of a role's parameters. The effect must play that role.
    Track& track(Role role, size_t param = 0);
    /// Whether it is active, and plays the role.
    [[nodiscard]] bool plays(Role role) const { return !off && definition->role(role); }
    /// The file of a preset that it names and does not hold; or null.
    [[nodiscard]] const std::string* awaited_preset() const;
    bool operator==(const Layer& other) const;
};

/// The size that a result is to have, whatever its source and its look; see plan/exact_size.hpp.
struct ExactSize {
    /// Places in the stack.
    struct Places {
        /// The effect before which the picture takes the result's shape.
        size_t framed = 0;
        /// A later one whose number of cells may be changed, so that they fill the result.
        std::optional<size_t> stretchable;

        bool operator==(const Places&) const = default;
    };

    Size size;
    /// Whether all of the picture shows, between clear bars.
    bool contains = false;
    /// Set for the head of a longer stack, which must act as it does there.
    std::optional<Places> places;

    bool operator==(const ExactSize&) const = default;
};

struct Look {
    /// Without one, the source is a picture.
    std::optional<Layer> scene;
    std::vector<Layer> effects;

    std::optional<int> scale;
    /// It takes the place of `scale`.
    std::optional<ExactSize> output;
    Size size = {640, 360};  ///< a scene's resolution
    /// In seconds. Without one, fitting gives it a moving source's length.
    std::optional<double> loop;
    std::optional<double> time;  ///< a paused moment
    int seed = 0;
    Color background;
    /// Fits the stack to a picture's own pixels, as each effect's KeepPixelsRule says.
    bool keep_pixels = false;
    /// Cuts a picture into frames, each of which goes through the stack alone.
    std::optional<SheetGrid> sheet;
    /// Clear pixels that each frame is given on every side, as room for an outline or a shadow.
    int frame_padding = 0;

    /// A picture that travels in the link, as an inline asset's name or `sample_sprite`; see
    /// look/linked_picture.hpp.
    std::string picture;
    std::optional<Size> picture_size;
    std::optional<Size> picture_stretch;

    /// Only in a fitted look that seeks it: the grid of enlarged art, on the source's frames.
    std::optional<ArtGrid> found_grid;
    /// Only in a look that is fitted to a whole, trimmed sheet: what shows of each frame's result.
    std::vector<PixelRect> shown_bounds;

    [[nodiscard]] double loop_length() const { return loop.value_or(4); }
    bool operator==(const Look&) const = default;
};

Layer default_layer(const SharedDefinition& definition);

/// Whether an effect of the stack gives way to the source's own pixels.
bool is_skipped(const Look& look, const Layer& effect);

/// The scene, if there is one, and the effects that neither are bypassed nor rest.
std::vector<const Layer*> active_layers(const Look& look);

/// Where `time` lies in the loop, from 0 to 1. The loop's very end is 1; later times wrap.
double phase_in(double loop, double time);
inline double phase_of(const Look& look, double time) { return phase_in(look.loop_length(), time); }

Settings evaluate(const Layer& layer, double phase);

/// Whether an effect's opacity, blend mode or region ever differs from its default.
bool mixes(const Layer& effect);

/// Whether an effect is kept to a part of the picture that is given by its place, such as an
/// ellipse. People hide things with these.
bool has_placed_region(const Layer& effect);

/// Whether an effect has a dither, and it is on.
bool dithers(const Settings& settings);

/// Whether an effect's shader gives another picture at another time, with these settings.
bool runs_on_time(const Settings& settings);

/// The first active effect that leaves its grid to be found in the picture; or null.
const Layer* grid_seeker(const Look& look);

/// The look with the values that give a first result quickly, if any effect has such.
std::optional<Look> draft_of(const Look& look);

/// Whether the look's frames differ, given a still picture.
bool moves(const Look& look);

/// Whether any track ends elsewhere than it began, as a fade does.
bool is_one_shot(const Look& look);

/// The value of every picture, LUT and preset parameter, in bypassed effects too. `look` may be
/// const.
template <class AnyLook>
auto asset_names(AnyLook& look) {
    std::vector<decltype(std::get_if<std::string>(&look.scene->tracks[0][0].value))> names;
    const auto gather = [&](auto& layer) {
        for (size_t i = 0; i < layer.tracks.size(); ++i) {
            if (layer.definition->params[i].is_asset())
                names.push_back(std::get_if<std::string>(&layer.tracks[i][0].value));
        }
    };
    if (look.scene) gather(*look.scene);
    for (auto& effect : look.effects) gather(effect);
    return names;
}

struct AssetUse {
    const Layer* layer;
    const Param* param;
    std::string name;
};

/// The first active effect whose code came in the look itself; or null.
const Layer* first_carried(const Look& look);

/// Where the active layers name a user's file that is too large to travel in a link.
std::vector<AssetUse> hashed_assets(const Look& look);

}  // namespace afterglow
