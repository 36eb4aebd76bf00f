// The module of the Web Worker that writes exports and ports.

#include "look/link.hpp"
#include "platform/js/records.hpp"
#include "port/port.hpp"

namespace afterglow {

struct WrittenFrame {
    /// The file's next.
    Bytes bytes;
    /// What the file has given up, or "".
    std::string remark;
};

JS_RECORD(WrittenFrame, bytes, remark);
JS_RECORD(PortFile, path, bytes);

namespace {

Result<WrittenFrame> write_frame(const FileSpec& file, const ExportFrame& frame) {
    static std::optional<FileWriter> writer;
    static Bytes written;
    if (!writer) {
        writer.emplace(file, [](ByteView bytes) {
            written.insert(written.end(), bytes.begin(), bytes.end());
            return Result<>();
        });
    }
    RETURN_IF_FAILED(writer->add(frame));
    WrittenFrame reply{std::exchange(written, {}), writer->remark()};
    if (frame.last) writer.reset();
    return reply;
}

Result<PortFiles> write_packed_port(PackedPort packed) {
    TRY(const PortTarget* target, find_port_target(packed.target));
    TRY(ParsedLink parsed, parse_link(packed.look, builtin_catalogue()));
    Assets assets{make_picture(std::move(packed.input))};
    for (const auto& [name, image] : packed.files) assets.files[name] = make_picture(*image);
    for (size_t place = 0; Image& samples : packed.samples) {
        if (!samples.empty())
            parsed.look.effects[place].measured.samples = make_picture(std::move(samples));
        ++place;
    }
    PortRequest port{.target = target,
                     .reference = {std::move(parsed.look), std::move(assets)},
                     .time = packed.time,
                     .output = std::move(packed.output),
                     .link = packed.link,
                     .notes = std::move(packed.notes),
                     .live = packed.live};
    for (const auto& [name, link] : packed.palettes) {
        TRY(ParsedLink other, parse_link(link, builtin_catalogue()));
        port.add_palette({name, std::move(other.look)});
    }
    return write_port(port);
}

}  // namespace

void js::define_module() {
    const Api api("Jobs");
    api.add("writeFrame file frame", write_frame);
    api.add("writePort port", write_packed_port);
}

}  // namespace afterglow
