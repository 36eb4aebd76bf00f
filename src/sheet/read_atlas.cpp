#include <array>
#include <cmath>
#include <map>

#include "core/limits.hpp"
#include "palette/text_file.hpp"
#include "sheet/atlas.hpp"
#include "sheet/atlas_json.hpp"

namespace afterglow {
namespace {

Result<> check_length(size_t bytes) {
    if (bytes <= limits::atlas_bytes) return {};
    return fail("the atlas is over the limit of ", limits::atlas_bytes >> 20, " MB; split it");
}

/// Writing JSON recurses, and keeping an object in order takes the square of its length.
Result<AtlasJson> parse_within_limits(const std::string& text) {
    std::array<int, 32> members{};
    bool within = true;
    const auto count = [&](int depth, AtlasJson::parse_event_t event, const AtlasJson&) {
        using enum AtlasJson::parse_event_t;
        within = within && depth + 1 < std::ssize(members);
        if (!within || event == key || event == object_end || event == array_end) return within;
        members[depth + 1] = 0;
        return within = ++members[depth] <= limits::atlas_frames;
    };
    AtlasJson json = AtlasJson::parse(text, count, false, true);
    if (!within)
        return fail("its JSON is nested too deeply, or over the limit of ", limits::atlas_frames,
                    " frames");
    if (json.is_discarded()) return fail("its JSON is damaged or cut short; export it again");
    return json;
}

std::string text_in(const AtlasJson& json) {
    return json.is_string() ? json.get<std::string>() : "";
}

/// Some tools quote their numbers.
std::optional<int> whole_in(const AtlasJson& json, int most) {
    const double value =
        json.is_number() ? json.get<double>() : parse_number(text_in(json)).value_or(-1);
    if (value < 0 || value > most || value != std::floor(value)) return {};
    return static_cast<int>(value);
}

/// A size has no x and y.
Result<PixelRect> rect_in(const AtlasJson& owner, std::string_view name, bool placed) {
    const auto part = [&](std::string_view key) {
        return whole_in(member_of(member_of(owner, name), key), limits::side);
    };
    const auto x = placed ? part("x") : 0;
    const auto y = placed ? part("y") : 0;
    const Size size{part("w").value_or(0), part("h").value_or(0)};
    if (!x || !y || size.area() == 0)
        return fail("its ", quote(name), " needs ", placed ? "x, y, " : "",
                    "w and h in whole pixels, up to ", limits::side);
    return PixelRect{*x, *y, size};
}

Result<SheetFrame> read_frame(const AtlasJson& entry) {
    // The rectangle has the upright size, even if it is stored rotated.
    TRY(const PixelRect rect, rect_in(entry, "frame", true));
    SheetFrame frame{
        .stored = rect, .size = rect.size, .rotated = member_of(entry, "rotated") == true};
    if (frame.rotated) frame.stored.size = {rect.size.height, rect.size.width};
    if (entry.contains("sourceSize") && entry.contains("spriteSourceSize")) {
        TRY(const PixelRect whole, rect_in(entry, "sourceSize", false));
        TRY(const PixelRect kept, rect_in(entry, "spriteSourceSize", true));
        frame.x = kept.x;
        frame.y = kept.y;
        // Aseprite counts its inner padding in the rectangle, and not in the source's size.
        frame.size = enclose(whole, frame.kept()).size;
    }
    if (const AtlasJson& duration = member_of(entry, "duration"); !duration.is_null()) {
        const auto ms = whole_in(duration, UINT16_MAX);
        if (!ms) return fail("its duration is not a whole number of milliseconds");
        frame.duration_ms = std::max(*ms, 1);
    }
    return frame;
}

Result<Tag> read_frame_tag(const AtlasJson& entry, int frames) {
    constexpr std::array directions = {"forward", "reverse", "pingpong", "pingpong_reverse"};
    const std::string name = text_in(member_of(entry, "name"));
    const auto first = whole_in(member_of(entry, "from"), frames - 1);
    const auto last = whole_in(member_of(entry, "to"), frames - 1);
    if (!first || !last || *first > *last)
        return fail("the tag ", quote(name), " must run within frames 0 to ", frames - 1);
    const std::string way = lowercase(text_in(member_of(entry, "direction")));
    const auto direction = way.empty() ? directions.begin() : std::ranges::find(directions, way);
    if (direction == directions.end())
        return fail("the tag ", quote(name), " runs ", quote(way), "; use ",
                    join(directions, ", "));
    return make_tag(name, *first, *last, static_cast<Direction>(direction - directions.begin()),
                    whole_in(member_of(entry, "repeat"), UINT16_MAX).value_or(0));
}

using FrameNumbers = std::map<std::string, int>;

/// PixiJS's form: a list of frames' names.
Result<Tag> read_animation(const std::string& name, const AtlasJson& list,
                           const FrameNumbers& numbers) {
    Tag tag{name};
    for (const AtlasJson& entry : list) {
        const auto found = numbers.find(text_in(entry));
        if (found == numbers.end())
            return fail("the animation ", quote(name), " names ", quote(text_in(entry)),
                        ", which is no frame");
        tag.frames.push_back(found->second);
    }
    if (tag.frames.empty()) return fail("the animation ", quote(name), " has no frames");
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

Result<std::vector<Tag>> read_tags(const AtlasJson& root, const FrameNumbers& numbers, int frames) {
    std::vector<Tag> tags;
    size_t length = 0;
    const auto add = [&](Result<Tag> tag) -> Result<> {
        TRY(tags.emplace_back(), std::move(tag));
        length += tags.back().frames.size();
        if (length > limits::atlas_bytes) return fail("its tags are too long; remove some");
        return {};
    };
    for (const AtlasJson& entry : member_of(member_of(root, "meta"), "frameTags"))
        RETURN_IF_FAILED(add(read_frame_tag(entry, frames)));
    for (const auto& entry : member_of(root, "animations").items())
        RETURN_IF_FAILED(add(read_animation(entry.key(), entry.value(), numbers)));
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
    return text.starts_with('{');
}

Result<Atlas> read_atlas(ByteView file) {
    RETURN_IF_FAILED(check_length(file.size()));
    return parse_atlas(decode_text(file).value_or(""));
}

Result<Atlas> parse_atlas(std::string_view json) {
    RETURN_IF_FAILED(check_length(json.size()));
    Atlas atlas;
    Sheet& sheet = atlas.sheet;
    sheet.json = std::make_shared<std::string>(json);
    TRY(const AtlasJson root, parse_within_limits(*sheet.json));
    const bool listed = lists_textures(root);
    if (listed && root["textures"].size() > 1)
        return fail("the atlas spans ", root["textures"].size(), " pictures; export it as one");
    const AtlasJson& meta = listed ? root["textures"][0] : member_of(root, "meta");
    const AtlasJson& frames = member_of(listed ? meta : root, "frames");
    if (!frames.is_structured() || frames.empty())
        return fail(
            "this JSON lists no \"frames\"; export the sheet's data from Aseprite or "
            "TexturePacker");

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
    TRY(sheet.tags, read_tags(root, numbers, static_cast<int>(sheet.frames.size())));
    sheet.size = rect_in(meta, "size", false).value_or(PixelRect{}).size;
    atlas.image = text_in(member_of(meta, "image"));
    return atlas;
}

Result<Sheet> cut_by_atlas(const Atlas& atlas, Size picture) {
    Sheet sheet = atlas.sheet;
    PixelRect needed{.size = {1, 1}};
    for (const SheetFrame& frame : sheet.frames) needed = enclose(needed, frame.stored);
    if (sheet.size != Size{} && sheet.size != picture) {
        return fail("the atlas is for ", atlas.image.empty() ? "a picture" : quote(atlas.image),
                    " of ", format_size(sheet.size), ", and this picture is ",
                    format_size(picture));
    }
    if (needed.right() > picture.width || needed.bottom() > picture.height)
        return fail("the atlas's frames need ", format_size(needed.size),
                    " pixels, and this picture is ", format_size(picture));
    sheet.size = picture;
    return sheet;
}

}  // namespace afterglow
