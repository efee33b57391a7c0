#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "cli/options.h"

namespace cgt::cli {

/// Exit statuses, from best to worst.
enum class Exit { success = 0, findings = 1, trouble = 2 };

/// Where a report goes.
class Sink {
 public:
  virtual ~Sink() = default;
  virtual void write(std::string_view text) = 0;
};

/// What a destination can show.
struct Look {
  bool colour = false;
  std::size_t columns = 160;
};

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

/// Names a file to delete if a signal ends the program; null for none. The text must live until then.
void delete_on_signal(const char* path);

/// Writes all of `bytes`. Returns 0 or an `errno`.
int write_fully(int descriptor, std::string_view bytes);

/// Empty if the variable is not set.
std::string_view environment(const char* name);

/// An `errno` in words, to follow a colon.
std::string describe_error(int error);

}  // namespace cgt::cli
