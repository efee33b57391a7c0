#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cgt::platform {

/// The path of a program that lies beside this one, or else in an absolute folder of the PATH. The working folder is
/// never searched, since it may hold someone else's files.
std::optional<std::string> find_program(std::string_view name);

/// Another program, with its input and output in our hands and its standard error thrown away. Neither it nor anything
/// that it starts outlives this object, or this process, however that ends.
///
/// Any thread may start one, and any may use it, one at a time.
class ChildProcess {
 public:
  /// Called every few milliseconds of a wait, which it ends by throwing: `[&] { budget.check(); }`.
  using Poll = std::function<void()>;

  /// `arguments` lacks the program's name. Throws std::system_error if it cannot be started.
  ChildProcess(const std::string& path, const std::vector<std::string>& arguments);
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess();

  /// Throws std::system_error if the child has stopped reading for good. What it says meanwhile is kept for
  /// `read_line`.
  void write(std::string_view bytes, const Poll& poll);
  void close_input();

  /// Without its ending. Nothing once the output has ended.
  std::optional<std::string> read_line(const Poll& poll);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace cgt::platform
