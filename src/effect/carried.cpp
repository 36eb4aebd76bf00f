#include "effect/carried.hpp"

#include <libdeflate.h>

#include <algorithm>

#include "core/base64url.hpp"
#include "core/limits.hpp"
#include "effect/catalogue.hpp"
#include "effect/directive.hpp"
#include "effect/foreign/foreign.hpp"
#include "effect/header.hpp"
#include "effect/mixing.hpp"
#include "effect/vetting.hpp"
#include "palette/files/text_file.hpp"

namespace afterglow {
namespace {

Result<std::string> inflated_effect(std::string_view packed) {
    const auto damaged = fail("its effect is damaged; ask for the link again");
    const auto digits = base64url_digits(packed);
    if (!digits) return damaged;
    const Bytes stream = from_base64url(*digits);
    const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)>
        inflater(libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    Bytes file(limits::carried_bytes);
    // Many libraries' "deflate" adds zlib's header.
    for (const auto inflate : {libdeflate_zlib_decompress, libdeflate_deflate_decompress}) {
        size_t size = 0;
        const auto result =
            inflate(inflater.get(), stream.data(), stream.size(), file.data(), file.size(), &size);
        if (result == LIBDEFLATE_INSUFFICIENT_SPACE) {
            return fail("an effect in a link may be at most ", limits::carried_bytes / 1024,
                        " kB of text; make it shorter");
        }
        if (result != LIBDEFLATE_SUCCESS) continue;
        if (auto text = decode_text(ByteView(file).first(size))) return std::move(*text);
    }
    return damaged;
}

std::string deflated_effect(std::string_view text) {
    constexpr int best = 12;
    const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> deflater(
        libdeflate_alloc_compressor(best), libdeflate_free_compressor);
    Bytes stream(libdeflate_deflate_compress_bound(deflater.get(), text.size()));
    stream.resize(libdeflate_deflate_compress(deflater.get(), text.data(), text.size(),
                                              stream.data(), stream.size()));
    return to_base64url(stream);
}

/// The file's name depends on it, so it is needed before the file is read.
std::string title_in(std::string_view source) {
    const ForeignFormat* foreign = foreign_format(source);
    Header header =
        (foreign ? foreign_header("", source) : split_header("", source)).value_or(Header{});
    const auto title = std::ranges::find(header.directives, "@title", &Directive::name);
    return title != header.directives.end() ? title->take_text()
                                            : std::string(foreign ? foreign->title : "");
}

}  // namespace

std::string carried_id(std::string_view title) {
    constexpr size_t longest = 40;
    std::string plain = lowercase(title.substr(0, longest));
    std::ranges::replace_if(
        plain, [](char c) { return (c < 'a' || c > 'z') && (c < '0' || c > '9'); }, ' ');
    const std::string id = words(plain).empty() ? "effect" : join(words(plain), "-");
    return id.starts_with(carried_prefix) ? id : concat(carried_prefix, id);
}

Result<SharedDefinition> unpack_effect(std::string_view packed) {
    const Catalogue& builtin = builtin_catalogue();
    TRY(const std::string source, inflated_effect(packed));
    const auto same = std::ranges::find(builtin.effects, source, &Definition::source);
    if (same != builtin.effects.end()) return *same;

    const std::string path = carried_id(title_in(plain_source(source))) + ".glsl";
    TRY(const SharedDefinition read, parse_definition(path, source, builtin.library));
    RETURN_IF_FAILED(vet_effect(*read, builtin.effects));
    Definition effect = *read;
    effect.packed = *base64url_digits(packed);
    return with_mixing(std::move(effect), builtin.mixing);
}

Result<SharedDefinition> carried_effect(std::string_view file) {
    return unpack_effect(deflated_effect(file));
}

std::optional<std::string> text_to_carry(const Definition& effect) {
    const Catalogue& builtin = builtin_catalogue();
    std::vector<std::string> roots;
    roots.reserve(effect.stages.size());
    for (const Stage& stage : effect.stages) roots.push_back(stage.function);
    std::string borrowed;
    bool is_ours = true;
    for (const Declaration* needed : needed_by(roots, effect.body, *effect.library)) {
        if (needed->path == effect.path) continue;
        borrowed += concat('\n', needed->text, '\n');
        is_ours &= std::ranges::count(*builtin.library, needed->text, &Declaration::text) > 0;
    }
    const SharedDefinition namesake = builtin.find_effect(effect.id);
    if (is_ours && namesake && namesake->source == effect.source) return {};
    if (is_ours) return effect.source;
    const std::string_view body = split_header(effect.path, effect.source)->body;
    return concat(effect.source.substr(0, effect.source.size() - body.size()), borrowed, body);
}

SharedDefinition made_to_travel(const SharedDefinition& effect) {
    const auto text = text_to_carry(*effect);
    if (!text) return effect;
    Definition carried = *effect;
    carried.packed = deflated_effect(*text);
    return unpack_effect(carried.packed) ? std::make_shared<const Definition>(std::move(carried))
                                         : effect;
}

}  // namespace afterglow
