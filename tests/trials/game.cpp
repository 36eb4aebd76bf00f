#include "trials/game.hpp"

#include "effect/pictures/sample.hpp"

namespace afterglow {

void install_game(const Scratch& scratch, std::string_view target) {
    copy_host(scratch, concat(target, "-game"));
    PortRequest request = request_for(target, look_of(game_look), small_sample());
    request.palettes = {{std::string(own_palette), request.reference.look},
                        {"gameboy", look_of(replace_all(game_look, "pico8", "gameboy"))}};
    for (const auto& [path, bytes] : ok(write_port(request))) {
        if (path.starts_with("afterglow/")) scratch.write(path, bytes);
    }
}

void install_action(const Scratch& scratch, std::string_view target) {
    copy_host(scratch, concat(target, "-game"));
    scratch.save("second.png", sample_picture());
    const char* const link = "fx=shake,amount:6,repeat:0&fx=transition,progress:0&fx=text,text:";
    for (const auto& [path, bytes] : port_of(target, link)) {
        if (path.starts_with("afterglow/")) scratch.write(path, bytes);
    }
}

void expect_action_played(const Scratch& scratch) {
    expect_look_on(scratch, "waiting", 4, "v=1");
    expect_look_on(scratch, "shaken", 4, "fx=shake,amount:6,repeat:0,progress:0");
    expect_look_on(scratch, "cut", 4,
                   "fx=transition,picture:sample,progress:1&fx=text,text:Lv 2\\nCafé ł");
    expect_look_on(scratch, "back", 4, "v=1");
    EXPECT_EQ(scratch.read_text("report.txt"), "hits that ended: 1\ntransitions that ended: 1\n");
}

Image read_picture(const Scratch& scratch, std::string_view name) {
    return scratch.open(concat(name, ".png")).image;
}

void expect_look_on(const Scratch& scratch, std::string_view name, int zoom,
                    std::string_view link) {
    SCOPED_TRACE(name);
    const Image plain = read_picture(scratch, concat(name, "-plain"));
    const Image shown = read_picture(scratch, name);
    const Image game = paint({plain.width() / zoom, plain.height() / zoom}, [&](int x, int y) {
        return plain.at(x * zoom + zoom / 2, y * zoom + zoom / 2);
    });
    Image expected = render(concat(link, "&scale=", zoom), game);
    ASSERT_EQ(shown.size(), expected.size());

    // A bent picture shows what lies under the menu a little beside it.
    constexpr Size menu = {40, 14};
    constexpr int margin = 10;
    for (int y = 0; y < (menu.height + margin) * zoom; ++y) {
        for (int x = 0; x < (menu.width + margin) * zoom; ++x) expected.at(x, y) = shown.at(x, y);
    }
    EXPECT_TRUE(images_match(over_black(shown), over_black(expected), 1, 0.995));
    EXPECT_EQ(shown.at(zoom, zoom), plain.at(zoom, zoom));
    EXPECT_EQ(shown.at(shown.width() - 9 * zoom, 9 * zoom).a,
              expected.at(shown.width() - 9 * zoom, 9 * zoom).a);
}

void expect_game_played(const Scratch& scratch) {
    expect_look_on(scratch, "walking", 4);
    expect_look_on(scratch, "resized", 5);
    expect_look_on(scratch, "gameboy", 4, replace_all(game_look, "pico8", "gameboy"));
    expect_look_on(scratch, "switched", 4, replace_all(game_look, "bayer4", "bayer4,off:1"));
    expect_look_on(scratch, "twice", 4,
                   concat("fx=palette,colors:gameboy,dither:bayer4&", game_look));
    EXPECT_EQ(read_picture(scratch, "faded").at(320, 180), rgb(0));
    EXPECT_EQ(scratch.check("cat report.txt"),
              "a click where the gem would be without the look: 0\n"
              "a click where the gem is shown: 1\n"
              "a click on the gem with the look off: 1\n"
              "fades that ended: 1\n"
              "keyframes that ended: 1\n"
              "loops that ended: 0\n"
              "bytes allocated in 30 frames: 0\n");
}

}  // namespace afterglow
