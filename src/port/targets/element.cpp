// The web element, <afterglow-look>.

#include "port/compile/portable.hpp"
#include "port/element/look_file.hpp"
#include "port/targets/targets.hpp"

namespace afterglow::port {

constinit const PortTarget element_target = {
    "element",
    "Your site",
    "The look as one file, and two lines that put it on any picture, video or canvas of a page.",
    "Run in Chromium and Firefox, with the same pixels as here.",
    PortTarget::link,
    check_playable};

Result<PortFiles> write_element(const PortRequest& request, Gaps& /*readme*/) {
    TRY(const std::string file,
        look_file(for_element(request.reference.look), request.reference.assets));
    return PortFiles{text_file("my-look.json", file),
                     text_file("paste.html", fill("element/paste.html"))};
}

}  // namespace afterglow::port
