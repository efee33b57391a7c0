#include "paper/link.h"

#include <algorithm>

#include "base/format.h"
#include "bind/bind.h"
#include "eval/call.h"
#include "explain/findings/false_link.h"
#include "explain/statements/statement.h"
#include "paper/formula_fix.h"
#include "syntax/readings.h"

namespace cgt {
namespace {

LinkResult passed_over(std::string reason) { return {LinkResult::Kind::passed_over, std::move(reason)}; }

bool is_one_statement(const Document& document) {
  return document.statements().size() == 1 && !document.statements()[0].broken;
}

bool is_whole(const Value& value) { return value.is(Value::Kind::number) && value.number().is_integer(); }

/// Whether its numerals look like those of a nim-sum that is worked in binary.
bool may_be_binary(std::string_view text) {
  bool all_are = true;
  std::size_t longest = 0;
  for (std::size_t at = 0; (at = text.find_first_of("0123456789", at)) < text.size();) {
    const std::string_view numeral = text.substr(at, text.find_first_not_of("0123456789", at) - at);
    const bool is_binary = numeral.find_first_not_of("01") == std::string_view::npos;
    all_are &= is_binary;
    if (is_binary) longest = std::max(longest, numeral.size());
    at += numeral.size();
  }
  return longest > (all_are ? 1U : 2U);
}

class LinkJudge {
 public:
  LinkJudge(const Paper& paper, const FormulaLink& link)
      : paper_(paper),
        interpreter_(paper.interpreter),
        link_(link),
        chain_(link.chain),
        left_(chain_.sides[link.left]),
        right_(chain_.sides[link.right]),
        sign_(chain_.signs[link.right - 1]),
        is_congruence_(chain_.modulus && (link.relation == Relation::equal || link.relation == Relation::not_equal)),
        claim_(claim_of(left_.text, link.relation, right_.text)) {}

  LinkResult judge() {
    if (is_membership() && !right_.is_outcome) return passed_over("`\\in` is read only before an outcome class");
    const std::shared_ptr<const Document> document = paper_.load(claim_);
    if (!is_one_statement(*document)) {
      return passed_over(document->diagnostics().empty() ? "it cannot be read" : document->diagnostics()[0].message);
    }
    return is_congruence_ || !link_.range.empty() ? judge_as_statement(*document) : judge_one_case(*document);
  }

 private:
  bool is_membership() const { return link_.relation == Relation::member || link_.relation == Relation::not_member; }

  std::string claim_of(std::string_view left, Relation relation, std::string_view right) const {
    std::string claim = formatted("{} {} {}", left, spelling_of(relation), right);
    if (is_congruence_) claim += formatted(" (mod {})", chain_.modulus->text);
    return link_.range.empty() ? claim : formatted("{} {}", claim, link_.range);
  }

  LinkResult judge_one_case(const Document& document) {
    const BoundStatement& statement = document.statements()[0];
    Wording wording(interpreter_, document, statement, paper_.settings);
    const Chain chain(interpreter_, wording.frame, document.tree().child(statement.node));
    if (chain.error()) return passed_over(chain.error()->what());
    if (chain.link_count() != 1 || !are_comparable(chain.side(0), chain.side(1)))
      return passed_over("its sides are not games");
    if (chain.holds(interpreter_, wording.frame, 0)) return {LinkResult::Kind::holds, claim_};

    const Link link = chain.link(0);
    std::string doubt = doubt_from_context();
    if (doubt.empty()) doubt = doubt_from_values(link);
    if (doubt.empty() && !respellings_that_hold(wording, link).empty()) doubt = "it is true by another convention";
    if (!doubt.empty()) return passed_over(std::move(doubt));
    Diagnostic diagnostic = describe_false_link(wording, {}, link);
    const auto judge = [&](std::string_view a, Relation sign, std::string_view b) {
      return holds(claim_of(a, sign, b));
    };
    const FalseFormula formula{paper_.source, paper_.macros, chain_, link_.left, link_.right, judge};
    if (std::optional<Fix> fix =
            right_.is_outcome || left_.is_outcome ? std::nullopt : fix_for_formula(wording, link, formula)) {
      diagnostic.fixes.push_back(*std::move(fix));
    }
    return failure(std::move(diagnostic));
  }

