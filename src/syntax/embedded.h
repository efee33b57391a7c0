#pragma once

// The cgt text inside a Markdown or TeX file, and the prose around it.

#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.h"
#include "base/source.h"

namespace cgt {

struct Embedded {
  /// The file's text at its own offsets, with blanks for the `>` of block quotes.
  std::string text;
  /// The insides of the `cgt` fences or environments.
  std::vector<Span> blocks;
  /// What is no prose, and so holds no formula: code, verbatim text, comments and those blocks. In order.
  std::vector<Span> hidden;
  std::vector<Span> comment_blocks;  ///< Those of the blocks that are the definitions in `cgt:` comments.
  std::vector<Span> ranges;          ///< The `for …` in such comments.
  std::vector<Span> math_fences;     ///< Their insides, which are hidden too.
  std::vector<Diagnostic> faults;

  /// For what looks like the start of a block, is not read, and is not plainly commented out or verbatim.
  void warn_of_unread(Span start, std::string_view why) {
    faults.emplace_back(Code::unread_block, start, "this looks like a cgt block, but it is not checked")
        .note(std::string(why));
  }
};

Embedded scan_markdown(const Source& source);
Embedded scan_tex(std::string_view text);
/// The last step of both.
void read_directives(Embedded& file, bool is_markdown);

}  // namespace cgt
