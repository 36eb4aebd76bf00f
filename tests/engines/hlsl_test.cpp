// The Unity port's HLSL, in a compiler other than the one that tests/port draws with.

#include <set>

#include "trials/trials.hpp"

namespace afterglow {
namespace {

TEST(InVkd3d, EveryUnityShaderCompiles) {
    const Scratch scratch;
    std::set<std::string> programs;
    for (const Trial& trial : write_trials(scratch, "unity", Looks::effects)) {
        for (const char* name : {"Resources/Afterglow/Look", "Resources/Afterglow/Sprite"}) {
            const std::string path = concat(trial.folder, "/Afterglow/", name, ".shader");
            if (!std::filesystem::exists(scratch.path(path))) continue;
            const std::string shader = scratch.read_text(path);
            for (const std::string& program : blocks_of(shader, "CGPROGRAM"))
                programs.insert(join(blocks_of(shader, "CGINCLUDE"), "") + program);
        }
    }
    copy_host(scratch, "unity");
    for (int number = 0; const std::string& program : programs)
        scratch.write(concat(number++, ".hlsl"), program);
    const Outcome outcome = scratch.run(
        "export VKD3D_SHADER_DEBUG=err; for file in *.hlsl; do timeout 60 vkd3d-compiler -x hlsl "
        "-b dxbc-tpf -p ps_4_0 -e frag -o out $file "
        "&& "
        "vkd3d-compiler -x hlsl -b dxbc-tpf -p vs_4_0 -e vert -o out $file || { echo $file >&2; "
        "exit 1; }; done");
    EXPECT_EQ(outcome.status, 0) << outcome.err;
}

}  // namespace
}  // namespace afterglow
