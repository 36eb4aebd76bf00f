#include "image/read/aseprite/sprite.hpp"

#include <algorithm>
#include <deque>

#include "core/limits.hpp"
#include "image/formats.hpp"
#include "image/read/faults.hpp"
#include "image/reader.hpp"

namespace afterglow::aseprite {
namespace {

namespace chunk_type {
constexpr int old_palette = 0x0004, six_bit_palette = 0x0011, layer = 0x2004, cel = 0x2005;
constexpr int profile = 0x2007, tags = 0x2018, palette = 0x2019, tileset = 0x2023;
}  // namespace chunk_type

constexpr int deepest_group = 32;
constexpr size_t longest_palette = 65'536;

int signed_word(Reader& reader) { return static_cast<int16_t>(reader.u16()); }
std::string_view counted_text(Reader& reader) { return reader.text(reader.u16()); }

class SpriteReader {
public:
    Result<Sprite> read(ByteView file) {
        Reader header(file, Endian::little);
        const int frames = header.seek(6).u16();
        const int width = header.u16();
        const int height = header.u16();
        const int depth = header.u16();
        const uint32_t flags = header.u32();
        const int speed = header.u16();
        sprite_.clear_index = header.skip(8).u8();
        if (header.seek(128).overran()) return cut_short("Aseprite file");
        if (frames == 0 || (depth != 8 && depth != 16 && depth != 32))
            return damaged("Aseprite file");
        TRY(sprite_.size, checked_size(width, height));
        sprite_.bytes = depth / 8;
        layers_have_opacity_ = (flags & 1) != 0;
        sprite_.composes_groups = (flags & 2) != 0;

        for (int i = 0; i < frames; ++i) {
            Reader frame(header.take(std::max<int64_t>(header.u32() - int64_t{4}, 0)),
                         Endian::little);
            if (header.overran()) return cut_short("Aseprite file");
            RETURN_IF_FAILED(read_frame(frame, speed));
        }
        const auto is_beyond = [frames](const Tag& tag) {
            return std::ranges::max(tag.frames) >= frames;
        };
        if (std::ranges::any_of(sprite_.tags, is_beyond)) return damaged("Aseprite file");
        return std::move(sprite_);
    }

private:
    Result<> read_frame(Reader frame, int usual_duration) {
        constexpr int magic = 0xf1fa;
        if (frame.u16() != magic) return damaged("Aseprite file");
        const uint32_t old_count = frame.u16();
        const int duration = frame.u16();
        const uint32_t count = frame.skip(2).u32();
        sprite_.frames.push_back({std::max(duration > 0 ? duration : usual_duration, 1)});
        for (uint32_t i = 0; i < (count > 0 ? count : old_count); ++i) {
            Reader chunk(frame.take(std::max<int64_t>(frame.u32() - int64_t{4}, 0)),
                         Endian::little);
            const Result<bool> sound = read_chunk(chunk);
            RETURN_IF_FAILED(sound);
            if (!*sound || chunk.overran() || frame.overran()) return damaged("Aseprite file");
        }
        sprite_.frames.back().palette = palette_;
        return {};
    }

    /// False if it is damaged.
    Result<bool> read_chunk(Reader& chunk) {
        switch (const int type = chunk.u16()) {
            case chunk_type::layer:
                return read_layer(chunk);
            case chunk_type::cel:
                return read_cel(chunk);
            case chunk_type::tileset:
                return read_tileset(chunk);
            case chunk_type::tags:
                return read_tags(chunk);
            case chunk_type::palette:
                return read_colors(chunk);
            case chunk_type::old_palette:
            case chunk_type::six_bit_palette:
                if (!has_new_palette_)
                    read_old_colors(chunk, type == chunk_type::old_palette ? 255 : 63);
                return true;
            case chunk_type::profile:
                if (chunk.u16() == 2) sprite_.profile = chunk.take(chunk.skip(14).u32());
                return true;
            default:
                return true;
        }
    }

    Result<bool> read_layer(Reader& chunk) {
        constexpr int visible = 1, background = 8, reference = 64;
        const int flags = chunk.u16();
        const int type = chunk.u16();
        Layer layer{.depth = chunk.u16(),
                    .is_group = type == 1,
                    .is_background = (flags & background) != 0};
        const int mode = chunk.skip(4).u16();
        const int opacity = chunk.u8();
        counted_text(chunk.skip(3));
        if (type == 2) layer.tileset = chunk.u32();
        if (type > 2 || mode > static_cast<int>(Blend::divide))
            return unsupported("an Aseprite file with a new kind of layer");
        if (layer.depth > deepest_group)
            return fail("its groups lie over ", deepest_group, " deep; flatten some");
        if (layer.depth > std::ssize(groups_visible_)) return false;

        if (!layer.is_background) layer.blend = static_cast<Blend>(mode);
        if (!layer.is_background && layers_have_opacity_) layer.opacity = opacity;
        groups_visible_.resize(layer.depth);
        layer.visible = (flags & (visible | reference)) == visible &&
                        (layer.depth == 0 || groups_visible_.back());
        if (layer.is_group) groups_visible_.push_back(layer.visible);
        sprite_.layers.push_back(layer);
        return true;
    }

