#include "support/sprite_file.hpp"

#include "image/png_chunks.hpp"

namespace afterglow {
namespace {

std::string little(int bytes, std::initializer_list<int64_t> numbers) {
    std::string text;
    for (const int64_t number : numbers) {
        for (int i = 0; i < bytes; ++i) text += static_cast<char>(number >> 8 * i);
    }
    return text;
}

std::string zeros(size_t count) { return std::string(count, 0); }
std::string deflated(ByteView bytes) { return std::string(text_of(png::compress(bytes))); }

std::string cel_header(int layer, int x, int kind, int z_index) {
    return little(2, {layer, x, 0}) + '\xff' + little(2, {kind, z_index}) + zeros(5);
}

}  // namespace

SpriteFile& SpriteFile::frame(int duration_ms) {
    frames_.push_back({duration_ms, {}});
    return *this;
}

SpriteFile& SpriteFile::layer(LayerOptions options) {
    return chunk(0x2004,
                 little(2, {options.flags, options.type, options.depth, 0, 0, options.blend}) +
                     little(4, {options.opacity}) + zeros(options.type == 2 ? 6 : 2));
}

SpriteFile& SpriteFile::cel(int layer, Size size, ByteView pixels, int x, int z_index) {
    return chunk(0x2005, cel_header(layer, x, 2, z_index) + little(2, {size.width, size.height}) +
                             deflated(pixels));
}

SpriteFile& SpriteFile::link(int layer, int earlier_frame) {
    return chunk(0x2005, cel_header(layer, 0, 1, 0) + little(2, {earlier_frame}));
}

SpriteFile& SpriteFile::palette(const std::vector<Color>& colors) {
    std::string data = little(4, {std::ssize(colors), 0, std::ssize(colors) - 1, 0, 0});
    for (const Color color : colors) data += little(1, {0, 0, color.r, color.g, color.b, color.a});
    return chunk(0x2019, data);
}

SpriteFile& SpriteFile::tileset(const Image& tiles) {
    const std::string pixels = deflated(tiles.bytes());
    return chunk(0x2023, little(4, {0, 6, tiles.height() / tiles.width()}) +
                             little(2, {tiles.width(), tiles.width()}) + zeros(18) +
                             little(4, {std::ssize(pixels)}) + pixels);
}

SpriteFile& SpriteFile::tilemap(int layer, const std::vector<uint32_t>& entries) {
    std::string map;
    for (const uint32_t entry : entries) map += little(4, {entry});
    return chunk(0x2005, cel_header(layer, 0, 3, 0) + little(2, {std::ssize(entries), 1, 32}) +
                             little(4, {0x1fffffff, 0x80000000, 0x40000000, 0x20000000}) +
                             zeros(10) + deflated(bytes_of(map)));
}

SpriteFile& SpriteFile::tag(std::string_view name, int first, int last, int direction,
                            int repeats) {
    return chunk(0x2018, little(2, {1, 0, 0, 0, 0, first, last}) + little(1, {direction}) +
                             little(2, {repeats}) + zeros(10) + little(2, {std::ssize(name)}) +
                             std::string(name));
}

SpriteFile& SpriteFile::chunk(int type, const std::string& data) {
    frames_.back().chunks.push_back(little(4, {std::ssize(data) + 6}) + little(2, {type}) + data);
    return *this;
}

Bytes SpriteFile::bytes() const {
    std::string body;
    for (const auto& [duration_ms, chunks] : frames_) {
        const std::string data = join(chunks, "");
        body += little(4, {std::ssize(data) + 16}) +
                little(2, {0xf1fa, std::ssize(chunks), duration_ms, 0}) +
                little(4, {std::ssize(chunks)}) + data;
    }
    const std::string file =
        little(4, {std::ssize(body) + 128}) +
        little(2, {0xa5e0, std::ssize(frames_), size_.width, size_.height, depth_}) +
        little(4, {flags_}) + zeros(110) + body;
    return {file.begin(), file.end()};
}

}  // namespace afterglow
