// Unity cannot be installed, so its parts are played by others. Mono runs the component against
// trials/hosts/unity, which prints its calls. They are carried out here with GL, on HLSL that
// glslang has compiled and SPIRV-Cross has turned into GLSL.

#include <map>

#include "trials/playback.hpp"
#include "trials/trials.hpp"

namespace afterglow {
namespace {

/// Unity's textures have their bottom row first.
Image upside_down(const Image& image) {
    return paint(image.size(), [&](int x, int y) { return image.at(x, image.height() - 1 - y); });
}

/// Carries out what the stand-in printed.
class Player {
public:
    Player(const Scratch& scratch, bool linear) : scratch_(scratch), linear_(linear) {}

    void play(std::string_view calls) {
        glDisable(GL_DITHER);
        for (const std::string_view line : split(trim(calls), '\n')) {
            const auto parts = words(line);
            const std::vector<std::string> call(parts.begin(), parts.end());
            if (call[0] == "target") add_target(call[1], *parse_size(call[2]), call[3]);
            if (call[0] == "picture" || call[0] == "camera") start_frame(call);
            if (call[0] == "clear") values_.clear();
            if (call[0] == "texture" || call[0] == "set") values_[call[1]] = call;
            if (call[0] == "draw") draw(call[1], call[2], std::stoi(call[3]));
            if (call[0] == "show") show(call[1]);
            ASSERT_EQ(glGetError(), GLenum{GL_NO_ERROR}) << line;
        }
    }

private:
    /// In a Linear project, the camera's target and the screen convert between sRGB and light.
    [[nodiscard]] gl::Format screen_format() const {
        return static_cast<gl::Format>(linear_ ? GL_SRGB8_ALPHA8 : GL_RGBA8);
    }

    void add_target(const std::string& name, Size size, std::string_view format) {
        targets_.try_emplace(name, size,
                             format == "ARGBHalf" ? gl::Format::rgba16f : gl::Format::rgba8);
    }

    void load(const std::string& name, const Image& image, gl::Format format) {
        targets_.erase(name);
        targets_.try_emplace(name, image.size(), format)
            .first->second.texture()
            .upload(upside_down(image));
    }

    /// Its words are the kind, the target, the input, the output and the zoom.
    void start_frame(const std::vector<std::string>& call) {
        const Image input = scratch_.open(call[2]).image;
        const int zoom = std::stoi(call[4]);
        const Image drawn = paint({input.width() * zoom, input.height() * zoom}, [&](int x, int y) {
            Color color = input.at(x / zoom, y / zoom);
            // As a camera's default background is.
            if (call[0] == "camera") color.a = 0;
            return color;
        });
        load(call[1], drawn, screen_format());
        output_ = call[3];
    }

    const gl::Program& program(const std::string& path, int pass) {
        const std::string shader = scratch_.read_text(path);
        std::string hlsl =
            blocks_of(shader, "CGINCLUDE")[0] + blocks_of(shader, "CGPROGRAM").at(pass);
        if (const auto found = programs_.find(hlsl); found != programs_.end()) return found->second;

        scratch_.write("pass.hlsl", hlsl);
        const std::string glsl = scratch_.check(
            "glslangValidator -D -V -Od -S frag -e frag -I. --amb pass.hlsl -o pass.spv >&2 && "
            "spirv-cross pass.spv --es --version 300 --glsl-emit-ubo-as-plain-uniforms "
            "--rename-interface-variable in 0 v_place");
        const std::string precise = replace_all(glsl, "precision mediump", "precision highp");
        gl::Program linked(gl::covering_vertex_shader, precise);
        ok(linked.check());
        return programs_.emplace(std::move(hlsl), std::move(linked)).first->second;
    }

    void draw(const std::string& target, const std::string& shader, int pass) {
        for (const auto& [uniform, call] : values_) {
            const bool is_new_table = call[2].ends_with(".png") && !targets_.contains(call[2]);
            if (is_new_table) load(call[2], scratch_.open(call[2]).image, gl::Format::rgba8);
        }
        const gl::Program& drawn = program(shader, pass);
        drawn.use();
        GLint handle = 0;
        GLint count = 0;
        glGetIntegerv(GL_CURRENT_PROGRAM, &handle);
        glGetProgramiv(handle, GL_ACTIVE_UNIFORMS, &count);
        for (int index = 0, unit = 0; index < count; ++index) {
            std::array<char, 256> name{};
            GLint size = 0;
            GLenum type = 0;
            glGetActiveUniform(handle, index, name.size(), nullptr, &size, &type, name.data());
            set(drawn[name.data()], type, name.data(), unit);
        }
        glUniform2f(drawn["u_corner"], 0, 0);
        glUniform2f(drawn["u_extent"], 1, 1);
        targets_.at(target).bind();
        gl::draw_covering_triangle();
    }

    /// SPIRV-Cross puts the uniforms in a struct, and names a texture together with its sampler.
    void set(GLint location, GLenum type, std::string name, int& unit) {
        name = replace_all(name.substr(name.find('.') + 1), "SPIRV_Cross_Combined", "");
        if (type == GL_SAMPLER_2D) {
            const auto& call = values_.at(name.substr(0, name.rfind("_texture")) + "_texture");
            targets_.at(call[2]).texture().bind(unit);
            return glUniform1i(location, unit++);
        }
        if (!values_.contains(name)) return;
        const auto& call = values_.at(name);
        const auto real = [&](size_t i) { return std::stof(call.at(2 + i)); };
        if (type == GL_INT) glUniform1i(location, std::stoi(call[2]));
        if (type == GL_FLOAT) glUniform1f(location, real(0));
        if (type == GL_FLOAT_VEC2) glUniform2f(location, real(0), real(1));
        if (type == GL_FLOAT_VEC3) glUniform3f(location, real(0), real(1), real(2));
    }

