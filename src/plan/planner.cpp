// Turns a look into passes.

#include "plan/plan.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <ranges>

#include "effect/catalogue.hpp"
#include "effect/chain.hpp"
#include "effect/mixing.hpp"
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

/// Walks down the stack, keeping track of the grid.
class Planner {
public:
    Planner(const Look& look, Size source, const PlanOptions& options)
        : options_(options), keeps_pixels_(look.keep_pixels), grid_(source), art_(look.found_grid) {
        plan_.scale = look.scale;
        plan_.seed = look.seed;
        plan_.loop = look.loop;
        for (const Layer* layer : active_layers(look)) {
            const GridRule* rule = layer->definition->grid;
            reframes_to_come_ += rule && rule->reframes ? 1 : 0;
        }
    }

    Result<> add_effect(Settings settings, size_t index, double time, bool mixed) {
        const Definition& effect = *settings.definition;
        if (keeps_pixels_) {
            if (effect.keeping.kind == Keeping::Kind::rests) return {};
            if (effect.keeping.kind == Keeping::Kind::enlarges) return enlarge_like(settings);
            for (const auto& [param, value] : effect.keeping.held) settings.values[param] = value;
        }
        const Cells cells{picture_, grid_, plan_.passes.size()};
        if (effect.screen_pitch > 0) RETURN_IF_FAILED(enlarge(effect.screen_pitch));
        const GridRule* rule = effect.grid;
        if (rule && rule->follows_art && !settle_art_grid(settings, grid_, art_)) {
            --reframes_to_come_;
            return {};
        }

        Step step{.settings = settings, .effect = index, .pitch = pitch_};
        step.time = runs_on_time(settings) ? time : 0;
        if (effect.history) step.ages = earlier_ages(settings, time);
        if (effect.chain) return add_chain(step, cells, mixed);
        if (mixed) return add_mixed(step);
        RETURN_IF_FAILED(add_stages(step));
        return {};
    }

    Result<Plan> finish() {
        if (!options_.framing.unenlarged) RETURN_IF_FAILED(enlarge(1));
        if (const auto size = options_.framing.reduced; size && *size != grid_) {
            add_step(resampling(Purpose::reduction, grid_,
                                {*size, {grid_.width, size->width}, {grid_.height, size->height}}));
        }
        plan_.size = grid_;
        return std::move(plan_);
    }

private:
    /// A grid that `pixelate` has made coarser, and how.
    struct Coarsening {
        Size before;
        Mapping mapping;
    };

    /// The picture so far, before a screen effect has enlarged it.
    struct Cells {
        int target;
        Size grid;
        size_t passes;
    };

    /// A chain does its own enlarging, from the cells. Ours stays only for it to be mixed with.
    Result<> add_chain(Step step, Cells cells, bool mixed) {
        RETURN_IF_FAILED(check_targets(*step.settings.definition, cells.grid));
        const int under = picture_;
        if (!mixed) plan_.passes.resize(cells.passes);
        step.stage = step.settings.stages().at(0);
        step.input = cells.grid;
        step.mapping = {grid_, {cells.grid.width, grid_.width}, {cells.grid.height, grid_.height}};
        plan_.passes.push_back({{step}, cells.target});
        picture_ = last_pass();
        if (mixed) finish_mixing(mixing_step(step), under);
        return {};
    }

    [[nodiscard]] Result<> check_targets(const Definition& effect, Size input) const {
        constexpr std::string_view remedy = "; make the picture or the scale smaller";
        const std::vector<Size> sizes = effect.chain->sizes(input, grid_);
        int64_t bytes = 0;
        for (size_t i = 0; i < sizes.size(); ++i) {
            const ChainPass& pass = effect.chain->passes[i];
            if (largest_scale(sizes[i], options_.largest_side) < 1)
                return fail(effect.title, ": ", pass.path, " would draw ", over_the_limit(),
                            remedy);
            bytes += sizes[i].area() * pass.format.bytes();
        }
        if (bytes <= limits::preset_target_bytes) return {};
        return fail(effect.title, " would need over ", limits::preset_target_bytes / 1'000'000'000,
                    " GB on the GPU", remedy);
    }

    static Step mixing_step(const Step& step) {
        Step mixing{.settings = mixing_of(step.settings),
                    .effect = step.effect,
                    .purpose = Purpose::mixing};
        mixing.stage = mixing.settings.stages().at(0);
        return mixing;
    }

    /// Without `under`, the effect's input is still at hand in the same pass.
    void finish_mixing(Step mixing, std::optional<int> under) {
        mixing.input = grid_;
        mixing.mapping = {grid_};
        if (under) mixing.buffers = {{"under", *under}};
        add_step(mixing);
    }

