#include "paper/formulas.h"

#include <algorithm>
#include <set>
#include <string>

namespace cgt {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

constexpr std::string_view math_environments[] = {"equation", "align",       "gather", "aligned",
                                                  "split",    "displaymath", "math",   "eqnarray",
                                                  "multline", "flalign",     "alignat"};

bool is_blank(char c) { return c == ' ' || c == '\t' || c == '\n' || c == '\r'; }

class FormulaFinder {
 public:
  FormulaFinder(const Embedded& file, bool is_markdown)
      : prose_(prose_of(file)), text_(prose_), is_markdown_(is_markdown) {}

  std::vector<Span> find() && {
    while ((at_ = text_.find_first_of(is_markdown_ ? "\\$`<" : "\\$", at_)) != nowhere) {
      const std::string_view rest = text_.substr(at_);
      if (rest[0] == '`') {
        skip_code_span();
      } else if (rest[0] == '<') {
        skip_html();
      } else if (is_markdown_ && rest.starts_with("$`")) {
        take(2, "`$");
      } else if (rest.starts_with("$$")) {
        take(2, "$$");
      } else if (rest[0] == '$') {
        take(1, "$");
      } else if (rest.starts_with("\\(") || rest.starts_with("\\[")) {
        take(2, rest[1] == '(' ? "\\)" : "\\]");
      } else if (!take_environment()) {
        at_ += 2;
      }
    }
    return std::move(formulas_);
  }

 private:
  bool take_environment() {
    for (const std::string_view name : math_environments) {
      for (const std::string_view star : {"}", "*}"}) {
        const std::string_view rest = text_.substr(at_);
        if (!rest.starts_with("\\begin{") || !rest.substr(7).starts_with(name) ||
            !rest.substr(7 + name.size()).starts_with(star)) {
          continue;
        }
        std::size_t opener_size = 7 + name.size() + star.size();
        if (name == "alignat" && rest.substr(opener_size, 3).ends_with('}')) opener_size += 3;
        take(opener_size, std::string("\\end{").append(name).append(star));
        return true;
      }
    }
    return false;
  }

  bool is_paragraph_end(std::size_t at) const {
    if (text_[at] != '\n' && (text_[at] != '\r' || text_.substr(at).starts_with("\r\n"))) return false;
    const std::size_t next = text_.find_first_not_of(" \t", at + 1);
    return next == nowhere || text_[next] == '\n' || text_[next] == '\r';
  }

  /// A formula that does not close within its paragraph is none.
  void take(std::size_t opener_size, std::string_view closer) {
    const std::size_t begin = at_ + opener_size;
    int depth = 0;
    for (at_ = begin; at_ < text_.size() && !is_paragraph_end(at_); ++at_) {
      if (depth <= 0 && text_.substr(at_).starts_with(closer)) {
        if (closer == "$" && is_markdown_ && is_money(begin, at_)) return;
        formulas_.push_back({static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(at_)});
        at_ += closer.size();
        return;
      }
      if (is_markdown_ && text_[at_] == '`') return;
      depth += text_[at_] == '{' ? 1 : text_[at_] == '}' ? -1 : 0;
      if (text_[at_] == '\\') ++at_;
    }
  }

  /// As in `$5 or $6`.
  bool is_money(std::size_t begin, std::size_t end) const {
    const char after = end + 1 < text_.size() ? text_[end + 1] : ' ';
    const bool is_padded = is_blank(text_[begin]) || is_blank(text_[end - 1]);
    const bool is_evenly_padded =
        is_blank(text_[begin]) && is_blank(text_[end - 1]) && text_.substr(begin, end - begin).find('\\') != nowhere;
    return (after >= '0' && after <= '9') || (is_padded && !is_evenly_padded);
  }

  std::size_t run_of_backticks(std::size_t at) const {
    return std::min(text_.find_first_not_of('`', at), text_.size()) - at;
  }

  void skip_code_span() {
    const std::size_t length = run_of_backticks(at_);
    at_ += length;
    if (at_ > unclosed_until_) unclosed_.clear();
    if (unclosed_.contains(length)) return;
    std::size_t at = at_;
    while (at < text_.size() && !is_paragraph_end(at)) {
      const std::size_t run = text_[at] == '`' ? run_of_backticks(at) : 0;
      at += std::max<std::size_t>(run, 1);
      if (run != length) continue;
      at_ = at;
      return;
    }
    unclosed_.insert(length);
    unclosed_until_ = at;
  }

  void skip_html() {
    const std::string_view rest = text_.substr(at_++);
    const std::string_view closer = rest.starts_with("<!--")    ? "-->"
                                    : rest.starts_with("<code") ? "</code>"
                                    : rest.starts_with("<pre")  ? "</pre>"
                                                                : "";
    if (closer.empty() || absent_.contains(closer)) return;
    if (const std::size_t end = text_.find(closer, at_); end != nowhere) {
      at_ = end;
    } else {
      absent_.insert(closer);
    }
  }

  std::string prose_;
  std::string_view text_;
  bool is_markdown_;
  std::size_t at_ = 0;
  std::vector<Span> formulas_;
  // What was searched for in vain, so that the time stays linear.
  std::set<std::size_t> unclosed_;
  std::size_t unclosed_until_ = 0;
  std::set<std::string_view> absent_;
};

}  // namespace

bool is_one_expression(std::string_view text, Span first, Span second) {
  const auto trimmed = [&](Span span, std::string_view blanks) {
    std::string_view part = text.substr(span.begin, span.size());
    part.remove_prefix(std::min(part.find_first_not_of(blanks), part.size()));
    return part.substr(0, part.find_last_not_of(blanks) + 1);
  };
  const std::string_view between = trimmed({first.end, second.begin}, "$\\() ~");
  const std::string_view before = trimmed(first, " \t\r\n{}");
  const std::string_view after = trimmed(second, " \t\r\n{}");
  const bool only_blanks = trimmed({first.end, second.begin}, "$\\()[] ~\t\r\n").empty();
  constexpr std::string_view signs[] = {"+", "-", "−", "×", "·", "/", "\\cdot", "\\times", "\\pm"};
  return std::any_of(std::begin(signs), std::end(signs), [&](std::string_view sign) {
    return between == sign || (only_blanks && (before.ends_with(sign) || after.starts_with(sign)));
  });
}

bool is_math_environment(std::string_view name) { return std::ranges::count(math_environments, name) > 0; }

std::string prose_of(const Embedded& file) {
  std::string prose = file.text;
  for (const Span span : file.hidden) {
    std::replace_if(
        prose.begin() + span.begin, prose.begin() + span.end, [](char c) { return c != '\n' && c != '\r'; }, '%');
  }
  return prose;
}

std::vector<Span> find_formulas(const Embedded& file, bool is_markdown) {
  std::vector<Span> formulas = FormulaFinder(file, is_markdown).find();
  // One that runs on into a fence is none.
  std::erase_if(formulas, [&](Span formula) {
    const auto fence = std::ranges::lower_bound(file.math_fences, formula.begin, {}, &Span::begin);
    return fence != file.math_fences.end() && fence->begin < formula.end;
  });
  const auto middle = formulas.insert(formulas.end(), file.math_fences.begin(), file.math_fences.end());
  std::ranges::inplace_merge(formulas, middle, {}, &Span::begin);
  return formulas;
}

}  // namespace cgt
