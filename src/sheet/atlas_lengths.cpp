#include "sheet/atlas_lengths.hpp"

#include <cmath>

namespace afterglow {
namespace {

void write_rect(AtlasJson& json, PixelRect rect) {
    if (!json.is_object()) json = AtlasJson::object();
    json["x"] = rect.x;
    json["y"] = rect.y;
    write_size(json, rect.size);
}

/// To (length + `first`) × `factor` + `last`. A whole number stays whole.
void change_length(AtlasJson& json, double first, double factor, double last = 0) {
    const auto length = number_in(json);
    if (!length || std::abs(*length) > INT32_MAX) return;
    const double changed = (*length + first) * factor + last;
    if (changed == *length) return;
    json = *length == std::floor(*length) ? AtlasJson(std::llround(changed)) : AtlasJson(changed);
}

/// The members of `owner[name]`. Those that are measured from an edge are first moved by `shift`.
void grow_lengths(AtlasJson& owner, const char* name, const FrameGrowth& growth, int shift) {
    if (!member_of(owner, name).is_object()) return;
    for (const auto& member : owner[name].items()) {
        const std::string& key = member.key();
        const bool across = key == "x" || key == "w" || key == "left" || key == "right";
        const bool down = key == "y" || key == "h" || key == "top" || key == "bottom";
        if (across || down)
            change_length(member.value(), key == "w" || key == "h" ? 0 : shift,
                          growth.factor.at(across ? 0 : 1));
    }
}

/// A list of [x, y], from one rectangle's corner to another's.
void move_points(AtlasJson& entry, const char* name, const FrameGrowth& growth, PixelRect from,
                 PixelRect to) {
    if (!entry.contains(name)) return;
    for (AtlasJson& point : entry[name]) {
        if (!point.is_array() || point.size() != 2) continue;
        change_length(point[0], -from.x, growth.factor[0], to.x);
        change_length(point[1], -from.y, growth.factor[1], to.y);
    }
}

/// A frame's anchor is a share of its size.
void pad_anchor(AtlasJson& entry, Size size, int padding) {
    for (const char* name : {"pivot", "anchor"}) {
        for (const auto& [axis, side] : {std::pair("x", size.width), {"y", size.height}}) {
            if (!entry.contains(name) || !entry[name].contains(axis)) continue;
            if (AtlasJson& share = entry[name][axis]; share.is_number())
                share = (share.get<double>() * side + padding) / (side + 2 * padding);
        }
    }
}

}  // namespace

FrameGrowth::FrameGrowth(const SheetFrame& old, const SheetFrame& fresh, int room)
    : before(old),
      after(fresh),
      padding(room),
      factor{double(fresh.size.width) / (old.size.width + 2 * room),
             double(fresh.size.height) / (old.size.height + 2 * room)} {}

void write_size(AtlasJson& json, Size size) {
    if (!json.is_object()) json = AtlasJson::object();
    json["w"] = size.width;
    json["h"] = size.height;
}

void write_place(AtlasJson& entry, const SheetFrame& frame) {
    write_rect(entry["frame"], {frame.stored.x, frame.stored.y, frame.kept().size});
    entry["rotated"] = frame.rotated;
    entry["trimmed"] = frame.kept().size != frame.size;
    write_rect(entry["spriteSourceSize"], frame.kept());
    write_size(entry["sourceSize"], frame.size);
}

void revise_entry(AtlasJson& entry, const FrameGrowth& growth) {
    const auto& [before, after, padding, factor] = growth;
    grow_lengths(entry, "borders", growth, padding);
    grow_lengths(entry, "scale9Borders", growth, padding);
    if (padding > 0) pad_anchor(entry, before.size, padding);

    const auto grown = [&growth](int length, size_t axis) {
        return length * growth.factor.at(axis);
    };
    const PixelRect was = before.kept();
    const PixelRect is = after.kept();
    const bool keeps_trim = padding == 0 && before.rotated == after.rotated &&
                            grown(was.x, 0) == is.x && grown(was.size.width, 0) == is.size.width &&
                            grown(was.y, 1) == is.y && grown(was.size.height, 1) == is.size.height;
    if (!keeps_trim) {
        // A mesh would cut off what the frame has gained.
        for (const char* name : {"vertices", "verticesUV", "triangles"}) entry.erase(name);
        return write_place(entry, after);
    }
    if (before.stored == after.stored && before.size == after.size) return;
    write_rect(entry["frame"], {after.stored.x, after.stored.y, is.size});
    grow_lengths(entry, "spriteSourceSize", growth, 0);
    grow_lengths(entry, "sourceSize", growth, 0);
    move_points(entry, "vertices", growth, {}, {});
    move_points(entry, "verticesUV", growth, before.stored, after.stored);
}

void revise_slice_key(AtlasJson& key, const FrameGrowth& growth) {
    // The others are measured from the bounds.
    grow_lengths(key, "bounds", growth, growth.padding);
    grow_lengths(key, "center", growth, 0);
    grow_lengths(key, "pivot", growth, 0);
}

}  // namespace afterglow
