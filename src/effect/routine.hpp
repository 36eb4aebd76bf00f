// The C++ functions that a header can name: they build tables and pictures, or are cpu stages.
#pragma once

#include <array>
#include <span>
#include <string>
#include <type_traits>
#include <utility>

#include "effect/param.hpp"
#include "effect/text/text_value.hpp"
#include "image/image.hpp"
#include "image/packing.hpp"
#include "palette/palette.hpp"

namespace afterglow {

/// A slow routine runs in the worker; a quick one, of a few milliseconds, runs on the spot.
enum class Pace { quick, slow };

struct Routine {
    std::string_view name;
    std::span<const Type> takes;
    Pace pace = Pace::quick;
    bool edits_grid = false;
    /// The arguments are valid values in their link form, which is also how they reach the worker.
    /// For a cpu stage there is one more: how many frames `grid` holds, as "COLUMNSxROWS".
    /// `notes` has what was measured for such a stage, and gets what it gives beside its pixels.
    Image (*run)(std::span<const std::string> arguments, Image grid, Bytes* notes) = nullptr;
};

/// Null if effect/routines.cpp lists no such routine.
/// A slow one comes without `run`, which keeps its code out of the page's module.
const Routine* find_routine(std::string_view name);

/// The same for the worker, with every `run`.
const Routine* find_runnable_routine(std::string_view name);

namespace routine_detail {

template <class T>
constexpr Type type_of() {
    if constexpr (std::is_same_v<T, double>)
        return Type::number;
    else if constexpr (std::is_same_v<T, int>)
        return Type::integer;
    else if constexpr (std::is_same_v<T, bool>)
        return Type::flag;
    else if constexpr (std::is_same_v<T, Color>)
        return Type::color;
    else if constexpr (std::is_same_v<T, Palette> || std::is_same_v<T, PaletteText>)
        return Type::palette;
    else if constexpr (std::is_same_v<T, std::u32string>)
        return Type::text;
    else
        return Type::choice;
}

template <class T>
T argument(const std::string& text) {
    if constexpr (std::is_arithmetic_v<T>)
        return static_cast<T>(parse_number(text).value());
    else if constexpr (std::is_same_v<T, Color>)
        return parse_color(text).value();
    else if constexpr (std::is_same_v<T, Palette>)
        return parse_palette(text).value_or(Palette{});
    else if constexpr (std::is_same_v<T, std::u32string>)
        return letters_in(text);
    else
        return text;
}

template <auto function, class... Takes, class... Grid>
auto call(std::span<const std::string> arguments, Grid&... grid) {
    return [&]<size_t... i>(std::index_sequence<i...>) {
        return function(grid..., argument<std::decay_t<Takes>>(arguments[i])...);
    }(std::index_sequence_for<Takes...>{});
}

template <class... Takes>
inline constexpr std::array<Type, sizeof...(Takes)> types_of = {type_of<std::decay_t<Takes>>()...};

template <class... Takes>
constexpr Routine describe(std::string_view name, Image (*)(Takes...)) {
    return {name, types_of<Takes...>};
}

template <class... Takes>
constexpr Routine describe(std::string_view name, void (*)(std::span<Image>, Takes...)) {
    return {.name = name, .takes = types_of<Takes...>, .edits_grid = true};
}

template <class... Takes>
constexpr Routine describe(std::string_view name, Bytes (*)(std::span<Image>, ByteView, Takes...)) {
    return {.name = name, .takes = types_of<Takes...>, .edits_grid = true};
}

template <auto function, class... Takes>
constexpr auto runner(Image (*)(Takes...)) {
    return [](std::span<const std::string> arguments, Image, Bytes*) {  // NOLINT(performance-*)
        return call<function, Takes...>(arguments);
    };
}

template <class Edit>
Image edit_tiles(std::span<const std::string> arguments, Image grid, Edit edit) {
    const Size count = parse_size(arguments.back()).value();
    std::vector<Image> tiles = split_tiles(std::move(grid), count);
    edit(tiles);
    return join_tiles(std::move(tiles), count);
}

template <auto function, class... Takes>
constexpr auto runner(void (*)(std::span<Image>, Takes...)) {
    return [](std::span<const std::string> arguments, Image grid, Bytes*) {
        return edit_tiles(arguments, std::move(grid),
                          [&](auto& tiles) { call<function, Takes...>(arguments, tiles); });
    };
}

template <auto function, class... Takes>
constexpr auto runner(Bytes (*)(std::span<Image>, ByteView, Takes...)) {
    return [](std::span<const std::string> arguments, Image grid, Bytes* notes) {
        return edit_tiles(arguments, std::move(grid), [&](auto& tiles) {
            *notes = call<function, Takes...>(arguments, tiles, *notes);
        });
    };
}

}  // namespace routine_detail

/// Describes `Image function(…)`, a table or a picture, or `void function(std::span<Image> grids,
/// …)`, a cpu stage, which gets a sheet's frames all at once so that it need set itself up only
/// once. The other arguments are double, int, bool, Color, Palette, u32string for a text, or
/// string_view for a choice. An optional palette that is not given arrives empty. A cpu stage may
/// also take a ByteView of what was measured for it, and then returns Bytes, as its notes.
template <auto function, bool runnable = true>
constexpr Routine routine(std::string_view name, Pace pace = Pace::quick) {
    Routine described = routine_detail::describe(name, decltype(function){});
    described.pace = pace;
    if constexpr (runnable) described.run = routine_detail::runner<function>(function);
    return described;
}

}  // namespace afterglow
