#include "support/programs.hpp"

#include <sys/wait.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <fstream>
#include <iostream>

#include "image/png.hpp"
#include "support/inputs.hpp"
#include "support/matchers.hpp"

namespace afterglow {

namespace fs = std::filesystem;

namespace {

/// The shell's status for a program that is not there. Our own scripts end with it too.
constexpr int not_installed = 127;

[[noreturn]] void skip_test(const std::string& reason) {
    [&] { GTEST_SKIP() << reason; }();
    // GoogleTest takes this for something that it has reported already.
    throw testing::AssertionException({testing::TestPartResult::kSkip, "", 0, ""});
}

}  // namespace

Image blacken_clear(Image image) {
    std::ranges::replace_if(
        image.pixels(), [](Color color) { return color.a == 0; }, Color{0, 0, 0, 0});
    return image;
}

Scratch::Scratch() {
    std::string name = fs::temp_directory_path() / "afterglow-test-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot make " + name);
    folder_ = fs::path(name) / "files";
    fs::create_directory(folder_);
}

Scratch::~Scratch() {
    if (testing::Test::HasFailure()) {
        std::cout << "The test's files are kept in " << folder_ << '\n';
    } else {
        fs::remove_all(folder_.parent_path());
    }
}

void Scratch::write(std::string_view name, ByteView bytes) const {
    fs::create_directories(path(name).parent_path());
    std::ofstream(path(name), std::ios::binary) << text_of(bytes);
}

Bytes Scratch::read(std::string_view name) const { return file_bytes(path(name)); }

std::string Scratch::read_text(std::string_view name) const {
    return std::string(text_of(read(name)));
}

void Scratch::save(std::string_view name, const Image& image) const {
    write(name, encode_png(image));
}

Decoded Scratch::open(std::string_view name) const { return ok(decode(read(name))); }

std::vector<std::string> Scratch::list(std::string_view folder) const {
    std::vector<std::string> names;
    for (const auto& entry : fs::directory_iterator(path(folder)))
        names.push_back(entry.path().filename());
    std::ranges::sort(names);
    return names;
}

Outcome Scratch::run(std::string_view command) const {
    const std::string line =
        concat("cd '", folder_.string(), "' && (", command, "\n) </dev/null >../out 2>../err");
    const int status = std::system(line.c_str());
    Outcome outcome{WEXITSTATUS(status), read_text("../out"), read_text("../err")};
    if (outcome.status == not_installed && std::getenv("AFTERGLOW_STRICT") == nullptr)
        skip_test(outcome.err);
    return outcome;
}

std::string Scratch::check(std::string_view command) const {
    const Outcome outcome = run(command);
    if (outcome.status != 0) throw std::runtime_error(concat(command, ": ", outcome.err));
    return outcome.out;
}

std::string Scratch::pillow(std::string_view script) const {
    write("../script.py", concat("from PIL import Image\n", script));
    return check(concat("/usr/bin/python3 -c 'import PIL' || exit ", not_installed,
                        "\n/usr/bin/python3 ../script.py"));
}

Clip Scratch::play(std::string_view name) const {
    const std::string input = concat(" -v error -i '", name, "' ");
    const std::string pixels =
        check(concat("ffmpeg", input, "-fps_mode passthrough -f rawvideo -pix_fmt rgba - ",
                     "-map 0:v -c copy -f framecrc -y ../packets"));
    Clip clip;
    Size size;
    double tick_ms = 0;
    const std::string packets = read_text("../packets");
    for (const std::string_view line : split(packets, '\n')) {
        const auto fields = words(line);
        if (line.starts_with("#dimensions")) {
            size = *parse_size(fields[2]);
        } else if (line.starts_with("#tb")) {
            const auto fraction = split(fields[2], '/');
            tick_ms = 1000 * *parse_number(fraction[0]) / *parse_number(fraction[1]);
        } else if (line.starts_with("0,")) {
            clip.delays_ms.push_back(
                std::lround(*parse_number(trim(split(line, ',')[3])) * tick_ms));
        }
    }
    for (size_t at = 0; at < pixels.size(); at += 4 * size.area()) {
        clip.frames.push_back(blacken_clear({size, reinterpret_cast<const Color*>(&pixels[at])}));
    }
    return clip;
}

}  // namespace afterglow