    /// Gives the mapping by which the effect has changed the grid, if it has.
    Result<std::optional<Mapping>> add_stages(Step step) {
        const GridRule* rule = step.settings.definition->grid;
        std::optional<Mapping> change;
        for (const Stage* stage : step.settings.stages()) {
            step.stage = stage;
            step.input = grid_;
            step.mapping = {grid_};
            if (stage->kind == StageKind::buffer) {
                add_buffer(step);
                continue;
            }
            // The first stage that hands on a picture is the one that changes the grid.
            if (rule && !change) {
                TRY(step.mapping, change_grid(*rule, step.settings));
                change = step.mapping;
            }
            add_step(step);
        }
        return change;
    }

    /// The effect's stages, and then the step that mixes their result with their input.
    Result<> add_mixed(const Step& step) {
        const Step mixing = mixing_step(step);
        int under = picture_;
        const Size before = grid_;
        const bool rides = can_ride(step, mixing);
        if (!rides) sealed_ = under;

        TRY(const auto change, add_stages(step));
        if (change && step.settings.definition->grid->reframes) {
            plan_.passes.push_back({{resampling(Purpose::reframing, before, *change)}, under});
            under = last_pass();
        } else if (change) {
            coarsenings_.pop_back();
            add_step(resampling(Purpose::restoring, grid_, {before, change->x, change->y}), false);
        }
        finish_mixing(mixing, rides ? std::nullopt : std::optional(under));
        return {};
    }

    /// Whether an effect of point stages and its mixing can all join the last pass.
    [[nodiscard]] bool can_ride(Step step, const Step& mixing) const {
        std::vector<Step> steps = {mixing};
        for (const Stage* stage : step.settings.stages()) {
            if (stage->kind != StageKind::point || step.settings.definition->grid) return false;
            step.stage = stage;
            steps.push_back(step);
        }
        return can_join(steps);
    }

    [[nodiscard]] bool can_join(std::span<const Step> steps) const {
        return options_.fuse && !plan_.passes.empty() && picture_ == last_pass() &&
               picture_ != sealed_ && plan_.passes.back().head().is_function() &&
               has_room(plan_.passes.back(), steps);
    }

    /// One of the stages of shaders/engine/enlargement.glsl.
    [[nodiscard]] Step resampling(Purpose purpose, Size input, const Mapping& mapping) const {
        const size_t stage = purpose == Purpose::reduction   ? 1
                             : purpose == Purpose::reframing ? 2
                                                             : 0;
        return {.stage = &enlargement_->stages[stage],
                .settings = default_settings(enlargement_),
                .purpose = purpose,
                .input = input,
                .mapping = mapping};
    }

    Result<Mapping> change_grid(const GridRule& rule, const Settings& settings) {
        const Mapping mapping = rule.map(grid_, settings);
        if (largest_scale(mapping.size, options_.largest_side) < 1) {
            return fail(settings.definition->id, " would give ", format_size(mapping.size),
                        " pixels, ", over_the_limit(), "; choose a smaller size");
        }
        reframed_last_ = rule.reframes;
        if (rule.follows_art) art_.reset();
        if (rule.reframes) {
            pixel_shape_ = mapping.pixel_shape;
            coarsenings_.clear();
            --reframes_to_come_;
        } else {
            coarsenings_.push_back({grid_, mapping});
        }
        return mapping;
    }

    /// In place of an effect that would resample: what follows it may need the finer grid.
    Result<> enlarge_like(const Settings& settings) {
        constexpr int largest_factor = 8;
        const int width = settings.definition->grid->map(grid_, settings).size.width;
        if (width <= grid_.width) return {};
        return enlarge(std::clamp((width + grid_.width / 2) / grid_.width, 2, largest_factor));
    }

    void add_buffer(Step& step) {
        const int shrink = step.stage->shrink;
        step.mapping.size = step.stage->size.value_or(
            Size{(grid_.width + shrink - 1) / shrink, (grid_.height + shrink - 1) / shrink});
        plan_.passes.push_back({{step}, picture_});
        step.buffers.push_back({step.stage->function, last_pass()});
    }

    void add_step(const Step& step, bool may_fuse = true) {
        const StageKind kind = step.stage->kind;
        if (may_fuse && kind <= StageKind::remap && can_join({&step, 1})) {
            plan_.passes.back().steps.push_back(step);
        } else {
            plan_.passes.push_back({{step}, picture_});
        }
        picture_ = last_pass();
        grid_ = step.mapping.size;
        if (art_) art_ = {follow(art_->x, step, &Mapping::x), follow(art_->y, step, &Mapping::y)};
    }

    /// Where the art's cells lie after a step.
    static ArtAxis follow(ArtAxis cells, const Step& step, Axis Mapping::* along) {
        const Axis& axis = step.mapping.*along;
        if (step.enlarges())
            return {cells.size * axis.span / axis.parts, axis.to_old(cells.offset)};
        return {cells.size * axis.parts / axis.span, axis.to_new(cells.offset)};
    }

