#include "effect/param_directive.hpp"

#include "effect/routine.hpp"

namespace afterglow {
namespace {

Result<> read_range(Directive& directive, Param& param) {
    param.logarithmic = directive.take_flag("log");
    param.unbounded = directive.take_flag("unbounded");
    const auto step_text = directive.take_option("step");
    const std::string range = directive.take_word();
    const size_t dots = range.find("..");
    const auto min = parse_number(range.substr(0, dots));
    const auto max = dots == range.npos ? std::nullopt : parse_number(range.substr(dots + 2));
    constexpr double largest = 1e6;
    if (!min || !max || *min >= *max || *min < -largest || *max > largest) {
        return fail(quote(range), " is not a range such as 0..1");
    }
    const auto step = parse_number(step_text.value_or(param.type == Type::integer ? "1" : "0.01"));
    if (!step || *step <= 0) return fail("step must be a positive number");
    param.min = *min;
    param.max = *max;
    param.step = *step;
    return {};
}

Result<> read_choices(Directive& directive, Param& param) {
    const std::string list = directive.take_word();
    for (const std::string_view choice : split(list, '|')) {
        if (!is_id(choice)) return fail(quote(list), " is not a list such as one|two");
        if (param.is_asset() && choice != no_picture && choice != opened_picture) {
            const Routine* routine = find_routine(choice);
            if (!routine || !routine->takes.empty() || routine->edits_grid) {
                return fail("there is no built-in picture ", quote(choice));
            }
        }
        param.choices.emplace_back(choice);
    }
    return {};
}

}  // namespace

bool is_id(std::string_view text) {
    return !text.empty() && text.find("--") == text.npos && !text.ends_with('-') &&
           text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == text.npos;
}

Result<Type> read_type(std::string_view word) {
    for (int type = 0; type <= static_cast<int>(Type::preset); ++type) {
        if (name_of(static_cast<Type>(type)) == word) return static_cast<Type>(type);
    }
    return fail("unknown type ", quote(word));
}

Result<> read_domain(Directive& directive, Param& param) {
    const std::string initial = directive.take_word();
    if (param.is_numeric()) {
        RETURN_IF_FAILED(read_range(directive, param));
    } else if (param.type == Type::choice || param.is_asset()) {
        param.is_private = param.type == Type::picture && directive.take_flag("private");
        RETURN_IF_FAILED(read_choices(directive, param));
    } else if (param.type == Type::palette) {
        if (directive.take_flag("optional")) param.choices.emplace_back(no_palette);
        param.auto_count = directive.take_option("auto").value_or("");
    }
    TRY(param.initial, parse_value(param, initial));
    return {};
}

}  // namespace afterglow
