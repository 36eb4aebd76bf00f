#include "port/compile/unroll.hpp"

#include <algorithm>
#include <numeric>

#include "port/print/words.hpp"

namespace afterglow::port {
namespace {

using Arguments = std::vector<Components>;

/// An operator, or one of GLSL's functions that work on each component. A bool is 0 or 1.
std::optional<Formula> component_of(std::string_view operation, std::span<const Formula> operands) {
    const size_t count = among("? clamp mix", operation)                               ? 3
                         : among("abs ceil cos floor fract sin sqrt trunc", operation) ? 1
                                                                                       : 2;
    if (operands.size() != count) return {};
    if (among("+ - * / abs ceil cos floor max min pow sin sqrt", operation))
        return Formula::apply(operation, operands);
    // For what is used twice.
    const auto kept = [&](size_t i) { return operands[i].named("bent"); };
    const Formula& a = operands.front();
    const Formula& b = operands.back();
    if (operation == "%" || operation == "mod") return kept(0) - kept(1) * floor(kept(0) / kept(1));
    if (operation == "<" || operation == ">=")
        return pick(a < b, operation == "<", operation != "<");
    if (operation == ">" || operation == "<=")
        return pick(a > b, operation == ">", operation != ">");
    if (operation == "==" || operation == "!=")
        return pick(abs(a - b) > 0, operation == "!=", operation == "==");
    if (operation == "&&") return min(a, b);
    if (operation == "||") return max(a, b);
    if (operation == "?") return pick(a > 0, operands[1], b);
    if (operation == "clamp") return min(max(a, operands[1]), b);
    if (operation == "fract") return kept(0) - floor(kept(0));
    if (operation == "mix") return kept(0) + (operands[1] - kept(0)) * b;
    if (operation == "step") return pick(b < a, 0, 1);
    if (operation == "trunc") return pick(kept(0) < 0, ceil(kept(0)), floor(kept(0)));
    return {};
}

/// Reads one declaration, and works it out as it goes.
class Unroller {
public:
    Unroller(const Module& code, const Declaration& declaration, const Scope& given)
        : module_(code), code_(declaration.text), given_(given) {}

    Result<Components> constant() {
        while (at_ < code_.end() && !take("=")) ++at_;
        return expression();
    }

    Result<Components> call(const Arguments& arguments) {
        at_ = 4;  // after the type, the name and the bracket
        for (const Components& argument : arguments) {
            if (!code_.is_declared(++at_)) return unknown();
            keep(code_[at_].text, argument);
            at_ += 2;
        }
        if (arguments.empty()) ++at_;
        RETURN_IF_FAILED(statement(1));
        if (!returned_) return unknown();
        return *returned_;
    }

private:
    [[nodiscard]] tl::unexpected<Error> unknown() const {
        return fail(quote(code_[std::min(at_, code_.end())].text), " is not plain arithmetic");
    }

    /// Each sign is a word of its own.
    bool take(std::string_view text) {
        std::string found;
        size_t next = at_;
        while (found.size() < text.size() && next < code_.end()) found += code_[next++].text;
        if (found != text) return false;
        at_ = next;
        return true;
    }

    Result<> expect(std::string_view text) { return take(text) ? Result<>() : unknown(); }

    void keep(std::string_view name, Components value) {
        for (size_t i = 0; i < value.parts.size(); ++i) {
            const std::string ending = value.parts.size() > 1 ? concat('_', "xyzw"[i]) : "";
            value.parts[i] = value.parts[i].named(concat("bent_", name, ending));
        }
        locals_[std::string(name)] = std::move(value);
    }

    /// It takes effect where `runs` is 1.
    Result<> statement(const Formula& runs) {
        if (take("{")) {
            while (!returned_ && !take("}")) RETURN_IF_FAILED(statement(runs));
            return {};
        }
        if (take("if")) {
            TRY(const Components holds, primary());
            const auto branch = [&](const Components& taken) {
                return statement(apply("&&", {{{runs}}, taken}).parts[0]);
            };
            RETURN_IF_FAILED(branch(holds));
            if (returned_ || !take("else")) return {};
            return branch(apply("==", {holds, {{0}}}));
        }
        if (take("return")) {
            TRY(const Components value, expression());
            if (runs.node()) return unknown();
            if (runs == 1) returned_ = value;
            return expect(";");
        }
        take("const");
        if (at_ < code_.end() && code_.is_declared(at_ + 1)) {
            const std::string_view name = code_[at_ + 1].text;
            at_ += 2;
            if (locals_.contains(name) || !take("=")) return unknown();
            TRY(const Components value, expression());
            keep(name, value);
            return expect(";");
        }
        return assignment(runs);
    }

    Result<> assignment(const Formula& runs) {
        const std::string_view name = code_[at_].text;
        if (!locals_.contains(name)) return unknown();
        ++at_;
        Components variable = locals_.find(name)->second;
        TRY(const std::vector<size_t> places, swizzle(variable));
        const Components before = chosen(variable, places);
        const std::string_view sign = take("=") ? "" : code_[at_++].text;
        if (!sign.empty() && (!among("+ - * /", sign) || !take("="))) return unknown();
        TRY(Components value, expression());
        if (!sign.empty()) value = apply(sign, {before, value});
        value = apply("?", {{{runs}}, value, before});
        for (size_t i = 0; i < places.size(); ++i) variable.parts[places[i]] = value.parts[i];
        keep(name, variable);
        return expect(";");
    }

