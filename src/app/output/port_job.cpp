#include "app/output/port_job.hpp"

#include "effect/pictures/sample.hpp"
#include "export/export_plan.hpp"
#include "image/packing.hpp"
#include "look/linked_picture.hpp"
#include "plan/console_stack.hpp"

namespace afterglow {
namespace {

PortRequest request_from(const PortOrder& order, const Fitted& fitted, const Frame& frame) {
    Look look = frame.look;
    const bool is_sprite =
        order.fit.document.source.file.ends_with(concat("picture=", sample_sprite));
    if (look.scene || !fitted.assets.source || is_sprite) {
        for (Layer& effect : look.effects) effect.measured.samples = {};
    }
    // The scale may have been lowered for a picture that stays behind.
    if (!order.includes_picture && order.fit.for_port) look.scale = order.fit.document.look.scale;
    if (!order.includes_picture && order.target->basis == PortTarget::shaders)
        look = without_private_pictures(std::move(look));
    Image picture = order.includes_picture || (is_sprite && !look.scene) ? frame.source.read()
                                                                         : sample_picture();
    return {.target = order.target,
            .reference =
                port_reference(*order.target, std::move(look), fitted.assets, std::move(picture)),
            .time = frame.time,
            .link = order.address + link_for_file(fitted.linked())};
}

void draw_reference(FrameQueue& queue, const PortRequest& request,
                    const std::function<void(Result<PortRequest>)>& receiver) {
    queue.draw(FrameRequest{request.reference.look, request.reference.assets, request.time},
               [request, receiver](const Result<const Frame*>& frame) {
                   receiver(frame.map([&](const Frame* drawn) {
                       PortRequest whole = request;
                       whole.output = drawn->result.read();
                       if (drawn->notes.bytes) whole.notes = *drawn->notes.bytes;
                       return whole;
                   }));
               });
}

/// Draws an animation's frames as they are, one after another, and then ports the sheet that they
/// make.
void port_as_sheet(FrameQueue& queue, PortOrder order, Fitted fitted, std::vector<Image> frames,
                   std::function<void(Result<PortRequest>)> receiver) {
    const Motion& motion = fitted.assets.source.motion();
    const auto count = static_cast<int>(motion.ends_ms.size());
    if (std::ssize(frames) == count) {
        Look sheet = fitted.linked();
        sheet.sheet = {fitted.source_size};
        order.fit.document = {std::move(sheet)};
        order.fit.assets.source = make_picture(join_tiles(std::move(frames), {1, count}));
        return prepare_port(queue, std::move(order), std::move(receiver));
    }
    if (const int most = order.fit.largest_side / fitted.source_size.height; count > most)
        return receiver(fail("its ", count, " frames are too many for tiles; take at most ", most));
    FrameRequest plain{{.loop = motion.length_ms() / 1000.0},
                       fitted.assets,
                       (motion.ends_ms[frames.size()] - 1) / 1000.0};
    queue.draw(std::move(plain), [&queue, order = std::move(order), fitted = std::move(fitted),
                                  frames = std::move(frames), receiver = std::move(receiver)](
                                     const Result<const Frame*>& frame) mutable {
        if (!frame) return receiver(tl::unexpected(frame.error()));
        frames.push_back((*frame)->source.read());
        port_as_sheet(queue, std::move(order), std::move(fitted), std::move(frames),
                      std::move(receiver));
    });
}

/// Screens share no tiles, so of those only one is taken.
bool takes_every_frame(const Fitted& fitted) {
    const auto stack = read_console_stack(fitted.look);
    return stack && stack->layer != "screen" && !fitted.look.scene &&
           !fitted.assets.source.motion().ends_ms.empty();
}

}  // namespace

void prepare_port(FrameQueue& queue, PortOrder order,
                  std::function<void(Result<PortRequest>)> receiver) {
    if (order.target->basis == PortTarget::link) {
        const Look linked = without_picture(order.fit.document.linked());
        return receiver(PortRequest{.target = order.target,
                                    .reference = {linked, {.files = order.fit.assets.files}},
                                    .link = order.address + link_for_file(linked)});
    }
    auto& [look, source] = order.fit.document;
    order.fit.for_tiles = order.target->basis == PortTarget::picture;
    order.fit.for_port = !order.fit.for_tiles;
    // Tiles are made of all of a sheet.
    if (order.fit.for_tiles && (look.sheet || source.atlas.json))
        source = {.file = source.file, .atlas = source.atlas, .keeps_pixels = source.keeps_pixels};
    look.output.reset();

    queue.fit(order.fit, [&queue, order, receiver = std::move(receiver)](Result<Fitted> fitted) {
        if (!fitted) return receiver(tl::unexpected(fitted.error()));
        if (!fitted->fault.empty()) return receiver(fail(fitted->fault));
        if (order.fit.for_tiles && !order.is_one_moment && takes_every_frame(*fitted))
            return port_as_sheet(queue, order, std::move(*fitted), {}, receiver);
        const double time = fitted->look.time.value_or(0);
        queue.draw(FrameRequest{fitted->look, fitted->assets, time},
                   [&queue, order, receiver, fitted = *fitted](const Result<const Frame*>& frame) {
                       if (!frame) return receiver(tl::unexpected(frame.error()));
                       draw_reference(queue, request_from(order, fitted, **frame), receiver);
                   });
    });
}

}  // namespace afterglow
