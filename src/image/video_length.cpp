#include "image/video_length.hpp"

#include <bit>
#include <numeric>

#include "image/read/faults.hpp"
#include "image/reader.hpp"

namespace afterglow {
namespace {

using namespace std::string_view_literals;

uint64_t read_u64(Reader& reader, Endian endian) {
    const uint64_t first = reader.u32();
    const uint64_t second = reader.u32();
    return endian == Endian::big ? first << 32 | second : second << 32 | first;
}

/// One RIFF chunk, or one for each gigabyte. Written to a pipe, its size is all zeros or all ones.
bool avi_is_cut(const LargeFile& file) {
    for (uint64_t at = 0; at < file.size;) {
        const Bytes head = file.read(at, 8);
        Reader chunk(head, Endian::little);
        if (chunk.text(4) != "RIFF") break;
        const uint32_t size = chunk.u32();
        if (size == 0 || size == UINT32_MAX) break;
        at += uint64_t{8} + size;
        if (at > file.size) return true;
        at += size % 2;
    }
    return false;
}

/// Only boxes that hold the film count, since phones append data of their own.
bool mp4_is_cut(const LargeFile& file) {
    for (uint64_t at = 0; at < file.size;) {
        const Bytes head = file.read(at, 16);
        Reader box(head, Endian::big);
        uint64_t size = box.u32();
        const std::string_view type = box.text(4);
        if (size == 1) size = read_u64(box, Endian::big);
        if (size < 8) break;  // 0 is "to the file's end"
        if (size > file.size - at) return type == "mdat" || type == "moov" || type == "moof";
        at += size;
    }
    return false;
}

/// Elements have an id and a size, each of a length that its leading zeros tell (RFC 8794). A size
/// of all ones, as a live recording has, is unknown.
bool matroska_is_cut(const LargeFile& file) {
    for (uint64_t at = 0; at < file.size;) {
        const Bytes head = file.read(at, 12);
        Reader element(head, Endian::big);
        const uint8_t id = element.u8();
        if (std::countl_zero(id) > 3) break;
        const uint8_t first = element.skip(std::countl_zero(id)).u8();
        if (first == 0) break;
        const int more = std::countl_zero(first);
        uint64_t size = first & (0x7f >> more);
        for (int i = 0; i < more; ++i) size = size << 8 | element.u8();
        if (size + 1 == uint64_t{1} << 7 * (more + 1)) break;
        at += element.position() + size;
        constexpr uint8_t segment = 0x18;
        if (id == segment) return at > file.size;
    }
    return false;
}

/// A number of FLV's "onMetaData", in AMF0; 0 if it is not there.
double flv_number(ByteView metadata, std::string_view name) {
    const std::string key = concat('\0', static_cast<char>(name.size()), name, '\0');
    Reader reader(metadata, Endian::big);
    reader.skip(text_of(metadata).find(key)).skip(key.size());
    return std::bit_cast<double>(read_u64(reader, Endian::big));
}

/// Whether the tags end, whole, near the time in seconds that the file states.
bool flv_lasts(const LargeFile& file, uint64_t at, double duration) {
    constexpr size_t tag_head = 11, tag_tail = 4;
    int64_t last_ms = 0;
    int64_t longest_gap_ms = 500;
    while (at + tag_head <= file.size) {
        const Bytes head = file.read(at, tag_head);
        Reader tag(head, Endian::big);
        const int type = tag.u8() & 0x1f;
        if (type != 8 && type != 9 && type != 18) return true;  // ffmpeg will judge what follows
        at += tag_head + tag.number(3) + tag_tail;
        if (at - tag_tail > file.size) return false;
        int64_t time_ms = tag.number(3);
        time_ms += int64_t{tag.u8()} << 24;
        longest_gap_ms = std::max(longest_gap_ms, time_ms - last_ms);
        last_ms = std::max(last_ms, time_ms);
    }
    return static_cast<double>(last_ms + 2 * longest_gap_ms) >= 1000 * duration;
}

bool flv_is_cut(const LargeFile& file) {
    const Bytes head = file.read(0, 1 << 16);
    Reader reader(head, Endian::big);
    const uint64_t first_tag = uint64_t{4} + reader.seek(5).u32();
    constexpr int script_tag = 18;
    if (reader.seek(first_tag).u8() != script_tag) return false;
    const uint32_t length = reader.number(3);
    const ByteView metadata = reader.skip(7).take(length);
    if (const double size = flv_number(metadata, "filesize"); size > 0) {
        return static_cast<double>(file.size) < size;
    }
    const double duration = flv_number(metadata, "duration");
    return duration > 0 && !flv_lasts(file, first_tag, duration);
}

/// Ogg states no length, but marks the last page of a stream (RFC 3533).
bool ogg_is_cut(const LargeFile& file) {
    constexpr int ends_stream = 4;
    bool ended = false;
    for (uint64_t at = 0; at < file.size;) {
        const Bytes head = file.read(at, 27 + 255);
        Reader page(head, Endian::little);
        if (page.text(4) != "OggS") break;
        ended = (page.skip(1).u8() & ends_stream) != 0;
        const ByteView lengths = page.take(page.seek(26).u8());
        at += std::accumulate(lengths.begin(), lengths.end(), page.position());
        if (page.overran() || at > file.size) return true;
    }
    return !ended;
}

/// ASF's "File Properties Object" gives the size, unless it marks a broadcast.
bool wmv_is_cut(const LargeFile& file) {
    constexpr auto properties = "\xa1\xdc\xab\x8c\x47\xa9\xcf\x11\x8e\xe4\0\xc0\x0c\x20\x53\x65"sv;
    const Bytes head = file.read(0, 1 << 16);
    Reader object(head, Endian::little);
    object.skip(text_of(head).find(properties)).skip(40);
    const uint64_t size = read_u64(object, Endian::little);
    const bool broadcast = (object.skip(40).u32() & 1) != 0;
    return !object.overran() && !broadcast && size > file.size;
}

bool is_cut(const LargeFile& file, std::string_view format) {
    if (format == "AVI") return avi_is_cut(file);
    if (format == "FLV") return flv_is_cut(file);
    if (format == "WebM or Matroska") return matroska_is_cut(file);
    if (format == "MP4" || format == "QuickTime") return mp4_is_cut(file);
    if (format == "Ogg") return ogg_is_cut(file);
    return format == "WMV" && wmv_is_cut(file);
}

}  // namespace

Result<> check_video_length(const LargeFile& file) {
    const std::string_view format = format_name(file.read(0, identifying_bytes));
    if (is_cut(file, format)) return cut_short(format);
    return {};
}

}  // namespace afterglow
