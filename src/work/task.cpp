#include "work/task.hpp"

#include <algorithm>
#include <array>

namespace afterglow {
namespace {

constexpr std::array<std::string_view, 8> names = {
    "routine", "decode", "read-lut", "extract", "encode-png", "squeeze", "census", "find-grid"};

}  // namespace

std::string_view name_of(TaskKind kind) { return names.at(static_cast<size_t>(kind)); }

Result<TaskKind> task_named(std::string_view name) {
    const auto found = std::ranges::find(names, name);
    if (found == names.end()) return fail("there is no task ", quote(name));
    return static_cast<TaskKind>(found - names.begin());
}

}  // namespace afterglow
