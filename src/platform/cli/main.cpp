// The command line's flags and help. docs/command-line.md is its manual.
#include <CLI/CLI.hpp>

#include <ranges>

#include "console/machine.hpp"
#include "core/limits.hpp"
#include "export/format.hpp"
#include "platform/cli/commands.hpp"
#include "platform/media/file_sink.hpp"
#include "port/port.hpp"

namespace afterglow {
namespace {

constexpr const char* overview = R"(Examples:
  afterglow render sample: --fx pixelate,blocks:160 --fx palette,colors:pico8 -o out.png
  afterglow render scene:lagoon --fx crt -o lagoon.gif
  afterglow effects palette

`afterglow COMMAND --help` says more. Exit status: 0 done, 1 bad input or a failure, 2 bad usage.)";

constexpr const char* render_examples = R"(Examples:
  True pixel art, four times enlarged:
    afterglow render photo.jpg --fx pixelate,blocks:160 --fx palette,colors:pico8 --scale 4 -o out.png
  A palette from a file:
    afterglow render photo.jpg --fx palette,colors:@sunset.gpl -o out.png
  A fade-in that plays once:
    afterglow render title.png --fx palette-fade,brightness:0~1 --loop 2 --once -o title.gif
  A link from the page, on many pictures:
    afterglow render *.png --link '#v=1&fx=pixelate,size:4&fx=grayscale' -o out/
  A clip that is small enough to post:
    afterglow render clip.mp4 --look pixel-art --max-size 5MB -o clip.gif
  A store's cover, with one value of a look changed:
    afterglow render photo.jpg --look pixel-art --set pixelate,blocks:126 --output-size 630x500 -o cover.png
  A cartridge that shows a photo:
    afterglow render photo.jpg --fx console,machine:gbc -o photo.gbc
  A screenshot through a RetroArch preset:
    afterglow render shot.png --fx preset,file:@crt-royale.slangp --scale 4 -o out.png
  A scene as numbered PNGs:
    afterglow render scene:lagoon --size 320x180 -o lagoon-%03d.png)";

/// `type` stands for its value in the help.
CLI::Option* add_text(CLI::App& command, const char* name, auto& value, const char* type,
                      const std::string& help) {
    return command.add_option(name, value, help)->type_name(type);
}

/// An option that is given once for each of its values.
void add_repeated(CLI::App& command, const char* name, std::vector<std::string>& values,
                  const char* type, const char* help) {
    add_text(command, name, values, type, help)->allow_extra_args(false);
}

CLI::Option* add_number(CLI::App& command, const char* name, auto& value, int min, int max,
                        const char* help) {
    return add_text(command, name, value, "N", help)->check(CLI::Range(min, max).description(""));
}

/// An option whose absence differs from any value.
CLI::Option* add_optional(CLI::App& command, const std::string& name,
                          std::optional<std::string>& value, const std::string& type,
                          const std::string& help) {
    return command
        .add_option_function<std::string>(
            name, [&value](const std::string& text) { value = text; }, help)
        ->type_name(type);
}

void add_effects_folder(CLI::App& command, std::string& folder) {
    add_text(command, "--effects", folder, "DIR", "Also use the effect files in this folder");
}

