#include "render/chain_runner.hpp"

#include <algorithm>
#include <cmath>

namespace afterglow {
namespace {

/// `u_alpha` of shaders/engine/chain.frag.
enum class Alpha { kept, on_black, from_input };

void provide(std::optional<gl::Target>& target, Size size, gl::Format format, bool mipmaps) {
    if (target && target->size() == size) return;
    target.reset();
    target.emplace(size, format, mipmaps);
}

void set_numbers(GLint location, const ChainUniform& uniform, std::array<float, 4> numbers) {
    const auto set = [&](auto zero, const auto& by_count) {
        std::array<decltype(zero), 4> converted{};
        std::ranges::transform(numbers, converted.begin(), [](float number) {
            return std::is_integral_v<decltype(zero)>
                       ? static_cast<decltype(zero)>(std::llround(number))
                       : static_cast<decltype(zero)>(number);
        });
        by_count.at(uniform.components - 1)(location, 1, converted.data());
    };
    if (uniform.scalar == ChainUniform::Scalar::real)
        set(GLfloat{}, std::array{glUniform1fv, glUniform2fv, glUniform3fv, glUniform4fv});
    if (uniform.scalar == ChainUniform::Scalar::whole)
        set(GLint{}, std::array{glUniform1iv, glUniform2iv, glUniform3iv, glUniform4iv});
    if (uniform.scalar == ChainUniform::Scalar::natural)
        set(GLuint{}, std::array{glUniform1uiv, glUniform2uiv, glUniform3uiv, glUniform4uiv});
}

std::array<float, 4> numbers_of(const Param& param, const Value& value) {
    if (const auto* number = std::get_if<double>(&value)) return {static_cast<float>(*number)};
    if (const auto* color = std::get_if<Color>(&value))
        return {color->r / 255.0F, color->g / 255.0F, color->b / 255.0F};
    const auto choice = std::ranges::find(param.choices, std::get<std::string>(value));
    return {static_cast<float>(choice - param.choices.begin())};
}

}  // namespace

/// One frame: of the whole picture, or of each tile of a sheet in turn.
class ChainRunner::Drawing {
public:
    Drawing(ChainRunner& kept, const CompiledChain& compiled, const Step& step, double loop)
        : kept_(kept),
          compiled_(compiled),
          step_(step),
          chain_(*step.settings.definition->chain),
          sizes_(chain_.sizes(step.input.now(), step.mapping.size.now())),
          loop_ticks_(std::max(std::llround(60 * loop), 1LL)) {
        kept_.targets_.resize(sizes_.size());
        for (int i = 0; i < std::ssize(sizes_); ++i) {
            const gl::Format format = compiled_.passes[i].format;
            provide(kept_.targets_[i].now, sizes_[i], format, has_mipmaps(i));
            if (is_fed_back(i))
                provide(kept_.targets_[i].before, sizes_[i], format, has_mipmaps(i));
        }
    }

    void take_input(std::span<const gl::Texture* const> inputs, int column, int row) {
        bool mipmaps = chain_.is_filter;
        for (int age = 0; age < std::ssize(inputs); ++age)
            mipmaps |= chain_.needs_mipmaps({Feed::Kind::input, age});
        const auto [width, height] = step_.input.now();
        kept_.inputs_.resize(inputs.size());
        by_age_.clear();
        for (size_t age = 0; age < inputs.size(); ++age) {
            // Where nothing moves, every tick's input is the same.
            const size_t first = std::ranges::find(inputs, inputs[age]) - inputs.begin();
            std::optional<gl::Target>& target = kept_.inputs_[first];
            if (first == age) {
                provide(target, step_.input.now(), gl::Format::rgba8, mipmaps);
                target->bind();
                copy(*inputs[age], {column * width, row * height}, step_.input.now(),
                     chain_.is_filter, chain_.is_filter ? Alpha::kept : Alpha::on_black);
                if (mipmaps) target->texture().make_mipmaps();
            }
            by_age_.push_back(&target->texture());
        }
    }

