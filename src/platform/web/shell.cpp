#include "platform/web/shell.hpp"

namespace afterglow {

void ShellServices::post(Task task, Worker::Reply reply) {
    const auto image = HeapImage::to(std::make_unique<Image>(std::exchange(task.parcel.image, {})));
    shell_.post(tasks.expect(std::move(reply)), task, image);
}

bool ShellServices::remind_soon() {
    if (!std::exchange(awaits_reminder, true)) shell_.remind_soon();
    return true;
}

void ShellServices::open(const std::string& file, std::optional<Type> type,
                         FileStore::Reply reply) {
    shell_.open_file(files.expect(std::move(reply)), file, type);
}

void ShellServices::open_preset(const std::string& file, PresetReply reply) {
    const auto unpack = [reply = std::move(reply)](const Result<Bytes>& packed) {
        reply(packed.map(unpack_preset));
    };
    shell_.open_preset(presets.expect(unpack), file);
}

Footage ShellServices::footage_of(HeapImage first, const std::optional<Clip>& clip) {
    Picture picture = make_picture(std::move(*first.take()));
    if (!clip) return picture;
    Motion motion = motion_of(clip->delays, clip->plays);
    motion.live = motion.ends_ms.empty();
    motion.tags = clip->tags;
    const std::shared_ptr<const Clip> decoder(new Clip(*clip), [](const Clip* open) {
        open->close();
        delete open;
    });
    return {std::move(picture), std::move(motion),
            [this, decoder](int index, const Footage::Reply& reply) {
                shell_.decode(frames.expect(reply), decoder->frame, index);
            },
            clip->sound ? std::make_shared<Soundtrack>(*clip->sound) : nullptr};
}

}  // namespace afterglow
