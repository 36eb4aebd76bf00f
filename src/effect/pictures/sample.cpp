#include "effect/pictures/sample.hpp"

namespace afterglow {

Image sample_picture() {
    Image image({640, 400});
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            image.at(x, y) = {to_byte(x / 640.0), to_byte(y / 400.0), 160};
        }
    }
    return image;
}

}  // namespace afterglow
