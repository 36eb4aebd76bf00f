// What goes between the page's module and those of its workers, by way of JavaScript.
#pragma once

#include "core/motion.hpp"
#include "effect/param.hpp"
#include "export/file.hpp"
#include "image/decode.hpp"
#include "platform/js/api.hpp"
#include "work/task.hpp"

namespace afterglow {

/// The page refuses a picture whose decoding would need more than this.
inline constexpr DecodeOptions page_decoding{.memory_budget = 1'500'000'000};

JS_RECORD(Size, width, height);
JS_ENUM(Type, number, integer, flag, choice, color, palette, text, picture, lut, preset);

JS_ENUM(TaskKind, routine, decode, read_lut, extract, encode_png, squeeze, pack_value, census,
        find_grid);
JS_RECORD(Parcel, words, image, bytes);
JS_RECORD(Task, kind, parcel);

struct Timing {
    /// Each frame's, in milliseconds. A camera has none, and gives what it sees now.
    std::vector<int> delays;
    /// 0 is for ever.
    int plays = 0;
    std::vector<Tag> tags;
};

JS_RECORD(Tag, name, frames, plays);
JS_RECORD(Timing, delays, plays, tags);

JS_ENUM(ExportFormat::Kind, still, animation, video, sheet, frames, program);
JS_ENUM(ExportFormat::Quality, lossless, lossless_unless_asked, lossy);

/// It comes back by its name.
template <>
struct js::Js<const ExportFormat*> {
    static auto described(const ExportFormat& format) {
        const std::string suffix =
            format.kind == ExportFormat::frames
                ? "-frames.zip"
                : concat(format.kind == ExportFormat::sheet ? "-sheet" : "", format.ending());
        return object(field<"name">(format.name), field<"title">(format.title),
                      field<"kind">(format.kind), field<"isStill">(format.is_still()),
                      field<"canFit">(format.can_fit), field<"quality">(format.quality),
                      field<"usualQuality">(usual_quality), field<"mediaType">(format.media_type),
                      field<"suffix">(suffix));
    }
    static val to(const ExportFormat* format) { return described(*format).value; }
    static const ExportFormat* from(const val& format) {
        return export_format_named(from_js<std::string>(format["name"]));
    }
    static std::string type() {
        return define_type("ExportFormat", type_of<decltype(described({}))>());
    }
};

JS_ENUM(Shrink, either, frames, pixels);
JS_ENUM(FadeMachine, nes, gameboy, megadrive, snes, pico8, c64);
JS_RECORD(HardwareFade, machine, to_white, fading_in);
JS_RECORD(RomFade, fade, stretches, repeats);
JS_RECORD(Packing, columns, padding, extrusion);
JS_RECORD(FileSpec, format, size, frames, length_ms, rate, plays, packing, quality, most_bytes,
          grid, sound_start, fade, shrink);
JS_RECORD(Color, r, g, b, a);
JS_RECORD(ExportFrame, image, palette, link, delays_ms, last, notes);

struct NamedImage {
    std::string name;
    std::shared_ptr<const Image> image;
};

struct NamedLink {
    std::string name;
    std::string link;
};

/// A PortRequest, with each look as its link.
struct PackedPort {
    std::string target;
    std::string look;
    double time = 0;
    std::string link;
    std::string live;
    std::vector<NamedLink> palettes;
    Image input;
    Image output;
    Bytes notes;
    std::vector<NamedImage> files;
    /// What each effect has measured, which no link holds; or an empty image.
    std::vector<Image> samples;
};

JS_RECORD(NamedImage, name, image);
JS_RECORD(NamedLink, name, link);
JS_RECORD(PackedPort, target, look, time, link, live, palettes, input, output, notes, files,
          samples);

}  // namespace afterglow
