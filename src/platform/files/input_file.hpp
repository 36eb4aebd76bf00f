// Reading a user's file, within the limit on its size.
#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>

#include "core/bytes.hpp"
#include "core/result.hpp"

namespace afterglow {

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using OpenFile = std::unique_ptr<std::FILE, CloseFile>;

/// As quote(), but a long path loses its start, never its file's name.
std::string quote_path(const std::filesystem::path& path);

/// The result, with the file's name before any message.
template <class T>
Result<T> about(const std::filesystem::path& path, Result<T> result) {
    if (!result) return fail(quote_path(path), ": ", result.error().message);
    return result;
}

/// As many of the file's next bytes as it has, up to `count`.
Bytes read_some(std::FILE* file, size_t count);

// The messages of these four read well after the file's name and a colon.

Result<OpenFile> open_file(const std::filesystem::path& path);

/// `start`, which has been read already, and all that follows it.
Result<Bytes> read_rest(std::FILE* file, Bytes start = {});

Result<Bytes> read_file(const std::filesystem::path& path);
Result<Bytes> read_start(const std::filesystem::path& path, size_t count);

}  // namespace afterglow
