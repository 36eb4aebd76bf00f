// Cells go to their best sub-palette and colours to the means of their pixels, in turn, which is
// k-means on two levels. Alone that sticks in the first hollow that it finds. So the colours are
// shaken, less and less (Zeger and Gersho's stochastic relaxation); an idle colour is moved to
// where the error is; and whole sub-palettes are started afresh, for as long as that helps.
#include "console/fit/shared_palettes.hpp"

#include <cmath>
#include <numeric>

#include "console/fit/clouds.hpp"
#include "core/hash.hpp"

namespace afterglow {
namespace {

// The result hardly depends on these.
constexpr float first_heat = 0.5F;
constexpr int longest_cooling = 150;
/// Steps that a restarted sub-palette is given to prove itself.
constexpr int settling = 5;
/// The share of a colour's error that a second colour is expected to take away.
constexpr float gain_of_split = 0.35F;

struct Guess {
    /// One sub-palette after the other.
    std::vector<Opponent> colors;
    std::vector<int> of_cell;
    /// Of each cell in each sub-palette, and which of those have changed since it was measured.
    std::vector<float> errors;
    std::vector<bool> stale;
    float error = 0;
};

class PaletteSearch {
public:
    PaletteSearch(const Goal& goal, const Choice& locked)
        : goal_(goal),
          count_(goal.request.rules().palettes),
          size_(goal.request.rules().colors - (goal.request.frame ? 1 : 0)),
          shares_(goal.request.rules().first == FirstEntry::backdrop),
          locks_(size_t(count_) * size_, -1) {
        for (int i = 0; i < std::ssize(locked); ++i) {
            const int turn = shares_ ? i - 1 : i;
            const int entry = turn / count_ + (shares_ ? 1 : 0);
            for (int palette = 0; turn < 0 && palette < count_; ++palette)
                locks_[slot(palette, 0)] = locked[0];
            if (turn >= 0 && entry < size_) locks_[slot(turn % count_, entry)] = locked[i];
        }
    }

    /// `work` counts distances.
    Guess run(const Clouds& rough, const Clouds& fine, double work) {
        const double step = double(rough.size()) * rough.points() * (size_ + 2) * (count_ + 3);
        const int steps = static_cast<int>(std::clamp(work / step, 12.0, 1500.0));
        // A machine with few colours is best searched among those from the start.
        constexpr size_t few_inks = 64;
        snaps_ = goal_.inks.size() <= few_inks;

        Guess best = seeded(rough);
        const int cooling = std::min(steps / 2, longest_cooling);
        for (int i = 0; i < cooling; ++i) {
            const float left = 1 - static_cast<float>(i) / static_cast<float>(cooling);
            improve(best, rough, first_heat * left, left > 0.1F);
        }
        for (int trial = 0; count_ > 1 && trial < (steps - cooling) / (settling + 1); ++trial) {
            assign(best, rough);
            Guess tried = best;
            restart_palette(tried, rough);
            for (int i = 0; i < settling; ++i) improve(tried, rough, 0, i + 2 < settling);
            assign(tried, rough);
            if (tried.error < best.error) best = std::move(tried);
        }

        const int polishing = std::clamp(steps / 12, 1, 8);
        best.stale.assign(count_, true);
        for (int i = 0; i < 2 * polishing; ++i) {
            snaps_ = snaps_ || i >= polishing;
            improve(best, fine, 0, snaps_ && i + 1 < 2 * polishing);
        }
        assign(best, fine);
        return best;
    }

    [[nodiscard]] std::span<const Opponent> palette_of(const Guess& guess, int palette) const {
        return std::span(guess.colors).subspan(slot(palette, 0), size_);
    }

private:
    [[nodiscard]] size_t slot(int palette, int entry) const {
        return size_t(palette) * size_ + entry;
    }
    [[nodiscard]] bool is_free(size_t place) const {
        return locks_[place] < 0 && (!shares_ || place % size_ != 0);
    }

    /// From 0 up to 1.
    float random() { return static_cast<float>(scramble(++draws_) >> 8) / (1 << 24); }

