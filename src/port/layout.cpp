#include "port/layout.hpp"

#include <algorithm>

namespace afterglow::port {
namespace {

Formula times(const Formula& a, const Formula& b) {
    return a == "0" || b == "1" ? a : a == "1" ? b : concat(a, " * ", b);
}

Formula over(const Formula& a, const Formula& b) { return b == "1" ? a : concat(a, " / ", b); }

Formula plus(const Formula& a, const Formula& b) {
    return a == "0" ? b : b == "0" ? a : concat('(', a, " + ", b, ')');
}

Formula if_positive(const Formula& value, const Formula& then, const Formula& otherwise) {
    return pick(value + " > 0", then, otherwise);
}

/// One side of a shape, once its other side has been brought to that of `room`.
Formula in_proportion(const Pair& shape, const Pair& room, size_t axis) {
    const Formula exact = over(times(room[1 - axis], shape[axis]), shape[1 - axis]);
    return concat("max(1, floor(", exact, " + 0.5))");
}

Formula largest_like(const Pair& shape, const Pair& room, size_t axis) {
    return concat("min(", room[axis], ", ", in_proportion(shape, room, axis), ')');
}

/// How much of `outer` lies before `inner`.
Formula margin(const Formula& outer, const Formula& inner, const Formula& align) {
    return outer == inner ? "0" : concat("floor((", outer, " - ", inner, ") * ", align, ')');
}

}  // namespace

Result<StepLayout> Layout::follow(const Step& step, const ParamFormula& param, const Formula& on) {
    const Definition& effect = *step.settings.definition;
    if (effect.screen_pitch > 0 && !std::exchange(past_screen_, true)) {
        settle_pitch(effect.screen_pitch);
    }
    StepLayout layout{grid_, {grid_}, pitch_, pitch_shift_};
    if (step.stage->kind == StageKind::buffer) {
        if (const auto size = step.stage->size) {
            layout.mapping.size = {concat(size->width), concat(size->height)};
        } else if (const int shrink = step.stage->shrink; shrink > 1) {
            layout.mapping.size = variables_.define(
                "buffer_width", "buffer_height",
                [&](size_t axis) { return concat("ceil(", grid_[axis], " / ", shrink, ')'); });
        }
        return layout;
    }
    if (step.purpose == Purpose::reframing) {
        layout.input = last_change_.before;
        layout.mapping = last_change_.mapping;
    } else if (step.purpose == Purpose::restoring) {
        layout.mapping = undo_coarsening();
    } else if (step.purpose == Purpose::enlargement) {
        layout.mapping = enlargements_.emplace_back(enlargement());
    } else if (effect.grid && std::exchange(mapped_effect_, step.effect) != step.effect) {
        TRY(layout.mapping, change_grid(step.settings, param));
        if (!on.empty()) layout.mapping = switched(layout.mapping, on);
        last_change_ = {grid_, layout.mapping};
        if (effect.grid->reframes) {
            coarsenings_.clear();
        } else {
            coarsenings_.push_back(last_change_);
        }
    }
    grid_ = layout.mapping.size;
    return layout;
}

/// The rules of effect/grid.cpp.
Result<MappingFormulas> Layout::change_grid(const Settings& settings, const ParamFormula& param) {
    const std::string_view rule = settings.definition->grid->name;
    if (rule == "blocks") return blocks(param);
    if (rule == "crop") return crop(settings, param);
    if (rule == "resize") return resize(settings, param);
    return fail(settings.definition->id, " changes the grid by a rule that ports lack; remove it");
}

MappingFormulas Layout::blocks(const ParamFormula& param) {
    const Formula size = param("size");
    const Formula span = variables_.define("span", if_positive(size, size, grid_[0]));
    const Formula parts = variables_.define(
        "parts", if_positive(size, "1", concat("min(", param("blocks"), ", ", grid_[0], ')')));
    // The first block is the one that holds the first cell's centre.
    const Pair shift = variables_.define("shift_x", "shift_y", [&](size_t axis) {
        const Formula offset = param(axis == 0 ? "offset-x" : "offset-y");
        return concat("-floor((0.5 - ", offset, ") * ", parts, " / ", span, ") * ", span, " - ",
                      offset, " * ", parts);
    });
    const Pair cells = variables_.define("columns", "rows", [&](size_t axis) {
        return concat("floor(((", grid_[axis], " - 0.5) * ", parts, " + ", shift[axis], ") / ",
                      span, ") + 1");
    });
    return {cells, {span, span}, {parts, parts}, shift};
}

MappingFormulas Layout::crop(const Settings& settings, const ParamFormula& param) {
    const Pair asked = {param("width"), param("height")};
    const Pair start = variables_.define("left", "top", [&](size_t axis) {
        return concat("min(max(", grid_[axis], " - max(", asked[axis], ", 1), 0), ",
                      param(axis == 0 ? "x" : "y"), ')');
    });
    const Pair box = variables_.define("box_width", "box_height", [&](size_t axis) {
        return if_positive(asked[axis], concat("min(", asked[axis], ", ", grid_[axis], ')'),
                           concat(grid_[axis], " - ", start[axis]));
    });
    const std::string& aspect = settings.text("aspect");
    const Size shape = parse_size(aspect).value_or(Size{1, 1});
    const Pair size = variables_.define("cropped_width", "cropped_height", [&](size_t axis) {
        const Formula trimmed =
            largest_like({concat(shape.width), concat(shape.height)}, box, axis);
        const Formula marked = join(std::array{asked[0], asked[1], start[0], start[1]}, " + ");
        return aspect == "free"   ? box[axis]
               : aspect == "auto" ? if_positive(marked, box[axis], trimmed)
                                  : trimmed;
    });
    const Pair shift = variables_.define("shift_x", "shift_y", [&](size_t axis) {
        return concat('-', start[axis], " - ", margin(box[axis], size[axis], param("align")));
    });
    return {.size = size, .shift = shift};
}

MappingFormulas Layout::resize(const Settings& settings, const ParamFormula& param) {
    Settings by_preset = settings;
    for (const char* side : {"width", "height"}) {
        by_preset.values[*settings.definition->find_param(side)] = 0.0;
    }
    const Size preset = settings.definition->grid->map({1, 1}, by_preset).size;

    const Pair asked = {param("width"), param("height")};
    const Pair size = variables_.define("new_width", "new_height", [&](size_t axis) {
        return if_positive(asked[axis], asked[axis],
                           if_positive(asked[1 - axis], in_proportion(grid_, asked, axis),
                                       concat(axis == 0 ? preset.width : preset.height)));
    });
    // With one side given, the shapes agree already.
    const Formula in_shape = concat("abs(min(", asked[0], ", 1) - min(", asked[1], ", 1))");
    const auto fitted = [&](std::string_view fit, const Pair& shape, const Pair& room) {
        if (settings.text("fit") != fit) return room;
        return variables_.define("fitted_width", "fitted_height", [&](size_t axis) {
            return if_positive(in_shape, room[axis], largest_like(shape, room, axis));
        });
    };
    const Pair kept = fitted("cover", size, grid_);
    const Pair filled = fitted("contain", grid_, size);
    const Pair shift = variables_.define("shift_x", "shift_y", [&](size_t axis) {
        const Formula bar = times(margin(size[axis], filled[axis], param("align")), kept[axis]);
        const Formula cut = times(margin(grid_[axis], kept[axis], param("align")), filled[axis]);
        return cut == "0" ? bar : '-' + cut;
    });
    return {size, kept, filled, shift};
}

/// An effect that is off leaves the grid as it is.
MappingFormulas Layout::switched(const MappingFormulas& mapping, const Formula& on) {
    const MappingFormulas same{grid_};
    const auto either = [&](std::string_view stem, Pair MappingFormulas::* part) {
        return variables_.define(concat(stem, "_x"), concat(stem, "_y"), [&](size_t axis) {
            return pick(on, (mapping.*part)[axis], (same.*part)[axis]);
        });
    };
    return {either("grid", &MappingFormulas::size), either("span", &MappingFormulas::span),
            either("parts", &MappingFormulas::parts), either("shift", &MappingFormulas::shift)};
}

/// The first enlargement may take several steps, of which the last goes on to the room's size.
MappingFormulas Layout::enlargement() {
    if (enlarged_ || (!scale_ && coarsenings_.size() > 1)) return undo_coarsening();
    enlarged_ = true;
    if (!scale_ && !coarsenings_.empty()) return zoomed(undo_coarsening());
    const Formula scale = concat(scale_.value_or(1));
    const auto scaled = [&](size_t axis) { return times(grid_[axis], scale); };
    return zoomed({variables_.define("scaled_width", "scaled_height", scaled), {scale, scale}});
}

MappingFormulas Layout::zoomed(const MappingFormulas& own) {
    // A mapping is a ratio of ints. These many parts hold any zoom to a fraction of a pixel, and
    // leave a shader's products within 32 bits.
    constexpr int finest_parts = 16384;
    const Pair fits = {"room_width / " + own.size[0], "room_height / " + own.size[1]};
    const Pair zoom = variables_.define("zoom", "zoom_y", [&](size_t axis) {
        if (stretches_) return fits[axis];
        return if_positive("room_width", concat("min(", fits[0], ", ", fits[1], ')'), "1");
    });
    const Pair finer = variables_.define("finer", "finer_y", [&](size_t axis) {
        return concat("floor(", finest_parts, ".0 / ", own.parts[axis], ')');
    });
    const auto grown = [&](const Pair& lengths, size_t axis) {
        if (lengths[axis] == "0") return lengths[axis];
        return rounded(times(times(lengths[axis], zoom[axis]), finer[axis]));
    };
    return {variables_.define("out_width", "out_height",
                              [&](size_t axis) {
                                  const Formula side = times(own.size[axis], zoom[axis]);
                                  return concat("max(1, ", rounded(side), ')');
                              }),
            variables_.define("out_span", "out_span_y",
                              [&](size_t axis) { return grown(own.span, axis); }),
            variables_.define("out_parts", "out_parts_y",
                              [&](size_t axis) { return times(own.parts[axis], finer[axis]); }),
            variables_.define("out_shift", "out_shift_y",
                              [&](size_t axis) { return grown(own.shift, axis); })};
}

MappingFormulas Layout::undo_coarsening() {
    auto [before, mapping] = std::move(coarsenings_.back());
    coarsenings_.pop_back();
    mapping.size = before;
    return mapping;
}

void Layout::settle_pitch(int fallback) {
    const Pair cell = variables_.define("cell_width", "cell_height", [&](size_t axis) {
        Formula size = "1";
        for (const auto& by : enlargements_)
            size = over(times(size, by.span[axis]), by.parts[axis]);
        return size;
    });
    pitch_ = variables_.define("pitch_x", "pitch_y", [&](size_t axis) {
        const Formula& size = cell[axis];
        return concat(size, " * pick(", size, " < 2, ceil(", fallback, " / ", size, "), 1)");
    });
    pitch_shift_ = variables_.define("pitch_shift_x", "pitch_shift_y", [&](size_t axis) {
        Formula shift = "0";
        for (const auto& by : enlargements_) {
            shift = over(plus(times(shift, by.span[axis]), by.shift[axis]), by.parts[axis]);
        }
        return shift;
    });
}

}  // namespace afterglow::port
