// A rename is tried on copies of the files, and refused unless every name still means what it did.

#include <algorithm>
#include <filesystem>

#include "base/format.h"
#include "base/unicode.h"
#include "bind/bind.h"
#include "eval/builtins/builtin.h"
#include "ide/navigation.h"
#include "paper/formula_names.h"
#include "syntax/names.h"
#include "syntax/parse.h"

namespace cgt::ide {
namespace {

bool means_the_same(const Document& before, const Document& after, NodeId id) {
  const Binding& was = before.binding(id);
  const Binding& is = after.binding(id);
  if (was.kind != is.kind || before.tree()[id].op != after.tree()[id].op ||
      before.tree().kind(id) != after.tree().kind(id))
    return false;
  if (was.kind != Binding::Kind::definition) return was.index == is.index;
  return is_same(declaration_of(before, id), declaration_of(after, id));
}

[[noreturn]] void refuse(const Source& source, Span place, std::string_view why) {
  throw RenameRefused(formatted("{} (line {} of {})", why, source.line_of(place.begin) + 1,
                                std::filesystem::path(source.path()).filename().string()));
}

/// A use in a statement that could not be parsed would be left behind.
void check_broken_statements(const Document& document, std::string_view old_name) {
  const Tree& tree = document.tree();
  for (NodeId id = 0; id < tree.size(); ++id) {
    if (tree.kind(id) != NodeKind::broken) continue;
    for (const Token& token : tree.tokens(tree.span(id))) {
      if (token.kind == TokenKind::name && normal_name(document.source().text(token.span)) == old_name) {
        refuse(document.source(), token.span,
               "the name is also in a statement with a syntax error, which must be mended first");
      }
    }
  }
}

/// TeX reads `x_10` as x_1 and then 0, so not every name can stand in a formula.
void check_formulas(const Document& before, const Document& after, const FileSystem& files, const Declaration& renamed,
                    const std::string& name) {
  Budget unlimited;
  const std::vector<FormulaName> was = names_in_formulas(before.source(), files, unlimited);
  const std::vector<FormulaName> is = names_in_formulas(after.source(), files, unlimited);
  const std::string normal = normal_name(name);
  for (std::size_t i = 0; i < was.size(); ++i) {
    const bool is_renamed = was[i].name == renamed.document->tree().name(renamed.node) &&
                            is_same(declaration_in_formula(before, was[i].name, was[i].span.begin), renamed);
    if (i >= is.size() || is[i].name != (is_renamed ? normal : was[i].name))
      refuse(before.source(), was[i].span, formatted("a formula would not read {} as one name", shorten(name, 40)));
    if (is[i].name == normal && !is_same(declaration_in_formula(before, was[i].name, was[i].span.begin),
                                         declaration_in_formula(after, normal, is[i].span.begin))) {
      refuse(before.source(), was[i].span,
             formatted("the name {} would change what `{}` means in a formula", shorten(name, 40), was[i].name));
    }
  }
}

}  // namespace

std::vector<Occurrence> rename(const Declaration& declaration, const std::string& name, const Scope& scope) {
  const Documents& documents = scope.documents;
  if (!is_name(name)) throw RenameRefused(formatted("\"{}\" is not a name, or is reserved", shorten(name, 40)));
  std::vector<Occurrence> places = occurrences(declaration, scope);
  for (const Occurrence& place : places) {
    if (place.is_from_macro) refuse(*place.source, place.span, "a macro writes this name in a formula");
  }
  FileSystem files;
  std::vector<std::shared_ptr<const Source>> renamed;
  for (const std::shared_ptr<const Document>& document : documents) {
    std::vector<Edit> edits;
    for (const Occurrence& place : places) {
      if (place.source == document->shared_source()) edits.push_back({place.span, name});
    }
    files.open(renamed.emplace_back(
        std::make_shared<const Source>(document->source().path(), document->source().edited(std::move(edits)))));
  }
  const std::string home = identity_of(declaration.document->source().path());
  const bool is_variable = declaration.document->variable(declaration.node) != nullptr;
  for (std::size_t i = 0; i < documents.size(); ++i) {
    const Document& before = *documents[i];
    const std::vector<std::string>& used = before.dependencies();
    if (identity_of(before.source().path()) != home && std::find(used.begin(), used.end(), home) == used.end())
      continue;
    if (!is_variable) check_broken_statements(before, declaration.document->tree().name(declaration.node));
    const std::shared_ptr<const Document> after = load_document(renamed[i], files, vocabulary());
    for (NodeId id = 0; id < before.tree().size(); ++id) {
      if (id < after->tree().size() && means_the_same(before, *after, id)) continue;
      refuse(before.source(), before.tree().span(id),
             formatted("the name {} would change what `{}` means", shorten(name, 40), shorten(before.text(id), 40)));
    }
    if (scope.formulas != nullptr && !is_variable) check_formulas(before, *after, *scope.formulas, declaration, name);
  }
  return places;
}

}  // namespace cgt::ide
