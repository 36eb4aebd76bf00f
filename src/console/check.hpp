// Reading an artist's picture as a machine would have to hold it, and saying what it cannot.
#pragma once

#include <string>

#include "console/request.hpp"
#include "image/rect.hpp"

namespace afterglow {

struct CellFault {
    enum class Kind {
        colors,      ///< it has too many
        brightness,  ///< a Spectrum's bright colour beside one that is not
        width,       ///< a multicolour pixel that is not two wide
        palettes,    ///< its sub-palette is one too many
        foreign,     ///< it has no other fault than a colour that is not the machine's
    };

    Kind kind = Kind::colors;
    PixelRect cell;
    /// With the backdrop, where there is one.
    int colors = 0;
};

struct Verdict {
    /// As near as can be. With faults, it may be more than the machine holds.
    Tiled picture;
    Size size;
    int budget = 0;
    int colors = 0;
    /// Those that the machine cannot make.
    std::vector<Color> foreign;
    /// Those that were taken for one of its own.
    std::vector<std::pair<Color, Ink>> snapped;
    std::vector<CellFault> cells;
    /// For the cells that have no fault of their own. Over the machine's number, it is the fewest
    /// that were found.
    int palettes = 0;

    [[nodiscard]] bool too_large() const;
    [[nodiscard]] bool legal() const;
};

/// A clear pixel is the backdrop, or else black. Of a very large picture only the top left is read.
/// If it has the colour `backdrop`, no other is tried as that.
Verdict check_picture(const Image& image, const ConsoleRequest& request,
                      std::optional<Color> backdrop = {});

/// A sentence for each kind of fault; none if it is legal.
std::vector<std::string> describe_faults(const Verdict& verdict);

/// A sentence about the colours that were taken for the machine's; or empty.
std::string describe_snapping(const Verdict& verdict);

/// "It needs 300 tiles, and the budget is 256".
std::string describe_excess(size_t tiles, int budget);

/// "5 colours".
std::string describe_fault(const CellFault& fault);

}  // namespace afterglow
