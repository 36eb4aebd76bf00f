#include "platform/desktop/gallery.hpp"

#include "app/drawing/thumbnails.hpp"
#include "look/link.hpp"
#include "ui/theme.hpp"

namespace afterglow {

bool Gallery::card(const std::string& link, bool own_source, ImVec2 size, bool chosen) {
    const bool pressed = ImGui::InvisibleButton(link.c_str(), size);
    if (!ImGui::IsItemVisible()) return pressed;

    const Thumbnail& thumbnail = thumbnails_[{link, own_source}];
    const uint64_t signature =
        own_source ? session_.assets().source.first().id : thumbnail_signature(session_);
    if (!wish_ && thumbnail.signature != signature) wish_ = {link, own_source, size, signature};

    constexpr float rounding = 6;
    const ImVec2 low = ImGui::GetItemRectMin();
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    canvas.AddRectFilled(low, low + size, theme::raised, rounding);
    if (thumbnail.texture) {
        // NOLINTNEXTLINE(performance-no-int-to-ptr): ImGui carries a texture's name as a pointer
        auto* const name = reinterpret_cast<ImTextureID>(uintptr_t{thumbnail.texture->name()});
        canvas.AddImageRounded(name, low, low + size, {0, 0}, {1, 1}, IM_COL32_WHITE, rounding);
    }
    if (chosen || ImGui::IsItemHovered()) {
        canvas.AddRect(low, low + size, chosen ? theme::accent : theme::text, rounding, 0, 2);
    }
    return pressed;
}

bool Gallery::update(double pixel_ratio) {
    const std::optional<Wish> wish = std::exchange(wish_, {});
    const Frame* shown = graphics_.preview.frame();
    if (!wish || rendering_ || !shown || !graphics_.preview.settled(session_)) return false;

    const Size size{static_cast<int>(wish->size.x * pixel_ratio),
                    static_cast<int>(wish->size.y * pixel_ratio)};
    const Look look = parse_link(wish->link, session_.catalogue).value_or(ParsedLink{}).look;
    Assets assets{session_.assets().source.first(), session_.assets().files};
    FitRequest request = thumbnail_of(look, assets);
    if (!wish->own_source) {
        assets.source = make_picture(thumbnail_source(graphics_.viewer, *shown, size));
        request = thumbnail_request(look, assets, size, pixel_ratio);
    }
    rendering_ = true;
    graphics_.queue.draw(
        std::move(request), [this, size, wish = *wish](const Result<const Frame*>& frame) {
            rendering_ = false;
            Thumbnail& thumbnail = thumbnails_[{wish.link, wish.own_source}];
            thumbnail.signature = wish.signature;
            if (!frame) return;
            thumbnail.texture.emplace(wish.own_source
                                          ? thumbnail_source(graphics_.viewer, **frame, size)
                                          : (*frame)->result.read());
        });
    return true;
}

}  // namespace afterglow
