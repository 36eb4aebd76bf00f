#include "trials/playback.hpp"

namespace afterglow {
namespace {

struct PlaybackStep {
    /// "frame SECONDS" draws a frame so much later, and reports the brightness. "stall SECONDS"
    /// lets time pass without one. "fade TO SECONDS", "fire SECONDS" and "once" report "ended" if
    /// they do, and "loop" nothing.
    std::string_view step;
    std::string_view reports;
};

// The keyframes take the brightness from 0 to 1 in a loop of 2 seconds.
constexpr auto playback_steps = std::to_array<PlaybackStep>({
    {"frame 0", "0.000\n"},
    {"frame 1", "0.500\n"},
    // A fade takes the brightness from the keyframes, and a second one takes over from the first.
    {"fade 0 2"},
    {"frame 1", "0.250\n"},
    {"fade 1 1"},
    {"frame 0.5", "0.625\n"},
    {"frame 2", "ended\n1.000\n"},
    {"frame 0.5", "1.000\n"},
    // One that starts after a level has been loaded still takes all its time.
    {"stall 5"},
    {"fade 0 2"},
    {"frame 1", "0.500\n"},
    {"fade 0.25 0"},
    {"frame 0", "ended\n0.250\n"},
    {"once"},
    {"frame 1", "0.500\n"},
    {"frame 3", "ended\n1.000\n"},
    {"frame 1", "1.000\n"},
    // Back in the loop, 19 seconds have passed.
    {"once"},
    {"loop"},
    {"frame 3", "0.500\n"},
    // A hit leaves the keyframes alone, and a second one takes over from the first.
    {"fire 1"},
    {"frame 0.5", "0.750\n"},
    {"fire 1"},
    {"frame 0.75", "0.125\n"},
    {"frame 0.25", "ended\n0.250\n"},
});

}  // namespace

void write_playback_trial(const Scratch& scratch, std::string_view target) {
    write_files(scratch, port_of(target, "fx=palette-fade,brightness:0~1&fx=shake&loop=2"),
                "port0/");
    copy_host(scratch, "playback");
    std::string steps;
    for (const PlaybackStep& step : playback_steps) steps += concat(step.step, '\n');
    scratch.write("steps.txt", steps);
}

void expect_playback_transcript(const Scratch& scratch) {
    std::string expected;
    for (const PlaybackStep& step : playback_steps) expected += step.reports;
    EXPECT_EQ(scratch.read_text("transcript.txt"), expected);
}

}  // namespace afterglow
