#include "platform/js/api.hpp"
#include <emscripten/bind.h>

namespace afterglow::js {
namespace {

std::vector<Api::Entry> entries;
std::map<std::string, std::string, std::less<>> defined_types;

std::string_view name_in(const Api::Entry& entry) { return words(entry.signature)[0]; }

/// JavaScript calls a function by its place in this list.
val function_names() {
    if (entries.empty()) define_module();
    return list(entries, name_in).value;
}

val call_function(size_t place, const val& arguments) {
    return entries.at(place).call(entries[place].function, arguments);
}

std::string declarations() {
    std::string text;
    for (const Api::Entry& entry : entries) {
        const std::string_view name = name_in(entry);
        // TypeScript merges interfaces of one name.
        text += concat("export interface ", entry.api, " { ", name,
                       entry.type(entry.signature + name.size()), " }\n");
    }
    for (const auto& [name, type] : defined_types)
        text += concat("export type ", name, " = ", type, ";\n");
    return text;
}

}  // namespace

void Api::add_entry(Entry entry) { entries.push_back(entry); }

std::string define_type(std::string_view name, std::string_view type) {
    return defined_types.emplace(replace_all(name, "::", ""), type).first->first;
}

EMSCRIPTEN_BINDINGS(api) {
    emscripten::function("names", function_names);
    emscripten::function("call", call_function);
    emscripten::function("declarations", declarations);
}

}  // namespace afterglow::js
