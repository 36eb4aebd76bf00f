// An imported RetroArch preset, and the definition that it makes of the effect that takes one.
#pragma once

#include "core/bytes.hpp"
#include "effect/chain.hpp"
#include "effect/definition.hpp"

namespace afterglow {

struct Preset {
    /// In its definition, so many parameters stand before its own: the file.
    static constexpr size_t first_param = 1;

    std::string title;
    std::vector<Param> params;
    Chain chain;
    /// What was passed over in its files, as RetroArch would, each with its place.
    std::vector<std::string> remarks;
};

/// `effect` plays Role::preset and has no preset yet. `file` is the preset's "asset-HASH".
SharedDefinition with_preset(const Definition& effect, std::string file, Preset preset);

/// For the way from the page's importer to the page. No other build can read the bytes.
Bytes pack_preset(Preset preset);
Preset unpack_preset(ByteView bytes);

}  // namespace afterglow
