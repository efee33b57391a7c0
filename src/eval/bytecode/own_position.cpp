#include "eval/bytecode/own_position.h"

#include <atomic>

#include "eval/algebra.h"
#include "eval/value_text.h"
#include "game/named_braces.h"

namespace cgt::bytecode {
namespace {

constexpr std::uint64_t not_known = ~std::uint64_t{0};

class OwnPosition final : public NamedBraces {
 public:
  OwnPosition(const LastingDefinition& ruleset, CallKey key, std::span<const Value> arguments,
              const PositionFacts& facts)
      : ruleset_(ruleset),
        key_(key),
        value_(facts.value ? facts.value->bits() : not_known),
        braces_(facts.braces ? facts.braces->bits() : not_known),
        is_impartial_(facts.is_impartial) {
    if (key.high == 0) return;
    arguments_ = std::make_unique<Value[]>(arguments.size());
    std::ranges::copy(arguments, arguments_.get());
  }

  std::uint64_t hash() const override { return combine(combine(ruleset_.definition.key.low, key_.low), key_.high); }
  bool equals(const NamedBraces& other) const override {
    const auto* own = dynamic_cast<const OwnPosition*>(&other);
    return own != nullptr && &own->ruleset_ == &ruleset_ && own->key_.low == key_.low && own->key_.high == key_.high;
  }

  Form braces(Calculator& calc) const override {
    if (braces_.load(std::memory_order_acquire) == not_known) {
      braces_.store(Interpreter::unfold(calc, ruleset_.definition, arguments()).bits(), std::memory_order_release);
    }
    return Form::from_bits(braces_.load(std::memory_order_acquire));
  }
  std::optional<Game> quick_value() const override {
    return value_ == not_known ? std::nullopt : std::optional(Game::from_bits(value_));
  }
  bool is_impartial() const override { return is_impartial_; }
  Datum describe(Calculator& calc) const override {
    const std::vector<Value> all = arguments();
    return own_call(calc, ruleset_.definition.name(), std::span(all).subspan(ruleset_.definition.captured));
  }

 private:
  std::vector<Value> arguments() const {
    const std::uint32_t arity = ruleset_.definition.captured + ruleset_.definition.parameter_count;
    return arguments_ ? std::vector(arguments_.get(), arguments_.get() + arity) : CallMemo::unpacked(key_.low, arity);
  }

  const LastingDefinition& ruleset_;
  CallKey key_;
  std::unique_ptr<Value[]> arguments_;  ///< Null if they are packed in the key.
  std::uint64_t value_;
  mutable std::atomic<std::uint64_t> braces_;
  bool is_impartial_;
};

}  // namespace

Value own_position(Library& library, Function& function, CallKey key, std::span<const Value> arguments,
                   const PositionFacts& facts) {
  auto position = std::make_unique<const OwnPosition>(library.lasting(function), key, arguments, facts);
  return Value::of_compound_form(named_form(library.calc(), std::move(position)));
}

const Algebra& FunctionValue::algebra() const { return no_algebra(); }

Digest FunctionValue::digest() const {
  Digest digest = own != nullptr ? own->definition.key : Digest();
  digest.add(own != nullptr ? own->definition.name() : builtin->name);
  for (const Value& value : captured) digest.add(value.digest()), digest.add(value.fingerprint());
  return digest;
}

Printed FunctionValue::print(ValuePrinter& printer) const {
  if (own == nullptr) return printer.notation().builtin(builtin->name);
  const std::string name(own->definition.name());
  return {.text = name, .names = {{name, false}}};
}

}  // namespace cgt::bytecode
