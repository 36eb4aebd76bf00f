#include "port/print/formula_writer.hpp"

#include <algorithm>
#include <ranges>

#include "effect/param_glsl.hpp"

namespace afterglow::port {
namespace {

enum Tightness : int { comparisons = 1, sums, products, atoms };

}  // namespace

NameSet variables_in(std::span<const Formula> formulas) {
    NameSet names;
    std::set<const Formula::Node*> seen;
    std::vector<Formula> waiting(formulas.begin(), formulas.end());
    while (!waiting.empty()) {
        const Formula::Node* node = waiting.back().node();
        waiting.pop_back();
        if (!node || !seen.insert(node).second) continue;
        if (node->kind == Formula::Node::Kind::variable) names.insert(node->name);
        waiting.insert(waiting.end(), node->operands.begin(), node->operands.end());
    }
    return names;
}

std::string FormulaWriter::list(std::span<const Formula> formulas) {
    std::vector<std::string> texts;
    for (const Formula& formula : formulas) texts.push_back(written(formula, 0));
    return join(texts, ", ");
}

/// Each glide takes over from the one inside it, so no list has to be made on each frame.
std::string FormulaWriter::keyframes(const Control& control) const {
    constexpr std::array eases = {"LINEAR", "SMOOTH", "STEP"};
    const Track& track = control.keyframes;
    const auto glides = [&](uint8_t Color::* channel) {
        const auto value_of = [&](const Key& key) {
            return number(channel ? std::get<Color>(key.value).*channel
                                  : std::get<double>(key.value));
        };
        std::string text = value_of(track[0]);
        for (size_t i = 1; i < track.size(); ++i) {
            text = concat(spelling_.function("glide"), '(', text, ", ", value_of(track[i]), ", ",
                          spelling_.local("phase"), ", ", number(track[i - 1].at), ", ",
                          number(track[i].at), ", ",
                          spelling_.local(eases.at(size_t(track[i - 1].ease))), ')');
        }
        return control.param.type == Type::number
                   ? text
                   : concat(spelling_.function("floor"), '(', text, " + 0.5)");
    };
    if (control.param.type != Type::color) return glides(nullptr);
    return concat(glides(&Color::r), ", ", glides(&Color::g), ", ", glides(&Color::b));
}

std::string FormulaWriter::number(double value) const {
    return spelling_.has_ints ? real_literal(value) : format_number(value);
}

/// In brackets, if it holds together less tightly than `binding`.
std::string FormulaWriter::written(const Formula& formula, int binding) {
    const auto bound = [binding](int own, const std::string& text) {
        return own < binding ? concat('(', text, ')') : text;
    };
    const Formula::Node* node = formula.node();
    if (!node) return bound(formula.value() < 0 ? sums : atoms, number(formula.value()));
    if (node->kind == Formula::Node::Kind::variable)
        return spelling_.variable(node->name, binding > 0);
    if (node->kind == Formula::Node::Kind::named) return local_for(formula);

    const std::string& sign = node->name;
    std::vector<std::string> operands;
    if (sign.size() > 1) {
        for (const Formula& operand : node->operands)
            operands.push_back(written(operand, comparisons));
        return concat(spelling_.function(sign), '(', join(operands, ", "), ')');
    }
    if (sign == "-" && node->operands[0] == 0)
        return bound(sums, '-' + written(node->operands[1], products));
    const int own = sign == "<" ? comparisons : sign == "+" || sign == "-" ? sums : products;
    operands = {written(node->operands[0], own), written(node->operands[1], own + 1)};
    // People write `size > 0`, not `0 < size`.
    if (sign == "<" && !node->operands[0].node()) return concat(operands[1], " > ", operands[0]);
    return bound(own, concat(operands[0], ' ', sign, ' ', operands[1]));
}

/// "span", then "span2". Those that read the same are one.
std::string FormulaWriter::local_for(const Formula& formula) {
    const Formula::Node* node = formula.node();
    if (const auto known = by_node_.find(node); known != by_node_.end())
        return known->second.second;
    const std::string value = written(node->operands[0], 0);
    std::string& local = by_text_[value];
    if (local.empty()) {
        // A name may end in a digit itself.
        do {
            const int use = ++uses_[node->name];
            local = spelling_.local(use > 1 ? concat(node->name, use) : node->name);
        } while (std::ranges::count(by_text_ | std::views::values, local) > 1);
        definitions_ += spelling_.definition(local, value);
    }
    by_node_[node] = {formula, local};
    return local;
}

}  // namespace afterglow::port
