#include "platform/desktop/desktop.hpp"

#include <iostream>

#include "app/drawing/advice.hpp"
#include "look/link.hpp"
#include "platform/desktop/controls.hpp"
#include "platform/desktop/fonts.hpp"
#include "platform/desktop/hot_reload.hpp"
#include "platform/desktop/stack_panel.hpp"
#include "ui/theme.hpp"
#include "ui/timeline.hpp"
#include "ui/widgets.hpp"

namespace afterglow {
namespace {

constexpr double toolbar_height = 52;
constexpr double inspector_width = 300;
constexpr double title_height = 30;      // above the inspector
constexpr double check_interval = 0.25;  // seconds between looks at the effects folder
constexpr ImU32 fault_color = theme::packed(rgb(0xff8f8f));

/// Keys belong to a text field or a popup, while there is one.
bool pressed(ImGuiKey key, ImGuiKeyChord modifiers = ImGuiMod_Ctrl) {
    // In a slow frame, the key may have gone down just before its modifier came up.
    ImGuiKeyChord held = 0;
    for (const ImGuiKey modifier : {ImGuiMod_Ctrl, ImGuiMod_Shift, ImGuiMod_Alt}) {
        if (ImGui::IsKeyDown(modifier) || ImGui::IsKeyReleased(modifier)) held |= modifier;
    }
    return !ImGui::GetIO().WantTextInput && !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup) &&
           held == modifiers && ImGui::IsKeyPressed(key, false);
}

ScreenLayout lay_out(Size screen, double pixel_ratio, const Look& look, bool statistics) {
    const double width = screen.width / pixel_ratio;
    const double height = screen.height / pixel_ratio;
    const double top = toolbar_height + 1;
    const double middle = width - stack_panel_width - inspector_width;
    const double timeline = timeline_height(look);
    return {.screen = screen,
            .pixel_ratio = pixel_ratio,
            .picture = {stack_panel_width, top, middle, height - top - timeline},
            .margin = 16,
            .inspector = {width - inspector_width, top + title_height, inspector_width,
                          height - top - title_height},
            .timeline = {stack_panel_width + 1, height - timeline, middle - 2, timeline},
            .statistics = statistics};
}

void draw_name() {
    const ImVec2 center = ImGui::GetCursorScreenPos() + ImVec2(9, 14);
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    canvas.AddCircleFilled(center, 9, theme::accent);
    for (const float down : {1.F, 5.F})
        canvas.AddRectFilled(center + ImVec2(-10, down), center + ImVec2(10, down + 2),
                             theme::panel);
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + 26);
    ImGui::AlignTextToFramePadding();
    widgets::heading("Afterglow");
}

}  // namespace

Desktop::Desktop(Catalogue catalogue, std::filesystem::path effects, double time_limit,
                 const std::function<void()>& wake)
    : effects_(std::move(effects)),
      effects_signature_(folder_signature(effects_)),
      background_(wake),
      files_(wake),
      session_(std::move(catalogue), background_, files_),
      workspace_(session_, dialogs()),
      saver_(session_, files_.inputs(), wake, [this](std::string news) { tell(std::move(news)); }),
      seconds_allowed_(time_limit) {
    workspace_.show_panels({inter_regular.begin(), inter_regular.end()},
                           {inter_semibold.begin(), inter_semibold.end()});
    ImGui::GetStyle().Colors[ImGuiCol_ModalWindowDimBg] = {0, 0, 0, 0.6F};
}

PlatformDialogs Desktop::dialogs() {
    const auto choose_file = [this](LayerId id, size_t param) {
        const Param& declared = session_.editor.layer(id)->definition->params[param];
        dialog_.ask({concat("Open a file for ", label_of(declared)), "", "",
                     [this, id, param](const auto& path) {
                         files_.open_value(session_, path, id, param);
                     }});
    };
    const auto save_colors = [this](LayerId id, size_t param) {
        const Palette colors = colors_of(session_, workspace_.graphics().preview, id, param);
        dialog_.ask({"Save the palette", "End the name in .gpl, .hex or .png.", "palette.gpl",
                     [this, colors](const auto& path) {
                         session_.report(save_palette(path, colors, *files_.inputs()));
                     }});
    };
    return {.choose_file = choose_file, .save_palette = save_colors};
}

