// Writes every stage and every scene program as a whole shader, for glslangValidator:
// write-shaders FOLDER

#include <fstream>

#include "effect/catalogue.hpp"
#include "plan/pass_code.hpp"
#include "scene/shader_text.hpp"

namespace afterglow {
namespace {

void write_effect(const std::string& folder, const SharedDefinition& effect,
                  Purpose purpose = Purpose::effect) {
    Step step{.settings = default_settings(effect), .purpose = purpose};
    for (const Stage& stage : effect->stages) {
        if (stage.kind == StageKind::cpu) continue;
        step.stage = &stage;
        std::ofstream(concat(folder, '/', effect->id, '.', stage.function, ".frag"))
            << glsl_es_shader(write_pass({{step}})).text();
        if (stage.kind == StageKind::buffer) step.buffers.push_back({stage.function});
    }
}

void write_scene(const std::string& folder, const Definition& scene) {
    for (const Declaration& entry : scene.body) {
        const bool vertex = entry.name.ends_with("_vertex");
        if (!vertex && !entry.name.ends_with("_fragment")) continue;
        std::ofstream(concat(folder, '/', scene.id, '.', entry.name, vertex ? ".vert" : ".frag"))
            << scene_shader(entry.name, scene).text();
    }
}

}  // namespace
}  // namespace afterglow

int main(int argc, char** argv) {
    if (argc != 2) return 2;
    const afterglow::Catalogue& catalogue = afterglow::builtin_catalogue();
    afterglow::write_effect(argv[1], catalogue.enlargement);
    afterglow::write_effect(argv[1], catalogue.mixing, afterglow::Purpose::mixing);
    for (const auto& effect : catalogue.effects) afterglow::write_effect(argv[1], effect);
    for (const auto& scene : catalogue.scenes) afterglow::write_scene(argv[1], *scene);
}
