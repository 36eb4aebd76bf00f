#include "platform/js/parcel.hpp"

namespace afterglow::js {

bool is_missing(const val& value) { return value.isUndefined() || value.isNull(); }

val view_of(ByteView bytes) {
    return val(emscripten::typed_memory_view(bytes.size(), bytes.data()));
}

Bytes bytes_from(const val& array) {
    if (is_missing(array)) return {};
    Bytes bytes(array["length"].as<size_t>());
    view_of(bytes).call<void>("set", array);
    return bytes;
}

std::vector<std::string> words_from(const val& array) {
    if (is_missing(array)) return {};
    return emscripten::vecFromJSArray<std::string>(array);
}

Image image_from(const val& pixels) {
    if (is_missing(pixels)) return {};
    Image image = Image::unfilled({pixels["width"].as<int>(), pixels["height"].as<int>()});
    view_of(image.bytes()).call<void>("set", pixels["data"]);
    return image;
}

Parcel parcel_from(const val& object) {
    return {words_from(object["words"]), image_from(object["image"]), bytes_from(object["bytes"])};
}

Result<Parcel> result_from(const val& object) {
    if (!is_missing(object["error"])) return fail(object["error"].as<std::string>());
    return parcel_from(object);
}

val to_js(ByteView bytes) { return view_of(bytes).call<val>("slice"); }

val to_js(const Image& image) {
    val pixels = val::object();
    pixels.set("width", image.width());
    pixels.set("height", image.height());
    pixels.set("data", to_js(image.bytes()));
    return pixels;
}

val to_js(const Parcel& parcel) {
    val object = val::object();
    object.set("words", val::array(parcel.words));
    if (!parcel.image.empty()) object.set("image", to_js(parcel.image));
    if (!parcel.bytes.empty()) object.set("bytes", to_js(parcel.bytes));
    return object;
}

val to_js(const Result<Parcel>& result) { return result ? to_js(*result) : to_js(result.error()); }

val to_js(const Error& error) {
    val object = val::object();
    object.set("error", error.message);
    return object;
}

}  // namespace afterglow::js
