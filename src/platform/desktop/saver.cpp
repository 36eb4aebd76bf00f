#include "platform/desktop/saver.hpp"

#include "image/movie.hpp"
#include "look/link.hpp"
#include "look/schedule.hpp"
#include "palette/palette_file.hpp"
#include "platform/files/input_file.hpp"
#include "platform/files/output_file.hpp"

namespace afterglow {

/// The two threads take turns with it: one renders a frame, then the other writes it.
struct Saver::Export {
    std::filesystem::path path;
    std::optional<MovieFormat> format;  ///< none for a still
    Look look;
    Assets assets;
    std::string link;
    std::vector<Moment> moments;
    size_t written = 0;
    std::optional<OutputFile> file;
    std::unique_ptr<MovieWriter> movie;

    Result<> write(const Image& image, const Palette& palette) {
        if (!format) return write_file(path, encode_png(image, {link, palette}));
        if (!movie) {
            TRY(OutputFile created, OutputFile::create(path));
            file.emplace(std::move(created));
            const MovieOptions options{.size = image.size(),
                                       .frames = static_cast<int>(moments.size()),
                                       .png = {link, palette}};
            TRY(movie, start_movie(*format, options,
                                   [this](ByteView bytes) { return file->write(bytes); }));
        }
        RETURN_IF_FAILED(movie->add(image, moments[written].delay_ms));
        if (written + 1 < moments.size()) return {};
        RETURN_IF_FAILED(movie->finish());
        return file->commit();
    }
};

Result<> Saver::start(const std::filesystem::path& path, FrameQueue& queue) {
    if (busy()) return fail(quote_path(export_->path), " is still being saved; wait for it");
    const auto next =
        std::make_shared<Export>(path, std::nullopt, session_.editor.look(), session_.assets);
    Look shared = session_.shared_look();
    const std::string ending = lowercase(path.extension().string());
    if (ending == ".png") {
        next->moments = {{session_.playback.time()}};
        if (moves(shared)) shared.time = session_.playback.time();
    } else if (ending == ".gif" || ending == ".apng") {
        next->format = ending == ".gif" ? MovieFormat::gif : MovieFormat::apng;
        TRY(next->moments, schedule_loop(next->look, default_fps));
        shared.time.reset();
    } else {
        return fail(quote_path(path), " names no format; end it in .png, .gif or .apng");
    }
    next->link = format_link(shared);
    export_ = next;
    render_next(queue);
    return {};
}

float Saver::progress() const {
    return static_cast<float>(export_->written) / export_->moments.size();
}

void Saver::render_next(FrameQueue& queue) {
    const auto go_on = [this, &queue](const Result<>& written) {
        if (!written || ++export_->written == export_->moments.size()) return end(written);
        render_next(queue);
    };
    const auto write = [this, go_on](const Result<const Frame*>& frame) {
        if (!frame)
            return end(fail(quote_path(export_->path), " was not saved: ", frame.error().message));
        background_.run([task = export_, image = (*frame)->result.read(),
                         palette = (*frame)->palette] { return task->write(image, palette); },
                        go_on);
    };
    queue.request(export_->look, export_->assets, export_->moments[export_->written].time, write);
}

void Saver::end(const Result<>& outcome) {
    if (outcome) tell_(concat("Saved ", quote_path(export_->path)));
    session_.report(outcome);
    export_.reset();
}

Result<> save_palette(const std::filesystem::path& path, const Palette& colors) {
    if (colors.empty()) return fail("There is no palette to save yet");
    const std::string ending = lowercase(path.extension().string());
    const auto file = encode_palette(colors, replace_all(ending, ".", ""), path.stem().string());
    if (file) return write_file(path, *file);
    return fail(quote_path(path), " names no format; end it in .gpl, .hex or .png");
}

}  // namespace afterglow
