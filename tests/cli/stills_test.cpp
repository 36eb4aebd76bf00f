// Flags, stills, batches, and the commands other than `render`.
#include <nlohmann/json.hpp>

#include "cli/command_test.hpp"
#include "effect/asset_name.hpp"
#include "image/colors.hpp"

namespace afterglow {
namespace {

using Render = CommandTest;
using Batch = CommandTest;
using Commands = CommandTest;

TEST_F(Render, WithNoEffectKeepsThePixelsAndNeedsNoGl) {
    check(concat("__EGL_VENDOR_LIBRARY_FILENAMES=none ", program(), " render in.png -o out.png"));
    EXPECT_EQ(play("out.png").frames[0], picture);
    EXPECT_THAT(refusal_of(concat("__EGL_VENDOR_LIBRARY_FILENAMES=none ", program(),
                                  " render in.png --fx grayscale -o grey.png")),
                HasSubstr("no OpenGL ES 3 device"));
}

TEST_F(Render, AddsToALinksStackAndOverridesItsSettings) {
    render(
        "--fx grayscale in.png --link "
        "'https://example.com/#v=1&scene=lagoon&fx=pixelate,size:4&scale=5' --scale 2 -o a.png");
    const Decoded saved = open("a.png");
    EXPECT_EQ(saved.image.size(), (Size{12, 8}));
    EXPECT_EQ(saved.image.at(3, 3).r, saved.image.at(3, 3).b);
    EXPECT_THAT(saved.link,
                testing::MatchesRegex("#v=1&fx=pixelate(,size:4)?&fx=grayscale&scale=2"));
    render("in.png --link @a.png -o b.png");
    EXPECT_EQ(read("b.png"), read("a.png"));
}

TEST_F(Render, ReadsALinkFromATextFileAsWindowsSavesIt) {
    for (const char* encoding : {"utf-8-sig", "utf-16"}) {
        pillow(concat("open('link.txt', 'wb').write('#v=1&fx=grayscale\\r\\n'.encode('", encoding,
                      "'))"));
        render("in.png --link @link.txt -o a.png");
        EXPECT_EQ(open("a.png").link, "#v=1&fx=grayscale") << encoding;
    }
}

TEST_F(Render, TakesEffectsAndLibraryFilesFromAFolderByAnyPath) {
    check("mkdir -p mine/lib");
    write("mine/lib/angle.glsl", "float heading() { return 1.0; }");
    write("mine/flood.glsl",
          "// @title Flood\n// @summary Paints it over.\n// @category tone\n"
          "// @stage point flood\n"
          "vec4 flood(vec4 color, ivec2 cell) { return vec4(heading(), 0.0, 0.0, 1.0); }");
    for (const char* folder : {"mine", "mine/", "."}) {
        render(concat("in.png --fx flood -o a.png --effects ", folder));
        EXPECT_EQ(open("a.png").image, Image(picture.size(), rgb(0xff0000))) << folder;
    }
    check(concat("cd mine/lib && ", program(),
                 " render ../../in.png --fx grayscale -o a.png --effects ."));
}

TEST_F(Render, TakesItsSourceFromALink) {
    render(concat("--link '#v=1&picture=", inline_asset_name(read("in.png")), "' -o a.png"));
    EXPECT_EQ(open("a.png").image, picture);
    render("--link '#v=1&scene=lagoon&size=32x18' -o b.png");
    render("scene:lagoon --size 32x18 -o c.png");
    EXPECT_EQ(open("b.png").image.size(), (Size{32, 18}));
    EXPECT_EQ(read("b.png"), read("c.png"));
}

TEST_F(Render, HasASamplePicture) {
    render("sample: --link '#v=1&scene=lagoon' -o out/");
    EXPECT_GT(count_colors(open("out/sample.png").image), 1000);
    EXPECT_EQ(open("out/sample.png").link, "#v=1");
}

TEST_F(Render, ReadsAndWritesStandardStreams) {
    EXPECT_EQ(image_in(bytes_of(check(concat("cat in.png | ", program(), " render - -o -")))),
              picture);
}

TEST_F(Render, TellsFormatsByContentUnderAnyName) {
    write("мой кот $(x).jpg", read("in.png"));
    render("'мой кот $(x).jpg' -o 'new folder/'");
    render("in.png -o 50%dimmer.png");
    EXPECT_EQ(open("50%dimmer.png").image, picture);
    EXPECT_EQ(open("new folder/мой кот $(x).png").image, picture);
}

TEST_F(Render, DropsTheOriginalsMetadata) {
    pillow(
        "exif = Image.Exif(); exif[0x010f] = 'SecretCam'; Image.open('in.png').save('in.jpg', "
        "exif=exif.tobytes())");
    render("in.jpg -o out.png");
    EXPECT_THAT(read_text("out.png"), Not(HasSubstr("SecretCam")));
}

TEST_F(Render, ReadsAPaletteFromAFile) {
    write("two.hex", "102030\r\nF0E0D0\r\n");
    render("in.png --fx palette,colors:@two.hex -o out.png");
    EXPECT_THAT(list_colors(open("out.png").image).value(),
                testing::UnorderedElementsAre(rgb(0x102030), rgb(0xf0e0d0)));
    EXPECT_EQ(pillow("im = Image.open('out.png'); print(im.tile[0][3], im.getpalette()[:6])"),
              "P;1 [16, 32, 48, 240, 224, 208]\n");
}

TEST_F(Render, SaysWhatASavedLinkLeavesOutAndAsksForItAgain) {
    save("strip.png", random_image({256, 32}, 2));
    EXPECT_THAT(warning("in.png --fx chunky,sprites:@strip.png -o a.png"),
                AllOf(HasSubstr("warning: chunky"), HasSubstr("leaves out this file")));
    EXPECT_THAT(refusal("render in.png --link @a.png -o b.png"),
                HasSubstr("give it with --asset FILE"));
    EXPECT_THAT(refusal("render in.png --link @a.png --asset in.png -o b.png"),
                HasSubstr("\"in.png\": the link names no file"));
    EXPECT_EQ(afterglow("render in.png --link @a.png --asset strip.png -o b.png").status, 0);
    EXPECT_EQ(read("b.png"), read("a.png"));
}

TEST_F(Render, ReducesAPictureThatIsTooLargeForTheGpu) {
    save("wide.png", Image({256, 8}, rgb(0xffffff)));
    const Outcome outcome =
        afterglow("render wide.png --fx grayscale --texture-limit 64 -o out.png");
    EXPECT_THAT(outcome.err, AllOf(HasSubstr("\"wide.png\""), HasSubstr("reduced to 64x2")));
    EXPECT_EQ(open("out.png").image, Image({64, 2}, rgb(0xffffff)));
    EXPECT_THAT(refusal("render in.png --scale 3 --texture-limit 64 -o out.png"),
                HasSubstr("the largest scale that fits is 2"));
}

TEST_F(Render, NamesBadInputAndKeepsTheOlderFile) {
    write("out.png", "older");
    write("short.png", ByteView(read("in.png")).first(200));
    write("notes.txt", "hello");
    for (const auto& [arguments, message] :
         {std::pair{"missing.png", "\"missing.png\": there is no such file"},
          {"short.png", "\"short.png\": the PNG is cut short"},
          {"notes.txt", "\"notes.txt\": this is not a picture"},
          {".", "this is a folder"},
          {"scene:moon", "no scene \"moon\""},
          {"in.png --fx sparkle", "no effect \"sparkle\""},
          {"in.png --fx pixelate,size:-1", "pixelate \"size\""},
          {"in.png --fx palette-fade,colors:@no.gpl", "\"no.gpl\": there is no such file"},
          {"in.png --link '#v=1&fx=pixelate,sise:4'", "in the link, pixelate \"sise\""},
          {"in.png --link @in.png", "it holds no link"},
          {"in.png --look plaid", "no look \"plaid\""},
          {"in.png --look pico-8-2", "the nearest is pico-8,"},
          {"in.png --look game-boy", "the nearest is game-boy-screen,"},
          {"in.png --look commodore-64", "the nearest is c64-screen,"},
          {"in.png --look arcde-crt", "the nearest is arcade-crt,"},
          {"in.png --look gameboy", "the nearest is game-boy-screen"},
          {"in.png --scale 9000", "the largest scale that fits"},
          {"scene:lagoon --size 60000x60000", "--size: 60000x60000 pixels, over the limit"},
          {"in.png --fps 0", "--fps"},
          {"in.png $(yes -- '--fx grayscale' | head -33)", "limit of 32 effects"}}) {
        EXPECT_THAT(refusal(concat("render ", arguments, " -o out.png")), HasSubstr(message));
    }
    EXPECT_THAT(refusal("render in.png -o no/out.png"), HasSubstr("make its folder first"));
}

TEST_F(Render, RefusesAHugeFileWithoutReadingIt) {
    const Outcome outcome = run(concat("cp in.png huge.png && truncate -s 300M huge.png && ",
                                       program(), " render huge.png -o out.png"));
    EXPECT_THAT(outcome.err, HasSubstr("over the limit of 256 MB"));
}

TEST_F(Render, NeverOverwritesAnInput) {
    check("ln -s in.png soft.png && ln in.png hard.png && cp in.png other.png");
    for (const char* arguments :
         {"in.png -o ./in.png", "in.png -o soft.png", "in.png -o hard.png", "in.png -o .",
          "- -o in.png < in.png", "other.png --fx chunky,sprites:@in.png -o in.png"}) {
        EXPECT_THAT(refusal(concat("render ", arguments)), HasSubstr("would be overwritten"));
    }
}

TEST_F(Render, ReplacesAnOlderFileThroughItsLinkAndKeepsItsPermissions) {
    check("echo older > real.png && chmod 640 real.png && ln -s real.png link.png");
    render("in.png -o link.png");
    EXPECT_EQ(check("stat -c '%a %F' real.png; stat -c %F link.png"),
              "640 regular file\nsymbolic link\n");
    EXPECT_EQ(open("real.png").image, picture);
}

TEST_F(Batch, GoesOnPastABadFileAndListsIt) {
    write("bad.png", "not one");
    save("last.png", random_image({9, 30}, 2));
    const Outcome outcome = afterglow("render in.png bad.png last.png --fx grayscale -o out/");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, AllOf(HasSubstr("\"bad.png\": this is not a picture"),
                                   HasSubstr("1 of 3 sources failed")));
    EXPECT_THAT(list("out"), ElementsAre("in.png", "last.png"));
    render("last.png --fx grayscale -o alone.png");
    EXPECT_EQ(read("out/last.png"), read("alone.png"));
}

TEST_F(Batch, GivesEachSourceANameOfItsOwn) {
    save("a/In.jpg", Image({1, 1}, rgb(2)));
    save("a/in-2.png", Image({1, 1}, rgb(3)));
    write("a/notes.txt", "no picture");
    EXPECT_THAT(warning("in.png a -o out/"),
                HasSubstr("\"a/In.jpg\": another source has the same name, so this "
                          "one goes to \"out/In-3.png\""));
    EXPECT_THAT(list("out"), ElementsAre("In-3.png", "in-2.png", "in.png"));
    EXPECT_EQ(open("out/In-3.png").image.at(0, 0), rgb(2));
}

TEST_F(Batch, TakesAFoldersPicturesByContentAndNamesTheBrokenOnes) {
    check("mkdir a && cp in.png a/download && touch a/empty.JPG");
    write("a/scan", Bytes{'I', 'I', '*', 0, 8, 0, 0, 0});
    write("a/index.html", "<!doctype html>");
    write("a/licence.pdf", "%PDF-1.4");
    const Outcome outcome = afterglow("render a -o out/");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, AllOf(HasSubstr("\"a/empty.JPG\""), HasSubstr("TIFF"),
                                   HasSubstr("2 of 3 sources failed")));
    EXPECT_THAT(list("out"), ElementsAre("download.png"));
}

