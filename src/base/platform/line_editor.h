#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace cgt::platform {

/// Reads lines from a terminal, with editing, completion, and a history that lasts from one run to the next.
class LineEditor {
 public:
  /// `words` are what Tab completes.
  explicit LineEditor(std::vector<std::string> words);
  ~LineEditor();

  enum class Event { line, interrupted, end };
  /// Appends the line, with its ending, to `text`.
  Event read(std::string_view prompt, std::string& text);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace cgt::platform
