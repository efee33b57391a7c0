#include "lsp/disk.h"

#include <set>
#include <vector>

#include "bind/document.h"

namespace cgt::lsp {

Stamp stamp_of(const std::string& path) {
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(path, error);
  return error ? Stamp() : Stamp{std::filesystem::last_write_time(path, error), size, true};
}

Stamps renewed(Stamps stamps) {
  for (auto& [path, stamp] : stamps) stamp = stamp_of(path);
  return stamps;
}

Stamps stamps_of_imports(const Document& document, const Stamps& known) {
  Stamps stamps;
  std::set<const Document*> seen;
  for (std::vector<const Document*> waiting{&document}; !waiting.empty();) {
    const Document* importer = waiting.back();
    waiting.pop_back();
    for (const Import& import : importer->imports()) {
      const auto found = known.find(import.path);
      stamps.emplace(import.path, found != known.end() ? found->second : stamp_of(import.path));
      if (import.document && seen.insert(import.document.get()).second) waiting.push_back(import.document.get());
    }
  }
  return stamps;
}

Ticker::Ticker(std::function<void()> tick)
    : thread_([this, tick = std::move(tick)] {
        std::unique_lock lock(mutex_);
        while (!stopped_.wait_for(lock, std::chrono::seconds(1), [&] { return is_stopping_; })) tick();
      }) {}

Ticker::~Ticker() {
  const std::lock_guard lock(mutex_);
  is_stopping_ = true;
  stopped_.notify_one();
}

}  // namespace cgt::lsp
