// The document that is being edited, what is selected in it, and its undo history.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "look/document.hpp"

namespace afterglow {

/// A layer's number: its place in the stack, or one of these.
using LayerId = int;
inline constexpr LayerId source_layer = -1;
inline constexpr LayerId output_layer = -2;

class Editor {
public:
    /// Completes an edit of a look. It is given the look before this step of the history, and as
    /// the edit found it, which differ during a drag.
    using Adjust = std::function<void(const Look& origin, const Look& before, Look& edited)>;

    /// `changed` is called after every change of the document.
    Editor(std::function<void()> changed, Adjust adjust)
        : changed_(std::move(changed)), adjust_(std::move(adjust)) {}

    /// Whether the source has frames of its own, and so can be cut in time.
    bool has_clip = false;

    [[nodiscard]] const Document& document() const { return now_.document; }
    [[nodiscard]] const Look& look() const { return now_.document.look; }

    /// One step of the history. Steps with the same non-empty `gesture` merge until
    /// end_gesture(), so that one drag is one step.
    void commit(Document document, std::string_view gesture = {});
    /// The same for an edit of the look, which is adjusted.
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

    /// The output and a picture are only dressed as layers, and have no keyframes.
    [[nodiscard]] bool has_keyframes(LayerId id) const {
        return id >= 0 || (id == source_layer && look().scene);
    }
    [[nodiscard]] LayerId selection() const { return now_.selection; }
    void select(LayerId id);

    /// The output settings count as a layer. Nothing, for a source that is a picture.
    [[nodiscard]] std::optional<Layer> layer(LayerId id) const;
    void set_track(LayerId id, size_t param, Track track, std::string_view gesture = {});

    /// The source that was last open, leaving aside one file; or else the sample.
    [[nodiscard]] Source source_other_than(std::string_view file) const;
    /// The files that undo or redo may need, and the document's own.
    [[nodiscard]] FileNames files() const;

    /// Goes back to an empty history.
    void forget();

private:
    struct State {
        Document document;
        LayerId selection = source_layer;
    };

    void travel(std::vector<State>& from, std::vector<State>& to);

    State now_;
    std::vector<State> past_;
    std::vector<State> future_;
    std::string gesture_;
    std::function<void()> changed_;
    Adjust adjust_;
};

}  // namespace afterglow
