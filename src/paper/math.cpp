#include "paper/math.h"

#include <algorithm>
#include <unordered_set>
#include <unordered_map>

#include "base/format.h"
#include "base/unicode.h"
#include "bind/bind.h"
#include "eval/builtins/builtin.h"
#include "explain/findings/false_link.h"
#include "paper/formula_fix.h"
#include "paper/formulas.h"
#include "paper/macros.h"
#include "paper/reading.h"
#include "paper/typography.h"
#include "syntax/parse.h"

namespace cgt {
namespace {

constexpr std::uint32_t longest_formula = 100'000;

void add_text(TexTokens& tokens, std::uint32_t place) {
  for (const std::string_view text : {"\\text", "{", "}"}) tokens.push_back({text, {place, place}});
}

bool has_modulus(const TexTokens& tokens) {
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (is_one_of(tokens[i], {"\\pmod", "\\mod", "\\bmod", "\\pod"})) return true;
    if (i > 1 && tokens[i - 2].text == "m" && tokens[i - 1].text == "o" && tokens[i].text == "d") return true;
  }
  return false;
}

class FormulaJudge {
 public:
  FormulaJudge(Interpreter& interpreter, std::shared_ptr<const Document> paper, const FileSystem& files,
               const Settings& settings, Verdict& verdict)
      : interpreter_(interpreter), paper_(std::move(paper)), files_(files), settings_(settings), verdict_(verdict) {
    // Only the last meaning of a name is at hand, so one that has several is known only after that.
    for (const Definition* definition : paper_->exports()) {
      if (definition->kind != Definition::Kind::theorem && !definition->broken) known_from_[definition->name()] = 0;
    }
    std::unordered_set<std::string_view> seen;
    for (const Definition& definition : paper_->definitions()) {
      if (definition.theorem != no_node || definition.kind == Definition::Kind::theorem) continue;
      const auto known = known_from_.find(definition.name());
      if (!seen.insert(definition.name()).second && known != known_from_.end())
        known->second = paper_->tree().span(definition.node).end;
    }
  }

  void run() {
    const Source& source = paper_->source();
    const bool is_markdown = file_type_of(source.path()) == FileType::markdown;
    const Embedded file = is_markdown ? scan_markdown(source) : scan_tex(source.text());
    Macros& macros = macros_.emplace(source, file.hidden, files_, interpreter_.calculator().budget());
    const std::vector<Span> formulas = find_formulas(file, is_markdown);
    for (std::size_t i = 0; i < formulas.size(); ++i) {
      const Span span = formulas[i];
      is_checked_ = false;
      obstacle_.clear();
      if (span.size() > longest_formula) {
        pass_over("it is too long");
      } else if (is_followed_by_modulus(file.text, span)) {
        pass_over("it is a congruence");
      } else {
        TexTokens tokens;
        if (i > 0 && is_one_expression(file.text, formulas[i - 1], span)) add_text(tokens, span.begin);
        TexReader reader(std::string_view(file.text).substr(0, span.end), span.begin);
        for (TexToken token = reader.next(); !token.text.empty(); token = reader.next()) tokens.push_back(token);
        if (i + 1 < formulas.size() && is_one_expression(file.text, span, formulas[i + 1])) add_text(tokens, span.end);
        judge_formula(span, macros.expanded(std::move(tokens)));
      }
      if (is_checked_) {
        ++verdict_.cases;
      } else {
        verdict_.passed_over.push_back({span, obstacle_.empty() ? "it has no relation" : obstacle_});
      }
    }
    verdict_.status = Status::done;
  }

 private:
  void pass_over(std::string reason) {
    if (obstacle_.empty()) obstacle_ = std::move(reason);
  }

  /// The text starts with a LaTeX blank, so that its bare braces only group.
  std::shared_ptr<const Document> load(const std::string& text) const {
    return load_document(std::make_shared<const Source>("formula.cgt", "\\," + text), files_, vocabulary(), paper_);
  }

