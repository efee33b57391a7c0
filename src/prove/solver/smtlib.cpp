#include "prove/solver/smtlib.h"

#include <algorithm>

#include "base/format.h"
#include "prove/terms/arithmetic.h"

namespace cgt::prove {
namespace {

/// A longer expression gets a name, since it may be shared.
constexpr std::size_t longest_inline = 200;

const char* sort_name(Term term) {
  return term->sort == Sort::truth ? "Bool" : term->sort == Sort::integer ? "Int" : "Real";
}

std::string numeral(const Rational& x, bool is_whole) {
  if (x.sign() < 0) return "(- " + numeral(-x, is_whole) + ")";
  if (is_whole) return x.to_string();
  if (x.is_integer()) return x.to_string() + ".0";
  return formatted("(/ {}.0 {}.0)", x.numerator().to_string(), x.denominator().to_string());
}

}  // namespace

void SmtText::add(Term truth) {
  for (const Term part : conjuncts(truth)) {
    const std::string assertion = "(assert " + write(part) + ")\n";
    text_ += assertion;
  }
}

std::string SmtText::name_of(Term variable) const {
  const auto found = written_.find(variable);
  return found == written_.end() ? "" : found->second;
}

std::string SmtText::script(const std::string& comment) const {
  return formatted("; {}\n(set-logic QF_UFLIRA)\n(set-info :status unsat)\n{}(check-sat)\n(exit)\n", comment, text_);
}

std::string SmtText::declare(Term term) {
  std::string name = formatted("{}{}", term->sort == Sort::truth ? 'p' : term.is(Kind::variable) ? 'v' : 'x', term->id);
  text_ += formatted("(declare-const {} {})\n", name, sort_name(term));
  return name;
}

std::string SmtText::define(Term term, const std::string& meaning) {
  std::string name = declare(term);
  text_ += formatted("(assert (= {} {}))\n", name, meaning);
  return name;
}

const std::string& SmtText::expression(Term term) {
  if (const auto found = written_.find(term); found != written_.end()) return found->second;
  std::string text = write(term);
  if (term.is(Kind::choice) || text.size() > longest_inline) text = define(term, text);
  return written_[term] = std::move(text);
}

std::string SmtText::as_sort(Term number, bool is_whole) {
  if (number.is(Kind::constant)) return numeral(number->numbers[0], is_whole);
  if (!number.is(Kind::polynomial)) {
    return is_whole || number->sort != Sort::integer ? expression(number) : "(to_real " + expression(number) + ")";
  }
  const Linear linear(number);
  std::string text;
  for (const auto& [monomial, coefficient] : linear.parts) {
    const std::string factor = as_sort(monomial, is_whole);
    text += coefficient == 1 ? " " + factor : formatted(" (* {} {})", numeral(coefficient, is_whole), factor);
  }
  if (!linear.constant.is_zero()) text += " " + numeral(linear.constant, is_whole);
  return linear.parts.size() == 1 && linear.constant.is_zero() ? text.substr(1) : "(+" + text + ")";
}

std::string SmtText::comparison(const char* sign, Term x) {
  const bool is_whole = x->sort == Sort::integer;
  const Rational constant = Linear(x).constant;
  return formatted("({} {} {})", sign, as_sort(x - constant, is_whole), numeral(-constant, is_whole));
}

std::string SmtText::applied(const std::string& function, Term term) {
  std::string sorts;
  std::string arguments;
  for (std::size_t i = 0; i < term->arguments.size(); ++i) {
    const bool is_whole = term.is(Kind::call) && term->function->parameters[i]->sort == Sort::integer;
    sorts += formatted("{}{}", i == 0 ? "" : " ", is_whole ? "Int" : "Real");
    arguments += " " + as_sort(term[i], is_whole);
  }
  if (std::ranges::find(declared_, function) == declared_.end()) {
    declared_.push_back(function);
    text_ += formatted("(declare-fun {} ({}) {})\n", function, sorts, sort_name(term));
  }
  return "(" + function + arguments + ")";
}

std::string SmtText::write(Term term) {
  switch (term->kind) {
    case Kind::truth:
      return is_true(term) ? "true" : "false";
    case Kind::negation:
      return "(not " + expression(term[0]) + ")";
    case Kind::conjunction: {
      std::string text = "(and";
      for (const Term part : term->arguments) text += " " + expression(part);
      return text + ")";
    }
    case Kind::nonnegative:
      return comparison(">=", term[0]);
    case Kind::zero:
      return comparison("=", term[0]);
    case Kind::choice: {
      const bool is_whole = term->sort == Sort::integer;
      const std::string condition = expression(term[0]);
      const std::string then = as_sort(term[1], is_whole);
      return formatted("(ite {} {} {})", condition, then, as_sort(term[2], is_whole));
    }
    case Kind::has_right:
      return applied("has_right_option", term);
    case Kind::right_option:
      return applied("right_option", term);
    case Kind::call:
      if (std::ranges::all_of(term->arguments, is_numeric)) {
        if (std::ranges::find(functions_, term->function) == functions_.end()) functions_.push_back(term->function);
        return applied(formatted("f{}", std::ranges::find(functions_, term->function) - functions_.begin()), term);
      }
      [[fallthrough]];
    default:
      if (const auto found = written_.find(term); found != written_.end()) return found->second;
      return written_[term] = declare(term);
  }
}

}  // namespace cgt::prove