void Desktop::begin_with(std::string_view link, std::span<const std::filesystem::path> files) {
    open_link(link);
    session_.editor.forget();
    for (const std::filesystem::path& file : files)
        files_.open_path(session_, file, link.empty() ? Fitting::guessed : Fitting::as_linked);
}

void Desktop::open_link(std::string_view link) {
    earlier_link_ = session_.editor.can_undo() ? format_link(session_.address_look()) : "";
    const bool insists = session_.held_link() && link == held_link_;
    insists ? session_.open_held_link() : session_.open_link(link);
    held_link_ = link;
    if (const Layer* carried = first_carried(session_.look()))
        tell(concat("This look carries shader code of its own: ", carried->definition->title));
    if (const auto& held = session_.held_link()) {
        session_.report(
            fail("The link was not drawn: ", held->cause, ". Paste it again to draw it anyway"));
    }
}

void Desktop::limit_time() {
    if (time_limit_ || !first_carried(session_.look())) return;
    time_limit_.emplace(seconds_allowed_, [earlier = earlier_link_](std::string_view cause) {
        std::cerr << "afterglow-desktop: " << cause << '\n';
        if (!earlier.empty()) std::cerr << "The look before that link was " << earlier << '\n';
    });
}

void Desktop::open(const std::filesystem::path& path) {
    // An open dialog may be about a layer that this would move.
    if (dialog_.is_open()) return tell("Close the dialog, then drop the file again", true);
    files_.open_path(session_, path, Fitting::guessed);
}

bool Desktop::catch_up(double now) {
    now_ = now;
    limit_time();
    bool changed = background_.deliver();
    changed |= files_.deliver();
    if (changed) workspace_.graphics().queue.advance();
    changed |= saver_.advance();
    time_limit_.reset();
    changed |= std::erase_if(toasts_, [now](const Toast& toast) { return toast.until < now; }) > 0;

    // An open dialog may be about a parameter that a reload would move.
    if (effects_.empty() || now < next_check_ || dialog_.is_open()) return changed;
    next_check_ = now + check_interval;
    const uint64_t signature = folder_signature(effects_);
    if (std::exchange(effects_signature_, signature) == signature) return changed;
    reload();
    return true;
}

void Desktop::reload() {
    Result<Catalogue> fresh = try_folder(effects_, session_);
    reload_error_ = fresh ? "" : fresh.error().message;
    if (!fresh) {
        std::cerr << reload_error_ << '\n';
        return;
    }
    session_.set_catalogue(std::move(*fresh));
    gallery_.refresh();
    tell("Reloaded the effects");
}

bool Desktop::draw(Size screen, double pixel_ratio, double now) {
    const ScreenLayout layout = lay_out(screen, pixel_ratio, session_.editor.look(), statistics_);

    const bool more = workspace_.draw(layout, now, [&] {
        Rect column = layout.inspector;
        column.y -= title_height;
        column.height += title_height;
        begin_panel("title", {column.x, column.y, column.width, title_height}, never_scrolls);
        widgets::heading(layer_title(session_, session_.editor.selection()));
        ImGui::End();
        draw_toolbar({0, 0, column.x + column.width, toolbar_height});
        draw_stack_panel(session_, gallery_, {0, column.y, stack_panel_width, column.height},
                         pressed(ImGuiKey_E));
        draw_toasts(layout.picture);
        dialog_.draw();
        limit_time();
    });
    for (std::string& notice : std::exchange(session_.notices, {})) tell(std::move(notice), true);
    const bool filling = gallery_.update(pixel_ratio);
    if (time_limit_) glFinish();
    time_limit_.reset();
    return std::exchange(has_news_, false) || filling || more;
}

