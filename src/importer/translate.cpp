#include "importer/translate.hpp"

#include <set>

#include "importer/border.hpp"
#include "importer/es_compiler.hpp"
#include "importer/names.hpp"
#include "importer/spirv.hpp"
#include "importer/stand_ins.hpp"

namespace afterglow {
namespace {

using spirv_cross::Resource;
using spirv_cross::SPIRType;

constexpr std::string_view es_opening =
    "#version 300 es\nprecision highp float;\nprecision highp int;\nprecision highp sampler2D;\n";

/// A desktop GPU takes no notice of these, and a phone's would.
std::string at_full_precision(std::string_view code) {
    return rename_in(code, [](std::string_view name, bool) {
        return std::string(name == "mediump" || name == "lowp" ? "highp" : name);
    });
}

/// Everything that a shader shares with its host or its other stage gets a name of ours. GLES
/// matches by name what Vulkan matches by number, and reserves more names.
class PassTranslator {
public:
    PassTranslator(const PresetOutline& preset, int index) : preset_(preset), index_(index) {}

    ChainPass pass;

    Result<std::string> translate(std::vector<uint32_t> words, ShaderStage stage) {
        EsCompiler compiler(std::move(words));
        auto active = compiler.get_active_interface_variables();
        for (const Resource& output : compiler.get_shader_resources().stage_outputs)
            active.insert(output.id);
        const spirv_cross::ShaderResources used = compiler.get_shader_resources(active);
        compiler.set_enabled_interface_variables(std::move(active));
        if (!used.separate_images.empty() || !used.storage_buffers.empty() ||
            !used.storage_images.empty())
            return fail("separate samplers, storage buffers and images are not supported");

        std::string opening(es_opening);
        if (stage == ShaderStage::vertex) {
            for (const Resource& input : used.stage_inputs) opening += corner(compiler, input);
        }
        for (const Resource& varying :
             stage == ShaderStage::vertex ? used.stage_outputs : used.stage_inputs)
            name_varying(compiler, varying, stage);
        for (const auto* blocks : {&used.uniform_buffers, &used.push_constant_buffers}) {
            for (const Resource& block : *blocks) RETURN_IF_FAILED(bind_block(compiler, block));
        }
        for (const Resource& loose : used.gl_plain_uniforms) {
            const std::string name = concat("u_loose", pass.uniforms.size());
            compiler.set_name(loose.id, name);
            RETURN_IF_FAILED(bind_uniform(loose.name, name, compiler.get_type(loose.type_id)));
        }
        for (const Resource& sampler : used.sampled_images)
            RETURN_IF_FAILED(bind_sampler(compiler, sampler));

        const std::string code = at_full_precision(compiler.compile());
        for (const std::string& extension : compiler.get_required_extensions()) {
            // This one only carries hints, and is asked for where it is there.
            if (extension != "GL_EXT_control_flow_attributes")
                return fail("GLES 3 cannot run it: it needs ", extension);
        }
        return opening + stand_ins_for(code) +
               with_borders(code.substr(code.find('\n') + 1), pass.textures, stage);
    }

private:
    /// Every position and texture coordinate is a corner of the unit square, since no texture here
    /// is padded. So no vertex needs data.
    static std::string corner(EsCompiler& compiler, const Resource& input) {
        const std::string name = concat("a_corner", uint32_t{input.id});
        const uint32_t components = compiler.get_type(input.type_id).vecsize;
        compiler.set_name(input.id, name);
        compiler.set_remapped_variable_state(input.id, true);
        const bool is_color = lowercase(input.name).ends_with("color");
        return concat("#define ", name, " vec4(",
                      is_color ? "1" : "gl_VertexID & 1, gl_VertexID >> 1, 0, 1", ").",
                      std::string_view("xyzw").substr(0, components), '\n');
    }

