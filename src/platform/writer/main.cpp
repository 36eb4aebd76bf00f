// The module of the Web Worker that writes exports and ports.

#include <emscripten/bind.h>

#include "look/link.hpp"
#include "platform/js/export_file.hpp"
#include "platform/js/serving.hpp"
#include "port/port.hpp"

namespace afterglow {
namespace {

using js::val;

class OpenExport {
public:
    /// A frame → what the file has given up, or ""; and its next bytes.
    Result<Parcel> write_frame(const FileSpec& file, const ExportFrame& frame) {
        if (!writer_) {
            writer_.emplace(file, [this](ByteView bytes) {
                written_.insert(written_.end(), bytes.begin(), bytes.end());
                return Result<>();
            });
        }
        RETURN_IF_FAILED(writer_->add(frame));
        Parcel reply{{writer_->remark()}, {}, std::exchange(written_, {})};
        if (frame.last) writer_.reset();
        return reply;
    }

private:
    std::optional<FileWriter> writer_;
    Bytes written_;
};

/// A target, a look's link, a time, the link for the README and the live controls, with the
/// reference's output; then its input; then each of the user's files, with its name, and each
/// effect's samples, with its place → a parcel for each file, with its path.
Result<std::vector<Parcel>> port_files(std::vector<Parcel> request) {
    const auto& words = request[0].words;
    TRY(ParsedLink link, parse_link(words[1], builtin_catalogue()));
    Assets assets{make_picture(std::move(request[1].image))};
    for (Parcel& file : std::span(request).subspan(2)) {
        const auto place = parse_number(file.words[0]);
        (place ? link.look.effects[static_cast<size_t>(*place)].measured.samples
               : assets.files[file.words[0]]) = make_picture(std::move(file.image));
    }
    PortRequest port{words[0],
                     {std::move(link.look), std::move(assets)},
                     parse_number(words[2]).value(),
                     std::move(request[0].image),
                     words[3],
                     std::move(request[0].bytes)};
    port.live = words[4];
    // The words end with a name and a link for each further palette.
    for (size_t i = 5; i < words.size(); i += 2) {
        TRY(ParsedLink other, parse_link(words[i + 1], builtin_catalogue()));
        port.add_palette({words[i], std::move(other.look)});
    }
    TRY(std::vector<PortFile> files, write_port(port));
    std::vector<Parcel> parcels;
    parcels.reserve(files.size());
    for (PortFile& file : files) parcels.push_back({{file.path}, {}, std::move(file.bytes)});
    return parcels;
}

val call(const std::string& job, const val& objects) {
    static OpenExport file;
    if (job == "write-frame") {
        return js::only(js::to_js(
            file.write_frame(js::file_from(objects[0]["file"]), js::frame_from(objects[0]))));
    }
    std::vector<Parcel> request;
    for (const val& object : objects) request.push_back(js::parcel_from(object));
    const auto files = port_files(std::move(request));
    if (!files) return js::only(js::to_js(files.error()));
    val replies = val::array();
    for (const Parcel& written : *files) replies.call<void>("push", js::to_js(written));
    return replies;
}

}  // namespace

EMSCRIPTEN_BINDINGS(writer) { emscripten::function("call", call); }

}  // namespace afterglow
