#include "effect/header.hpp"

#include <algorithm>

#include "core/hash.hpp"
#include "effect/directive.hpp"
#include "effect/foreign/foreign.hpp"
#include "effect/grid.hpp"
#include "effect/param_directive.hpp"
#include "effect/prelude.hpp"
#include "effect/routine.hpp"

namespace afterglow {
namespace {

bool is_name(std::string_view text) { return is_id(text) && text[0] >= 'a'; }

/// Titles and help go into table rows, and into the one-line comments of ports.
Result<> check_one_line(std::string_view text) {
    if (text.find('\n') != text.npos) return fail("only @about can have paragraphs");
    // Some languages end a comment at these too, or go on with it after a backslash.
    const auto breaks = [text](std::string_view mark) { return text.find(mark) != text.npos; };
    if (std::ranges::any_of(text, [](unsigned char c) { return c < ' '; }) || breaks("\u0085") ||
        breaks("\u2028") || breaks("\u2029") || text.ends_with('\\'))
        return fail("this text holds a control character, or ends in a backslash; remove it");
    return {};
}

struct RoleForm {
    Role role;
    std::vector<Type> takes;
};

std::array<RoleForm, 14> role_forms() {
    return {{{Role::blocks, std::vector(4, Type::integer)},
             {Role::console, {Type::choice, Type::choice, Type::flag, Type::palette}},
             {Role::dither, {Type::choice}},
             {Role::fade, {Type::number}},
             {Role::lut, {Type::lut}},
             {Role::main, {Type::flag, Type::color}},
             {Role::palette, {Type::palette}},
             {Role::pick, {Type::color}},
             {Role::prepare, {}},
             {Role::preset, {Type::preset}},
             {Role::swap, {Type::palette, Type::palette}},
             {Role::text, {Type::text, Type::choice}},
             {Role::transition, {Type::picture}},
             {Role::unscale, std::vector(4, Type::number)}}};
}

class HeaderReader {
public:
    HeaderReader(Definition& definition, bool is_foreign)
        : definition_(definition), is_foreign_(is_foreign) {}

    Result<> read(Directive& directive) {
        const std::string& name = directive.name;
        const bool repeats =
            name == "@param" || name == "@stage" || name == "@table" || name == "@role";
        if (has_read(name) && !repeats) return fail(name, " stands twice");
        read_ += name + ' ';
        RETURN_IF_FAILED(dispatch(directive));
        const std::string rest = directive.take_text();
        if (!rest.empty()) return fail(name, " does not take ", quote(rest));
        return {};
    }

    [[nodiscard]] Result<> finish() const {
        // The count comes after its palette, so that it can be hidden unless that is "auto".
        for (const Param& param : definition_.params) {
            if (!param.auto_count.empty())
                RETURN_IF_FAILED(param_named(param.auto_count, Type::integer));
        }
        if (definition_.title.empty()) return fail("the header has no @title");
        if (definition_.summary.empty()) return fail("the header has no @summary");
        if (definition_.is_scene || is_foreign_) return {};
        if (!has_read("@category")) return fail("the header has no @category");
        if (definition_.stages.empty() && !definition_.role(Role::preset))
            return fail("the header has no @stage");
        if (definition_.grid) return check_grid_inputs(*definition_.grid, definition_);
        return {};
    }

private:
    [[nodiscard]] bool has_read(const std::string& name) const {
        return read_.find(name + ' ') != read_.npos;
    }

    Result<> dispatch(Directive& directive) {
        const std::string& name = directive.name;
        if (name == "@title") return read_line(directive, definition_.title);
        if (name == "@summary") return read_line(directive, definition_.summary);
        if (name == "@also") return read_line(directive, definition_.also);
        if (name == "@about") return read_about(directive);
        if (name == "@example") return read_example(directive);
        if (name == "@param") return read_param(directive);
        if (definition_.is_scene) return fail("a scene takes no ", quote(name));
        if (name == "@category") return read_category(directive);
        if (name == "@start") return read_line(directive, definition_.start);
        if (name == "@screen") return read_screen(directive);
        if (name == "@moves") return read_moves(directive);
        if (name == "@handle") return read_handle(directive);
        if (name == "@stage") return read_stage(directive);
        if (name == "@table" || name == "@samples") return read_table(directive);
        if (name == "@grid") return read_grid(directive);
        if (name == "@palette") return read_palette(directive);
        if (name == "@history") return read_history(directive);
        if (name == "@bend") return read_bend(directive);
        if (name == "@reach") return read_reach(directive);
        if (name == "@clears") return read_clears();
        if (name == "@role") return read_role(directive);
        if (name == "@draft") return read_draft(directive);
        if (name == "@keeping") return read_keeping(directive);
        return fail("unknown directive ", quote(name));
    }

