// A GLES 3 context that needs no display, for the command line and the tests.
#pragma once

#include <memory>

#include "core/result.hpp"

namespace afterglow {

class HeadlessContext {
public:
    /// Takes the first device that works, and makes its context current on this thread.
    static Result<std::unique_ptr<HeadlessContext>> create();

    HeadlessContext(void* display, void* context) : display_(display), context_(context) {}
    HeadlessContext(const HeadlessContext&) = delete;
    HeadlessContext& operator=(const HeadlessContext&) = delete;
    ~HeadlessContext();

private:
    void* display_;
    void* context_;
};

}  // namespace afterglow
