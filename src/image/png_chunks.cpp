#include "image/png_chunks.hpp"

#include <libdeflate.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <memory>

#include "image/read/faults.hpp"
#include "image/reader.hpp"

namespace afterglow::png {
namespace {

enum Filter : uint8_t { none, sub, up, average, paeth };

uint8_t predict_paeth(int16_t left, int16_t above, int16_t corner) {
    const auto distance = [](int16_t d) { return std::max<int16_t>(d, -d); };
    const int16_t to_left = distance(above - corner);
    const int16_t to_above = distance(left - corner);
    const int16_t to_corner = distance(left + above - 2 * corner);
    const int16_t vertical = to_above <= to_corner ? above : corner;
    return to_left <= std::min(to_above, to_corner) ? left : vertical;
}

/// Writes what `predict` leaves of a row, and returns the sum of its magnitudes: the measure by
/// which the specification suggests choosing a filter. A pixel of zeros lies before each row.
template <class Predict>
uint32_t subtract(const uint8_t* row, const uint8_t* above, int step, std::span<uint8_t> out,
                  Predict predict) {
    uint8_t* __restrict rest = out.data();
    uint32_t cost = 0;
    for (ptrdiff_t i = 0; i < std::ssize(out); ++i) {
        rest[i] = row[i] - predict(row[i - step], above[i], above[i - step]);
        cost += std::min<uint8_t>(rest[i], -rest[i]);
    }
    return cost;
}

uint32_t checksum(std::string_view type, ByteView data) {
    const uint32_t of_type = libdeflate_crc32(0, type.data(), type.size());
    return data.empty() ? of_type : libdeflate_crc32(of_type, data.data(), data.size());
}

/// So that libdeflate runs out of memory as the rest of the program does, and never gives null.
bool set_deflate_allocator() noexcept {
    libdeflate_set_memory_allocator(::operator new, ::operator delete);
    return true;
}
[[maybe_unused]] const bool allocator_is_set = set_deflate_allocator();

}  // namespace

Result<std::vector<Chunk>> read_chunks(ByteView file) {
    Reader reader(file, Endian::big);
    const bool signed_right = reader.text(signature.size()) == signature;
    if (!signed_right && !reader.overran()) return damaged("PNG");

    std::vector<Chunk> chunks;
    while (true) {
        const uint32_t length = reader.u32();
        const std::string_view type = reader.text(4);
        if (type == "IEND") break;
        const ByteView data = reader.take(length);
        const uint32_t sum = reader.u32();
        if (reader.overran()) return cut_short("PNG");
        // As in browsers, a bad checksum matters only in chunks that the pixels depend on.
        const bool critical = (type[0] & 0x20) == 0 || type == "fcTL" || type == "fdAT";
        if (sum == checksum(type, data)) {
            chunks.push_back({type, data});
        } else if (critical) {
            return damaged("PNG");
        }
    }
    if (!chunks.empty() && chunks[0].type == "CgBI") {
        return unsupported("a PNG that Xcode has rewritten for iOS");
    }
    if (chunks.empty() || chunks[0].type != "IHDR" || chunks[0].data.size() != 13) {
        return damaged("PNG");
    }
    return chunks;
}

void put_numbers(Bytes& out, int size, std::initializer_list<int64_t> numbers) {
    for (const int64_t number : numbers) {
        for (int byte = size - 1; byte >= 0; --byte) out.push_back(number >> 8 * byte);
    }
}

void put_chunk(Bytes& out, std::string_view type, ByteView data) {
    put_numbers(out, 4, {std::ssize(data)});
    out.insert(out.end(), type.begin(), type.end());
    out.insert(out.end(), data.begin(), data.end());
    put_numbers(out, 4, {checksum(type, data)});
}

Bytes start_file(Size size, int depth, ColorType type) {
    Bytes header;
    put_numbers(header, 4, {size.width, size.height});
    put_numbers(header, 1, {depth, static_cast<int>(type), 0, 0, 0});
    Bytes file(signature.begin(), signature.end());
    put_chunk(file, "IHDR", header);
    return file;
}

void put_link(Bytes& out, std::string_view link) {
    if (!link.empty()) put_chunk(out, "tEXt", bytes_of(concat(link_keyword, '\0', link)));
}

Bytes filter_rows(const Image& image, ColorType type) {
    const int step = type == ColorType::rgba ? 4 : 3;
    const size_t length = size_t(image.width()) * step;
    Bytes rows;
    rows.reserve((length + 1) * image.height());
    // One spare byte lets an RGB pixel be copied as four.
    Bytes row(step + length + 1);
    Bytes above = row;
    std::array<Bytes, paeth + 1> rests;
    rests.fill(Bytes(length));

    for (int y = 0; y < image.height(); ++y) {
        uint8_t* sample = &row[step];
        for (const Color& color : image.row(y)) {
            std::memcpy(std::exchange(sample, sample + step), &color, sizeof color);
        }
        const auto cost = [&](Filter filter, auto predict) {
            return subtract(&row[step], &above[step], step, rests[filter], predict);
        };
        const std::array costs{
            cost(none, [](int, int, int) { return 0; }),
            cost(sub, [](int left, int, int) { return left; }),
            cost(up, [](int, int top, int) { return top; }),
            cost(average, [](int a, int b, int) { return (a + b) / 2; }),
            cost(paeth, [](int a, int b, int c) { return predict_paeth(a, b, c); })};
        const auto best = std::ranges::min_element(costs) - costs.begin();
        rows.push_back(best);
        rows.insert(rows.end(), rests[best].begin(), rests[best].end());
        std::swap(row, above);
    }
    return rows;
}

Bytes compress(ByteView rows, int level) {
    const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> compressor(
        libdeflate_alloc_compressor(level), libdeflate_free_compressor);
    const size_t bound = libdeflate_zlib_compress_bound(compressor.get(), rows.size());
    // Left uninitialised, most of this room is never touched.
    const auto room = std::make_unique_for_overwrite<uint8_t[]>(bound);
    const size_t size =
        libdeflate_zlib_compress(compressor.get(), rows.data(), rows.size(), room.get(), bound);
    return {room.get(), room.get() + size};
}

}  // namespace afterglow::png
