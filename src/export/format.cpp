#include "export/format.hpp"

#include <algorithm>
#include <deque>

#include "console/machine.hpp"
#include "export/formats.hpp"

namespace afterglow {

std::span<const ExportFormat> export_formats() {
    static std::deque<std::string> endings;
    static const std::vector<ExportFormat> all = [] {
        constexpr std::array listed = column(exports::rows, &exports::Row::format);
        std::vector<ExportFormat> formats(listed.begin(), listed.end());
        for (const Console* machine : consoles()) {
            for (const ProgramFormat& program : machine->programs) {
                if (std::ranges::count(formats, program.ending, &ExportFormat::name) > 0) continue;
                formats.push_back({.name = program.ending,
                                   .kind = ExportFormat::program,
                                   .endings = endings.emplace_back(concat('.', program.ending))});
            }
        }
        return formats;
    }();
    return all;
}

const ExportFormat* export_format_named(std::string_view name) {
    const auto formats = export_formats();
    auto found = std::ranges::find(formats, name, &ExportFormat::name);
    if (found == formats.end())
        found = std::ranges::find_if(formats, [&](const ExportFormat& format) {
            return among(format.endings, concat('.', name));
        });
    return found == formats.end() ? nullptr : &*found;
}

}  // namespace afterglow
