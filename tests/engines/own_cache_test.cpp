// This program draws with another version of Mesa than the programs that it starts.
#include <gtest/gtest.h>

#include <cstdlib>

#include "support/rendering.hpp"

namespace afterglow {
namespace {

/// Two versions that share a cache cut each other's index short, so its folder is not handed on.
class OwnShaderCache : public testing::Environment {
    void SetUp() override {
        test_renderer();
        unsetenv("MESA_SHADER_CACHE_DIR");
    }
};

const testing::Environment* const own_cache = testing::AddGlobalTestEnvironment(new OwnShaderCache);

}  // namespace
}  // namespace afterglow