    /// The components that a ".yx" names; without one, all.
    Result<std::vector<size_t>> swizzle(const Components& of) {
        const std::string_view letters =
            take(".") ? code_[at_++].text : std::string_view("xyzw").substr(0, of.parts.size());
        std::vector<size_t> places;
        for (const char letter : letters) {
            places.push_back(std::string_view("xyzwrgba").find(letter) % 4);
            if (places.back() >= of.parts.size()) return unknown();
        }
        return places;
    }

    static Components chosen(const Components& of, std::span<const size_t> places) {
        Components result{.whole = of.whole};
        for (const size_t place : places) result.parts.push_back(of.parts[place]);
        return result;
    }

    Result<Components> expression() {
        TRY(Components condition, binary(0));
        if (!take("?")) return condition;
        TRY(const Components then, expression());
        RETURN_IF_FAILED(expect(":"));
        TRY(const Components otherwise, expression());
        return apply("?", {condition, then, otherwise});
    }

    Result<Components> binary(size_t level) {
        constexpr std::array<std::string_view, 6> loosest_first = {
            "||", "&&", "== !=", "<= >= < >", "+ -", "* / %"};
        if (level == loosest_first.size()) return unary();
        const auto signs = words(loosest_first.at(level));
        TRY(Components left, binary(level + 1));
        while (true) {
            const auto sign = std::ranges::find_if(signs, [this](auto text) { return take(text); });
            if (sign == signs.end()) return left;
            TRY(const Components right, binary(level + 1));
            left = apply(*sign, {left, right});
            if (among("== !=", *sign) && left.parts.size() > 1) return unknown();
        }
    }

    Result<Components> unary() {
        for (const auto& [sign, operation] : {std::pair("-", "-"), std::pair("!", "==")}) {
            if (!take(sign)) continue;
            TRY(const Components operand, unary());
            return apply(operation, {{{0}, true}, operand});
        }
        TRY(const Components value, primary());
        TRY(const std::vector<size_t> places, swizzle(value));
        return chosen(value, places);
    }

    Result<Components> primary() {
        if (take("(")) {
            TRY(Components inside, expression());
            RETURN_IF_FAILED(expect(")"));
            return inside;
        }
        if (at_ >= code_.end()) return unknown();
        const std::string_view word = code_[at_++].text;
        if (const auto number = parse_number(word))
            return Components{{*number}, word.find_first_of(".e") == word.npos};
        if (among("true false", word)) return Components{{word == "true" ? 1 : 0}};
        if (take("(")) return function(word);
        for (const Scope* scope : {static_cast<const Scope*>(&locals_), &given_}) {
            if (const auto found = scope->find(word); found != scope->end()) return found->second;
        }
        const auto found = std::ranges::find(module_, word, &Declaration::name);
        if (found == module_.end()) return unknown();
        return Unroller(module_, *found, given_).constant();
    }

    Result<Components> function(std::string_view name) {
        Arguments arguments;
        for (; !take(")"); take(",")) {
            TRY(arguments.emplace_back(), expression());
        }
        if (std::ranges::count(module_, name, &Declaration::name) > 0)
            return unroll(module_, name, arguments, given_);
        if (arguments.empty()) return unknown();
        if (among("float int vec2 vec3 vec4 ivec2 ivec3 ivec4", name))
            return constructed(name, arguments);
        if (name == "dot" || name == "length") {
            const Components products = apply("*", {arguments.front(), arguments.back()});
            const Components sum{
                {std::accumulate(products.parts.begin(), products.parts.end(), Formula())}};
            return name == "dot" ? sum : apply("sqrt", {sum});
        }
        if (!component_of(name, std::vector<Formula>(arguments.size()))) return unknown();
        return apply(name, arguments);
    }

    static Components constructed(std::string_view type, const Arguments& arguments) {
        Components made{.whole = type[0] == 'i'};
        for (const Components& argument : arguments) {
            const Components parts =
                made.whole && !argument.whole ? apply("trunc", {argument}) : argument;
            made.parts.insert(made.parts.end(), parts.parts.begin(), parts.parts.end());
        }
        made.parts.resize(is_vector_type(type) ? type.back() - '0' : 1, Formula(made.parts[0]));
        return made;
    }

    /// A scalar goes with each component of a vector.
    static Components apply(std::string_view operation, const Arguments& arguments) {
        size_t count = 1;
        for (const Components& argument : arguments) count = std::max(count, argument.parts.size());
        Components result{.whole =
                              arguments.back().whole && (operation == "?" || arguments[0].whole)};
        for (size_t i = 0; i < count; ++i) {
            std::vector<Formula> operands;
            for (const auto& [parts, whole] : arguments)
                operands.push_back(parts[i % parts.size()]);
            result.parts.push_back(*component_of(operation, operands));
        }
        return result.whole && operation == "/" ? Components{apply("trunc", {result}).parts, true}
                                                : result;
    }

    const Module& module_;
    const Words code_;
    const Scope& given_;
    size_t at_ = 1;
    Scope locals_;
    std::optional<Components> returned_;
};

}  // namespace

Result<Components> unroll(const Module& code, std::string_view function, const Arguments& arguments,
                          const Scope& given) {
    const auto found = std::ranges::find(code, function, &Declaration::name);
    if (found == code.end()) return fail("there is no function ", quote(function));
    return Unroller(code, *found, given).call(arguments);
}

}  // namespace afterglow::port
