#include "plan/pass_code.hpp"

#include <map>

#include "core/hash.hpp"
#include "effect/param_glsl.hpp"
#include "effect/prelude.hpp"

namespace afterglow {
namespace {

// What `whole` gives for a texel of 8 bits, which lies near no tie. Adding 2^23 leaves its level in
// the lowest bits, and spares four `floor`s, each of which costs NVIDIA's GPUs eight additions.
constexpr std::string_view whole_texel = R"(vec4 whole_texel(vec4 texel) {
    return vec4(floatBitsToInt(texel * 255.0 + 8388608.0) & 255) * (1.0 / 255.0);
})";

// GPUs filter with as few as eight bits, each in its own way, so all filtering is written out.
constexpr std::string_view exact_filter = R"(vec4 @_smooth(vec2 at) {
    ivec2 first = ivec2(floor(at - 0.5));
    vec2 share = at - 0.5 - vec2(first);
    return mix(mix(@_at(first), @_at(first + ivec2(1, 0)), share.x),
               mix(@_at(first + ivec2(0, 1)), @_at(first + ivec2(1, 1)), share.x), share.y);
})";

// For frames of 8 bits: shares in 256ths and results in whole levels leave a GPU nothing to round.
constexpr std::string_view level_filter = R"(vec4 @_smooth(vec2 at) {
    vec2 place = floor(256.0 * at - 127.5) / 256.0;
    ivec2 first = ivec2(floor(place));
    vec2 share = place - vec2(first);
    return whole(mix(whole(mix(@_at(first), @_at(first + ivec2(1, 0)), share.x)),
                     whole(mix(@_at(first + ivec2(0, 1)), @_at(first + ivec2(1, 1)), share.x)), share.y));
})";

// The same levels without a `floor`. The thousandth lifts halves, 256 times the bits of 2^23 is 0,
// and the clamp keeps a compiler from adding that to each product.
constexpr std::string_view quick_level_filter = R"(uvec4 @_between(ivec2 first, float share) {
    vec4 mixed = @_at(first) * (1.0 - share) + @_at(first + ivec2(1, 0)) * share;
    return floatBitsToUint(clamp(mixed, 0.0, 1.0) * 255.001 + 8388608.0);
}

vec4 @_smooth(vec2 at) {
    ivec2 place = ivec2(floor(256.0 * at - 127.5));
    float across = float(place.x & 255) / 256.0;
    uint down = uint(place.y & 255);
    uvec4 sum = @_between(place >> 8, across) * (256u - down) + @_between((place >> 8) + ivec2(0, 1), across) * down;
    return vec4((sum + 128u) >> 8u) * (1.0 / 255.0);
})";

using Names = std::map<std::string, std::string, std::less<>>;

/// A library's declaration that stands in the pass under its own name.
struct SharedCode {
    const Declaration* declaration;
    const Module* library;
};

/// Writes one step's declarations, with a prefix on every name that is the step's own.
class StepWriter {
public:
    StepWriter(PassCode& code, const Step& step, size_t index, std::string prefix,
               std::vector<SharedCode>& shared, Texels texels)
        : code_(code),
          level_filter_(texels == Texels::bytes ? quick_level_filter : level_filter),
          shared_(shared),
          step_(step),
          effect_(*step.settings.definition),
          index_(index),
          prefix_(std::move(prefix)),
          needed_(needed_by({&step.stage->function, 1}, effect_.body, *effect_.library)) {}

    void write() {
        declare_prelude();
        declare_recalled();
        own_names_ = host_names_;
        for (size_t i = 0; i < effect_.own_params().size(); ++i) declare_param(i);
        for (size_t i = 0; i < effect_.tables.size(); ++i) declare_table(i);
        for (size_t i = 0; i < step_.buffers.size(); ++i) {
            declare_texture(step_.buffers[i].name, {.kind = TextureSlot::Kind::buffer, .index = i});
        }
        for (const Declaration& own : effect_.body) own_names_[own.name] = prefix_ + own.name;
        for (const Declaration* declaration : needed_) add(*declaration);
    }

private:
    [[nodiscard]] bool uses(std::string_view name) const { return mentions(needed_, name); }

    void declare_prelude() {
        for (const auto& [type, name] : prelude_values) {
            const bool clamps = name == "input_size" && step_.stage->kind == StageKind::remap;
            if (!uses(name) && !clamps) continue;
            host_names_[std::string(name)] = concat(prefix_, name);
            code_.uniforms.push_back({concat(prefix_, name), type, index_, {}, name});
        }
        host_names_["fetch"] = "source_at";
        if (!uses("fetch_smooth")) return;
        host_names_["fetch_smooth"] = "source_smooth";
        code_.pieces.push_back({replace_all(level_filter_, "@", "source")});
    }

