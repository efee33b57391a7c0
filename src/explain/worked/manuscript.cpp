#include "explain/worked/manuscript.h"

#include <algorithm>

#include "base/format.h"
#include "base/unicode.h"
#include "eval/value_text.h"

namespace cgt {
namespace {

constexpr std::size_t longest_unnamed = 60;
constexpr std::size_t widest_aligned = 56;

}  // namespace

std::string Manuscript::write(Form g) {
  if (const auto known = written_.find(g); known != written_.end()) return known->second;
  calc_.poll();
  const ShortText brief = short_form_text(calc_, g, 4 * longest_unnamed, style_);
  const std::optional<Game> plain = as_plain(calc_, g);
  const bool has_no_parts = position_of(calc_, g) != nullptr || (plain && as_number_up_star(calc_, *plain));
  std::string text;
  if (!brief.shortened && (brief.text.size() <= longest_unnamed || has_no_parts)) {
    text = names_.unhidden(brief.text);
  } else {
    text = has_no_parts ? names_.unhidden(form_text(calc_, g, style_)) : spelled_out(g);
    // A sum keeps its summands in sight, and only so do numbers among them keep their moves.
    if (kind_of(calc_, g) != FormKind::sum && kind_of(calc_, g) != FormKind::negation) {
      const std::string name = names_.fresh();
      definitions_ += formatted("let {} = {}\n", name, text);
      text = name;
    }
  }
  return written_[g] = text;
}

std::string Manuscript::term(Form g) {
  const std::string text = write(g);
  if (adds_plain_numbers(calc_, g)) return "({|} + " + text + ")";
  const bool is_name = text.find_first_not_of("g0123456789") == std::string::npos;
  return !is_name && needs_parentheses(calc_, g) ? "(" + text + ")" : text;
}

std::string Manuscript::spelled_out(Form g) {
  switch (kind_of(calc_, g)) {
    case FormKind::sum: {
      std::string text;
      for (const Summand& summand : summands(calc_, g)) {
        const std::string one = term(summand.form);
        const bool is_number = as_plain(calc_, summand.form).value_or(Game::small_nimber(1)).is_number();
        if (summand.count > 1 && !is_number) {
          text += formatted("{}{} * {}", text.empty() ? "" : " + ", summand.count.to_string(), one);
          continue;
        }
        for (Integer i = 0; i < summand.count; ++i, calc_.poll()) text.append(text.empty() ? "" : " + ").append(one);
      }
      return text;
    }
    case FormKind::negation:
      return "-" + term(negated_part(calc_, g));
    case FormKind::ordinal_sum: {
      const std::string base = term(ordinal_base(calc_, g));
      return formatted("{} : {}", base, term(ordinal_branch(calc_, g)));
    }
    default:
      return write_braces(options(calc_, g, Player::left), options(calc_, g, Player::right));
  }
}

std::string Manuscript::write_braces(std::span<const Form> left, std::span<const Form> right) {
  const auto side = [&](std::span<const Form> forms) {
    std::string text;
    for (const Form form : forms) text.append(text.empty() ? "" : ", ").append(write(form));
    return text;
  };
  const std::string lefts = side(left);
  const std::string rights = side(right);
  return style_ == Style::latex ? formatted("\\{{{} \\mid {}\\}}", lefts, rights)
                                : formatted("{{{} | {}}}", lefts, rights);
}

std::string Manuscript::write(const Value& value) {
  if (value.is(Value::Kind::game)) return write(value.form());
  const bool is_set = value.is(Value::Kind::set);
  if (!is_set && (!value.is(Value::Kind::list) || value.range()))
    return names_.unhidden(value_text(calc_, value, style_));
  std::string members;
  value.each_member(calc_.budget(), [&](const Value& member) {
    members.append(members.empty() ? "" : ", ").append(write(member));
    return true;
  });
  if (!is_set) return "[" + members + "]";
  return style_ == Style::latex ? "\\{" + members + "\\}" : "{" + members + "}";
}

void Manuscript::paragraph(std::string_view comment) {
  if (!text_.empty()) text_ += '\n';
  text_ += std::exchange(definitions_, {});
  if (!comment.empty()) this->comment(comment);
}

void Manuscript::comment(std::string_view text) { text_ += formatted("# {}\n", printable(text)); }

void Manuscript::line(std::string_view text) { text_.append(text).append("\n"); }

void Manuscript::chain(const std::string& first, const std::vector<Step>& steps) {
  std::size_t width = 0;
  std::size_t reason_width = 0;
  for (const Step& step : steps) {
    if (display_width(step.text) <= widest_aligned) width = std::max(width, display_width(step.text));
    reason_width = std::max(reason_width, step.reason.size());
  }
  line(first);
  for (const Step& step : steps) {
    const std::string padding(width - std::min(width, display_width(step.text)), ' ');
    line(formatted("  = {}{}  by {:{}}  # {}", step.text, padding, step.reason, reason_width, step.comment));
  }
}

}  // namespace cgt
