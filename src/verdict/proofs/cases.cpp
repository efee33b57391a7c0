#include "verdict/proofs/cases.h"

#include <algorithm>
#include <cmath>

#include "eval/coerce.h"
#include "eval/domain.h"
#include "prove/search/landmarks.h"

namespace cgt::proofs {
namespace {

bool is_dicotic(Calculator& calc, Form g) {
  return std::ranges::all_of(followers(calc, g), [&](Form follower) {
    return options(calc, follower, Player::left).empty() == options(calc, follower, Player::right).empty();
  });
}

bool is_in_domain(Interpreter& interpreter, Frame& frame, NodeId source, Domain domain, const Value& value) {
  Calculator& calc = interpreter.calculator();
  const bool is_short = is_surely_game(value) && is_short_game(calc, value);
  const bool is_number = is_short && is_plain_number(value);
  switch (domain) {
    case Domain::naturals:
      return is_number && value.number().is_integer() && value.number().sign() >= 0;
    case Domain::integers:
      return is_number && value.number().is_integer();
    case Domain::numbers:
      return is_number;
    case Domain::games:
      return is_short;
    case Domain::impartial_games:
      return is_short && is_impartial(calc, to_form(calc, value));
    case Domain::all_small_games:
      return is_short && is_dicotic(calc, to_form(calc, value));
    case Domain::graphs:
      return value.is(Value::Kind::graph);
    case Domain::words:
    case Domain::boards:
      break;
  }
  if (!value.is(Value::Kind::string)) return false;
  std::u32string letters =
      letters_in(interpreter.evaluate(frame, frame.tree.child(ungrouped(frame.tree, source), 1))).value_or(U"");
  if (domain == Domain::boards) letters += U'|';
  return value.string().find_first_not_of(letters) == std::u32string_view::npos;
}

}  // namespace

std::size_t values_for_each(const Place& place, std::size_t points) {
  const std::size_t unknowns = prove::EndlessRange(*place.document, place.clauses()).unknowns().size();
  return static_cast<std::size_t>(
      std::pow(static_cast<double>(points), 1.0 / static_cast<double>(std::max<std::size_t>(unknowns, 1))));
}

std::optional<std::vector<Value>> sample_of(Interpreter& interpreter, const Place& place, Scope& scope, NodeId clause,
                                            Reach reach, const std::vector<Rational>& landmarks) {
  const bool is_near = reach == Reach::near;
  const std::size_t most_points = is_near ? 150 : 4000;
  const std::size_t most_values = is_near ? 12 : 400;
  if (!domain_of(scope.frame.document, scope.frame.tree.children(clause).back())) return std::nullopt;
  // The whole range, for the bounds that its `where`s give.
  std::vector<NodeId> clauses = place.clauses();
  if (std::ranges::find(clauses, clause) == clauses.end()) clauses.push_back(clause);
  const prove::EndlessRange range(scope.frame.document, clauses);
  Frame spare(*place.document, static_cast<std::uint32_t>(scope.terms.size()));
  const std::size_t count = std::clamp<std::size_t>(values_for_each(place, most_points), 3, most_values);
  std::vector<Value> values;
  const auto add = [&](const Value& value) {
    if (std::ranges::none_of(values, [&](const Value& other) { return other.same_as(value); })) values.push_back(value);
  };
  const std::vector<prove::Unknown>& unknowns = range.unknowns();
  const auto specimens = prove::specimens_for(interpreter, spare, range,
                                              *std::ranges::find(unknowns, clause, &prove::Unknown::clause), landmarks);
  for (std::size_t rank = 0; rank < count; ++rank) {
    if (const std::optional<Value> value = specimens->nth(rank)) add(*value);
  }
  for (const Rational& landmark : is_near ? std::span<const Rational>() : landmarks) {
    if (values.size() >= 2 * count + 6) break;
    for (const Rational& x : {landmark, -landmark}) std::ranges::for_each(specimens->near(x), add);
  }
  return values;
}

CaseKinds::CaseKinds(Interpreter& interpreter, const Place& theorem, std::span<const Place> steps)
    : interpreter_(interpreter), variables_(theorem.document->variables_at(theorem.claim().body)) {
  for (const Place& step : steps) {
    add_landmarks(step, step.statement->node);
    const std::vector<NodeId> clauses = step.claim().clauses;
    if (!clauses.empty() && !is_endless(*step.document, clauses)) conditions_.push_back(clauses);
    for (const NodeId reason : step.reasons()) {
      const std::optional<Place> cited = step.cited_by(reason);
      for (const NodeId clause : cited ? cited->clauses() : std::vector<NodeId>()) add_landmarks(*cited, clause);
    }
  }
  std::ranges::stable_sort(landmarks_, [](const Rational& x, const Rational& y) { return abs(x) > abs(y); });
}

void CaseKinds::add_landmarks(const Place& place, NodeId id) {
  Frame spare(*place.document, place.statement->frame_size);
  const prove::EndlessRange range(*place.document, {});
  for (const Rational& x : prove::constants_of(interpreter_, spare, range, id)) {
    if (std::ranges::find(landmarks_, x) == landmarks_.end()) landmarks_.push_back(x);
  }
}

CaseKinds::Kind CaseKinds::of(Frame& frame) {
  Kind kind;
  for (const Variable& variable : variables_) {
    const Value& value = frame[variable.slot];
    const Rational size = value.is(Value::Kind::number) ? value.number()
                          : value.is_collection()       ? Rational(value.length())
                                                        : Rational();
    const bool is_beyond = !landmarks_.empty() && abs(size) > abs(landmarks_.front());
    kind.insert(kind.end(), {is_beyond && size.sign() > 0, is_beyond && size.sign() < 0});
  }
  for (const std::vector<NodeId>& clauses : conditions_) {
    kind.push_back(interpreter_.each_case(frame, clauses, [] { return false; }));
  }
  return kind;
}

std::optional<std::vector<Value>> members_among(Interpreter& interpreter, Scope& scope, NodeId clause,
                                                std::span<const Value> candidates, std::size_t most) {
  const NodeId source = scope.frame.tree.children(clause).back();
  const std::optional<Domain> domain = domain_of(scope.frame.document, source);
  if (!domain) return std::nullopt;
  std::vector<Value> members;
  for (const Value& value : candidates) {
    if (members.size() < most && is_in_domain(interpreter, scope.frame, source, *domain, value))
      members.push_back(value);
  }
  return members;
}

}  // namespace cgt::proofs
