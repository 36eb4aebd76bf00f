// Animated GIF (https://www.w3.org/Graphics/GIF/spec-gif89a.txt). Each frame holds only what has
// changed, and waits for the next, which decides whether it must be cleared afterwards.
#include <bit>
#include <functional>

#include "image/colors.hpp"
#include "image/movie.hpp"
#include "image/rect.hpp"
#include "image/write/gif_colors.hpp"
#include "image/write/lzw.hpp"

namespace afterglow {
namespace {

/// In hundredths of a second. Browsers show anything shorter for a tenth.
constexpr int64_t shortest_delay = 2;

void put_words(Bytes& out, std::initializer_list<int64_t> words) {
    for (const int64_t word : words) out.insert(out.end(), {uint8_t(word), uint8_t(word >> 8)});
}

/// A colour table is stored with 2 to the power of this many entries.
int bits_of(const ColorTable& table) {
    return std::max<int>(1, std::bit_width(table.colors().size() - 1));
}

int flags_of(const ColorTable& table) { return 0x80 | (bits_of(table) - 1); }

void put_table(Bytes& out, const ColorTable& table) {
    for (const Color color : table.colors()) out.insert(out.end(), {color.r, color.g, color.b});
    out.resize(out.size() + 3 * ((size_t{1} << bits_of(table)) - table.colors().size()));
}

/// `table` with `colors` added, if there is room.
std::optional<ColorTable> extended(ColorTable table, const std::vector<Color>& colors) {
    if (std::ranges::any_of(colors, [&table](Color color) { return table.add(color) < 0; }))
        return {};
    return table;
}

/// A frame, and what is on screen before it is drawn.
struct Change {
    const Image& from;
    const Image& to;
    PixelRect rect;

    template <class Visit>
    void for_each(Visit visit) const {
        for (int y = rect.y; y < rect.bottom(); ++y) {
            const auto old_row = row_within(from, rect, y);
            const auto new_row = row_within(to, rect, y);
            for (int x = 0; x < rect.size.width; ++x) visit(new_row[x], new_row[x] != old_row[x]);
        }
    }
};

std::vector<Color> new_colors(const Change& change) {
    ColorTable table;
    change.for_each([&table](Color color, bool changed) {
        if (changed) table.add(color);
    });
    return table.colors();
}

ColorTable local_table(const Change& change, const std::vector<Color>& needed) {
    ColorTable table;
    // With 256 new colours the frame is exact and opaque, so every pixel can be painted.
    if (needed.size() < 256) table.add(gif_clear);
    for (const Color color : needed) table.add(color);
    // Spare entries cost nothing, and let unchanged pixels be painted where that is shorter.
    const size_t room = size_t{1} << bits_of(table);
    if (table.colors().size() == room) return table;
    change.for_each([&](Color color, bool) {
        if (table.colors().size() < room) table.add(color);
    });
    return table;
}

/// Codes the change with unchanged pixels mostly clear or mostly painted, whichever is shorter.
/// `table` holds every colour that is new.
Bytes encode_pixels(const Change& change, const ColorTable& table, bool try_both) {
    const int transparent = table.find(gif_clear);
    Bytes painted(change.rect.size.area());
    Bytes masked(painted.size());
    change.for_each([&table, transparent, paint = painted.data(), mask = masked.data()](
                        Color color, bool changed) mutable {
        const int found = table.find(color);
        const int index = found >= 0 ? found : transparent;
        *paint++ = index;
        *mask++ = changed || transparent < 0 ? index : transparent;
    });
    const bool mostly_changed = 2 * std::ranges::count(masked, transparent) < std::ssize(masked);
    const Bytes& likely = mostly_changed ? painted : masked;
    const Bytes& other = mostly_changed ? masked : painted;
    Bytes best = encode_lzw(likely, other);
    if (try_both && likely != other) {
        if (Bytes rival = encode_lzw(other, likely); rival.size() < best.size()) return rival;
    }
    return best;
}

/// How a frame is shown.
struct Showing {
    PixelRect rect;
    /// In hundredths of a second.
    int64_t delay = 0;
    bool clear_after = false;
    bool exact = false;
};

class GifWriter final : public MovieWriter {
public:
    GifWriter(const MovieOptions& options, ByteSink sink)
        : sink_(std::move(sink)),
          plays_(options.plays),
          colors_(options.loss.quality.value_or(100)),
          screen_(options.size) {
        global_.add(gif_clear);
    }

    Result<> add(const Image& frame, int delay_ms) override {
        clock_ms_ += delay_ms;
        Image next = without_partial_alpha(frame);
        if (!waiting_.empty()) {
            const auto vanishes = [](Color now, Color then) { return now.a > then.a; };
            RETURN_IF_FAILED(write_waiting(bounds_where(waiting_, next, vanishes)));
        }
        waiting_ = std::move(next);
        waiting_end_ = (clock_ms_ + 5) / 10;
        return {};
    }

