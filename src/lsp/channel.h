#pragma once

#include <atomic>
#include <mutex>
#include <optional>
#include <string_view>

#include "base/platform/streams.h"
#include "lsp/framing.h"

namespace cgt::lsp {

/// Frames in and out of two descriptors. One thread reads, and any may write.
class Channel {
 public:
  Channel(int input_fd, int output_fd) : streams_(input_fd, output_fd) {}

  /// Waits for a frame. Nothing once the input has ended, the client has gone, or `stop_reading` was called.
  /// Without threads it never waits, and `has_ended` tells that from a pause.
  std::optional<Frame> read();
  bool has_ended() const { return closing_; }
  void stop_reading();

  /// Drops the message if the client has gone, or has stopped both writing and reading.
  void write(std::string_view content);

  /// The input counts as ended when this process does.
  void watch_process(int id);

 private:
  bool fill();

  platform::Duplex streams_;
  FrameReader frames_;
  std::atomic<int> watched_{0};
  std::atomic<bool> closing_{false};
  std::mutex write_mutex_;
  bool broken_ = false;
};

}  // namespace cgt::lsp
