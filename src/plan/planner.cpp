// Turns a look into passes.

#include "plan/plan.hpp"

#include <algorithm>

#include "effect/catalogue.hpp"
#include "effect/mixing.hpp"
#include "plan/enlargement.hpp"
#include "plan/exact_size.hpp"
#include "plan/pass_list.hpp"
#include "plan/whole_cells.hpp"

namespace afterglow {
namespace {

/// Walks down the stack, keeping track of the grid.
class Planner {
public:
    Planner(const Look& look, Size source, const PlanOptions& options, Controls controls)
        : options_(options),
          output_(look.output),
          padding_(look.frame_padding),
          keeps_pixels_(look.keep_pixels),
          passes_(options.fuse),
          grid_(source),
          art_(look.found_grid) {
        if (output_) output_->places = places_of(look);
        if (options.framing.room != Framing::Room::none)
            grid_ = {Formula::variable("width", source.width),
                     Formula::variable("height", source.height)};
        if (options.framing.room == Framing::Room::whole_cells) sizing_ = cell_sizing(look);
        if (!output_ && !sizing_) plan_.scale = look.scale;
        plan_.controls = std::move(controls);
        plan_.seed = look.seed;
        plan_.loop = look.loop_length();
        for (const Layer* layer : active_layers(look)) {
            const GridRule* rule = layer->definition->grid;
            reframes_to_come_ += rule && rule->reframes ? 1 : 0;
        }
    }

    /// Before the effect at that place, or after the last.
    Result<> reach(size_t place) {
        if (const int room = padding_; place == 0 && room > 0)
            RETURN_IF_FAILED(add_frame({{grid().width + 2 * room, grid().height + 2 * room},
                                        {.shift = room},
                                        {.shift = room}}));
        if (sizes_cells(CellSizing::resampled, place))
            resample_for_box(nearest_cells(grid_, {grid_}, 1, sizing_->is_reshaped));
        if (!output_ || output_->places->framed != place) return {};
        is_framed_ = true;
        if (output_->places->stretchable && !enlarged_)
            return add_frame(shaped_like(grid(), *output_));
        RETURN_IF_FAILED(fit_cells());
        return enlarged_ ? enlarge(1) : Result<>();
    }

    Result<> add_effect(Settings settings, size_t index, double time, bool mixed) {
        const Definition& effect = *settings.definition;
        if (keeps_pixels_) {
            if (effect.keep_pixels_rule.kind == KeepPixelsRule::Kind::skipped) return {};
            if (effect.keep_pixels_rule.kind == KeepPixelsRule::Kind::enlarges)
                return enlarge_like(settings);
            for (const auto& [param, value] : effect.keep_pixels_rule.held)
                settings.values[param] = value;
        }
        const Unenlarged cells{passes_.picture(), grid_, passes_.size()};
        if (effect.screen_pitch > 0) RETURN_IF_FAILED(enlarge(effect.screen_pitch));
        const GridRule* rule = effect.grid;
        if (rule && rule->follows_art && !settle_art_grid(settings, grid(), art_)) {
            --reframes_to_come_;
            return {};
        }

        if (output_ && output_->places->stretchable == index && !enlarged_)
            RETURN_IF_FAILED(stretch(settings));

        Step step{.settings = settings, .effect = index, .pitch = pitch_};
        if (effect.chain && runs_on_time(settings)) step.time = time;
        if (effect.chain) return add_chain(step, cells, mixed);
        if (mixed) return add_mixed(step);
        RETURN_IF_FAILED(add_stages(step));
        return {};
    }

    Result<Plan> finish() {
        if (!options_.framing.unenlarged) RETURN_IF_FAILED(enlarge(1));
        if (const auto size = options_.framing.reduced; size && *size != grid())
            add_step(resampling(Purpose::reduction, grid_, {*size, grid_, *size}));
        // Only a shader can draw on a page.
        if (sizing_ && !passes_.ends_in_function())
            add_step(resampling(Purpose::enlargement, grid_, {grid_}));
        plan_.size = grid();
        plan_.passes = passes_.take();
        return std::move(plan_);
    }

private:
    /// The stages of shaders/engine/enlargement.glsl.
    enum : size_t { enlarging, reducing, reframing, fitting };

    /// A grid that fills the exact output at this scale.
    struct Filling {
        Size grid;
        int scale = 1;
    };

    /// The picture so far, before a screen effect has enlarged it.
    struct Unenlarged {
        int target;
        Pair grid;
        size_t passes;
    };

    [[nodiscard]] Size grid() const { return grid_.now(); }

