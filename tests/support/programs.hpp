// Running other programs from tests, in a folder that is removed afterwards unless the test fails.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "image/decode.hpp"

namespace afterglow {

struct Outcome {
    int status = 0;
    std::string out;
    std::string err;
};

/// An animation as another program decoded it.
struct Clip {
    std::vector<Image> frames;
    std::vector<int> delays_ms;
};

/// Programs differ in the colours that they leave under clear pixels.
Image blacken_clear(Image image);

class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    [[nodiscard]] std::filesystem::path path(std::string_view name) const { return folder_ / name; }
    void write(std::string_view name, ByteView bytes) const;
    void write(std::string_view name, std::string_view text) const { write(name, bytes_of(text)); }
    [[nodiscard]] Bytes read(std::string_view name) const;
    [[nodiscard]] std::string read_text(std::string_view name) const;

    /// Writes a PNG.
    void save(std::string_view name, const Image& image) const;
    [[nodiscard]] Decoded open(std::string_view name) const;

    /// The names in a folder, hidden ones included, sorted.
    [[nodiscard]] std::vector<std::string> list(std::string_view folder = ".") const;

    /// Runs a line of shell in the folder.
    [[nodiscard]] Outcome run(std::string_view command) const;

    /// The standard output of a line of shell that must succeed.
    std::string check(std::string_view command) const;

    /// Runs a script that has Pillow's `Image` at hand.
    std::string pillow(std::string_view script) const;

    /// Every frame of a file, by ffmpeg. Clear pixels are made black.
    [[nodiscard]] Clip play(std::string_view name) const;

private:
    std::filesystem::path folder_;
};

}  // namespace afterglow
