// What every scene promises, and the spinner and the garden.

#include "scene/scene.hpp"

#include <cstdlib>
#include <fstream>

#include "gl/driver.hpp"
#include "image/png.hpp"
#include "look/link.hpp"
#include "measure.hpp"
#include "support/places.hpp"

namespace afterglow {
namespace {

using testing::IsEmpty;

/// The look after a gesture on its scene.
Look steered(Look look, const Gesture& gesture, double time = 0) {
    for (const Change& change :
         steer(evaluate(*look.scene, 0), gesture, look.size, time, look.loop_length())) {
        (*look.scene)[change.param] = Track{{change.value}};
    }
    return look;
}

Image render_at(Look look, double time) {
    look.time = time;
    return render(look);
}

std::vector<std::string> scene_ids() {
    std::vector<std::string> ids(builtin_catalogue().scenes.size());
    std::ranges::transform(builtin_catalogue().scenes, ids.begin(), &Definition::id);
    return ids;
}

class EveryScene : public testing::TestWithParam<std::string> {
protected:
    static Image frame(double time, std::string_view size = "160x90") {
        return render_at(look_of(concat("scene=", GetParam(), "&size=", size)), time);
    }
};

INSTANTIATE_TEST_SUITE_P(Scenes, EveryScene, testing::ValuesIn(scene_ids()),
                         [](const auto& test) { return glsl_name(test.param); });

TEST_P(EveryScene, MatchesItsGoldenImage) {
    const std::filesystem::path path = tests_folder() / "scene/golden" / (GetParam() + ".png");
    const Image image = frame(0.7);
    if (std::getenv("AFTERGLOW_UPDATE_GOLDENS"))
        std::ofstream(path, std::ios::binary) << text_of(encode_png(image));
    const Image golden = image_in(file_bytes(path));
    // GLES leaves a driver two roundings of a level each: a shadow's filter, and the mean of an
    // edge's samples. Another driver than the golden's has those, on the share of pixels that ports
    // promise.
    EXPECT_TRUE(gl::renderer_is("llvmpipe") ? images_match(image, golden, 1, 0.999)
                                            : images_match(image, golden, 2, 0.995));
}

TEST_P(EveryScene, MovesAndLoopsWithoutASeam) {
    EXPECT_FALSE(images_match(frame(0.7), frame(0), 8, 0.99));
    EXPECT_TRUE(images_match(frame(4.7), frame(0.7), 1, 0.999));
    EXPECT_TRUE(images_match(frame(3.9999), frame(0), 8, 0.99));
}

TEST_P(EveryScene, GivesTheSameFrameWhateverWasDrawnBefore) {
    const Image first = frame(1);
    frame(2.5, "50x70");
    EXPECT_TRUE(images_match(frame(1), first));
}

TEST_P(EveryScene, FillsAPictureOfAnyShapeWithOpaquePixels) {
    for (const char* size : {"1x1", "3x200", "200x3", "91x161"}) {
        const Image image = frame(1, size);
        EXPECT_EQ(format_size(image.size()), size);
        EXPECT_EQ(std::ranges::count(image.pixels(), 255, &Color::a), image.size().area()) << size;
    }
}

TEST_P(EveryScene, LeavesTheStateOfGlAsItWas) {
    frame(1);
    for (const GLenum name :
         {GL_DEPTH_TEST, GL_BLEND, GL_CULL_FACE, GL_VERTEX_ARRAY_BINDING, GL_SAMPLER_BINDING}) {
        GLint value = -1;
        glGetIntegerv(name, &value);
        EXPECT_EQ(value, 0) << std::hex << name;
    }
}

TEST_P(EveryScene, KeepsWildGesturesWithinWhatALinkCanHold) {
    for (const auto kind : {Gesture::Kind::click, Gesture::Kind::drag, Gesture::Kind::zoom}) {
        const Look look =
            steered(look_of(concat("scene=", GetParam())), {kind, -7, 9, 55.3, -80, 1e9}, 1e5);
        EXPECT_EQ(look_of(format_link(look)), look);
    }
}

TEST(Scene, AMistakeInEitherShaderIsReportedWithItsFileAndLine) {
    test_renderer();
    for (const std::string_view code : {"vec2 right = ", "float since = "}) {
        std::vector<SourceFile> files = builtin_sources();
        SourceFile& file =
            *std::ranges::find(files, "shaders/scenes/garden.glsl", &SourceFile::path);
        const size_t at = file.text.find(code) + code.size();
        const auto line = 1 + std::ranges::count(file.text.substr(0, at), '\n');
        file.text.insert(at, "mistake + ");
        const Catalogue catalogue = ok(load_catalogue(files));
        const Definition& garden = *catalogue.find_scene("garden");
        EXPECT_THAT(error_of(check_programs(garden, ok(start_scene(garden)))),
                    AllOf(HasSubstr(concat(file.path, ':', line, ':')), HasSubstr("mistake")));
    }
}

TEST(Scene, ABadNameOrSizeIsNamedInOneLine) {
    for (const auto& [link, word] :
         {std::pair{"scene=lagon", "lagon"}, {"scene=lagoon&size=0x9", "0x9"}}) {
        EXPECT_THAT(ok(parse_link(link, builtin_catalogue())).problems,
                    ElementsAre(AllOf(HasSubstr(word), Not(HasSubstr("\n")))));
    }
}

TEST(Scene, ADragOrbitsAndAPinchComesCloser) {
    const Look lagoon = look_of("scene=lagoon,yaw:170,tilt:10,distance:200");
    EXPECT_EQ(steered(lagoon, {.kind = Gesture::Kind::drag, .dx = -0.25, .dy = 0.1}),
              look_of("scene=lagoon,yaw:-145,tilt:19,distance:200"));
    EXPECT_EQ(steered(lagoon, {.kind = Gesture::Kind::zoom, .factor = 2}),
              look_of("scene=lagoon,yaw:170,tilt:10,distance:100"));
}

TEST(Scene, ADragMovesTheVaultsLamp) {
    EXPECT_EQ(steered(look_of("scene=vault"), {Gesture::Kind::drag, 0.2, 0.7}),
              look_of("scene=vault,x:0.2,y:0.7"));
}

/// The centre of the solid near a column. Of all on the stage, only three have more green than red.
Point solid_center(const Image& image, double column) {
    const auto is_solid = [&](int x, int y) {
        return y >= 70 && y < 290 && std::abs(x - column) < 33 &&
               image.at(x, y).g > image.at(x, y).r + 12;
    };
    return blob(image.size(), is_solid).center;
}

TEST(Spinner, EachSolidIsTurnedByTheSineOfTimeAndItsPlaceInTheChain) {
    const Pinhole camera{0, 33, 0, 22 * degree};
    for (const double time : {0.0, 0.4, 1.3}) {
        const Image image =
            render_at(look_of("scene=spinner,amplitude:50,frequency:0.3,phase:1.1"), time);
        for (const int i : {3, 4, 5}) {
            const double angle =
                50 * degree * std::sin(2 * std::numbers::pi * 0.3 * time + i * 1.1);
            const Point expected =
                camera.project((i - 4) * 2.3, 2.4 * std::sin(angle), 2.4 * std::cos(angle));
            EXPECT_TRUE(lies_at(solid_center(image, expected.x), expected, 2.5))
                << i << " at " << time;
        }
    }
}

TEST(Spinner, ShowsColourBarsAndGreyRamps) {
    const Image image = render("scene=spinner");
    int x = 40;
    for (const uint32_t bar :
         {0xffffff, 0xffff00, 0x00ffff, 0x00ff00, 0xff00ff, 0xff0000, 0x0000ff, 0x000000}) {
        EXPECT_EQ(image.at(std::exchange(x, x + 80), 2), rgb(bar));
    }
    for (int step = 0; step < 16; ++step)
        EXPECT_EQ(image.at(step * 40 + 20, 315), rgb(0x111111 * step));
    for (int level = 0; level < 256; ++level)
        EXPECT_EQ(image.at(level * 5 / 2 + 1, 350), rgb(0x010101 * level));
}

/// The middle of the gardener's hands and nose: the only skin in the garden, just ahead of her.
Point skin_center(const Image& image) {
    return blob(image.size(), [&](int x, int y) { return image.at(x, y) == rgb(0xffc8a0); }).center;
}

/// Where that is when she stands facing `way`: two hands of 6 pixels and a nose of 2 lie 3 and
/// 6.5 pixels ahead of her centre.
Point skin_of(Point place, Point way, double zoom) {
    const double ahead = (12 * 3 + 2 * 6.5) / 14 / std::hypot(way.x, way.y);
    return {(place.x + way.x * ahead) * zoom, (place.y + way.y * ahead) * zoom};
}

TEST(Garden, SheStopsExactlyOnHerTargetAt10AndAt240FramesASecond) {
    // 50 pixels at 130 a second take 0.385 s, which falls on no frame.
    const Look look =
        look_of("scene=garden,walk:1,from-x:100,from-y:60,to-x:140,to-y:90,speed:130&size=320x180");
    std::vector<Point> stops;
    for (const double fps : {10.0, 240.0}) {
        const double arrival = std::ceil(50.0 / 130 * fps);
        const Point stop = stops.emplace_back(skin_center(render_at(look, arrival / fps)));
        EXPECT_TRUE(lies_at(stop, skin_of({140, 90}, {4, 3}, 1), 1));
        EXPECT_FALSE(lies_at(skin_center(render_at(look, (arrival - 1) / fps)), stop, 0)) << fps;
        for (const double later : {1, 2, 3, 1000}) {
            EXPECT_TRUE(lies_at(skin_center(render_at(look, (arrival + later) / fps)), stop, 0));
        }
    }
    EXPECT_TRUE(lies_at(stops[0], stops[1], 0));
}

TEST(Garden, SheFacesTheWaySheWalked) {
    for (const Point way : {Point{0, -30}, {30, 0}, {0, 30}, {-30, 0}, {-20, 35}}) {
        const Image image =
            render(concat("scene=garden,walk:1,to-x:128,to-y:94,from-x:", 128 - way.x,
                          ",from-y:", 94 - way.y, "&time=2"));
        EXPECT_TRUE(lies_at(skin_center(image), skin_of({128, 94}, way, 2), 0.6));
    }
}

TEST(Garden, AClickInMidWalkSendsHerOnFromWhereSheIs) {
    const Look walking =
        look_of("scene=garden,walk:1,from-x:20,from-y:90,to-x:300,to-y:90,speed:40");
    EXPECT_EQ(
        steered(walking, {Gesture::Kind::click, 0.25, 0.75}, 5),
        look_of("scene=garden,walk:1,from-x:220,from-y:90,to-x:80,to-y:135,speed:40,start:1"));
}

TEST(Garden, AClickLandsOnTheRightSpotInAPictureOfAnyShape) {
    for (const char* size : {"360x360", "640x200"}) {
        const Look look = look_of(concat("scene=garden&size=", size));
        const Image image = render_at(steered(look, {Gesture::Kind::click, 0.3, 0.4}), 9);
        const Point click{0.3 * look.size.width, 0.4 * look.size.height};
        const Point skin = skin_center(image);
        EXPECT_NEAR(std::hypot(skin.x - click.x, skin.y - click.y), skin_of({}, {1, 0}, 2).x, 0.6)
            << size;
    }
}

TEST(Garden, LeavesDragsAndPinchesToTheView) {
    const Settings settings = default_settings(builtin_catalogue().find_scene("garden"));
    EXPECT_THAT(steer(settings, {Gesture::Kind::drag}, {640, 360}, 0, 4), IsEmpty());
    EXPECT_THAT(steer(settings, {Gesture::Kind::zoom}, {640, 360}, 0, 4), IsEmpty());
}

}  // namespace
}  // namespace afterglow
