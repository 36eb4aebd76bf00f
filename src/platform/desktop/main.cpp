// The desktop window: all that knows GLFW.

#include <GLFW/glfw3.h>
#include <imgui_impl_glfw.h>
#include <imgui_internal.h>

#include <CLI/CLI.hpp>
#include <csignal>
#include <iostream>

#include "platform/desktop/desktop.hpp"
#include "platform/files/effect_folder.hpp"

namespace afterglow {
namespace {

struct Flags {
    std::vector<std::filesystem::path> files;
    std::string link;
    std::filesystem::path effects;
    double time_limit = strangers_seconds;
};

/// What GLFW's callbacks reach through the window.
struct Shell {
    Desktop desktop;
    bool needs_frame = true;
};

Shell& shell_of(GLFWwindow* window) {
    return *static_cast<Shell*>(glfwGetWindowUserPointer(window));
}

/// Device pixels for each of ImGui's points.
double pixel_ratio(GLFWwindow* window) {
    float scale = 1;
    glfwGetWindowContentScale(window, &scale, nullptr);
    return scale;
}

Size framebuffer_size(GLFWwindow* window) {
    Size size;
    glfwGetFramebufferSize(window, &size.width, &size.height);
    return size;
}

tl::unexpected<Error> no_window() {
    const char* cause = "";
    glfwGetError(&cause);
    return fail("no window could be opened (", cause ? cause : "",
                "); `afterglow render` works without one");
}

Result<GLFWwindow*> open_window() {
    if (!glfwInit()) return no_window();
    glfwWindowHint(GLFW_CLIENT_API, GLFW_OPENGL_ES_API);
    glfwWindowHint(GLFW_CONTEXT_CREATION_API, GLFW_EGL_CONTEXT_API);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
    GLFWwindow* window = glfwCreateWindow(1280, 800, "Afterglow", nullptr, nullptr);
    if (!window) return no_window();
    const double ratio = pixel_ratio(window);
    glfwSetWindowSizeLimits(window, static_cast<int>(1040 * ratio), static_cast<int>(520 * ratio),
                            GLFW_DONT_CARE, GLFW_DONT_CARE);
    glfwMakeContextCurrent(window);
    glfwSwapInterval(1);
    return window;
}

void listen(GLFWwindow* window, Shell& shell) {
    glfwSetWindowUserPointer(window, &shell);
    ImGui_ImplGlfw_InitForOpenGL(window, true);
    // ImGui's backend would take the window's own units for points.
    glfwSetCursorPosCallback(window, [](GLFWwindow* source, double x, double y) {
        int width = 1;
        glfwGetWindowSize(source, &width, nullptr);
        const double scale = framebuffer_size(source).width / pixel_ratio(source) / width;
        ImGui_ImplGlfw_CursorEnterCallback(source, GLFW_TRUE);
        ImGui_ImplGlfw_CursorPosCallback(source, x * scale, y * scale);
    });
    glfwSetWindowRefreshCallback(window,
                                 [](GLFWwindow* source) { shell_of(source).needs_frame = true; });
    glfwSetFramebufferSizeCallback(
        window, [](GLFWwindow* source, int, int) { shell_of(source).needs_frame = true; });
    glfwSetDropCallback(window, [](GLFWwindow* source, int count, const char** paths) {
        for (const char* path : std::span(paths, count)) shell_of(source).desktop.open(path);
    });
}

/// A still picture at rest draws nothing. A file that is being saved is finished first.
void run_until_closed(GLFWwindow* window, Shell& shell) {
    constexpr double longest_wait = 0.25;
    while (!glfwWindowShouldClose(window) || shell.desktop.saving()) {
        const Size screen = framebuffer_size(window);
        const bool visible = screen.area() > 0 && !glfwGetWindowAttrib(window, GLFW_ICONIFIED);
        shell.needs_frame&& visible ? glfwPollEvents() : glfwWaitEventsTimeout(longest_wait);
        shell.needs_frame |= shell.desktop.catch_up(glfwGetTime()) ||
                             !ImGui::GetCurrentContext()->InputEventsQueue.empty();
        if (!shell.needs_frame || !visible) continue;
        ImGui_ImplGlfw_NewFrame();
        shell.needs_frame =
            shell.desktop.draw(framebuffer_size(window), pixel_ratio(window), glfwGetTime());
        glfwSwapBuffers(window);
    }
}

Result<> run(const Flags& flags) {
    TRY(Catalogue catalogue, load_catalogue_with(flags.effects));
    TRY(GLFWwindow* const window, open_window());
    Shell shell{{std::move(catalogue), flags.effects, flags.time_limit, glfwPostEmptyEvent}};
    listen(window, shell);
    shell.desktop.begin_with(flags.link, flags.files);
    run_until_closed(window, shell);
    ImGui_ImplGlfw_Shutdown();
    return {};
}

}  // namespace
}  // namespace afterglow

int main(int argc, char** argv) {
    afterglow::Flags flags;
    CLI::App app("Afterglow's retro screen effects, in a window");
    app.add_option("files", flags.files,
                   "A picture, a video, a palette, a LUT or a preset to open");
    app.add_option("--link", flags.link, "The look to start with");
    app.add_option("--effects", flags.effects,
                   "A folder of effect files, reloaded as they are saved");
    app.add_option("--time-limit", flags.time_limit,
                   "The seconds that a frame of a link's own code may take")
        ->check(CLI::Range(0.001, 86'400.0));
    app.set_version_flag("--version", "afterglow-desktop " AFTERGLOW_VERSION);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    }
    // An ffmpeg that dies is an ordinary failure.
    std::signal(SIGPIPE, SIG_IGN);
    const auto done = afterglow::run(flags);
    glfwTerminate();
    if (!done) std::cerr << "afterglow-desktop: " << done.error().message << '\n';
    return done ? 0 : 1;
}
