// What the engine asks of the page's TypeScript, which has the Web Workers and the user's files.
#pragma once

#include "app/files/open_files.hpp"
#include "platform/js/records.hpp"

namespace afterglow {

/// Pixels in the engine's memory, which the shell copies in or out at its own pace.
using HeapImage = js::Handle<"HeapImage", Image>;

struct Soundtrack {
    /// As in web/src/sources/decoded.ts.
    js::Made<js::Foreign<"object">> object;
};

using FrameDecoder = js::Made<js::Foreign<"(index: number) => Promise<Pixels>">>;

/// The decoder of a moving source.
struct Clip : Timing {
    std::optional<js::Made<js::Foreign<"object">>> sound;
    /// Quick when asked in order.
    FrameDecoder frame;
    /// Called once nothing uses it.
    js::Callback<void()> close;
};

/// What an inspector can ask for a parameter of the selected layer.
enum class Request { type, load, save };

/// Each that takes a ticket leads to one call of the page's function that is named.
struct Shell {
    /// taskDone. The task's image comes apart from it.
    js::Callback<void(int, Task, HeapImage)> post;
    /// remind, in a moment.
    js::Callback<void()> remind_soon;
    /// fileOpened or fileRefused. Without a type, the file is the source.
    js::Callback<void(int, std::string, std::optional<Type>)> open_file;
    /// presetOpened.
    js::Callback<void(int, std::string)> open_preset;
    /// frameDecoded.
    js::Callback<void(int, FrameDecoder, int)> decode;
    js::Callback<void(Request, std::string)> request;
};

JS_RECORD(Clip, delays, plays, tags, sound, frame, close);
JS_ENUM(Request, type, load, save);
JS_RECORD(Shell, post, remind_soon, open_file, open_preset, decode, request);

/// Replies that the shell owes.
template <class T>
class Tickets {
public:
    int expect(std::function<void(Result<T>)> reply) {
        waiting_[++last_] = std::move(reply);
        return last_;
    }

    void answer(int ticket, Result<T> result) {
        if (auto entry = waiting_.extract(ticket)) entry.mapped()(std::move(result));
    }

private:
    std::map<int, std::function<void(Result<T>)>> waiting_;
    int last_ = 0;
};

class ShellServices final : public Worker, public FileStore {
public:
    explicit ShellServices(Shell shell) : shell_(std::move(shell)) {}

    Tickets<Parcel> tasks;
    Tickets<Footage> files;
    Tickets<Bytes> presets;
    Tickets<Image> frames;
    bool awaits_reminder = false;

    void post(Task task, Worker::Reply reply) override;
    bool remind_soon() override;
    void open(const std::string& file, std::optional<Type> type, FileStore::Reply reply) override;
    void open_preset(const std::string& file, PresetReply reply) override;

    /// It takes the image. The clip is closed with the footage.
    Footage footage_of(HeapImage first, const std::optional<Clip>& clip);

private:
    Shell shell_;
};

}  // namespace afterglow
