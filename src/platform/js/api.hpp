// The functions that a module offers to JavaScript. web/tools/declare.ts asks each module's twin
// for their types, and writes those beside it for tsc.
#pragma once

#include "platform/js/objects.hpp"

// Only a module's twin, which is never shipped, can spell its types.
#ifndef AFTERGLOW_DECLARES
#define AFTERGLOW_DECLARES false
#endif

namespace afterglow::js {

class Api {
public:
    /// The functions are declared as a TypeScript interface of this name.
    explicit Api(const char* name) : name_(name) {}

    /// `signature` is the function's name and then its parameters': "moveEffect from to". A lambda
    /// may capture nothing.
    void add(const char* signature, auto function) const { add_function(signature, +function); }

    struct Entry {
        const char* api;
        const char* signature;
        void (*function)();
        val (*call)(void (*function)(), const val& arguments);
        std::string (*type)(std::string_view names);
    };

private:
    template <class Returned, class... Arguments>
    static val call(void (*erased)(), const val& arguments) {
        const auto function = reinterpret_cast<Returned (*)(Arguments...)>(erased);
        return [&]<size_t... place>(std::index_sequence<place...>) {
            if constexpr (std::is_void_v<Returned>) {
                function(from_js<std::remove_cvref_t<Arguments>>(arguments[place])...);
                return val::undefined();
            } else {
                return to_js(
                    function(from_js<std::remove_cvref_t<Arguments>>(arguments[place])...));
            }
        }(std::index_sequence_for<Arguments...>());
    }

    template <class Returned, class... Arguments>
    static std::string type(std::string_view names) {
        return concat(parameter_list(names, {type_of<Arguments>()...}), ": ", type_of<Returned>());
    }

    template <class Returned, class... Arguments>
    void add_function(const char* signature, Returned (*function)(Arguments...)) const {
        Entry entry{name_, signature, reinterpret_cast<void (*)()>(function),
                    call<Returned, Arguments...>};
        if constexpr (AFTERGLOW_DECLARES) entry.type = type<Returned, Arguments...>;
        add_entry(entry);
    }

    static void add_entry(Entry entry);

    const char* name_;
};

/// Each module defines this, and adds its functions there.
void define_module();

}  // namespace afterglow::js
