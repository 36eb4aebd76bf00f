// Text files as editors on any system save them, such as palettes and LUTs.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/bytes.hpp"
#include "core/result.hpp"

namespace afterglow {

/// The file as UTF-8 without a byte order mark, or nothing if it is not text.
std::optional<std::string> decode_text(ByteView file);

/// Steps through the lines of a text that are not blank, whatever ends them.
class Lines {
public:
    explicit Lines(std::string_view text) : rest_(text) {}

    /// Moves on; false at the end.
    bool next();

    /// The current line, trimmed.
    [[nodiscard]] std::string_view text() const { return line_; }

    /// A failure that names the current line.
    template <class... Parts>
    [[nodiscard]] auto fault(const Parts&... parts) const {
        return fail("line ", number_, ": ", parts...);
    }

private:
    std::string_view rest_;
    std::string_view line_;
    int number_ = 0;
};

}  // namespace afterglow
