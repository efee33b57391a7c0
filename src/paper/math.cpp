// Goes through a paper's formulas in order: what each defines, and which of its links can be judged.

#include "paper/math.h"

#include <algorithm>

#include "base/format.h"
#include "base/unicode.h"
#include "paper/formulas.h"
#include "paper/link.h"
#include "paper/ranges.h"
#include "paper/typography.h"
#include "syntax/parse.h"

namespace cgt {
namespace {

constexpr std::uint32_t longest_formula = 100'000;

void add_text(TexTokens& tokens, std::uint32_t place) {
  for (const std::string_view text : {"\\text", "{", "}"}) tokens.push_back({text, {place, place}});
}

/// Whether the fragment is one value, whether or not its names are defined.
bool is_one_value(const Document& document) {
  const Tree& tree = document.tree();
  const std::vector<BoundStatement>& statements = document.statements();
  return statements.size() == 1 && tree.kind(statements[0].node) == NodeKind::claim &&
         tree.kind(tree.child(statements[0].node)) >= NodeKind::sum;
}

class FormulaJudge {
 public:
  FormulaJudge(const Paper& paper, const Embedded& file, Verdict& verdict)
      : paper_(paper), file_(file), verdict_(verdict), ranges_(paper, file.ranges, verdict.diagnostics) {}

  void run(const std::vector<Span>& formulas) {
    for (std::size_t i = 0; i < formulas.size(); ++i) {
      const Span span = formulas[i];
      const std::uint32_t last_end = i == 0 ? 0 : formulas[i - 1].end;
      paper_.names.move_to(span);
      ranges_.move_to(span);
      context_ = context_of(paper_.prose.substr(last_end, span.begin - last_end), context_.lead,
                            paper_.prose.substr(span.end));
      formula_ = span;
      checked_.clear();
      obstacle_.clear();
      if (span.size() > longest_formula) {
        pass_over("it is too long");
      } else {
        TexTokens tokens;
        if (i > 0 && is_one_expression(file_.text, formulas[i - 1], span)) add_text(tokens, span.begin);
        TexReader reader(std::string_view(file_.text).substr(0, span.end), span.begin);
        for (TexToken token = reader.next(); !token.text.empty(); token = reader.next()) tokens.push_back(token);
        if (i + 1 < formulas.size() && is_one_expression(file_.text, span, formulas[i + 1])) add_text(tokens, span.end);
        judge_formula(paper_.macros.expanded(std::move(tokens)));
      }
      if (!obstacle_.empty()) ranges_.note_obstacle(obstacle_);
      if (checked_.empty()) {
        verdict_.passed_over.push_back({span, obstacle_.empty() ? "it has no relation that cgt knows" : obstacle_});
      } else {
        verdict_.checked.push_back(
            {span, obstacle_.empty() ? checked_ : formatted("{}; but not the rest: {}", checked_, obstacle_)});
      }
    }
    ranges_.report_unused();
    verdict_.cases = verdict_.checked.size();
    verdict_.status = Status::done;
  }

 private:
  enum class Fitness { usable, unknown, unreadable };

  void pass_over(std::string reason) {
    if (obstacle_.empty()) obstacle_ = std::move(reason);
  }

  NameKind kind_of_name(const std::string& name) const {
    if (ranges_.has_variable(name)) return NameKind::variable;
    const PaperNames::Entry entry = paper_.names.find(name);
    if (entry.definition == nullptr) return entry.is_from_formula ? NameKind::unusable : NameKind::undefined;
    return entry.definition->kind == Definition::Kind::function ? NameKind::function : NameKind::value;
  }

