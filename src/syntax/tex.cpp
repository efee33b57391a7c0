// Finds the comments, the verbatim text and the cgt environments of a TeX file. It expands no macro, so where only
// expansion could tell, it takes text to be shown: to check too much is safe, and to check too little is not.

#include <algorithm>
#include <set>

#include "syntax/embedded.h"
#include "syntax/fences.h"

namespace cgt {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

bool is_command_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::find(words.begin(), words.end(), word) != words.end();
}

/// How many groups follow the name in a definition by this command; 0 if it defines nothing.
int groups_of_definition(std::string_view command) {
  if (is_one_of(command, {"\\newcommand", "\\renewcommand", "\\providecommand", "\\DeclareRobustCommand", "\\def",
                          "\\gdef", "\\edef", "\\xdef"})) {
    return 1;
  }
  if (is_one_of(command, {"\\newenvironment", "\\renewenvironment"}) || command.ends_with("DocumentCommand")) return 2;
  return command.ends_with("DocumentEnvironment") ? 3 : 0;
}

/// `cgt*`, `CGT` and the like.
bool resembles_cgt(std::string_view environment) {
  const std::size_t first = std::min(environment.find_first_not_of(' '), environment.size());
  return is_one_of(environment.substr(first, environment.find_last_not_of(" *") + 1 - first), {"cgt", "CGT", "Cgt"});
}

/// A place in the text, which moves as TeX reads.
struct TexCursor {
  std::string_view text;
  std::size_t offset = 0;

  bool at_end() const { return offset >= text.size(); }
  bool sees(char c) const { return !at_end() && text[offset] == c; }
  void skip_blanks() { offset = std::min(text.find_first_not_of(" \t\r\n", offset), text.size()); }

  /// A command, a comment or one byte.
  std::string_view take_token() {
    if (at_end()) return {};
    const std::size_t begin = offset++;
    if (text[begin] == '%') offset = std::min(text.find_first_of("\r\n", offset), text.size());
    if (text[begin] == '\\' && !at_end() && is_command_letter(text[offset++])) {
      while (!at_end() && is_command_letter(text[offset])) ++offset;
    }
    return text.substr(begin, offset - begin);
  }

  /// Its inside, if a short one comes next.
  std::string_view take_argument(char opener, char closer) {
    const std::string_view ahead = text.substr(offset, 200);
    const std::size_t open = ahead.find_first_not_of(" \t\r\n");
    const std::size_t close = open != nowhere && ahead[open] == opener ? ahead.find(closer) : nowhere;
    if (close == nowhere) return {};
    offset += close + 1;
    return ahead.substr(open + 1, close - open - 1);
  }

  /// Passes the end of the next group. False if it has none.
  bool skip_group() {
    for (int depth = 0; !at_end();) {
      const std::string_view token = take_token();
      if (token == "{") ++depth;
      if (token == "}" && --depth <= 0) return true;
    }
    return false;
  }

  /// Passes the `\else` or `\fi` that ends a false branch. False if there is none.
  bool skip_branch() {
    for (int depth = 0; !at_end();) {
      const std::string_view token = take_token();
      // Tests such as \ifthenelse take their branches as arguments, and have no \fi.
      if (token.starts_with("\\if") && token != "\\iff" && !sees('{')) ++depth;
      if ((token == "\\else" && depth == 0) || (token == "\\fi" && depth-- == 0)) return true;
    }
    return false;
  }
};

class TexScanner {
 public:
  explicit TexScanner(std::string_view text) : text_(text), at_{text} { result_.text = text; }

  Embedded scan() && {
    while ((at_.offset = text_.find_first_of("%\\`", at_.offset)) != nowhere) {
      const std::size_t begin = at_.offset;
      const std::string_view token = at_.take_token();
      if (token[0] == '%') {
        hide(begin, at_.offset);
      } else if (token == "`") {
        read_backtick(begin);
      } else {
        read_command(begin, token);
      }
    }
    if (end_of_document_ != nowhere) hide_rest(end_of_document_);
    read_directives(result_, false);
    return std::move(result_);
  }

 private:
  static Span span(std::size_t begin, std::size_t end) {
    return {static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(end)};
  }

  void hide(std::size_t begin, std::size_t end) {
    at_.offset = std::min(end, text_.size());
    result_.hidden.push_back(span(begin, at_.offset));
  }

  void hide_rest(std::size_t begin) {
    std::erase_if(result_.hidden, [&](Span hidden) { return hidden.begin >= begin; });
    hide(begin, nowhere);
  }

  /// The rest is searched only for blocks to warn of.
  void stop_reading(std::size_t begin, std::string why) {
    if (end_of_document_ != nowhere) return;
    end_of_document_ = begin;
    why_stopped_ = std::move(why);
  }

  /// What a definition holds takes effect only where it is used.
  bool is_in_definition() const { return at_.offset <= definition_end_; }

  void read_backtick(std::size_t begin) {
    const std::string_view ahead = text_.substr(begin, 80);
    const Fence fence = fence_at(ahead.substr(0, ahead.find_first_of("\r\n")));
    if (fence.marks.empty() || !is_cgt_tag(fence.info)) return;
    at_.offset = begin + fence.marks.size() + fence.info.size();
    result_.warn_of_unread(span(begin, at_.offset), "in LaTeX a block starts with `\\begin{cgt}`");
  }

