// Running the real program in a scratch folder.
#pragma once

#include "support/inputs.hpp"
#include "support/matchers.hpp"
#include "support/places.hpp"
#include "support/programs.hpp"

namespace afterglow {

/// Starts with one file, "in.png", which holds `picture`.
class CommandTest : public testing::Test, protected Scratch {
protected:
    void SetUp() override { save("in.png", picture); }

    /// The program, as a word of shell.
    static std::string program() { return built_program("afterglow"); }

    /// A line of shell that sends `signal` to `command` once that has a draft open.
    static std::string signalled(std::string_view command, std::string_view signal) {
        // A descriptor may close while ls lists it, and that complaint is not the program's.
        return concat(command,
                      " & while kill -0 $! && ! ls -l /proc/$!/fd 2>&1 | grep -q \"$PWD/[.#]\"; "
                      "do sleep 0.02; done; kill -",
                      signal, " $!; wait $!");
    }

    [[nodiscard]] Outcome afterglow(std::string_view arguments) const {
        return run(concat(program(), ' ', arguments));
    }

    /// Must succeed without a word.
    void render(std::string_view arguments) const {
        const Outcome outcome = afterglow(concat("render ", arguments));
        if (outcome.status != 0 || !outcome.err.empty())
            throw std::runtime_error(concat(arguments, ": ", outcome.err));
    }

    /// What a render that must succeed has said.
    [[nodiscard]] std::string warning(std::string_view arguments) const {
        const Outcome outcome = afterglow(concat("render ", arguments));
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        return outcome.err;
    }

    /// The standard output of a command that must succeed.
    std::string succeed(std::string_view arguments) const {
        return check(concat(program(), ' ', arguments));
    }

    /// The one line with which a line of shell must fail, changing no file.
    [[nodiscard]] std::string refusal_of(std::string_view line, int status = 1) const {
        const std::string survey = "find . -type f -exec cksum {} + | sort";
        const std::string before = check(survey);
        const Outcome outcome = run(line);
        EXPECT_EQ(outcome.status, status) << line;
        EXPECT_EQ(std::ranges::count(outcome.err, '\n'), 1) << outcome.err;
        EXPECT_EQ(check(survey), before) << line;
        return outcome.err;
    }
    [[nodiscard]] std::string refusal(std::string_view arguments, int status = 1) const {
        return refusal_of(concat(program(), ' ', arguments), status);
    }

    Image picture = random_image({24, 16}, 1);
};

}  // namespace afterglow
