// The module of the Web Worker that opens pictures. It is all that a first photo has to wait for.

#include <emscripten/bind.h>

#include "effect/asset_name.hpp"
#include "image/animation.hpp"
#include "image/format.hpp"
#include "image/hdr.hpp"
#include "image/resample.hpp"
#include "palette/lut.hpp"
#include "palette/palette_file.hpp"
#include "platform/js/serving.hpp"
#include "sheet/atlas.hpp"

namespace afterglow {
namespace {

using js::page_decoding;
using js::val;

Image reduced_to(Image image, Size size) {
    return image.size() == size ? std::move(image) : reduce(image, size);
}

/// A file's name, and its beginning → "picture", "browser" (a picture that only a browser may
/// read), "video", "palette", "lut", "atlas" or "other"; and the format's name.
Result<Parcel> classify(const Parcel& file) {
    const Format format = identify(file.bytes);
    const char* kind = is_meant_as_picture(file.words[0], file.bytes) ? "picture" : "other";
    if (format >= Format::avif && format <= Format::svg) kind = "browser";
    if (is_video(format)) kind = "video";
    if (looks_like_palette(file.bytes)) kind = "palette";
    if (looks_like_cube(file.bytes)) kind = "lut";
    if (looks_like_atlas(file.bytes)) kind = "atlas";
    return Parcel{{kind, std::string(format_name(format))}};
}

/// "pq" or "hlg", a width and a height, and the planes of a frame of HDR video → the frame.
Result<Parcel> tone_map(const Parcel& frame) {
    const auto& words = frame.words;
    const ToneMapper mapper(words[0] == "pq" ? Transfer::pq : Transfer::hlg, Primaries::bt2020);
    TRY(Image image,
        mapper.convert_planes(frame.bytes, {std::stoi(words[1]), std::stoi(words[2])}));
    return Parcel{.image = std::move(image)};
}

class OpenPicture {
public:
    /// The largest side, and a file → its link and its size before any reduction; and its first
    /// frame.
    Result<Parcel> open(Parcel file) {
        const int side = std::stoi(file.words[0]);
        TRY(Decoded decoded, decode(file.bytes, page_decoding));
        const Size size = decoded.image.size();
        shown_ = fit_within(size, {side, side});
        if (decoded.moving) {
            TRY(animation_, Animation::open(std::move(file.bytes), page_decoding));
        }
        return Parcel{{decoded.link, format_size(size)},
                      reduced_to(std::move(decoded.image), shown_)};
    }

    /// → its `timing`, as in web/src/sources/motion.ts, if it moves.
    [[nodiscard]] val motion() const {
        val reply = val::object();
        if (!animation_) return reply;
        const Motion motion = animation_->motion();
        val tags = val::array();
        for (const Tag& tag : motion.tags) {
            val entry = val::object();
            entry.set("name", tag.name);
            entry.set("frames", val::array(tag.frames));
            entry.set("plays", tag.plays);
            tags.call<void>("push", entry);
        }
        reply.set("timing", val::object());
        reply["timing"].set("delays", val::array(animation_->delays()));
        reply["timing"].set("plays", motion.plays);
        reply["timing"].set("tags", tags);
        return reply;
    }

    /// An index → that frame.
    Result<Parcel> frame(const Parcel& request) {
        if (!animation_) return fail("the animation is no longer open; open it again");
        TRY(Image image, animation_->frame(std::stoi(request.words[0])));
        return Parcel{.image = reduced_to(std::move(image), shown_)};
    }

private:
    std::optional<Animation> animation_;
    Size shown_;
};

val call(const std::string& job, const val& objects) {
    static OpenPicture picture;
    if (job == "motion") return js::only(picture.motion());
    Parcel parcel = js::parcel_from(objects[0]);
    return js::only(js::to_js([&]() -> Result<Parcel> {
        if (job == "classify") return classify(parcel);
        if (job == "name-file") return Parcel{{hashed_asset_name(parcel.bytes)}};
        if (job == "tone-map") return tone_map(parcel);
        return job == "frame" ? picture.frame(parcel) : picture.open(std::move(parcel));
    }()));
}

}  // namespace

EMSCRIPTEN_BINDINGS(reader) { emscripten::function("call", call); }

}  // namespace afterglow
