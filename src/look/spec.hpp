// One layer as text: ID[,NAME:VALUE]…
#pragma once

#include <functional>
#include <optional>
#include <span>

#include "effect/catalogue.hpp"
#include "look/look.hpp"

namespace afterglow {

/// Parts of a link that were skipped, each as one line that names the part and the cause.
using Problems = std::vector<std::string>;

/// Reads the value "@FILE". Only the command line has one.
using FileReader = std::function<Result<Value>(const Param& param, std::string_view path)>;

/// `known` is the catalogue's effects or its scenes. A faulty value keeps its default; an unknown
/// id gives nothing.
std::optional<Layer> parse_spec(std::string_view text, std::span<const SharedDefinition> known,
                                Problems& problems, const FileReader& read_file = {});

/// Gives the layer the values of a spec, whose id is not looked at.
void apply_spec(Layer& layer, std::string_view text, Problems& problems,
                const FileReader& read_file = {});

/// Defaults are left out.
std::string format_spec(const Layer& layer);

/// The layer's values in another definition, as far as that one has them. Those that were left at
/// their defaults take its defaults.
Layer redefine(const Layer& layer, const SharedDefinition& fresh, Problems& problems);

/// The look with the catalogue's definitions in place of their namesakes. A layer whose effect is
/// not there keeps its own.
Look redefine(Look look, const Catalogue& catalogue, Problems& problems);

/// The layer with which the gallery and the reference show an effect.
Layer example_layer(const SharedDefinition& definition);
/// As the editor adds it.
Layer starting_layer(const SharedDefinition& definition);

/// The layer to add when a role is wanted. It fails only if a user's files have replaced that
/// effect.
Result<Layer> usual_layer(Role role, const Catalogue& catalogue);

/// For a message: 'the preset "crt-geom"', if the layer's link has said which it awaits.
std::string awaited_name(const Layer& layer);

}  // namespace afterglow
