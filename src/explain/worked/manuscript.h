#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "eval/notation/notation.h"
#include "eval/value.h"
#include "explain/names.h"

namespace cgt {

/// The text of an explanation as it grows. It gives names to large games, and defines each before its first use.
class Manuscript {
 public:
  /// One link of a chain: `= text by reason  # comment`.
  struct Step {
    std::string text;
    std::string_view reason;
    std::string comment;
  };

  Manuscript(Calculator& calc, const Document& document, Style style) : calc_(calc), names_(document), style_(style) {}

  Calculator& calc() const { return calc_; }
  Style style() const { return style_; }

  /// Source for the very form.
  std::string write(Form g);
  std::string write(Game g) { return write(plain_form(calc_, g)); }
  std::string write_braces(std::span<const Form> left, std::span<const Form> right);
  /// Any value, with its games in the forms that they have.
  std::string write(const Value& value);

  /// Starts a paragraph, which comes after the definitions of any names that were written so far.
  void paragraph(std::string_view comment = {});
  void comment(std::string_view text);
  void line(std::string_view text);
  void chain(const std::string& first, const std::vector<Step>& steps);

  std::string take() { return std::move(text_); }

 private:
  std::string spelled_out(Form g);
  std::string term(Form g);

  Calculator& calc_;
  TakenNames names_;
  Style style_;
  std::unordered_map<Form, std::string, Form::Hash> written_;
  std::string definitions_;
  std::string text_;
};

}  // namespace cgt
