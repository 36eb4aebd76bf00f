#include "app/editing/typed_values.hpp"

#include <algorithm>

#include "effect/text/text_value.hpp"

namespace afterglow {
namespace {

bool counts_percent(const Param& param) {
    return param.help.find("percent") != std::string::npos ||
           param.label.find('%') != std::string::npos;
}

Result<std::string> plain_number(const Param& param, std::string_view typed) {
    std::string text = replace_all(replace_all(typed, "\u2212", "-"), "\u00a0", " ");
    const size_t comma = text.find(',');
    const bool may_group = comma != text.npos && comma + 4 == text.size() && param.max >= 1000 &&
                           parse_number(text.substr(0, comma)).value_or(0) != 0;
    if (may_group && param.type == Type::number)
        return fail(quote(typed),
                    " could be thousands or a fraction; leave the comma out, or use a point");
    text = replace_all(text, ",", may_group ? "" : ".");
    if (!text.ends_with('%')) return text;

    text.pop_back();
    if (counts_percent(param)) return text;
    constexpr double largest_share = 10;
    if (param.type != Type::number || param.max > largest_share)
        return fail("this is no share of anything; leave the % out, and use ",
                    describe_range(param));
    return concat(trim(text), "e-2");
}

}  // namespace

Result<Track> parse_typed_track(const Param& param, std::string_view text) {
    if (param.type == Type::text)
        return text_value(text).map([](std::string&& value) { return Track{{std::move(value)}}; });
    if (!param.is_numeric()) return parse_track(param, text);
    std::vector<std::string> keys;
    for (const std::string_view key : split(text, '~')) {
        const size_t end = std::min(key.find_first_of("@_"), key.size());
        TRY(const std::string number, plain_number(param, trim(key.substr(0, end))));
        keys.push_back(number + replace_all(key.substr(end), ",", "."));
    }
    return parse_track(param, join(keys, "~"));
}

}  // namespace afterglow