void add_look_flags(CLI::App& command, LookFlags& flags) {
    add_optional(command, "--link", flags.link, "URL",
                 "Start from a link, or from the one in @FILE, a saved PNG");
    add_optional(command, "--look", flags.look, "ID", "Start from a built-in look")
        ->excludes("--link");
    add_repeated(command, "--fx", flags.effects, "SPEC",
                 "Add an effect, ID[,NAME:VALUE]...; a value @FILE reads a file");
    add_repeated(command, "--set", flags.changes, "SPEC",
                 "Change the look's first effect with that id: ID,NAME:VALUE...");
    add_repeated(command, "--asset", flags.assets, "FILE",
                 "A file that the link names as asset-HASH");

    const auto add_setting = [&](const std::string& name, const std::string& type,
                                 const std::string& help) {
        const auto set = [&flags, name](const std::string& text) { flags.settings[name] = text; };
        command
            .add_option_function<std::string>(name == "output" ? "--output-size" : "--" + name, set,
                                              help)
            ->type_name(type);
    };
    add_setting("scale", "K", "Output pixels for each cell (default: keep the source's size)");
    add_setting("output", "WxH",
                "The result's exact size; add ,fit:contain for clear bars in place of trimming");
    command.add_flag("--keep-pixels", flags.keep_pixels,
                     "Fit the look to the source's own pixels: nothing resamples them");
    add_setting("frame-padding", "N",
                "Clear pixels added round each frame, as room for an outline");
    add_setting("time", "S", "The moment of a still, in seconds (default 0)");
    add_setting("size", "WxH", "A scene's resolution (default 640x360)");
    add_setting("loop", "S", "The loop's length in seconds (default: a moving source's, or 4)");
    add_setting("seed", "N", "The seed of all noise (default 0)");
    add_setting("background", "RRGGBB",
                "What shows through clear pixels in video and JPEG (default 000000)");
    add_effects_folder(command, flags.effects_folder);
    command.add_flag("--allow-heavy", flags.allow_heavy,
                     "Draw a look that is over the budget of work or memory");
    command
        .add_option("--time-limit", flags.time_limit,
                    "Seconds that a frame may take (default: 20 if the link carries code)")
        ->check(CLI::Range(0.1, 86'400.0).description(""))
        ->type_name("S");
}

CLI::App& add_render(CLI::App& app, RenderFlags& flags) {
    CLI::App& command =
        *app.add_subcommand("render", "Put effects on pictures, animations, videos or scenes");
    add_text(command, "SOURCE", flags.sources, "",
             "A file, a folder, - (stdin), sample: or scene:ID[,NAME:VALUE]...");
    add_text(command, "-o,--out", flags.out, "OUT",
             concat("name-%04d.png, a folder/, -, or a file that ends in ", known_endings()))
        ->required();
    add_text(command, "--format", flags.format, "F",
             concat(join(export_formats() | std::views::transform(&ExportFormat::name), ", "),
                    " (default: by OUT, or png)"));
    add_look_flags(command, flags.look);
    add_optional(command, "--fps", flags.fps, "N",
                 "Frames a second (default 25, or a moving source's own)");
    add_text(command, "--tag", flags.tag, "NAME", "One animation of an Aseprite file or a sheet");
    add_optional(command, "--start", flags.start, "S",
                 "Where a moving export starts, in seconds (default 0)");
    add_optional(command, "--end", flags.end, "S",
                 "Where it ends (default: with the source, or the loop)");
    command.add_flag("--once", flags.play_once, "Make a GIF, WebP or APNG play once");
    add_number(command, "--plays", flags.plays, 0, 65'536,
               "Or N times; 0 is for ever (default: as the source does)")
        ->excludes("--once");
    add_number(command, "--max-side", flags.max_side, 1, limits::side,
               "Reduce a result whose longer side is over this");
    add_optional(command, "--max-size", flags.max_size, "BYTES",
                 "Fit a GIF, WebP, MP4 or WebM into this many bytes, such as 5MB");
    command
        .add_option("--shrink", flags.shrink,
                    "What may go to fit that: frames, pixels or either (the default)")
        ->transform(CLI::IsMember({"frames", "pixels", "either"}, CLI::ignore_case).description(""))
        ->type_name("WHAT");
    add_number(command, "--quality", flags.quality, 1, 100,
               "1 to 100, for a JPEG or a video (default 92), a WebP or a GIF (default: no loss)");
    command.add_flag("--overwrite", flags.overwrite,
                     "In a folder, also replace files that Afterglow did not write");
    command.add_flag("--mute", flags.mute, "Leave a video's sound out");
    add_number(command, "--columns", flags.packing.columns, 1, limits::side,
               "Frames in each row of a sheet (default: a squarish grid)");
    add_number(command, "--padding", flags.packing.padding, 0, limits::sheet_gap,
               "Clear pixels between a sheet's frames, and around them");
    add_number(command, "--extrude", flags.packing.extrusion, 0, limits::sheet_gap,
               "Repeat each frame's edges outwards on a sheet");
    add_text(command, "--sheet", flags.sheet, "GRID|FILE",
             "The source is a sheet: WxH[,margin:N][,spacing:N][,fps:N], or its atlas");
    add_number(command, "--texture-limit", flags.texture_limit, 64, limits::side,
               "Act as a GPU whose largest texture has this side");
    return *command.footer(render_examples);
}

CLI::App& add_port(CLI::App& app, PortFlags& flags) {
    CLI::App& command = *app.add_subcommand("port", "Write a look out for a game engine");
    add_text(command, "SOURCE", flags.source, "",
             "A file or scene:ID for the look to measure (default: the link's, or a sample)");
    command.add_flag("--include-picture", flags.include_picture,
                     "Put that picture into the port, for its demo (default: the sample)");
    add_text(command, "--live", flags.live, "CONTROLS",
             "The controls that a game can change: all (default), none, or NAME,NAME…. "
             "The others are built in, which is faster");
    add_text(command, "--to", flags.target, "TARGET", "One of the targets below")->required();
    add_text(command, "-o,--out", flags.out, "DIR", "A new folder, or that of an earlier port")
        ->required();
    add_look_flags(command, flags.look);
    add_text(command, "--sheet", flags.sheet, "GRID|FILE",
             "For tiles: the source is a sheet of sprites, as for render");
    add_repeated(command, "--palette", flags.palettes, "NAME|FILE",
                 "One more palette that the game can change to; give it once for each");
    std::string footer = "Targets:\n";
    for (const PortTarget* target : port_targets()) {
        footer += concat("  ", target->id,
                         std::string(std::max<int>(11 - std::ssize(target->id), 1), ' '),
                         target->title, ": ", target->summary, '\n');
    }
    return *command.footer(
        footer + "\nExample:\n  afterglow port --to love --fx pixelate,size:4 --fx crt -o crt");
}

CLI::App& add_check(CLI::App& app, CheckFlags& flags) {
    CLI::App& command =
        *app.add_subcommand("check", "Say what a real machine could not show of a picture");
    add_text(command, "SOURCE", flags.source, "", "A picture, or - (stdin)")->required();
    add_text(command, "--machine", flags.machine, "M",
             join(consoles() | std::views::transform(&Console::name), ", "))
        ->required();
    add_number(command, "--tiles", flags.tiles, 1, 65'536,
               "A budget of tiles below the machine's own");
    add_text(command, "--colors", flags.colors, "NAME|FILE",
             "The palette that it was drawn with, such as an emulator's .pal file");
    CLI::Option* sprites =
        command.add_flag("--sprites", flags.sprites, "Go by the rules for sprites");
    command.add_flag("--tall", flags.tall, "Each sprite is 8x16")->needs(sprites);
    command.add_flag("--map", flags.map, "It is a map or a tile set, of any size")
        ->excludes(sprites);
    command.add_flag("--json", flags.json, "Print JSON");
    return *command.footer("The exit status is 0 if the picture is legal, and 1 if it is not.");
}

CLI::App& add_effects(CLI::App& app, EffectsFlags& flags) {
    CLI::App& command =
        *app.add_subcommand("effects", "List the effects, scenes, looks and palettes");
    add_text(command, "ID", flags.id, "",
             "An effect, a scene or a preset's file whose parameters to give");
    command.add_flag("--source", flags.source, "Print its file, to learn from or to change")
        ->needs("ID");
    command.add_flag("--json", flags.json, "Print the whole catalogue as JSON")->excludes("ID");
    add_effects_folder(command, flags.effects_folder);
    return command;
}

CLI::App& add_serve(CLI::App& app, int& port) {
    CLI::App& command = *app.add_subcommand("serve", "Serve the playground's page to this machine");
    add_number(command, "--port", port, 0, 65'535,
               "The port, or 0 for any free one (default 8080)");
    return command;
}

Status refuse_usage(const CLI::App& app, std::string_view fault) {
    const auto chosen = app.get_subcommands();
    const std::vector<std::string> unknown = app.remaining(true);
    // The parser complains first of what is missing, though a misspelling is likelier the cause.
    const std::string cause = unknown.empty() ? std::string(fault)
                                              : concat(quote(unknown[0]), " is no ",
                                                       chosen.empty() ? "command" : "option");
    say(concat(cause, "; see `afterglow ", chosen.empty() ? "" : chosen[0]->get_name() + ' ',
               "--help`"));
    return Status::bad_usage;
}

Status run(int argc, char** argv) {
    reserve_standard_streams();
    CLI::App app("Afterglow: retro screen effects, exact to the pixel", "afterglow");
    app.set_version_flag("--version", "afterglow " AFTERGLOW_VERSION);
    app.get_formatter()->column_width(24);
    app.get_formatter()->label("SUBCOMMAND", "COMMAND");
    app.group("Commands")->require_subcommand(0, 1);

    Status status = Status::done;
    RenderFlags render;
    add_render(app, render).callback([&] { status = run_render(render); });
    PortFlags ported;
    add_port(app, ported).callback([&] { status = run_port(ported); });
    CheckFlags checked;
    add_check(app, checked).callback([&] { status = run_check(checked); });
    EffectsFlags effects;
    add_effects(app, effects).callback([&] { status = run_effects(effects); });
    int port = 8080;
    add_serve(app, port).callback([&] { status = run_serve(port); });
    app.footer(overview);

    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& request) {
        app.exit(request);
        return Status::done;
    } catch (const CLI::ParseError& error) {
        return refuse_usage(app, error.what());
    } catch (const std::bad_alloc&) {
        return report(fail("there is not enough memory; use a smaller picture or scale"));
    } catch (const std::system_error& error) {
        return report(fail("the system refused a thread or a file (", error.what(),
                           "); free some memory and try again"));
    }
    return app.get_subcommands().empty() ? refuse_usage(app, "a command is needed") : status;
}

}  // namespace
}  // namespace afterglow

int main(int argc, char** argv) { return static_cast<int>(afterglow::run(argc, argv)); }
