// The module of the Web Worker that opens pictures. It is all that a first photo has to wait for.

#include "effect/asset_name.hpp"
#include "image/animation.hpp"
#include "image/format.hpp"
#include "image/hdr.hpp"
#include "image/resample.hpp"
#include "palette/files/palette_file.hpp"
#include "palette/lut/lut.hpp"
#include "platform/js/records.hpp"
#include "sheet/atlas.hpp"

namespace afterglow {

/// Only a browser may decode a `browser` picture.
enum class FileKind { picture, browser, video, palette, lut, atlas, other };

struct Classified {
    FileKind kind = FileKind::other;
    std::string_view format;
    /// Whether it has the name of a picture of swatches, as Lospec gives them ("sweetie-16-8x.png")
    /// and we do.
    bool may_be_swatches = false;
    /// For a file of no known kind: what its name says that it is, so that it is refused as that.
    std::optional<Type> meant_as;
};

struct OpenedPicture {
    Image image;
    /// The look that a PNG of ours carries, or "".
    std::string link;
    /// If it had to be reduced.
    std::optional<Size> full_size;
    std::optional<Timing> timing;
};

JS_ENUM(FileKind, picture, browser, video, palette, lut, atlas, other);
JS_RECORD(Classified, kind, format, may_be_swatches, meant_as);
JS_RECORD(OpenedPicture, image, link, full_size, timing);

namespace {

FileKind kind_of(const std::string& name, const Bytes& head) {
    if (looks_like_atlas(head)) return FileKind::atlas;
    if (looks_like_cube(head)) return FileKind::lut;
    if (looks_like_palette(head)) return FileKind::palette;
    if (is_video(head)) return FileKind::video;
    const FileFormat* format = identify(head);
    if (format && format->kind == FileFormat::browser_picture) return FileKind::browser;
    return is_meant_as_picture(name, head) ? FileKind::picture : FileKind::other;
}

/// "…palette" or "…-8x", perhaps with a download's " (2)" after it.
bool names_swatches(std::string_view stem) {
    const auto without_number = [](std::string_view text, char before, char after) {
        const size_t start = text.find_last_not_of("0123456789", text.size() - 2);
        const bool has = text.ends_with(after) && start != text.npos && start + 2 < text.size() &&
                         text[start] == before;
        return has ? trim(text.substr(0, start)) : text;
    };
    stem = without_number(stem, '(', ')');
    return stem.ends_with("palette") || without_number(stem, '-', 'x') != stem;
}

Result<Classified> classify(const std::string& name, const Bytes& head) {
    const std::string lower = lowercase(name);
    const size_t dot = std::min(lower.rfind('.'), lower.size());
    const std::string ending = lower.substr(dot);
    Classified file{kind_of(name, head), format_name(head),
                    ending == ".png" && names_swatches(lower.substr(0, dot))};
    if (ending == ".cube") file.meant_as = Type::lut;
    if (among(".gpl .pal .hex .txt .act .ase", ending)) file.meant_as = Type::palette;
    return file;
}

/// Whether it is a row of flat squares.
Result<bool> holds_swatches(const Bytes& file) {
    TRY(const Decoded decoded, decode(file, page_decoding));
    const auto [width, side] = decoded.image.size();
    if (decoded.moving || width % side != 0 || width / side < 2 ||
        width / side > limits::palette_colors)
        return false;
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < width; ++x) {
            if (decoded.image.at(x, y) != decoded.image.at(x - x % side, 0)) return false;
        }
    }
    return true;
}

/// The planes of a frame of HDR video, which is in HLG unless it is in PQ.
Result<Image> tone_map(const Bytes& planes, Size size, bool is_pq) {
    return ToneMapper(is_pq ? Transfer::pq : Transfer::hlg, Primaries::bt2020)
        .convert_planes(planes, size);
}

/// The picture that was last opened, if it moves, and the size at which it is shown.
std::optional<Animation> animation;
Size shown;

Image reduced(Image image) {
    return image.size() == shown ? std::move(image) : reduce(image, shown);
}

Result<OpenedPicture> open_picture(Bytes file, int largest_side) {
    TRY(Decoded decoded, decode(file, page_decoding));
    const Size size = decoded.image.size();
    shown = fit_within(size, {largest_side, largest_side});
    OpenedPicture picture{reduced(std::move(decoded.image)), decoded.link};
    if (shown != size) picture.full_size = size;
    if (!decoded.moving) return picture;
    TRY(animation, Animation::open(std::move(file), page_decoding));
    const Motion motion = animation->motion();
    picture.timing = {animation->delays(), motion.plays, motion.tags};
    return picture;
}

Result<Image> frame_at(int index) {
    if (!animation) return fail("the animation is no longer open; open it again");
    return animation->frame(index).map(reduced);
}

}  // namespace

void js::define_module() {
    const Api api("Jobs");
    api.add("classify name head", classify);
    api.add("holdsSwatches file", holds_swatches);
    api.add("nameFile file",
            [](const Bytes& file) { return Result<std::string>(hashed_asset_name(file)); });
    api.add("toneMap planes size isPq", tone_map);
    api.add("openPicture file largestSide", open_picture);
    api.add("frame index", frame_at);
}

}  // namespace afterglow
