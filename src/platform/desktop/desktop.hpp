// The application in a window: the shared workspace, with the panels that the page has in HTML.
#pragma once

#include "platform/desktop/file_dialog.hpp"
#include "platform/desktop/gallery.hpp"
#include "platform/desktop/opening.hpp"
#include "platform/desktop/saver.hpp"
#include "platform/files/time_limit.hpp"
#include "ui/workspace.hpp"

namespace afterglow {

/// The GL context must be current.
class Desktop {
public:
    /// `effects` is the folder to watch, or empty. `wake` ends a wait for input, from any thread.
    /// `time_limit` is for a frame of code that has come in a link, in seconds.
    Desktop(Catalogue catalogue, std::filesystem::path effects, double time_limit,
            const std::function<void()>& wake);

    /// An empty link is the showcase.
    void begin_with(std::string_view link, std::span<const std::filesystem::path> files);
    void open(const std::filesystem::path& path);

    /// Takes in results from the background, and saved effect files. True if that needs a frame.
    bool catch_up(double now);

    /// Returns whether to draw another frame even if nothing happens.
    bool draw(Size screen, double pixel_ratio, double now);

    [[nodiscard]] bool saving() const { return saver_.busy(); }

private:
    struct Toast {
        std::string text;
        bool is_fault;
        double until;
    };

    PlatformDialogs dialogs();
    /// Shows it over the picture for a while, and prints it.
    void tell(std::string text, bool is_fault = false);
    void open_link(std::string_view link);
    /// Until the frame is over, if the look carries code.
    void limit_time();
    void reload();
    void draw_toolbar(Rect rect);
    void draw_toasts(Rect over);
    void ask_to_open();
    void ask_to_save();
    void copy_link();
    void paste_link();

    std::filesystem::path effects_;
    uint64_t effects_signature_ = 0;
    double next_check_ = 0;
    /// Stays on show until the files are mended.
    std::string reload_error_;

    Background background_;
    DiskFiles files_;
    Session session_;
    Workspace workspace_;
    Gallery gallery_{session_, workspace_.graphics()};
    Saver saver_;
    FileDialog dialog_;
    std::vector<Toast> toasts_;
    /// The text of a link that is over the budget, which a second paste opens.
    std::string held_link_;
    double seconds_allowed_;
    std::optional<TimeLimit> time_limit_;
    /// The look before the last link was opened.
    std::string earlier_link_;
    double now_ = 0;
    bool has_news_ = false;
    bool statistics_ = false;
};

}  // namespace afterglow
