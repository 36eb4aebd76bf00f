// How C++ values look in JavaScript. Js<T> converts both ways and also spells T in TypeScript, so
// the shell is type-checked against the code that answers it.
#pragma once

#include <emscripten/val.h>
#include <algorithm>
#include <map>
#include <memory>
#include <optional>
#include <ranges>
#include <variant>
#include "core/result.hpp"
#include "image/image.hpp"

namespace afterglow::js {

using emscripten::val;

template <class T>
struct Js;

template <class T>
val to_js(const T& value) {
    return Js<T>::to(value);
}

template <class T>
T from_js(const val& value) {
    return Js<T>::from(value);
}

template <class T>
std::string type_of() {
    return Js<std::remove_cvref_t<T>>::type();
}

bool is_missing(const val& value);
/// No copy: it lasts until the module's memory next grows.
val view_of(ByteView bytes);
/// "look_link" as "lookLink".
std::string camel_case(std::string_view name);
/// Has the module's declarations define the name, and returns it.
std::string define_type(std::string_view name, std::string_view type);
/// One member of an object's type.
std::string member_type(std::string_view name, std::string_view type);
/// `names` has spaces between, and may be short of some.
std::string parameter_list(std::string_view names, std::initializer_list<std::string> types);

/// A string as a template's argument.
template <size_t length>
struct Name {
    char text[length]{};
    constexpr Name(const char (&name)[length]) { std::ranges::copy(name, text); }
};

template <>
struct Js<void> {
    static void from(const val& /*value*/) {}
    static std::string type() { return "void"; }
};

template <class T>
    requires std::is_arithmetic_v<T>
struct Js<T> {
    using Plain = std::conditional_t<std::same_as<T, bool>, bool, double>;
    static val to(T value) { return val(static_cast<Plain>(value)); }
    static T from(const val& value) { return static_cast<T>(value.as<Plain>()); }
    static std::string type() { return std::same_as<T, bool> ? "boolean" : "number"; }
};

template <>
struct Js<std::string> {
    static val to(std::string_view text);
    static std::string from(const val& text);
    static std::string type() { return "string"; }
};

template <>
struct Js<std::string_view> : Js<std::string> {
    static void from(const val& text) = delete;
};

/// These two are copied.
template <>
struct Js<Bytes> {
    static val to(const Bytes& bytes);
    static Bytes from(const val& array);
    static std::string type() { return "Uint8Array<ArrayBuffer>"; }
};

template <>
struct Js<Image> {
    static val to(const Image& image);
    static Image from(const val& pixels);
    static std::string type();
};

template <class T>
struct Js<std::shared_ptr<const T>> : Js<T> {
    static val to(const std::shared_ptr<const T>& value) { return to_js(*value); }
    static auto from(const val& value) { return std::make_shared<const T>(from_js<T>(value)); }
};

template <class T>
struct Js<std::optional<T>> {
    static val to(const std::optional<T>& value) {
        return value ? to_js(*value) : val::undefined();
    }
    static std::optional<T> from(const val& value) {
        return is_missing(value) ? std::nullopt : std::optional(from_js<T>(value));
    }
    static std::string type() { return type_of<T>() + " | undefined"; }
};

template <class... Kinds>
struct Js<std::variant<Kinds...>> {
    static val to(const std::variant<Kinds...>& value) {
        return std::visit([](const auto& kind) { return to_js(kind); }, value);
    }
    static std::string type() { return join(std::array{type_of<Kinds>()...}, " | "); }
};

template <class T>
struct Js<Result<T>> {
    static val to(const Result<T>& result) {
        val object = val::object();
        if (!result) object.set("error", to_js(result.error().message));
        if constexpr (!std::is_void_v<T>) {
            if (result) object.set("value", to_js(*result));
        }
        return object;
    }
    static Result<T> from(const val& object) {
        if (!is_missing(object["error"])) return fail(from_js<std::string>(object["error"]));
        return from_js<T>(object["value"]);
    }
    static std::string type() { return concat("Result<", type_of<T>(), '>'); }
};

/// A value that is in JavaScript's form already, with the type that it was made from.
template <class T>
struct Made {
    val value;
};

template <class T>
struct Js<Made<T>> {
    static val to(const Made<T>& made) { return made.value; }
    static Made<T> from(const val& value) { return {value}; }
    static std::string type() { return type_of<T>(); }
};

/// An array of what `make` gives for each item.
template <class Range, class Make = std::identity>
auto list(const Range& items, Make make = {}) {
    Made<std::vector<std::remove_cvref_t<
        std::invoke_result_t<Make&, std::ranges::range_reference_t<const Range>>>>>
        array{val::array()};
    for (const auto& item : items)
        array.value.template call<void>("push", to_js(std::invoke(make, item)));
    return array;
}

template <class T>
struct Js<std::vector<T>> {
    static val to(const std::vector<T>& items) { return list(items).value; }
    static std::vector<T> from(const val& array) {
        std::vector<T> items;
        for (const val& item : array) items.push_back(from_js<T>(item));
        return items;
    }
    static std::string type() { return concat("Array<", type_of<T>(), '>'); }
};

/// A type that only TypeScript knows. Made<Foreign<"Blob">> holds such a value.
template <Name spelling>
struct Foreign;

template <Name spelling>
struct Js<Foreign<spelling>> {
    static std::string type() { return spelling.text; }
};

/// A function of JavaScript's.
template <class Signature>
struct Callback;

template <class Returned, class... Arguments>
struct Callback<Returned(Arguments...)> {
    val function;
    Returned operator()(const Arguments&... arguments) const {
        return from_js<Returned>(function(to_js(arguments)...));
    }
};

template <class Returned, class... Arguments>
struct Js<Callback<Returned(Arguments...)>> {
    static Callback<Returned(Arguments...)> from(const val& function) { return {function}; }
    static std::string type() {
        return concat(parameter_list("", {type_of<Arguments>()...}), " => ", type_of<Returned>());
    }
};

/// An object that stays in the module, and that JavaScript knows by a number until it is taken.
template <Name name, class T>
struct Handle {
    int number = 0;

    static Handle to(std::unique_ptr<T> object) {
        held[++last] = std::move(object);
        return {last};
    }
    T& operator*() const { return *held.at(number); }
    T* operator->() const { return &**this; }
    /// Null if it has been taken already.
    std::unique_ptr<T> take() const {  // NOLINT(modernize-use-nodiscard): dropping it frees it
        auto entry = held.extract(number);
        return entry ? std::move(entry.mapped()) : nullptr;
    }

private:
    static inline std::map<int, std::unique_ptr<T>> held;
    static inline int last = 0;
};

template <Name name, class T>
struct Js<Handle<name, T>> {
    static val to(Handle<name, T> handle) { return val(handle.number); }
    static Handle<name, T> from(const val& number) { return {number.as<int>()}; }
    static std::string type() {
        return define_type(name.text, concat("number & { handle: \"", name.text, "\" }"));
    }
};

}  // namespace afterglow::js
