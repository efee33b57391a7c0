#pragma once

#include <deque>
#include <memory>
#include <mutex>
#include <vector>

#include "bind/bind.h"
#include "workspace/running_check.h"

namespace cgt {

/// Checks a long file without ever holding all of its tree. The file's *frame* is all but its loose claims (see
/// syntax/loose_claims.h), and is checked as a file by itself. The loose claims are parsed with it a batch at a time,
/// and only their results are kept. It goes on only while it is waited for.
class BatchedCheck final : public Check {
 public:
  /// Each batch has about `batch_size` bytes of the `loose` runs.
  BatchedCheck(Scheduler& scheduler, PartLoader load, const Source& source, std::vector<Span> loose,
               std::uint32_t batch_size);

  /// That of the frame.
  const std::shared_ptr<const Document>& document() const override { return frame_->document(); }
  /// In lines.
  Progress progress() const override;
  bool wait(Budget::Seconds time) const override;
  Report report() const override;

 private:
  struct Batch {
    Span stretch;  ///< From its first run to its last.
    std::unique_ptr<RunningCheck> check;
  };

  std::shared_ptr<const Document> loaded(const std::vector<Span>& parts) const;
  bool is_in_frame(std::uint32_t offset) const;
  void start_batch() const;
  void collect(const Batch& batch) const;

  Scheduler& scheduler_;
  PartLoader load_;
  std::vector<Span> loose_;
  std::vector<Span> frame_parts_;
  std::uint32_t batch_size_;
  std::unique_ptr<RunningCheck> frame_;

  mutable std::mutex mutex_;
  mutable std::size_t runs_started_ = 0;
  mutable std::deque<Batch> running_;
  mutable Report collected_;
  mutable std::deque<Span> held_;  ///< The claims of which there is no more to say. They are not in `collected_`.
};

}  // namespace cgt
