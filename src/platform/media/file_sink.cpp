#include "platform/media/file_sink.hpp"

#include "platform/files/frame_names.hpp"
#include "platform/files/input_file.hpp"
#include "sheet/atlas.hpp"

namespace afterglow {

const ExportFormat* format_of_path(const std::filesystem::path& path) {
    const std::string ending = lowercase(path.extension().string());
    const ExportFormat* format = export_format_named(replace_all(ending, ".", ""));
    if (ending == ".png" && has_counter(path)) return export_format_named("frames");
    return format && among(format->endings, ending) ? format : nullptr;
}

std::string known_endings() {
    std::vector<std::string_view> endings;
    for (const ExportFormat& format : export_formats()) {
        if (format.kind != ExportFormat::program &&
            std::ranges::count(endings, format.ending()) == 0)
            endings.push_back(format.ending());
    }
    return concat(join(endings, ", "), ", or a console's ending such as .nes");
}

FileSink::FileSink(const FileSpec& file, std::filesystem::path path,
                   std::shared_ptr<const Inputs> inputs, std::function<void()> wake)
    : numbered_(file.format->kind == ExportFormat::frames),
      path_(std::move(path)),
      inputs_(std::move(inputs)),
      writer_(file, [this](ByteView bytes) { return drafts_.back().write(bytes); }),
      background_(std::move(wake)) {}

Result<std::unique_ptr<FileSink>> FileSink::create(const FileSpec& file, const Soundtrack* sound,
                                                   std::filesystem::path path,
                                                   std::shared_ptr<const Inputs> inputs,
                                                   std::function<void()> wake) {
    std::unique_ptr<FileSink> sink(
        new FileSink(file, std::move(path), std::move(inputs), std::move(wake)));
    if (!sink->numbered_) RETURN_IF_FAILED(sink->open(sink->path_));
    if (file.format->kind == ExportFormat::video) {
        TRY(sink->video_,
            VideoWriter::start(file, sound, sink->drafts_[0].descriptor(), sink->path_));
    }
    return sink;
}

Result<> FileSink::add_atlas(const Sheet& sheet) {
    std::error_code error;
    if (path_ == "-" || std::filesystem::is_other(path_, error)) return {};
    const auto [ending, text] = write_atlas(sheet, path_.filename().string());
    const auto path = std::filesystem::path(path_).replace_extension(ending);
    RETURN_IF_FAILED(inputs_->protect_from(path));
    if (path == path_ ||
        (std::filesystem::exists(path, error) &&
         !was_written_for(read_file(path).value_or(Bytes()), path_.filename().string())))
        return fail(quote_path(path),
                    " is there already, and was not written for this sheet; move it, or choose "
                    "another name");
    TRY(OutputFile draft, OutputFile::create(path));
    RETURN_IF_FAILED(draft.write(bytes_of(text)));
    atlas_.emplace(std::move(draft));
    return {};
}

Result<bool> FileSink::ready() {
    background_.deliver();
    return ready_;
}

void FileSink::add(ExportFrame frame) {
    ready_ = false;
    background_.run([this, frame = std::move(frame)] { return write(frame); },
                    [this](const Result<>& written) { ready_ = written.map([] { return true; }); });
}

std::string FileSink::remark() const {
    const std::string& text = video_ ? video_->remark() : writer_.remark();
    return text.empty() ? "" : concat(quote_path(path_), ": ", text);
}

Result<> FileSink::open(const std::filesystem::path& path) {
    RETURN_IF_FAILED(inputs_->protect_from(path));
    TRY(OutputFile draft, OutputFile::create(path));
    mark_as_ours(draft.descriptor());
    drafts_.push_back(std::move(draft));
    return {};
}

Result<> FileSink::write(const ExportFrame& frame) {
    if (!numbered_) RETURN_IF_FAILED(video_ ? video_->add(frame) : writer_.add(frame));
    for (size_t i = 0; numbered_ && i < frame.delays_ms.size(); ++i) {
        RETURN_IF_FAILED(open(frame_path(path_, static_cast<int>(drafts_.size()) + 1)));
        RETURN_IF_FAILED(writer_.add(frame));
        RETURN_IF_FAILED(drafts_.back().close());
    }
    if (!frame.last) return {};
    for (OutputFile& draft : drafts_) RETURN_IF_FAILED(draft.commit());
    return atlas_ ? atlas_->commit() : Result<>();
}

}  // namespace afterglow