  void judge_formula(const std::optional<TexTokens>& tokens) {
    if (!tokens) return pass_over("its macros cannot be expanded");
    may_have_modulus_ = context_.modulus || has_modulus(*tokens);
    chains_ = 0;
    const auto kinds = [&](const std::string& name) { return kind_of_name(name); };
    read_formula(*tokens, kinds, context_.lead == Lead::defines, [&](FormulaChain& chain) {
      if (!chain.modulus && context_.modulus && !context_.modulus->empty())
        chain.modulus.emplace().text = *context_.modulus;
      chain.is_definition ? take_definition(chain) : take_claim(chain);
      ++chains_;
    });
    if (chains_ > 0 || !context_.is_general) return;
    // "For any game $G$" takes back what an earlier formula said of G.
    const TexTokens visible = visible_tokens(*tokens);
    for (std::size_t i = 0; i < visible.size(); ++i) {
      if (!starts_name(visible, i)) continue;
      if (const std::string name = read_name(visible, i); paper_.names.find(name).is_from_formula) forget(name);
    }
  }

  void forget(const std::string& name) { paper_.names.define(name, nullptr, false); }

  void take_claim(const FormulaChain& chain) {
    const bool all_hold = judge_chain(chain, 0);
    // After "if $G = 0$", what follows may be about another G.
    const bool may_change = context_.lead != Lead::asserts || context_.is_general;
    if (may_change && !all_hold && chain.head && kind_of_name(chain.head->name) == NameKind::value)
      forget(chain.head->name);
  }

  void take_definition(const FormulaChain& chain) {
    const DefinedName& head = *chain.head;
    if (head.parameters.empty() && chain.signs.size() > 1) judge_chain(chain, 1);
    std::shared_ptr<const Document> fragment = definition_in(chain);
    const std::string name = shorten(head.name, 40);
    if (fragment && checked_.empty()) pass_over(formatted("it defines `{}`", name));
    if (!fragment) obstacle_ = formatted("it defines `{}`, which cannot be used: {}", name, obstacle_);
    bool has_game_notation = chain.has_game_notation();
    for (const std::string& used : chain.sides[1].names) has_game_notation |= paper_.names.find(used).has_game_notation;
    paper_.names.define(head.name, std::move(fragment), has_game_notation);
  }

  /// Null unless its meaning is sure.
  std::shared_ptr<const Document> definition_in(const FormulaChain& chain) {
    const DefinedName& head = *chain.head;
    const FormulaSide& body = chain.sides[1];
    const auto refuse = [&](std::string reason) { return obstacle_ = std::move(reason), nullptr; };
    obstacle_.clear();
    if (!chain.sides[0].obstacle.empty()) return refuse(chain.sides[0].obstacle);
    if (fitness_of(body) != Fitness::usable) return nullptr;
    if (context_.is_qualified || may_have_modulus_) return refuse("it may hold only in some cases");
    if (!body.doubtful_stars.empty() && is_one_value(*paper_.load(body.with_products())))
      return refuse("its `*` may be a product");
    if (std::ranges::count(body.names, head.name) > 0) return refuse("it uses the name itself");
    std::string parameters;
    for (const std::string& each : head.parameters) parameters.append(parameters.empty() ? "(" : ", ").append(each);
    if (!parameters.empty()) parameters += ')';
    std::shared_ptr<const Document> fragment =
        paper_.load(formatted("let {}{} = {}", head.name, parameters, body.text));
    if (fragment->statements().size() != 1 || fragment->statements()[0].broken) {
      return refuse(body.has_variable && head.parameters.empty() ? "it depends on a variable"
                                                                 : "its name cannot be a name in cgt");
    }
    for (NodeId id = 0; id < fragment->tree().size(); ++id) {
      const Convention convention = fragment->tree()[id].convention;
      if (convention != Convention::none && convention != Convention::caret_is_up)
        return refuse("its notation has two conventions");
    }
    return fragment;
  }

