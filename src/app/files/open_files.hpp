// The files that a document names, decoded. Those that it no longer names are let go, and are
// fetched again from the store if it comes back to them.
#pragma once

#include "effect/preset.hpp"
#include "look/document.hpp"
#include "work/assets.hpp"
#include "work/task.hpp"

namespace afterglow {

/// Where a platform keeps the user's files: a map from name to bytes, and its decoders.
class FileStore {
public:
    using Reply = std::function<void(Result<Footage>)>;

    virtual ~FileStore() = default;

    /// Decodes it as the value of a parameter of that type or, without one, as a source. Calls
    /// `reply` once, on the thread that asks.
    virtual void open(const std::string& file, std::optional<Type> type, Reply reply) = 0;

    /// The same for a preset's bundle, which it imports.
    using PresetReply = std::function<void(Result<Preset>)>;
    virtual void open_preset(const std::string& file, PresetReply reply) = 0;
};

class OpenFiles {
public:
    OpenFiles(FileStore& store, Worker& worker) : store_(store), worker_(worker) {}

    /// A file that has just been decoded, for a document that is about to name it.
    void add(const std::string& file, std::optional<Type> type, Footage footage);

    /// Asks for what the document lacks, and drops what it does not need.
    void follow(const Document& document);

    /// Takes in what has been loaded, adding a line to `faults` for each failure. True if anything
    /// has.
    bool collect(std::vector<std::string>& faults);

    /// What has been collected.
    [[nodiscard]] const Assets& assets() const { return assets_; }
    [[nodiscard]] bool loading() const;

private:
    /// A file's name, and the type as which it is decoded.
    using Use = std::pair<std::string, std::optional<Type>>;

    struct Entry {
        Future<Footage> footage;
        /// What the user is told if it fails: before the cause, and after it.
        std::string subject;
        std::string outcome;
        bool collected = false;
    };

    Future<Footage> fetch(const Use& use);
    void gather();

    FileStore& store_;
    Worker& worker_;
    std::map<Use, Entry> entries_;
    Assets assets_;
};

}  // namespace afterglow
