// Edits of the stack. Each is one step of the history, and selects what it has changed.
#pragma once

#include "app/editing/editor.hpp"
#include "app/editing/keyframes.hpp"
#include "fit/fit.hpp"
#include "look/spec.hpp"

namespace afterglow {

/// The head of the stack that makes the picture fit for use: effects of Role::prepare, and any crop
/// before one.
std::vector<Layer> preparation(const Look& look);

/// `look` with all that belongs to a stack taken from `other`: its effects, scale, loop and seed,
/// and whether it asks for its source's pixels to be kept.
Look with_stack_of(Look look, const Look& other);

/// It lands where it works best. A screen effect on a small grid also sets a scale at which it
/// can be seen. `fitted` is the document's look.
Result<> add_effect(Editor& editor, const SharedDefinition& effect, const Fitted& fitted);

/// A layer that has been waiting for this very preset gets it. Otherwise it takes the place of the
/// selected or the last preset, or else becomes the look's screen, with any others bypassed.
Result<> put_preset(Editor& editor, const SharedDefinition& preset, const Fitted& fitted,
                    Problems& problems);

void remove_effect(Editor& editor, size_t index);
Result<> duplicate_effect(Editor& editor, size_t index);
void move_effect(Editor& editor, size_t from, size_t to);
void bypass_effect(Editor& editor, size_t index, bool off);

/// Null makes the picture the source.
void set_scene(Editor& editor, const SharedDefinition& scene);

/// Takes the stack of `other`, and keeps the source, with the effects that prepare it.
void adopt_look(Editor& editor, const Look& other);

/// Animates the brightness of the stack's last fade, adding the usual one if it has none. That
/// one fades through the stack's palette.
Result<> add_fade(Editor& editor, Fade fade, const Catalogue& catalogue);

/// Gives a dropped palette or LUT to the selected or else the last effect that takes one, adding
/// the usual effect if there is none. Later fades get the palette too, unless it is a swap's.
Result<> use_file(Editor& editor, Type type, const std::string& value, const Catalogue& catalogue);

/// The same on a look alone. Returns the place of the effect that has taken it.
Result<size_t> give_file(Look& look, LayerId selection, Type type, const std::string& value,
                         const Catalogue& catalogue);

bool takes_palette(const Look& look);

/// The same stack in other colours, as give_file() gives them. It adds no effect.
Result<Look> with_palette(Look look, LayerId selection, const std::string& colors);

/// Begins the stack with the effect that gives enlarged art its own pixels back, and keeps them.
Result<> use_original_pixels(Editor& editor, const ArtGrid& grid, const Catalogue& catalogue);

/// Into an effect of Role::unscale, as far as its ranges allow.
void write_art_grid(Layer& effect, const ArtGrid& grid);

void keep_pixels(Editor& editor, bool keep);

}  // namespace afterglow
