#include "fuzz/targets.h"

#include <cstdio>
#include <cstdlib>
#include <nlohmann/json.hpp>

#include "base/error.h"
#include "base/unicode.h"
#include "bind/bind.h"
#include "draw/draw.h"
#include "eval/builtins/builtin.h"
#include "explain/statements/statement.h"
#include "game/position.h"
#include "ide/completion.h"
#include "ide/outline.h"
#include "lsp/framing.h"
#include "lsp/json.h"
#include "lsp/uri.h"
#include "paper/math.h"
#include "rules/catalogue.h"
#include "support/trees.h"
#include "syntax/format.h"
#include "syntax/reparse.h"

namespace cgt::fuzz {
namespace {

void require(bool holds, const char* promise) {
  if (holds) return;
  std::fprintf(stderr, "broken promise: %s\n", promise);
  std::abort();
}

Budget brief_budget() {
  Budget::Limits limits;
  limits.deadline = Budget::after(Budget::Seconds(0.003));
  return Budget(limits);
}

void require_in_place(const Source& source, const std::vector<Diagnostic>& diagnostics) {
  const auto require_span = [&](Span span) {
    require(span.begin <= span.end && span.end <= source.text().size(), "a span lies in its file");
    require(is_utf8(source.text(span)), "a span cuts no character");
  };
  for (const Diagnostic& diagnostic : diagnostics) {
    require_span(diagnostic.span);
    require(is_utf8(diagnostic.message), "a message is text");
    for (const Fix& fix : diagnostic.fixes) {
      for (const Edit& edit : fix.edits) require_span(edit.span);
    }
  }
}

/// The path is in a folder that does not exist, so an import or an \input finds nothing beside it.
void check_file(const std::shared_ptr<const Source>& source) {
  const std::string tidy = format_source(*source);
  require(format_source(Source(source->path(), tidy)) == tidy, "formatting twice is formatting once");

  const FileSystem files;
  const std::shared_ptr<const Document> document = load_document(source, files, vocabulary());
  require_in_place(*source, document->diagnostics());
  ide::colours(*document);
  ide::outline(*document);
  ide::signature_help(*document, static_cast<std::uint32_t>(source->text().size() / 2));

  Engine engine;
  SharedDefinitions shared;
  Interpreter interpreter(engine, shared);
  Budget budget = brief_budget();
  const Interpreter::Turn turn(interpreter, budget);
  try {
    for (const BoundStatement& statement : document->statements()) {
      Verdict verdict;
      check_statement(interpreter, *document, statement, {}, verdict);
      require_in_place(*source, verdict.diagnostics);
    }
    Verdict verdict;
    if (file_type_of(source->path()) != FileType::cgt) judge_formulas(interpreter, document, files, {}, verdict);
    require_in_place(*source, verdict.diagnostics);
  } catch (const Interrupted&) {
  }
}

void cgt_text(std::string_view bytes) {
  const auto source = std::make_shared<const Source>(Source::from_bytes("/nonexistent/a.cgt", std::string(bytes)));
  check_file(source);
  const std::string around = "1\n2\n3\n4\n5\n6\n7\n8\n9\n";
  const Source before("a.cgt", around + around);
  const Source after("a.cgt", around + source->text() + around);
  require(test::everything_in(reparse(after, before, parse(before).tree)) == test::everything_in(parse(after)),
          "an edit is parsed as the whole file would be");
}

void documents(std::string_view bytes) {
  for (const char* path : {"/nonexistent/a.md", "/nonexistent/a.tex"}) {
    check_file(std::make_shared<const Source>(Source::from_bytes(path, std::string(bytes))));
  }
}

/// The first byte chooses the ruleset.
void boards(std::string_view bytes) {
  if (bytes.empty()) return;
  const CatalogueEntry& entry = catalogue()[static_cast<unsigned char>(bytes[0]) % catalogue().size()];
  std::vector<Datum> arguments{Datum::of_string(repair_utf8(bytes.substr(1)))};
  arguments.resize(std::max<std::size_t>(entry.least_arguments, 1), Datum::of_integer(bytes.size()));
  Engine engine;
  Budget budget = brief_budget();
  Calculator calc(engine, budget);
  try {
    const Form game = position_from(calc, Datum::of_call(std::string(entry.name), arguments));
    draw(calc, game, {});
    for (const Form option : options(calc, game, Player::left)) {
      const Position* position = position_of(calc, option);
      require(position == nullptr || position_from(calc, position->describe()) == option, "a position reads back");
    }
    value_of(calc, game);
  } catch (const DomainError&) {
  } catch (const LimitError&) {
  } catch (const Interrupted&) {
  }
}

std::vector<std::string> contents_of(std::string_view bytes, std::size_t piece) {
  lsp::FrameReader reader;
  std::vector<std::string> contents;
  for (std::size_t at = 0; at < bytes.size(); at += piece) {
    reader.feed(bytes.substr(at, piece));
    while (std::optional<lsp::Frame> frame = reader.next()) {
      if (frame->problem.empty()) contents.push_back(std::move(frame->content));
    }
  }
  return contents;
}

void framing(std::string_view bytes) {
  const std::string quoted = lsp::json_text(bytes);
  require(contents_of(lsp::framed(quoted), 7) == std::vector{quoted}, "a message may quote any text");
  std::vector<std::string> contents = contents_of(bytes, bytes.size());
  require(contents == contents_of(bytes, 3), "messages do not depend on how the bytes arrive");
  contents.emplace_back(bytes);
  for (const std::string& content : contents) {
    try {
      require(is_utf8(lsp::json_text(lsp::parse_json(content))), "what is read can be written");
    } catch (const lsp::ProtocolError&) {
    }
    if (const auto path = lsp::path_of_uri(content))
      require(lsp::path_of_uri(lsp::uri_of_path(*path)) == path, "a path survives its URI");
  }
}

}  // namespace

Target target_named(std::string_view name) {
  return name == "cgt"         ? cgt_text
         : name == "boards"    ? boards
         : name == "documents" ? documents
         : name == "framing"   ? framing
                               : nullptr;
}

}  // namespace cgt::fuzz
