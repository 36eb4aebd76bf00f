// Writing a file so that it appears whole or not at all, and an older one survives any failure.
#pragma once

#include <cstdio>
#include <filesystem>

#include "core/bytes.hpp"
#include "core/result.hpp"

namespace afterglow {

/// Writes to a draft in the file's folder. Where the system allows, the draft has no name, so that
/// nothing is left however the program ends; elsewhere it is hidden. Messages name the file.
class OutputFile {
public:
    /// "-" is the standard output. That, a device or a pipe is written directly.
    static Result<OutputFile> create(const std::filesystem::path& path);

    OutputFile(OutputFile&& other) noexcept;
    OutputFile& operator=(OutputFile&&) = delete;
    /// Removes the draft, unless it was committed.
    ~OutputFile();

    Result<> write(ByteView bytes);

    /// For another program to write to.
    [[nodiscard]] int descriptor() const { return descriptor_; }

    /// Ends the writing, for when many files are to be committed together.
    Result<> close();

    /// Closes the draft and puts it in the file's place.
    Result<> commit();

private:
    explicit OutputFile(std::filesystem::path path) : path_(std::move(path)) {}
    /// Has `make` create a hidden name for the draft, and notes it for abandon_output_files().
    template <class Make>
    bool name_draft(const Make& make);
    Result<> release();
    [[nodiscard]] tl::unexpected<Error> failure() const;

    std::filesystem::path path_;
    /// Where `path_` leads, through any symbolic link.
    std::filesystem::path target_;
    std::filesystem::path draft_;
    int descriptor_ = -1;
    bool nameless_ = false;
};

/// False, with errno set, if not all could be written.
bool write_all(int descriptor, ByteView bytes);

/// The same for all of another file.
bool copy_all(std::FILE* from, int descriptor);

Result<> write_file(const std::filesystem::path& path, ByteView bytes);

/// Removes every draft and holds up all further writing, for a program that is about to die.
/// It allocates nothing, so that the handler of a crash may call it.
void abandon_output_files();

}  // namespace afterglow
