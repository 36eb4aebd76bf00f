// WebP, still or animated, through libwebp.
#include "image/write/webp.hpp"

#include <webp/encode.h>
#include <webp/mux.h>

#include <algorithm>

#include "image/movie.hpp"

namespace afterglow {
namespace {

WebPConfig config_for(const MovieOptions& options) {
    WebPConfig config;
    std::ignore = WebPConfigInit(&config);
    const bool moves = options.frames > 1;
    if (const auto quality = options.loss.quality) {
        config.quality = static_cast<float>(*quality);
        config.method = moves ? 2 : 4;
        // It keeps thin coloured lines from bleeding, at several times the cost.
        config.use_sharp_yuv = moves ? 0 : 1;
        return config;
    }
    // Higher levels save a few percent, and take several times as long.
    std::ignore = WebPConfigLosslessPreset(&config, moves ? 1 : 3);
    config.near_lossless = 100 - 20 * options.loss.bits;
    return config;
}

/// A copy, since libwebp writes into what it is given.
class WebpPicture {
public:
    explicit WebpPicture(const Image& image) {
        std::ignore = WebPPictureInit(&picture_);
        picture_.use_argb = 1;
        picture_.width = image.width();
        picture_.height = image.height();
        filled_ = WebPPictureImportRGBA(&picture_, image.bytes().data(), 4 * image.width()) != 0;
    }
    WebpPicture(const WebpPicture&) = delete;
    WebpPicture& operator=(const WebpPicture&) = delete;
    ~WebpPicture() { WebPPictureFree(&picture_); }

    /// Null if there was no memory for it.
    WebPPicture* get() { return filled_ ? &picture_ : nullptr; }

private:
    WebPPicture picture_{};
    bool filled_ = false;
};

auto too_large_to_encode() {
    return fail("the picture is too large to encode as WebP; use a smaller one, or another format");
}

Result<Bytes> still_webp(const Image& image, const WebPConfig& config) {
    WebpPicture picture(image);
    if (!picture.get()) return too_large_to_encode();
    Bytes file;
    picture.get()->custom_ptr = &file;
    picture.get()->writer = [](const uint8_t* data, size_t size, const WebPPicture* from) {
        Bytes& written = *static_cast<Bytes*>(from->custom_ptr);
        written.insert(written.end(), data, data + size);
        return 1;
    };
    if (WebPEncode(&config, picture.get()) == 0) return too_large_to_encode();
    return file;
}

class StillWebpWriter final : public MovieWriter {
public:
    StillWebpWriter(const MovieOptions& options, ByteSink sink)
        : config_(config_for(options)), sink_(std::move(sink)) {}

    Result<> add(const Image& frame, int /*delay_ms*/) override {
        TRY(file_, still_webp(frame, config_));
        return {};
    }

    Result<> finish() override { return sink_(file_); }

private:
    WebPConfig config_;
    ByteSink sink_;
    Bytes file_;
};

class MovingWebpWriter final : public MovieWriter {
public:
    MovingWebpWriter(const MovieOptions& options, ByteSink sink)
        : config_(config_for(options)), sink_(std::move(sink)) {
        WebPAnimEncoderOptions animation;
        std::ignore = WebPAnimEncoderOptionsInit(&animation);
        animation.anim_params = {.bgcolor = 0, .loop_count = std::min(options.plays, UINT16_MAX)};
        encoder_.reset(WebPAnimEncoderNew(options.size.width, options.size.height, &animation));
    }

    Result<> add(const Image& frame, int delay_ms) override {
        WebpPicture picture(frame);
        if (!picture.get() ||
            WebPAnimEncoderAdd(encoder_.get(), picture.get(), clock_ms_, &config_) == 0)
            return too_large_to_encode();
        clock_ms_ += delay_ms;
        return {};
    }

    Result<> finish() override {
        WebPData file{};
        if (WebPAnimEncoderAdd(encoder_.get(), nullptr, clock_ms_, nullptr) == 0 ||
            WebPAnimEncoderAssemble(encoder_.get(), &file) == 0)
            return too_large_to_encode();
        Result<> written = sink_({file.bytes, file.size});
        WebPDataClear(&file);
        return written;
    }

private:
    WebPConfig config_;
    ByteSink sink_;
    std::unique_ptr<WebPAnimEncoder, decltype(&WebPAnimEncoderDelete)> encoder_{
        nullptr, WebPAnimEncoderDelete};
    int clock_ms_ = 0;
};

Result<std::unique_ptr<MovieWriter>> start_webp(const MovieOptions& options, ByteSink sink) {
    if (options.frames == 1) return std::make_unique<StillWebpWriter>(options, std::move(sink));
    return std::make_unique<MovingWebpWriter>(options, std::move(sink));
}

}  // namespace

Result<Bytes> encode_webp_table(const Image& table) {
    WebPConfig config;
    std::ignore = WebPConfigInit(&config);
    config.lossless = 1;
    config.exact = 1;
    return still_webp(table, config);
}

constinit const MovieCodec webp_codec = {start_webp, true, true};

}  // namespace afterglow
