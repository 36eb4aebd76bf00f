#include "port/formula.hpp"

#include <algorithm>
#include <ranges>

#include "effect/glsl.hpp"

namespace afterglow::port {

Formula pick(const Formula& condition, const Formula& then, const Formula& otherwise) {
    return then == otherwise ? then : concat("pick(", condition, ", ", then, ", ", otherwise, ')');
}

Formula rounded(const Formula& value) { return concat("floor(", value, " + 0.5)"); }

std::string real_literal(double value) {
    const std::string text = format_number(value);
    return text.find_first_of(".e") == text.npos ? text + ".0" : text;
}

Formula Variables::define(std::string_view stem, const Formula& formula) {
    if (!formula.ends_with(')') && formula.find(' ') == formula.npos) return formula;
    const auto known = std::ranges::find(all_, formula, &Variable::formula);
    if (known != all_.end()) return known->name;
    std::string name(stem);
    for (int number = 2; std::ranges::count(all_, name, &Variable::name) > 0; ++number) {
        name = concat(stem, number);
    }
    all_.push_back({name, formula});
    return name;
}

Pair Variables::define(std::string_view across, std::string_view down,
                       const std::function<Formula(size_t)>& formula) {
    return {define(across, formula(0)), define(down, formula(1))};
}

NameSet Variables::names_behind(std::span<const Formula> formulas) const {
    NameSet names;
    const auto gather = [&names](const Formula& formula) {
        for (const Token& token : tokenize(formula)) {
            if (token.kind == TokenKind::name) names.emplace(token.text);
        }
    };
    std::ranges::for_each(formulas, gather);
    for (const Variable& variable : std::views::reverse(all_)) {
        if (names.contains(variable.name)) gather(variable.formula);
    }
    return names;
}

}  // namespace afterglow::port
