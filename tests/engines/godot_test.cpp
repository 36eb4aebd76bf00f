// Ports in Godot 4.

#include "trials/game.hpp"
#include "trials/playback.hpp"

namespace afterglow {
namespace {

void run_godot(const Scratch& scratch, std::string_view renderer, std::string_view script) {
    ASSERT_NO_FATAL_FAILURE(run_windowed(scratch, "godot --headless --import"));
    ASSERT_NO_FATAL_FAILURE(run_windowed(
        scratch,
        concat("godot --audio-driver Dummy --rendering-method ", renderer, " -s ", script)));
}

/// Godot would skip a folder that is a project of its own, and import every reference.
void host_trials(const Scratch& scratch) {
    copy_host(scratch, "godot");
    scratch.check(
        "rm port*/project.godot port*/demo.tscn && for port in port*/; do touch "
        "$port/reference/.gdignore; done");
}

TEST(GodotPort, FadesAndPlaysKeyframesAsEveryRuntimeDoes) {
    const Scratch scratch;
    write_playback_trial(scratch, "godot");
    host_trials(scratch);
    ASSERT_NO_FATAL_FAILURE(run_godot(scratch, "gl_compatibility", "play.gd"));
    expect_playback_transcript(scratch);
}

class InGodot : public testing::TestWithParam<const char*> {
protected:
    void play(std::string_view kind) {
        install_game(scratch, "godot");
        run_godot(scratch, GetParam(), concat("player.gd -- ", kind));
    }

    Scratch scratch;
};

TEST_P(InGodot, EveryLookDrawsOurPixels) {
    const auto trials = write_trials(scratch, "godot", Looks::all);
    host_trials(scratch);
    ASSERT_NO_FATAL_FAILURE(run_godot(scratch, GetParam(), "trials.gd"));
    expect_our_pixels(scratch, trials);
}

TEST_P(InGodot, EveryMaterialDrawsOurPixelsOnAFrameOfASheet) {
    auto trials = write_trials(scratch, "godot", Looks::all);
    std::erase_if(trials, [this](const Trial& trial) {
        return !std::filesystem::exists(scratch.path(trial.folder + "/afterglow/sprite.tres"));
    });
    list_trials(scratch, trials);
    host_trials(scratch);
    ASSERT_NO_FATAL_FAILURE(run_godot(scratch, GetParam(), "trials.gd -- sprite"));
    expect_our_pixels(scratch, trials);
}

TEST_P(InGodot, AGameWithALowResolutionPlays) {
    ASSERT_NO_FATAL_FAILURE(play("viewport"));
    expect_game_played(scratch);
}

TEST_P(InGodot, AGameWithStretchedItemsPlays) {
    ASSERT_NO_FATAL_FAILURE(play("canvas-items"));
    expect_game_played(scratch);
}

TEST_P(InGodot, AGameScaledForADenseScreenPlays) {
    ASSERT_NO_FATAL_FAILURE(play("hidpi"));
    expect_game_played(scratch);
}

TEST_P(InGodot, AGameInHdr2dPlays) {
    ASSERT_NO_FATAL_FAILURE(play("hdr"));
    expect_game_played(scratch);
}

TEST_P(InGodot, AGameFiresAShakeAndATransitionAndChangesTheWords) {
    install_action(scratch, "godot");
    ASSERT_NO_FATAL_FAILURE(run_godot(scratch, GetParam(), "player.gd -- action"));
    expect_action_played(scratch);
}

TEST_P(InGodot, AClearBackgroundStaysClear) {
    ASSERT_NO_FATAL_FAILURE(play("clear"));
    expect_look_on(scratch, "clear", 4);
    EXPECT_EQ(read_picture(scratch, "clear").at(320, 100).a, 0);
}

TEST_P(InGodot, TheGamesEnvironmentAndStretchModeStayItsOwn) {
    ASSERT_NO_FATAL_FAILURE(play("graded"));
    expect_look_on(scratch, "graded", 4);
    EXPECT_EQ(scratch.read_text("report.txt"), "stretch mode: 0\n");
}

TEST_P(InGodot, A3dSceneIsShownThroughTheLook) {
    ASSERT_NO_FATAL_FAILURE(play("3d"));
    expect_look_on(scratch, "3d", 4);
    EXPECT_NE(read_picture(scratch, "3d-plain").at(320, 180),
              read_picture(scratch, "3d-plain").at(600, 180));
}

TEST_P(InGodot, AGameInsideTheNodeIsSharpAndGetsClicks) {
    ASSERT_NO_FATAL_FAILURE(play("inside"));
    EXPECT_TRUE(
        images_match(read_picture(scratch, "inside"), read_picture(scratch, "inside-plain"), 1));
    EXPECT_EQ(scratch.read_text("report.txt"), "clicks: 1\n");
}

TEST_P(InGodot, TheDemoShowsTheLook) {
    write_files(
        scratch,
        port_of("godot", "fx=gradient-map,gradient:duotone,shadows:ff8000,highlights:ff8000"));
    scratch.write("shoot.gd", R"(extends SceneTree
func _initialize():
	change_scene_to_file(ProjectSettings.get_setting("application/run/main_scene"))
	for frame in 3: await RenderingServer.frame_post_draw
	root.get_texture().get_image().save_png("demo.png")
	quit()
)");
    ASSERT_NO_FATAL_FAILURE(run_godot(scratch, GetParam(), "shoot.gd"));
    const Image demo = read_picture(scratch, "demo");
    EXPECT_EQ(demo.at(demo.width() / 2, demo.height() / 2), rgb(0xff8000));
}

INSTANTIATE_TEST_SUITE_P(, InGodot, testing::Values("gl_compatibility", "mobile", "forward_plus"),
                         [](const auto& tested) { return std::string(tested.param); });

}  // namespace
}  // namespace afterglow