    /// Brings the grid to the output's size. `scale` applies only the first time; after that,
    /// there is something to do only if a later `pixelate` has made the grid coarser again.
    Result<> enlarge(int fallback_pitch) {
        const bool first = !std::exchange(enlarged_, true);
        if (first) plan_.grid = grid_;
        if (first && keeps_pixels_ && !plan_.scale && fallback_pitch > 1) {
            // Left to itself, art grows until each row has a line of its own, within reason.
            constexpr int largest_grown_side = 4096;
            const int room =
                largest_scale(grid_, std::min(options_.largest_side, largest_grown_side));
            plan_.scale = std::clamp(room, 1, fallback_pitch);
        }
        if (first && plan_.scale) {
            TRY(coarsenings_, scaled(*plan_.scale));
        }
        const Size own = coarsenings_.empty() ? grid_ : coarsenings_.front().before;
        const Size steady = options_.framing.steady.value_or(own);
        if (reframes_to_come_ == 0 && steady != own) coarsenings_ = {covering(steady)};
        if (first && coarsenings_.empty() && options_.framing.always_enlarged)
            coarsenings_ = {{grid_, {grid_}}};

        Pitch pitch;
        // It starts a pass, or all that came before would run once a pixel instead of once a cell.
        for (bool may_fuse = false; !coarsenings_.empty(); may_fuse = true) {
            const auto [before, mapping] = coarsenings_.back();
            coarsenings_.pop_back();
            add_step(resampling(Purpose::enlargement, grid_, {before, mapping.x, mapping.y}),
                     may_fuse);
            for (const size_t i : {0, 1}) {
                const Axis& axis = i == 0 ? mapping.x : mapping.y;
                pitch.size[i] = pitch.size[i] * axis.span / axis.parts;
                pitch.shift[i] = (pitch.shift[i] * axis.span + axis.shift) / axis.parts;
            }
        }
        // A line needs two pixels. Failing that, several cells share one.
        for (double& size : pitch.size) size *= size < 2 ? std::ceil(fallback_pitch / size) : 1;
        if (first) pitch_ = pitch;
        return {};
    }

    /// The coarsening whose undoing multiplies the grid by `scale`.
    [[nodiscard]] Result<std::vector<Coarsening>> scaled(int scale) const {
        const auto shaped = [this](int width) {
            return (width * pixel_shape_.width + pixel_shape_.height / 2) / pixel_shape_.height;
        };
        const int largest =
            largest_scale({shaped(grid_.width), grid_.height}, options_.largest_side);
        if (scale == 1) return {};
        if (scale > largest) {
            return fail("scale ", scale, " would give ", grid_.width * scale, 'x',
                        grid_.height * scale, " pixels, ", over_the_limit(),
                        "; the largest scale that fits is ", largest);
        }
        const Size size{shaped(grid_.width * scale), grid_.height * scale};
        const int common = std::gcd(size.width, grid_.width);
        return std::vector<Coarsening>{
            {size, {grid_, {size.width / common, grid_.width / common}, {scale}}}};
    }

    /// The coarsening whose undoing covers `size` with square cells. Blocks start at the corner, as
    /// they do on the picture; a new frame is centred.
    [[nodiscard]] Coarsening covering(Size size) const {
        const bool by_width =
            int64_t{size.width} * grid_.height >= int64_t{size.height} * grid_.width;
        const Axis axis =
            by_width ? Axis{size.width, grid_.width} : Axis{size.height, grid_.height};
        const auto along = [&](int Size::* side) {
            const int spare = grid_.*side * axis.span - size.*side * axis.parts;
            return Axis{axis.span, axis.parts, reframed_last_ ? spare / 2 : 0};
        };
        return {size, {grid_, along(&Size::width), along(&Size::height)}};
    }

    [[nodiscard]] std::string over_the_limit() const {
        return concat("over the limit of ", std::min(options_.largest_side, limits::side),
                      " a side or ", limits::pixels / 1'000'000, " megapixels");
    }

    [[nodiscard]] int last_pass() const { return static_cast<int>(plan_.passes.size()) - 1; }

    const SharedDefinition& enlargement_ = builtin_catalogue().enlargement;
    PlanOptions options_;
    bool keeps_pixels_;
    Plan plan_;
    Size grid_;
    Size pixel_shape_ = {1, 1};
    std::optional<ArtGrid> art_;   ///< the found grid, on the picture so far
    int picture_ = source_target;  ///< the target that holds the picture so far
    int sealed_ = source_target;   ///< one that is to be read as it is, so that nothing may join it
    std::vector<Coarsening> coarsenings_;
    int reframes_to_come_ = 0;
    bool reframed_last_ = false;
    bool enlarged_ = false;
    Pitch pitch_;
};

}  // namespace

Result<Plan> make_plan(const Look& look, Size source, double time, const PlanOptions& options) {
    Planner planner(look, source, options);
    const double phase = phase_of(look, time);
    for (size_t i = 0; i < look.effects.size(); ++i) {
        const Layer& effect = look.effects[i];
        if (effect.off) continue;
        if (effect.awaited_preset())
            return fail("the files of its preset are not here; open the same preset again");
        RETURN_IF_FAILED(planner.add_effect(evaluate(effect, phase), i, time, mixes(effect)));
    }
    return planner.finish();
}

}  // namespace afterglow