void Desktop::draw_toolbar(Rect rect) {
    Editor& editor = session_.editor;
    View& view = session_.view;
    const auto button = [](const char* label, const char* tip, bool enabled = true,
                           bool on = false) {
        ImGui::BeginDisabled(!enabled);
        const bool clicked = bar_button(label, tip, on);
        ImGui::EndDisabled();
        ImGui::SameLine();
        return clicked;
    };
    begin_panel("toolbar", rect, never_scrolls);
    draw_name();
    ImGui::SameLine(stack_panel_width + 7);
    if (button("Open…", "A picture, a palette or a LUT (Ctrl+O)") || pressed(ImGuiKey_O))
        ask_to_open();
    if (button("Undo", "Ctrl+Z", editor.can_undo()) || pressed(ImGuiKey_Z)) editor.undo();
    if (button("Redo", "Ctrl+Shift+Z", editor.can_redo()) ||
        pressed(ImGuiKey_Z, ImGuiMod_Ctrl | ImGuiMod_Shift))
        editor.redo();
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + 16);
    if (button("Fit", "Fit the picture to the window", true, view.fitted())) view.fit();
    if (button("1:1", "Show it pixel for pixel", true, !view.fitted() && view.zoom() == 1))
        view.zoom_to(1, view.area().center());
    if (button("Compare", "Show the source beside the result", true, view.split.has_value()))
        view.split = view.split ? std::nullopt : std::optional(0.5);
    if (button("Statistics", "Show the frame counter", true, statistics_))
        statistics_ = !statistics_;

    constexpr float save_width = 100;
    ImGui::SetCursorPosX(rect.width - inspector_width + 7);
    if (button("Paste link", "Open the look on the clipboard (Ctrl+V)") || pressed(ImGuiKey_V))
        paste_link();
    if (button("Copy link", "Ctrl+C") || pressed(ImGuiKey_C)) copy_link();
    ImGui::SetCursorPosX(rect.width - 16 - save_width);
    const std::string saving =
        saver_.busy() ? concat("Saving ", static_cast<int>(100 * saver_.progress()), '%') : "Save…";
    if (main_button(saving.c_str(), save_width) || pressed(ImGuiKey_S)) ask_to_save();
    ImGui::End();

    if (!pressed(ImGuiKey_Space, ImGuiMod_None)) return;
    Playback& playback = session_.playback;
    playback.playing() ? playback.pause() : playback.play();
}

void Desktop::tell(std::string text, bool is_fault) {
    constexpr size_t most = 4;
    (is_fault ? std::cerr : std::cout) << text << '\n' << std::flush;
    if (toasts_.size() == most) toasts_.erase(toasts_.begin());
    toasts_.push_back({std::move(text), is_fault, now_ + (is_fault ? 12 : 3)});
    has_news_ = true;
}

void Desktop::draw_toasts(Rect over) {
    // Stacked upwards from the picture's foot.
    ImDrawList& canvas = *ImGui::GetForegroundDrawList();
    const ImVec2 padding(14, 9);
    ImVec2 foot(over.center().x, over.y + over.height - 16);
    const auto show = [&](const std::string& text, bool is_fault) {
        const float wrap = over.width - 80;
        const ImVec2 size = ImGui::CalcTextSize(text.c_str(), nullptr, false, wrap) + padding * 2;
        const ImVec2 corner = foot - ImVec2(size.x / 2, size.y);
        canvas.AddRectFilled(corner, corner + size, theme::raised, 8);
        canvas.AddRect(corner, corner + size, is_fault ? fault_color : theme::line, 8);
        canvas.AddText(nullptr, 0, corner + padding, is_fault ? fault_color : theme::text,
                       text.c_str(), nullptr, wrap);
        foot.y -= size.y + 6;
    };
    if (!reload_error_.empty()) show(reload_error_, true);
    for (const Toast& toast : toasts_) show(toast.text, toast.is_fault);
}

void Desktop::ask_to_open() {
    dialog_.ask({"Open", "A picture, a video, a palette, a LUT or a RetroArch preset.", "",
                 [this](const auto& path) { open(path); }});
}

void Desktop::ask_to_save() {
    dialog_.ask({"Save", ".png and .jpg are this frame; .gif, .webp, .apng, .mp4 and .webm move.",
                 "afterglow.png", [this](const auto& path) {
                     session_.report(saver_.start(path, workspace_.graphics().renderer));
                 }});
}

void Desktop::copy_link() {
    const Look look = session_.address_look();
    ImGui::SetClipboardText(format_link(look).c_str());
    const bool is_whole = hashed_assets(look).empty() &&
                          (look.scene || !look.picture.empty() || !session_.assets().source);
    tell(is_whole ? "Copied the link" : "Copied the link, without your files");
}

void Desktop::paste_link() {
    const char* pasted = ImGui::GetClipboardText();
    const std::string_view text = trim(pasted ? pasted : "");
    if (lowercase(text).find("%3d") == text.npos && text.find('=') == text.npos) {
        return session_.report(fail("The clipboard holds no link; copy one first"));
    }
    open_link(text);
}

}  // namespace afterglow
