#include "app/editing/editor.hpp"

#include <algorithm>

#include "app/editing/output_layer.hpp"
#include "app/editing/picture_layer.hpp"

namespace afterglow {
namespace {

constexpr size_t longest_history = 200;

}  // namespace

void Editor::commit(Document document, std::string_view gesture) {
    // The camera does not wait behind a scene, as a picture does.
    if (document.look.scene && document.source.file == camera_file)
        document.source = source_other_than(camera_file);
    if (document == now_.document) return;
    if (gesture.empty() || gesture != gesture_) {
        if (past_.size() == longest_history) past_.erase(past_.begin());
        past_.push_back(now_);
    }
    gesture_ = gesture;
    future_.clear();
    now_.document.source = std::move(document.source);
    amend(std::move(document.look));
}

void Editor::commit(Look edited, std::string_view gesture) {
    if (edited == look()) return;
    const bool continues = !gesture.empty() && gesture == gesture_ && !past_.empty();
    adjust_(continues ? past_.back().document.look : look(), look(), edited);
    commit(Document{std::move(edited), document().source}, gesture);
}

void Editor::amend(Look look) {
    now_.document.look = std::move(look);
    select(now_.selection);
    changed_();
}

void Editor::rewrite(const std::function<void(Look&)>& change) {
    for (State& state : past_) change(state.document.look);
    for (State& state : future_) change(state.document.look);
    change(now_.document.look);
    changed_();
}

void Editor::undo() { travel(past_, future_); }
void Editor::redo() { travel(future_, past_); }

void Editor::travel(std::vector<State>& from, std::vector<State>& to) {
    if (from.empty()) return;
    to.push_back(std::exchange(now_, std::move(from.back())));
    from.pop_back();
    end_gesture();
    changed_();
}

Source Editor::source_other_than(std::string_view file) const {
    if (document().source.file != file) return document().source;
    const auto found = std::find_if(past_.rbegin(), past_.rend(), [file](const State& state) {
        return state.document.source.file != file && state.document.source.file != camera_file;
    });
    return found == past_.rend() ? Source{} : found->document.source;
}

FileNames Editor::files() const {
    FileNames names;
    add_files(document(), names);
    for (const State& state : past_) add_files(state.document, names);
    for (const State& state : future_) add_files(state.document, names);
    return names;
}

void Editor::forget() {
    past_.clear();
    future_.clear();
}

void Editor::select(LayerId id) {
    now_.selection = std::clamp(id, output_layer, static_cast<int>(look().effects.size()) - 1);
}

std::optional<Layer> Editor::layer(LayerId id) const {
    if (id == output_layer) return output_as_layer(look());
    if (id == source_layer)
        return look().scene ? *look().scene : picture_as_layer(document(), has_clip);
    if (id < 0 || id >= std::ssize(look().effects)) return {};
    return look().effects[id];
}

void Editor::set_track(LayerId id, size_t param, Track track, std::string_view gesture) {
    Document edited = document();
    if (id == source_layer && !edited.look.scene) {
        set_picture_param(edited, layer(id)->definition->params[param].name, track[0].value);
        return commit(std::move(edited), gesture);
    }
    if (id == output_layer) {
        set_output_param(edited.look, param, track[0].value);
    } else {
        (id == source_layer ? *edited.look.scene : edited.look.effects[id]).tracks[param] =
            std::move(track);
    }
    commit(std::move(edited.look), gesture);
}

}  // namespace afterglow
