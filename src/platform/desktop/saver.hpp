// Saving the frame on show, or one loop, while the window goes on.
#pragma once

#include <filesystem>

#include "app/frame_queue.hpp"
#include "app/session.hpp"
#include "platform/media/background.hpp"

namespace afterglow {

class Saver {
public:
    /// `tell` gets the news of a saved file. A failure becomes a notice.
    Saver(Session& session, Background& background, std::function<void(std::string)> tell)
        : session_(session), background_(background), tell_(std::move(tell)) {}

    /// The path's ending picks the format: .png, .gif or .apng. `queue` must last while busy().

    Result<> start(const std::filesystem::path& path, FrameQueue& queue);

    [[nodiscard]] bool busy() const { return export_ != nullptr; }

    /// From 0 to 1, while busy().
    [[nodiscard]] float progress() const;

private:
    struct Export;

    void render_next(FrameQueue& queue);
    void end(const Result<>& outcome);

    Session& session_;
    Background& background_;
    std::function<void(std::string)> tell_;
    std::shared_ptr<Export> export_;
};

/// The path's ending picks the format: .gpl, .hex or .png.
Result<> save_palette(const std::filesystem::path& path, const Palette& colors);

}  // namespace afterglow
