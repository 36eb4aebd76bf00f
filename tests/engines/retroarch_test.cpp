// Ports in RetroArch, whose picture viewer is the game.

#include <cmath>

#include "trials/game.hpp"

namespace afterglow {
namespace {

constexpr std::string_view common_settings = R"(audio_enable = false
audio_driver = null
menu_driver = null
input_joypad_driver = null
config_save_on_exit = false
history_list_enable = false
video_font_enable = false
video_vsync = false
video_gpu_screenshot = true
video_shader_enable = true
aspect_ratio_index = 21
midi_driver = null
microphone_enable = false
)";

/// A preset that changes one parameter of the port's.
std::string changed_preset(const Trial& trial, std::string_view format) {
    const auto parts = split(trial.change, '=');
    const std::string name = uppercase(parts[0]);
    return concat("#reference \"afterglow.", format, "\"\n",
                  parts.size() == 1 ? "" : concat(name, " = ", parts[1] == "0" ? 0 : 1, '\n'));
}

void expect_our_pixels_with(std::string_view driver, std::string_view format, Looks which) {
    const Scratch scratch;
    auto trials = write_trials(scratch, "retroarch", which, Room::window);
    std::string script;
    for (Trial& trial : trials) {
        const std::string& stem = trial.output;
        scratch.write(concat(stem, '.', format), changed_preset(trial, format));
        scratch.write(stem + ".cfg",
                      concat(common_settings, "video_driver = ", driver, "\nvideo_scale = ",
                             trial.expected.width() / small_sample().width(), '\n'));
        // The screenshot is a frame of its own.
        const bool moves =
            scratch.run(concat("grep -rq 'float look_time' ", trial.folder)).status == 0;
        script +=
            concat("-c ", stem, ".cfg --set-shader=", scratch.path(stem).string(), '.', format,
                   " --max-frames=", moves ? std::round(60 * trial.time) - 1 : 3,
                   " --max-frames-ss --max-frames-ss-path=", stem, ".png ", trial.input, '\n');
    }
    scratch.write("runs.txt", script);
    // Once in some hundred runs, it hangs.
    scratch.write("run", R"(for try in 1 2; do timeout -s KILL 90 retroarch "$@" && exit; done)");
    ASSERT_NO_FATAL_FAILURE(run_windowed(scratch, "xargs -a runs.txt -L 1 -P 2 sh run"));
    for (Trial& trial : trials) {
        scratch.write(trial.output, read_picture(scratch, trial.output).bytes());
        trial.expected = over_black(trial.expected);
    }
    expect_our_pixels(scratch, trials);
}

TEST(InRetroArch, TheSlangPresetDrawsOurPixels) {
    expect_our_pixels_with("vulkan", "slangp", Looks::all);
    // Through this driver, llvmpipe miscompiles attribute-clash unless its vectors are narrowed.
    expect_our_pixels_with("glcore", "slangp", Looks::few);
}

TEST(InRetroArch, TheGlslPresetDrawsOurPixels) {
    expect_our_pixels_with("gl", "glslp", Looks::effects);
}

}  // namespace
}  // namespace afterglow