  void judge_formula(Span span, const std::optional<TexTokens>& tokens) {
    if (!tokens) return pass_over("its macros cannot be expanded");
    if (has_modulus(*tokens)) return pass_over("it is a congruence");
    const auto is_known = [&](const std::string& name) {
      const auto known = known_from_.find(name);
      return known != known_from_.end() && known->second <= span.begin;
    };
    for (const FormulaChain& chain : read_formula(*tokens, is_known)) judge_chain(chain);
  }

  enum class Fitness { usable, unknown, unreadable };

  Fitness fitness_of(const FormulaSide& side) {
    if (!side.obstacle.empty()) return pass_over(side.obstacle), Fitness::unreadable;
    const std::shared_ptr<const Document> document = load(side.text);
    const Tree& tree = document->tree();
    const std::vector<BoundStatement>& statements = document->statements();
    const bool is_value = statements.size() == 1 && tree.kind(statements[0].node) == NodeKind::claim &&
                          tree.kind(tree.child(statements[0].node)) >= NodeKind::sum;
    if (!is_value) {
      pass_over(document->diagnostics().empty() ? "a side is no value" : document->diagnostics()[0].message);
      return Fitness::unreadable;
    }
    if (side.unknown_name.empty() && !statements[0].broken) return Fitness::usable;
    pass_over(side.unknown_name.empty() ? "it has a name that no cgt block defines"
                                        : formatted("no cgt block defines `{}`", shorten(side.unknown_name, 40)));
    return Fitness::unknown;
  }

  void judge_chain(const FormulaChain& chain) {
    const FormulaSide* anchor = nullptr;
    Relation relation = Relation::equal;
    for (std::size_t i = 0; i < chain.sides.size(); ++i) {
      if (i > 0) {
        // Across an unknown side, only `=` can be passed on.
        const Relation next = chain.signs[i - 1].relation;
        if (relation != Relation::equal && next != Relation::equal) anchor = nullptr;
        if (next != Relation::equal) relation = next;
      }
      const Fitness fitness = fitness_of(chain.sides[i]);
      if (fitness == Fitness::unknown) continue;
      if (fitness == Fitness::usable && anchor != nullptr) judge_link(chain, *anchor, relation, i);
      anchor = fitness == Fitness::usable ? &chain.sides[i] : nullptr;
      relation = Relation::equal;
    }
  }

  /// Null unless it reads as one statement.
  std::shared_ptr<const Document> load_link(std::string_view left, Relation relation, std::string_view right) {
    std::shared_ptr<const Document> document = load(formatted("{} {} {}", left, spelling_of(relation), right));
    return document->statements().size() == 1 && !document->statements()[0].broken ? document : nullptr;
  }

  void judge_link(const FormulaChain& chain, const FormulaSide& left, Relation relation, std::size_t index) {
    const FormulaSide& right = chain.sides[index];
    const std::shared_ptr<const Document> document = load_link(left.text, relation, right.text);
    if (!document) return pass_over("it cannot be read");
    const BoundStatement& statement = document->statements()[0];
    Calculator& calc = interpreter_.calculator();
    Budget& whole = calc.budget();
    Budget budget = whole.within(settings_.timeout);
    const BudgetScope scope(calc, budget);
    try {
      Wording wording(interpreter_, *document, statement, settings_);
      const Chain link(interpreter_, wording.frame, document->tree().child(statement.node));
      if (link.link_count() != 1 || !is_number_or_game(link.side(0), link.side(1)))
        return pass_over("its sides are not games");
      if (link.holds(interpreter_, wording.frame, 0)) {
        is_checked_ = true;
      } else if (holds_with_products(left, relation, right)) {
        obstacle_ = "it is true if `*` is a product";
      } else if (may_report(wording, chain, link.link(0), chain.signs[index - 1].span)) {
        Diagnostic diagnostic = describe_false_link(wording, {}, link.link(0));
        const auto judge = [&](std::string_view a, Relation sign, std::string_view b) { return holds(a, sign, b); };
        const auto first = static_cast<std::size_t>(&left - chain.sides.data());
        if (auto fix = fix_for_formula(wording, link.link(0), {paper_->source(), *macros_, chain, first, index, judge}))
          diagnostic.fixes.push_back(*std::move(fix));
        report(std::move(diagnostic), left.span, chain.signs[index - 1].span, right.span);
      }
    } catch (const EvalError& error) {
      pass_over(error.what());
    } catch (const std::runtime_error& error) {
      pass_over(error.what());
    } catch (const Interrupted& interrupted) {
      whole.check();
      pass_over(interrupted.what());
    }
  }

