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

    /// Aborts if there is no such parameter.
    Track& operator[](std::string_view param);
    /// The track of one of a role's parameters. The effect must play that role.
    Track& track(Role role, size_t param = 0);
    /// Whether it is active, and plays the role.
    [[nodiscard]] bool plays(Role role) const { return !off && definition->part(role); }
    /// The file of a preset that it names and does not hold; or null.
    [[nodiscard]] const std::string* awaited_preset() const;
    bool operator==(const Layer& other) const;
};

struct Look {
    /// Without one, the source is a picture.
    std::optional<Layer> scene;
    std::vector<Layer> effects;

    std::optional<int> scale;
    Size size = {640, 360};  ///< a scene's resolution
    double loop = 4;
    std::optional<double> time;  ///< a paused moment
    int seed = 0;
    Color background;
    /// Fits the stack to a picture's own pixels, as each effect's Keeping says.
    bool keep_pixels = false;
    /// Cuts a picture into frames, each of which goes through the stack alone.
    std::optional<SheetGrid> sheet;

    /// A picture that travels in the link, as an inline asset's name or `sample_sprite`; see
    /// look/linked_picture.hpp.
    std::string picture;
    std::optional<Size> picture_size;
    std::optional<Size> picture_stretch;

    /// The grid of enlarged art on the source's frames, for a look that seeks it. It is derived
    /// from the picture, as work/found_grid.hpp says, and is in no link or document.
    std::optional<ArtGrid> found_grid;

    bool operator==(const Look&) const = default;
};

Layer default_layer(const SharedDefinition& definition);

/// Whether an effect of the stack gives way to the source's own pixels.
bool rests(const Look& look, const Layer& effect);

/// The scene, if there is one, and the effects that neither are bypassed nor rest.
std::vector<const Layer*> active_layers(const Look& look);

/// Where `time` lies in the loop, from 0 to 1. The loop's very end is 1; later times wrap.
double phase_of(const Look& look, double time);

Settings evaluate(const Layer& layer, double phase);

/// Whether an effect's opacity, blend mode or region ever differs from its default.
bool mixes(const Layer& effect);

/// Whether an effect has a dither, and it is on.
bool dithers(const Settings& settings);

/// Whether an effect's shader gives another picture at another time, with these settings.
bool runs_on_time(const Settings& settings);

/// The first active effect that leaves its grid to be found in the picture; or null.
const Layer* grid_seeker(const Look& look);

/// The look with the values that give a first result quickly, if any effect has such.
std::optional<Look> draft_of(const Look& look);

/// What a look is for a sheet, whose frames are sprites to a console.
void suit_to_sheet(Look& look);

/// Whether the look's frames differ, given a still picture.
bool moves(const Look& look);

/// Whether any track ends elsewhere than it began, as a fade does.
bool arrives(const Look& look);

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
