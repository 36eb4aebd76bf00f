// Drives the real window under Xvfb, with xdotool as the user.

#include "support/matchers.hpp"
#include "support/places.hpp"
#include "support/programs.hpp"
#include "support/written_effects.hpp"

namespace afterglow {
namespace {

/// The window handles one change of each key a frame, so tapping End lets a new field take focus
/// however slowly it draws.
constexpr std::string_view script = R"(
set -eu
trap 'cat log >&2; kill $window' EXIT
await() { until grep -qF "$1" log; do kill -0 $window; sleep 0.1; done; }
answer() { xdotool key "$1" End End End End ctrl+a; xdotool type "$2"; xdotool key Return End End End End; }
click() { xdotool mousemove --window "$id" "$1" "$2" click 1 key End End; }
save() { answer ctrl+s "$1"; await "$1"; }
effect() {
    printf '// @title Flood\n// @summary Paints it over.\n// @category tone\n// @stage point flood\n' > draft
    printf 'vec4 flood(vec4 color, ivec2 cell) {\n    return %s;\n}\n' "$1" >> draft
    mv draft effects/flood.glsl
}

mkdir effects
effect 'vec4(1.0, 0.0, 0.0, 1.0)'
"$1" --effects effects --link '#v=1&loop=0.2' missing.png > log 2>&1 &
window=$!
await missing.png
id=$(xdotool search --name Afterglow)
xdotool windowsize "$id" 1040 520 windowfocus --sync "$id"

answer ctrl+o clay.png
answer ctrl+e grays
save added.png

xdotool key ctrl+c
click 238 215
save bypassed.png
xdotool key ctrl+v
save pasted.png

answer ctrl+o two.hex
save palette.png
click 186 248
click 186 281
click 206 314
xdotool mousemove --window "$id" 60 248 key End End mousedown 1 key End End
for y in 230 215; do xdotool mousemove --window "$id" 60 $y key End End; done
xdotool mouseup 1 key End End
save arranged.png
xdotool key ctrl+v

answer ctrl+e flood
effect 'mistake'
await mistake
save kept.png
effect 'vec4(0.0, 0.0, 1.0, 1.0)'
await Reloaded
save reloaded.png
save loop.gif

xdotool key ctrl+z End End
answer ctrl+o blink.gif
save blink.apng
xdotool key ctrl+z End End
save undone.png
)";

TEST(Window, OpensEditsSharesSavesAndReloads) {
    const Scratch scratch;
    scratch.save("clay.png", Image({8, 6}, rgb(0xc86432)));
    scratch.write("two.hex", "808080\nc06030\n");
    scratch.pillow(
        "Image.new('L', (4, 4), 9).save('blink.gif', save_all=True, duration=[30, 70], "
        "append_images=[Image.new('L', (4, 4), 99)])");
    scratch.write("drive.sh", script);
    const Outcome outcome =
        scratch.run("xvfb-run -a -s '-screen 0 1280x800x24' timeout 300 bash drive.sh " +
                    built_program("afterglow-desktop"));
    ASSERT_EQ(outcome.status, 0) << outcome.err << outcome.out;

    const auto flat = [](uint32_t color) { return Image({8, 6}, rgb(color)); };
    EXPECT_EQ(scratch.open("added.png").image, flat(0x7c7c7c));
    EXPECT_EQ(scratch.open("added.png").link, "#v=1&fx=grayscale&loop=0.2");
    EXPECT_EQ(scratch.open("bypassed.png").image, flat(0xc86432));
    EXPECT_EQ(scratch.open("pasted.png").image, flat(0x7c7c7c));

    // Duplicated twice, removed once, and dragged to the top.
    const std::string palette = "&fx=palette,colors:808080-c06030";
    EXPECT_EQ(scratch.open("palette.png").image, flat(0x808080));
    EXPECT_EQ(scratch.open("arranged.png").link,
              concat("#v=1", palette, "&fx=grayscale", palette, "&loop=0.2"));

    EXPECT_THAT(outcome.out + outcome.err, HasSubstr("effects/flood.glsl:6: "));
    EXPECT_EQ(scratch.open("kept.png").image, flat(0xff0000));
    EXPECT_EQ(scratch.open("reloaded.png").image, flat(0x0000ff));
    EXPECT_EQ(scratch.open("loop.gif").image, flat(0x0000ff));

    // The history outlasts a reload, and holds the picture too.
    EXPECT_EQ(scratch.play("blink.apng").frames,
              (std::vector{Image({4, 4}, rgb(0x090909)), Image({4, 4}, rgb(0x636363))}));
    EXPECT_THAT(scratch.play("blink.apng").delays_ms, ElementsAre(30, 70));
    EXPECT_EQ(scratch.open("undone.png").image, flat(0x7c7c7c));
}

/// Files open in their order, so the missing one's message says that the picture is there.
constexpr std::string_view save_at_once = R"(
set -eu
trap 'cat log >&2; kill $window' EXIT
await() { until grep -qF "$1" log; do kill -0 $window; sleep 0.1; done; }
"$@" art.png missing.png > log 2>&1 &
window=$!
await missing.png
id=$(xdotool search --name Afterglow)
xdotool windowfocus --sync "$id"
xdotool key ctrl+s End End End End ctrl+a; xdotool type saved.png; xdotool key Return
await saved.png
)";