    /// The fragment's side comes first, and says for both whether a varying is flat.
    void name_varying(EsCompiler& compiler, const Resource& varying, ShaderStage stage) {
        const std::string key =
            preset_.is_slang && compiler.has_decoration(varying.id, spv::DecorationLocation)
                ? concat(compiler.get_decoration(varying.id, spv::DecorationLocation))
                : varying.name;
        const size_t number = varyings_.emplace(key, varyings_.size()).first->second;
        compiler.set_name(varying.id, concat("v_shared", number));
        compiler.unset_decoration(varying.id, spv::DecorationNoPerspective);
        const bool asks = stage == ShaderStage::fragment &&
                          compiler.has_decoration(varying.id, spv::DecorationFlat);
        const auto scalar = compiler.get_type(varying.type_id).basetype;
        if (asks || scalar == SPIRType::Int || scalar == SPIRType::UInt) flat_.insert(number);
        compiler.unset_decoration(varying.id, spv::DecorationFlat);
        if (flat_.contains(number)) compiler.set_decoration(varying.id, spv::DecorationFlat);
    }

    Result<> bind_block(EsCompiler& compiler, const Resource& block) {
        const std::string name = concat("u_block", blocks_++);
        compiler.set_name(block.id, name);
        compiler.set_name(block.base_type_id, name + "_type");
        const SPIRType& type = compiler.get_type(block.base_type_id);
        for (const spirv_cross::BufferRange& range : compiler.get_active_buffer_ranges(block.id)) {
            const std::string written = compiler.get_member_name(block.base_type_id, range.index);
            const std::string member = concat("u_member", range.index);
            compiler.set_member_name(block.base_type_id, range.index, member);
            RETURN_IF_FAILED(bind_uniform(written, concat(name, '.', member),
                                          compiler.get_type(type.member_types[range.index])));
        }
        return {};
    }

    Result<> bind_uniform(const std::string& written, const std::string& name,
                          const SPIRType& type) {
        TRY(ChainUniform uniform, uniform_named(written, preset_, index_));
        const bool is_matrix = type.columns == 4 && type.vecsize == 4;
        if (!type.array.empty() || type.basetype == SPIRType::Struct ||
            (uniform.meaning == ChainUniform::Meaning::projection ? !is_matrix : type.columns > 1))
            return fail("the type of the uniform ", quote(written), " is not supported");
        uniform.name = name;
        uniform.components = static_cast<int>(type.vecsize);
        uniform.scalar = type.basetype == SPIRType::Float  ? ChainUniform::Scalar::real
                         : type.basetype == SPIRType::UInt ? ChainUniform::Scalar::natural
                                                           : ChainUniform::Scalar::whole;
        pass.uniforms.push_back(std::move(uniform));
        return {};
    }

    Result<> bind_sampler(EsCompiler& compiler, const Resource& sampler) {
        const SPIRType& type = compiler.get_type(sampler.type_id);
        if (!type.array.empty() || type.image.dim != spv::Dim2D || type.image.arrayed ||
            type.image.depth || compiler.get_type(type.image.type).basetype != SPIRType::Float)
            return fail("the texture ", quote(sampler.name), " is not supported; use a sampler2D");
        const auto [known, is_new] = samplers_.emplace(sampler.name, samplers_.size());
        const std::string name = concat("u_texture", known->second);
        compiler.set_name(sampler.id, name);
        if (!is_new) return {};
        TRY(pass.textures.emplace_back(), texture_named(sampler.name, preset_, index_));
        pass.textures.back().name = name;
        return {};
    }

    const PresetOutline& preset_;
    int index_;
    std::map<std::string, size_t> varyings_;
    std::set<size_t> flat_;
    std::map<std::string, size_t> samplers_;
    int blocks_ = 0;
};

}  // namespace

Result<ChainPass> translate_pass(const PresetOutline& preset, int index) {
    const ShaderSource& source = preset.passes[index].source;
    PassTranslator translator(preset, index);
    ChainPass& pass = translator.pass;
    pass.path = source.paths[0];
    const auto translated = [&](ShaderStage stage) -> Result<std::string> {
        TRY(std::vector<uint32_t> words, compile_to_spirv(preset, source, stage));
        try {
            const auto code = translator.translate(std::move(words), stage);
            return code ? code : fail(pass.path, ": ", code.error().message);
        } catch (const spirv_cross::CompilerError& error) {
            return fail(pass.path, ": GLES 3 cannot run it: ", error.what());
        }
    };
    TRY(const std::string fragment, translated(ShaderStage::fragment));
    TRY(pass.vertex, translated(ShaderStage::vertex));
    pass.fragment.add(fragment);
    return std::move(pass);
}

}  // namespace afterglow
