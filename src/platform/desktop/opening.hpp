// Opening the user's files. They are read in the background, and a failure becomes a notice.
#pragma once

#include <filesystem>

#include "app/session.hpp"
#include "platform/files/inputs.hpp"
#include "platform/media/background.hpp"

namespace afterglow {

/// Keeps each file as it was when it was opened, for as long as undo or redo may need it. A video
/// stays on the disk.
class DiskFiles final : public FileStore {
public:
    /// `wake` is called on another thread when there is something to deliver.
    explicit DiskFiles(std::function<void()> wake) : background_(std::move(wake)) {}

    /// A picture becomes the source. A palette, a LUT or a preset goes to an effect that takes one.
    void open_path(Session& session, const std::filesystem::path& path, Fitting fitting);

    /// Gives the file to one palette, picture, LUT or preset parameter.
    void open_value(Session& session, const std::filesystem::path& path, LayerId id, size_t param);

    void open(const std::string& file, std::optional<Type> type, Reply reply) override;
    void open_preset(const std::string& file, PresetReply reply) override;

    /// Hands over what has been read or decoded, and says whether there was anything.
    bool deliver() { return background_.deliver(); }

    /// Every file that has been opened, so that none is saved over.
    [[nodiscard]] std::shared_ptr<const Inputs> inputs() const { return inputs_; }

private:
    struct Kept {
        std::filesystem::path path;
        /// Null for a video.
        std::shared_ptr<const Bytes> bytes;
    };
    struct Opened;

    /// These two run in the background.
    Result<Opened> read(const std::filesystem::path& path, std::optional<Type> type);
    Result<Opened> decode_kept(const Kept& kept, std::optional<Type> type);
    void use_preset(Session& session, const std::filesystem::path& path);
    void keep(Session& session, const Opened& opened);

    std::map<std::string, Kept> kept_;
    std::shared_ptr<Inputs> inputs_ = std::make_shared<Inputs>();
    Background background_;
};

}  // namespace afterglow
