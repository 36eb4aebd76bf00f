#include "app/files/open_files.hpp"

#include <algorithm>

#include "core/limits.hpp"
#include "effect/asset_name.hpp"
#include "look/link.hpp"
#include "look/linked_picture.hpp"
#include "work/linked_task.hpp"

namespace afterglow {

void OpenFiles::add(const std::string& file, std::optional<Type> type, Footage footage) {
    entries_[{file, type}] = {.footage = ready_future(std::move(footage)), .collected = true};
}

void OpenFiles::follow(const Document& document) {
    std::map<Use, Entry> needed;
    const auto need = [&](const Use& use, std::string subject, std::string outcome) {
        if (needed.contains(use)) return;
        if (auto known = entries_.extract(use)) return void(needed.insert(std::move(known)));
        needed[use] = {fetch(use), std::move(subject), std::move(outcome)};
    };
    if (const Source& source = document.source; source.came_in_link()) {
        need({source.file, {}}, "The link's picture was skipped", "");
    } else if (!source.file.empty()) {
        need({source.file, {}}, concat(quote(source.name), " was not brought back"), "");
    }
    // A port takes bypassed effects along.
    Look all = document.look;
    for (Layer& effect : all.effects) effect.off = false;
    for (const AssetUse& use : hashed_assets(all)) {
        if (use.param->type == Type::preset) continue;
        need({use.name, use.param->type},
             concat("The file for ", use.layer->definition->title, "'s ", use.param->name,
                    " is missing, so the default is used"),
             use.param->is_private
                 ? ". Ask the sender to include it in the link."
                 : ". It is too large to travel in a link; ask the sender for it.");
    }
    entries_ = std::move(needed);
    gather();
}

bool OpenFiles::collect(std::vector<std::string>& faults) {
    bool any = false;
    for (auto& [use, entry] : entries_) {
        if (entry.collected || !*entry.footage) continue;
        any = entry.collected = true;
        if (const Result<Footage>& result = **entry.footage; !result) {
            faults.push_back(concat(entry.subject, ": ", result.error().message, entry.outcome));
        }
    }
    if (any) gather();
    return any;
}

bool OpenFiles::loading() const {
    return std::ranges::any_of(entries_, [](const auto& entry) { return !entry.second.collected; });
}

Future<Footage> OpenFiles::fetch(const Use& use) {
    Future<Footage> future = pending<Footage>();
    const auto& [file, type] = use;
    if (!file.starts_with('#')) {
        store_.open(file, type,
                    filler(future, [](Footage&& footage) { return std::move(footage); }));
        return future;
    }
    Look look = parse_link(file, builtin_catalogue()).value_or(ParsedLink{}).look;
    Task task = linked_picture_task(look);
    worker_.post(std::move(task),
                 [look = std::move(look), fill = filler(future, [](Image&& image) {
                                              return Footage(make_picture(std::move(image)));
                                          })](Result<Parcel> reply) {
                     fill(std::move(reply).and_then([&](Parcel&& parcel) {
                         return restore_picture(look, std::move(parcel.image));
                     }));
                 });
    return future;
}

void OpenFiles::gather() {
    assets_ = {};
    for (const auto& [use, entry] : entries_) {
        if (!entry.collected || !**entry.footage) continue;
        const Footage& footage = ***entry.footage;
        if (use.second) {
            assets_.files[use.first] = footage.first();
        } else {
            assets_.source = footage;
        }
    }
}

}  // namespace afterglow