    /// A place in `weights`, as likely as its weight.
    int draw(std::span<const float> weights) {
        float left = random() * std::accumulate(weights.begin(), weights.end(), 0.0F);
        int place = 0;
        while (place + 1 < std::ssize(weights) && (left -= weights[place]) > 0) ++place;
        return place;
    }

    void set(Guess& guess, size_t place, Opponent color) const {
        if (locks_[place] >= 0 || snaps_)
            color = goal_.ink_points[locks_[place] >= 0 ? locks_[place] : goal_.nearest_ink(color)];
        if (distance_squared(guess.colors[place], color) > 0) guess.stale[place / size_] = true;
        guess.colors[place] = color;
    }

    void seed_from(Guess& guess, int palette, const Clouds& clouds, int cell) const {
        for (int entry = 0; entry < size_; ++entry) {
            if (is_free(slot(palette, entry)))
                set(guess, slot(palette, entry),
                    clouds.point(cell, (2 * entry + 1) * clouds.points() / (2 * size_)));
        }
    }

    /// Each sub-palette starts as a cell that those before it serve badly.
    Guess seeded(const Clouds& clouds) {
        Guess guess{std::vector<Opponent>(locks_.size()), std::vector<int>(clouds.size()),
                    std::vector<float>(size_t(clouds.size()) * count_), std::vector(count_, true)};
        for (size_t place = 0; place < locks_.size(); ++place) set(guess, place, {0.2F});
        std::vector<float> errors(clouds.size(), 1e3F);
        for (int palette = 0; palette < count_; ++palette) {
            seed_from(guess, palette, clouds, draw(errors));
            for (int cell = 0; cell < clouds.size(); ++cell)
                errors[cell] =
                    std::min(errors[cell], clouds.error(cell, palette_of(guess, palette)));
        }
        return guess;
    }

    void assign(Guess& guess, const Clouds& clouds) const {
        guess.error = 0;
        for (int cell = 0; cell < clouds.size(); ++cell) {
            const auto errors = std::span(guess.errors).subspan(size_t(cell) * count_, count_);
            for (int palette = 0; palette < count_; ++palette) {
                if (guess.stale[palette])
                    errors[palette] = clouds.error(cell, palette_of(guess, palette));
            }
            guess.of_cell[cell] =
                static_cast<int>(std::ranges::min_element(errors) - errors.begin());
            guess.error += errors[guess.of_cell[cell]];
        }
        guess.stale.assign(count_, false);
    }

    /// `heat` is how far colours are shaken, as a share of the distance to their pixels.
    void improve(Guess& guess, const Clouds& clouds, float heat, bool relocates) {
        assign(guess, clouds);
        std::vector<Cluster> clusters(guess.colors.size());
        for (int cell = 0; cell < clouds.size(); ++cell) {
            const int palette = guess.of_cell[cell];
            clouds.gather(cell, palette_of(guess, palette),
                          std::span(clusters).subspan(slot(palette, 0), size_));
        }
        Cluster backdrop;
        for (int palette = 0; shares_ && palette < count_; ++palette) {
            backdrop.sum = backdrop.sum + clusters[slot(palette, 0)].sum;
            backdrop.count += clusters[slot(palette, 0)].count;
        }
        for (size_t place = 0; place < clusters.size(); ++place) {
            const Cluster& cluster = shares_ && place % size_ == 0 ? backdrop : clusters[place];
            if (cluster.count == 0) continue;
            const Opponent shake{random() - 0.5F, random() - 0.5F, random() - 0.5F};
            set(guess, place,
                cluster.sum * (1 / cluster.count) +
                    shake * (2 * heat * std::sqrt(cluster.error / cluster.count)));
        }
        for (int palette = 0; relocates && palette < count_; ++palette)
            relocate(guess, palette, clusters);
        // A sub-palette that has lost all its cells will never win one back.
        for (int palette = 0; relocates && palette < count_; ++palette) {
            if (std::ranges::count(guess.of_cell, palette) == 0)
                seed_from(guess, palette, clouds, needy_cell(guess));
        }
    }