    void show(const std::string& name) {
        const gl::Target& result = targets_.at(name);
        const auto [width, height] = result.size();
        const gl::Target screen(result.size(), screen_format());
        GLint from = 0;
        result.bind();
        glGetIntegerv(GL_FRAMEBUFFER_BINDING, &from);
        screen.bind();
        glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
        glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT,
                          GL_NEAREST);
        scratch_.write(output_, upside_down(screen.read()).bytes());
    }

    const Scratch& scratch_;
    bool linear_;
    std::map<std::string, gl::Target> targets_;
    std::map<std::string, gl::Program> programs_;  ///< by their HLSL
    std::map<std::string, std::vector<std::string>>
        values_;  ///< the call that last set each uniform
    std::string output_;
};

/// `flags` are the C# compiler's, and `arguments` those of Player.cs.
Outcome run_scripts(const Scratch& scratch, std::string_view flags, std::string_view arguments) {
    copy_host(scratch, "unity");
    scratch.check(
        concat("for port in port*; do for file in $port/Afterglow*/*.cs; do "
               "sed -E \"s/Afterglow(Look|Gpu|Sprite|Feature)/$port\\1/g\" $file "
               ">$port-${file##*/}; done; done && "
               "mcs -warnaserror -out:player.exe *.cs ",
               flags, " >&2"));
    return scratch.run(concat("LC_ALL=C mono player.exe ", arguments));
}

void list_one_trial(const Scratch& scratch) {
    list_trials(scratch, {{.folder = "port0",
                           .input = "port0/reference/input.png",
                           .output = "out",
                           .expected = small_sample()}});
}

void expect_our_pixels_in(std::string_view color_space, std::string_view way, Looks which,
                          std::string_view flags = "") {
    const Scratch scratch;
    auto trials =
        write_trials(scratch, "unity", which, way == "texture" ? Room::own : Room::window);
    const Outcome calls = run_scripts(scratch, flags, concat(color_space, ' ', way));
    ASSERT_EQ(calls.status, 0) << calls.err;
    ASSERT_NO_FATAL_FAILURE(Player(scratch, color_space == "Linear").play(calls.out));
    expect_our_pixels(scratch, trials);
}

TEST(UnityPort, DrawsOurPixelsInAGammaProject) {
    expect_our_pixels_in("Gamma", "texture", Looks::all);
}

TEST(UnityPort, DrawsOurPixelsInALinearProject) {
    expect_our_pixels_in("Linear", "texture", Looks::few);
}

TEST(UnityPort, TakesACamerasPictureAsOpaque) {
    expect_our_pixels_in("Linear", "camera", Looks::few);
}

TEST(UnityPort, ItsFeatureDrawsInUrpWithAndWithoutTheRenderGraph) {
    expect_our_pixels_in("Gamma", "urp", Looks::few, "-define:UNITY_6000_0_OR_NEWER");
    expect_our_pixels_in("Gamma", "urp", Looks::few);
}

TEST(UnityPort, MapsThePointerAllocatesNothingAndAsksOnceForItsFeature) {
    const Scratch scratch;
    // The left half, enlarged to the middle of the screen.
    write_files(scratch, port_of("unity", "fx=crop,width:48,aspect:free&fx=palette,dither:none"),
                "port0/");
    write_files(scratch, port_of("unity", "fx=grayscale"), "port1/");
    list_one_trial(scratch);
    const Outcome outcome = run_scripts(scratch, "", "Gamma script");
    EXPECT_EQ(outcome.err, "pointer -14 20\ntight frame 16 32 32 16\nallocated 0\n");
    EXPECT_THAT(split(outcome.out, '\n'),
                testing::Contains(HasSubstr("until Afterglow Feature")).Times(1));
}

TEST(UnityPort, FadesAndPlaysKeyframesAsEveryRuntimeDoes) {
    const Scratch scratch;
    write_playback_trial(scratch, "unity");
    list_one_trial(scratch);
    ASSERT_EQ(run_scripts(scratch, "", "Gamma playback").err, "");
    expect_playback_transcript(scratch);
}

TEST(UnityPort, WritesAGamesWordsAsOurTableWithItsBottomRowFirst) {
    const Scratch scratch;
    write_files(scratch, port_of("unity", "fx=text"), "port0/");
    list_one_trial(scratch);
    EXPECT_EQ(run_scripts(scratch, "", "Gamma words").err,
              "texels 2x2 66 0 1 255 32 0 1 255 65 0 2 255 66 1 2 255\n");
}

TEST(UnityPort, TheShaderThatPresentsATextureCompiles) {
    const Scratch scratch;
    copy_host(scratch, "unity");
    const std::string shader =
        text_in(port_of("unity", "fx=grayscale"), "Afterglow/Present.shader");
    scratch.write("present.hlsl", blocks_of(shader, "CGPROGRAM").at(0));
    for (const char* stage : {"vert", "frag"}) {
        const Outcome outcome =
            scratch.run(concat("glslangValidator -D -V --hlsl-dx9-compatible -I. -S ", stage,
                               " -e ", stage, " present.hlsl"));
        EXPECT_EQ(outcome.status, 0) << outcome.out;
    }
}

}  // namespace
}  // namespace afterglow
