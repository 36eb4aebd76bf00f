// Running a program in an emulator, and comparing its screen with ours.
#pragma once

#include <map>

#include "support/matchers.hpp"
#include "support/places.hpp"
#include "support/programs.hpp"

namespace afterglow {

/// Emulators have colour curves of their own, so each of our colours must be one colour there, and
/// no two of ours the same.
class ColorPairs {
public:
    testing::AssertionResult add(const Image& ours, const Image& theirs) {
        if (ours.size() != theirs.size()) return testing::AssertionFailure() << theirs.size();
        for (size_t i = 0; i < ours.pixels().size(); ++i) {
            const Color our = ours.pixels()[i];
            const Color their = theirs.pixels()[i];
            if (forth_.emplace(key(our), their).first->second != their ||
                back_.emplace(key(their), our).first->second != our) {
                return testing::AssertionFailure()
                       << "at " << i % ours.width() << ", " << i / ours.width() << ", our " << our
                       << " is " << their;
            }
        }
        return testing::AssertionSuccess();
    }

    /// Pairs alone would not notice red and blue exchanged, or shades in reverse.
    [[nodiscard]] int widest_gap(bool in_brightness) const {
        int widest = 0;
        for (const auto& [_, their] : forth_) {
            const Color our = back_.at(key(their));
            const int in_color = std::max(
                {std::abs(our.r - their.r), std::abs(our.g - their.g), std::abs(our.b - their.b)});
            widest = std::max(widest, in_brightness ? std::abs(our.g - their.g) : in_color);
        }
        return widest;
    }

private:
    static int key(Color color) { return color.r << 16 | color.g << 8 | color.b; }

    std::map<int, Color> forth_;
    std::map<int, Color> back_;
};

inline std::vector<Image> film_of(const Scratch& scratch, std::string_view emulator,
                                  std::string_view program, int frames) {
    scratch.check(concat('"', (tests_folder() / "machines/hosts/emulate.sh").string(), "\" ",
                         emulator, ' ', program, ' ', frames));
    std::vector<Image> film;
    for (const std::string& name : scratch.list("frames"))
        film.push_back(scratch.open("frames/" + name).image);
    return film;
}

}  // namespace afterglow
