// Writes small Aseprite files, by the format's description.
#pragma once

#include <string>
#include <vector>

#include "image/image.hpp"

namespace afterglow {

/// Chunks go into the frame that was begun last.
class SpriteFile {
public:
    struct LayerOptions {
        int flags = 1;  ///< visible
        int type = 0;   ///< 1 is a group, and 2 a tilemap
        int depth = 0;
        int blend = 0;
        int opacity = 255;
    };

    /// `flags`: 1 for layers' opacity, and 2 for groups'.
    explicit SpriteFile(Size size, int depth = 32, int flags = 1)
        : size_(size), depth_(depth), flags_(flags) {}

    SpriteFile& frame(int duration_ms = 100);
    SpriteFile& layer(LayerOptions options);
    SpriteFile& cel(int layer, Size size, ByteView pixels, int x = 0, int z_index = 0);
    SpriteFile& cel(int layer, const Image& image, int x = 0, int z_index = 0) {
        return cel(layer, image.size(), image.bytes(), x, z_index);
    }
    SpriteFile& link(int layer, int earlier_frame);
    SpriteFile& palette(const std::vector<Color>& colors);
    /// Square tiles, one below the other.
    SpriteFile& tileset(const Image& tiles);
    /// One row of tiles. The top three bits flip across, down and diagonally.
    SpriteFile& tilemap(int layer, const std::vector<uint32_t>& entries);
    SpriteFile& tag(std::string_view name, int first, int last, int direction, int repeats = 0);

    [[nodiscard]] Bytes bytes() const;

private:
    struct FrameChunks {
        int duration_ms;
        std::vector<std::string> chunks;
    };

    SpriteFile& chunk(int type, const std::string& data);

    Size size_;
    int depth_;
    int flags_;
    std::vector<FrameChunks> frames_;
};

}  // namespace afterglow
