// Fitting a look to its source. The page, the window, the command line, batches and ports all draw
// what this gives, so one look on one source has one result.
#pragma once

#include <list>

#include "core/limits.hpp"
#include "fit/console_source.hpp"
#include "fit/overflow.hpp"
#include "fit/survey.hpp"
#include "look/document.hpp"

namespace afterglow {

struct FitRequest {
    Document document;
    /// Its source is the whole file.
    Assets assets;
    /// The GPU's texture limit.
    int largest_side = limits::side;
    /// Whether a whole sheet plays its frames in turn, as it does in a moving export.
    bool plays_sheet = false;
    /// A game has other pictures than the source, and may turn a bypassed effect on, so a port
    /// needs measurements that a frame can do without.
    bool for_port = false;
    /// Tiles need not fill a screen, so art keeps its size.
    bool for_tiles = false;
};

struct Fitted {
    /// With its loop, its scale, its kept pixels, its grid, and what its effects have measured.
    Look look;
    /// Its source is the part in use: cut into a sheet's frames, by its tag, and in time.
    Assets assets;
    /// Of the frames that the look is given.
    Size source_size;
    /// The next thing to measure. Until there is none, the look has the last fit's measurements.
    std::optional<Survey> survey;

    /// Why the source cannot be cut as the document says. It is then used as far as it can be.
    std::string fault;
    /// Why the scale or the scene's size is lower than was asked for; or empty.
    std::string too_large;
    Overflow overflow;
    /// Whether the loop is the whole source's length, which a link need not give.
    bool has_own_length = false;

    /// What an effect needs and has not got, such as a grid or a letter, as a sentence; or "".
    [[nodiscard]] std::string lack() const;
    /// What was amiss in a sheet's description; or empty.
    [[nodiscard]] std::string sheet_remark() const;
    /// The look that gives this one again on the same file.
    [[nodiscard]] Look linked() const;
};

/// It remembers what is slow to come by, so fitting again after an edit is quick.
class Fitter {
public:
    Fitted fit(const FitRequest& request);

    /// Takes the result of the survey with this key.
    void learn(uint64_t key, Picture measurement);

private:
    /// The source as it was last cut.
    struct Part {
        uint64_t sheet_id = 0;
        uint64_t id = 0;
        Footage whole;
        Result<Footage> sheet;
        Footage in_use;
        std::string fault;
        std::vector<PixelRect> sprites;
        std::optional<ConsoleSource> traits;
    };

    void choose_part(const FitRequest& request, bool cycles);
    void measure(Fitted& fitted, const FitRequest& request);
    /// Records the measurement if it is known, and else asks for it, unless another is asked for
    /// first.
    bool recall(Fitted& fitted, Survey::Kind kind, size_t place, int largest_side);

    Part part_;
    /// The most recently used first.
    std::list<std::pair<uint64_t, Picture>> measurements_;
    Look last_;
};

/// Says what has been lowered, or is empty.
std::string describe_lowering(const Look& chosen, const Look& fitted);

/// The document as it would be with another picture opened: what was the last one's is gone, and
/// the new one keeps its pixels if it is pixel art.
Document with_source(Document document, Source source, const Footage& footage);

}  // namespace afterglow