    static Result<> read_line(Directive& directive, std::string& text) {
        text = directive.take_text();
        return check_one_line(text);
    }

    Result<> read_about(Directive& directive) {
        definition_.about = directive.take_text();
        return {};
    }

    Result<> read_example(Directive& directive) {
        RETURN_IF_FAILED(read_line(directive, definition_.example));
        RETURN_IF_FAILED(read_values(definition_.example));
        return {};
    }

    /// "NAME:VALUE,…"
    [[nodiscard]] Result<std::map<size_t, Value>> read_values(std::string_view pairs) const {
        std::map<size_t, Value> values;
        for (const std::string_view pair : split(pairs, ',')) {
            const size_t colon = pair.find(':');
            TRY(const size_t index, param_named(trim(pair.substr(0, colon))));
            TRY(values[index], parse_value(definition_.params[index], pair.substr(colon + 1)));
        }
        return values;
    }

    Result<> read_draft(Directive& directive) {
        TRY(definition_.draft, read_values(directive.take_word()));
        return {};
    }

    Result<> read_keeping(Directive& directive) {
        KeepPixelsRule& keeping = definition_.keep_pixels_rule;
        const std::string word = directive.take_word();
        if (word == "rests") {
            keeping.kind = KeepPixelsRule::Kind::skipped;
        } else if (word == "enlarges" && definition_.grid) {
            keeping.kind = KeepPixelsRule::Kind::enlarges;
        } else if (word.find(':') != word.npos) {
            TRY(keeping.held, read_values(word));
        } else {
            return fail("@keeping takes rests, NAME:VALUE,… or, after @grid, enlarges");
        }
        return {};
    }

    Result<> read_category(Directive& directive) {
        const std::string id = directive.take_word();
        const auto found = std::ranges::find(categories, id, &Category::id);
        if (found == categories.end()) return fail("unknown category ", quote(id));
        definition_.category = found - categories.begin();
        return {};
    }

    Result<> read_param(Directive& directive) {
        Param param{.name = directive.take_word(), .line = directive.line};
        RETURN_IF_FAILED(check_new_name(param.name));
        TRY(param.type, read_type(directive.take_word()));
        if (is_foreign_ && param.type >= Type::palette)
            return fail("a shader of this kind takes no ", name_of(param.type));
        TRY(param.when, read_when(directive));
        RETURN_IF_FAILED(read_domain(directive, param));
        param.help = directive.take_lines();
        if (param.help.empty()) return fail(param.name, " needs a line of help below it");
        RETURN_IF_FAILED(check_one_line(param.help));
        definition_.params.push_back(std::move(param));
        return {};
    }

    Result<> read_stage(Directive& directive) {
        constexpr std::array kinds = {"point", "remap", "sample", "buffer", "cpu"};
        const std::string kind = directive.take_word();
        const auto found = std::ranges::find(kinds, kind);
        if (found == kinds.end()) return fail(quote(kind), " is not one of ", join(kinds, ", "));
        Stage stage{.kind = static_cast<StageKind>(found - kinds.begin()), .line = directive.line};
        TRY(stage.when, read_when(directive));
        if (stage.kind == StageKind::cpu) {
            TRY(stage.call, read_call(directive, true));
        } else {
            stage.function = directive.take_word();
            RETURN_IF_FAILED(inspect_function(stage));
        }
        if (stage.kind == StageKind::buffer) RETURN_IF_FAILED(read_buffer(directive, stage));
        definition_.stages.push_back(std::move(stage));
        return {};
    }

    static Result<> read_buffer(Directive& directive, Stage& stage) {
        constexpr int largest = 1024;
        stage.half = directive.take_flag("half");
        if (const auto text = directive.take_option("size")) {
            stage.size = parse_size(*text);
            if (!stage.size || std::max(stage.size->width, stage.size->height) > largest)
                return fail(quote(*text), " is not a size such as 32x1, of up to ", largest);
            return {};
        }
        const std::string shrink = directive.take_option("shrink").value_or("1");
        TRY(stage.shrink, parse_within(shrink, Type::integer, 1, largest));
        return {};
    }

