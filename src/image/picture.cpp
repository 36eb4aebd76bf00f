#include "image/picture.hpp"

#include <atomic>

namespace afterglow {

Picture make_picture(Image image) {
    static std::atomic<uint32_t> last_id = 0;
    return {std::make_shared<const Image>(std::move(image)), ++last_id};
}

}  // namespace afterglow
