#pragma once

#include <cstddef>
#include <string>
#include <string_view>

/// Fitting a user's text to the cells of a terminal.
namespace cgt::cli {

/// The text on one line, unable to steer a terminal, and with four blanks for each tab.
std::string visible(std::string_view text);

/// `printable`, but the line ends stay.
std::string printable_lines(std::string_view text);

/// The cells that `visible(text)` takes, or `most + 1` if that is more than `most`. Reads no further than it must.
std::size_t width_up_to(std::string_view text, std::size_t most);

/// `visible(text)` in at most `cells`, with "…" for what is left out.
std::string clip_start(std::string_view text, std::size_t cells);
std::string clip_middle(std::string_view text, std::size_t cells);
std::string clip_end(std::string_view text, std::size_t cells);

}  // namespace cgt::cli
