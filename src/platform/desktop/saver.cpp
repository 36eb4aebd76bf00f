#include "platform/desktop/saver.hpp"

#include "palette/files/palette_file.hpp"

namespace afterglow {

Result<> Saver::start(const std::filesystem::path& path, Renderer& renderer) {
    if (busy()) return fail(quote_path(path_), " is still being saved; wait for it");
    if (session_.loading()) return fail("A file is still being opened; wait for it");
    const auto format = format_of_path(path);
    if (!format) return fail(quote_path(path), " names no format; end it in ", known_endings());
    FitRequest request = session_.export_request();
    request.plays_sheet = !format->is_still();
    order_.emplace(format, std::move(request), session_.fitter, renderer);
    path_ = path;
    renderer_ = &renderer;
    wake_();
    return {};
}

Result<bool> Saver::begin() {
    TRY(std::optional<Fitted> fitted, order_->surveyor.fit(order_->request, order_->fitter));
    if (!fitted) return false;
    if (!fitted->fault.empty()) return fail(fitted->fault);
    const SourceFacts source = source_facts(*fitted);
    const ExportSettings settings{suited_format(order_->format, fitted->look, source.motion)};
    TRY(ExportPlan plan,
        about(path_, plan_export(fitted->look, source, settings, order_->request.largest_side)));
    TRY(sink_, FileSink::create(plan.file, fitted->assets.source.soundtrack().get(), path_, inputs_,
                                wake_));
    if (const Result<> added = plan.atlas ? sink_->add_atlas(*plan.atlas) : Result<>(); !added)
        session_.report(fail("The sheet's JSON is not saved: ", added.error().message));
    exporter_.emplace(std::move(plan), std::move(*fitted));
    order_.reset();
    return true;
}

bool Saver::advance() {
    if (!busy()) return false;
    if (order_) {
        const Result<bool> begun = begin();
        if (!begun) end(tl::unexpected(begun.error()));
        if (begun != true) return !begun;
    }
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
    order_.reset();
    exporter_.reset();
    sink_.reset();
}

Result<> save_palette(const std::filesystem::path& path, const Palette& colors,
                      const Inputs& inputs) {
    RETURN_IF_FAILED(inputs.protect_from(path));
    if (colors.empty()) return fail("There is no palette to save yet");
    const std::string ending = lowercase(path.extension().string());
    const auto file = encode_palette(colors, replace_all(ending, ".", ""), path.stem().string());
    if (file) return write_file(path, *file);
    return fail(quote_path(path), " names no format; end it in .gpl, .hex or .png");
}

}  // namespace afterglow
