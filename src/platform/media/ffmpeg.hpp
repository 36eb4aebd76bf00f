// Running the user's ffmpeg, without a shell. It is given open files, never their names.
#pragma once

#include <sys/types.h>

#include "platform/files/input_file.hpp"

namespace afterglow {

class Ffmpeg {
public:
    /// ffmpeg's standard input is the descriptor `file`, and pipe() gives its output.
    static Result<std::unique_ptr<Ffmpeg>> reading(int file, std::string_view input_options,
                                                   std::string_view arguments);

    /// ffmpeg's standard output is the descriptor `file`, and pipe() feeds its input.
    static Result<std::unique_ptr<Ffmpeg>> writing(int file, std::string_view arguments);

    Ffmpeg(pid_t process, OpenFile pipe, OpenFile log)
        : process_(process), pipe_(std::move(pipe)), log_(std::move(log)) {}
    Ffmpeg(const Ffmpeg&) = delete;
    Ffmpeg& operator=(const Ffmpeg&) = delete;
    /// Ends ffmpeg if it has not finished.
    ~Ffmpeg();

    [[nodiscard]] std::FILE* pipe() const { return pipe_.get(); }

    /// Closes the pipe and waits. Fails, with its first words, if ffmpeg reported any error.
    Result<> finish();

private:
    pid_t process_;
    OpenFile pipe_;
    OpenFile log_;
};

}  // namespace afterglow
