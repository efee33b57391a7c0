#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include "game/engine.h"

namespace cgt::rules {

/// Scratch space for each level of a recursion, kept between visits so that a visit allocates nothing.
template <typename Frame>
class Frames {
 public:
  /// The next level's Frame, until the end of the scope.
  class Lease {
   public:
    Lease(Frames& frames, Calculator& calc) : frames_(frames) {
      if (frames.depth_ == frames.stack_.size()) frames.stack_.push_back(std::make_unique<Frame>(calc));
      frame_ = frames.stack_[frames.depth_++].get();
    }
    Lease(const Lease&) = delete;
    Lease& operator=(const Lease&) = delete;
    ~Lease() { --frames_.depth_; }

    Frame& operator*() const { return *frame_; }
    Frame* operator->() const { return frame_; }

   private:
    Frames& frames_;
    Frame* frame_;
  };

  std::size_t depth() const { return depth_; }

  /// Gives back what a huge or a deep position left behind.
  void trim() {
    constexpr std::size_t most_kept = std::size_t{1} << 20;
    std::size_t bytes = 0;
    std::size_t count = depth_;
    while (count < stack_.size() && (bytes += stack_[count]->bytes()) <= most_kept) ++count;
    stack_.resize(count);
  }

 private:
  std::vector<std::unique_ptr<Frame>> stack_;
  std::size_t depth_ = 0;
};

}  // namespace cgt::rules