    [[nodiscard]] bool sizes_cells(CellSizing::Kind kind, std::optional<size_t> place) const {
        return sizing_ && sizing_->kind == kind && sizing_->place == place;
    }

    /// The step has a pass to itself, which a player leaves out while the size stays the same.
    void resample_for_box(const WholeCells& whole) {
        Step step = resampling(Purpose::framing, grid_, whole.cells);
        step.stage = &enlargement_->stages[fitting];
        add_step(step);
        passes_.seal();
        coarsenings_ = {whole.coarsening};
    }

    /// A chain does its own enlarging, from the cells. Ours stays only for it to be mixed with.
    Result<> add_chain(Step step, const Unenlarged& cells, bool mixed) {
        RETURN_IF_FAILED(check_chain_targets(*step.settings.definition, cells.grid.now(), grid(),
                                             options_.largest_side));
        const int under = passes_.picture();
        step.stage = step.settings.stages().at(0);
        step.input = cells.grid;
        step.mapping = {grid_, cells.grid, grid_};
        passes_.add_from(step, cells.target, mixed ? passes_.size() : cells.passes);
        if (mixed) finish_mixing(mixing_step(step), under);
        return {};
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
    Result<std::optional<LiveMapping>> add_stages(Step step) {
        const GridRule* rule = step.settings.definition->grid;
        std::optional<LiveMapping> change;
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
                TRY(step.mapping, change_grid(*rule, step));
                change = step.mapping;
            }
            add_step(step);
        }
        return change;
    }

