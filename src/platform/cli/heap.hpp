// Fitting the C library's heap to a program that goes through a few very large buffers.
#pragma once

namespace afterglow {

/// By default each large buffer is fresh memory from the system, and its page faults are a
/// quarter of the time that a photograph takes. Call this before any thread is started.
void tune_heap();

}  // namespace afterglow
