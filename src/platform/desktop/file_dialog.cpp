#include "platform/desktop/file_dialog.hpp"

#include <algorithm>
#include <cstdlib>

#include "core/text.hpp"
#include "platform/desktop/controls.hpp"
#include "ui/theme.hpp"
#include "ui/widgets.hpp"

namespace afterglow {
namespace {

namespace fs = std::filesystem;

/// A path as people paste it: perhaps in quotes, or from their home folder.
fs::path typed_path(std::string_view text) {
    text = trim(text);
    if (text.size() > 1 && text.front() == text.back() && (text[0] == '"' || text[0] == '\'')) {
        text = text.substr(1, text.size() - 2);
    }
    const char* home = std::getenv("HOME");
    return home && (text == "~" || text.starts_with("~/")) ? concat(home, text.substr(1))
                                                           : std::string(text);
}

}  // namespace

void FileDialog::ask(Question question) {
    question_ = std::move(question);
    enter(folder_);
}

void FileDialog::enter(const fs::path& folder) {
    std::error_code error;
    if (fs::path whole = fs::canonical(folder, error); !error) folder_ = std::move(whole);
    names_ = {"../"};
    for (fs::directory_iterator entry(folder_, error), end; !error && entry != end;
         entry.increment(error)) {
        const std::string name = entry->path().filename().string();
        std::error_code unreadable;
        if (!name.starts_with('.'))
            names_.push_back(entry->is_directory(unreadable) ? name + '/' : name);
    }
    std::ranges::sort(names_.begin() + 1, names_.end(), {}, [](const std::string& name) {
        return std::pair(!name.ends_with('/'), lowercase(name));
    });
    type(question_.new_name);
}

void FileDialog::type(const std::string& name) {
    typed_ = {};
    name.copy(typed_.data(), typed_.size() - 1);
    to_replace_.clear();
    wants_focus_ = true;
}

void FileDialog::draw_list() {
    ImGui::PushStyleColor(ImGuiCol_ChildBg, theme::backdrop);
    ImGui::BeginChild("names", {0, 280}, ImGuiChildFlags_AlwaysUseWindowPadding);
    std::string picked;
    for (const std::string& name : names_) {
        if (list_row(name, name == typed_.data(), name.ends_with('/') ? theme::muted : theme::text))
            picked = name;
    }
    ImGui::EndChild();
    ImGui::PopStyleColor();
    if (picked.empty()) return;
    type(picked);
    if (picked.ends_with('/') || question_.new_name.empty()) accept();
}

void FileDialog::accept() {
    const fs::path path = folder_ / typed_path(typed_.data());
    std::error_code error;
    if (fs::is_directory(path, error)) return enter(path);
    wants_focus_ = true;
    if (!question_.new_name.empty() && fs::exists(path, error) &&
        std::exchange(to_replace_, path) != path)
        return;
    std::exchange(question_, {}).answer(path);
}

void FileDialog::draw() {
    if (is_open() && !ImGui::IsPopupOpen("file")) ImGui::OpenPopup("file");
    ImGui::SetNextWindowPos(ImGui::GetIO().DisplaySize / 2, ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize({560, 0});
    ImGui::PushStyleColor(ImGuiCol_PopupBg, theme::panel);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 10);
    const bool shown = ImGui::BeginPopupModal(
        "file", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
    if (!shown) return;

    widgets::heading(question_.title);
    widgets::label(folder_.string(), theme::muted);
    draw_list();
    if (std::exchange(wants_focus_, false)) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(-1);
    bool accepted = ImGui::InputTextWithHint(
        "##path", "A name or a path", typed_.data(), typed_.size(),
        ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
    if (ImGui::IsItemEdited()) to_replace_.clear();

    const bool replacing = !to_replace_.empty();
    ImGui::AlignTextToFramePadding();
    widgets::label(replacing ? "That file exists already." : question_.hint,
                   replacing ? theme::accent : theme::muted);
    constexpr float button_width = 76;
    ImGui::SameLine(ImGui::GetContentRegionMax().x - 2 * button_width -
                    ImGui::GetStyle().ItemSpacing.x);
    const bool cancelled =
        ImGui::Button("Cancel", {button_width, 0}) || ImGui::IsKeyPressed(ImGuiKey_Escape);
    ImGui::SameLine();
    accepted |= main_button(replacing                    ? "Replace"
                            : question_.new_name.empty() ? "Open"
                                                         : "Save",
                            button_width);
    if (cancelled) question_ = {};
    if (accepted && is_open()) accept();
    if (!is_open()) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

}  // namespace afterglow