  bool holds_with_products(const FormulaSide& left, Relation relation, const FormulaSide& right) {
    if (left.doubtful_stars.empty() && right.doubtful_stars.empty()) return false;
    return holds(left.with_products(), relation, right.with_products()).value_or(false);
  }

  /// Nothing if it cannot be judged.
  std::optional<bool> holds(std::string_view left, Relation relation, std::string_view right) {
    const std::shared_ptr<const Document> document = load_link(left, relation, right);
    if (!document) return std::nullopt;
    const BoundStatement& statement = document->statements()[0];
    try {
      Frame frame(*document, statement.frame_size);
      const Chain link(interpreter_, frame, document->tree().child(statement.node));
      return link.link_count() == 1 ? std::optional(link.holds(interpreter_, frame, 0)) : std::nullopt;
    } catch (const EvalError&) {
      return std::nullopt;
    }
  }

  static bool is_number_or_game(const Value& a, const Value& b) {
    const auto is_sure = [](const Value& side) { return side.is(Value::Kind::number) || side.is(Value::Kind::game); };
    return (is_sure(a) && (is_sure(b) || b.is(Value::Kind::set))) || (is_sure(b) && a.is(Value::Kind::set));
  }

  /// One false alarm costs more than one missed slip.
  bool may_report(Wording& wording, const FormulaChain& chain, const Link& link, Span sign) {
    const Source& source = paper_->source();
    std::string reason;
    if (chain.signs.size() == 1 && link.relation != Relation::equal) {
      reason = "a lone inequality may be denied in words";
    } else if (!chain.has_game_notation) {
      reason = "a sum of whole numbers may be a nim-sum";
    } else if (source.text(source.line(source.line_of(sign.begin))).find("cgt: ignore") != std::string_view::npos) {
      reason = "its line says `cgt: ignore`";
    } else if (!respellings_that_hold(wording, link).empty()) {
      reason = "it is true by another convention";
    }
    if (!reason.empty()) obstacle_ = reason;
    return reason.empty();
  }

  void report(Diagnostic diagnostic, Span left, Span sign, Span right) {
    const Source& source = paper_->source();
    const bool on_one_line = source.line_of(left.begin) == source.line_of(sign.begin);
    diagnostic.span = {std::min(on_one_line ? left.begin : sign.begin, sign.begin), std::max(right.end, sign.end)};
    diagnostic.severity = Severity::warning;
    verdict_.diagnostics.push_back(std::move(diagnostic));
    is_checked_ = true;
  }

  Interpreter& interpreter_;
  std::shared_ptr<const Document> paper_;
  const FileSystem& files_;
  const Settings& settings_;
  Verdict& verdict_;
  std::unordered_map<std::string_view, std::uint32_t> known_from_;
  std::optional<Macros> macros_;
  bool is_checked_ = false;
  std::string obstacle_;
};

}  // namespace

void judge_formulas(Interpreter& interpreter, const std::shared_ptr<const Document>& document, const FileSystem& files,
                    const Settings& settings, Verdict& verdict) {
  FormulaJudge(interpreter, document, files, settings, verdict).run();
}

}  // namespace cgt
