// Ports to RetroArch, drawn by our own importer. tests/engines runs them in RetroArch.

#include "importer/presets.hpp"
#include "trials/trials.hpp"

namespace afterglow {
namespace {

void expect_our_pixels_from(std::string_view format, Looks which) {
    const Scratch scratch;
    auto trials = write_trials(scratch, "retroarch", which, Room::window);
    for (Trial& trial : trials) {
        Files files;
        const std::filesystem::path folder = scratch.path(trial.folder);
        for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
            const std::string path = entry.path().lexically_relative(folder).string();
            if (entry.is_regular_file())
                files[path] = scratch.read_text(concat(trial.folder, '/', path));
        }
        files[concat("main.", format)] = files.at(concat("afterglow.", format));
        const auto change = split(trial.change, '=');
        const std::string value = change.size() == 1 ? ""
                                                     : concat(',', replace_all(change[0], "_", "-"),
                                                              change[1] == "0" ? ":0" : ":1");
        const Look look =
            look_with(files, concat("fx=preset", value, "&time=", trial.time,
                                    "&scale=", trial.expected.width() / small_sample().width()));
        scratch.write(trial.output, render(look, small_sample()).bytes());
        trial.expected = over_black(trial.expected);
    }
    expect_our_pixels(scratch, trials);
}

TEST(RetroArchPort, OurImporterDrawsTheSlangPresetWithOurPixels) {
    expect_our_pixels_from("slangp", Looks::all);
}

TEST(RetroArchPort, OurImporterDrawsTheGlslPresetWithOurPixels) {
    expect_our_pixels_from("glslp", at_most(Looks::effects));
}

TEST(RetroArchPort, ListsItsParametersForTheMenu) {
    EXPECT_THAT(
        text_in(port_of("retroarch", "fx=vignette&fx=crt,curvature:0.5"), "shaders/3-crt.slang"),
        AllOf(HasSubstr("#pragma parameter CRT_ON \"CRT: On\" 1.0 0.0 1.0 1.0"),
              HasSubstr("#pragma parameter CRT_CURVATURE \"CRT: Curvature\" 0.5 0.0 1.0 0.01")));
}

}  // namespace
}  // namespace afterglow
