#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "base/diagnostic.h"
#include "base/source.h"
#include "syntax/tree.h"
#include "syntax/words.h"

namespace cgt {

enum class FileType : std::uint8_t { cgt, markdown, tex, typst };

/// By the path's ending; `cgt` if that is not known. A Typst file is only ever refused.
FileType file_type_of(std::string_view path);

struct Parsed {
  Tree tree;
  /// `syntax`, `ambiguous-notation` and `limit`, in the order of the text: one for each `broken` node, and one for
  /// each proof without its `qed`. The Source's own fault is not among them.
  std::vector<Diagnostic> diagnostics;
};

/// Never fails, and takes linear time. Spans are in the real file. Deep nesting needs a large stack (base/thread.h).
Parsed parse(const Source& source, const Taken& taken = {});
/// Of some whole lines of a cgt file, as if there were no others.
Parsed parse_part(const Source& source, Span lines, const Taken& taken = {});
/// Likewise of several runs of lines, in order. No sentence goes on from one to the next.
Parsed parse_parts(const Source& source, const std::vector<Span>& parts, const Taken& taken = {});

/// Whether a prompt should read another line: a bracket or a proof is open, or the text ends with an operator.
bool is_unfinished(std::string_view text);

/// Whether `text` is one name, and not a reserved word.
bool is_name(std::string_view text);

}  // namespace cgt