  void read_command(std::size_t begin, std::string_view command) {
    if (command == "\\begin" || command == "\\end") {
      read_environment(begin, command == "\\begin");
    } else if (is_in_definition()) {
      return;
    } else if (is_one_of(command, {"\\verb", "\\url", "\\href"})) {
      read_inline_verbatim(begin);
    } else if (is_one_of(command, {"\\lstinline", "\\Verb", "\\mintinline", "\\mint"})) {
      at_.take_argument('[', ']');
      if (command.starts_with("\\mint")) at_.take_argument('{', '}');
      read_inline_verbatim(begin);
    } else if (is_one_of(command, {"\\lstnewenvironment", "\\DefineVerbatimEnvironment", "\\newtcblisting",
                                   "\\excludecomment"})) {
      verbatims_.insert(at_.take_argument('{', '}'));
    } else if (command == "\\includecomment") {
      if (const std::string_view name = at_.take_argument('{', '}'); name != "cgt") verbatims_.erase(name);
    } else if (command == "\\iffalse") {
      TexCursor end = at_;
      branches_end_ = branches_end_ && end.skip_branch();
      if (branches_end_) hide(begin, end.offset);
    } else if (is_one_of(command, {"\\let", "\\ifx", "\\string", "\\noexpand"})) {
      pass_operands(command == "\\let" || command == "\\ifx" ? 2 : 1);
    } else if (const int groups = groups_of_definition(command); groups > 0 && groups_end_) {
      find_end_of_definition(groups);
    }
  }

  /// As the `\iffalse` of `\let\ifdraft\iffalse`, which is named and not obeyed.
  void pass_operands(int count) {
    TexCursor end = at_;
    for (int i = 0; i < count; ++i) {
      end.skip_blanks();
      if (end.sees('=')) ++end.offset;
      end.skip_blanks();
      end.take_token();
      while (end.sees('@') || (!end.at_end() && is_command_letter(end.text[end.offset]))) ++end.offset;
    }
    definition_end_ = end.offset;
  }

  void find_end_of_definition(int groups) {
    TexCursor end = at_;
    if (end.sees('*')) ++end.offset;
    end.take_argument('{', '}');
    while (!end.take_argument('[', ']').empty()) {
    }
    for (int i = 0; i < groups; ++i) groups_end_ = groups_end_ && end.skip_group();
    if (groups_end_) definition_end_ = end.offset;
  }

  void read_inline_verbatim(std::size_t begin) {
    if (at_.sees('*')) ++at_.offset;
    if (at_.at_end()) return;
    const char ends[] = {at_.sees('{') ? '}' : text_[at_.offset], '\r', '\n'};
    const std::size_t end = text_.find_first_of(std::string_view(ends, 3), at_.offset + 1);
    hide(begin, end == nowhere ? end : end + 1);
  }

  void read_environment(std::size_t begin, bool opens) {
    const std::string_view name = at_.take_argument('{', '}');
    if (!opens) {
      if (name == "document" && !is_in_definition()) stop_reading(begin, "it comes after `\\end{document}`");
    } else if (name == "cgt") {
      read_block(begin);
    } else if (resembles_cgt(name)) {
      result_.warn_of_unread(span(begin, at_.offset), "the environment is named `cgt`, exactly");
    } else if (verbatims_end_ && verbatims_.contains(name) && !is_in_definition()) {
      const std::string closing = "\\end{" + std::string(name) + "}";
      const std::size_t end = text_.find(closing, at_.offset);
      if (end != nowhere) return hide(begin, end + closing.size());
      stop_reading(begin, "it comes after a verbatim environment that is never closed");
      verbatims_end_ = false;
    }
  }

  void read_block(std::size_t begin) {
    constexpr std::string_view closing = "\\end{cgt}";
    const Span opening = span(begin, at_.offset);
    if (end_of_document_ != nowhere) return result_.warn_of_unread(opening, why_stopped_);
    const std::size_t end = text_.substr(0, is_in_definition() ? definition_end_ : nowhere).find(closing, at_.offset);
    const std::string_view inside = text_.substr(at_.offset, end - at_.offset);
    if (is_in_definition() && (end == nowhere || inside.find('}') < inside.find('{'))) {
      definition_end_ = at_.offset = std::min(definition_end_, text_.size());
      return result_.warn_of_unread(opening, "macros are not expanded, so write `\\begin{cgt}` where each block is");
    }
    if (end == nowhere) {
      result_.faults.emplace_back(Code::syntax, opening, "this environment has no `\\end{cgt}`");
      return hide(begin, nowhere);
    }
    result_.blocks.push_back(span(at_.offset, end));
    hide(begin, end + closing.size());
  }

  std::string_view text_;
  TexCursor at_;
  std::size_t definition_end_ = 0;
  std::size_t end_of_document_ = nowhere;
  std::string why_stopped_;
  // A search in vain is not repeated, so that the time stays linear.
  bool branches_end_ = true;
  bool verbatims_end_ = true;
  bool groups_end_ = true;
  std::set<std::string_view> verbatims_{"verbatim",  "verbatim*", "Verbatim",     "Verbatim*",
                                        "BVerbatim", "LVerbatim", "lstlisting",   "minted",
                                        "comment",   "alltt",     "filecontents", "filecontents*"};
  Embedded result_;
};

}  // namespace

Embedded scan_tex(std::string_view text) { return TexScanner(text).scan(); }

}  // namespace cgt
