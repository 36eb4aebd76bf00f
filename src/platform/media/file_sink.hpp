// An export's frames into files, on a thread of their own. The window and the command line share
// it.
#pragma once

#include "app/output/exporter.hpp"
#include "platform/files/inputs.hpp"
#include "platform/files/output_file.hpp"
#include "platform/media/background.hpp"
#include "platform/media/video_writer.hpp"
#include "sheet/sheet.hpp"

namespace afterglow {

/// By its ending. A ".png" with a counter in its name is numbered frames. Null if it has no such
/// ending.
const ExportFormat* format_of_path(const std::filesystem::path& path);

/// Those endings, for a message.
std::string known_endings();

/// The files appear together once the last frame has been written. Messages name the file.
class FileSink final : public FrameSink {
public:
    /// `wake` is called on the other thread whenever ready() has something new to say.
    static Result<std::unique_ptr<FileSink>> create(const FileSpec& file, const Soundtrack* sound,
                                                    std::filesystem::path path,
                                                    std::shared_ptr<const Inputs> inputs,
                                                    std::function<void()> wake);

    /// Puts the sheet's JSON beside it, unless a file has that name that we did not write for this
    /// sheet. Before any frame.
    Result<> add_atlas(const Sheet& sheet);

    Result<bool> ready() override;
    void add(ExportFrame frame) override;

    /// Once it has been written: its name and what it has given up to be small enough, or nothing.
    [[nodiscard]] std::string remark() const;

private:
    FileSink(const FileSpec& file, std::filesystem::path path, std::shared_ptr<const Inputs> inputs,
             std::function<void()> wake);
    Result<> open(const std::filesystem::path& path);
    Result<> write(const ExportFrame& frame);

    bool numbered_;
    std::filesystem::path path_;
    std::shared_ptr<const Inputs> inputs_;
    std::vector<OutputFile> drafts_;
    std::optional<OutputFile> atlas_;
    FileWriter writer_;
    std::optional<VideoWriter> video_;
    Result<bool> ready_ = true;
    Background background_;  ///< last, so that it ends before the rest goes
};

}  // namespace afterglow
