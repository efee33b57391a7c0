// Finds the comments, the verbatim text and the cgt environments of a TeX file.

#include <algorithm>
#include <set>

#include "syntax/embedded.h"

namespace cgt {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

bool is_command_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }

bool is_verbatim(std::string_view environment) {
  constexpr std::string_view names[] = {"cgt",       "verbatim",     "verbatim*",    "Verbatim", "Verbatim*",
                                        "BVerbatim", "LVerbatim",    "lstlisting",   "minted",   "comment",
                                        "alltt",     "filecontents", "filecontents*"};
  return std::find(std::begin(names), std::end(names), environment) != std::end(names);
}

class TexScanner {
 public:
  explicit TexScanner(std::string_view text) : text_(text) { result_.text = text; }

  Embedded scan() && {
    while ((offset_ = text_.find_first_of("%\\", offset_)) != nowhere) {
      const std::size_t begin = offset_++;
      if (text_[begin] == '%') {
        hide(begin, end_of_line());
      } else {
        read_command(begin);
      }
    }
    return std::move(result_);
  }

 private:
  static Span span(std::size_t begin, std::size_t end) {
    return {static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(end)};
  }
  std::size_t end_of_line() const { return std::min(text_.find_first_of("\r\n", offset_), text_.size()); }
  void hide(std::size_t begin, std::size_t end) {
    offset_ = std::min(end, text_.size());
    result_.hidden.push_back(span(begin, offset_));
  }

  void read_command(std::size_t begin) {
    while (offset_ < text_.size() && is_command_letter(text_[offset_])) ++offset_;
    const std::string_view command = text_.substr(begin, offset_ - begin);
    if (command.size() == 1) {
      ++offset_;
    } else if (command == "\\verb" || command == "\\url") {
      read_inline_verbatim(begin);
    } else if (command == "\\lstinline" || command == "\\Verb" || command == "\\mintinline" || command == "\\mint") {
      take_argument('[', ']');
      if (command.starts_with("\\mint")) take_argument('{', '}');
      read_inline_verbatim(begin);
    } else if (command == "\\lstnewenvironment" || command == "\\DefineVerbatimEnvironment" ||
               command == "\\newtcblisting" || command == "\\excludecomment") {
      own_verbatims_.insert(take_argument('{', '}'));
    } else if (command == "\\iffalse") {
      const std::size_t end = has_fi_ ? text_.find("\\fi", offset_) : nowhere;
      has_fi_ = end != nowhere;
      if (has_fi_) hide(begin, end + 3);
    } else if (command == "\\begin" || command == "\\end") {
      read_environment(begin, command == "\\begin");
    }
  }

  /// Its inside, if a short one comes next.
  std::string_view take_argument(char opener, char closer) {
    const std::string_view ahead = text_.substr(offset_, 200);
    const std::size_t end = ahead.starts_with(opener) ? ahead.find(closer) : nowhere;
    if (end == nowhere) return {};
    offset_ += end + 1;
    return ahead.substr(1, end - 1);
  }

  void read_inline_verbatim(std::size_t begin) {
    if (text_.substr(offset_).starts_with('*')) ++offset_;
    if (offset_ == text_.size()) return;
    const char ends[] = {text_[offset_] == '{' ? '}' : text_[offset_], '\r', '\n'};
    const std::size_t end = text_.find_first_of(std::string_view(ends, 3), offset_ + 1);
    hide(begin, end == nowhere ? end : end + 1);
  }

  void read_environment(std::size_t begin, bool opens) {
    constexpr std::size_t longest = 40;
    const std::string_view ahead = text_.substr(offset_, longest);
    const std::size_t open = ahead.find_first_not_of(' ');
    const std::size_t close = ahead.find('}');
    if (open == nowhere || ahead[open] != '{' || close == nowhere) return;
    const std::string_view name = ahead.substr(open + 1, close - open - 1);
    offset_ += close + 1;
    if (!opens && name == "document") return hide(begin, nowhere);
    if (!opens || !(is_verbatim(name) || own_verbatims_.contains(name))) return;

    const std::string closing = "\\end{" + std::string(name) + "}";
    const std::size_t end = text_.find(closing, offset_);
    if (name == "cgt" && end == nowhere) {
      result_.faults.emplace_back(Code::syntax, span(begin, offset_), "this environment has no `\\end{cgt}`");
    } else if (name == "cgt") {
      result_.blocks.push_back(span(offset_, end));
    }
    hide(begin, end == nowhere ? end : end + closing.size());
  }

  std::string_view text_;
  std::size_t offset_ = 0;
  bool has_fi_ = true;
  std::set<std::string_view> own_verbatims_;
  Embedded result_;
};

}  // namespace

Embedded scan_tex(std::string_view text) { return TexScanner(text).scan(); }

}  // namespace cgt
