// The look that is being edited, what is selected in it, and its undo history.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "look/look.hpp"

namespace afterglow {

/// A layer's number: its place in the stack, or one of these.
using LayerId = int;
inline constexpr LayerId source_layer = -1;
inline constexpr LayerId output_layer = -2;

class Editor {
public:
    [[nodiscard]] const Look& look() const { return now_.look; }
    /// Changes whenever the look does.
    [[nodiscard]] uint64_t revision() const { return revision_; }

    /// One step of the history. Steps with the same non-empty `gesture` merge until
    /// end_gesture(), so that one drag is one step.
    void commit(Look look, std::string_view gesture = {});
    void end_gesture() { gesture_.clear(); }
    [[nodiscard]] bool in_gesture() const { return !gesture_.empty(); }

    /// Corrects the look without a step of its own.
    void amend(Look look);

    /// Changes every look of the history alike.
    void rewrite(const std::function<void(Look&)>& change);

    void undo();
    void redo();
    [[nodiscard]] bool can_undo() const { return !past_.empty(); }
    [[nodiscard]] bool can_redo() const { return !future_.empty(); }

    [[nodiscard]] LayerId selection() const { return now_.selection; }
    void select(LayerId id);

    /// The output settings count as a layer. Nothing, for a source that is a picture.
    [[nodiscard]] std::optional<Layer> layer(LayerId id) const;
    void set_track(LayerId id, size_t param, Track track, std::string_view gesture = {});

    /// Goes back to an empty history.
    void forget();

private:
    struct State {
        Look look;
        LayerId selection = source_layer;
    };

    void travel(std::vector<State>& from, std::vector<State>& to);

    State now_;
    std::vector<State> past_;
    std::vector<State> future_;
    std::string gesture_;
    uint64_t revision_ = 1;
};

}  // namespace afterglow
