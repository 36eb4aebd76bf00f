#include "plan/pass_list.hpp"

#include <algorithm>

#include "effect/prelude.hpp"

namespace afterglow {
namespace {

// What GLES 3.0 guarantees to a fragment shader, less what the pass itself uses.
constexpr size_t most_textures = 15;
constexpr size_t most_uniforms = 220;

size_t textures_of(const Step& step) {
    const Definition& effect = *step.settings.definition;
    return effect.tables.size() + step.buffers.size() + slots_of(step.stage->recalls).size() +
           std::ranges::count_if(effect.own_params(), &Param::is_asset);
}

bool has_room(const Pass& pass, std::span<const Step> steps) {
    size_t textures = 0;
    size_t uniforms = 0;
    const auto count = [&](const Step& counted) {
        textures += textures_of(counted);
        uniforms += counted.settings.definition->own_params().size() + textures_of(counted) +
                    prelude_values.size();
    };
    std::ranges::for_each(pass.steps, count);
    std::ranges::for_each(steps, count);
    return textures <= most_textures && uniforms <= most_uniforms;
}

}  // namespace

bool PassList::can_join(std::span<const Step> steps) const {
    return fuses_ && !passes_.empty() && picture_ == last() && picture_ != sealed_ &&
           passes_.back().head().is_function() && has_room(passes_.back(), steps);
}

void PassList::add(const Step& step, bool may_join) {
    if (may_join && step.stage->kind <= StageKind::remap && can_join({&step, 1})) {
        passes_.back().steps.push_back(step);
    } else {
        picture_ = add_aside(step, picture_);
    }
}

int PassList::add_aside(const Step& step, int input) {
    passes_.push_back({{step}, input});
    return last();
}

void PassList::add_from(const Step& step, int input, size_t kept) {
    passes_.resize(kept);
    picture_ = add_aside(step, input);
}

}  // namespace afterglow