    /// The effect's stages, and then the step that mixes their result with their input.
    Result<> add_mixed(const Step& step) {
        const Step mixing = mixing_step(step);
        int under = passes_.picture();
        const Pair before = grid_;
        const bool rides = can_ride(step, mixing);
        if (!rides) passes_.seal();

        TRY(const auto change, add_stages(step));
        if (change && step.settings.definition->grid->reframes) {
            under = passes_.add_aside(resampling(Purpose::reframing, before, *change), under);
        } else if (change) {
            coarsenings_.pop_back();
            add_step(resampling(Purpose::restoring, grid_, change->onto(before)), false);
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
        return passes_.can_join(steps);
    }

    /// Has the effect make cells that fill the exact output, of more pixels if there are too few.
    Result<> stretch(Settings& settings) {
        const GridRule& rule = *settings.definition->grid;
        auto scale = stretch_to(settings, grid(), *output_);
        if (!scale && !rule.reframes && !has_cells_ && grid().width < output_->size.width) {
            rule.set_columns(settings, rule.map(grid(), settings).size.width);
            RETURN_IF_FAILED(add_frame(resampled_to(grid(), {output_->size})));
            scale = stretch_to(settings, grid(), *output_);
        }
        if (scale) filling_ = {rule.map(grid(), settings).size, *scale};
        return {};
    }

    /// Brings the grid to one that fills the exact output.
    Result<> fit_cells() {
        if (filling_.grid == grid()) return {};
        const bool are_cells = keeps_pixels_ || has_cells_ || !coarsenings_.empty();
        const auto [mapping, scale] = frame_for(grid(), *output_, are_cells);
        filling_ = {mapping.size, scale};
        return add_frame(mapping);
    }

    Result<> add_frame(const Mapping& mapping) {
        if (largest_scale(mapping.size, options_.largest_side) < 1) {
            return fail("it would need a picture of ", format_size(mapping.size), " pixels, ",
                        over_the_limit(options_.largest_side), "; choose a smaller size");
        }
        coarsenings_.clear();
        if (mapping.size == grid() && !resamples(mapping)) return {};
        plan_.has_bars |= has_bars(mapping);
        add_step(resampling(Purpose::framing, grid_, LiveMapping::of(mapping)));
        return {};
    }

    [[nodiscard]] bool has_bars(const Mapping& mapping) const {
        return mapping.x.shift > 0 || mapping.y.shift > 0 ||
               mapping.x.to_old(mapping.size.width) > grid().width ||
               mapping.y.to_old(mapping.size.height) > grid().height;
    }

    static bool resamples(const Mapping& mapping) {
        return mapping.x.span != mapping.x.parts || mapping.y.span != mapping.y.parts;
    }

    [[nodiscard]] Step resampling(Purpose purpose, const Pair& input,
                                  const LiveMapping& mapping) const {
        size_t stage = purpose == Purpose::reduction ? reducing : enlarging;
        if (purpose == Purpose::reframing) stage = reframing;
        if (purpose == Purpose::framing)
            stage = has_bars(mapping.now()) || resamples(mapping.now()) ? fitting : reframing;
        return {.stage = &enlargement_->stages[stage],
                .settings = default_settings(enlargement_),
                .purpose = purpose,
                .input = input,
                .mapping = mapping};
    }

    /// An effect that is off leaves the grid as it is.
    [[nodiscard]] LiveMapping switched(const LiveMapping& mapping, const Formula& on) const {
        const LiveMapping same{grid_};
        const auto either = [&](std::string_view stem, Pair LiveMapping::* part) {
            return Pair(concat(stem, "_x"), concat(stem, "_y"), [&](size_t axis) {
                return pick(on, (mapping.*part)[axis], (same.*part)[axis]);
            });
        };
        return {either("grid", &LiveMapping::size), either("span", &LiveMapping::span),
                either("parts", &LiveMapping::parts), either("shift", &LiveMapping::shift),
                mapping.pixel_shape};
    }

    Result<LiveMapping> change_grid(const GridRule& rule, const Step& step) {
        const Settings& settings = step.settings;
        const auto number = [&](std::string_view name) {
            return plan_.param(step, *settings.definition->find_param(name))[0];
        };
        const Formula on = plan_.controls.switch_of(step.effect);
        LiveMapping mapping = switched(rule.follow(grid_, settings, number), on);
        if (largest_scale(mapping.size.now(), options_.largest_side) < 1) {
            return fail(settings.definition->id, " would give ", format_size(mapping.size.now()),
                        " pixels, ", over_the_limit(options_.largest_side),
                        "; choose a smaller size");
        }
        reframed_last_ = rule.reframes;
        if (rule.follows_art) art_.reset();
        has_cells_ |= rule.follows_art || settings.definition->role(Role::console) != nullptr;
        if (rule.reframes) {
            pixel_shape_ = mapping.pixel_shape;
            coarsenings_.clear();
            --reframes_to_come_;
        } else {
            coarsenings_.push_back(mapping.onto(grid_));
        }
        if (!sizes_cells(CellSizing::effect, step.effect)) return mapping;
        const WholeCells whole = nearest_cells(grid_, mapping, on, sizing_->is_reshaped);
        coarsenings_ = {whole.coarsening};
        return whole.cells;
    }

    /// In place of an effect that would resample: what follows it may need the finer grid.
    Result<> enlarge_like(const Settings& settings) {
        constexpr int largest_factor = 8;
        const int width = settings.definition->grid->map(grid(), settings).size.width;
        const int own = grid().width;
        if (width <= own) return {};
        return enlarge(std::clamp((width + own / 2) / own, 2, largest_factor));
    }

    void add_buffer(Step& step) {
        const Stage& stage = *step.stage;
        if (stage.size) {
            step.mapping.size = *stage.size;
        } else if (stage.shrink > 1) {
            step.mapping.size = {"buffer_width", "buffer_height",
                                 [&](size_t axis) { return ceil(grid_[axis] / stage.shrink); }};
        }
        step.buffers.push_back({step.stage->function, passes_.add_aside(step, passes_.picture())});
    }

    void add_step(const Step& step, bool may_fuse = true) {
        passes_.add(step, may_fuse);
        grid_ = step.mapping.size;
        if (art_) art_ = {follow(art_->x, step, &Mapping::x), follow(art_->y, step, &Mapping::y)};
    }

    /// Where the art's cells lie after a step.
    static ArtAxis follow(ArtAxis cells, const Step& step, Axis Mapping::* along) {
        const Axis axis = step.mapping.now().*along;
        if (step.enlarges())
            return {cells.size * axis.span / axis.parts, axis.to_old(cells.offset)};
        return {cells.size * axis.parts / axis.span, axis.to_new(cells.offset)};
    }

    /// Brings the grid to the output's size. `scale` applies only the first time; after that,
    /// there is something to do only if a later `pixelate` has made the grid coarser again.
    Result<> enlarge(int fallback_pitch) {
        const bool first = !std::exchange(enlarged_, true);
        if (output_) RETURN_IF_FAILED(aim_at_output(first));
        if (first) {
            plan_.grid = grid();
            plan_.shaped_grid = shaped_grid();
        }
        if (first && sizing_) {
            if (sizing_->kind == CellSizing::kept) resample_for_box(kept_cells(grid_));
        } else if (first && keeps_pixels_ && !plan_.scale && !output_ && fallback_pitch > 1) {
            // Left to itself, art grows until each row has a line of its own, within reason.
            constexpr int largest_grown_side = 4096;
            const int room =
                largest_scale(grid(), std::min(options_.largest_side, largest_grown_side));
            plan_.scale = std::clamp(room, 1, fallback_pitch);
        }
        if (first && plan_.scale) {
            TRY(coarsenings_, scaled(*plan_.scale));
        }
        const Framing& framing = options_.framing;
        if (!output_ && reframes_to_come_ == 0 && framing.steady &&
            framing.steady != enlarged_size())
            coarsenings_ = {covering(grid(), *framing.steady, reframed_last_)};
        if (first && coarsenings_.empty() && framing.always_enlarged) coarsenings_ = {{grid_}};
        if (first && !coarsenings_.empty() && framing.room != Framing::Room::none && !sizing_)
            coarsenings_.front() = into_room(coarsenings_.front(), framing.room);
        if (first) pitch_ = pitch_after(coarsenings_, fallback_pitch);

        // It starts a pass, or all that came before would run once a pixel instead of once a cell.
        for (bool may_fuse = false; !coarsenings_.empty(); may_fuse = true) {
            add_step(resampling(Purpose::enlargement, grid_, coarsenings_.back()), may_fuse);
            coarsenings_.pop_back();
        }
        return {};
    }

    [[nodiscard]] Size enlarged_size() const {
        return coarsenings_.empty() ? grid() : coarsenings_.front().size.now();
    }

    /// Leaves a coarsening whose undoing gives the exact output or, if the picture has yet to take
    /// its shape, enough pixels for that.
    Result<> aim_at_output(bool first) {
        const Size size = output_->size;
        if (!is_framed_) {
            if (first) {
                TRY(coarsenings_, scaled(frame_for(grid(), *output_, true).scale));
            }
            return {};
        }
        if (largest_scale(size, options_.largest_side) < 1)
            return fail("the output is ", over_the_limit(options_.largest_side),
                        "; choose a smaller size");
        if (enlarged_size() == size && !first) return {};
        RETURN_IF_FAILED(fit_cells());
        const auto along = [&](int Size::* side) {
            return Axis{filling_.scale, 1, (grid().*side * filling_.scale - size.*side) / 2};
        };
        coarsenings_.clear();
        if (grid() != size)
            coarsenings_ = {LiveMapping::of({size, along(&Size::width), along(&Size::height)})};
        return {};
    }

    [[nodiscard]] Size shaped_grid() const {
        return {shaped_width(grid().width, pixel_shape_), grid().height};
    }

    /// The coarsening whose undoing multiplies the grid by `scale`.
    [[nodiscard]] Result<std::vector<LiveMapping>> scaled(int scale) const {
        const int largest = largest_scale(shaped_grid(), options_.largest_side);
        if (scale == 1) return {};
        if (scale > largest) {
            return fail("scale ", scale, " would give ", grid().width * scale, 'x',
                        grid().height * scale, " pixels, ", over_the_limit(options_.largest_side),
                        "; the largest scale that fits is ", largest);
        }
        return std::vector{scaling(grid_, scale, pixel_shape_)};
    }

    const SharedDefinition& enlargement_ = builtin_catalogue().enlargement;
    PlanOptions options_;
    std::optional<ExactSize> output_;
    std::optional<CellSizing> sizing_;
    int padding_;
    Filling filling_;
    bool is_framed_ = false;
    bool has_cells_ = false;  ///< whether an effect has made each pixel of a new picture count
    bool keeps_pixels_;
    Plan plan_;
    PassList passes_;
    Pair grid_;
    Size pixel_shape_ = {1, 1};
    std::optional<ArtGrid> art_;  ///< the found grid, on the picture so far
    /// Each time that the grid has been made coarser: how, and the size before.
    std::vector<LiveMapping> coarsenings_;
    int reframes_to_come_ = 0;
    bool reframed_last_ = false;
    bool enlarged_ = false;
    Pitch pitch_;
};

}  // namespace

Result<Plan> make_plan(const Look& look, Size source, double time, const PlanOptions& options,
                       std::optional<Controls> controls) {
    Planner planner(look, source, options, controls ? std::move(*controls) : Controls(look, time));
    const double phase = phase_of(look, time);
    for (size_t i = 0; i < look.effects.size(); ++i) {
        RETURN_IF_FAILED(planner.reach(i));
        const Layer& effect = look.effects[i];
        if (effect.off) continue;
        if (effect.awaited_preset())
            return fail("the files of its preset are not here; open the same preset again");
        RETURN_IF_FAILED(planner.add_effect(evaluate(effect, phase), i, time, mixes(effect)));
    }
    RETURN_IF_FAILED(planner.reach(look.effects.size()));
    return planner.finish();
}

}  // namespace afterglow
