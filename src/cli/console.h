#pragma once

#include <string>
#include <string_view>

#include "cli/options.h"
#include "cli/report/output.h"

namespace cgt::cli {

/// Exit statuses, from best to worst.
enum class Exit { success = 0, findings = 1, trouble = 2 };

/// Standard output or standard error, buffered. Only the command's own thread writes. A closed pipe ends the
/// program quietly, and any other failure ends it with a message.
class Stream final : public Sink {
 public:
  explicit Stream(int descriptor) : descriptor_(descriptor) {}

  void write(std::string_view text) override;
  void flush();
  /// Whether it is a terminal that understands escape sequences.
  bool is_terminal() const;
  Look look(ColourChoice colour) const;

 private:
  int descriptor_;
  std::string buffer_;
};

Stream& standard_output();
/// What is written here comes after everything written to standard output so far, and the reverse.
Stream& standard_error();

/// Writes "cgt: `message`" to standard error, as one harmless line.
void complain(std::string_view message);

/// Replaces the line of progress on a terminal's standard error. Any other output removes it.
void show_status(std::string_view text);

/// Flushes and exits without tear-down: the system takes back gigabytes faster than destructors do.
[[noreturn]] void leave(Exit status);

/// Makes Ctrl-C and its kin tidy up before they end the program, and turns signals about output into errors.
void handle_signals();

}  // namespace cgt::cli
