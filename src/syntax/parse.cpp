#include "syntax/parse.h"

#include <algorithm>
#include <utility>

#include "base/unicode.h"
#include "syntax/blocks.h"
#include "syntax/embedded.h"
#include "syntax/lexer.h"

namespace cgt {
namespace {

std::vector<Span> whole(std::string_view text) { return {{0, static_cast<std::uint32_t>(text.size())}}; }

/// One stray byte makes a UTF-8 file read as Windows-1252, and garbles its other signs.
void blame_encoding(const Source& source, std::vector<Diagnostic>& diagnostics) {
  if (source.encoding() != Encoding::windows_1252) return;
  for (Diagnostic& diagnostic : diagnostics) {
    if (!is_ascii(source.text(diagnostic.span)))
      diagnostic.note("this file is not valid UTF-8, so it was read as Windows-1252; save it as UTF-8");
  }
}

}  // namespace

FileType file_type_of(std::string_view path) {
  std::string ending(path.substr(std::min(path.rfind('.'), path.size())));
  for (char& c : ending) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  if (ending == ".md" || ending == ".markdown" || ending == ".qmd" || ending == ".rmd") return FileType::markdown;
  if (ending == ".tex" || ending == ".ltx") return FileType::tex;
  return ending == ".typ" ? FileType::typst : FileType::cgt;
}

Parsed parse(const Source& source, const Taken& taken) {
  const FileType type = file_type_of(source.path());
  if (type == FileType::cgt) return parse_part(source, whole(source.text())[0], taken);
  if (type == FileType::typst) {
    Parsed refused = parse_part(source, {});
    refused.diagnostics.emplace_back(Code::syntax, Span{}, "this is a Typst file, which cgt does not read")
        .note("keep the claims in a .cgt file, which Typst can show with `raw(read(\"claims.cgt\"))`");
    return refused;
  }
  Embedded embedded = type == FileType::markdown ? scan_markdown(source) : scan_tex(source.text());
  Parsed parsed{{}, std::move(embedded.faults)};
  parse_blocks(embedded.text, embedded.blocks, taken, parsed);
  blame_encoding(source, parsed.diagnostics);
  return parsed;
}

Parsed parse_part(const Source& source, Span lines, const Taken& taken) { return parse_parts(source, {lines}, taken); }

Parsed parse_parts(const Source& source, const std::vector<Span>& parts, const Taken& taken) {
  Parsed parsed;
  parse_blocks(source.text(), parts, taken, parsed);
  blame_encoding(source, parsed.diagnostics);
  return parsed;
}

bool is_unfinished(std::string_view text) {
  Parsed parsed;
  return parse_blocks(text, whole(text), {}, parsed) == TextEnd::open;
}

bool is_name(std::string_view text) {
  const std::vector<Token> tokens = lex(text, whole(text)).tokens;
  return tokens.size() == 1 && tokens[0].kind == TokenKind::name && tokens[0].span.size() == text.size();
}

}  // namespace cgt
