// Inputs for tests: pictures made on the spot, and the optional corpus of public test files.
#pragma once

#include <filesystem>
#include <functional>
#include <initializer_list>
#include <optional>

#include "image/image.hpp"

namespace afterglow {

/// Seeded random pixels: opaque, or with clear, opaque and partly clear ones mixed.
Image random_image(Size size, unsigned seed, bool with_alpha = false);

Image image_of(Size size, std::initializer_list<Color> pixels);

Image paint(Size size, const std::function<Color(int x, int y)>& color_at);

/// The picture in a file that must open.
Image image_in(ByteView file);

/// The folder that AFTERGLOW_CORPUS names. Tests that need it skip without it.
std::optional<std::filesystem::path> corpus_folder();

Bytes file_bytes(const std::filesystem::path& path);

}  // namespace afterglow
