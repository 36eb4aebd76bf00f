#include "sheet/atlas_xml.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <pugixml.hpp>

#include "core/limits.hpp"

namespace afterglow {
namespace {

/// Its attributes, less those that are named in `known`.
AtlasJson other_attributes(pugi::xml_node node, std::string_view known) {
    const auto names = words(known);
    AtlasJson others = AtlasJson::object();
    for (const pugi::xml_attribute attribute : node.attributes()) {
        if (std::ranges::count(names, attribute.name()) == 0)
            append_member(others, attribute.name(), attribute.value());
    }
    return others;
}

/// XML gives a rotated frame's size as it is stored, and its place in the whole frame backwards.
AtlasJson entry_from(pugi::xml_node node) {
    const auto number = [node](const char* name) { return node.attribute(name).as_double(); };
    const bool rotated = node.attribute("rotated").as_bool();
    const double width = number(rotated ? "height" : "width");
    const double height = number(rotated ? "width" : "height");
    const bool trimmed = number("frameWidth") > 0 && number("frameHeight") > 0;
    const double whole_width = trimmed ? number("frameWidth") : width;
    const double whole_height = trimmed ? number("frameHeight") : height;

    AtlasJson entry;
    entry["filename"] = node.attribute("name").value();
    entry["frame"] = {{"x", number("x")}, {"y", number("y")}, {"w", width}, {"h", height}};
    entry["rotated"] = rotated;
    entry["spriteSourceSize"] = {{"x", -number("frameX")}, {"y", -number("frameY")}};
    entry["sourceSize"] = {{"w", whole_width}, {"h", whole_height}};
    if (node.attribute("pivotX") || node.attribute("pivotY")) {
        entry["anchor"] = {{"x", number("pivotX") / std::max(whole_width, 1.0)},
                           {"y", number("pivotY") / std::max(whole_height, 1.0)}};
    }
    entry["xml"] = other_attributes(
        node, "name x y width height rotated frameX frameY frameWidth frameHeight pivotX pivotY");
    return entry;
}

void add_attributes(pugi::xml_node node, const AtlasJson& attributes) {
    for (const auto& attribute : attributes.items())
        node.append_attribute(attribute.key().c_str()) = text_in(attribute.value()).c_str();
}

void add_sub_texture(pugi::xml_node atlas, const std::string& name, const AtlasJson& entry) {
    const auto number = [&](std::string_view owner, std::string_view part) {
        return number_in(member_of(member_of(entry, owner), part)).value_or(0);
    };
    pugi::xml_node node = atlas.append_child("SubTexture");
    const auto set = [&node](const char* attribute, double value) {
        node.append_attribute(attribute) = format_number(std::round(value * 1e3) / 1e3).c_str();
    };
    const bool rotated = member_of(entry, "rotated") == true;
    node.append_attribute("name") = name.c_str();
    set("x", number("frame", "x"));
    set("y", number("frame", "y"));
    set("width", number("frame", rotated ? "h" : "w"));
    set("height", number("frame", rotated ? "w" : "h"));
    const std::array frame = {-number("spriteSourceSize", "x"), -number("spriteSourceSize", "y"),
                              number("sourceSize", "w"), number("sourceSize", "h")};
    if (frame != std::array{0.0, 0.0, number("frame", "w"), number("frame", "h")}) {
        for (size_t i = 0; const char* part : {"frameX", "frameY", "frameWidth", "frameHeight"})
            set(part, frame.at(i++));
    }
    if (entry.contains("anchor")) {
        set("pivotX", number("anchor", "x") * frame[2]);
        set("pivotY", number("anchor", "y") * frame[3]);
    }
    if (rotated) node.append_attribute("rotated") = true;
    add_attributes(node, member_of(entry, "xml"));
}

struct XmlText final : pugi::xml_writer {
    std::string text;

    void write(const void* data, size_t size) override {
        text.append(static_cast<const char*>(data), size);
    }
};

}  // namespace

Result<AtlasJson> atlas_from_xml(std::string_view xml) {
    pugi::xml_document document;
    if (!document.load_buffer(xml.data(), xml.size(), pugi::parse_default, pugi::encoding_utf8))
        return fail("its XML is damaged or cut short; export it again");
    const pugi::xml_node atlas = document.document_element();
    if (!atlas.child("SubTexture"))
        return fail("this XML has no <SubTexture>; export it for Starling or Sparrow, or as JSON");

    AtlasJson root;
    for (const pugi::xml_node node : atlas.children("SubTexture")) {
        if (root["frames"].size() == limits::animation_frames)
            return fail("the atlas is over the limit of ", limits::animation_frames, " frames");
        root["frames"].push_back(entry_from(node));
    }
    AtlasJson& meta = root["meta"];
    meta["image"] = atlas.attribute("imagePath").value();
    meta["size"] = {{"w", atlas.attribute("width").as_int()},
                    {"h", atlas.attribute("height").as_int()}};
    meta["xml"] = other_attributes(atlas, "imagePath width height");
    return root;
}

std::string atlas_as_xml(const AtlasJson& root) {
    const AtlasJson& meta = member_of(root, "meta");
    pugi::xml_document document;
    pugi::xml_node atlas = document.append_child("TextureAtlas");
    atlas.append_attribute("imagePath") = text_in(member_of(meta, "image")).c_str();
    for (const auto& [attribute, side] : {std::pair("width", "w"), {"height", "h"}})
        atlas.append_attribute(attribute) =
            number_in(member_of(member_of(meta, "size"), side)).value_or(0);
    add_attributes(atlas, member_of(meta, "xml"));
    visit_entries(member_of(root, "frames"), [&](const std::string& name, const AtlasJson& entry) {
        add_sub_texture(atlas, name, entry);
    });
    XmlText xml;
    document.save(xml, " ");
    return xml.text;
}

}  // namespace afterglow
