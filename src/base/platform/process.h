#pragma once

// This process, and its surroundings.

#include <atomic>
#include <filesystem>
#include <string_view>

namespace cgt::platform {

/// Empty if the variable is not set.
std::string_view environment(const char* name);

/// The folder of this program's file, with links followed. Empty if the system does not say.
std::filesystem::path program_folder();

/// Where this user's programs keep what lasts from one run to the next. Empty if the user has no home.
std::filesystem::path state_folder();

bool is_running(int process);

/// Exits without tear-down.
[[noreturn]] void exit_now(int status);
/// As a shell sees a program that wrote to a closed pipe.
inline constexpr int broken_pipe_status = 141;

/// Makes Ctrl-C and its kin call `tidy` before they end the program, and turns signals about output into errors.
/// `tidy` runs in a signal handler.
void handle_signals(void (*tidy)());

/// Names a file to delete if a signal ends the program; null for none. The text must live until then.
void delete_on_signal(const char* path);

/// From here on Ctrl-C ends the wait for a key and sets this flag, and does not end the program.
std::atomic<bool>& catch_interrupts();

}  // namespace cgt::platform
