// GIF, through giflib.
#include <gif_lib.h>

#include <array>

#include "image/formats.hpp"
#include "image/read/faults.hpp"
#include "image/reader.hpp"

namespace afterglow {
namespace {

/// A file open in giflib. Moving `reader` to the start of a block makes giflib go on from there.
struct Stream {
    Reader reader;
    GifFileType* gif;

    explicit Stream(ByteView file)
        : reader(file, Endian::little), gif(DGifOpen(&reader, read, nullptr)) {}
    Stream(const Stream&) = delete;
    Stream& operator=(const Stream&) = delete;
    ~Stream() { DGifCloseFile(gif, nullptr); }

    [[nodiscard]] auto fault() const {
        return reader.overran() ? cut_short("GIF") : damaged("GIF");
    }

    static int read(GifFileType* gif, GifByteType* out, int count) {
        const ByteView bytes = static_cast<Reader*>(gif->UserData)->take(count);
        std::ranges::copy(bytes, out);
        return static_cast<int>(bytes.size());
    }
};

constexpr GraphicsControlBlock no_control{.TransparentColor = NO_TRANSPARENT_COLOR};

/// The rows in the order in which they are stored.
std::vector<int> row_order(int height, bool interlaced) {
    std::vector<int> rows;
    const auto add_pass = [&](int first, int step) {
        for (int y = first; y < height; y += step) rows.push_back(y);
    };
    add_pass(0, interlaced ? 8 : 1);
    for (int step = 8; interlaced && step > 1; step /= 2) add_pass(step / 2, step);
    return rows;
}

/// Decodes the image described at `offset`, cut to `size`.
Result<Image> decode_image(ByteView file, size_t offset, int transparent, Size size) {
    Image image(size);
    if (image.empty()) return image;
    Stream stream(file);
    stream.reader.seek(offset);
    if (stream.gif == nullptr || !DGifGetImageHeader(stream.gif)) return stream.fault();
    const GifImageDesc& stored = stream.gif->Image;
    const ColorMapObject* map =
        stored.ColorMap != nullptr ? stored.ColorMap : stream.gif->SColorMap;
    if (map == nullptr) return stream.fault();

    std::array<Color, 256> colors{};
    for (int i = 0; i < map->ColorCount; ++i) {
        colors[i] = {map->Colors[i].Red, map->Colors[i].Green, map->Colors[i].Blue};
    }
    if (transparent != NO_TRANSPARENT_COLOR) colors[transparent] = {0, 0, 0, 0};

    Bytes indices(stored.Width);
    for (const int y : row_order(stored.Height, stored.Interlace)) {
        if (!DGifGetLine(stream.gif, indices.data(), stored.Width)) return stream.fault();
        if (y >= size.height) continue;
        const auto row = image.row(y);
        for (int x = 0; x < size.width; ++x) row[x] = colors[indices[x]];
    }
    return image;
}

Result<> read_extension(Stream& stream, GraphicsControlBlock& control, int& plays) {
    int kind = 0;
    GifByteType* block = nullptr;
    if (!DGifGetExtension(stream.gif, &kind, &block)) return stream.fault();
    if (kind == GRAPHICS_EXT_FUNC_CODE && block != nullptr)
        DGifExtensionToGCB(block[0], block + 1, &control);
    const std::string_view name = block != nullptr ? text_of({block + 1, block[0]}) : "";
    const bool repeats =
        kind == APPLICATION_EXT_FUNC_CODE && (name == "NETSCAPE2.0" || name == "ANIMEXTS1.0");
    while (block != nullptr) {
        if (!DGifGetExtensionNext(stream.gif, &block)) return stream.fault();
        if (!repeats || block == nullptr || block[0] < 3 || block[1] != 1) continue;
        // It counts the plays after the first.
        const int more = block[2] | block[3] << 8;
        plays = more > 0 ? more + 1 : 0;
    }
    return {};
}

Disposal disposal_of(int mode) {
    if (mode == DISPOSE_BACKGROUND) return Disposal::clear;
    // Early drafts of the specification numbered "restore" 4, and browsers take both.
    return mode == DISPOSE_PREVIOUS || mode == 4 ? Disposal::restore : Disposal::keep;
}

Result<> read_image(Stream& stream, ByteView file, const GraphicsControlBlock& control,
                    Outline& outline) {
    const size_t offset = stream.reader.position();
    if (!DGifGetImageHeader(stream.gif)) return stream.fault();
    const GifImageDesc& stored = stream.gif->Image;
    if (outline.patches.empty()) {
        // Browsers enlarge the canvas to hold the first image, and cut later ones.
        TRY(outline.size, checked_size(std::max(stream.gif->SWidth, stored.Left + stored.Width),
                                       std::max(stream.gif->SHeight, stored.Top + stored.Height)));
    }
    const int x = std::min(stored.Left, outline.size.width);
    const int y = std::min(stored.Top, outline.size.height);
    const Size size{std::min(stored.Width, outline.size.width - x),
                    std::min(stored.Height, outline.size.height - y)};
    GifByteType* block = nullptr;
    do {
        if (!DGifGetCodeNext(stream.gif, &block)) return stream.fault();
    } while (block != nullptr);

    const int transparent = control.TransparentColor;
    return add_patch(outline,
                     {.rect = {x, y, size},
                      .decode = [=] { return decode_image(file, offset, transparent, size); },
                      .blend = transparent != NO_TRANSPARENT_COLOR,
                      .disposal = disposal_of(control.DisposalMode),
                      .delay_ms = 10 * control.DelayTime});
}

}  // namespace

Result<Outline> formats::outline_gif(ByteView file) {
    Stream stream(file);
    if (stream.gif == nullptr) return stream.fault();
    Outline outline{.plays = 1};
    GraphicsControlBlock control = no_control;
    while (true) {
        // Some writers leave out the trailer, or put stray zeros between blocks.
        const bool ends_on_image = !outline.patches.empty() && control.DelayTime == 0;
        if (stream.reader.left() == 0 && ends_on_image) break;
        const int introducer = stream.reader.u8();
        if (introducer == ';' && !outline.patches.empty()) break;
        if (introducer == '!') {
            RETURN_IF_FAILED(read_extension(stream, control, outline.plays));
        } else if (introducer == ',') {
            RETURN_IF_FAILED(read_image(stream, file, std::exchange(control, no_control), outline));
        } else if (introducer != 0 || stream.reader.overran()) {
            return stream.fault();
        }
    }
    return outline;
}

}  // namespace afterglow