  LinkResult judge_as_statement(const Document& document) {
    Verdict verdict = verdict_on(document);
    if (verdict.status == Status::held) return {LinkResult::Kind::holds, claim_};
    const auto found = std::ranges::find(verdict.diagnostics, Code::false_claim, &Diagnostic::code);
    if (found == verdict.diagnostics.end()) {
      return passed_over(verdict.diagnostics.empty() ? "it could not be decided" : verdict.diagnostics[0].message);
    }
    std::string doubt = doubt_from_context();
    if (doubt.empty() && holds_with_multiples(document)) doubt = "it is true by another convention";
    if (!doubt.empty()) return passed_over(std::move(doubt));
    // They are places in the fragment.
    found->fixes.clear();
    found->related.clear();
    return failure(std::move(*found));
  }

  Verdict verdict_on(const Document& document) const {
    Verdict verdict;
    check_statement(interpreter_, document, document.statements()[0], paper_.settings, verdict);
    return verdict;
  }

  /// Nothing if it cannot be judged.
  std::optional<bool> holds(std::string_view claim) const {
    const std::shared_ptr<const Document> document = paper_.load(claim);
    if (!is_one_statement(*document)) return std::nullopt;
    const Verdict verdict = verdict_on(*document);
    if (verdict.status == Status::held) return true;
    const bool is_false = std::ranges::count(verdict.diagnostics, Code::false_claim, &Diagnostic::code) > 0;
    return is_false ? std::optional(false) : std::nullopt;
  }

  /// With `n\uparrow` as n ups.
  bool holds_with_multiples(const Document& document) const {
    std::vector<Edit> edits;
    for (NodeId id = 0; id < document.tree().size(); ++id) {
      if (document.tree()[id].convention != Convention::arrow_multiplies) continue;
      const Edit edit = respelled(document.source(), document.tree(), id);
      if (edits.empty() || edits.back().span.end <= edit.span.begin) edits.push_back(edit);
    }
    return !edits.empty() && holds(document.source().edited(std::move(edits))) != false;
  }

  bool are_comparable(const Value& a, const Value& b) const {
    const auto is_sure = [](const Value& side) { return side.is(Value::Kind::number) || side.is(Value::Kind::game); };
    if (is_membership()) return is_sure(a) || a.is(Value::Kind::set);
    if (a.is(Value::Kind::outcome) && b.is(Value::Kind::outcome)) return !left_.is_outcome || !right_.is_outcome;
    return (is_sure(a) && (is_sure(b) || b.is(Value::Kind::set))) || (is_sure(b) && a.is(Value::Kind::set));
  }

  // One false alarm costs more than one missed slip. These give the reason not to report a false link, if there is one.

