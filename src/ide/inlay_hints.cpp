#include "ide/inlay_hints.h"

#include <algorithm>
#include <unordered_set>

#include "base/unicode.h"
#include "eval/value_text.h"
#include "explain/phrases.h"
#include "verdict/inspector.h"

namespace cgt::ide {
namespace {

constexpr std::size_t label_length = 48;
constexpr Budget::Seconds for_one_value{0.1};
constexpr Budget::Seconds for_all_values{1};

void add_definitions(const Context& context, const std::vector<const BoundStatement*>& lets,
                     std::vector<InlayHint>& hints) {
  std::vector<InlayHint> found;
  context.inspect(for_all_values, [&](Inspector& inspector) {
    found.clear();
    Calculator& calc = inspector.calculator();
    for (const BoundStatement* let : lets) {
      calc.budget().check();
      context.attempt(calc, for_one_value, [&] {
        const Inspector::Sight sight = inspector.value(let->definition->declared);
        if (!sight || !sight.case_text.empty()) return;
        const std::string text = short_value_text(calc, sight.value, label_length, context.style()).text;
        if (without_blanks(text) == without_blanks(context.document().text(let->definition->body))) return;
        found.push_back({let->span.end, "= " + printable(text)});
      });
    }
  });
  hints.insert(hints.end(), found.begin(), found.end());
}

/// The statements of the definitions that holes ask about. The hint after `let G = …` would answer `G = ?`.
std::unordered_set<std::size_t> asked_about(const Document& document) {
  std::unordered_set<std::size_t> asked;
  for (const BoundStatement& statement : document.statements()) {
    if (statement.has_hole) asked.insert(statement.needs.begin(), statement.needs.end());
  }
  return asked;
}

}  // namespace

std::vector<InlayHint> inlay_hints(const Context& context, Span range, HintKinds kinds) {
  const Document& document = context.document();
  const Tree& tree = document.tree();
  const Report report = context.check.report();
  const std::unordered_set<std::size_t> asked = asked_about(document);
  std::vector<InlayHint> hints;
  std::vector<const BoundStatement*> lets;
  for (std::size_t index = 0; index < report.statements.size(); ++index) {
    const StatementReport& result = report.statements[index];
    const BoundStatement& statement = document.statements()[index];
    if (result.span.end < range.begin || result.span.begin > range.end) continue;
    const NodeKind kind = tree.kind(statement.node);
    if (result.status == Status::held && kinds.claims) {
      const std::uint32_t end = kind == NodeKind::play ? tree.span(tree.child(statement.node)).end : result.span.end;
      hints.push_back({end, result.proof ? "✓ proved" : result.ranged ? "✓ " + counted(result.cases, "case") : "✓"});
    } else if (!result.value.empty() && (statement.has_hole ? kinds.holes : kinds.values) &&
               without_blanks(result.value) != without_blanks(document.text(statement.node))) {
      const char* lead = !statement.has_hole ? "= " : "? is ";
      hints.push_back({result.span.end, lead + printable(shorten(result.value, label_length))});
    } else if (kind == NodeKind::let && result.status == Status::done && kinds.values &&
               (kinds.holes || !asked.contains(index))) {
      lets.push_back(&statement);
    }
  }
  for (const ProofReport& proof : report.proofs) {
    const bool is_shown = kinds.claims && proof.qed.end >= range.begin && proof.qed.begin <= range.end;
    if (is_shown && proof.completeness == Completeness::complete) hints.push_back({proof.qed.end, "✓ complete"});
  }
  if (!lets.empty()) add_definitions(context, lets, hints);
  std::stable_sort(hints.begin(), hints.end(),
                   [](const InlayHint& a, const InlayHint& b) { return a.offset < b.offset; });
  return hints;
}

}  // namespace cgt::ide
