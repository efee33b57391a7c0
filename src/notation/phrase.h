#pragma once

// One level of a form's text: its own signs, with gaps for its parts.

#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "notation/shorthand.h"
#include "notation/spelling.h"

namespace cgt {

struct Phrase {
  struct Gap {
    Printed before;
    Form part;
    bool continues = false;    ///< Whether it is a later member of a list, which a short text may leave out.
    bool bare = false;         ///< Whether it goes without its braces, as the `2|1` of `{2|1||0}` does.
    std::size_t brackets = 0;  ///< How many of the phrase's own are open there.
  };

  std::vector<Gap> gaps;
  Printed end;
  Precedence precedence = Precedence::atom;
  bool is_call = false;
};

/// What the text must read back as.
enum class Fidelity : std::uint8_t { value, form };

class Phrasebook {
 public:
  /// Integers of more than `digits` digits are shortened.
  Phrasebook(Calculator& calc, Notation notation, Fidelity fidelity, std::size_t digits = any_length)
      : calc_(calc),
        notation_(notation),
        signs_(signs_of(notation.style)),
        fidelity_(fidelity),
        digits_(digits),
        shorthands_(calc) {}

  Calculator& calc() const { return calc_; }
  Notation notation() const { return notation_; }

  /// From now on the name stands for the form, wherever that is a part.
  void set_name(Form g, std::string name);
  const std::string* find_name(Form g) const;

  /// Written out, even if it has a name.
  Phrase phrase(Form g, bool bare = false);
  Phrase braces(std::span<const Form> left, std::span<const Form> right);

  /// Of its text as a part, which may be its name.
  Precedence precedence(Form g) { return find_name(g) != nullptr ? Precedence::atom : own_precedence(g); }

 private:
  class Builder;

  void add_value(Builder& out, Game g, bool bare);
  void add_numberish(Builder& out, Game g, const Shorthand& shorthand);
  void add_plus_minus(Builder& out, Game g);
  void add_braces(Builder& out, std::span<const Form> left, std::span<const Form> right);
  void add_ordinal_operand(Builder& out, Form g);
  void add_sum(Builder& out, Form g);
  void add_term(Builder& out, Form term, bool first);
  Precedence own_precedence(Form g);
  bool needs_parentheses(Form g) { return precedence(g) < Precedence::fraction; }

  int bar_count(Game g, int reach);
  int bare_bar_count(Game g, int reach);

  Calculator& calc_;
  Notation notation_;
  const Signs& signs_;
  Fidelity fidelity_;
  std::size_t digits_;
  Shorthands shorthands_;
  std::unordered_map<Form, std::string, Form::Hash> names_;
  std::unordered_map<Game, int, Game::Hash> bare_bars_;
};

}  // namespace cgt
