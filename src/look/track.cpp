#include "look/track.hpp"

#include <algorithm>
#include <cmath>

namespace afterglow {
namespace {

constexpr double unplaced = -1;

Value blend(const Param& param, const Value& from, const Value& to, double share) {
    if (param.type == Type::color) {
        const auto channel = [&](uint8_t Color::* which) {
            const double a = std::get<Color>(from).*which;
            return static_cast<uint8_t>(a + (std::get<Color>(to).*which - a) * share + 0.5);
        };
        return Color{channel(&Color::r), channel(&Color::g), channel(&Color::b)};
    }
    const double number = std::lerp(std::get<double>(from), std::get<double>(to), share);
    return param.type == Type::integer ? std::floor(number + 0.5) : number;
}

Result<Key> parse_key(const Param& param, std::string_view text) {
    Key key{.at = unplaced};
    if (const size_t mark = text.find('_'); mark != text.npos) {
        const std::string name = lowercase(trim(text.substr(mark + 1)));
        const auto found = std::ranges::find(ease_names, name);
        if (found == ease_names.end()) {
            return fail(quote(name), " is not an easing; use ", join(ease_names, ", "));
        }
        key.ease = static_cast<Ease>(found - ease_names.begin());
        text = text.substr(0, mark);
    }
    if (const size_t mark = text.find('@'); mark != text.npos) {
        key.at = parse_number(trim(text.substr(mark + 1))).value_or(unplaced);
        if (key.at < 0 || key.at > 1) {
            return fail(quote(text.substr(mark)), " is not a fraction of the loop; use @0 to @1");
        }
        text = text.substr(0, mark);
    }
    TRY(key.value, parse_value(param, text));
    return key;
}

double even_place(double from, double to, size_t step, size_t steps) {
    return from + (to - from) * static_cast<double>(step) / static_cast<double>(steps);
}

/// Spreads keys without a fraction evenly between their neighbours that have one.
void place_keys(Track& track) {
    if (track.front().at == unplaced) track.front().at = 0;
    if (track.back().at == unplaced) track.back().at = 1;
    for (size_t from = 0, to = 1; to < track.size(); ++to) {
        if (track[to].at == unplaced) continue;
        for (size_t i = from + 1; i < to; ++i) {
            track[i].at = even_place(track[from].at, track[to].at, i - from, to - from);
        }
        from = to;
    }
}

}  // namespace

Value evaluate(const Param& param, const Track& track, double phase) {
    const auto next = std::ranges::upper_bound(track, phase, {}, &Key::at);
    if (next == track.begin()) return next->value;
    const Key& last = *(next - 1);
    if (next == track.end() || last.ease == Ease::step) return last.value;
    const double share = (phase - last.at) / (next->at - last.at);
    return blend(param, last.value, next->value,
                 last.ease == Ease::smooth ? share * share * (3 - 2 * share) : share);
}

Result<Track> parse_track(const Param& param, std::string_view text) {
    if (!param.can_move()) {
        if (param.type != Type::text && text.find('~') != text.npos)
            return fail("only numbers and colours can have keyframes");
        TRY(Value value, parse_value(param, text));
        return Track{{std::move(value)}};
    }
    Track track;
    for (const std::string_view piece : split(text, '~')) {
        TRY(track.emplace_back(), parse_key(param, piece));
    }
    if (track.size() == 1) return Track{{track[0].value}};

    // The last key leads nowhere, so an easing written on it means the way there.
    const Ease last = std::exchange(track.back().ease, Ease::linear);
    if (Ease& before = track[track.size() - 2].ease; before == Ease::linear) before = last;

    place_keys(track);
    if (!std::ranges::is_sorted(track, {}, &Key::at)) {
        return fail("the keyframes of ", quote(text), " are not in order of time");
    }
    return track;
}

std::string format_track(const Track& track) {
    const size_t last = track.size() - 1;
    if (last == 0) return format_value(track[0].value);
    const auto in_even_place = [&](size_t i) { return track[i].at == even_place(0, 1, i, last); };
    bool even = true;
    for (size_t i = 0; i <= last; ++i) even = even && in_even_place(i);

    std::string text;
    for (size_t i = 0; i <= last; ++i) {
        text += concat(i > 0 ? "~" : "", format_value(track[i].value));
        const bool implied = even || ((i == 0 || i == last) && in_even_place(i));
        if (!implied) text += concat('@', track[i].at);
        if (i < last && track[i].ease != Ease::linear) {
            text += concat('_', ease_names.at(static_cast<size_t>(track[i].ease)));
        }
    }
    return text;
}

}  // namespace afterglow
