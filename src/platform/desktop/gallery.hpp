// Cards that show a look, with thumbnails that are rendered one at a time as they come into view.
#pragma once

#include <imgui.h>

#include <map>

#include "app/drawing/graphics.hpp"

namespace afterglow {

/// It must not outlive the graphics.
class Gallery {
public:
    Gallery(const Session& session, Graphics& graphics) : session_(session), graphics_(graphics) {}

    /// Shows the stack of `link` on the current source, or, if `own_source`, the link's own scene
    /// or else the user's picture. True if it was clicked.
    bool card(const std::string& link, bool own_source, ImVec2 size, bool chosen);

    /// Call between frames. Starts a thumbnail that the last one lacked, and says if there was one.
    bool update(double pixel_ratio);

    /// Has every thumbnail drawn again.
    void refresh() {
        for (auto& [subject, thumbnail] : thumbnails_) thumbnail.signature.reset();
    }

private:
    struct Thumbnail {
        std::optional<gl::Texture> texture;
        std::optional<uint64_t> signature;  ///< of the source that it shows
    };

    struct Wish {
        std::string link;
        bool own_source;
        ImVec2 size;
        uint64_t signature;
    };

    const Session& session_;
    Graphics& graphics_;
    std::map<std::pair<std::string, bool>, Thumbnail> thumbnails_;
    std::optional<Wish> wish_;
    bool rendering_ = false;
};

}  // namespace afterglow
