#include "image/write/lzw.hpp"

#include <algorithm>
#include <bit>

namespace afterglow {
namespace {

constexpr int code_bits = 12;
constexpr uint32_t code_limit = 1 << code_bits;

/// The strings that have codes, each a shorter string's code and one more index.
class Dictionary {
public:
    /// The slot that holds the string's code in its low bits, or the empty one (0) for it.
    uint32_t& slot(uint32_t prefix, uint32_t index) {
        const uint32_t key = prefix << 8 | index;
        size_t i = key * 0x9e3779b1U >> (32 - slot_bits);
        while (slots_[i] != 0 && slots_[i] >> code_bits != key) i = (i + 1) % (1 << slot_bits);
        return slots_[i];
    }
    static uint32_t entry(uint32_t prefix, uint32_t index, uint32_t code) {
        return (prefix << 8 | index) << code_bits | code;
    }
    void clear() { std::ranges::fill(slots_, 0); }

private:
    static constexpr int slot_bits = 15;
    std::vector<uint32_t> slots_ = std::vector<uint32_t>(1 << slot_bits);
};

class BitWriter {
public:
    void put(uint32_t code, int width) {
        held_ |= uint64_t{code} << count_;
        count_ += width;
        if (count_ >= 32) drain(4);
    }
    [[nodiscard]] uint64_t bits() const { return 8 * uint64_t{bytes_.size()} + count_; }
    Bytes finish() {
        drain((count_ + 7) / 8);
        return std::move(bytes_);
    }

private:
    void drain(int bytes) {
        for (int i = 0; i < bytes; ++i, held_ >>= 8, count_ -= 8) bytes_.push_back(held_);
    }

    Bytes bytes_;
    uint64_t held_ = 0;
    int count_ = 0;
};

/// How far the coding had come at some moment.
struct Mark {
    uint64_t pixels = 0;
    uint64_t bits = 0;
};

/// Whether a pixel has lately cost more than it did on average since `start`. While it has not, a
/// full dictionary is worth more than an empty one.
bool is_wearing_out(Mark start, Mark lately, Mark now) {
    return (now.bits - lately.bits) * (now.pixels - start.pixels) >
           (now.bits - start.bits) * (now.pixels - lately.pixels);
}

Bytes as_sub_blocks(int index_bits, ByteView codes) {
    Bytes out{static_cast<uint8_t>(index_bits)};
    while (!codes.empty()) {
        const ByteView block = codes.first(std::min<size_t>(codes.size(), 255));
        out.push_back(block.size());
        out.insert(out.end(), block.begin(), block.end());
        codes = codes.subspan(block.size());
    }
    out.push_back(0);
    return out;
}

}  // namespace

Bytes encode_lzw(ByteView first, ByteView second) {
    uint8_t used_bits = 3;  // the format's least
    for (size_t i = 0; i < first.size(); ++i) used_bits |= first[i] | second[i];
    const int index_bits = std::bit_width(used_bits);
    const uint32_t clear_code = 1 << index_bits;
    const uint32_t end_code = clear_code + 1;
    constexpr uint64_t bits_between_checks = 256 * code_bits;

    Dictionary dictionary;
    BitWriter out;
    uint32_t next_code = end_code + 1;
    const auto put = [&](uint32_t code) {
        out.put(code, std::min<int>(std::bit_width(next_code - 1), code_bits));
    };
    put(clear_code);
    Mark start;
    Mark lately;
    uint32_t string = first[0];
    for (size_t i = 1; i < first.size(); ++i) {
        uint32_t& slot = dictionary.slot(string, first[i]);
        const uint32_t longer =
            slot != 0 || second[i] == first[i] ? slot : dictionary.slot(string, second[i]);
        if (longer != 0) {
            string = longer % code_limit;
            continue;
        }
        put(string);
        const Mark now{i, out.bits()};
        if (next_code < code_limit) {
            slot = Dictionary::entry(string, first[i], next_code++);
            lately = now;
        } else if (now.bits - lately.bits >= bits_between_checks) {
            if (is_wearing_out(start, lately, now)) {
                put(clear_code);
                dictionary.clear();
                next_code = end_code + 1;
                start = now;
            }
            lately = now;
        }
        string = first[i];
    }
    put(string);
    ++next_code;  // as a decoder will have, on reading that code
    put(end_code);
    return as_sub_blocks(index_bits, out.finish());
}

}  // namespace afterglow
