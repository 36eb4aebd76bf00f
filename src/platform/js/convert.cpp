#include "platform/js/convert.hpp"
#include <emscripten/bind.h>

namespace afterglow::js {

bool is_missing(const val& value) { return value.isUndefined() || value.isNull(); }

val view_of(ByteView bytes) {
    return val(emscripten::typed_memory_view(bytes.size(), bytes.data()));
}

std::string camel_case(std::string_view name) {
    std::string text;
    for (const std::string_view word : split(name, '_'))
        text +=
            text.empty() ? std::string(word) : concat(uppercase(word.substr(0, 1)), word.substr(1));
    return text;
}

std::string member_type(std::string_view name, std::string_view type) {
    return concat(name, type.ends_with(" | undefined") ? "?: " : ": ", type, ";\n");
}

std::string parameter_list(std::string_view names, std::initializer_list<std::string> types) {
    const auto given = words(names);
    std::vector<std::string> parameters;
    for (const std::string& type : types) {
        const size_t place = parameters.size();
        parameters.push_back(concat(
            place < given.size() ? std::string(given[place]) : concat('_', place), ": ", type));
    }
    return concat('(', join(parameters, ", "), ')');
}

val Js<std::string>::to(std::string_view text) { return val(std::string(text)); }
std::string Js<std::string>::from(const val& text) { return text.as<std::string>(); }

val Js<Bytes>::to(const Bytes& bytes) { return view_of(bytes).call<val>("slice"); }

Bytes Js<Bytes>::from(const val& array) {
    Bytes bytes(array["length"].as<size_t>());
    view_of(bytes).call<void>("set", array);
    return bytes;
}

val Js<Image>::to(const Image& image) {
    val pixels = val::object();
    pixels.set("width", image.width());
    pixels.set("height", image.height());
    pixels.set("data", view_of(image.bytes()).call<val>("slice"));
    return pixels;
}

Image Js<Image>::from(const val& pixels) {
    Image image = Image::unfilled({pixels["width"].as<int>(), pixels["height"].as<int>()});
    view_of(image.bytes()).call<void>("set", pixels["data"]);
    return image;
}

std::string Js<Image>::type() {
    return define_type("Pixels",
                       "{ width: number; height: number; data: Uint8Array<ArrayBuffer> }");
}

}  // namespace afterglow::js
