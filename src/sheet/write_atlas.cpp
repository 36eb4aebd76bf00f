#include <map>

#include "sheet/atlas.hpp"
#include "sheet/atlas_lengths.hpp"
#include "sheet/atlas_xml.hpp"

namespace afterglow {
namespace {

/// Null if its frames are not a run, as Aseprite's must be.
AtlasJson frame_tag_of(const Tag& tag) {
    const auto [first, last] = std::ranges::minmax(tag.frames);
    const auto leaps = [](int frame, int next) { return std::abs(next - frame) != 1; };
    if (std::ranges::adjacent_find(tag.frames, leaps) != tag.frames.end()) return {};
    const auto turn = std::ranges::find(tag.frames, tag.frames[0] == first ? last : first);
    const bool bounces = turn + 1 != tag.frames.end();
    AtlasJson entry;
    entry["name"] = tag.name;
    entry["from"] = first;
    entry["to"] = last;
    entry["direction"] = tag.frames[0] == first ? (bounces ? "pingpong" : "forward")
                                                : (bounces ? "pingpong_reverse" : "reverse");
    const int repeats = bounces && tag.plays > 0
                            ? (std::ssize(tag.frames) - 1) / std::max(last - first, 1)
                            : tag.plays;
    if (repeats > 0) entry["repeat"] = concat(repeats);
    return entry;
}

/// Twice: as Phaser reads them from Aseprite, and as PixiJS does, which knows the frames of an
/// array by their places.
void write_tags(AtlasJson& root, const AtlasJson& frames, std::span<const Tag> tags) {
    std::vector<std::string> names;
    visit_entries(frames, [&](const std::string& name, const AtlasJson&) {
        names.push_back(frames.is_array() ? concat(names.size()) : name);
    });
    AtlasJson runs = AtlasJson::array();
    AtlasJson lists = AtlasJson::object();
    for (const Tag& tag : tags) {
        if (AtlasJson run = frame_tag_of(tag); !run.is_null()) runs.push_back(std::move(run));
        AtlasJson& list = append_member(lists, tag.name, AtlasJson::array());
        for (const int frame : tag.frames) list.push_back(names[frame]);
    }
    root["meta"]["frameTags"] = std::move(runs);
    root["animations"] = std::move(lists);
}

/// Phaser wants the frames named by their numbers.
AtlasJson fresh_atlas(const Sheet& sheet, std::string_view image) {
    AtlasJson root;
    for (const SheetFrame& frame : sheet.frames) {
        AtlasJson entry;
        entry["filename"] = concat(root["frames"].size());
        write_place(entry, frame);
        entry["duration"] = frame.duration_ms;
        root["frames"].push_back(std::move(entry));
    }
    AtlasJson& meta = root["meta"];
    meta["app"] = "Afterglow";
    meta["image"] = image;
    meta["format"] = "RGBA8888";
    write_size(meta["size"], sheet.size);
    meta["scale"] = "1";
    write_tags(root, root["frames"], sheet.tags);
    return root;
}

/// The entry that each of the sheet's frames was made from, under a name that no other has.
AtlasJson chosen_entries(const AtlasJson& frames, const Sheet& sheet) {
    std::vector<std::pair<std::string, const AtlasJson*>> entries;
    visit_entries(frames, [&](const std::string& name, const AtlasJson& entry) {
        entries.emplace_back(name, &entry);
    });
    AtlasJson chosen(frames.type());
    std::map<std::string, int> uses;
    for (const SheetFrame& frame : sheet.frames) {
        auto [name, entry] = entries[*frame.origin];
        if (name.empty() || name == concat(*frame.origin)) name = concat(chosen.size());
        if (const int use = ++uses[name]; use > 1) name += concat(" (", use, ')');
        AtlasJson& copy = append_member(chosen, name, *entry);
        if (frames.is_array()) copy["filename"] = name;
        copy["duration"] = frame.duration_ms;
    }
    return chosen;
}

/// A slice's key holds from its frame until the next key's.
AtlasJson revised_keys(const AtlasJson& keys, std::span<const FrameGrowth> growths) {
    std::map<double, const AtlasJson*> by_frame;
    for (const AtlasJson& key : keys) {
        if (key.is_object()) by_frame[number_in(member_of(key, "frame")).value_or(0)] = &key;
    }
    AtlasJson revised = AtlasJson::array();
    const AtlasJson* held = nullptr;
    for (int place = 0; place < std::ssize(growths); ++place) {
        const auto next = by_frame.upper_bound(growths[place].after.origin.value_or(place));
        if (next == by_frame.begin() || held == std::prev(next)->second) continue;
        held = std::prev(next)->second;
        AtlasJson& key = revised.emplace_back(*held);
        key["frame"] = place;
        revise_slice_key(key, growths[place]);
    }
    return revised;
}

AtlasJson revised_atlas(const Sheet& sheet, std::string_view image) {
    const Sheet before = parse_atlas(*sheet.json).value().sheet;
    std::vector<FrameGrowth> growths;
    bool keeps_order = sheet.frames.size() == before.frames.size();
    for (int place = 0; const SheetFrame& frame : sheet.frames) {
        const int origin = frame.origin.value_or(place);
        growths.emplace_back(before.frames[origin], frame, sheet.padding);
        keeps_order &= origin == place++ && frame.duration_ms == before.frames[origin].duration_ms;
    }

    AtlasJson root = parse_atlas_json(*sheet.json).value();
    const bool listed = lists_textures(root);
    if (!root["meta"].is_object()) root["meta"] = AtlasJson::object();
    AtlasJson& meta = listed ? root["textures"][0] : root["meta"];
    meta["image"] = image;
    write_size(meta["size"], sheet.size);
    if (meta.contains("slices")) {
        for (AtlasJson& slice : meta["slices"]) {
            if (slice.contains("keys")) slice["keys"] = revised_keys(slice["keys"], growths);
        }
    }
    AtlasJson& frames = (listed ? meta : root)["frames"];
    if (!keeps_order) frames = chosen_entries(frames, sheet);
    for (size_t place = 0; AtlasJson& entry : frames) revise_entry(entry, growths[place++]);
    if (!keeps_order) write_tags(root, frames, sheet.tags);
    return root;
}

AtlasText laid_out(const AtlasJson& root) {
    if (came_from_xml(root)) return {".xml", atlas_as_xml(root)};
    return {".json", root.dump(1, ' ', false, AtlasJson::error_handler_t::replace) + '\n'};
}

}  // namespace

AtlasText write_atlas(const Sheet& sheet, std::string_view image) {
    return laid_out(sheet.json ? revised_atlas(sheet, image) : fresh_atlas(sheet, image));
}

bool was_written_for(ByteView file, std::string_view image) {
    const Result<Atlas> atlas = read_atlas(file);
    return atlas && atlas->image == image &&
           laid_out(parse_atlas_json(*atlas->sheet.json).value()).text ==
               replace_all(text_of(file), "\r", "");
}

}  // namespace afterglow
