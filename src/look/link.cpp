#include "look/link.hpp"

#include <algorithm>
#include <charconv>

#include "core/limits.hpp"
#include "effect/asset_name.hpp"
#include "effect/carried.hpp"
#include "look/carried_names.hpp"

namespace afterglow {
namespace {

constexpr int format_version = 1;

std::string percent_decoded(std::string_view text) {
    std::string decoded;
    while (!text.empty()) {
        uint8_t byte = 0;
        const char* const start = text.data();
        const bool escaped = text[0] == '%' && text.size() >= 3 &&
                             std::from_chars(start + 1, start + 3, byte, 16).ptr == start + 3;
        decoded += escaped ? static_cast<char>(byte) : text[0];
        text.remove_prefix(escaped ? 3 : 1);
    }
    return decoded;
}

/// Where the comma and the colon round a text's name stand as they are, no program has escaped the
/// link. So the text's escapes are its writer's, and what they stand for is no punctuation of ours.
std::string with_texts_kept(std::string link) {
    for (size_t at = 0; (at = link.find(",text:", at)) != link.npos;) {
        for (++at; at < link.size() && link[at] != ',' && link[at] != '&'; ++at) {
            const std::string escape = uppercase(std::string_view(link).substr(at, 3));
            if (among("%25 %26 %2B %2C", escape)) link.replace(at, 3, '~' + escape.substr(1));
        }
    }
    return link;
}

/// No value holds '%', '&' or '=', so however a chat program has escaped the link, all of it can
/// be unescaped before it is cut into pairs.
std::string fragment_of(std::string_view link) {
    std::string plain = percent_decoded(percent_decoded(with_texts_kept(std::string(link))));
    plain = replace_all(replace_all(plain, "&amp;", "&"), "+", " ");
    plain = replace_all(plain, "\u00a0", " ");
    std::string_view text = trim(plain);
    if (text.starts_with('<') && text.ends_with('>')) text = text.substr(1, text.size() - 2);

    const size_t mark = text.find('#');
    const std::string_view address = text.substr(0, mark);
    const bool bare_pairs = address.find('=') < address.find_first_of("/?");
    if (bare_pairs || (mark == text.npos && address.find("://") == address.npos)) {
        return std::string(text);
    }
    return mark == text.npos ? "" : std::string(trim(text.substr(mark + 1)));
}

Result<Size> size_in(std::string_view text) {
    const auto size = parse_size(text);
    if (!size) return fail(quote(text), " is not a size; write it like 640x360");
    RETURN_IF_FAILED(check_size(size->width, size->height));
    return *size;
}

/// "WxH[,fit:cover|contain]"
Result<ExactSize> exact_size_in(std::string_view text) {
    const size_t comma = std::min(text.find(','), text.size());
    ExactSize output;
    TRY(output.size, size_in(trim(text.substr(0, comma))));
    const std::string rest = replace_all(lowercase(text.substr(comma)), " ", "");
    output.contains = rest == ",fit:contain";
    if (output.contains || rest == ",fit:cover" || rest.size() <= 1) return output;
    return fail(quote(trim(text.substr(comma + 1))), " is not fit:cover or fit:contain");
}

/// The link's own effects, wherever in it they stand.
Result<CarriedNames> read_carried(std::string_view fragment, Problems& problems) {
    CarriedNames carried;
    int count = 0;
    for (const std::string_view pair : split(fragment, '&')) {
        const size_t equals = pair.find('=');
        if (equals == pair.npos || lowercase(trim(pair.substr(0, equals))) != "def") continue;
        if (++count > limits::effects)
            return fail("the link is over the limit of ", limits::effects, " effects");
        if (const auto effect = unpack_effect(trim(pair.substr(equals + 1)))) {
            carried.add(*effect);
        } else {
            problems.push_back(concat(quote("def"), ": ", effect.error().message));
        }
    }
    return carried;
}

/// A carried effect's prefix may be left out, but never so that it hides one of the catalogue.
std::optional<Layer> read_effect(std::string_view spec, const Catalogue& catalogue,
                                 const CarriedNames& carried, Problems& problems) {
    const std::string_view written = spec.substr(0, spec.find(','));
    const std::string id = lowercase(trim(written));
    SharedDefinition own = carried.find(id);
    if (!own && !catalogue.find_effect(id)) own = carried.find(concat(carried_prefix, id));
    if (!own) return parse_spec(spec, catalogue.effects, problems);
    return parse_spec(concat(own->id, spec.substr(written.size())), {&own, 1}, problems);
}

Result<> apply_pair(ParsedLink& link, const Catalogue& catalogue, const CarriedNames& carried,
                    std::string_view name, std::string_view text) {
    Look& look = link.look;
    if (name == "fx") {
        auto effect = read_effect(text, catalogue, carried, link.problems);
        if (effect) look.effects.push_back(std::move(*effect));
    } else if (name == "scene") {
        look.scene = parse_spec(text, catalogue.scenes, link.problems);
    } else if (name == "picture" && lowercase(trim(text)) == sample_sprite) {
        look.picture = sample_sprite;
    } else if (name == "picture") {
        const auto asset = parse_asset_name(text);
        if (!asset || !is_inline_asset(*asset))
            return fail("it is damaged; ask for the link again");
        look.picture = *asset;
    } else if (name == "picture-size") {
        TRY(look.picture_size, size_in(text));
    } else if (name == "picture-stretch") {
        TRY(look.picture_stretch, size_in(text));
    } else if (name == "v") {
        if (parse_number(text) != format_version) {
            return fail("this version of Afterglow reads format 1, not ", quote(text),
                        "; update it");
        }
    } else if (name != "def" && name != "embed") {  // the last is for the page alone
        return set_output(look, name, text);
    }
    return {};
}

}  // namespace

Result<> set_output(Look& look, std::string_view name, std::string_view text) {
    constexpr double day = 86'400;
    if (name == "scale") {
        TRY(look.scale, parse_within(text, Type::integer, 1, limits::side));
    } else if (name == "output") {
        TRY(look.output, exact_size_in(text));
    } else if (name == "size") {
        TRY(look.size, size_in(text));
    } else if (name == "loop") {
        TRY(look.loop, parse_within(text, Type::number, 0.01, 3600));
    } else if (name == "time") {
        TRY(look.time, parse_within(text, Type::number, 0, day));
    } else if (name == "seed") {
        TRY(look.seed, parse_within(text, Type::integer, 0, INT32_MAX));
    } else if (name == "background") {
        TRY(const Value color, parse_value({.type = Type::color}, text));
        look.background = std::get<Color>(color);
    } else if (name == "keep-pixels") {
        TRY(const Value flag, parse_value({.type = Type::flag}, text));
        look.keep_pixels = flag != Value(0.0);
    } else if (name == "frame-padding") {
        TRY(look.frame_padding, parse_within(text, Type::integer, 0, limits::sheet_gap));
    } else if (name == "sheet") {
        TRY(look.sheet, parse_sheet_grid(text));
    } else {
        return fail("there is no such setting; use fx, def, scene, scale, output, size, loop, ",
                    "time, seed, background, keep-pixels, sheet or frame-padding");
    }
    return {};
}

Result<ParsedLink> parse_link(std::string_view link, const Catalogue& catalogue) {
    const auto too_long = fail("the link is over the limit of ", limits::link_bytes / 1024, " kB");
    constexpr size_t room_for_escapes = 8;
    if (link.size() > limits::link_bytes * room_for_escapes) return too_long;
    std::string fragment = fragment_of(link);
    if (fragment.size() > limits::link_bytes) return too_long;
    if (fragment.empty() && !catalogue.looks.empty())
        fragment = fragment_of(catalogue.looks[0].link);

    ParsedLink parsed;
    TRY(const CarriedNames carried, read_carried(fragment, parsed.problems));
    std::vector<std::string> seen;
    int effects = 0;
    for (const std::string_view pair : split(fragment, '&')) {
        if (trim(pair).empty()) continue;
        const size_t equals = pair.find('=');
        const std::string name = lowercase(trim(pair.substr(0, equals)));
        if (name == "fx" && ++effects > limits::effects) {
            return fail("the link is over the limit of ", limits::effects, " effects");
        }
        Result<> applied;
        if (equals == pair.npos) {
            applied = fail("it is not NAME=VALUE; the link may have been cut or changed");
        } else if (name != "fx" && name != "def" && std::ranges::count(seen, name) > 0) {
            applied = fail("it is given twice; keep one");
        } else {
            applied = apply_pair(parsed, catalogue, carried, name, trim(pair.substr(equals + 1)));
            seen.push_back(name);
        }
        if (!applied) parsed.problems.push_back(concat(quote(name), ": ", applied.error().message));
    }
    return parsed;
}

std::string format_link(const Look& look) {
    const Look plain;
    std::string link = concat("#v=", format_version);
    if (look.scene) link += concat("&scene=", format_spec(*look.scene));
    CarriedNames carried;
    for (const Layer& effect : look.effects) {
        const SharedDefinition& definition = effect.definition;
        link +=
            concat("&fx=", definition->packed.empty() ? definition->id : carried.add(definition),
                   replace_all(format_spec(effect).substr(definition->id.size()), " ", "+"));
    }
    if (look.scale) link += concat("&scale=", *look.scale);
    if (const auto& output = look.output)
        link +=
            concat("&output=", format_size(output->size), output->contains ? ",fit:contain" : "");
    if (look.size != plain.size) link += concat("&size=", format_size(look.size));
    if (look.loop) link += concat("&loop=", *look.loop);
    if (look.time) link += concat("&time=", *look.time);
    if (look.seed != plain.seed) link += concat("&seed=", look.seed);
    if (look.background != plain.background) {
        link += concat("&background=", format_color(look.background));
    }
    if (look.keep_pixels) link += "&keep-pixels=1";
    if (look.sheet) link += concat("&sheet=", format_sheet_grid(*look.sheet));
    if (look.frame_padding > 0) link += concat("&frame-padding=", look.frame_padding);
    for (const auto& [name, effect] : carried.entries()) link += concat("&def=", effect->packed);
    if (look.picture_size) link += concat("&picture-size=", format_size(*look.picture_size));
    if (look.picture_stretch)
        link += concat("&picture-stretch=", format_size(*look.picture_stretch));
    if (!look.picture.empty()) link += concat("&picture=", look.picture);
    return link;
}

Look fit_to_link(Look look) {
    std::vector<std::string*> inline_names = asset_names(look);
    std::erase_if(inline_names, [](const std::string* name) { return !is_inline_asset(*name); });
    while (!inline_names.empty() && format_link(look).size() > limits::link_bytes) {
        const auto largest = std::ranges::max_element(inline_names, {}, &std::string::size);
        **largest = hashed_asset_name(inline_asset_file(**largest));
        inline_names.erase(largest);
    }
    return look;
}

}  // namespace afterglow
