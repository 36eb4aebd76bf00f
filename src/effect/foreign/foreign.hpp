// Effect files in other people's formats. Each becomes a chain of one shader.
#pragma once

#include "effect/chain.hpp"
#include "effect/definition.hpp"
#include "effect/directive.hpp"

namespace afterglow {

struct ForeignFormat {
    /// For a file whose header does not give them.
    std::string_view title;
    std::string_view summary;
    std::string_view category;
    bool (*recognises)(std::string_view source);
    /// Gives a definition whose header has been read its chain, its one stage, and more parameters.
    void (*import)(Definition& definition);
};

extern const ForeignFormat shadertoy_format;
extern const ForeignFormat gl_transition_format;

/// Null for a file of our own kind.
const ForeignFormat* foreign_format(std::string_view source);

/// Such a file needs no header, and may have one anywhere: from its first `@title` or `@param`.
/// Other people's tags, such as `@author`, are only comments.
Result<Header> foreign_header(std::string_view path, std::string_view source);

// For the formats.

/// The line on which the code first names one of these, with spaces between; or 0.
int line_naming(std::string_view source, std::string_view names);
/// Under a name that has not been taken. Gives its place.
size_t add_param(Definition& definition, Param param);
/// For the parameter at that place.
void declare_as_uniform(const Param& param, size_t index, const std::string& name, ChainPass& pass);

}  // namespace afterglow
