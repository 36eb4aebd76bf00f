// Saving the frame on show, or all that moves, while the window goes on.
#pragma once

#include <filesystem>

#include "app/session.hpp"
#include "platform/media/file_sink.hpp"
#include "render/surveyor.hpp"

namespace afterglow {

class Saver {
public:
    /// `tell` gets the news of a saved file; a failure becomes a notice. `wake` is called on
    /// another thread when advance() has more to do.
    Saver(Session& session, std::shared_ptr<const Inputs> inputs, std::function<void()> wake,
          std::function<void(std::string)> tell)
        : session_(session),
          inputs_(std::move(inputs)),
          wake_(std::move(wake)),
          tell_(std::move(tell)) {}

    /// The path's ending picks the format. `renderer` must last while busy().
    Result<> start(const std::filesystem::path& path, Renderer& renderer);

    /// Goes on by a frame, if it can. True if anything has changed.
    bool advance();

    [[nodiscard]] bool busy() const { return order_ || exporter_; }

    /// From 0 to 1, while busy().
    [[nodiscard]] float progress() const {
        return exporter_ ? static_cast<float>(exporter_->position()) / exporter_->file().frames : 0;
    }

private:
    /// A file whose look is still being fitted.
    struct Order {
        Order(const ExportFormat* to, FitRequest of, Fitter known, Renderer& renderer)
            : format(to), request(std::move(of)), fitter(std::move(known)), surveyor(renderer) {}

        const ExportFormat* format;
        FitRequest request;
        Fitter fitter;
        Surveyor surveyor;
    };

    Result<bool> begin();
    void end(const Result<>& outcome);

    Session& session_;
    std::shared_ptr<const Inputs> inputs_;
    std::function<void()> wake_;
    std::function<void(std::string)> tell_;
    std::filesystem::path path_;
    Renderer* renderer_ = nullptr;
    std::optional<Order> order_;
    std::optional<Exporter> exporter_;
    std::unique_ptr<FileSink> sink_;
};

/// The path's ending picks the format: .gpl, .hex or .png.
Result<> save_palette(const std::filesystem::path& path, const Palette& colors,
                      const Inputs& inputs);

}  // namespace afterglow
