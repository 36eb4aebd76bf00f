// Ports, run in the engines themselves.

#include "port/trials.hpp"

namespace afterglow {
namespace {

/// Engines open a window, and must keep their settings and sound to the scratch folder.
void run_windowed(const Scratch& scratch, std::string_view command) {
    const Outcome outcome = scratch.run(
        concat("XDG_DATA_HOME=\"$PWD\" XDG_CONFIG_HOME=\"$PWD\" XDG_RUNTIME_DIR=\"$PWD\" "
               "SDL_AUDIODRIVER=dummy timeout 900 xvfb-run -a ",
               command));
    ASSERT_EQ(outcome.status, 0) << outcome.out << outcome.err;
    ASSERT_THAT(outcome.err, testing::Not(testing::ContainsRegex("(SCRIPT|SHADER) ERROR")));
}

TEST(WebGlPort, DrawsEachEffectInChromiumOnAnotherGpuThanOurs) {
    const Scratch scratch;
    const auto trials = write_trials(scratch, "webgl", Looks::effects);
    copy_host(scratch, "webgl");
    scratch.check("node serve.mjs --use-angle=swiftshader --enable-unsafe-swiftshader");
    expect_our_pixels(scratch, trials);
    const auto [width, height] = trials[0].expected.size();
    EXPECT_THAT(std::string(text_of(scratch.read("demo.txt"))),
                testing::EndsWith(concat(width, "×", height)));
}

// Two GPUs may differ by a level in each effect, and down a long stack those add up.
TEST(WebGlPort, DrawsEachBuiltInLookInChromiumOnOurGpu) {
    const Scratch scratch;
    const auto trials = write_trials(scratch, "webgl", Looks::built_in);
    copy_host(scratch, "webgl");
    ASSERT_NO_FATAL_FAILURE(
        run_windowed(scratch, "node serve.mjs --use-angle=gl --enable-gpu --ignore-gpu-blocklist"));
    expect_our_pixels(scratch, trials);
}

TEST(LovePort, DrawsOurPixelsInLove) {
    const Scratch scratch;
    const auto trials = write_trials(scratch, "love", Looks::all);
    copy_host(scratch, "love");
    ASSERT_NO_FATAL_FAILURE(run_windowed(scratch, "love ."));
    expect_our_pixels(scratch, trials);
}

TEST(LovePort, DrawsTheSameInAGammaCorrectGame) {
    const Scratch scratch;
    const auto trials = write_trials(scratch, "love", Looks::few);
    copy_host(scratch, "love");
    ASSERT_NO_FATAL_FAILURE(run_windowed(scratch, "env GAMMA_CORRECT=1 love ."));
    expect_our_pixels(scratch, trials);
}

TEST(LovePort, ItsDemoShowsTheLook) {
    const Scratch scratch;
    for (const auto& [path, bytes] : port_of("love",
                                             "fx=gradient-map,gradient:duotone,"
                                             "shadows:ff8000,highlights:ff8000")) {
        scratch.write(path, bytes);
    }
    scratch.write("conf.lua", bytes_of(R"(
        function love.errorhandler(message) print(message) os.exit(1) end
        function love.run()
          love.load()
          love.update(0.1)
          love.draw()
          love.graphics.captureScreenshot(function(shot)
            local r, g, b = shot:getPixel(shot:getWidth() / 2, shot:getHeight() / 2)
            assert(io.open("middle", "w")):write(("%02x%02x%02x"):format(255 * r + 0.5, 255 * g + 0.5, 255 * b + 0.5))
          end)
          love.graphics.present()
          os.exit(0)
        end)"));
    ASSERT_NO_FATAL_FAILURE(run_windowed(scratch, "love ."));
    EXPECT_EQ(text_of(scratch.read("middle")), "ff8000");
}

TEST(GodotPort, DrawsOurPixelsInGodot3OnceRenamed) {
    const Scratch scratch;
    const auto trials = write_trials(scratch, "godot", Looks::all);
    copy_host(scratch, "godot");
    scratch.check("python3 to_godot3.py");
    ASSERT_NO_FATAL_FAILURE(
        run_windowed(scratch, "godot3-runner --audio-driver Dummy -s trials.gd"));
    expect_our_pixels(scratch, trials);
}

}  // namespace
}  // namespace afterglow
