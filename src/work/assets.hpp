// The pictures that a frame depends on, beside its look and its time.
#pragma once

#include <map>
#include <string>

#include "work/footage.hpp"

namespace afterglow {

struct Assets {
    /// The user's picture. Without it, the sample is used.
    Footage source;
    /// The user's files by their "asset-HASH" names. A missing one gives the parameter's default.
    std::map<std::string, Picture, std::less<>> files;

    bool operator==(const Assets&) const = default;
};

}  // namespace afterglow
