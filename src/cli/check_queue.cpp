#include "cli/check_queue.h"

#include <algorithm>
#include <system_error>
#include <utility>

namespace cgt::cli {
namespace {

constexpr std::size_t most_files_ahead = 256;
/// Checking takes about a hundred times a file's size in memory.
constexpr std::size_t most_bytes_ahead = std::size_t{2} << 20;
constexpr std::size_t memory_per_byte = 512;
constexpr std::size_t most_threads = 8;

std::size_t size_of(const Loaded& loaded) { return loaded.source ? loaded.source->text().size() : 0; }

}  // namespace

CheckQueue::CheckQueue(Session& session, const std::vector<Input>& inputs) : session_(session), inputs_(inputs) {
  const int jobs = session.options().settings.jobs;
  const std::size_t count =
      std::min({static_cast<std::size_t>(jobs > 0 ? jobs : available_cores()), inputs.size(), most_threads});
  try {
    while (count > 1 && threads_.size() < count) threads_.emplace_back([this] { work(); });
  } catch (const std::system_error&) {
    // With fewer threads, or none, `next` does more of the work itself.
  }
}

CheckQueue::~CheckQueue() {
  const std::lock_guard lock(mutex_);
  claimed_ = inputs_.size();
  has_room_.notify_all();
}

CheckQueue::Started CheckQueue::next() {
  std::unique_lock lock(mutex_);
  if (claimed_ == handed_out_) start_one(lock);
  has_ready_.wait(lock, [&] { return ready_.contains(handed_out_); });
  Slot slot = std::move(ready_.extract(handed_out_++).mapped());
  bytes_ahead_ -= size_of(slot.started.loaded);
  has_room_.notify_all();
  if (slot.thrown) std::rethrow_exception(slot.thrown);
  return std::move(slot.started);
}

void CheckQueue::work() {
  const std::size_t cap = session_.options().settings.memory;
  const std::size_t most_bytes = cap == 0 ? most_bytes_ahead : std::min(most_bytes_ahead, cap / memory_per_byte);
  std::unique_lock lock(mutex_);
  while (true) {
    has_room_.wait(lock, [&] {
      return claimed_ == inputs_.size() || (claimed_ - handed_out_ < most_files_ahead && bytes_ahead_ < most_bytes);
    });
    if (claimed_ == inputs_.size()) return;
    start_one(lock);
  }
}

void CheckQueue::start_one(std::unique_lock<std::mutex>& lock) {
  const std::size_t index = claimed_++;
  Slot slot;
  lock.unlock();
  try {
    slot.started.loaded = inputs_[index].read(session_.files());
    lock.lock();
    bytes_ahead_ += size_of(slot.started.loaded);
    lock.unlock();
    Workspace& workspace = session_.workspace();
    if (const auto& source = slot.started.loaded.source) slot.started.check = workspace.check_for_report(source);
  } catch (...) {
    slot.thrown = std::current_exception();
  }
  lock.lock();
  ready_.emplace(index, std::move(slot));
  if (index == handed_out_) has_ready_.notify_one();
}

}  // namespace cgt::cli
