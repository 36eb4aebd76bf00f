#include "port/print/data.hpp"

#include <cmath>

namespace afterglow::port {
namespace {

/// A whole number has no point.
Json json_number(double number) {
    return number == std::trunc(number) && std::abs(number) < 1e15 ? Json(int64_t(number))
                                                                   : Json(number);
}

/// Formulas as one list, in which each refers to earlier ones by their places.
class FormulaList {
public:
    explicit FormulaList(const Recipe& recipe) : recipe_(recipe) {}

    size_t place_of(const Formula& formula) {
        const Formula::Node* node = formula.node();
        if (const auto known = by_node_.find(node); node && known != by_node_.end())
            return known->second;
        if (node && node->kind == Formula::Node::Kind::named) return place_of(node->operands[0]);
        Json entry = entry_of(formula);
        const auto [found, is_new] = by_text_.emplace(entry.dump(), entries_.size());
        if (is_new) entries_.push_back(std::move(entry));
        return by_node_[node] = found->second;
    }

    Json places_of(const Pair& pair) { return {place_of(pair.x), place_of(pair.y)}; }
    [[nodiscard]] const Json& entries() const { return entries_; }

private:
    Json entry_of(const Formula& formula) {
        const Formula::Node* node = formula.node();
        if (!node) return json_number(formula.value());
        if (node->kind == Formula::Node::Kind::variable) {
            const auto control = std::ranges::find(recipe_.controls, node->name, &Control::name);
            if (control == recipe_.controls.end()) return Json::array({"given", node->name});
            return control->param.type == Type::color
                       ? Json::array({"channel", node->name, node->index % 3})
                       : Json::array({"value", node->name});
        }
        Json entry = Json::array({node->name});
        for (const Formula& operand : node->operands) entry.push_back(place_of(operand));
        return entry;
    }

    const Recipe& recipe_;
    Json entries_ = Json::array();
    std::map<const Formula::Node*, size_t> by_node_;
    std::map<std::string, size_t> by_text_;
};

Json value_data(const Param& param, const Value& value) {
    if (const auto* color = std::get_if<Color>(&value))
        return {color->r / 255.0, color->g / 255.0, color->b / 255.0};
    return param.type == Type::flag ? Json(value == Value(1.0))
                                    : json_number(std::get<double>(value));
}

Json keyframes_data(const Control& control) {
    constexpr std::array eases = {"linear", "smooth", "step"};
    Json keys = Json::array();
    for (const Key& key : control.keyframes) {
        const auto* color = std::get_if<Color>(&key.value);
        keys.push_back({{"at", json_number(key.at)},
                        {"ease", eases.at(size_t(key.ease))},
                        {"parts", color ? Json{color->r, color->g, color->b}
                                        : Json::array({value_data(control.param, key.value)})}});
    }
    return {
        {"name", control.name}, {"isWhole", control.param.type != Type::number}, {"keys", keys}};
}

Json pass_data(const ShaderPass& shader, FormulaList& formulas) {
    Json pass = {{"shader", shader.name},
                 {"input", shader.pass.input},
                 {"size", formulas.places_of(shader.size())}};
    if (shader.pass.head().half) pass["isHalf"] = true;
    if (shader.is_idle != 0) pass["isIdle"] = formulas.place_of(shader.is_idle);
    if (!shader.routine.empty()) pass["routine"] = shader.routine;
    Json& textures = pass["textures"] = Json::array();
    for (const auto& [name, target, first, tables] : shader.bindings) {
        textures.push_back(tables == 0 ? Json::array({name + "_texture", target})
                                       : Json::array({name + "_texture", first, tables}));
    }
    Json& uniforms = pass["uniforms"] = Json::array();
    for (const Uniform& uniform : shader.uniforms) {
        if (uniform.is_constant()) continue;
        Json& entry = uniforms.emplace_back(Json::array({uniform.name, uniform.type}));
        for (const Formula& part : uniform.values) entry.push_back(formulas.place_of(part));
    }
    return pass;
}

}  // namespace

Json recipe_data(const Recipe& recipe) {
    Json values = Json::object();
    Json keyframes = Json::array();
    for (const Control& control : recipe.controls) {
        values[control.name] = value_data(control.param, control.value);
        if (!control.keyframes.empty()) keyframes.push_back(keyframes_data(control));
    }
    FormulaList formulas(recipe);
    Json passes = Json::array();
    for (const ShaderPass& shader : recipe.passes) passes.push_back(pass_data(shader, formulas));
    const size_t drawing = formulas.entries().size();
    const Json pointer = formulas.places_of(recipe.pointer);
    Json tables = Json::array();
    Json places = Json::object();
    for (const TablePicture& table : recipe.tables) {
        if (table.is_replaceable) places[replace_all(table.name, "-", "_")] = tables.size();
        tables.push_back(table.name);
    }
    return {{"values", values},    {"keyframes", keyframes},    {"loop", json_number(recipe.loop)},
            {"fade", recipe.fade}, {"handles", recipe.handles}, {"palettes", recipe.palettes},
            {"tables", tables},    {"places", places},          {"passes", passes},
            {"pointer", pointer},  {"drawing", drawing},        {"formulas", formulas.entries()}};
}

std::string spread_out(const Json& data) {
    std::vector<std::string> members;
    for (const auto& [name, member] : data.items()) {
        const bool is_list = name == "passes" || (name == "keyframes" && !member.empty());
        std::vector<std::string> lines;
        for (const auto& [key, item] : member.items())
            lines.push_back(
                concat("    ", member.is_object() ? key + ": " : "", item.dump(), ",\n"));
        members.push_back(concat("  ", name, ": ",
                                 member.is_object() ? concat("{\n", join(lines, ""), "  }")
                                 : is_list          ? concat("[\n", join(lines, ""), "  ]")
                                                    : member.dump(),
                                 ",\n"));
    }
    return concat("{\n", join(members, ""), '}');
}

}  // namespace afterglow::port