    void take_pictures(const ChainPictures& pictures) {
        std::erase_if(kept_.pictures_,
                      [&](const auto& entry) { return !pictures.contains(entry.first); });
        for (const auto& [param, picture] : pictures) {
            std::optional<gl::Target>& target = kept_.pictures_[param];
            provide(target, picture->size(), gl::Format::rgba8, true);
            target->bind();
            copy(*picture, {0, 0}, picture->size(), true, Alpha::kept);
            target->texture().make_mipmaps();
        }
    }

    void run() {
        const std::vector<bool> replayed = chain_.replayed();
        const int count = static_cast<int>(sizes_.size());
        for (int i = 0; i < count; ++i) {
            if (!is_fed_back(i)) continue;
            kept_.targets_[i].now->bind();
            glClearBufferfv(GL_COLOR, 0, std::array<GLfloat, 4>{}.data());
            if (has_mipmaps(i)) kept_.targets_[i].now->texture().make_mipmaps();
        }
        for (age_ = chain_.memory(); age_ >= 0; --age_) {
            for (Targets& targets : kept_.targets_) {
                if (targets.before) std::swap(targets.now, targets.before);
            }
            for (int i = 0; i < count; ++i) {
                if (age_ == 0 || replayed[i]) draw(i);
            }
        }
    }

    void give_result(const gl::Texture& input, const gl::Target& output, int column,
                     int row) const {
        const Size size = step_.mapping.size.now();
        output.bind();
        glViewport(column * size.width, row * size.height, size.width, size.height);
        const auto [width, height] = step_.input.now();
        compiled_.copier.use();
        glUniform4i(compiled_.copier["u_frame"], column * width, row * height, width, height);
        copy(kept_.targets_.back().now->texture(), {0, 0}, size, true,
             chain_.draws_alpha ? Alpha::kept : Alpha::from_input, &input);
    }

private:
    [[nodiscard]] bool is_fed_back(int pass) const {
        return chain_.reads({Feed::Kind::feedback, pass});
    }
    [[nodiscard]] bool has_mipmaps(int pass) const {
        return chain_.needs_mipmaps({Feed::Kind::pass, pass}) ||
               chain_.needs_mipmaps({Feed::Kind::feedback, pass});
    }

    /// Into the current viewport.
    void copy(const gl::Texture& from, std::array<int, 2> corner, Size size, bool flips,
              Alpha alpha, const gl::Texture* input = nullptr) const {
        const gl::Program& program = compiled_.copier;
        program.use();
        from.bind(0);
        (input ? *input : from).bind(1);
        glUniform1i(program["u_input"], 1);
        glUniform1i(program["u_alpha"], static_cast<GLint>(alpha));
        glUniform2f(program["u_corner"], GLfloat(corner[0]),
                    GLfloat(corner[1] + (flips ? size.height : 0)));
        glUniform2f(program["u_extent"], GLfloat(size.width),
                    GLfloat(flips ? -size.height : size.height));
        gl::draw_covering_triangle();
    }

    void draw(int index) const {
        const ChainPass& pass = chain_.passes[index];
        const auto& [program, format, samplers] = compiled_.passes[index];
        const gl::Target& target = *kept_.targets_[index].now;
        target.bind();
        // A vertex shader may leave a margin.
        glClearBufferfv(GL_COLOR, 0, std::array<GLfloat, 4>{}.data());
        program.use();
        for (const ChainUniform& uniform : pass.uniforms)
            set(program[uniform.name], uniform, index);
        for (int unit = 0; unit < std::ssize(samplers); ++unit) {
            sampler_of(index, unit).bind(unit, texture_of(pass.textures[unit].feed));
            glUniform1i(program[pass.textures[unit].name], unit);
        }
        glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
        for (GLuint unit = 0; unit < samplers.size(); ++unit) glBindSampler(unit, 0);
        if (has_mipmaps(index)) target.texture().make_mipmaps();
    }

