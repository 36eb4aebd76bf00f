// What all jobs share: compiled passes, uploaded pictures, scenes and tables.
#pragma once

#include <list>
#include <map>
#include <memory>

#include "render/compiled_chain.hpp"
#include "render/pass_program.hpp"
#include "scene/scene.hpp"
#include "work/table_cache.hpp"

namespace afterglow {

/// It touches GL only when a plan needs the GPU, and must not outlive that context.
class Renderer {
public:
    explicit Renderer(Worker& worker, PlanOptions options = {})
        : worker_(worker), options_(options), tables_(worker) {}

    /// These have the driver start on the programs, and say whether they can be had without holding
    /// up the thread. If not, ask again once the worker has replied.
    bool is_linked(const Plan& plan);
    bool is_linked(const Definition& scene);

    /// Has the worker start on the plan's tables, so that they are made while its programs link.
    void order_tables(const Plan& plan);

    /// An error names the file and line.
    Result<std::shared_ptr<const PassProgram>> compile(const Pass& pass);

    /// The same pass with constants built in, which may still be linking. `key` stands for both.
    std::shared_ptr<const PassProgram> start_baked(const Pass& pass, const Baked& baked,
                                                   uint64_t key);

    /// Whether a program is linking, and the worker will say when to ask again.
    bool is_worth_leaving(const gl::Program& program);

    /// For a definition that has a chain.
    Result<std::shared_ptr<const CompiledChain>> compile(const Definition& definition);

    Result<Scene*> scene(const Definition& definition);

    /// Valid while the picture is. An empty picture gives one clear texel.
    const gl::Texture& texture(const Picture& picture, bool cube = false);

    /// The picture, or a reduced copy if it is larger than the GPU's textures.
    Picture fitted(const Picture& picture);

    /// Whether it has no clear pixel. Each picture is searched once.
    bool is_opaque(const Picture& picture);

    /// Frees what was kept for pictures that nobody holds any more.
    void sweep();

    [[nodiscard]] const PlanOptions& options() const { return options_; }
    Worker& worker() { return worker_; }
    TableCache& tables() { return tables_; }

private:
    struct Upload {
        std::weak_ptr<const Image> image;
        gl::Texture texture;
    };

    /// What has been worked out about a picture.
    struct Notes {
        std::weak_ptr<const Image> image;
        Picture reduced;
        std::optional<bool> opaque;
    };

    /// The most recently used first.
    template <class Compiled>
    using Recent = std::list<std::pair<uint64_t, std::shared_ptr<const Compiled>>>;

    Notes& notes_on(const Picture& picture);
    std::shared_ptr<const PassProgram> started_pass(const Pass& pass);
    Result<std::shared_ptr<const CompiledChain>> started_chain(const Definition& definition);
    Result<const BuiltScene*> started_scene(const Definition& definition);

    Worker& worker_;
    PlanOptions options_;
    TableCache tables_;
    bool draws_half_floats_ = false;
    /// By code signature, and by their definitions' hashes.
    Recent<PassProgram> programs_;
    Recent<CompiledChain> chains_;
    Recent<PassProgram> baked_;
    /// By id, with the hash of the definition.
    std::map<std::string, std::pair<uint64_t, BuiltScene>> scenes_;
    std::map<std::pair<uint64_t, bool>, Upload> uploads_;
    std::map<uint64_t, Notes> notes_;
};

}  // namespace afterglow
