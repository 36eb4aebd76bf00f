#include "support/inputs.hpp"

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <random>

#include "image/decode.hpp"
#include "support/matchers.hpp"

namespace afterglow {

Image random_image(Size size, unsigned seed, bool with_alpha) {
    std::mt19937 random(seed);
    Image image(size);
    for (Color& color : image.pixels()) {
        color = rgb(random());
        if (with_alpha) color.a = std::clamp(static_cast<int>(random() % 640) - 128, 0, 255);
    }
    return image;
}

Image image_of(Size size, std::initializer_list<Color> pixels) {
    if (std::ssize(pixels) != size.area()) throw std::invalid_argument("wrong number of pixels");
    Image image(size);
    std::ranges::copy(pixels, image.pixels().begin());
    return image;
}

Image paint(Size size, const std::function<Color(int x, int y)>& color_at) {
    Image image(size);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) image.at(x, y) = color_at(x, y);
    }
    return image;
}

Image image_in(ByteView file) { return ok(decode(file)).image; }

std::optional<std::filesystem::path> corpus_folder() {
    const char* folder = std::getenv("AFTERGLOW_CORPUS");
    if (folder == nullptr || *folder == '\0') return {};
    return folder;
}

Bytes file_bytes(const std::filesystem::path& path) {
    Bytes bytes(std::filesystem::file_size(path));
    std::ifstream(path, std::ios::binary)
        .read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes));
    return bytes;
}

}  // namespace afterglow