TEST(Window, ALinkThatComesWithPixelArtIsDrawnAsWritten) {
    Image art({32, 16}, rgb(0xffccaa));
    art.at(7, 1) = rgb(0x1d2b53);
    const auto saved_link = [&](std::string_view flags) {
        const Scratch scratch;
        scratch.save("art.png", art);
        scratch.write("drive.sh", save_at_once);
        const Outcome outcome = scratch.run(concat("xvfb-run -a timeout 300 bash drive.sh ",
                                                   built_program("afterglow-desktop"), flags));
        EXPECT_EQ(outcome.status, 0) << outcome.err << outcome.out;
        return scratch.open("saved.png").link;
    };
    const std::string link = "#v=1&fx=pixelate,blocks:8&sheet=16x16";
    EXPECT_EQ(saved_link(concat(" --link '", link, "'")), link);
    EXPECT_THAT(saved_link(""), HasSubstr("&keep-pixels=1"));
}

TEST(Window, NeverSavesOverWhatItHasOpened) {
    const Scratch scratch;
    const std::string json =
        R"({"frames": [{"frame": {"x":0,"y":0,"w":4,"h":4}}], "meta": {"image": "art.png"}})";
    scratch.save("art.png", Image({4, 4}, rgb(0xffccaa)));
    scratch.write("saved.json", json);
    scratch.write("drive.sh", replace_all(save_at_once, "art.png", "saved.json") + R"(await Saved
xdotool key ctrl+s End End End End ctrl+a; xdotool type art.png; xdotool key Return End End End End Return
await 'art.png": this is an input'
)");
    const Bytes picture = scratch.read("art.png");
    const Outcome outcome = scratch.run(
        concat("xvfb-run -a timeout 100 bash drive.sh ", built_program("afterglow-desktop")));
    EXPECT_EQ(outcome.status, 0) << outcome.err << outcome.out;
    EXPECT_THAT(outcome.out + outcome.err, HasSubstr("JSON is not saved"));
    EXPECT_EQ(scratch.read_text("saved.json"), json);
    EXPECT_EQ(scratch.read("art.png"), picture);
}

TEST(Window, SaysInOneLineThatThereIsNoDisplay) {
    const Outcome outcome =
        Scratch().run("env -u DISPLAY -u WAYLAND_DISPLAY XDG_RUNTIME_DIR=\"$PWD\" " +
                      built_program("afterglow-desktop"));
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err,
                testing::MatchesRegex("afterglow-desktop: no window could be opened[^\n]*\n"));
}

TEST(Window, EndsWhenALinksOwnCodeTakesOverItsTimeLimit) {
    const Scratch scratch;
    const Outcome outcome = scratch.run(concat(
        "timeout 100 xvfb-run -a ", built_program("afterglow-desktop"),
        " --time-limit 1 --link 'fx=resize,width:3000&fx=my-shadertoy&def=",
        packed("void mainImage(out vec4 o, vec2 p) { while (p.x > -9.) o += sin(o + p.xyxy); }"),
        "' 2>&1"));
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.out, HasSubstr("over the time limit of 1 s"));
}

}  // namespace
}  // namespace afterglow
