#pragma once

// Many editors watch no files, and none reports what is outside its workspace, so the server also looks for itself.

#include <condition_variable>
#include <filesystem>
#include <functional>
#include <map>
#include <mutex>
#include <string>

#include "base/thread.h"

namespace cgt {
class Document;
}

namespace cgt::lsp {

/// Enough to tell that a file has changed. The default is that of a missing file.
struct Stamp {
  std::filesystem::file_time_type written{};
  std::uintmax_t size = 0;
  bool exists = false;

  bool operator==(const Stamp&) const = default;
};

using Stamps = std::map<std::string, Stamp>;

Stamp stamp_of(const std::string& path);
/// The same paths, as they are at present.
Stamps renewed(Stamps stamps);
/// Of all that the document imports or tries to, directly or not. What is in `known` is taken from there.
Stamps stamps_of_imports(const Document& document, const Stamps& known);

/// Calls a function every second, on a thread of its own.
class Ticker {
 public:
  explicit Ticker(std::function<void()> tick);
  Ticker(const Ticker&) = delete;
  Ticker& operator=(const Ticker&) = delete;
  ~Ticker();

 private:
  std::mutex mutex_;
  std::condition_variable stopped_;
  bool is_stopping_ = false;
  Thread thread_;
};

}  // namespace cgt::lsp
