// What the page asks of the worker, beside the engine's own tasks.
#pragma once

#include <optional>

#include "export/file.hpp"
#include "image/animation.hpp"
#include "platform/js/parcel.hpp"

namespace afterglow {

/// The page refuses a picture whose decoding would need more than this.
inline constexpr DecodeOptions page_decoding{.memory_budget = 1'500'000'000};

/// The comments say what a job takes, and what it gives.
class Jobs {
public:
    /// A file's name, and its beginning → "picture", "browser" (a picture that only a browser may
    /// read), "video", "palette", "lut", "atlas" or "other"; and the format's name.
    static Result<Parcel> classify(const Parcel& file);

    /// The largest side, and a file → its link and its size before any reduction; and its first
    /// frame.
    Result<Parcel> open_picture(Parcel file);
    /// → that picture's `timing`, as in web/src/sources/motion.ts, if it moves.
    [[nodiscard]] js::val motion() const;
    /// An index → that frame of the picture that was opened.
    Result<Parcel> frame(const Parcel& request);
    /// "pq" or "hlg", a width and a height, and the planes of a frame of HDR video → the frame.
    static Result<Parcel> tone_map(const Parcel& frame);

    /// "picture", "lut" or "palette", and a file → the parameter's value; and any image.
    static Result<Parcel> open_value(const Parcel& file);
    /// "gpl", "hex" or "png", and a palette → the file.
    static Result<Parcel> write_palette(const Parcel& request);

    /// An atlas's file → its JSON.
    static Result<Parcel> open_atlas(const Parcel& file);

    /// A file → its "asset-HASH" name.
    static Result<Parcel> name_file(const Parcel& file);

    /// A frame of an export → what the file has given up, or ""; and its next bytes.
    Result<Parcel> write_frame(const FileSpec& file, const ExportFrame& frame);

private:
    std::optional<Animation> animation_;
    Size shown_;
    std::optional<FileWriter> writer_;
    Bytes written_;
};

/// A target, a look's link, a time and the link for the README, with the reference's output; then
/// its input; then each of the user's files, with its name → a parcel for each file, with its path.
Result<std::vector<Parcel>> port_files(std::vector<Parcel> request);

}  // namespace afterglow
