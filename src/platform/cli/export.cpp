#include "platform/cli/export.hpp"

#include "platform/cli/console.hpp"
#include "platform/cli/timing.hpp"
#include "platform/files/input_file.hpp"
#include "platform/files/output_file.hpp"
#include "platform/media/video_writer.hpp"

namespace afterglow {
namespace {

namespace fs = std::filesystem;

/// Numbered PNG files, which all appear together at the end.
class FramesWriter final : public MovieWriter {
public:
    FramesWriter(fs::path pattern, PngOptions options, const Inputs& inputs)
        : pattern_(std::move(pattern)), options_(std::move(options)), inputs_(inputs) {}

    Result<> add(const Image& frame, int /*delay_ms*/) override {
        const fs::path path = frame_path(pattern_, static_cast<int>(files_.size()) + 1);
        RETURN_IF_FAILED(inputs_.protect_from(path));
        TRY(OutputFile file, OutputFile::create(path));
        RETURN_IF_FAILED(file.write(encode_png(frame, options_)));
        return files_.emplace_back(std::move(file)).close();
    }

    Result<> finish() override {
        for (OutputFile& file : files_) RETURN_IF_FAILED(file.commit());
        return {};
    }

private:
    fs::path pattern_;
    PngOptions options_;
    const Inputs& inputs_;
    std::vector<OutputFile> files_;
};

Result<OutputFile> create_output(const Export& job, const ExportOptions& options) {
    RETURN_IF_FAILED(options.inputs.protect_from(job.out));
    return OutputFile::create(job.out);
}

Result<Picture> source_frame(const Footage& footage, int index) {
    if (index == 0) return footage.first;
    return footage.frame(index).map(make_picture);
}

Assets assets_of(const Export& job, const Footage& footage, Picture source) {
    Assets assets = job.assets;
    if (source) assets.source = std::move(source);
    if (!footage.delays.empty()) assets.first_frame = footage.first;
    return assets;
}

void warn_if_reduced(const Export& job, const Rendered& rendered) {
    if (!rendered.reduced) return;
    warn(concat(quote_path(job.name),
                ": the picture is larger than the GPU's largest texture, so it was reduced to ",
                format_size(*rendered.reduced)));
}

/// `file` is empty for numbered frames.
Result<std::unique_ptr<MovieWriter>> start_writer(const Export& job, const ExportOptions& options,
                                                  const Timing& timing, const Rendered& first,
                                                  std::optional<OutputFile>& file) {
    const Size size = first.image->size();
    const PngOptions png{job.link, first.palette};
    MovieFormat format = MovieFormat::sheet;
    switch (options.format) {
        case OutputFormat::frames:
            return std::make_unique<FramesWriter>(job.out, png, options.inputs);
        case OutputFormat::mp4:
        case OutputFormat::webm:
            return start_video({options.format, size, job.look.background}, timing.moments,
                               file->descriptor(), job.out);
        case OutputFormat::gif:
            format = MovieFormat::gif;
            break;
        case OutputFormat::apng:
            format = MovieFormat::apng;
            break;
        default:
            break;
    }
    const MovieOptions movie{size, static_cast<int>(timing.moments.size()), options.play_once,
                             options.columns, png};
    return about(job.out, start_movie(format, movie,
                                      [&file](ByteView bytes) { return file->write(bytes); }));
}

}  // namespace

Result<std::future<Result<>>> export_still(Studio& studio, const Export& job, Footage footage,
                                           const ExportOptions& options) {
    TRY(OutputFile file, create_output(job, options));
    const double time = job.look.time.value_or(0);
    TRY(Picture source,
        source_frame(footage, footage.delays.empty() ? 0 : frame_at(footage.delays, time)));
    // The studio gets the only hold on the picture, and frees it as soon as it can.
    Assets assets = assets_of(job, std::exchange(footage, {}), std::move(source));
    TRY(Rendered rendered, about(job.name, studio.render(job.look, std::move(assets), time,
                                                         Studio::Source::released)));
    warn_if_reduced(job, rendered);
    return std::async(
        std::launch::async,
        [link = job.link](OutputFile output, const Rendered& frame) -> Result<> {
            RETURN_IF_FAILED(output.write(encode_png(*frame.image, {link, frame.palette})));
            return output.commit();
        },
        std::move(file), std::move(rendered));
}

Result<> export_movie(Studio& studio, const Export& job, const Footage& footage,
                      const ExportOptions& options) {
    TRY(const Timing timing, time_export(job.look, footage.delays, options.format, options.fps));
    std::optional<OutputFile> file;
    if (options.format != OutputFormat::frames) {
        TRY(OutputFile created, create_output(job, options));
        file.emplace(std::move(created));
    }
    const auto decode_frame = [&](size_t i) {
        const int index = i < timing.source_frames.size() ? timing.source_frames[i] : 0;
        return std::async(index == 0 ? std::launch::deferred : std::launch::async, source_frame,
                          std::cref(footage), index);
    };

    // One frame is decoded while the one before is rendered, and the one before that is encoded.
    Progress progress(timing.moments.size(), "frames");
    std::unique_ptr<MovieWriter> writer;
    std::future<Result<Picture>> decoding = decode_frame(0);
    std::future<Result<>> encoding;
    for (size_t i = 0; i < timing.moments.size(); ++i) {
        progress.show(i);
        const Moment moment = timing.moments[i];
        TRY(const Picture source, decoding.get());
        decoding = decode_frame(i + 1);
        TRY(const Rendered rendered,
            about(job.name, studio.render(job.look, assets_of(job, footage, source), moment.time)));
        if (i == 0) {
            warn_if_reduced(job, rendered);
            TRY(writer, start_writer(job, options, timing, rendered, file));
        } else {
            RETURN_IF_FAILED(encoding.get());
        }
        encoding = std::async(std::launch::async, [&writer, image = rendered.image, moment] {
            return writer->add(*image, moment.delay_ms);
        });
    }
    RETURN_IF_FAILED(encoding.get());
    RETURN_IF_FAILED(writer->finish());
    return file ? file->commit() : Result<>();
}

}  // namespace afterglow
