#include "app/editor.hpp"

#include <algorithm>

#include "app/output_layer.hpp"

namespace afterglow {
namespace {

constexpr size_t longest_history = 200;

}  // namespace

void Editor::commit(Look look, std::string_view gesture) {
    if (look == now_.look) return;
    if (gesture.empty() || gesture != gesture_) {
        if (past_.size() == longest_history) past_.erase(past_.begin());
        past_.push_back(now_);
    }
    gesture_ = gesture;
    future_.clear();
    amend(std::move(look));
}

void Editor::amend(Look look) {
    now_.look = std::move(look);
    ++revision_;
    select(now_.selection);
}

void Editor::rewrite(const std::function<void(Look&)>& change) {
    for (State& state : past_) change(state.look);
    for (State& state : future_) change(state.look);
    change(now_.look);
    ++revision_;
}

void Editor::undo() { travel(past_, future_); }
void Editor::redo() { travel(future_, past_); }

void Editor::travel(std::vector<State>& from, std::vector<State>& to) {
    if (from.empty()) return;
    to.push_back(std::exchange(now_, std::move(from.back())));
    from.pop_back();
    end_gesture();
    ++revision_;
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
    if (id == source_layer) return look().scene;
    if (id < 0 || id >= std::ssize(look().effects)) return {};
    return look().effects[id];
}

void Editor::set_track(LayerId id, size_t param, Track track, std::string_view gesture) {
    Look edited = look();
    if (id == output_layer) {
        set_output_param(edited, param, track[0].value);
    } else {
        (id == source_layer ? *edited.scene : edited.effects[id]).tracks[param] = std::move(track);
    }
    commit(std::move(edited), gesture);
}

}  // namespace afterglow