    Result<> inspect_function(Stage& stage) const {
        if (!declares(stage.function)) return fail("there is no function ", quote(stage.function));
        const auto code = needed_by({&stage.function, 1}, definition_.body, *definition_.library);
        stage.reads_time = mentions(code, "time") || mentions(code, "tick");
        const bool may_fetch = stage.kind == StageKind::sample || stage.kind == StageKind::buffer;
        const auto calls = [&](std::string_view name) {
            return mentions(code, name) && !declares(name);
        };
        stage.recalls = {calls("fetch_first"), calls("fetch_held"), calls("fetch_earlier")};
        if (stage.recalls.earlier && !definition_.history)
            return fail(stage.function, " fetches earlier frames, which needs @history above it");
        const auto hands_on = [](const Stage& other) {
            return other.kind != StageKind::buffer && !other.recalls.any();
        };
        if (stage.recalls.any() && std::ranges::any_of(definition_.stages, hands_on))
            return fail(stage.function, " fetches other frames, which only a first stage may do");
        if (!may_fetch &&
            (mentions(code, "fetch") || mentions(code, "fetch_smooth") || stage.recalls.any())) {
            return fail(stage.function, " fetches cells, which only a sample stage may do");
        }
        for (const std::string_view name : host_only_names) {
            if (mentions(code, name)) return fail("an effect must not use ", name);
        }
        return {};
    }

    Result<> read_table(Directive& directive) {
        Table table{.name = directive.take_word()};
        RETURN_IF_FAILED(check_new_name(table.name));
        const bool has_routine = directive.name == "@table";
        table.cube = has_routine && directive.take_flag("3d");
        TRY(table.when, read_when(directive));
        if (has_routine) {
            TRY(table.call, read_call(directive, false));
        }
        definition_.tables.push_back(std::move(table));
        return {};
    }

    Result<> read_grid(Directive& directive) {
        const std::string name = directive.take_word();
        definition_.grid = find_grid_rule(name);
        if (!definition_.grid) return fail("unknown grid rule ", quote(name));
        return {};
    }

    Result<> read_screen(Directive& directive) {
        TRY(definition_.screen_pitch, parse_within(directive.take_word(), Type::integer, 2, 16));
        return {};
    }

    Result<> read_clears() {
        definition_.clears = true;
        return {};
    }

    Result<> read_palette(Directive& directive) {
        TRY(definition_.palette_when, read_when(directive));
        TRY(definition_.palette, read_call(directive, false));
        return {};
    }

    Result<> read_moves(Directive& directive) {
        while (directive.has_words()) {
            TRY(const size_t index, param_named(directive.take_word()));
            const Param& param = definition_.params[index];
            if (!std::holds_alternative<double>(param.initial)) {
                return fail(param.name, " is not a number or a flag");
            }
            definition_.moves.push_back(index);
        }
        return {};
    }

    Result<> read_history(Directive& directive) {
        TRY(definition_.history, param_named(directive.take_word(), Type::number));
        return {};
    }

    Result<> read_bend(Directive& directive) {
        definition_.bend = directive.take_word();
        if (declares(definition_.bend)) return {};
        return fail("there is no function ", quote(definition_.bend));
    }

    Result<> read_reach(Directive& directive) {
        TRY(definition_.reach_when, read_when(directive));
        do {
            TRY(definition_.reach.emplace_back(),
                param_named(directive.take_word(), Type::integer));
        } while (directive.has_words() && definition_.reach.size() < 2);
        return {};
    }

    Result<> read_handle(Directive& directive) {
        DragHandle& handle = definition_.handle.emplace();
        handle.slides = directive.take_flag("slides");
        if (const auto anchor = directive.take_option("anchor")) {
            TRY(handle.anchor, param_named(*anchor, Type::choice));
        }
        TRY(handle.x, param_named(directive.take_word(), Type::number));
        TRY(handle.y, param_named(directive.take_word(), Type::number));
        return {};
    }

    Result<> read_role(Directive& directive) {
        RoleUse part{.usual = directive.take_option("usual"), .line = directive.line};
        if (part.usual) RETURN_IF_FAILED(read_values(*part.usual));
        if (directive.take_flag("usual")) part.usual = "";
        const std::string name = directive.take_word();
        const auto forms = role_forms();
        const auto form =
            std::ranges::find(forms, name, [](const RoleForm& one) { return name_of(one.role); });
        if (form == forms.end()) return fail("unknown role ", quote(name));
        part.role = form->role;
        if (definition_.role(part.role)) return fail("the role ", name, " stands twice");
        TRY(part.params, read_arguments(directive, form->takes));
        if (part.role == Role::dither) {
            RETURN_IF_FAILED(parse_value(definition_.params[part.params[0]], no_dither));
        }
        definition_.roles.push_back(std::move(part));
        return {};
    }