TEST_F(Batch, DoesNotOverwriteOneSourceWithAnother) {
    check("mkdir out && cp in.png in.jpg && mv in.png out/");
    const Outcome outcome = afterglow("render in.jpg out/in.png --fx grayscale -o out/");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(open("out/in.png").image, picture);
}

TEST_F(Commands, ExitWithTwoOnBadUsage) {
    for (const auto& [arguments, message] :
         {std::pair{"", "a command is needed"},
          {"paint", "\"paint\" is no command"},
          {"render in.png", "--out is required"},
          {"render in.png --sclae 2 -o a.png",
           "\"--sclae\" is no option; see `afterglow render --help`"},
          {"render -o a.png", "there is no source"},
          {"render in.png -o a.tiff", "names no format"},
          {"render in.png -o a.gif --format mp4", "does not suit --format mp4"},
          {"render in.png in.png -o a.png", "end -o in /"},
          {"serve --port 70000", "--port"}}) {
        EXPECT_THAT(refusal(arguments, 2), HasSubstr(message));
    }
}

TEST_F(Commands, HaveHelpWithExamples) {
    EXPECT_THAT(succeed("--help"), HasSubstr("afterglow render sample:"));
    EXPECT_THAT(succeed("render --help"), AllOf(HasSubstr("--fx SPEC"), HasSubstr("Examples:")));
}

