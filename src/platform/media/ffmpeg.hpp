// Running the user's ffmpeg, without a shell. It is given open files, never their names.
#pragma once

#include <sys/types.h>

#include <functional>

#include "platform/files/input_file.hpp"

namespace afterglow {

/// An MPEG stream's clock starts with the first of the tracks that are read. This second output
/// reads both, so that times of the picture and of the sound can be compared.
inline constexpr std::string_view keep_stream_clock =
    "-map 0:V:0? -map 0:a:0? -c copy -f null /dev/null";

class Ffmpeg {
public:
    struct LogLine {
        /// The codec or container that speaks, or empty.
        std::string source;
        /// Never set for what ffmpeg's libraries and wrappers print by themselves.
        bool is_error = false;
        /// Whether ffmpeg was still reading the header and trying out the decoders.
        bool while_opening = false;
        std::string text;
    };
    using Excuse = std::function<bool(const LogLine& error)>;

    /// ffmpeg's standard input is the descriptor `file`, and pipe() gives its output. `after`
    /// may name a second output.
    static Result<std::unique_ptr<Ffmpeg>> reading(int file, std::string_view input_options,
                                                   std::string_view arguments,
                                                   std::string_view after = {});

    /// ffmpeg's output is added to the descriptor `file`, and pipe() feeds its input. Unless that
    /// is an empty file, all of it arrives in finish(). The descriptor `second`, if one is given,
    /// is the input that the arguments call `second_input`.
    static Result<std::unique_ptr<Ffmpeg>> writing(int file, std::string_view arguments,
                                                   int second = -1);
    static constexpr std::string_view second_input = "file:/dev/fd/3";

    Ffmpeg(pid_t process, OpenFile pipe, OpenFile log)
        : process_(process), pipe_(std::move(pipe)), log_(std::move(log)) {}
    Ffmpeg(const Ffmpeg&) = delete;
    Ffmpeg& operator=(const Ffmpeg&) = delete;
    /// Ends ffmpeg if it has not finished.
    ~Ffmpeg();

    [[nodiscard]] std::FILE* pipe() const { return pipe_.get(); }

    /// A short line from the pipe, without its end; nothing at the pipe's end.
    std::optional<std::string> read_line();

    /// Closes the pipe and waits. Fails, with its words, if ffmpeg failed or reported an error that
    /// `excuse` does not accept.
    Result<> finish(const Excuse& excuse = {});

    /// What it has said so far, or the start of that if it is very long.
    [[nodiscard]] std::vector<LogLine> log() const;
    void clear_log();

private:
    Result<> deliver();

    pid_t process_;
    OpenFile pipe_;
    OpenFile log_;
    off_t log_start_ = 0;
    /// When writing: the caller's file, and the one that ffmpeg writes in its stead, if any.
    int output_ = -1;
    OpenFile stand_in_;
};

}  // namespace afterglow
