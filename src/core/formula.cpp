#include "core/formula.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

namespace afterglow {
namespace {

using Operands = std::array<double, 3>;

double worked_out(std::string_view operation, const Operands& operands) {
    const auto [a, b, c] = operands;
    if (operation == "+") return a + b;
    if (operation == "-") return a - b;
    if (operation == "*") return a * b;
    if (operation == "/") return a / b;
    if (operation == "<") return a < b ? 1 : 0;
    if (operation == "pick") return a != 0 ? b : c;
    if (operation == "min") return std::min(a, b);
    if (operation == "max") return std::max(a, b);
    if (operation == "floor") return std::floor(a);
    if (operation == "ceil") return std::ceil(a);
    if (operation == "abs") return std::abs(a);
    if (operation == "sqrt") return std::sqrt(a);
    if (operation == "pow") return std::pow(a, b);
    return operation == "sin" ? std::sin(a) : std::cos(a);
}

/// The result, where it takes no arithmetic.
std::optional<Formula> shortcut(std::string_view operation, std::span<const Formula> operands) {
    const Formula& a = operands.front();
    const Formula& b = operands.back();
    if (operation == "pick" && (!a.node() || operands[1] == b))
        return a.value() != 0 ? operands[1] : b;
    if (operation == "-" && a == b) return 0;
    if ((operation == "+" || operation == "-") && b == 0) return a;
    if ((operation == "*" || operation == "/") && (a == 0 || b == 1)) return a;
    if (operation == "+" && a == 0) return b;
    if (operation == "*" && (a == 1 || b == 0)) return b;
    return {};
}

}  // namespace

Formula::Formula(double value, Node node)
    : value_(value), node_(std::make_shared<const Node>(std::move(node))) {}

Formula Formula::variable(std::string name, double value, size_t index) {
    return {value, {.name = std::move(name), .index = index}};
}

Formula Formula::apply(std::string_view operation, std::span<const Formula> operands) {
    Operands values{};
    std::ranges::transform(operands, values.begin(), &Formula::value);
    const double value = worked_out(operation, values);
    // No language of a port has a way to write an infinity.
    if (std::ranges::none_of(operands, &Formula::node) && std::isfinite(value)) return value;
    if (auto plain = shortcut(operation, operands)) return std::move(*plain);
    return {value,
            {Node::Kind::operation, std::string(operation), {operands.begin(), operands.end()}}};
}

Formula Formula::named(std::string_view name) const {
    if (!node_ || node_->kind != Node::Kind::operation) return *this;
    return {value_, {Node::Kind::named, std::string(name), {*this}}};
}

double Formula::evaluate(const std::function<double(const Node&)>& variable) const {
    if (!node_) return value_;
    if (node_->kind == Node::Kind::variable) return variable(*node_);
    Operands values{};
    std::ranges::transform(node_->operands, values.begin(),
                           [&](const Formula& operand) { return operand.evaluate(variable); });
    return node_->kind == Node::Kind::named ? values[0] : worked_out(node_->name, values);
}

}  // namespace afterglow
