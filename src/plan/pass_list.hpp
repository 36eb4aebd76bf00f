// The passes of a plan as they are collected. A step joins the last pass whenever it can.
#pragma once

#include <span>
#include <vector>

#include "plan/plan.hpp"

namespace afterglow {

class PassList {
public:
    /// Without fusion, every step is a pass.
    explicit PassList(bool fuses) : fuses_(fuses) {}

    /// The target that holds the picture so far.
    [[nodiscard]] int picture() const { return picture_; }
    [[nodiscard]] size_t size() const { return passes_.size(); }
    [[nodiscard]] bool ends_in_function() const { return passes_.back().head().is_function(); }
    [[nodiscard]] bool can_join(std::span<const Step> steps) const;

    /// Takes the picture a step further.
    void add(const Step& step, bool may_join);
    /// A pass that leaves the picture so far as it is. Gives its target.
    int add_aside(const Step& step, int input);
    /// A pass that draws the picture anew from an earlier target, after the first `kept` passes.
    void add_from(const Step& step, int input, size_t kept);
    /// The picture so far is to be read as it is, so that nothing may join it.
    void seal() { sealed_ = picture_; }

    [[nodiscard]] std::vector<Pass> take() { return std::move(passes_); }

private:
    [[nodiscard]] int last() const { return static_cast<int>(passes_.size()) - 1; }

    bool fuses_;
    std::vector<Pass> passes_;
    int picture_ = source_target;
    int sealed_ = source_target;
};

}  // namespace afterglow
