#include "cli/report/cells.h"

#include <algorithm>

#include "base/unicode.h"

namespace cgt::cli {
namespace {

constexpr std::size_t tab_width = 4;
/// Marks take no cell, so a flood of them has to be cut by its length.
constexpr std::size_t bytes_per_cell = 16;

bool is_plain(char c) { return c >= ' ' && c <= '~'; }

std::size_t width_of(std::string_view character) {
  return is_plain(character[0]) ? 1 : display_width(visible(character));
}

struct Fit {
  std::size_t bytes = 0;
  std::size_t width = 0;
};

/// The longest start of the text that fits.
Fit fit_start(std::string_view text, std::size_t cells) {
  Fit fit;
  while (fit.bytes < std::min(text.size(), (cells + 1) * bytes_per_cell)) {
    std::size_t end = fit.bytes + 1;
    if (!is_plain(text[fit.bytes])) next_code_point(text, --end);
    const std::size_t width = fit.width + width_of(text.substr(fit.bytes, end - fit.bytes));
    if (width > cells) break;
    fit = {end, width};
  }
  return fit;
}

/// The longest end of the text that fits, and does not start with a mark.
std::string_view fit_end(std::string_view text, std::size_t cells) {
  std::size_t kept = text.size();
  std::size_t width = 0;
  for (std::size_t end = text.size(); end > 0 && text.size() - end < cells * bytes_per_cell;) {
    std::size_t begin = end - 1;
    while (begin > 0 && is_continuation(text[begin])) --begin;
    const std::size_t step = width_of(text.substr(begin, end - begin));
    width += step;
    if (width > cells) break;
    if (step > 0) kept = begin;
    end = begin;
  }
  return text.substr(kept);
}

/// Keeps `first` cells of the start, and of the end what is left of `cells`.
std::string clip(std::string_view text, std::size_t cells, std::size_t first) {
  if (width_up_to(text, cells) <= cells) return visible(text);
  const Fit start = first == 0 ? Fit{} : fit_start(text, first);
  const std::size_t last = cells > first ? cells - first - 1 : 0;
  return visible(text.substr(0, start.bytes)) + "…" + visible(fit_end(text.substr(start.bytes), last));
}

}  // namespace

std::string visible(std::string_view text) {
  if (std::all_of(text.begin(), text.end(), is_plain)) return std::string(text);
  std::string result;
  for (const char c : printable(text)) result.append(c == '\t' ? tab_width : 1, c == '\t' ? ' ' : c);
  return result;
}

std::string printable_lines(std::string_view text) {
  std::string result;
  for (std::size_t end = 0; (end = text.find('\n')) != std::string_view::npos; text.remove_prefix(end + 1)) {
    result.append(printable(text.substr(0, end))).push_back('\n');
  }
  return result + printable(text);
}

std::size_t width_up_to(std::string_view text, std::size_t most) {
  const Fit fit = fit_start(text, most);
  return fit.bytes == text.size() ? fit.width : most + 1;
}

std::string clip_start(std::string_view text, std::size_t cells) { return clip(text, cells, 0); }
std::string clip_middle(std::string_view text, std::size_t cells) { return clip(text, cells, cells / 2); }
std::string clip_end(std::string_view text, std::size_t cells) { return clip(text, cells, cells > 0 ? cells - 1 : 0); }

}  // namespace cgt::cli
