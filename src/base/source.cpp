#include "base/source.h"

#include <algorithm>
#include <utility>

#include "base/error.h"
#include "base/unicode.h"

namespace cgt {
namespace {

constexpr std::uint32_t milestone_bytes = 256;

/// The units that the code point starting with this byte takes; none for a continuation byte.
std::uint32_t units_of(char c, Unit unit) {
  if (unit == Unit::byte) return 1;
  if (is_continuation(c)) return 0;
  return unit == Unit::utf16 && static_cast<unsigned char>(c) >= 0xf0 ? 2 : 1;
}

}  // namespace

Source::Source(std::string path, std::string text) : path_(std::move(path)), text_(std::move(text)) {
  const bool ascii = is_ascii(text_);
  if (!ascii && !is_utf8(text_)) text_ = repair_utf8(text_);
  line_starts_.push_back(0);
  for (std::uint32_t i = 0; i < text_.size(); ++i) {
    if (text_[i] == '\n' || (text_[i] == '\r' && text_[i + 1] != '\n')) line_starts_.push_back(i + 1);
  }
  if (ascii) return;
  Milestone before;
  for (std::uint32_t i = 0; i <= text_.size(); ++i) {
    if (i % milestone_bytes == 0) milestones_.push_back(before);
    before.code_points += units_of(text_[i], Unit::code_point);
    before.utf16 += units_of(text_[i], Unit::utf16);
  }
}

Source Source::too_large(std::string path) {
  Source source(std::move(path), "");
  source.fault_ = Diagnostic(Code::limit, {}, "this file is over the limit of 64 MB").note("split it into several");
  return source;
}

Source Source::from_bytes(std::string path, std::string bytes) {
  if (bytes.size() > limits::file_bytes) return too_large(std::move(path));
  Decoded decoded = decode(std::move(bytes));
  Source source(std::move(path), std::move(decoded.text));
  source.encoding_ = decoded.encoding;
  if (!decoded.problem.empty()) {
    source.fault_ = Diagnostic(Code::encoding, {}, decoded.problem).note("save it as plain text, in UTF-8");
  }
  return source;
}

std::string_view Source::line_end() const { return line_count() == 1 ? "\n" : text({line(0).end, line_starts_[1]}); }

std::uint32_t Source::line_of(std::uint32_t offset) const {
  const auto next = std::upper_bound(line_starts_.begin(), line_starts_.end(), offset);
  return static_cast<std::uint32_t>(next - line_starts_.begin() - 1);
}

Span Source::line(std::uint32_t index) const {
  const auto size = static_cast<std::uint32_t>(text_.size());
  if (index >= line_count()) return {size, size};
  Span span{line_starts_[index], index + 1 < line_count() ? line_starts_[index + 1] : size};
  while (!span.empty() && (text_[span.end - 1] == '\n' || text_[span.end - 1] == '\r')) --span.end;
  return span;
}

std::uint32_t Source::units_before(std::uint32_t offset, Unit unit) const {
  if (unit == Unit::byte || milestones_.empty()) return offset;
  const Milestone& milestone = milestones_[offset / milestone_bytes];
  std::uint32_t count = unit == Unit::utf16 ? milestone.utf16 : milestone.code_points;
  for (std::uint32_t i = offset - offset % milestone_bytes; i < offset; ++i) count += units_of(text_[i], unit);
  return count;
}

LineColumn Source::position(std::uint32_t offset, Unit unit) const {
  offset = std::min(offset, static_cast<std::uint32_t>(text_.size()));
  const std::uint32_t index = line_of(offset);
  return {index, units_before(offset, unit) - units_before(line_starts_[index], unit)};
}

std::uint32_t Source::offset(LineColumn position, Unit unit) const {
  const Span span = line(position.line);
  std::uint32_t offset = span.begin;
  for (std::uint32_t column = 0; offset < span.end; ++offset) {
    column += units_of(text_[offset], unit);
    if (column > position.column) break;
  }
  while (offset > span.begin && is_continuation(text_[offset])) --offset;
  return offset;
}

std::string Source::edited(std::vector<Edit> edits) const {
  std::stable_sort(edits.begin(), edits.end(),
                   [](const Edit& a, const Edit& b) { return a.span.begin < b.span.begin; });
  std::string result;
  std::uint32_t done = 0;
  for (const Edit& edit : edits) {
    if (edit.span.begin < done) continue;
    result += text({done, edit.span.begin});
    for (const char c : edit.text) result += c == '\n' ? line_end() : std::string_view(&c, 1);
    done = edit.span.end;
  }
  return result.append(text_, done);
}

}  // namespace cgt