    Result<bool> read_cel(Reader& chunk) {
        enum Kind { raw, linked, deflated, tilemap };
        Cel cel{chunk.u16(), signed_word(chunk), signed_word(chunk), chunk.u8()};
        const int kind = chunk.u16();
        cel.z_index = signed_word(chunk);
        chunk.skip(5);
        if (kind > tilemap) return unsupported("an Aseprite file with a new kind of cel");
        if (cel.layer >= std::ssize(sprite_.layers) || sprite_.layers[cel.layer].is_group)
            return false;
        if (kind == linked) {
            const size_t earlier = chunk.u16();
            if (earlier + 1 >= sprite_.frames.size()) return false;
            const std::vector<Cel>& cels = sprite_.frames[earlier].cels;
            const auto original = std::ranges::find(cels, cel.layer, &Cel::layer);
            if (original == cels.end()) return false;
            cel.size = original->size;
            cel.data = original->data;
            cel.tiles = original->tiles;
        } else {
            cel.size = {chunk.u16(), chunk.u16()};
            if (cel.size.area() == 0) return true;
            RETURN_IF_FAILED(checked_size(cel.size.width, cel.size.height));
            if (kind == tilemap) {
                cel.tiles = {chunk.u16() / 8, chunk.u32(), chunk.u32(), chunk.u32(), chunk.u32()};
                if (cel.tiles->bytes < 1 || cel.tiles->bytes > 4) return false;
                chunk.skip(10);
            }
            cel.data = {chunk.rest(), kind != raw};
        }
        sprite_.frames.back().cels.push_back(cel);
        return true;
    }

    bool read_tileset(Reader& chunk) {
        constexpr int external = 1, embedded = 2;
        Tileset tileset{chunk.u32()};
        const uint32_t flags = chunk.u32();
        const int64_t count = chunk.u32();
        tileset.tile = {chunk.u16(), chunk.u16()};
        counted_text(chunk.skip(16));
        if ((flags & external) != 0) chunk.skip(8);
        if ((flags & embedded) != 0) tileset.pixels = {chunk.take(chunk.u32())};
        if (tileset.tile.area() == 0 || count > limits::pixels / tileset.tile.area()) return false;
        tileset.count = static_cast<int>(count);
        sprite_.tilesets.push_back(tileset);
        return true;
    }

    Result<bool> read_tags(Reader& chunk) {
        const int count = chunk.u16();
        chunk.skip(8);
        for (int i = 0; i < count && !chunk.overran(); ++i) {
            const int first = chunk.u16();
            const int last = chunk.u16();
            const int direction = chunk.u8();
            const int repeats = chunk.u16();
            if (first > last || direction > 3) return false;
            sprite_.tags.push_back(make_tag(counted_text(chunk.skip(10)), first, last,
                                            static_cast<Direction>(direction), repeats));
            tagged_frames_ += sprite_.tags.back().frames.size();
            if (tagged_frames_ > 1'000'000)
                return fail("its tags play over a million frames; lower their repeats");
        }
        return true;
    }

    /// A frame that changes the palette gets a copy of its own.
    std::vector<Color>& palette_to_edit() {
        if (palette_.use_count() > 1) palette_ = std::make_shared<std::vector<Color>>(*palette_);
        return *palette_;
    }

    bool read_colors(Reader& chunk) {
        const size_t size = chunk.u32();
        const size_t first = chunk.u32();
        const size_t last = chunk.u32();
        chunk.skip(8);
        // Only an indexed sprite's later frames need theirs, and an index is one byte.
        const bool is_later = sprite_.frames.size() > 1;
        if (size > longest_palette || first > last || last >= size) return false;
        if (is_later && sprite_.bytes > 1) return true;
        has_new_palette_ = true;
        std::vector<Color>& colors = palette_to_edit();
        colors.resize(is_later ? std::min<size_t>(size, 256) : size);
        for (size_t i = first; i <= last && i < colors.size(); ++i) {
            const bool named = (chunk.u16() & 1) != 0;
            colors[i] = {chunk.u8(), chunk.u8(), chunk.u8(), chunk.u8()};
            if (named) counted_text(chunk);
        }
        colors.shrink_to_fit();
        return true;
    }

    void read_old_colors(Reader& chunk, int top) {
        std::vector<Color>& colors = palette_to_edit();
        const auto level = [&] { return to_byte(static_cast<double>(chunk.u8()) / top); };
        size_t index = 0;
        for (int packets = chunk.u16(); packets > 0 && index < 256 && !chunk.overran(); --packets) {
            index += chunk.u8();
            const size_t end = index + (chunk.u8() + 255) % 256 + 1;
            colors.resize(std::max(colors.size(), end));
            for (; index < end; ++index) colors[index] = {level(), level(), level()};
        }
    }

    Sprite sprite_;
    std::shared_ptr<std::vector<Color>> palette_ = std::make_shared<std::vector<Color>>();
    /// For each group that the next layer may lie in.
    std::deque<bool> groups_visible_;
    size_t tagged_frames_ = 0;
    bool layers_have_opacity_ = false;
    bool has_new_palette_ = false;
};

}  // namespace

Result<Sprite> read_sprite(ByteView file) { return SpriteReader().read(file); }

}  // namespace afterglow::aseprite

namespace afterglow {

Result<Outline> formats::outline_aseprite(ByteView file) {
    TRY(aseprite::Sprite read, aseprite::read_sprite(file));
    const auto sprite = std::make_shared<const aseprite::Sprite>(std::move(read));
    Outline outline{.size = sprite->size,
                    .tags = sprite->tags,
                    .exact_delays = true,
                    .profile = {sprite->profile.begin(), sprite->profile.end()}};
    for (const aseprite::Layer& layer : sprite->layers) {
        // The canvas, a cel in two forms, and a canvas for each group.
        if (sprite->composes_groups)
            outline.bytes_per_pixel = std::max(outline.bytes_per_pixel, 12 + 4 * layer.depth);
    }
    for (int i = 0; i < std::ssize(sprite->frames); ++i) {
        outline.patches.push_back(
            {.rect = {0, 0, sprite->size},
             .decode = [sprite, i] { return aseprite::draw_frame(*sprite, i); },
             .delay_ms = sprite->frames[i].duration_ms});
    }
    return outline;
}

}  // namespace afterglow
