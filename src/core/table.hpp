// Tables whose rows are known when the program is compiled.
#pragma once

#include <array>
#include <cstddef>

namespace afterglow {

/// One member of each row. A program that reads only this column does not link what the others
/// point to, which is how the page lists formats without holding their encoders.
template <class Row, size_t count, class Member>
consteval std::array<Member, count> column(const std::array<Row, count>& rows,
                                           Member Row::* member) {
    std::array<Member, count> members{};
    for (size_t i = 0; i < count; ++i) members[i] = rows[i].*member;
    return members;
}

}  // namespace afterglow
