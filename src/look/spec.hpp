// One layer as text: ID[,NAME:VALUE]…
#pragma once

#include <functional>
#include <optional>
#include <span>

#include "look/look.hpp"

namespace afterglow {

/// Parts of a link that were skipped, each as one line that names the part and the cause.
using Problems = std::vector<std::string>;

/// Reads the value "@FILE". Only the command line has one.
using FileReader = std::function<Result<Value>(const Param& param, std::string_view path)>;

/// `known` is the catalogue's effects or its scenes. A faulty value keeps its default; an unknown
/// id gives nothing.
std::optional<Layer> parse_spec(std::string_view text, std::span<const Definition> known,
                                Problems& problems, const FileReader& read_file = {});

/// Defaults are left out.
std::string format_spec(const Layer& layer);

/// The layer with which the gallery and the reference show an effect.
Layer example_layer(const Definition& definition);

}  // namespace afterglow
