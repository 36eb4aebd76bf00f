#include "effect/param.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "console/machine.hpp"
#include "effect/asset_name.hpp"
#include "effect/text/text_value.hpp"
#include "palette/builtin.hpp"

namespace afterglow {
namespace {

Result<Value> parse_numeric(const Param& param, std::string_view text) {
    const auto number = parse_number(text);
    const bool whole = param.type == Type::integer;
    if (!number || (whole && *number != std::floor(*number))) {
        return fail(quote(text), " is not a ", whole ? "whole " : "", "number; use ",
                    describe_range(param));
    }
    constexpr double largest = 1e6;
    if (param.unbounded ? std::abs(*number) > largest
                        : *number < param.min || *number > param.max) {
        return fail(*number, " is out of range; use ", describe_range(param));
    }
    return *number;
}

Result<Value> parse_palette_value(const Param& param, const std::string& lower) {
    if (find_builtin_palette(lower) || (lower == auto_palette && !param.auto_count.empty()))
        return lower;
    TRY(const Palette palette, parse_palette(lower));
    return format_palette(palette);
}

std::string letters_of(std::string_view name) {
    return replace_all(lowercase(replace_all(replace_all(name, " ", ""), "-", "")), "colour",
                       "color");
}

}  // namespace

std::string_view name_of(Type type) {
    constexpr std::array names = {"number",  "int",  "flag",    "choice", "color",
                                  "palette", "text", "picture", "lut",    "preset"};
    return names.at(static_cast<size_t>(type));
}

std::string label_of(std::string_view name) {
    constexpr std::string_view proper_names =
        "ASCII,Bayer 2,Bayer 4,Bayer 8,CMYK,DOS,Floyd-Steinberg,Game Boy,GBA,Mega Drive,NES,PICO-8,"
        "C64 hires,C64 multicolour,CGA,GBC,TV,LCD,NTSC,PAL,RF,S-Video,"
        "PlayStation,PSP,SNES,sRGB,VGA,ZX,ISO,xBR,MMPX,Scale2x,Scale3x";
    for (const std::string_view proper : split(proper_names, ',')) {
        if (letters_of(proper) == letters_of(name)) return std::string(proper);
    }
    for (const Console* machine : consoles()) {
        if (machine->name == name) return std::string(machine->title);
    }
    std::string label = replace_all(replace_all(name, "-", " "), "color", "colour");
    label = replace_all(label, "center", "centre");
    if (!label.empty() && label[0] >= 'a' && label[0] <= 'z') label[0] += 'A' - 'a';
    return label;
}

std::string label_of(const Param& param) {
    return param.label.empty() ? label_of(param.name) : param.label;
}

Result<Value> parse_value(const Param& param, std::string_view text) {
    text = trim(text);
    std::string lower = lowercase(text);
    if (std::ranges::find(param.choices, lower) != param.choices.end()) return lower;
    switch (param.type) {
        case Type::number:
        case Type::integer:
            return parse_numeric(param, text);
        case Type::flag:
            if (lower == "1" || lower == "true") return 1.0;
            if (lower == "0" || lower == "false") return 0.0;
            break;
        case Type::color:
            if (const auto color = parse_color(text)) return *color;
            break;
        case Type::palette:
            return parse_palette_value(param, lower);
        case Type::text:
            return text_value(plain_text(text)).map([](std::string&& value) {
                return Value(std::move(value));
            });
        case Type::picture:
        case Type::lut:
            if (auto name = parse_asset_name(text)) return std::move(*name);
            break;
        case Type::preset:
            if (auto name = parse_asset_name(text); name && is_hashed_asset(*name))
                return std::move(*name);
            break;
        case Type::choice:
            // As a list shows it: "Soft light", "Colour".
            for (const std::string& choice : param.choices) {
                if (letters_of(choice) == letters_of(text)) return choice;
            }
            break;
    }
    return fail(quote(text), " is not allowed; use ", describe_range(param));
}

Result<double> parse_within(std::string_view text, Type type, double min, double max) {
    TRY(const Value value, parse_value({.type = type, .min = min, .max = max}, text));
    return std::get<double>(value);
}

std::string format_value(const Value& value) {
    if (const auto* number = std::get_if<double>(&value)) return format_number(*number);
    if (const auto* color = std::get_if<Color>(&value)) return format_color(*color);
    return std::get<std::string>(value);
}

std::string describe_range(const Param& param) {
    switch (param.type) {
        case Type::number:
        case Type::integer:
            return concat(param.min, " to ", param.max);
        case Type::flag:
            return "0 or 1";
        case Type::choice:
            return join(param.choices, ", ");
        case Type::color:
            return "six hex digits";
        case Type::palette:
            return concat("a palette's name, colours joined by -",
                          param.auto_count.empty() ? "" : ", or auto");
        case Type::text:
            return "any text";
        case Type::picture:
        case Type::lut:
        case Type::preset:
            return concat(join(param.choices, ", "), " or a file");
    }
    return {};
}

}  // namespace afterglow
