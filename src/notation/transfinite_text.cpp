#include "notation/transfinite_text.h"

#include "notation/spelling.h"

namespace cgt {
namespace {

using surreal::Polynomial;

class PolynomialWriter {
 public:
  explicit PolynomialWriter(Page& page) : page_(page), style_(page.notation().style) {}

  Printed write(const Polynomial& p) {
    Printed text;
    for (const surreal::Term& term : p.terms()) {
      page_.calc().poll();
      const bool is_first = &term == p.terms().data();
      const bool subtracts = term.coefficient.sign() < 0;
      if (!is_first) text += subtracts ? " - " : " + ";
      if (used_ > page_.room()) {
        text += Printed::ellipsis();
        break;
      }
      const Printed size = unsigned_term(term);
      text = !is_first ? text += size : subtracts ? Printed::sign("-") += size : size;
      if (is_first) text.precedence = std::min(text.precedence, size.precedence);
    }
    if (p.terms().size() > 1) text.precedence = Precedence::sum;
    return text;
  }

  /// In brackets, unless it is ω or a natural number.
  Printed grouped(const Polynomial& p) {
    const Printed text = write(p);
    return text.precedence == Precedence::atom ? text : (Printed{"("} += text) += ")";
  }

 private:
  Printed omega() const {
    const NameScope* scope = page_.notation().scope;
    if (style_ == Style::ascii || (scope != nullptr && scope->is_taken("ω"))) return page_.notation().builtin("omega");
    return {.text = style_ == Style::latex ? "\\omega" : "ω", .names = {{"ω"}}};
  }

  Printed unsigned_term(const surreal::Term& term) {
    Printed coefficient = integer_text(abs(term.coefficient), page_.room());
    used_ += 10 + coefficient.text.size();
    if (term.exponent.is_zero()) return coefficient;
    Printed text = omega();
    if (term.exponent != Integer(1)) {
      text += "^";
      text += style_ == Style::latex ? (Printed{"{"} += write(term.exponent)) += "}" : grouped(term.exponent);
      text.precedence = Precedence::fraction;
    }
    if (abs(term.coefficient) == 1) return text;
    (text += signs_of(style_).times) += coefficient;
    text.precedence = Precedence::product;
    return text;
  }

  Page& page_;
  Style style_;
  std::size_t used_ = 0;
};

}  // namespace

Printed transfinite_text(Page& page, const surreal::Number& x) {
  PolynomialWriter writer(page);
  Printed text = writer.write(x.numerator());
  if (x.is_polynomial()) {
    // A power is no operand of another.
    if (text.precedence == Precedence::fraction) text.precedence = Precedence::product;
    return text;
  }
  const Printed denominator = writer.write(x.denominator());
  if (page.notation().style == Style::latex) {
    text = (((Printed{"\\frac{"} += text) += "}{") += denominator) += "}";
  } else {
    text = (text.operand(Precedence::product) += "/") += denominator.operand(Precedence::fraction);
  }
  text.precedence = Precedence::product;
  return text;
}

Printed transfinite_nimber_text(Page& page, const Polynomial& ordinal) {
  return Printed{std::string(signs_of(page.notation().style).star)} += PolynomialWriter(page).grouped(ordinal);
}

}  // namespace cgt
