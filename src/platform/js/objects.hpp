// Three ways to give a C++ value the form of a JavaScript object or word.
#pragma once

#include "platform/js/convert.hpp"

namespace afterglow::js {

template <Name name, class T>
struct Field {
    val value;
};

template <Name name, class T>
Field<name, T> field(const T& value) {
    return {to_js(value)};
}

template <class... Fields>
struct Object;

/// For what only goes out to JavaScript: object(field<"width">(size.width), …).
template <Name... names, class... Types>
Made<Object<Field<names, Types>...>> object(const Field<names, Types>&... fields) {
    val made = val::object();
    (made.set(+names.text, fields.value), ...);
    return {made};
}

template <Name... names, class... Types>
struct Js<Object<Field<names, Types>...>> {
    static std::string type() {
        std::string text = "{\n";
        ((text += member_type(names.text, type_of<Types>())), ...);
        return text + '}';
    }
};

struct AnyMember {
    template <class T>
    operator T() const;
};

/// Whether a struct has more members than so many.
template <class T, size_t... listed>
constexpr bool has_more(std::index_sequence<listed...> /*places*/) {
    return requires { T{((void)listed, AnyMember())..., AnyMember()}; };
}

/// See JS_RECORD. A member that JavaScript leaves out keeps its default.
template <class T>
struct Record {
    static val to(const T& record) {
        val made = val::object();
        Js<T>::each([&](const char* name, auto member) {
            made.set(camel_case(name), to_js(record.*member));
        });
        return made;
    }
    static T from(const val& given) {
        T record{};
        Js<T>::each([&]<class Member, class Owner>(const char* name, Member Owner::* member) {
            if (const val value = given[camel_case(name)]; !is_missing(value))
                record.*member = from_js<Member>(value);
        });
        return record;
    }
    static std::string type() {
        std::string text = "{\n";
        Js<T>::each([&]<class Member, class Owner>(const char* name, Member Owner::* /*member*/) {
            text += member_type(camel_case(name), type_of<Member>());
        });
        return define_type(Js<T>::type_name, text + '}');
    }
};

/// See JS_ENUM.
template <class T>
struct Enum {
    static val to(T value) { return val(Js<T>::names.at(static_cast<size_t>(value))); }
    static T from(const val& name) {
        return static_cast<T>(std::ranges::find(Js<T>::names, name.as<std::string>()) -
                              Js<T>::names.begin());
    }
    static std::string type() {
        return define_type(Js<T>::type_name, concat('"', join(Js<T>::names, "\" | \""), '"'));
    }
};

}  // namespace afterglow::js

// NOLINTBEGIN(bugprone-macro-parentheses)

/// For a struct that may go either way: JS_RECORD(Size, width, height); Both macros belong in the
/// namespace afterglow.
#define JS_RECORD(Type, ...)                                                                \
    template <>                                                                             \
    struct js::Js<Type> : js::Record<Type> {                                                \
        using Self = Type;                                                                  \
        static constexpr const char* type_name = #Type;                                     \
        static_assert(!has_more<Type>(                                                      \
            std::make_index_sequence<std::array{JS_EACH(JS_NAME, __VA_ARGS__)}.size()>())); \
        static void each(auto visit) { JS_EACH(JS_MEMBER, __VA_ARGS__) }                    \
    }

/// An enum as its enumerators' names, which must all be given, in order.
#define JS_ENUM(Type, ...)                                                                 \
    template <>                                                                            \
    struct js::Js<Type> : js::Enum<Type> {                                                 \
        using Self = Type;                                                                 \
        static constexpr const char* type_name = #Type;                                    \
        static constexpr std::array names = {JS_EACH(JS_NAME, __VA_ARGS__)};               \
        static void has_all(Self value) {                                                  \
            switch (value) { JS_EACH(JS_CASE, __VA_ARGS__) break; }                        \
        }                                                                                  \
        static_assert(std::ranges::is_sorted(std::array{JS_EACH(JS_VALUE, __VA_ARGS__)})); \
    }

#define JS_MEMBER(member) visit(#member, &Self::member);
#define JS_CASE(enumerator) case Self::enumerator:
#define JS_NAME(enumerator) #enumerator,
#define JS_VALUE(enumerator) Self::enumerator,

/// Applies a macro to each of up to 31 words.
#define JS_EACH(macro, ...) JS_RESCAN(JS_RESCAN(JS_RESCAN(JS_STEP(macro, __VA_ARGS__))))
#define JS_STEP(macro, first, ...) macro(first) __VA_OPT__(JS_LATER JS_CALL(macro, __VA_ARGS__))
#define JS_LATER() JS_STEP
#define JS_CALL ()
#define JS_RESCAN(...) JS_TWICE(JS_TWICE(JS_TWICE(__VA_ARGS__)))
#define JS_TWICE(...) JS_SAME(JS_SAME(__VA_ARGS__))
#define JS_SAME(...) __VA_ARGS__

// NOLINTEND(bugprone-macro-parentheses)