    /// A keyframed grid may have been of another size then, so cells are found in proportion.
    void declare_recalled() {
        const auto read = [this](size_t slot) {
            const std::string name = concat(prefix_, "frame", slot);
            code_.textures.push_back(
                {name, TextureSlot::Kind::recalled, index_, slot, false, true});
            return concat("return ", name, "_at(ivec2(place * vec2(", name, "_size)));\n");
        };
        const auto declare = [this](const char* name, const char* more, const std::string& body) {
            host_names_[name] = prefix_ + name;
            code_.pieces.push_back({concat(
                "vec4 ", prefix_, name, "(ivec2 cell", more,
                ") {\n    vec2 place = (vec2(cell) + 0.5) / vec2(source_size);\n    ", body, '}')});
        };
        const Recalls& recalls = step_.stage->recalls;
        if (recalls.first) declare("fetch_first", "", read(first_slot));
        if (recalls.held) declare("fetch_held", "", read(held_slot));
        if (!recalls.earlier) return;
        std::string choices;
        for (size_t i = 0; i + 1 < earlier_frames; ++i)
            choices += concat("if (frame == ", i, ") ", read(newest_slot + i), "    ");
        declare("fetch_earlier", ", int frame", choices + read(recall_slots - 1));
    }

    void declare_param(size_t index) {
        const Param& param = effect_.params[index];
        const Value& value = step_.settings.values[index];
        const std::string name = glsl_name(param.name);
        if (param.is_asset()) {
            return declare_texture(name, {.kind = TextureSlot::Kind::picture, .index = index});
        }
        if (param.type == Type::choice) {
            for (size_t i = 0; i < param.choices.size(); ++i) {
                const std::string option = choice_constant(param, i);
                if (uses(option)) declare_constant("int", option, concat(i), own_names_);
                if (uses(name) && value == Value(param.choices[i])) {
                    declare_constant("int", name, concat(i), param_names_);
                }
            }
        }
        if (!uses(name)) return;
        if (param.type == Type::flag) {
            declare_constant("bool", name, value == Value(1.0) ? "true" : "false", param_names_);
        } else if (param.can_move()) {
            param_names_[name] = prefix_ + name;
            code_.uniforms.push_back({prefix_ + name, glsl_type(param.type), index_, index});
        }
    }

    void declare_constant(const char* type, const std::string& name, const std::string& value,
                          Names& names) {
        names[name] = prefix_ + name;
        code_.pieces.push_back({concat("const ", type, ' ', prefix_, name, " = ", value, ';')});
    }

    void declare_table(size_t index) {
        const Table& table = effect_.tables[index];
        declare_texture(glsl_name(table.name),
                        {.kind = TextureSlot::Kind::table, .index = index, .cube = table.cube});
    }

    void declare_texture(std::string_view name, TextureSlot slot) {
        slot.name = concat(prefix_, name);
        slot.step = index_;
        const bool is_under = step_.purpose == Purpose::mixing && slot.holds_frames();
        const bool is_filtered = uses(concat(name, "_smooth"));
        slot.reads_texels = is_under || is_filtered || uses(concat(name, "_at"));
        if (!slot.reads_texels && !uses(concat(name, "_size"))) return;
        for (const char* part : {"_at", "_smooth", "_size"}) {
            own_names_[concat(name, part)] = slot.name + part;
        }
        if (is_filtered) {
            const bool has_levels = std::ranges::any_of(effect_.stages, [name](const Stage& stage) {
                return stage.kind == StageKind::buffer && stage.function == name && !stage.half;
            });
            code_.pieces.push_back(
                {replace_all(has_levels ? level_filter_ : exact_filter, "@", slot.name)});
        }
        code_.textures.push_back(std::move(slot));
    }

    void add(const Declaration& declaration) {
        const bool own = declaration.path == effect_.path;
        if (!own) {
            // Library code is shared by the whole pass, unless it reads something of this step's.
            const bool bound = std::ranges::any_of(declaration.mentions, [this](const auto& name) {
                return host_names_.contains(name);
            });
            const auto is_same = [&](const SharedCode& other) {
                return other.declaration->text == declaration.text;
            };
            // Definitions that were read at different times may disagree about a name.
            const auto clashes = [&](const SharedCode& other) {
                return other.library != effect_.library.get() &&
                       other.declaration->name == declaration.name;
            };
            if (!bound && std::ranges::any_of(shared_, is_same)) return;
            if (bound || std::ranges::any_of(shared_, clashes)) {
                host_names_[declaration.name] = prefix_ + declaration.name;
                own_names_[declaration.name] = prefix_ + declaration.name;
            } else {
                shared_.push_back({&declaration, effect_.library.get()});
            }
        }
        const Names& names = own ? own_names_ : host_names_;
        const auto rename = [&](std::string_view name, bool called) {
            // A parameter may share its name with one of GLSL's functions, such as "step".
            const Names& table =
                own && !called && param_names_.contains(name) ? param_names_ : names;
            const auto found = table.find(name);
            return found == table.end() ? std::string(name) : found->second;
        };
        code_.pieces.push_back({rename_in(declaration.text, rename), &declaration});
    }

    PassCode& code_;
    std::string_view level_filter_;
    std::vector<SharedCode>& shared_;
    const Step& step_;
    const Definition& effect_;
    size_t index_;
    std::string prefix_;
    std::vector<const Declaration*> needed_;
    Names host_names_;  ///< what library code sees
    Names own_names_;   ///< what the effect's code sees, beside its parameters
    Names param_names_;
};

