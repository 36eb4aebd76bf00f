#include <array>
#include <cmath>
#include <map>
#include <set>

#include "core/limits.hpp"
#include "palette/files/text_file.hpp"
#include "sheet/atlas.hpp"
#include "sheet/atlas_xml.hpp"

namespace afterglow {
namespace {

Result<> check_length(size_t bytes) {
    if (bytes <= limits::atlas_bytes) return {};
    return fail("the atlas is over the limit of ", limits::atlas_bytes >> 20, " MB; split it");
}

std::optional<int> whole_in(const AtlasJson& json, int most, int least = 0) {
    const auto value = number_in(json);
    if (!value || *value < least || *value > most || *value != std::floor(*value)) return {};
    return static_cast<int>(*value);
}

/// Two whole numbers of `owner[name]`, such as its "x" and "y".
Result<std::array<int, 2>> pair_in(const AtlasJson& owner, std::string_view name,
                                   std::string_view keys, int least = 0) {
    const auto part = [&](size_t i) {
        return whole_in(member_of(member_of(owner, name), keys.substr(i, 1)), limits::side, least);
    };
    if (part(0) && part(1)) return std::array{*part(0), *part(1)};
    return fail("its ", quote(name), " needs ", keys[0], " and ", keys[1],
                " in whole pixels, up to ", limits::side);
}

Result<Size> size_in(const AtlasJson& owner, std::string_view name) {
    TRY(const auto sides, pair_in(owner, name, "wh"));
    return Size{sides[0], sides[1]};
}

Result<SheetFrame> read_frame(const AtlasJson& entry) {
    // The rectangle has the upright size, even if it is stored rotated.
    TRY(const auto corner, pair_in(entry, "frame", "xy"));
    TRY(const Size size, size_in(entry, "frame"));
    SheetFrame frame{.stored = {corner[0], corner[1], size},
                     .size = size,
                     .rotated = member_of(entry, "rotated") == true};
    if (frame.rotated) frame.stored.size = {size.height, size.width};
    if (size.area() == 0) frame.stored = {};
    if (entry.contains("sourceSize") && entry.contains("spriteSourceSize")) {
        TRY(const Size whole, size_in(entry, "sourceSize"));
        TRY(const auto place, pair_in(entry, "spriteSourceSize", "xy", -limits::side));
        frame.x = frame.stored.empty() ? 0 : std::max(place[0], 0);
        frame.y = frame.stored.empty() ? 0 : std::max(place[1], 0);
        // Aseprite counts its inner padding in the rectangle, and not in the source's size.
        frame.size = {std::max(whole.width, frame.kept().right()),
                      std::max(whole.height, frame.kept().bottom())};
    }
    // A blank frame may have been trimmed to nothing.
    if (frame.size.area() == 0) frame.size = {1, 1};
    if (const AtlasJson& duration = member_of(entry, "duration"); !duration.is_null()) {
        const auto ms = whole_in(duration, UINT16_MAX);
        if (!ms) return fail("its duration is not a whole number of milliseconds");
        frame.duration_ms = std::max(*ms, 1);
    }
    return frame;
}

using Remarks = std::vector<std::string>;

/// Aseprite leaves a tag as it was when it skips empty frames. What is left may have no frames.
Result<Tag> read_frame_tag(const AtlasJson& entry, int frames, Remarks& remarks) {
    constexpr std::array directions = {"forward", "reverse", "pingpong", "pingpong_reverse"};
    const std::string name = text_in(member_of(entry, "name"));
    const auto first = whole_in(member_of(entry, "from"), INT32_MAX);
    const auto last = whole_in(member_of(entry, "to"), INT32_MAX);
    if (!first || !last || *first > *last)
        return fail("the tag ", quote(name), " must run within frames 0 to ", frames - 1);
    const std::string way = lowercase(text_in(member_of(entry, "direction")));
    const auto direction = way.empty() ? directions.begin() : std::ranges::find(directions, way);
    if (direction == directions.end())
        return fail("the tag ", quote(name), " runs ", quote(way), "; use ",
                    join(directions, ", "));
    if (*last >= frames) {
        remarks.push_back(concat("the tag ", quote(name), " runs past the last frame, so it ",
                                 *first < frames ? "ends there" : "is left out"));
    }
    if (*first >= frames) return Tag{};
    return make_tag(name, *first, std::min(*last, frames - 1),
                    static_cast<Direction>(direction - directions.begin()),
                    whole_in(member_of(entry, "repeat"), UINT16_MAX).value_or(0));
}

using FrameNumbers = std::map<std::string, int>;

/// PixiJS's form: a list of frames' names, or of their places in an array.
Tag read_animation(const std::string& name, const AtlasJson& list, const FrameNumbers& numbers,
                   int frames, Remarks& remarks) {
    Tag tag{name};
    for (const AtlasJson& entry : list) {
        const auto named = numbers.find(text_in(entry));
        const auto frame = named != numbers.end() ? named->second : whole_in(entry, frames - 1);
        if (frame) tag.frames.push_back(*frame);
    }
    if (tag.frames.size() < list.size())
        remarks.push_back(concat("the animation ", quote(name), " names frames that are missing"));
    return tag;
}

/// "hero/walk_02.png" is frame 2 of "hero/walk".
std::vector<Tag> tags_by_name(const FrameNumbers& numbers) {
    std::map<std::string, std::map<double, int>> runs;
    for (const auto& [name, index] : numbers) {
        const size_t end = name.find_last_of("0123456789", name.rfind('.')) + 1;
        if (end == 0) continue;
        const size_t start = name.find_last_not_of("0123456789", end - 1) + 1;
        std::string stem = name.substr(0, start);
        stem.erase(stem.find_last_not_of(" _-./(") + 1);
        runs[stem][parse_number(name.substr(start, end - start)).value_or(0)] = index;
    }
    std::vector<Tag> tags;
    for (const auto& [stem, run] : runs) {
        if (stem.empty() || run.size() < 2) continue;
        Tag& tag = tags.emplace_back(Tag{stem});
        for (const auto& [number, index] : run) tag.frames.push_back(index);
    }
    return tags;
}

Result<std::vector<Tag>> read_tags(const AtlasJson& root, const FrameNumbers& numbers, int frames,
                                   Remarks& remarks) {
    std::vector<Tag> tags;
    std::set<std::string> names;
    size_t length = 0;
    const auto add = [&](Tag tag) -> Result<> {
        length += tag.frames.size();
        if (length > 80 * size_t{limits::animation_frames})
            return fail("its tags are too long; remove some");
        if (tag.frames.empty()) return {};
        names.insert(tag.name);
        tags.push_back(std::move(tag));
        return {};
    };
    for (const AtlasJson& entry : member_of(member_of(root, "meta"), "frameTags"))
        RETURN_IF_FAILED(read_frame_tag(entry, frames, remarks).and_then(add));
    for (const auto& entry : member_of(root, "animations").items()) {
        if (!names.contains(entry.key()))
            RETURN_IF_FAILED(
                add(read_animation(entry.key(), entry.value(), numbers, frames, remarks)));
    }
    if (tags.empty()) tags = tags_by_name(numbers);
    if (std::ranges::count(tags, "all", &Tag::name) == 0)
        tags.insert(tags.begin(), make_tag("all", 0, frames - 1, Direction::forward, 0));
    return tags;
}

}  // namespace

bool looks_like_atlas(ByteView start) {
    // Without its zeros, UTF-16 reads as plain text.
    std::string text(text_of(start));
    std::erase_if(text, [](char c) { return static_cast<signed char>(c) <= ' '; });
    return text.starts_with('{') ||
           (text.starts_with('<') && text.find("<TextureAtlas") != text.npos);
}

Result<Atlas> read_atlas(ByteView file) {
    RETURN_IF_FAILED(check_length(file.size()));
    const std::string text = decode_text(file).value_or("");
    if (!trim(text).starts_with('<')) return parse_atlas(text);
    TRY(const AtlasJson root, atlas_from_xml(text));
    return parse_atlas(root.dump(-1, ' ', false, AtlasJson::error_handler_t::replace));
}

Result<Atlas> parse_atlas(std::string_view json) {
    RETURN_IF_FAILED(check_length(json.size()));
    Atlas atlas;
    Sheet& sheet = atlas.sheet;
    sheet.json = std::make_shared<std::string>(json);
    TRY(const AtlasJson root, parse_atlas_json(json));
    const bool listed = lists_textures(root);
    if (listed && root["textures"].size() > 1)
        return fail("the atlas spans ", root["textures"].size(), " pictures; export it as one");
    const AtlasJson& meta = listed ? root["textures"][0] : member_of(root, "meta");
    const AtlasJson& frames = member_of(listed ? meta : root, "frames");
    if (!frames.is_structured() || frames.empty())
        return fail(
            "this JSON lists no \"frames\"; export the sheet's data from Aseprite or "
            "TexturePacker");
    if (frames.size() > limits::animation_frames)
        return fail("the atlas is over the limit of ", limits::animation_frames, " frames");

    FrameNumbers numbers;
    int64_t pixels = 0;
    sheet.untimed = true;
    for (const auto& entry : frames.items()) {
        const std::string name =
            frames.is_object() ? entry.key() : text_in(member_of(entry.value(), "filename"));
        const auto frame = read_frame(entry.value());
        if (!frame)
            return fail("frame ", quote(name.empty() ? entry.key() : name), ": ",
                        frame.error().message);
        numbers[name] = static_cast<int>(sheet.frames.size());
        sheet.frames.push_back(*frame);
        sheet.untimed = sheet.untimed && !entry.value().contains("duration");
        pixels += frame->size.area();
    }
    const Size largest = sheet.frame_size();
    if (pixels > limits::pixels || !check_size(largest.width, largest.height))
        return fail("its frames are over the limit of ", limits::pixels / 1'000'000,
                    " megapixels in all; split it");
    TRY(sheet.tags, read_tags(root, numbers, static_cast<int>(frames.size()), sheet.remarks));
    sheet.size = size_in(meta, "size").value_or(Size{});
    atlas.image = text_in(member_of(meta, "image"));
    return atlas;
}

Result<Sheet> cut_by_atlas(const Atlas& atlas, Size picture) {
    Sheet sheet = atlas.sheet;
    PixelRect needed{.size = {1, 1}};
    for (const SheetFrame& frame : sheet.frames) needed = enclose(needed, frame.stored);
    const Size said = std::exchange(sheet.size, picture);
    if (needed.right() > picture.width + 1 || needed.bottom() > picture.height + 1)
        return fail("the atlas's frames need ", format_size(needed.size),
                    " pixels, and this picture is ", format_size(picture));
    if (needed.right() > picture.width || needed.bottom() > picture.height) {
        sheet.extend_to(enclose(needed, {.size = picture}).size);
    } else if (said.area() > 0 && said != picture) {
        sheet.remarks.push_back(concat("the atlas is for a picture of ", format_size(said),
                                       ", and this one is ", format_size(picture)));
    }
    return sheet;
}

}  // namespace afterglow
