// Everything that the user is working on. It holds no GL object, so it outlives a lost context.
#pragma once

#include <string>
#include <vector>

#include "app/editor.hpp"
#include "app/keyframes.hpp"
#include "app/playback.hpp"
#include "app/view.hpp"
#include "effect/catalogue.hpp"
#include "scene/scene.hpp"
#include "work/table_cache.hpp"

namespace afterglow {

struct Notice {
    std::string text;
};

/// The picture as it travels in the link, if the user wants it to.
struct LinkedPicture {
    bool wanted = false;
    /// Of the picture and grid that `name` was made from; see app/picture_packer.hpp.
    uint64_t signature = 0;
    std::string name;  ///< empty if it is too large
    std::optional<Size> size;
    /// If not 0, the picture is the result of this many of the stack's effects.
    size_t applied = 0;
    /// Whether an edit to any effect calls for packing it again.
    bool follows_stack = false;
};

struct Session {
    Session(Catalogue effects, Worker& tasks) : catalogue(std::move(effects)), worker(tasks) {}

    Catalogue catalogue;
    Worker& worker;

    Editor editor;
    Playback playback;
    View view;
    Assets assets;
    std::string picture_name;
    bool picture_moves = false;
    bool picture_came_in_link = false;
    /// Small, and in few colours.
    bool picture_is_pixel_art = false;
    LinkedPicture linked_picture;
    /// For the platform to show and clear.
    std::vector<Notice> notices;

    /// Applies what it can, and says what it has skipped. A link's picture arrives later.
    void open_link(std::string_view link);
    /// Takes the stack from a link and keeps the source.
    void adopt_link(std::string_view link);

    /// Makes it the source, and keeps the stack.
    void open_picture(Image image, std::string name);
    /// The two halves of that. A moving picture's `length`, if positive, becomes the loop.
    void set_picture(Image image, std::string name, bool moving = false);
    void show_picture(double length = 0);
    void forget_picture();

    /// Every layer, in the history too, takes the new definition of its effect, if there is one.
    void set_catalogue(Catalogue fresh);

    /// Pauses at a place in the loop, from 0 to 1.
    void seek(double place);

    /// Call once a frame, with a clock in seconds.
    void tick(double now);

    /// On a parameter with keyframes this pauses, and sets the key at the playhead.
    void set_value(LayerId id, size_t param, Value value, std::string_view gesture = {});
    /// The same from text, which may also be a whole track.
    Result<> set_text(LayerId id, size_t param, std::string_view text,
                      std::string_view gesture = {});

    /// Adds the fade and plays it from the start.
    void add_fade(Fade fade);

    /// Lets the scene, or an effect's handle, have a gesture on the picture. False if none wants
    /// it.
    bool steer(const Gesture& gesture);

    /// Shows a failure as a notice.
    void report(const Result<>& result);

    /// The look as it is shared: with the paused moment and the picture, if it travels with the
    /// stack intact.
    [[nodiscard]] Look shared_look() const;
    /// The same for a link that is sent, whose picture may have effects already applied.
    [[nodiscard]] Look sent_look() const;
    [[nodiscard]] const Look& look() const { return editor.look(); }
    [[nodiscard]] std::optional<Layer> layer(LayerId id) const { return editor.layer(id); }
    [[nodiscard]] double phase() const { return phase_of(editor.look(), playback.time()); }
    [[nodiscard]] bool anything_moves() const { return picture_moves || moves(editor.look()); }
    [[nodiscard]] bool loading() const { return incoming_ != nullptr; }

private:
    std::optional<Look> read_link(std::string_view link);
    void receive_picture();
    [[nodiscard]] Look look_to_share(bool carries_picture) const;

    /// A link's picture that is being decoded, and the look that it came with.
    FuturePicture incoming_;
    Look incoming_look_;
};

}  // namespace afterglow