TEST_F(Commands, EffectsDescribesTheCatalogue) {
    EXPECT_THAT(succeed("effects"),
                AllOf(HasSubstr("  night-vision "), HasSubstr("  lagoon "), HasSubstr("  pico8 ")));
    EXPECT_THAT(succeed("effects pixelate"), HasSubstr("  blocks "));
    EXPECT_THAT(refusal("effects sparkle"), HasSubstr("\"sparkle\""));

    const auto json = nlohmann::json::parse(succeed("effects --json"));
    for (const char* kind : {"effects", "scenes"}) {
        EXPECT_FALSE(json.at(kind).empty());
        for (const auto& entry : json.at(kind)) {
            for (const auto& param : entry.at("params")) {
                for (const char* key : {"name", "type", "default", "min", "max"})
                    EXPECT_TRUE(param.contains(key)) << entry.at("id").dump() << key;
            }
        }
    }
    EXPECT_THAT(json.at("looks").at(0).at("link").get<std::string>(), HasSubstr("#v=1"));
}

TEST_F(Commands, ServeGivesTheInstalledSiteAndNothingElse) {
    check(concat("mkdir bin && cp ", program(), " bin/"));
    EXPECT_THAT(refusal_of("bin/afterglow serve"), HasSubstr("the site is not in"));
    write("share/afterglow/site/index.html", "page");
    write("share/afterglow/site/a.wasm", "code");
    write("share/afterglow/outside.txt", "private");
    EXPECT_EQ(pillow(R"(
import http.client, re, subprocess
server = subprocess.Popen(['bin/afterglow', 'serve', '--port', '0'], stdout=subprocess.PIPE, text=True)
try:
    port = re.search(r'http://127\.0\.0\.1:(\d+)/', server.stdout.readline())[1]
    for path in '/', '/a.wasm', '/../outside.txt':
        client = http.client.HTTPConnection('127.0.0.1', port)
        client.request('GET', path)
        reply = client.getresponse()
        print(reply.status, reply.getheader('Content-Type'), reply.read())
    print(subprocess.run(['bin/afterglow', 'serve', '--port', port], timeout=20).returncode)
finally:
    server.kill())"),
              "200 text/html b'page'\n200 application/wasm b'code'\n404 None b''\n1\n");
}

}  // namespace
}  // namespace afterglow
