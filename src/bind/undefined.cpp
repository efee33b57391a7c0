// What is said of a name that means nothing.

#include <algorithm>
#include <array>
#include <numeric>

#include "base/format.h"
#include "base/unicode.h"
#include "bind/binder.h"

namespace cgt {
namespace {

// Looking for a near spelling is quadratic, so a file full of unknown names stops getting suggestions.
constexpr std::size_t most_spelling_work = 2'000'000;
constexpr std::size_t longest_spelling = 48;

char lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }

/// The Damerau-Levenshtein distance, ignoring case.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::array<std::array<std::uint8_t, longest_spelling + 1>, 3> rows{};
  std::iota(rows[0].begin(), rows[0].end(), 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    auto& row = rows[i % 3];
    const auto& above = rows[(i + 2) % 3];
    row[0] = static_cast<std::uint8_t>(i);
    for (std::size_t j = 1; j <= b.size(); ++j) {
      int best = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (lower(a[i - 1]) == lower(b[j - 1]) ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        best = std::min(best, rows[(i + 1) % 3][j - 2] + 1);
      }
      row[j] = static_cast<std::uint8_t>(best);
    }
  }
  return rows[a.size() % 3][b.size()];
}

}  // namespace

bool Binder::is_first_complaint(NodeId id) {
  progress_.broken = true;
  return std::exchange(complained_in_[tree_.symbol(id)], statement_) != statement_ && !document_.names_unknown_;
}

void Binder::report_undefined(NodeId id) {
  if (!is_first_complaint(id)) return;
  const std::string_view name = tree_.name(id);
  const std::string shown = shorten(name, 60);
  Diagnostic diagnostic(Code::undefined_name, tree_.span(id), formatted("`{}` is not defined", shown));
  if (document_.definition(id) != nullptr) {
    diagnostic.message = formatted("`{}` has no value, since its definition has an error", shown);
  } else if (name.ends_with("ⁿ") || name.ends_with("ᵏ") || name.ends_with("ᵐ") || name.ends_with("ⁱ")) {
    diagnostic.note("only digits may be raised; write 2^n");
  } else {
    const bool may_define = offer_let(id, diagnostic);
    const bool is_explained = point_to_hidden_definition(id, diagnostic) || offer_product(id, diagnostic) ||
                              point_to_later_clause(id, diagnostic) ||
                              (!may_define && offer_our_spelling(id, diagnostic));
    if (!is_explained) {
      if (const std::string_view near = nearest_spelling(name, false); !near.empty()) {
        diagnostic.message += formatted("; did you mean `{}`?", near);
        diagnostic.fix(formatted("write {}", near), tree_.span(id), std::string(near));
      } else if (!may_define && name.size() == 1 && !in_function_) {
        diagnostic.note(formatted("define it above with `let {0} = …`, or give it a range with `for {0} in …`", name));
      }
    }
  }
  document_.diagnostics_.push_back(std::move(diagnostic));
}

void Binder::report_unknown_citation(NodeId id) {
  if (!is_first_complaint(id)) return;
  const std::string_view name = tree_.name(id);
  Diagnostic diagnostic(Code::undefined_name, tree_.span(id),
                        formatted("`{}` is neither a reason nor an earlier theorem", shorten(name, 60)));
  const NodeId theorem = document_.statements_[statement_].theorem;
  const NodeId own_name = theorem == no_node ? no_node : tree_.theorem(theorem).name;
  if (own_name != no_node && tree_.symbol(own_name) == tree_.symbol(id)) {
    diagnostic.message = formatted("`{}` cannot be cited in its own proof", shorten(name, 60));
    diagnostic.note("for a smaller case of it, write `by induction`");
  } else if (const std::string_view near = nearest_spelling(name, true); !near.empty()) {
    diagnostic.message += formatted("; did you mean `{}`?", near);
    diagnostic.fix(formatted("write {}", near), tree_.span(id), std::string(near));
  } else {
    diagnostic.note(
        "the reasons are definition, domination, reversibility, simplicity, translation, mex, nim_sum, gift_horse and "
        "induction; put any "
        "other in quotes");
  }
  document_.diagnostics_.push_back(std::move(diagnostic));
}

