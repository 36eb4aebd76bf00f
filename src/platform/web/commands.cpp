#include "platform/web/commands.hpp"

#include <algorithm>

#include "app/advice.hpp"
#include "app/code_edits.hpp"
#include "app/slider_scale.hpp"
#include "app/stack_edits.hpp"
#include "look/link.hpp"
#include "look/spec.hpp"
#include "ui/picture_panel.hpp"
#include "work/art_grid_text.hpp"

namespace afterglow {
namespace {

class Command {
public:
    Command(Session& session, Workspace& workspace, std::span<const std::string> words)
        : session_(session), editor_(session.editor), workspace_(workspace), words_(words) {}

    Result<> run() {
        const std::string& group = words_[0];
        if (group == "look") return look();
        if (group == "stack") return stack();
        if (group == "param") return param();
        if (group == "view") view();
        if (group == "time") time();
        return {};
    }

private:
    [[nodiscard]] bool is(std::string_view verb) const { return words_[1] == verb; }
    [[nodiscard]] double number(size_t i) const { return parse_number(words_[i]).value_or(0); }
    [[nodiscard]] int whole(size_t i) const { return static_cast<int>(number(i)); }

    /// Of two words, each of which may be empty.
    [[nodiscard]] TimeRange range(size_t i) const {
        return {parse_number(words_[i]), parse_number(words_[i + 1])};
    }

    Result<> look() {
        const Catalogue& catalogue = session_.catalogue;
        if (is("open")) session_.open_link(words_[2]);
        if (is("return"))
            session_.open_link(words_[2], Source{words_[3], words_[4], words_[5],
                                                 AtlasFile(words_[6]), range(7), whole(9) == 1});
        if (is("restore")) session_.restore_look(words_[2], words_[3]);
        if (is("open-held")) session_.open_held_link();
        if (is("atlas")) {
            if (const Result<> used = session_.use_atlas(words_[3]); !used)
                session_.report(fail(quote(words_[2]), " was not used: ", used.error().message));
        }
        if (is("cut")) session_.cut_into_frames();
        if (is("tag")) session_.choose_tag(words_[2]);
        if (is("pad-frames")) session_.pad_frames();
        if (is("cut-clip")) session_.cut_clip(range(2));
        if (is("loop")) {
            Look look = editor_.look();
            RETURN_IF_FAILED(set_output(look, "loop", words_[2]));
            editor_.commit(std::move(look), "loop");
        }
        if (is("adopt")) session_.adopt_link(words_[2]);
        if (is("undo")) editor_.undo();
        if (is("redo")) editor_.redo();
        if (is("forget-history")) editor_.forget();
        if (is("end-gesture")) editor_.end_gesture();
        if (is("select")) editor_.select(whole(2));
        if (is("scene")) session_.choose_scene(catalogue.find_scene(words_[2]));
        if (is("fade")) session_.add_fade(static_cast<Fade>(whole(2)));
        if (is("include-picture")) session_.sharing.wanted = whole(2) == 1;
        if (is("reveal-picture")) session_.sharing.reveals = whole(2) == 1;
        if (is("forget")) session_.forget();
        if (is("add"))
            return add_effect(editor_, catalogue.find_effect(words_[2]), session_.fitted());
        if (is("add-written"))
            return add_written_effect(session_, workspace_.graphics().renderer, words_[2]);
        if (is("bar")) session_.bar(std::strtoull(words_[2].c_str(), nullptr, 10));
        if (is("add-blocks")) {
            TRY(const Layer blocks, usual_layer(Role::blocks, catalogue));
            return add_effect(editor_, blocks.definition, session_.fitted());
        }
        if (is("keep-pixels")) keep_pixels(editor_, true);
        if (is("free-pixels")) keep_pixels(editor_, false);
        if (is("original-pixels")) {
            if (const auto grid = parse_art_grid(words_[2]))
                return use_original_pixels(editor_, *grid, catalogue);
        }
        if (is("use-file"))
            return use_file(editor_, words_[2] == "lut" ? Type::lut : Type::palette, words_[3],
                            catalogue);
        return {};
    }

    Result<> stack() {
        const size_t count = editor_.look().effects.size();
        const size_t index = whole(2);
        if (index >= count) return {};
        if (is("remove")) remove_effect(editor_, index);
        if (is("bypass")) session_.bypass(index, whole(3) == 1);
        if (is("rewrite"))
            return rewrite_effect(session_, workspace_.graphics().renderer, index, words_[3]);
        if (is("move")) move_effect(editor_, index, std::clamp<int>(whole(3), 0, count - 1));
        return is("duplicate") ? duplicate_effect(editor_, index) : Result<>();
    }

    /// The layer's id goes with its number, since the stack may have changed under a dialog.
    Result<> param() {
        const LayerId id = whole(2);
        const auto layer = editor_.layer(id);
        const auto index = layer ? layer->definition->find_param(words_[4]) : std::nullopt;
        if (!index || layer->definition->id != words_[3])
            return fail("That effect is no longer there");
        const Param& declared = layer->definition->params[*index];
        if (is("reset")) editor_.set_track(id, *index, {{declared.initial}});
        if (is("slide"))
            session_.set_value(id, *index, slider_value(declared, number(5)), declared.name);
        if (is("freeze")) {
            const Palette colors = colors_of(session_, workspace_.graphics().preview, id, *index);
            if (!colors.empty()) session_.set_value(id, *index, format_palette(colors));
        }
        if (is("set") || is("drag")) {
            return session_.set_text(id, *index, words_[5], is("drag") ? declared.name : "");
        }
        return {};
    }

    void view() {
        View& view = session_.view;
        if (is("fit")) view.fit();
        if (is("actual")) view.zoom_to(1, view.area().center());
        if (is("step")) view.zoom_step(whole(2) > 0);
        if (is("pan")) view.pan({number(2), number(3)});
        if (is("pinch")) zoom_picture(session_, number(2), {number(3), number(4)});
        if (is("split")) view.split = whole(2) == 1 ? std::optional(0.5) : std::nullopt;
        if (is("redraw")) workspace_.graphics().preview.forget_results();
    }

    void time() {
        Playback& playback = session_.playback;
        if (is("play")) playback.play();
        if (is("pause")) playback.pause();
        if (is("hold")) playback.hold();
        if (is("seek")) session_.seek(number(2));
    }

    Session& session_;
    Editor& editor_;
    /// Its graphics are made on first use, which must not be while the context is lost.
    Workspace& workspace_;
    std::span<const std::string> words_;
};

}  // namespace

Result<> run_command(Session& session, Workspace& workspace, std::span<const std::string> words) {
    return Command(session, workspace, words).run();
}

}  // namespace afterglow