    Result<> finish() override {
        // Browsers clear the screen when a loop starts again, but not every viewer does.
        const bool clears = opens_with_clear_ && plays_ != 1;
        RETURN_IF_FAILED(write_waiting(clears ? PixelRect{0, 0, screen_.size()} : PixelRect{}));
        out_.push_back(';');
        return flush();
    }

private:
    /// Writes the waiting frame, so that at least `to_clear` is clear after it.
    Result<> write_waiting(PixelRect to_clear) {
        Image shown = colors_.reduce(std::move(waiting_), screen_);
        PixelRect rect = enclose(bounds_where(screen_, shown, std::not_equal_to()), to_clear);
        if (rect.empty()) rect = {0, 0, {1, 1}};
        const Showing showing{
            .rect = rect,
            .delay = std::clamp<int64_t>(waiting_end_ - written_time_, shortest_delay, UINT16_MAX),
            .clear_after = !to_clear.empty(),
            .exact = colors_.last_was_exact()};
        if (written_time_ == 0) {
            opens_with_clear_ = std::ranges::count(shown.pixels(), gif_clear) > 0;
            first_ = {shown, showing};
        } else {
            put_image(out_, screen_, shown, showing);
        }
        written_time_ += showing.delay;
        screen_ = std::move(shown);
        if (!to_clear.empty()) erase(screen_, rect);

        // The header is held back for a while, so that later frames can add to its colour table.
        constexpr size_t longest_hold = size_t{1} << 20;
        return started_ || out_.size() > longest_hold ? flush() : Result<>();
    }

    /// Whether the global table has these colours, or can still be given them.
    bool take_globally(const std::vector<Color>& colors) {
        auto table = extended(global_, colors);
        if (!table || (started_ && table->colors() != global_.colors())) return false;
        global_ = std::move(*table);
        return true;
    }

    void put_image(Bytes& out, const Image& from, const Image& to, const Showing& showing) {
        const Change change{from, to, showing.rect};
        const std::vector<Color> needed = new_colors(change);
        const bool is_global = take_globally(needed);
        const ColorTable table = is_global ? global_ : local_table(change, needed);

        // Wherever a table has a clear entry, it is the first.
        const int disposal = showing.clear_after ? 2 : 1;
        out.insert(out.end(),
                   {'!', 0xf9, 4, uint8_t(disposal << 2 | (table.find(gif_clear) == 0))});
        put_words(out, {showing.delay});
        out.insert(out.end(), {0, 0, ','});
        const auto [x, y, size] = showing.rect;
        put_words(out, {x, y, size.width, size.height});
        out.push_back(is_global ? 0 : flags_of(table));
        if (!is_global) put_table(out, table);
        const Bytes codes = encode_pixels(change, table, showing.exact);
        out.insert(out.end(), codes.begin(), codes.end());
    }

    /// The header and the first frame. That is coded last of the frames held back, so that the
    /// colours of what moves have the low indices, and with them shorter codes.
    Result<> start() {
        Bytes first;
        put_image(first, Image(screen_.size()), std::exchange(first_.first, {}), first_.second);
        started_ = true;

        Bytes out{'G', 'I', 'F', '8', '9', 'a'};
        put_words(out, {screen_.width(), screen_.height()});
        constexpr int eight_bits_a_channel = 0x70;
        out.insert(out.end(), {uint8_t(flags_of(global_) | eight_bits_a_channel), 0, 0});
        put_table(out, global_);
        if (plays_ != 1) {
            // It counts the plays after the first.
            constexpr std::string_view repeats = "!\xff\x0bNETSCAPE2.0\x03\x01";
            out.insert(out.end(), repeats.begin(), repeats.end());
            put_words(out, {std::clamp(plays_ - 1, 0, UINT16_MAX)});
            out.push_back(0);
        }
        RETURN_IF_FAILED(sink_(out));
        return sink_(first);
    }

    Result<> flush() {
        if (!started_) RETURN_IF_FAILED(start());
        return sink_(std::exchange(out_, {}));
    }

    ByteSink sink_;
    int plays_;
    GifColors colors_;
    /// What a viewer has on screen before the waiting frame.
    Image screen_;
    Image waiting_;
    std::pair<Image, Showing> first_;
    ColorTable global_;
    Bytes out_;
    bool started_ = false;
    bool opens_with_clear_ = false;
    int64_t clock_ms_ = 0;
    /// In hundredths of a second.
    int64_t waiting_end_ = 0;
    int64_t written_time_ = 0;
};

Result<std::unique_ptr<MovieWriter>> start_gif(const MovieOptions& options, ByteSink sink) {
    return std::make_unique<GifWriter>(options, std::move(sink));
}

}  // namespace

constinit const MovieCodec gif_codec = {start_gif, true};

}  // namespace afterglow
