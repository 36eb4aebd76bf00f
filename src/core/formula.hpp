// A number that may change after a look has been compiled. It has its value of the moment and,
// unless it is a constant, the arithmetic that gives it: the renderer evaluates that, and a port
// prints it.
#pragma once

#include <array>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "core/size.hpp"

namespace afterglow {

class Formula {
public:
    struct Node;

    Formula(double constant = 0) : value_(constant) {}
    Formula(int constant) : value_(constant) {}

    /// `index` is for whoever supplies its value.
    static Formula variable(std::string name, double value, size_t index = 0);
    /// One of + - * / <, or of the functions below, or sqrt, pow, sin or cos.
    static Formula apply(std::string_view operation, std::span<const Formula> operands);

    /// The same number, which a port works out once and keeps in a variable.
    [[nodiscard]] Formula named(std::string_view name) const;

    [[nodiscard]] double value() const { return value_; }
    [[nodiscard]] int whole() const { return static_cast<int>(value_); }
    /// Null for a constant.
    [[nodiscard]] const Node* node() const { return node_.get(); }
    /// With other values for its variables.
    [[nodiscard]] double evaluate(const std::function<double(const Node&)>& variable) const;

    /// Whether they are one constant, or copies of each other.
    bool operator==(const Formula&) const = default;

    friend Formula operator+(const Formula& a, const Formula& b) { return of("+", a, b); }
    friend Formula operator-(const Formula& a, const Formula& b) { return of("-", a, b); }
    friend Formula operator*(const Formula& a, const Formula& b) { return of("*", a, b); }
    friend Formula operator/(const Formula& a, const Formula& b) { return of("/", a, b); }
    friend Formula operator-(const Formula& a) { return 0 - a; }
    /// A comparison, like a switch, may only be the first argument of pick().
    friend Formula operator<(const Formula& a, const Formula& b) { return of("<", a, b); }
    friend Formula operator>(const Formula& a, const Formula& b) { return b < a; }
    friend Formula pick(const Formula& holds, const Formula& then, const Formula& otherwise) {
        return of("pick", holds, then, otherwise);
    }
    friend Formula min(const Formula& a, const Formula& b) { return of("min", a, b); }
    friend Formula max(const Formula& a, const Formula& b) { return of("max", a, b); }
    friend Formula abs(const Formula& a) { return of("abs", a); }
    friend Formula ceil(const Formula& a) { return of("ceil", a); }
    friend Formula floor(const Formula& a) { return of("floor", a); }
    /// Halves go up.
    friend Formula rounded(const Formula& a) { return floor(a + 0.5); }

private:
    Formula(double value, Node node);

    template <class... Operands>
    static Formula of(std::string_view operation, const Operands&... operands) {
        return apply(operation, std::array<Formula, sizeof...(operands)>{operands...});
    }

    double value_;
    std::shared_ptr<const Node> node_;
};

struct Formula::Node {
    enum class Kind { variable, named, operation };

    Kind kind = Kind::variable;
    std::string name;
    std::vector<Formula> operands;
    size_t index = 0;
};

/// Across, then down.
struct Pair {
    Formula x;
    Formula y;

    Pair(Formula across = 0, Formula down = 0) : x(std::move(across)), y(std::move(down)) {}
    Pair(Size size) : Pair(size.width, size.height) {}
    /// `along` gives the formula for axis 0 or 1.
    Pair(std::string_view across, std::string_view down,
         const std::function<Formula(size_t)>& along)
        : Pair(along(0).named(across), along(1).named(down)) {}

    const Formula& operator[](size_t axis) const { return axis == 0 ? x : y; }
    [[nodiscard]] Size now() const { return {x.whole(), y.whole()}; }
};

}  // namespace afterglow