    void set(GLint location, const ChainUniform& uniform, int index) const {
        using Meaning = ChainUniform::Meaning;
        if (uniform.meaning == Meaning::projection) {
            const bool flips = !chain_.is_filter && index + 1 == std::ssize(sizes_);
            const float up = flips ? -1 : 1;
            const std::array<GLfloat, 16> matrix = {2, 0, 0,  0, 0,  2 * up, 0, 0,
                                                    0, 0, -1, 0, -1, -up,    0, 1};
            return glUniformMatrix4fv(location, 1, GL_FALSE, matrix.data());
        }
        const Size size = size_of(uniform.feed);
        const auto width = static_cast<float>(size.width);
        const auto height = static_cast<float>(size.height);
        std::array<float, 4> numbers = {uniform.constant};
        if (uniform.meaning == Meaning::size) numbers = {width, height, 1 / width, 1 / height};
        if (uniform.meaning == Meaning::aspect) numbers = {width / height};
        if (uniform.meaning == Meaning::time) numbers = {static_cast<float>(step_.time)};
        if (uniform.meaning == Meaning::tick) numbers = {tick(chain_.passes[index].tick_period)};
        if (uniform.meaning == Meaning::param) {
            numbers = numbers_of(step_.settings.definition->params[uniform.param],
                                 step_.settings.values[uniform.param]);
        }
        set_numbers(location, uniform, numbers);
    }

    /// Before the start lies the loop's end.
    [[nodiscard]] float tick(int period) const {
        long long now = std::llround(60 * step_.time) - age_;
        if (now < 0) now = (now % loop_ticks_ + loop_ticks_) % loop_ticks_;
        return static_cast<float>(period > 0 ? now % period : now);
    }

    [[nodiscard]] const gl::Sampler& sampler_of(int pass, int unit) const {
        if (!chain_.edge_param) return compiled_.passes[pass].samplers[unit];
        const size_t param = *chain_.edge_param;
        const Settings& settings = step_.settings;
        const float choice =
            numbers_of(settings.definition->params[param], settings.values[param])[0];
        return compiled_.by_edge[static_cast<size_t>(choice)];
    }

    [[nodiscard]] const gl::Texture& texture_of(Feed feed) const {
        if (feed.kind == Feed::Kind::param) {
            const auto picture = kept_.pictures_.find(feed.index);
            return picture == kept_.pictures_.end() ? *by_age_[0] : picture->second->texture();
        }
        if (feed.kind == Feed::Kind::picture) return compiled_.pictures[feed.index];
        if (feed.kind == Feed::Kind::pass) return kept_.targets_[feed.index].now->texture();
        if (feed.kind == Feed::Kind::feedback) return kept_.targets_[feed.index].before->texture();
        return *by_age_[std::min<size_t>(age_ + feed.index, by_age_.size() - 1)];
    }

    [[nodiscard]] Size size_of(Feed feed) const {
        if (feed.kind == Feed::Kind::input) return step_.input.now();
        if (feed.kind == Feed::Kind::viewport) return step_.mapping.size.now();
        if (feed.kind == Feed::Kind::picture) return chain_.pictures[feed.index].size();
        return sizes_[feed.index];
    }

    ChainRunner& kept_;
    const CompiledChain& compiled_;
    const Step& step_;
    const Chain& chain_;
    std::vector<Size> sizes_;
    long long loop_ticks_;
    std::vector<const gl::Texture*> by_age_;
    /// How many ticks before the frame's own it is drawing.
    int age_ = 0;
};

void ChainRunner::draw(const CompiledChain& compiled, const Pass& pass, double loop,
                       std::span<const gl::Texture* const> inputs, const ChainPictures& pictures,
                       const gl::Target& output) {
    const Step& step = pass.steps[0];
    if (std::exchange(hash_, step.settings.definition->hash) != step.settings.definition->hash) {
        inputs_.clear();
        targets_.clear();
    }
    glDisable(GL_DITHER);
    Drawing drawing(*this, compiled, step, loop);
    drawing.take_pictures(pictures);
    for (int row = 0; row < pass.tiles.height; ++row) {
        for (int column = 0; column < pass.tiles.width; ++column) {
            drawing.take_input(inputs, column, row);
            drawing.run();
            drawing.give_result(*inputs[0], output, column, row);
        }
    }
}

}  // namespace afterglow
