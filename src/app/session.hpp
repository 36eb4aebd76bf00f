// Everything that the user is working on. It holds no GL object, so it outlives a lost context.
#pragma once

#include <string>
#include <vector>

#include "app/editing/editor.hpp"
#include "app/editing/keyframes.hpp"
#include "app/editing/region_anchor.hpp"
#include "app/files/open_files.hpp"
#include "app/files/open_presets.hpp"
#include "app/output/sharing.hpp"
#include "app/playback.hpp"
#include "app/view.hpp"
#include "core/limits.hpp"
#include "effect/catalogue.hpp"
#include "fit/fit.hpp"
#include "scene/scene.hpp"

namespace afterglow {

/// A link that is over the budget, and waits for the user's word.
struct HeldLink {
    std::string link;
    std::string cause;
};

/// A layer with the values that it had before its code was changed, and as that has left it.
struct Rewriting {
    Layer origin;
    Layer result;
};

/// Who decides whether a new picture is a sheet, and whether its pixels are kept.
enum class Fitting : uint8_t {
    /// The look was for another picture. This one is whole, and pixel art keeps its pixels.
    guessed,
    /// The look was given together with this picture.
    as_linked,
};

class Session {
public:
    Session(Catalogue effects, Worker& tasks, FileStore& store)
        : catalogue(std::move(effects)), worker(tasks), files_(store, tasks), presets_(store) {}
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    Catalogue catalogue;
    Worker& worker;

    Editor editor{[this] { follow_document(); },
                  [this](const Look& origin, const Look& before, Look& edited) {
                      anchor_regions(origin, before, edited, source_size(), look());
                  }};
    Fitter fitter;
    Playback playback;
    View view;
    Sharing sharing;
    /// While a layer's code is being edited; see app/editing/code_edits.hpp.
    std::optional<Rewriting> rewriting;
    /// For the platform to show and clear.
    std::vector<std::string> notices;

    /// The look as it is drawn. The editor has it as the user chose it.
    [[nodiscard]] const Fitted& fitted() const { return fitted_; }
    [[nodiscard]] const Look& look() const { return fitted_.look; }
    [[nodiscard]] const Source& source() const { return editor.document().source; }
    [[nodiscard]] const Assets& assets() const { return fitted_.assets; }
    /// Changes whenever the look or the assets do.
    [[nodiscard]] uint64_t revision() const { return revision_; }
    /// Whether a file that the document names is still being loaded.
    [[nodiscard]] bool loading() const { return files_.loading() || presets_.loading(); }
    /// Whether the look waits for its survey. During a drag it does with the last one.
    [[nodiscard]] bool measuring() const { return fitted_.survey && !editor.in_gesture(); }
    /// Call when the fitter has learnt something.
    void refit();

    /// Applies what it can, and says what it has skipped. The source is `source` if that is given,
    /// as on coming back to a document; or else the link's picture; or else it stays.
    void open_link(std::string_view link, const std::optional<Source>& source = {});
    /// Takes the stack from a link and keeps the source.
    void adopt_link(std::string_view link);
    /// Opens the link that a saved picture carries, on the source that was open before that file.
    void restore_look(std::string_view link, std::string_view file);
    [[nodiscard]] const std::optional<HeldLink>& held_link() const { return held_; }
    void open_held_link();

    /// Makes it the source, and keeps the stack.
    void open_picture(const Source& source, Footage footage, Fitting fitting = Fitting::guessed);
    /// Makes the picture a sheet: by its JSON, or by the grid that it seems to have.
    Result<> use_atlas(std::string json);
    void cut_into_frames();
    /// Gives the frames as much room as the look needs.
    void pad_frames();
    /// Null goes back to the picture.
    void choose_scene(const SharedDefinition& scene);
    /// Plays one of the source's animations from its start; or, for "", all its frames.
    void choose_tag(std::string tag);
    /// Leaves only that part of a clip in use.
    void cut_clip(TimeRange range);
    /// For a parameter that is about to be given `file`.
    void add_file(const std::string& file, Type type, Picture picture);
    /// Puts a preset that has just been imported in the stack. `file` is its "asset-HASH".
    void use_preset(const std::string& file, Preset preset);
    /// Back to an empty document, with no history.
    void forget();

