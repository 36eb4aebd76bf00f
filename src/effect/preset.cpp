#include "effect/preset.hpp"

#include <algorithm>

#include "core/hash.hpp"
#include "effect/mixing.hpp"

namespace afterglow {
namespace {

/// Writes values, or reads them back in the same order.
class Archive {
public:
    Archive() = default;
    explicit Archive(ByteView bytes) : reading_(true), unread_(bytes) {}

    Bytes written;

    void operator()(auto&... values) { (transfer(values), ...); }

private:
    void transfer_bytes(void* data, size_t size) {
        auto* const first = static_cast<uint8_t*>(data);
        if (!reading_) return void(written.insert(written.end(), first, first + size));
        std::copy_n(unread_.begin(), size, first);
        unread_ = unread_.subspan(size);
    }

    template <class Plain>
        requires std::is_trivially_copyable_v<Plain>
    void transfer(Plain& value) {
        transfer_bytes(&value, sizeof value);
    }

    void transfer_length(auto& container) {
        size_t length = container.size();
        transfer(length);
        container.resize(length);
    }

    void transfer(std::string& text) {
        transfer_length(text);
        transfer_bytes(text.data(), text.size());
    }

    template <class Item>
    void transfer(std::vector<Item>& items) {
        transfer_length(items);
        for (Item& item : items) transfer(item);
    }

    void transfer(Image& image) {
        Size size = image.size();
        transfer(size);
        if (reading_) image = Image::unfilled(size);
        transfer_bytes(image.pixels().data(), image.bytes().size());
    }

    void transfer(ShaderText& shader) {
        std::string text = shader.text();
        transfer(text);
        if (reading_) shader.add(text);
    }

    void transfer(Param& param) {
        (*this)(param.name, param.label, param.heading, param.help, std::get<double>(param.initial),
                param.min, param.max, param.step);
    }
    void transfer(ChainTexture& read) { (*this)(read.name, read.feed, read.sampling); }
    void transfer(ChainUniform& uniform) {
        (*this)(uniform.name, uniform.meaning, uniform.scalar, uniform.components, uniform.feed,
                uniform.param, uniform.constant);
    }
    void transfer(ChainPass& pass) {
        (*this)(pass.path, pass.vertex, pass.fragment, pass.scale, pass.format, pass.tick_period,
                pass.uniforms, pass.textures);
    }
    void transfer(Preset& preset) {
        (*this)(preset.title, preset.params, preset.remarks, preset.chain.passes,
                preset.chain.pictures, preset.chain.truncates);
    }

    bool reading_ = false;
    ByteView unread_;
};

}  // namespace

SharedDefinition with_preset(const Definition& effect, std::string file, Preset preset) {
    Definition bound = effect;
    bound.title = std::move(preset.title);
    const size_t passes = preset.chain.passes.size();
    bound.summary = concat("A RetroArch preset of ", passes, passes == 1 ? " pass." : " passes.");
    bound.params.resize(Preset::first_param);
    bound.params.insert(bound.params.end(), preset.params.begin(), preset.params.end());
    bound.borrowed = 0;
    bound.stages = {{.kind = StageKind::chain,
                     .reads_time = preset.chain.reads_time(),
                     .recalls = {.earlier = preset.chain.memory() > 0}}};
    bound.chain = std::make_shared<const Chain>(std::move(preset.chain));
    bound.hash = Signature().add(file).value();
    bound.preset_file = std::move(file);
    return with_mixing(std::move(bound), effect.mixing);
}

Bytes pack_preset(Preset preset) {
    Archive archive;
    archive(preset);
    return std::move(archive.written);
}

Preset unpack_preset(ByteView bytes) {
    Preset preset;
    Archive archive(bytes);
    archive(preset);
    return preset;
}

}  // namespace afterglow
