#include "image/frame_store.hpp"

#include "image/resample.hpp"
#include "support/inputs.hpp"
#include "support/matchers.hpp"

namespace afterglow {
namespace {

std::vector<Image> frames_in(const FrameStore& store) {
    std::vector<Image> frames;
    ok(store.for_each([&](const Image& frame) {
        frames.push_back(frame);
        return Result<>();
    }));
    return frames;
}

TEST(FrameStore, GivesFramesBackExactlyUntilTheyOutgrowItsRoom) {
    const std::vector frames = {random_image({30, 30}, 1, true), random_image({30, 30}, 2),
                                random_image({30, 30}, 3)};
    FrameStore store({30, 30}, 8000);
    store.add(frames[0]);
    store.add(frames[1]);
    EXPECT_THAT(frames_in(store), ElementsAre(frames[0], frames[1]));
    store.add(frames[2]);
    ASSERT_EQ(store.size(), (Size{20, 20}));
    EXPECT_EQ(frames_in(store).at(1), reduce_by_area(frames[1], {20, 20}));
}

TEST(ReduceByArea, SharesAPixelBetweenTheBoxesThatItLiesIn) {
    EXPECT_EQ(reduce_by_area(image_of({3, 1}, {rgb(0), rgb(0x969696), rgb(0xffffff)}), {2, 1}),
              image_of({2, 1}, {rgb(0x323232), rgb(0xdcdcdc)}));
}

}  // namespace
}  // namespace afterglow