/// "grain_" for the first step of an effect, then "grain2_".
std::vector<std::string> prefixes_of(const Pass& pass) {
    std::vector<std::string> prefixes;
    std::map<std::string_view, int> counts;
    for (const Step& step : pass.steps) {
        const std::string& id = step.settings.definition->id;
        const int count = ++counts[id];
        prefixes.push_back(concat(glsl_name(id), count > 1 ? concat(count) : "", '_'));
    }
    return prefixes;
}

/// "on_grain"; or nothing, for a step that always runs.
std::string switch_of(const Step& step, std::string_view prefix, Handles handles) {
    return handles.switches && step.effect ? concat("on_", prefix.substr(0, prefix.size() - 1))
                                           : "";
}

/// Follows the cell backwards through the remaps, then the colour forwards through the rest.
std::string shade_function(const Pass& pass, const std::vector<std::string>& prefixes,
                           Handles handles, Texels texels) {
    const char* const round_texel = texels == Texels::bytes ? "whole_texel" : "whole";
    std::string cells;
    std::string colors;
    std::string cell = "cell";
    std::string first;
    size_t kept = pass.steps.size();  // the step whose input a later one mixes with
    for (size_t i = pass.steps.size(); i-- > 0;) {
        const Step& step = pass.steps[i];
        const Stage& stage = *step.stage;
        const std::string function = prefixes[i] + stage.function;
        const std::string on = switch_of(step, prefixes[i], handles);
        const auto set_color = [&](const std::string& value) {
            colors.insert(0, concat("    ", on.empty() ? "" : concat("if (", on, " != 0) "),
                                    "color = ", value, ";\n"));
        };
        if (stage.kind == StageKind::remap) {
            const std::string earlier = concat("cell", i + 1);
            cells +=
                concat("    ivec2 ", earlier, " = ",
                       on.empty() ? "" : concat(on, " == 0 ? ", cell, " : "), "clamp(", function,
                       '(', cell, "), ivec2(0, 0), ", prefixes[i], "input_size - 1);\n");
            cell = earlier;
        } else if (step.purpose == Purpose::mixing) {
            std::string under = concat(round_texel, '(', prefixes[i], "under_at(", cell, "))");
            if (step.buffers.empty()) {
                for (kept = i; kept > 0 && pass.steps[kept - 1].effect == step.effect;) --kept;
                under = concat("under", kept + 1);
            }
            set_color(concat("whole(", function, '(', under, ", color, ", cell, "))"));
        } else if (stage.kind == StageKind::point) {
            set_color(concat("whole(", function, "(color, ", cell, "))"));
        } else {
            const std::string drawn = concat(function, '(', cell, ')');
            first = stage.half ? drawn : concat("whole(", drawn, ')');
            if (!on.empty()) set_color(std::exchange(first, {}));
        }
        if (i == kept) colors.insert(0, concat("    vec4 under", i + 1, " = color;\n"));
    }
    if (first.empty())
        first = concat(round_texel, texels == Texels::bytes ? "(source_within(" : "(source_at(",
                       cell, "))");
    if (handles.dimmer) colors += "    color.rgb *= look_brightness;\n";
    return concat("vec4 shade(ivec2 cell) {\n", cells, "    vec4 color = ", first, ";\n", colors,
                  "    return color;\n}");
}

}  // namespace

PassCode write_pass(const Pass& pass, Handles handles, Texels texels) {
    PassCode code{.prefixes = prefixes_of(pass)};
    std::vector<SharedCode> shared;
    code.textures.push_back({.name = "source", .reads_texels = true});
    code.pieces.push_back({std::string(whole_levels)});
    if (texels == Texels::bytes) code.pieces.push_back({std::string(whole_texel)});
    for (size_t i = 0; i < pass.steps.size(); ++i) {
        const std::string on = switch_of(pass.steps[i], code.prefixes[i], handles);
        if (!on.empty()) code.uniforms.push_back({on, "int", i, {}, Handles::on});
        StepWriter(code, pass.steps[i], i, code.prefixes[i], shared, texels).write();
    }
    if (handles.dimmer)
        code.uniforms.push_back({"look_brightness", "float", 0, {}, Handles::brightness});
    code.pieces.push_back({shade_function(pass, code.prefixes, handles, texels)});
    return code;
}

uint64_t code_signature(const Pass& pass) {
    Signature signature;
    if (pass.is_tiled()) signature.add("tiled");
    for (const Step& step : pass.steps) {
        const Definition& effect = *step.settings.definition;
        signature.add(effect.hash).add(step.stage - effect.stages.data());
        for (const BufferTarget& buffer : step.buffers) signature.add(buffer.name);
        // How many of the steps before it are its own effect's.
        if (step.purpose == Purpose::mixing)
            signature.add(std::ranges::count(pass.steps, step.effect, &Step::effect));
        for (size_t i = 0; i < effect.own_params().size(); ++i) {
            const Type type = effect.params[i].type;
            if (type == Type::choice || type == Type::flag) {
                signature.add(format_value(step.settings.values[i]));
            }
        }
    }
    return signature.value();
}

}  // namespace afterglow
