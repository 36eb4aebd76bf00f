// `afterglow serve`: the installed site, on loopback only.
#include <httplib.h>

#include "platform/cli/commands.hpp"
#include "platform/files/input_file.hpp"

namespace afterglow {
namespace {

namespace fs = std::filesystem;

/// A package has it in share/, and a checkout in build/site.
Result<fs::path> find_site() {
    std::error_code error;
    const fs::path prefix = fs::canonical("/proc/self/exe", error).parent_path().parent_path();
    for (const char* folder : {"share/afterglow/site", "site", "build/site"}) {
        if (fs::exists(prefix / folder / "index.html", error)) return prefix / folder;
    }
    return fail("the site is not in ", quote_path(prefix / "share/afterglow/site"),
                "; install the whole package or, in a checkout, run `scripts/build site`");
}

Result<> serve(int port) {
    constexpr const char* loopback = "127.0.0.1";
    TRY(const fs::path site, find_site());
    httplib::Server server;
    server.set_mount_point("/", site, {{"Cache-Control", "no-cache"}});
    server.set_file_extension_and_mimetype_mapping("webmanifest", "application/manifest+json");
    // The library's default, SO_REUSEPORT, would let two servers share a port without a word.
    server.set_socket_options([](socket_t socket) {
        const int yes = 1;
        setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    });
    const int bound = port == 0                             ? server.bind_to_any_port(loopback)
                      : server.bind_to_port(loopback, port) ? port
                                                            : -1;
    if (bound < 0)
        return fail("port ", port,
                    " is taken or not allowed; choose another with --port, or 0 for any");

    std::printf("Afterglow is at http://%s:%d/ (Ctrl-C stops it)\n", loopback, bound);
    std::fflush(stdout);
    if (!server.listen_after_bind()) return fail("the server stopped; start it again");
    return {};
}

}  // namespace

Status run_serve(int port) { return report(serve(port)); }

}  // namespace afterglow
