// One parameter of one layer, as the inspector's widgets see it.
#pragma once

#include "ui/panel.hpp"

namespace afterglow {

struct Field {
    const Panel& panel;
    LayerId layer;
    size_t index;
    const Param& param;
    const Track& track;
    /// At the playhead.
    const Value& value;

    /// While the mouse button is down, changes merge into one step of the history.
    void set(Value next) const {
        const bool dragging = ImGui::IsMouseDown(ImGuiMouseButton_Left);
        panel.session.set_value(layer, index, std::move(next), dragging ? param.name : "");
    }

    /// A button for one of the host's requests, if the host has it.
    void request_button(const char* label, const Host::Request& request) const {
        if (!request) return;
        if (ImGui::Button(label)) request(layer, index);
        ImGui::SameLine();
    }
};

}  // namespace afterglow
