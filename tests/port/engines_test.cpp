// Ports, run in the engines themselves.

#include "support/places.hpp"
#include "trials/game.hpp"
#include "trials/playback.hpp"

namespace afterglow {
namespace {

constexpr std::string_view on_our_gpu = "--use-angle=gl --enable-gpu --ignore-gpu-blocklist";

/// The page finds three.js and PixiJS where npm has put them.
void host_page(const Scratch& scratch) {
    copy_host(scratch, "webgl");
    std::filesystem::create_directory_symlink(tests_folder() / "../web/node_modules",
                                              scratch.path("node_modules"));
}

TEST(WebGlPort, DrawsEachEffectInChromiumOnAnotherGpuThanOurs) {
    const Scratch scratch;
    const auto trials = write_trials(scratch, "webgl", Looks::effects);
    copy_host(scratch, "webgl");
    scratch.check("node serve.mjs trials.html --use-angle=swiftshader --enable-unsafe-swiftshader");
    expect_our_pixels(scratch, trials);
    const auto [width, height] = trials[0].expected.size();
    EXPECT_THAT(scratch.read_text("demo.txt"), testing::EndsWith(concat(width, "×", height)));
}

// Two GPUs may differ by a level in each effect, and down a long stack those add up.
TEST(WebGlPort, DrawsEachBuiltInLookInChromiumOnOurGpu) {
    const Scratch scratch;
    const auto trials = write_trials(scratch, "webgl", Looks::built_in);
    copy_host(scratch, "webgl");
    ASSERT_NO_FATAL_FAILURE(
        run_windowed(scratch, concat("node serve.mjs trials.html ", on_our_gpu)));
    expect_our_pixels(scratch, trials);
}

TEST(WebGlPort, DrawsOurPixelsInThreeAndPixiOnADenseScreen) {
    const Scratch scratch;
    const auto trials = write_trials(scratch, "webgl", at_most(Looks::effects), Room::window);
    host_page(scratch);
    for (const char* library : {"three", "pixi"}) {
        SCOPED_TRACE(library);
        ASSERT_NO_FATAL_FAILURE(run_windowed(
            scratch, concat("node serve.mjs 'libraries.html?", library, "' ", on_our_gpu)));
        expect_our_pixels(scratch, trials);
        scratch.check("rm port*/*.rgba");
    }
}

TEST(WebGlPort, FindsWhatThePointerIsOnAndTellsOfAFadesEnd) {
    // Each pixel's red and green say where it is.
    const Image places =
        paint({128, 96}, [](int x, int y) { return Color{uint8_t(2 * x), uint8_t(2 * y), 0}; });
    const Scratch scratch;
    const std::array links = {"fx=crt,curvature:1,lines:0,mask:none", "fx=wave",
                              "fx=pixelate,size:2&fx=wave",
                              "fx=crop,x:20,y:9,width:90&fx=pixelate,size:2&fx=resize,width:90"};
    for (size_t i = 0; i < links.size(); ++i) {
        write_files(scratch, ok(write_port(request_for("webgl", look_of(links.at(i)), places))),
                    concat("port", i, '/'));
    }
    host_page(scratch);
    ASSERT_NO_FATAL_FAILURE(run_windowed(
        scratch, concat("node serve.mjs 'steering.html?", links.size(), "' ", on_our_gpu)));
    EXPECT_EQ(scratch.read_text("faults.txt"), "");
}

TEST(WebGlPort, AGameCutsToItsOwnPictureAndWritesOnItInEachLibrary) {
    const Scratch scratch;
    write_files(scratch, port_of("webgl", "fx=transition,progress:0&fx=text"), "port0/");
    const Image second = random_image(small_sample().size(), 3);
    scratch.save("second.png", second);
    host_page(scratch);
    ASSERT_NO_FATAL_FAILURE(
        run_windowed(scratch, concat("node serve.mjs acting.html ", on_our_gpu)));
    for (const char* library : {"canvas", "three", "pixi"}) {
        const Bytes drawn = scratch.read(concat(library, ".rgba"));
        ASSERT_EQ(drawn.size(), second.bytes().size()) << library;
        EXPECT_TRUE(images_match(Image(second.size(), reinterpret_cast<const Color*>(drawn.data())),
                                 render("fx=text,text:Lv 2\\nCafé ł", second), 1))
            << library;
    }
}

TEST(WebGlPort, FadesAndPlaysKeyframesAsEveryRuntimeDoes) {
    const Scratch scratch;
    write_playback_trial(scratch, "webgl");
    scratch.write("package.json", R"({"type": "module"})");
    scratch.check("node play.mjs");
    expect_playback_transcript(scratch);
}

TEST(WebGlPort, ItsTypesSuitTheLibrariesOwn) {
    const Scratch scratch;
    write_files(scratch, port_of("webgl", "fx=night-vision"));
    host_page(scratch);
    const Outcome outcome = scratch.run(
        "node_modules/.bin/tsc --strict --noEmit --skipLibCheck --module esnext --target esnext "
        "--moduleResolution bundler typed.ts");
    EXPECT_EQ(outcome.status, 0) << outcome.out;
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

TEST(LovePort, FadesAndPlaysKeyframesAsEveryRuntimeDoes) {
    const Scratch scratch;
    write_playback_trial(scratch, "love");
    scratch.check("love .");
    expect_playback_transcript(scratch);
}

TEST(LovePort, ItsDemoShowsTheLook) {
    const Scratch scratch;
    write_files(
        scratch,
        port_of("love", "fx=gradient-map,gradient:duotone,shadows:ff8000,highlights:ff8000"));
    scratch.write("conf.lua", R"(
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
        end)");
    ASSERT_NO_FATAL_FAILURE(run_windowed(scratch, "love ."));
    EXPECT_EQ(scratch.read_text("middle"), "ff8000");
}

TEST(LovePort, AGamePlays) {
    for (const char* settings : {"", "GAMMA_CORRECT=1"}) {
        const Scratch scratch;
        install_game(scratch, "love");
        ASSERT_NO_FATAL_FAILURE(
            run_windowed(scratch, concat("env PLAYER=1 ", settings, " love .")));
        expect_game_played(scratch);
    }
}

TEST(LovePort, AGameFiresAShakeAndATransitionAndChangesTheWords) {
    for (const char* settings : {"", "GAMMA_CORRECT=1"}) {
        const Scratch scratch;
        install_action(scratch, "love");
        ASSERT_NO_FATAL_FAILURE(
            run_windowed(scratch, concat("env PLAYER=1 ACTION=1 ", settings, " love .")));
        expect_action_played(scratch);
    }
}

TEST(LovePort, DrawsAFrameOfASheetAsASprite) {
    const Scratch scratch;
    const char* const link = "fx=outline&fx=grayscale";
    write_files(scratch, port_of("love", link));
    Image frame({8, 8});
    frame.at(0, 3) = frame.at(4, 4) = rgb(0xff8000);
    scratch.save("frame.png", frame);
    scratch.write("conf.lua", R"(
        function love.errorhandler(message) print(message) os.exit(1) end
        function love.run()
          local sheet, drawn = love.image.newImageData(24, 8), love.graphics.newCanvas(8, 8)
          sheet:mapPixel(function() return 0, 1, 0, 1 end)
          sheet:paste(love.image.newImageData("frame.png"), 8, 0, 0, 0, 8, 8)
          love.graphics.setCanvas(drawn)
          require("afterglow").new():drawSprite(love.graphics.newImage(sheet), love.graphics.newQuad(8, 0, 8, 8, 24, 8), 0, 0)
          love.graphics.setCanvas()
          assert(io.open("drawn.png", "wb")):write(drawn:newImageData():encode("png"):getString())
          os.exit(0)
        end)");
    ASSERT_NO_FATAL_FAILURE(run_windowed(scratch, "love ."));
    EXPECT_EQ(read_picture(scratch, "drawn"), blacken_clear(render(link, frame)));
}

}  // namespace
}  // namespace afterglow