/// For `G = …` or `f(n) = …`, which claim where the writer may have meant to define.
bool Binder::offer_let(NodeId id, Diagnostic& diagnostic) const {
  const BoundStatement& statement = document_.statements_[statement_];
  if (tree_.kind(statement.node) != NodeKind::claim || statement.span.begin != tree_.span(id).begin) return false;
  const NodeId chain = Item(tree_, tree_.child(statement.node)).body;
  if (tree_.kind(chain) != NodeKind::chain || tree_[tree_.child(chain, 1)].as<Relation>() != Relation::equal) {
    return false;
  }
  const NodeId side = tree_.child(chain);
  const std::span<const NodeId> parts = tree_.children(side);
  const auto is_name = [&](NodeId part) { return tree_.kind(part) == NodeKind::name; };
  if (side != id && (tree_.kind(side) != NodeKind::call || !std::all_of(parts.begin(), parts.end(), is_name))) {
    return false;
  }
  // In `stop(G) = 7`, where G has a value, the writer meant to call a function, and `let` would check nothing.
  const auto has_meaning = [&](NodeId part) { return meanings_[tree_.symbol(part)].use.definition != nullptr; };
  if (side != id && std::any_of(parts.begin() + 1, parts.end(), has_meaning)) return false;
  diagnostic.note("`=` makes a claim; a definition starts with `let`");
  if (tree_[chain].child_count == 3 && chain == tree_.child(statement.node)) {
    diagnostic.fix(formatted("add `let` to define {}", shorten(tree_.name(id), 60)),
                   {statement.span.begin, statement.span.begin}, "let ");
  }
  return true;
}

bool Binder::point_to_hidden_definition(NodeId id, Diagnostic& diagnostic) {
  const auto found = definitions_by_symbol_.find(tree_.symbol(id));
  if (found == definitions_by_symbol_.end()) {
    if (theorems_[tree_.symbol(id)] == nullptr) return false;
    diagnostic.note("a theorem has that name, and can only be cited, after `by`");
    return true;
  }
  const Definition& definition = *found->second.front();
  if (definition.statement == statement_) {
    diagnostic.note("only a function may use its own name; a game that is its own option needs `let loopy`");
    return true;
  }
  const bool in_other_proof =
      definition.theorem != no_node && definition.theorem != document_.statements_[statement_].theorem;
  diagnostic.related.push_back({nullptr, tree_.span(definition.declared),
                                in_other_proof ? "this definition is inside a proof, and ends at its `qed`"
                                               : "it is defined further down, but a name means its definition above"});
  return true;
}

/// For `mn`, where `m` and `n` are variables.
bool Binder::offer_product(NodeId id, Diagnostic& diagnostic) {
  const std::string_view name = tree_.name(id);
  const auto is_variable = [&](std::string_view letter) {
    const Symbol symbol = symbol_for(letter);
    return symbol != none && meanings_[symbol].variable != none;
  };
  if (name.size() != 2 || !is_variable(name.substr(0, 1)) || !is_variable(name.substr(1))) return false;
  diagnostic.note(formatted("for the product, write {} * {}", name[0], name[1]));
  return true;
}

std::string_view Binder::nearest_spelling(std::string_view name, bool of_theorem) {
  if (name.size() > longest_spelling || spelling_work_ > most_spelling_work) return {};
  std::string_view nearest;
  std::size_t least = (to_code_points(name).size() + 1) / 3 + 1;
  const auto consider = [&](std::string_view candidate) {
    if (candidate.size() > longest_spelling || candidate.size() >= name.size() + least ||
        name.size() >= candidate.size() + least) {
      return;
    }
    spelling_work_ += 10;
    if (const std::size_t distance = edit_distance(name, candidate); distance < least && candidate != name) {
      least = distance;
      nearest = candidate;
    }
  };
  spelling_work_ += tree_.symbol_count();
  for (Symbol symbol = 0; symbol < tree_.symbol_count(); ++symbol) {
    const Meaning& meaning = meanings_[symbol];
    if (of_theorem ? theorems_[symbol] != nullptr : meaning.variable != none || meaning.use.definition != nullptr) {
      consider(tree_.spelling(symbol));
    }
  }
  const auto consider_exports = [&](const std::shared_ptr<const Document>& other) {
    if (!other) return;
    spelling_work_ += other->exports().size();
    for (const Definition* each : other->exports()) {
      if ((each->kind == Definition::Kind::theorem) == of_theorem) consider(each->name());
    }
  };
  consider_exports(document_.prelude_);
  for (const Import& import : document_.imports_) consider_exports(import.document);
  if (of_theorem) {
    for (int i = 0; i < static_cast<int>(Reason::text); ++i) consider(spelling_of(static_cast<Reason>(i)));
  } else {
    for (const Vocabulary::Word& word : vocabulary_.words()) consider(word.name);
  }
  return nearest;
}

}  // namespace cgt
