#include "platform/worker/jobs.hpp"

#include "effect/asset_name.hpp"
#include "image/format.hpp"
#include "image/hdr.hpp"
#include "image/resample.hpp"
#include "look/link.hpp"
#include "palette/lut.hpp"
#include "palette/palette_file.hpp"
#include "port/port.hpp"
#include "sheet/atlas.hpp"
#include "work/open_asset.hpp"

namespace afterglow {
namespace {

Image reduced_to(Image image, Size size) {
    return image.size() == size ? std::move(image) : reduce(image, size);
}

}  // namespace

Result<Parcel> Jobs::classify(const Parcel& file) {
    const Format format = identify(file.bytes);
    const char* kind = is_meant_as_picture(file.words[0], file.bytes) ? "picture" : "other";
    if (format >= Format::avif && format <= Format::svg) kind = "browser";
    if (is_video(format)) kind = "video";
    if (looks_like_palette(file.bytes)) kind = "palette";
    if (looks_like_cube(file.bytes)) kind = "lut";
    if (looks_like_atlas(file.bytes)) kind = "atlas";
    return Parcel{{kind, std::string(format_name(format))}};
}

Result<Parcel> Jobs::open_picture(Parcel file) {
    const int side = std::stoi(file.words[0]);
    TRY(Decoded decoded, decode(file.bytes, page_decoding));
    const Size size = decoded.image.size();
    shown_ = fit_within(size, {side, side});
    if (decoded.moving) {
        TRY(animation_, Animation::open(std::move(file.bytes), page_decoding));
    }
    return Parcel{{decoded.link, format_size(size)}, reduced_to(std::move(decoded.image), shown_)};
}

js::val Jobs::motion() const {
    js::val reply = js::val::object();
    if (!animation_) return reply;
    const Motion motion = animation_->motion();
    js::val tags = js::val::array();
    for (const Tag& tag : motion.tags) {
        js::val entry = js::val::object();
        entry.set("name", tag.name);
        entry.set("frames", js::val::array(tag.frames));
        entry.set("plays", tag.plays);
        tags.call<void>("push", entry);
    }
    reply.set("timing", js::val::object());
    reply["timing"].set("delays", js::val::array(animation_->delays()));
    reply["timing"].set("plays", motion.plays);
    reply["timing"].set("tags", tags);
    return reply;
}

Result<Parcel> Jobs::frame(const Parcel& request) {
    if (!animation_) return fail("the animation is no longer open; open it again");
    TRY(Image image, animation_->frame(std::stoi(request.words[0])));
    return Parcel{.image = reduced_to(std::move(image), shown_)};
}

Result<Parcel> Jobs::tone_map(const Parcel& frame) {
    const auto& words = frame.words;
    const ToneMapper mapper(words[0] == "pq" ? Transfer::pq : Transfer::hlg, Primaries::bt2020);
    TRY(Image image,
        mapper.convert_planes(frame.bytes, {std::stoi(words[1]), std::stoi(words[2])}));
    return Parcel{.image = std::move(image)};
}

Result<Parcel> Jobs::open_value(const Parcel& file) {
    const std::string& kind = file.words[0];
    const Type type = kind == "palette" ? Type::palette : kind == "lut" ? Type::lut : Type::picture;
    TRY(OpenedAsset asset, open_asset(type, file.bytes, page_decoding));
    return Parcel{{asset.name}, std::move(asset.image)};
}

Result<Parcel> Jobs::write_palette(const Parcel& request) {
    TRY(const Palette palette, parse_palette(request.words[1]));
    return Parcel{.bytes = encode_palette(palette, request.words[0], "Afterglow").value()};
}

Result<Parcel> Jobs::open_atlas(const Parcel& file) {
    TRY(const Atlas atlas, read_atlas(file.bytes));
    return Parcel{{*atlas.sheet.json}};
}

Result<Parcel> Jobs::name_file(const Parcel& file) {
    return Parcel{{hashed_asset_name(file.bytes)}};
}

Result<Parcel> Jobs::write_frame(const FileSpec& file, const ExportFrame& frame) {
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

Result<std::vector<Parcel>> port_files(std::vector<Parcel> request) {
    const auto& words = request[0].words;
    TRY(ParsedLink link, parse_link(words[1], builtin_catalogue()));
    Assets assets{make_picture(std::move(request[1].image))};
    for (Parcel& file : std::span(request).subspan(2)) {
        assets.files[file.words[0]] = make_picture(std::move(file.image));
    }
    // The words end with a name and a link for each further palette.
    std::vector<PortPalette> palettes;
    for (size_t i = 4; i < words.size(); i += 2) {
        if (palettes.empty()) palettes.push_back({std::string(own_palette), link.look});
        TRY(ParsedLink other, parse_link(words[i + 1], builtin_catalogue()));
        palettes.push_back({words[i], std::move(other.look)});
    }
    TRY(std::vector<PortFile> files, write_port({words[0],
                                                 {std::move(link.look), std::move(assets)},
                                                 parse_number(words[2]).value(),
                                                 std::move(request[0].image),
                                                 words[3],
                                                 std::move(request[0].bytes),
                                                 std::move(palettes)}));
    std::vector<Parcel> parcels;
    parcels.reserve(files.size());
    for (PortFile& file : files) parcels.push_back({{file.path}, {}, std::move(file.bytes)});
    return parcels;
}

}  // namespace afterglow
