#include "sheet/atlas.hpp"
#include "sheet/atlas_json.hpp"

namespace afterglow {
namespace {

void set_size(AtlasJson& json, Size size) {
    if (!json.is_object()) json = AtlasJson::object();
    json["w"] = size.width;
    json["h"] = size.height;
}

void set_rect(AtlasJson& json, PixelRect rect) {
    if (!json.is_object()) json = AtlasJson::object();
    json["x"] = rect.x;
    json["y"] = rect.y;
    set_size(json, rect.size);
}

void set_place(AtlasJson& entry, const SheetFrame& frame) {
    set_rect(entry["frame"], {frame.stored.x, frame.stored.y, frame.kept().size});
    entry["rotated"] = frame.rotated;
    entry["trimmed"] = frame.kept().size != frame.size;
    set_rect(entry["spriteSourceSize"], frame.kept());
    set_size(entry["sourceSize"], frame.size);
}

/// Aseprite's slices are hit boxes, nine-patches and pivots, in a frame's pixels.
void scale_slices(AtlasJson& json, int factor) {
    if (!json.is_structured()) return;
    for (const auto& entry : json.items()) {
        const bool is_length = entry.key().size() == 1 &&
                               std::string_view("xywh").find(entry.key()) != std::string_view::npos;
        if (is_length && entry.value().is_number_integer())
            entry.value() = int64_t{entry.value().get<int>()} * factor;
        scale_slices(entry.value(), factor);
    }
}

/// A slice's other places are measured from its bounds.
void shift_slices(AtlasJson& json, int shift) {
    if (!json.is_structured()) return;
    for (const auto& entry : json.items()) {
        AtlasJson& value = entry.value();
        for (const char* axis : {"x", "y"}) {
            if (entry.key() == "bounds" && value.contains(axis) && value[axis].is_number_integer())
                value[axis] = int64_t{value[axis].get<int>()} + shift;
        }
        shift_slices(value, shift);
    }
}

/// A frame's pivot is a share of its size.
void pad_pivot(AtlasJson& entry, Size size, int padding) {
    for (const char* name : {"pivot", "anchor"}) {
        for (const auto& [axis, side] : {std::pair("x", size.width), {"y", size.height}}) {
            if (!entry.contains(name) || !entry[name].contains(axis)) continue;
            if (AtlasJson& share = entry[name][axis]; share.is_number())
                share = (share.get<double>() * side + padding) / (side + 2 * padding);
        }
    }
}

AtlasJson fresh_atlas(const Sheet& sheet, std::string_view image) {
    AtlasJson root;
    for (const SheetFrame& frame : sheet.frames) {
        AtlasJson entry;
        entry["filename"] = concat(image.substr(0, image.rfind('.')), ' ', root["frames"].size());
        set_place(entry, frame);
        entry["duration"] = frame.duration_ms;
        root["frames"].push_back(std::move(entry));
    }
    AtlasJson& meta = root["meta"];
    meta["app"] = "Afterglow";
    meta["image"] = image;
    meta["format"] = "RGBA8888";
    set_size(meta["size"], sheet.size);
    meta["scale"] = "1";
    meta["frameTags"] = AtlasJson::array();
    for (const Tag& tag : sheet.tags) {
        const auto [first, last] = std::ranges::minmax(tag.frames);
        const auto turn = std::ranges::find(tag.frames, tag.frames[0] == first ? last : first);
        const bool bounces = turn + 1 != tag.frames.end();
        AtlasJson& entry = meta["frameTags"].emplace_back();
        entry["name"] = tag.name;
        entry["from"] = first;
        entry["to"] = last;
        entry["direction"] = tag.frames[0] == first ? (bounces ? "pingpong" : "forward")
                                                    : (bounces ? "pingpong_reverse" : "reverse");
        const int repeats = bounces && tag.plays > 0
                                ? (std::ssize(tag.frames) - 1) / std::max(last - first, 1)
                                : tag.plays;
        if (repeats > 0) entry["repeat"] = concat(repeats);
    }
    return root;
}

AtlasJson revised_atlas(const Sheet& sheet, std::string_view image) {
    const Sheet before = parse_atlas(*sheet.json).value().sheet;
    AtlasJson root = AtlasJson::parse(*sheet.json, nullptr, false, true);
    const bool listed = lists_textures(root);
    if (!listed && !root["meta"].is_object()) root["meta"] = AtlasJson::object();
    AtlasJson& meta = listed ? root["textures"][0] : root["meta"];
    meta["image"] = image;
    set_size(meta["size"], sheet.size);
    size_t index = 0;
    for (AtlasJson& entry : (listed ? meta : root)["frames"]) {
        if (const SheetFrame& frame = sheet.frames[index];
            frame.stored != before.frames[index].stored || frame.size != before.frames[index].size)
            set_place(entry, frame);
        if (sheet.padding > 0) pad_pivot(entry, before.frames[index].size, sheet.padding);
        ++index;
    }
    if (meta.contains("slices")) shift_slices(meta["slices"], sheet.padding);
    const int width = before.frames[0].size.width + 2 * sheet.padding;
    const int height = before.frames[0].size.height + 2 * sheet.padding;
    const int factor = sheet.frames[0].size.width / width;
    if (meta.contains("slices") && sheet.frames[0].size == Size{width * factor, height * factor})
        scale_slices(meta["slices"], factor);
    return root;
}

std::string laid_out(const AtlasJson& root) {
    return root.dump(1, ' ', false, AtlasJson::error_handler_t::replace) + '\n';
}

}  // namespace

std::string write_atlas(const Sheet& sheet, std::string_view image) {
    return laid_out(sheet.json ? revised_atlas(sheet, image) : fresh_atlas(sheet, image));
}

bool was_written_for(std::string_view json, std::string_view image) {
    const Result<Atlas> atlas = parse_atlas(json);
    return atlas && atlas->image == image &&
           laid_out(AtlasJson::parse(json, nullptr, false, true)) == replace_all(json, "\r", "");
}

}  // namespace afterglow
