// Once a look has been compiled, a frame only evaluates its live values and draws.

#include <cstdlib>

#include "app/editing.hpp"

namespace {

thread_local size_t allocations = 0;

}  // namespace

[[gnu::noinline]] void* operator new(size_t size) {
    ++allocations;
    return std::malloc(std::max<size_t>(size, 1));
}
[[gnu::noinline]] void* operator new(size_t size, const std::nothrow_t& /*tag*/) noexcept {
    return operator new(size);
}
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, size_t /*size*/) noexcept {
    std::free(memory);
}

namespace afterglow {
namespace {

TEST_F(Editing, ASteadyFrameAllocatesNothing) {
    open(random_image({64, 48}, 1));
    for (const char* link :
         {"#fx=vignette,amount:0~1,color:000000~ff0000&fx=grain",
          "#fx=pixelate,size:4&fx=simplify&fx=palette,dither:bayer4&fx=wave&fx=crt&fx=bloom"}) {
        session.open_link(link);
        while (worker.reply_to_next() || !graphics.preview.settled(session))
            graphics.preview.update(session, 0);
        const auto frame = [&](double now) {
            session.tick(now);
            graphics.preview.update(session, now);
            graphics.preview.frame()->result.complete();
            EXPECT_GT(graphics.preview.frame()->passes_drawn, 0);
        };
        session.tick(0);
        for (const double now : {0.1, 0.2}) frame(now);
        const size_t before = allocations;
        for (const double now : {0.3, 0.4, 0.5}) frame(now);
        EXPECT_EQ(allocations, before) << link;
    }
}

}  // namespace
}  // namespace afterglow
