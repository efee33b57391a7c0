#include "lsp/framing.h"

#include <algorithm>
#include <charconv>
#include <utility>

#include "base/format.h"

namespace cgt::lsp {
namespace {

constexpr std::string_view length_field = "content-length:";

bool is_blank(char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; }
bool same_letter(char c, char lower) { return (c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c) == lower; }

std::size_t find_length_field(std::string_view text) {
  const auto* found = std::search(text.begin(), text.end(), length_field.begin(), length_field.end(), same_letter);
  return found == text.end() ? std::string_view::npos : static_cast<std::size_t>(found - text.begin());
}

std::string_view trimmed(std::string_view text) {
  while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
  return text;
}

/// Whether the text is `Name: anything`, or could still become that.
bool starts_like_field(std::string_view line, bool whole) {
  const std::size_t end = line.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_");
  return end == std::string_view::npos ? !whole : end > 0 && line[end] == ':';
}

}  // namespace

void FrameReader::feed(std::string_view bytes) {
  buffer_.erase(0, std::exchange(start_, 0));
  if (buffer_.empty() && buffer_.capacity() > (std::size_t{1} << 20)) buffer_.shrink_to_fit();
  buffer_ += bytes;
}

Frame FrameReader::refuse(std::string problem, std::size_t skip) {
  start_ += skip;
  lost_ = true;
  return {{}, std::move(problem)};
}

std::optional<Frame> FrameReader::read_header() {
  while (start_ < buffer_.size() && is_blank(buffer_[start_])) ++start_;
  const std::string_view text = unread().substr(0, most_header);
  std::optional<std::size_t> length;
  for (std::size_t at = 0;;) {
    const std::size_t end = text.find('\n', at);
    const bool whole = end != std::string_view::npos;
    const std::string_view line = trimmed(text.substr(at, whole ? end - at : end));
    if (!line.empty() && !starts_like_field(line, whole)) {
      return refuse("expected a header; was the last Content-Length right?", at);
    }
    if (!whole) {
      if (text.size() < most_header) return std::nullopt;
      return refuse("the header is too long", text.size());
    }
    at = end + 1;
    if (line.empty()) {
      if (!length) return refuse("the header has no Content-Length", at);
      start_ += at;
      length_ = length;
      return std::nullopt;
    }
    if (find_length_field(line) != 0) continue;
    const std::string_view digits = trimmed(line.substr(length_field.size()));
    std::size_t value = 0;
    const auto [rest, error] = std::from_chars(digits.begin(), digits.end(), value);
    if (error != std::errc() || rest != digits.end() || value > most_content) {
      return refuse(formatted("Content-Length must be a number of bytes from 0 to {}", most_content), at);
    }
    length = value;
  }
}

std::optional<Frame> FrameReader::next() {
  if (lost_) {
    const std::size_t found = find_length_field(unread());
    if (found == std::string_view::npos) {
      start_ = buffer_.size() - std::min(unread().size(), length_field.size());
      return std::nullopt;
    }
    start_ += found;
    lost_ = false;
  }
  if (!length_) {
    if (std::optional<Frame> refusal = read_header()) return refusal;
  }
  if (!length_ || unread().size() < *length_) return std::nullopt;

  std::string_view content = unread().substr(0, *length_);
  length_.reset();
  // JSON has no line end inside a string, so a header followed by one means that the length took in the next message.
  for (std::size_t end = content.find("\r\n\r\n"); end != std::string_view::npos;
       end = content.find("\r\n\r\n", end + 4)) {
    const std::size_t digits = content.find_last_not_of("0123456789 ", end - 1) + 1;
    if (end == 0 || digits < length_field.size()) continue;
    const std::size_t header = digits - length_field.size();
    if (find_length_field(content.substr(header, length_field.size())) == 0) {
      return refuse("Content-Length is longer than the message", header);
    }
  }
  start_ += content.size();
  return Frame{std::string(content), {}};
}

std::string framed(std::string_view content) {
  return formatted("Content-Length: {}\r\n\r\n{}", content.size(), content);
}

}  // namespace cgt::lsp
