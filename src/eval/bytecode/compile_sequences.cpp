// Taking lists and strings apart, and putting them together.

#include <algorithm>

#include "eval/bytecode/compiler.h"

namespace cgt::bytecode {

void Compiler::index(NodeId id, Register to) {
  const std::span<const NodeId> parts = tree_.children(id);
  Register sequence = operand(parts[0]);
  for (const NodeId part : parts.subspan(1)) {
    const Temporaries temporaries(*this);
    // A fault in the sequence comes before one in its index, if that can have one.
    if (!numeral(part) && (tree_.kind(part) != NodeKind::name || document_.variable(part) == nullptr)) {
      emit(Op::require, id, sequence).detail = static_cast<std::uint8_t>(Requirement::indexes);
    }
    if (tree_.kind(part) == NodeKind::range) {
      const Register ends = temporary(2);
      for (const Register i : {0U, 1U}) integer_operand(tree_.child(part, i), ends + i);
      emit(Op::slice, id, to, sequence, ends);
    } else {
      emit(Op::index, id, to, sequence, operand(part));
    }
    sequence = to;
  }
}

bool Compiler::is_slice(NodeId id) const {
  return tree_.kind(id) == NodeKind::index && tree_.children(id).size() == 2 &&
         tree_.kind(tree_.child(id, 1)) == NodeKind::range;
}

/// Whether it is a list with one member for each of its items, and has some.
bool Compiler::is_written_out(NodeId list) const {
  const auto is_single = [&](NodeId item) { return tree_.kind(item) != NodeKind::ranged && !gives_members(item); };
  return tree_.kind(list) == NodeKind::list && !tree_.children(list).empty() &&
         std::ranges::all_of(tree_.children(list), is_single);
}

bool Compiler::is_join(NodeId sum) const {
  const std::span<const NodeId> terms = tree_.children(sum);
  const auto subtracts = [&](NodeId term) { return tree_[term].joint == Joint::minus; };
  const auto is_copied = [&](NodeId term) {
    return is_slice(term) || is_written_out(term) || (tree_.kind(term) == NodeKind::string && terms.size() > 2);
  };
  return tries_shortcuts_ && conventions_ == 0 && std::ranges::none_of(terms, subtracts) &&
         std::ranges::any_of(terms, is_copied);
}

void Compiler::join(NodeId sum, Register to, Label& otherwise) {
  const Temporaries temporaries(*this);
  std::vector<Register> pieces;
  for (const NodeId term : tree_.children(sum)) {
    if (is_written_out(term)) {
      for (const NodeId item : tree_.children(term))
        pieces.insert(pieces.end(), {operand(item), Piece::member, Piece::member});
      continue;
    }
    const Register sequence = operand(is_slice(term) ? tree_.child(term) : term);
    emit(Op::test_piece, term, sequence);
    jump_to(otherwise);
    if (!is_slice(term)) {
      pieces.insert(pieces.end(), {sequence, Piece::whole, Piece::whole});
      continue;
    }
    const NodeId range = tree_.child(term, 1);
    const Register first = operand(tree_.child(range, 0));
    emit(Op::test_integers, range, first, first).jump = 2;
    emit(Op::jump, range);
    jump_to(otherwise);
    const Register last = operand(tree_.child(range, 1));
    emit(Op::test_piece, term, sequence, first, last).when = true;
    jump_to(otherwise);
    pieces.insert(pieces.end(), {sequence, first, last});
  }
  emit_with_operands(Op::join, sum, to, pieces);
  jump_to(otherwise);
}

}  // namespace cgt::bytecode
