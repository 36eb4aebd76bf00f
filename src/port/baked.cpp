#include "port/baked.hpp"

#include <algorithm>

namespace afterglow::port {

bool is_baked(const Settings& settings, size_t param) {
    const auto asks = [param](const When& when) {
        return std::ranges::count(when, param, &Condition::param) > 0;
    };
    const auto shapes = [&](const Table& table) {
        return asks(table.when) ||
               (settings.meets(table.when) && std::ranges::count(table.call.params, param) > 0);
    };
    return std::ranges::any_of(settings.definition->stages, asks, &Stage::when) ||
           std::ranges::any_of(settings.definition->tables, shapes);
}

}  // namespace afterglow::port
