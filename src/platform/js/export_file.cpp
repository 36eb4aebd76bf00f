#include "platform/js/export_file.hpp"

namespace afterglow::js {

val to_js(const FileSpec& file) {
    val object = val::object();
    object.set("format", std::string(name_of(file.format)));
    object.set("width", file.size.width);
    object.set("height", file.size.height);
    object.set("frames", file.frames);
    object.set("lengthMs", file.length_ms);
    object.set("rate", file.rate);
    object.set("plays", file.plays);
    object.set("columns", file.packing.columns);
    object.set("padding", file.packing.padding);
    object.set("extrusion", file.packing.extrusion);
    object.set("grid", format_size(file.grid));
    const auto& [fade, stretches, repeats] = file.fade;
    object.set("fade", val::array(std::vector<int>{static_cast<int>(fade.machine), fade.to_white,
                                                   fade.fading_in, repeats}));
    object.set("fadeStretches", val::array(stretches));
    object.set("shrink", std::string(shrink_names.at(static_cast<size_t>(file.shrink))));
    if (file.quality) object.set("quality", *file.quality);
    if (file.most_bytes) object.set("mostBytes", static_cast<double>(*file.most_bytes));
    if (file.sound_start) object.set("soundStart", *file.sound_start);
    return object;
}

val to_js(const ExportFrame& frame) {
    val object = val::object();
    object.set("image", to_js(*frame.image));
    object.set("palette", format_palette(frame.palette));
    object.set("link", frame.link);
    object.set("delaysMs", val::array(frame.delays_ms));
    object.set("last", frame.last);
    object.set("notes", to_js(frame.notes));
    return object;
}

FileSpec file_from(const val& object) {
    const auto fade = emscripten::vecFromJSArray<int>(object["fade"]);
    return {
        export_format_named(object["format"].as<std::string>()).value(),
        {object["width"].as<int>(), object["height"].as<int>()},
        object["frames"].as<int>(),
        object["lengthMs"].as<int>(),
        object["rate"].as<double>(),
        object["plays"].as<int>(),
        {object["columns"].as<int>(), object["padding"].as<int>(), object["extrusion"].as<int>()},
        given<int>(object["quality"]),
        given<double>(object["mostBytes"]),
        parse_size(object["grid"].as<std::string>()).value(),
        given<double>(object["soundStart"]),
        {{static_cast<Machine>(fade[0]), fade[1] != 0, fade[2] != 0},
         emscripten::vecFromJSArray<int>(object["fadeStretches"]),
         fade[3] != 0},
        shrink_named(object["shrink"].as<std::string>())};
}

ExportFrame frame_from(const val& object) {
    return {std::make_shared<Image>(image_from(object["image"])),
            parse_palette(object["palette"].as<std::string>()).value_or(Palette{}),
            object["link"].as<std::string>(),
            emscripten::vecFromJSArray<int>(object["delaysMs"]),
            object["last"].as<bool>(),
            bytes_from(object["notes"])};
}

}  // namespace afterglow::js