    /// Every layer, in the history too, takes the new definition of its effect, if there is one.
    void set_catalogue(Catalogue fresh);
    /// The GPU's texture limit.
    void set_largest_side(int side);
    [[nodiscard]] int largest_side() const { return largest_side_; }

    /// Code that has hung or lost the GPU, by its definition's hash, is bypassed wherever it turns
    /// up, until the user turns it on.
    void bar(uint64_t code);
    [[nodiscard]] const std::set<uint64_t>& barred() const { return barred_; }
    void bypass(size_t effect, bool off);
    /// A look that is not the document's, fit for a thumbnail: with the presets that are at hand,
    /// and with what is barred or not at hand bypassed.
    [[nodiscard]] Look runnable(Look look) const;

    /// Pauses at a place in the loop, from 0 to 1.
    void seek(double place);

    /// Call once a frame, with a clock in seconds.
    void tick(double now);

    /// As Editor::layer(), but a photograph has none.
    [[nodiscard]] std::optional<Layer> layer(LayerId id) const;

    /// On a parameter with keyframes this pauses, and sets the key at the playhead.
    void set_value(LayerId id, size_t param, Value value, std::string_view gesture = {});
    /// The same from text, which may also be a whole track.
    Result<> set_text(LayerId id, size_t param, std::string_view text,
                      std::string_view gesture = {});

    /// Writes the grid that was found into the effect that seeks it, to be corrected there.
    void freeze_grid(LayerId id);

    /// Adds the fade and plays it from the start.
    void add_fade(Fade fade);

    /// Lets the scene, an effect's handle, or a selected effect that picks colours, have a gesture
    /// on the picture. False if none wants it. `unscaled` is that of the frame on show.
    bool steer(const Gesture& gesture, std::span<const Picture> unscaled = {});

    /// Shows a failure as a notice.
    void report(const Result<>& result);

    /// Lets the effects' present pictures travel in the link that is sent, or keeps them back.
    void send_second_pictures(bool wanted);
    /// What the source's picture shares that link with.
    [[nodiscard]] Look look_to_send() const;

    /// For the address: the user's look, its paused moment, and a picture that came in a link.
    /// Their own never goes there, since nothing can take an address out of a browser's history.
    [[nodiscard]] Look address_look() const;
    /// The same for a link that is sent, with the picture if that is to travel.
    [[nodiscard]] Look sent_look() const;
    /// For an export or a port: the document at the moment on show.
    [[nodiscard]] FitRequest export_request() const;

    [[nodiscard]] Size source_size() const { return fitted_.source_size; }
    [[nodiscard]] double phase() const { return phase_of(look(), playback.time()); }
    [[nodiscard]] bool anything_moves() const { return moves_; }
    /// Small, and in few colours.
    [[nodiscard]] bool picture_is_pixel_art() const { return pixel_art_; }
    /// The grid of a picture that looks like a sprite sheet.
    [[nodiscard]] const std::optional<SheetGrid>& guessed_grid() const { return guessed_grid_; }

private:
    std::optional<Look> read_link(std::string_view link);
    void open_look(Look look, std::optional<Source> source);
    void follow_document();
    bool pick_color(const Gesture& click, std::span<const Picture> unscaled);

    OpenFiles files_;
    OpenPresets presets_;
    std::set<uint64_t> barred_;
    Fitted fitted_ = fitter.fit({});
    uint64_t revision_ = 1;
    int largest_side_ = limits::side;
    std::optional<HeldLink> held_;
    /// The source that `sharing` is about, and the picture that the view was fitted to.
    std::string shared_file_;
    uint64_t shown_picture_ = 0;
    bool moves_ = false;
    bool pixel_art_ = false;
    /// Pixel art, or a picture with clear parts.
    bool game_art_ = false;
    std::optional<SheetGrid> guessed_grid_;
    bool lowered_ = false;
    std::string lack_;
};

}  // namespace afterglow
