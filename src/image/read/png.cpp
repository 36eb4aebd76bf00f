// PNG and APNG (https://www.w3.org/TR/png-3/).
#include <cmath>
#include <memory>

#include "core/limits.hpp"
#include "image/formats.hpp"
#include "image/png_chunks.hpp"
#include "image/read/faults.hpp"
#include "image/read/inflate.hpp"
#include "image/read/orientation.hpp"
#include "image/read/stb.hpp"
#include "image/reader.hpp"

namespace afterglow {
namespace {

using Chunks = std::vector<png::Chunk>;

std::string_view take_until_zero(Reader& reader) {
    const std::string_view text = reader.text(text_of(reader.rest()).find('\0'));
    reader.skip(1);
    return text;
}

/// The link in a text chunk, or nothing. Optimisers and editors move text between all three kinds.
std::string read_link(const png::Chunk& chunk) {
    Reader reader(chunk.data, Endian::big);
    if (take_until_zero(reader) != png::link_keyword) return {};
    bool compressed = chunk.type == "zTXt";
    if (chunk.type == "iTXt") compressed = reader.u8() != 0;
    if (chunk.type != "tEXt") reader.skip(1);
    if (chunk.type == "iTXt") {
        take_until_zero(reader);  // language
        take_until_zero(reader);  // translated keyword
    }
    if (!compressed) return std::string(text_of(reader.rest()));
    return std::string(text_of(inflate(reader.rest(), 2 * limits::link_bytes)));
}

/// The first chunk of a type before the pixels, or null.
const png::Chunk* find_in_header(const Chunks& chunks, std::string_view type) {
    const auto pixels = std::ranges::find(chunks, "IDAT", &png::Chunk::type);
    const auto found = std::ranges::find(chunks.begin(), pixels, type, &png::Chunk::type);
    return found == pixels ? nullptr : &*found;
}

/// As much of tRNS as has a meaning. stb_image refuses a file that has more.
ByteView transparency_of(const Chunks& chunks) {
    constexpr int grey = 0, rgb = 2, indexed = 3;
    const png::Chunk* alphas = find_in_header(chunks, "tRNS");
    const png::Chunk* palette = find_in_header(chunks, "PLTE");
    if (alphas == nullptr) return {};
    const int type = chunks[0].data[9];
    const size_t size = alphas->data.size();
    if (type == indexed && palette != nullptr) {
        return alphas->data.first(std::min(size, palette->data.size() / 3));
    }
    return (type == grey && size == 2) || (type == rgb && size == 6) ? alphas->data : ByteView();
}

bool has_irregular_transparency(const Chunks& chunks) {
    const auto count = std::ranges::count(chunks, "tRNS", &png::Chunk::type);
    if (count != 1) return count > 1;
    const ByteView meant = transparency_of(chunks);
    const png::Chunk* alphas = find_in_header(chunks, "tRNS");
    const png::Chunk* palette = find_in_header(chunks, "PLTE");
    return meant.empty() || meant.size() != alphas->data.size() ||
           (palette != nullptr && palette > alphas);
}

/// Decodes the frame whose data follows chunk `control`, by wrapping it as a PNG of its own.
Result<Image> decode_frame(const Chunks& chunks, size_t control, Size size) {
    Bytes header;
    png::put_numbers(header, 4, {size.width, size.height});
    header.insert(header.end(), chunks[0].data.begin() + 8, chunks[0].data.end());
    Bytes file(png::signature.begin(), png::signature.end());
    png::put_chunk(file, "IHDR", header);
    if (const png::Chunk* palette = find_in_header(chunks, "PLTE")) {
        png::put_chunk(file, "PLTE", palette->data);
    }
    if (const ByteView alphas = transparency_of(chunks); !alphas.empty()) {
        png::put_chunk(file, "tRNS", alphas);
    }
    for (size_t i = control + 1; i < chunks.size() && chunks[i].type != "fcTL"; ++i) {
        const auto& [type, data] = chunks[i];
        if (type == "IDAT") png::put_chunk(file, "IDAT", data);
        if (type == "fdAT" && data.size() >= 4) png::put_chunk(file, "IDAT", data.subspan(4));
    }
    png::put_chunk(file, "IEND", {});
    return decode_with_stb(file, "PNG", size);
}

Result<> add_frames(Outline& outline, const std::shared_ptr<const Chunks>& chunks) {
    double clock_ms = 0;
    for (size_t i = 0; i < chunks->size(); ++i) {
        if ((*chunks)[i].type != "fcTL") continue;
        Reader control((*chunks)[i].data, Endian::big);
        const int64_t width = control.skip(4).u32();
        const int64_t height = control.u32();
        const int64_t x = control.u32();
        const int64_t y = control.u32();
        const int numerator = control.u16();
        const int denominator = control.u16();
        const int disposal = control.u8();
        const bool blend = control.u8() == 1;
        if (control.overran() || width == 0 || height == 0 || x + width > outline.size.width ||
            y + height > outline.size.height || disposal > 2) {
            return damaged("PNG");
        }
        // Delays are fractions of a second. Rounding the clock keeps 1/30 from losing time.
        const double start_ms = clock_ms;
        clock_ms += 1000.0 * numerator / (denominator == 0 ? 100 : denominator);
        const Size size{static_cast<int>(width), static_cast<int>(height)};
        Patch patch{.rect = {static_cast<int>(x), static_cast<int>(y), size},
                    .decode = [chunks, i, size] { return decode_frame(*chunks, i, size); },
                    .blend = blend,
                    .disposal = static_cast<Disposal>(disposal),
                    .delay_ms = static_cast<int>(std::round(clock_ms) - std::round(start_ms))};
        RETURN_IF_FAILED(add_patch(outline, std::move(patch)));
    }
    return {};
}

/// The file as it stands, unless it has to be put right first.
Patch still_patch(ByteView file, const std::shared_ptr<const Chunks>& chunks, Size size) {
    if (!has_irregular_transparency(*chunks))
        return {{0, 0, size}, [=] { return decode_with_stb(file, "PNG", size); }};
    const size_t pixels = std::ranges::find(*chunks, "IDAT", &png::Chunk::type) - chunks->begin();
    return {{0, 0, size}, [=] { return decode_frame(*chunks, pixels - 1, size); }};
}

}  // namespace

Result<Outline> formats::outline_png(ByteView file) {
    // The size comes first, so that an absurd one is named even in a file that is also short.
    Reader header(file, Endian::big);
    const bool has_header = header.seek(12).text(4) == "IHDR";
    const int64_t width = header.u32();
    const int64_t height = header.u32();
    const int depth = header.u8();
    Outline outline;
    if (has_header && !header.overran()) {
        TRY(outline.size, checked_size(width, height));
    }
    TRY(Chunks chunks, png::read_chunks(file));
    // The filtered rows, the unfiltered ones, and the result.
    outline.bytes_per_pixel = depth == 16 ? 20 : 12;

    bool animated = false;
    bool profiled = false;
    for (const png::Chunk& chunk : chunks) {
        if (chunk.type == "eXIf") {
            outline.orientation = read_orientation(chunk.data);
        } else if (chunk.type == "iCCP" && !std::exchange(profiled, true)) {
            constexpr size_t largest_profile = size_t{16} << 20;
            Reader reader(chunk.data, Endian::big);
            take_until_zero(reader);
            outline.profile = inflate(reader.skip(1).rest(), largest_profile);
        } else if (chunk.type.ends_with("Xt") && outline.link.empty()) {
            outline.link = read_link(chunk);
        } else if (chunk.type == "acTL") {
            animated = true;
            outline.plays = static_cast<int>(
                std::min<uint32_t>(Reader(chunk.data, Endian::big).skip(4).u32(), INT32_MAX));
        }
    }
    const auto shared = std::make_shared<const Chunks>(std::move(chunks));
    if (animated) RETURN_IF_FAILED(add_frames(outline, shared));
    if (outline.patches.empty()) outline.patches = {still_patch(file, shared, outline.size)};
    return outline;
}

}  // namespace afterglow