  Fitness fitness_of(const FormulaSide& side) {
    if (!side.obstacle.empty()) return pass_over(side.obstacle), Fitness::unreadable;
    const std::shared_ptr<const Document> document = paper_.load(side.text);
    const bool is_value = is_one_value(*document);
    if (!side.unknown_name.empty()) {
      const bool is_unusable = kind_of_name(side.unknown_name) == NameKind::unusable;
      pass_over(formatted("`{}` {}", shorten(side.unknown_name, 40),
                          is_unusable ? "has no known value here" : "is not defined"));
      return is_value ? Fitness::unknown : Fitness::unreadable;
    }
    if (is_value && (side.has_variable || !document->statements()[0].broken)) return Fitness::usable;
    pass_over(document->diagnostics().empty() ? "a side is no value" : document->diagnostics()[0].message);
    return Fitness::unreadable;
  }

  /// From its side `first` on. True if every link holds.
  bool judge_chain(const FormulaChain& chain, std::size_t first) {
    if (chain.modulus && fitness_of(*chain.modulus) != Fitness::usable) return false;
    std::size_t held = 0;
    std::optional<std::size_t> anchor;
    Relation relation = Relation::equal;
    for (std::size_t i = first; i < chain.sides.size(); ++i) {
      if (i > first) {
        // Across an unknown side, only `=` can be passed on.
        const Relation next = chain.signs[i - 1].relation;
        if (relation != Relation::equal && next != Relation::equal) anchor.reset();
        if (next != Relation::equal) relation = next;
      }
      const Fitness fitness = fitness_of(chain.sides[i]);
      if (fitness == Fitness::unknown) continue;
      if (fitness == Fitness::usable && anchor && take_link(chain, *anchor, relation, i)) ++held;
      anchor = fitness == Fitness::usable ? std::optional(i) : std::nullopt;
      relation = Relation::equal;
    }
    return held + first == chain.signs.size();
  }

  bool take_link(const FormulaChain& chain, std::size_t left, Relation relation, std::size_t right) {
    const bool is_ranged = chain.sides[left].has_variable || chain.sides[right].has_variable ||
                           (chain.modulus && chain.modulus->has_variable);
    const Span sign = chain.signs[right - 1].span;
    const std::string_view range = is_ranged ? ranges_.text_for(sign) : "";
    LinkResult result = judge_link(
        paper_, {chain, left, right, relation, context_.lead, range, may_have_modulus_, chains_ == 0, formula_});
    if (result.kind == LinkResult::Kind::passed_over) return pass_over(std::move(result.words)), false;
    constexpr std::size_t longest_listing = 300;
    if (checked_.size() < longest_listing)
      checked_.append(checked_.empty() ? "" : "; ").append(shorten(result.words, longest_listing));
    if (result.warning) verdict_.diagnostics.push_back(*std::move(result.warning));
    const bool is_condition = chain.sides[left].is_variable && (context_.lead != Lead::asserts || chains_ > 0);
    if (is_ranged && !is_condition) ranges_.mark_used(sign);
    return result.kind == LinkResult::Kind::holds;
  }

  const Paper& paper_;
  const Embedded& file_;
  Verdict& verdict_;
  FormulaRanges ranges_;

  // Of the formula at hand.
  Span formula_;
  ProseContext context_;
  bool may_have_modulus_ = false;
  std::size_t chains_ = 0;
  std::string checked_;
  std::string obstacle_;
};

}  // namespace

void judge_formulas(Interpreter& interpreter, const std::shared_ptr<const Document>& document, const FileSystem& files,
                    const Settings& settings, Verdict& verdict) {
  const Source& source = document->source();
  const bool is_markdown = file_type_of(source.path()) == FileType::markdown;
  const Embedded file = is_markdown ? scan_markdown(source) : scan_tex(source.text());
  const std::string prose = prose_of(file);
  Macros macros(source, file.hidden, files, interpreter.calculator().budget());
  PaperNames names(*document, file, prose, is_markdown);
  const Paper paper{interpreter, settings, source, prose, macros, names, mentions_misere(prose)};
  FormulaJudge(paper, file, verdict).run(find_formulas(file, is_markdown));
}

}  // namespace cgt
