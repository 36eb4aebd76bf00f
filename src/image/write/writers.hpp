// The writers behind start_movie(), which has checked their options.
#pragma once

#include "image/movie.hpp"

namespace afterglow {

std::unique_ptr<MovieWriter> start_gif(const MovieOptions& options, ByteSink sink);
std::unique_ptr<MovieWriter> start_apng(const MovieOptions& options, ByteSink sink);
std::unique_ptr<MovieWriter> start_webp(const MovieOptions& options, ByteSink sink);
Result<std::unique_ptr<MovieWriter>> start_sheet(const MovieOptions& options, ByteSink sink);

}  // namespace afterglow
