#include "platform/desktop/saver.hpp"

#include "palette/palette_file.hpp"

namespace afterglow {

Result<> Saver::start(const std::filesystem::path& path, Renderer& renderer) {
    if (busy()) return fail(quote_path(path_), " is still being saved; wait for it");
    if (session_.loading()) return fail("A file is still being opened; wait for it");
    const auto format = format_of_path(path);
    if (!format) return fail(quote_path(path), " names no format; end it in ", known_endings);
    const Look look = session_.shown_look();
    const int largest_side = renderer.options().largest_side;
    const SourceFacts source = source_facts(look, session_.assets().source, largest_side);
    const ExportSettings settings{suited_format(*format, look, source.motion)};
    TRY(ExportPlan plan, about(path, plan_export(look, source, settings, largest_side)));
    TRY(sink_,
        FileSink::create(plan.file, session_.assets().source.soundtrack().get(), path, {}, wake_));
    if (plan.atlas) session_.report(sink_->add_atlas(*plan.atlas));
    exporter_.emplace(std::move(plan), look, session_.assets());
    path_ = path;
    renderer_ = &renderer;
    wake_();
    return {};
}

bool Saver::advance() {
    if (!busy()) return false;
    const auto progress = exporter_->advance(*renderer_, *sink_, 0);
    if (progress == Exporter::Progress::advanced) return true;
    if (progress == Exporter::Progress::waiting) return false;
    const Result<bool> written = progress ? sink_->ready() : tl::unexpected(progress.error());
    if (written && !*written) return false;
    end(written.map([](bool) {}));
    return true;
}

void Saver::end(const Result<>& outcome) {
    if (outcome) {
        tell_(concat("Saved ", quote_path(path_)));
    } else {
        session_.report(fail("Nothing was saved: ", outcome.error().message));
    }
    exporter_.reset();
    sink_.reset();
}

Result<> save_palette(const std::filesystem::path& path, const Palette& colors) {
    if (colors.empty()) return fail("There is no palette to save yet");
    const std::string ending = lowercase(path.extension().string());
    const auto file = encode_palette(colors, replace_all(ending, ".", ""), path.stem().string());
    if (file) return write_file(path, *file);
    return fail(quote_path(path), " names no format; end it in .gpl, .hex or .png");
}

}  // namespace afterglow