    /// Moves the colour that would be missed least to one that has too much to do.
    void relocate(Guess& guess, int palette, std::span<const Cluster> all) {
        const auto clusters = all.subspan(slot(palette, 0), size_);
        const auto colors = palette_of(guess, palette);
        std::vector<float> errors(size_);
        std::ranges::transform(clusters, errors.begin(), &Cluster::error);
        const int busy = draw(errors);
        float least_loss = gain_of_split * errors[busy];
        int idle = -1;
        for (int entry = 0; entry < size_; ++entry) {
            for (int other = 0; entry != busy && is_free(slot(palette, entry)) && other < size_;
                 ++other) {
                const float own = clusters[entry].count;
                const float share = clusters[other].count / (own + clusters[other].count + 1e-3F);
                const float loss = own * share * distance_squared(colors[entry], colors[other]);
                const bool counts = other != entry && (share > 0 || own == 0);
                if (counts && loss < least_loss)
                    std::tie(least_loss, idle) = std::pair(loss, entry);
            }
        }
        const float reach = snaps_ ? 0.4F + 0.6F * random() : 0.3F;
        if (idle >= 0)
            set(guess, slot(palette, idle),
                colors[busy] + (clusters[busy].worst - colors[busy]) * reach);
    }

    int needy_cell(const Guess& guess) {
        std::vector<float> errors(guess.of_cell.size());
        for (size_t cell = 0; cell < errors.size(); ++cell)
            errors[cell] = guess.errors[cell * count_ + guess.of_cell[cell]];
        return draw(errors);
    }

    /// One that is little missed becomes a copy of a needy cell's, bent towards that cell.
    void restart_palette(Guess& guess, const Clouds& clouds) {
        std::vector<float> idleness(count_, 1e-9F);
        for (int cell = 0; cell < clouds.size(); ++cell) {
            const int own = guess.of_cell[cell];
            const auto errors = std::span(guess.errors).subspan(size_t(cell) * count_, count_);
            float second = 1e9F;
            for (int other = 0; other < count_; ++other)
                second = other == own ? second : std::min(second, errors[other]);
            idleness[own] += second - errors[own];
        }
        for (float& missed : idleness) missed = 1 / missed;
        const int palette = draw(idleness);
        const int cell = needy_cell(guess);
        const auto model = palette_of(guess, guess.of_cell[cell]);
        std::vector<Cluster> clusters(size_);
        clouds.gather(cell, model, clusters);
        for (int entry = 0; entry < size_; ++entry) {
            const Cluster& cluster = clusters[entry];
            if (is_free(slot(palette, entry)))
                set(guess, slot(palette, entry),
                    cluster.count > 0 ? cluster.sum * (1 / cluster.count) : model[entry]);
        }
    }

    const Goal& goal_;
    int count_;
    int size_;
    bool shares_;
    /// For each colour, the ink that it must be, or -1.
    std::vector<int> locks_;
    bool snaps_ = false;
    uint32_t draws_ = 0;
};

}  // namespace

Coloring fit_shared_palettes(const Goal& goal, const Choice& locked, bool quick) {
    const Rules& rules = goal.request.rules();
    const auto all = goal.cells();
    std::vector<std::vector<Opponent>> cells;
    std::ranges::copy_if(all, std::back_inserter(cells),
                         [](const auto& cell) { return !cell.empty(); });
    if (cells.empty()) cells.push_back({Opponent{}});

    const int pixels = rules.cell.width * rules.cell.height;
    const Clouds rough(cells, std::max(pixels / 8, Clouds::lanes));
    constexpr double work = 3e8;
    PaletteSearch search(goal, locked);
    const Guess found = quick ? search.run(rough, rough, work / 20)
                              : search.run(rough, Clouds(cells, pixels), work);

    Coloring coloring;
    for (int palette = 0; palette < rules.palettes; ++palette) {
        Choice& choice = coloring.palettes.emplace_back();
        for (const Opponent color : search.palette_of(found, palette))
            choice.push_back(goal.nearest_ink(color));
    }
    for (size_t next = 0; const auto& cell : all)
        coloring.of_cell.push_back(cell.empty() ? 0 : found.of_cell[next++]);
    return coloring;
}

}  // namespace afterglow
