#include "look/link.hpp"

#include "fuzz/target.hpp"
#include "plan/plan.hpp"

void afterglow::fuzz(ByteView input) {
    const Catalogue& catalogue = builtin_catalogue();
    const auto parsed = parse_link(text_of(input), catalogue);
    if (!accepted(parsed)) return;
    for (const std::string& problem : parsed->problems) require_one_line(problem);

    const Look& look = parsed->look;
    const std::string link = format_link(look);
    const auto again = parse_link(link, catalogue);
    require(again && again->problems.empty() && format_link(again->look) == link,
            "a written link reads back the same");
    accepted(make_plan(look, look.size, look.time.value_or(1)));
}
