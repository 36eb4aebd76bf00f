// Writing effects, and presets, in a session.
#include "app/editing.hpp"
#include "app/editing/code_edits.hpp"
#include "support/written_effects.hpp"

namespace afterglow {
namespace {

class Coding : public Editing {
protected:
    Result<> rewrite(std::string_view text) {
        return rewrite_effect(session, graphics.renderer, 0, packed(text));
    }
    [[nodiscard]] const Layer& first() const { return session.look().effects[0]; }

    static Preset plain_preset() {
        ChainPass pass = viewport_pass("a.slang");
        pass.fragment.add(
            "#version 300 es\nout highp vec4 color;\nvoid main() { color = vec4(1); }");
        return {"plain", {{.name = "GAIN", .initial = 0.0}}, {{pass}}};
    }
    const std::string file = hashed_asset_name(bytes_of("plain"));
};

TEST_F(Coding, AnEditIsOneStepAndKeepsTheLayersValues) {
    session.open_link("fx=grayscale,amount:0.5&fx=grayscale");
    ok(rewrite(effect_file("vec4(0.1)")));
    ok(rewrite(effect_file("vec4(0.2)")));
    EXPECT_EQ(link(),
              "#v=1&fx=my-tint,amount:0.5&fx=grayscale&def=" + packed(effect_file("vec4(0.2)")));
    session.editor.undo();
    EXPECT_EQ(link(), "#v=1&fx=grayscale,amount:0.5&fx=grayscale");
}

TEST_F(Coding, KeyframesOutlastARangeThatIsBeingRetyped) {
    const auto ranged = [](std::string_view range) {
        return replace_all(effect_file("color"), "0..1", range);
    };
    session.open_link("fx=my-tint,amount:0~8&def=" + packed(ranged("0..10")));
    ok(rewrite(ranged("0..2")));
    EXPECT_THAT(link(), HasSubstr("amount:0~2&"));
    session.editor.end_gesture();
    ok(rewrite(replace_all(ranged("0..2"), "amount", "amoun")));
    ok(rewrite(ranged("0..20")));
    EXPECT_THAT(link(), HasSubstr("amount:0~8&"));
}

TEST_F(Coding, ALongMessageComesWhole) {
    session.open_link("fx=grayscale");
    const std::string name(900, 'x');
    const std::string fault =
        error_of(rewrite(effect_file(concat(name, "a + ", name, "b + ", name, "c"))));
    EXPECT_THAT(fault,
                AllOf(HasSubstr("my-tint.glsl:9: "), HasSubstr(name + "a"), HasSubstr(name + "c")));
}

TEST_F(Coding, ALinkSaysWhichPresetItNeeds) {
    session.use_preset(file, plain_preset());
    const std::string sent = link();
    EXPECT_THAT(sent, HasSubstr(",preset-name:plain"));
    Session reader{catalogue, worker, store};
    reader.open_link(sent);
    reader.tick(0);
    EXPECT_THAT(reader.notices, ElementsAre(HasSubstr("open the preset \"plain\"")));
}

TEST_F(Coding, AMistakeHasItsLineAndChangesNothing) {
    session.open_link("fx=grayscale");
    const std::string good = effect_file("color");
    EXPECT_THAT(error_of(rewrite(effect_file("colour"))), HasSubstr("my-tint.glsl:9: "));
    EXPECT_THAT(error_of(rewrite(replace_all(good, "0..1", "0.1"))), HasSubstr("my-tint.glsl:4: "));
    EXPECT_THAT(error_of(rewrite(replace_all(good, ", ivec2 cell", ""))),
                HasSubstr("my-tint.glsl:6: "));
    EXPECT_THAT(error_of(rewrite("#define A\n\nvoid mainImage(out vec4 o, vec2 p) { o = q; }")),
                HasSubstr("my-shadertoy.glsl:3: "));
    EXPECT_EQ(link(), "#v=1&fx=grayscale");
}

TEST_F(Coding, BarredCodeStaysBypassedUntilItIsTurnedOn) {
    const std::string carrying = "fx=my-tint&def=" + packed(effect_file("color"));
    session.open_link(carrying);
    session.bar(first().definition->hash);
    EXPECT_TRUE(first().off);
    session.open_link(carrying);
    EXPECT_TRUE(first().off);
    EXPECT_TRUE(session.runnable(look_of(carrying)).effects[0].off);
    session.bypass(0, false);
    EXPECT_FALSE(first().off);
}

TEST_F(Coding, APresetComesFromTheShelfWithTheLinksValues) {
    store.presets[file] = plain_preset();
    session.open_link(concat("fx=preset,GAIN:0.5,file:", file));
    settle();
    EXPECT_EQ(first().definition->title, "plain");
    EXPECT_EQ(link(), concat("#v=1&fx=preset,file:", file, ",GAIN:0.5,preset-name:plain"));
    EXPECT_EQ(graphics.preview.frame()->result.read().at(0, 0), rgb(0xffffff));
    EXPECT_TRUE(session.editor.files().contains(file));
}

TEST_F(Coding, AMissingPresetIsBypassedAndKeepsItsValuesUntilItIsOpened) {
    session.open_link(concat("fx=preset,file:", file, ",GAIN:0.5,preset-name:plain"));
    EXPECT_EQ(link(), concat("#v=1&fx=preset,file:", file, ",GAIN:0.5,preset-name:plain,off:1"));
    EXPECT_THAT(session.notices, ElementsAre(HasSubstr("preset was bypassed")));
    session.use_preset(file, plain_preset());
    EXPECT_EQ(link(), concat("#v=1&fx=preset,file:", file, ",GAIN:0.5,preset-name:plain"));
}

TEST_F(Coding, ANewPresetBecomesTheLooksOneScreen) {
    session.open_link("fx=grayscale&fx=crt&scale=2");
    session.use_preset(hashed_asset_name(bytes_of("other")), plain_preset());
    session.use_preset(file, plain_preset());
    EXPECT_THAT(link(), HasSubstr(concat("fx=grayscale&fx=crt,off:1&fx=preset,file:", file,
                                         ",preset-name:plain&scale=")));
}

}  // namespace
}  // namespace afterglow
