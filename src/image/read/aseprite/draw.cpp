// A frame from its cels.
#include <algorithm>

#include "image/read/aseprite/sprite.hpp"
#include "image/read/faults.hpp"
#include "image/read/inflate.hpp"
#include "image/reader.hpp"

namespace afterglow::aseprite {
namespace {

Result<Bytes> unpack(const Packed& packed, size_t size) {
    constexpr size_t best_deflate_ratio = 1032;
    if (size > packed.bytes.size() * (packed.deflated ? best_deflate_ratio : 1))
        return damaged("Aseprite file");
    Bytes bytes = packed.deflated ? inflate(packed.bytes, size)
                                  : Bytes(packed.bytes.data(), packed.bytes.data() + size);
    if (bytes.size() != size) return damaged("Aseprite file");
    return bytes;
}

class FramePainter {
public:
    FramePainter(const Sprite& sprite, const Frame& frame) : sprite_(sprite), frame_(frame) {}

    /// The layers from `first` on that lie at least `depth` groups deep.
    Result<Image> paint(int first, int depth) {
        Image canvas(sprite_.size);
        for (const auto& [order, z_index, index, cel] : drawing_order(first, depth)) {
            const Layer& layer = sprite_.layers[index];
            // Tiles and groups can make far more work than the file has bytes.
            constexpr int64_t most_canvases = 256, allowance = 16'000'000;
            work_ += !cel || cel->tiles ? sprite_.size.area() : 0;
            if (work_ > most_canvases * sprite_.size.area() + allowance)
                return fail("it has too many groups and tilemaps; flatten some");
            if (cel) {
                RETURN_IF_FAILED(cel->tiles ? paint_tilemap(canvas, layer, *cel)
                                            : paint_cel(canvas, layer, *cel));
                continue;
            }
            TRY(const Image group, paint(index + 1, depth + 1));
            cover(canvas, layer, {.size = group.size()}, group.size(),
                  [&](int x, int y) { return group.at(x, y); });
        }
        return canvas;
    }

private:
    /// A cel's z-index moves it up or down by so many layers. A null cel stands for a group.
    [[nodiscard]] std::vector<std::tuple<int, int, int, const Cel*>> drawing_order(
        int first, int depth) const {
        const std::vector<Layer>& layers = sprite_.layers;
        std::vector<std::tuple<int, int, int, const Cel*>> items;
        int end = first;
        for (; end < std::ssize(layers) && layers[end].depth >= depth; ++end) {
            const Layer& layer = layers[end];
            if (sprite_.composes_groups && layer.is_group && layer.visible && layer.depth == depth)
                items.emplace_back(end, 0, end, nullptr);
        }
        for (const Cel& cel : frame_.cels) {
            const Layer& layer = layers[cel.layer];
            if (cel.layer < first || cel.layer >= end || !layer.visible ||
                (sprite_.composes_groups && layer.depth != depth))
                continue;
            items.emplace_back(cel.layer + cel.z_index, cel.z_index, cel.layer, &cel);
        }
        std::ranges::sort(items);
        return items;
    }

    [[nodiscard]] Color color_at(const Bytes& pixels, int64_t index, const Layer& layer) const {
        const uint8_t* bytes = &pixels[index * sprite_.bytes];
        if (sprite_.bytes == 4) return {bytes[0], bytes[1], bytes[2], bytes[3]};
        if (sprite_.bytes == 2) return {bytes[0], bytes[0], bytes[0], bytes[1]};
        const bool is_clear = bytes[0] == sprite_.clear_index && !layer.is_background;
        return is_clear || bytes[0] >= frame_.palette->size() ? Color{0, 0, 0, 0}
                                                              : (*frame_.palette)[bytes[0]];
    }

    /// Blends a rectangle of `size` at the cel's place, as far as it lies on the canvas.
    template <class ColorOf>
    static void cover(Image& canvas, const Layer& layer, const Cel& cel, Size size,
                      ColorOf color_of) {
        const int opacity = scaled(cel.opacity, layer.opacity);
        for (int y = std::max(-cel.y, 0); y < std::min(size.height, canvas.height() - cel.y); ++y) {
            for (int x = std::max(-cel.x, 0); x < std::min(size.width, canvas.width() - cel.x);
                 ++x) {
                Color& below = canvas.at(cel.x + x, cel.y + y);
                below = blend(layer.blend, below, color_of(x, y), opacity);
            }
        }
    }

    Result<> paint_cel(Image& canvas, const Layer& layer, const Cel& cel) const {
        TRY(const Bytes pixels, unpack(cel.data, cel.size.area() * sprite_.bytes));
        cover(canvas, layer, cel, cel.size, [&](int x, int y) {
            return color_at(pixels, int64_t{y} * cel.size.width + x, layer);
        });
        return {};
    }

    Result<> paint_tilemap(Image& canvas, const Layer& layer, const Cel& cel) {
        const auto tileset = std::ranges::find(sprite_.tilesets, layer.tileset, &Tileset::id);
        if (tileset == sprite_.tilesets.end()) return damaged("Aseprite file");
        if (tileset->pixels.bytes.empty())
            return unsupported("an Aseprite file whose tiles are in another file");
        const Size tile = tileset->tile;
        const TileBits& bits = *cel.tiles;
        work_ += tileset->count * tile.area();
        TRY(const Bytes pixels,
            unpack(tileset->pixels, tileset->count * tile.area() * sprite_.bytes));
        TRY(const Bytes map, unpack(cel.data, cel.size.area() * bits.bytes));
        const Size size{cel.size.width * tile.width, cel.size.height * tile.height};
        cover(canvas, layer, cel, size, [&](int x, int y) {
            const int64_t place = int64_t{y / tile.height} * cel.size.width + x / tile.width;
            const uint32_t entry =
                Reader(map, Endian::little).seek(place * bits.bytes).number(bits.bytes);
            int across =
                (entry & bits.flip_x) != 0 ? tile.width - 1 - x % tile.width : x % tile.width;
            int down =
                (entry & bits.flip_y) != 0 ? tile.height - 1 - y % tile.height : y % tile.height;
            if ((entry & bits.flip_diagonal) != 0) std::swap(across, down);
            const int64_t index = entry & bits.index;
            if (index >= tileset->count || across >= tile.width || down >= tile.height)
                return Color{0, 0, 0, 0};
            return color_at(pixels, (index * tile.height + down) * tile.width + across, layer);
        });
        return {};
    }

    const Sprite& sprite_;
    const Frame& frame_;
    int64_t work_ = 0;
};

}  // namespace

Result<Image> draw_frame(const Sprite& sprite, int index) {
    return FramePainter(sprite, sprite.frames[index]).paint(0, 0);
}

}  // namespace afterglow::aseprite