  std::string doubt_from_context() const {
    const auto is_ignored = [&](std::uint32_t place) {
      return paper_.source.text(paper_.source.line(paper_.source.line_of(place))).find("cgt: ignore") !=
             std::string_view::npos;
    };
    const bool is_about_name = (chain_.head && link_.left == 0) || left_.is_variable || right_.is_variable;
    const bool is_lone =
        chain_.signs.size() == 1 && link_.relation != Relation::equal && link_.relation != Relation::member;
    if (is_ignored(sign_.span.begin)) return "its line says `cgt: ignore`";
    if (link_.lead == Lead::supposes || (link_.lead == Lead::defines && !chain_.is_definition))
      return "it is supposed or denied, not claimed";
    if (link_.lead == Lead::picks && is_about_name) return "it picks a case";
    if (link_.lead == Lead::mentions && is_about_name && link_.range.empty())
      return "it may give the name another value";
    if (link_.range.empty() &&
        is_counterfactual(paper_.prose.substr(0, link_.formula.begin), paper_.prose.substr(link_.formula.end))) {
      return "its sentence may not claim it";
    }
    if (!link_.is_first_chain && (left_.is_variable || right_.is_variable)) return "it may be a condition";
    if (is_lone && link_.range.empty()) return "a lone inequality may be denied in words";
    if (link_.may_have_modulus && !is_congruence_) return "it may be a congruence";
    // Games that are equal under misère play are equal under normal play too.
    const bool is_plain_equation =
        link_.relation == Relation::equal && !sign_.is_loose && !left_.is_outcome && !right_.is_outcome;
    if (paper_.is_about_misere && !is_congruence_ && link_.range.empty() && !is_plain_equation)
      return "the paper speaks of misère play";
    for (std::size_t i = link_.right; i < chain_.signs.size(); ++i) {
      if (chain_.signs[i].relation == Relation::member && !chain_.sides[i + 1].is_outcome)
        return "it may hold within the set after `\\in`";
    }
    if ((left_.has_nim_notation || right_.has_nim_notation) && link_.range.empty() &&
        claim_.find("mex") == std::string::npos && may_be_binary(claim_)) {
      return "its numerals may be binary";
    }
    const bool has_stars = !left_.doubtful_stars.empty() || !right_.doubtful_stars.empty();
    if (has_stars && holds(claim_of(left_.with_products(), link_.relation, right_.with_products())) == true) {
      return "it is true if `*` is a product";
    }
    return {};
  }

  std::string doubt_from_values(const Link& link) const {
    if (sign_.is_loose && is_whole(link.left) && is_whole(link.right) && !chain_.has_game_notation())
      return "it may be a congruence";
    bool is_plain = chain_.has_game_notation() || link.left.is(Value::Kind::game) || link.right.is(Value::Kind::game);
    for (const FormulaSide* side : {&left_, &right_}) {
      is_plain |= side->has_nim_notation;
      for (const std::string& name : side->names) {
        const PaperNames::Entry entry = paper_.names.find(name);
        is_plain |= entry.is_from_formula ? entry.has_game_notation : !left_.has_arithmetic && !right_.has_arithmetic;
      }
    }
    if (is_plain) return {};
    if (left_.is_outcome || right_.is_outcome) return "a whole number may stand for a heap";
    return "whole numbers may add or multiply as nimbers do";
  }

  LinkResult failure(Diagnostic diagnostic) const {
    const Span sign = sign_.span;
    const bool on_one_line = paper_.source.line_of(left_.span.begin) == paper_.source.line_of(sign.begin);
    diagnostic.span = {std::min(on_one_line ? left_.span.begin : sign.begin, sign.begin),
                       std::max(right_.span.end, sign.end)};
    diagnostic.severity = Severity::warning;
    return {LinkResult::Kind::fails, claim_, std::move(diagnostic)};
  }

  const Paper& paper_;
  Interpreter& interpreter_;
  const FormulaLink& link_;
  const FormulaChain& chain_;
  const FormulaSide& left_;
  const FormulaSide& right_;
  const FormulaChain::Sign& sign_;
  bool is_congruence_;
  std::string claim_;
};

}  // namespace

std::shared_ptr<const Document> Paper::load(std::string_view text) const {
  // Any LaTeX command has that effect, and this one is a blank.
  return load_fragment("\\," + std::string(text), vocabulary(),
                       [&](std::string_view name) { return names.find(name).definition; });
}

LinkResult judge_link(const Paper& paper, const FormulaLink& link) {
  Calculator& calc = paper.interpreter.calculator();
  Budget& whole = calc.budget();
  Budget budget = whole.within(paper.settings.timeout);
  const BudgetScope scope(calc, budget);
  try {
    return LinkJudge(paper, link).judge();
  } catch (const EvalError& error) {
    return passed_over(error.what());
  } catch (const std::runtime_error& error) {
    return passed_over(error.what());
  } catch (const Interrupted& interrupted) {
    whole.check();
    return passed_over(interrupted.what());
  }
}

}  // namespace cgt
