// A pass's shader on the GPU, and drawing with it.
#pragma once

#include <array>
#include <span>

#include "gl/program.hpp"
#include "gl/texture.hpp"
#include "plan/pass_code.hpp"

namespace afterglow {

/// The cells that the viewport shows, one to a pixel. On the screen, whose rows run upwards, the
/// height is negative.
struct Window {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
};

/// As many as a uniform's type has.
using Numbers = std::array<double, 3>;

class PassProgram {
public:
    /// Hands it to the driver, and does not wait.
    explicit PassProgram(const Pass& pass, const Baked& baked = {});

    [[nodiscard]] const PassCode& code() const { return code_; }
    [[nodiscard]] const gl::Program& program() const { return program_; }

    /// Draws into the current framebuffer and viewport. `numbers` has an entry for each of the
    /// code's uniforms, then the size of each of its textures, and last the size of a tile.
    void draw(std::span<const Numbers> numbers, std::span<const gl::Texture* const> textures,
              const Window& window) const;

private:
    /// A uniform, and what the program holds in it.
    struct Setting {
        GLint location;
        std::string_view type;
        Numbers numbers{};

        void change(const Numbers& wanted);
    };

    void find_settings() const;

    PassCode code_;
    gl::Program program_;
    /// In the order of `numbers`, and then the window's corner and extent.
    mutable std::vector<Setting> settings_;
};

}  // namespace afterglow