    Result<Call> read_call(Directive& directive, bool edits_grid) const {
        const std::string name = directive.take_word();
        Call call{find_routine(name), {}, directive.line};
        if (!call.routine || call.routine->edits_grid != edits_grid) {
            return fail("there is no ", edits_grid ? "cpu" : "table", " routine ", quote(name));
        }
        TRY(call.params, read_arguments(directive, call.routine->takes));
        return call;
    }

    /// The name of a parameter of each of these types.
    Result<std::vector<size_t>> read_arguments(Directive& directive,
                                               std::span<const Type> types) const {
        std::vector<size_t> params;
        for (const Type type : types) {
            TRY(params.emplace_back(), param_named(directive.take_word(), type));
        }
        return params;
    }

    /// Reads each "when=NAME:A|B" and "unless=NAME:A|B".
    Result<When> read_when(Directive& directive) const {
        When when;
        for (const bool negated : {false, true}) {
            while (const auto text = directive.take_option(negated ? "unless" : "when")) {
                TRY(when.emplace_back(), read_condition(*text, negated));
            }
        }
        return when;
    }

    [[nodiscard]] Result<Condition> read_condition(std::string_view text, bool negated) const {
        const size_t colon = text.find(':');
        TRY(const size_t index, param_named(text.substr(0, colon)));
        const Param& param = definition_.params[index];
        std::vector<Value> named;
        for (const std::string_view word : split(text.substr(colon + 1), '|')) {
            TRY(named.emplace_back(), parse_value(param, word));
        }
        if (param.can_move()) return fail("a condition cannot depend on a number or a colour");
        return Condition{index, std::move(named), negated};
    }

    [[nodiscard]] Result<size_t> param_named(std::string_view name,
                                             std::optional<Type> type = {}) const {
        const auto index = definition_.find_param(name);
        if (!index) return fail("no parameter ", quote(name), " is declared above");
        if (type && definition_.params[*index].type != *type) {
            return fail(name, " must be of type ", name_of(*type));
        }
        return *index;
    }

    [[nodiscard]] bool declares(std::string_view name) const {
        return std::ranges::count(definition_.body, name, &Declaration::name) > 0;
    }

    [[nodiscard]] Result<> check_new_name(const std::string& name) const {
        if (!is_name(name)) return fail(quote(name), " is not a name such as offset-x");
        const bool taken =
            name == "off" || definition_.find_param(name) ||
            std::ranges::count(definition_.tables, name, &Table::name) > 0 ||
            (!definition_.is_scene && !is_foreign_ && is_prelude_value(glsl_name(name))) ||
            declares(glsl_name(name));
        if (taken) return fail("the name ", name, " is already taken");
        return {};
    }

    Definition& definition_;
    bool is_foreign_;
    std::string read_;  ///< the name of each directive so far, and a space
};

}  // namespace

Result<SharedDefinition> parse_definition(std::string_view path, std::string_view source,
                                          std::shared_ptr<const Module> library) {
    const auto folders = split(path, '/');
    Definition definition{
        .id = std::string(folders.back().substr(0, folders.back().rfind('.'))),
        .path = std::string(path),
        .source = plain_source(source),
        .is_scene = folders.size() > 1 && folders[folders.size() - 2] == "scenes",
        .library = std::move(library),
    };
    if (!is_name(definition.id)) return fail(path, ":1: name the file like night-vision.glsl");

    const ForeignFormat* foreign =
        definition.is_scene ? nullptr : foreign_format(definition.source);
    TRY(Header header,
        foreign ? foreign_header(path, definition.source) : split_header(path, definition.source));
    if (foreign) {
        definition.title = foreign->title;
        definition.summary = foreign->summary;
        definition.category =
            std::ranges::find(categories, foreign->category, &Category::id) - categories.begin();
    } else {
        TRY(definition.body, parse_module(header.body, path, header.body_line));
    }
    HeaderReader reader(definition, foreign != nullptr);
    for (Directive& directive : header.directives) {
        const auto read = reader.read(directive);
        if (!read) return fail(path, ':', directive.line, ": ", read.error().message);
    }
    if (const auto whole = reader.finish(); !whole) {
        return fail(path, ":1: ", whole.error().message);
    }
    if (foreign) foreign->import(definition);
    Signature hash;
    hash.add(definition.path).add(definition.source);
    for (const Declaration& shared : *definition.library) hash.add(shared.text);
    definition.hash = hash.value();
    return std::make_shared<const Definition>(std::move(definition));
}

}  // namespace afterglow
