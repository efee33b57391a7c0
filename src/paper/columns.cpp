#include "paper/columns.h"

#include <algorithm>

#include "paper/signs.h"

namespace cgt {
namespace {

/// An entry is a pair of cells, with the `&` between them.
using Row = std::vector<TexTokens>;

std::vector<Row> rows_of(const TexTokens& formula) {
  std::vector<Row> rows(1, Row(1));
  int depth = 0;
  bool is_second_cell = false;
  for (std::size_t i = 0; i < formula.size(); ++i) {
    const TexToken& token = formula[i];
    if (depth == 0 && token.text == "\\\\") {
      rows.emplace_back(1);
      is_second_cell = false;
      continue;
    }
    // In `a &=& b` the relation has a cell to itself.
    if (depth == 0 && token.text == "&" && !(is_second_cell && relation_of(formula[i - 1]))) {
      is_second_cell = !is_second_cell;
      if (!is_second_cell) {
        rows.back().emplace_back();
        continue;
      }
    }
    depth = depth_after(token, depth);
    rows.back().back().push_back(token);
  }
  return rows;
}

enum class Entry { empty, fresh, continuing };

Entry kind_of_entry(const TexTokens& entry) {
  const auto first = std::find_if(entry.begin(), entry.end(), [](const TexToken& token) { return !token.is_gap(); });
  if (first == entry.end()) return Entry::empty;
  return begins_relation(*first) || is_arithmetic(*first) ? Entry::continuing : Entry::fresh;
}

}  // namespace

TexTokens column_by_column(TexTokens formula) {
  const std::vector<Row> rows = rows_of(formula);
  std::vector<TexTokens> columns;
  for (const Row& row : rows) {
    columns.resize(std::max(columns.size(), row.size()));
    const bool is_fresh = kind_of_entry(row[0]) == Entry::fresh;
    for (std::size_t i = 0; i < row.size(); ++i) {
      const Entry kind = kind_of_entry(row[i]);
      if (kind == Entry::empty) continue;
      // With nothing above it to continue, it continues its row, as in `a &= b &&= c`.
      if (i > 0 && kind == Entry::continuing && columns[i].empty()) return formula;
      const bool may_continue_row = i > 0 && kind == Entry::continuing && is_fresh;
      columns[i].push_back({may_continue_row ? "\\text" : "\\\\", row[i][0].span});
      columns[i].insert(columns[i].end(), row[i].begin(), row[i].end());
    }
  }
  if (columns.size() == 1) return formula;
  formula.clear();
  for (const TexTokens& column : columns) {
    formula.insert(formula.end(), column.begin(), column.end());
    formula.push_back({";", {}});
  }
  return formula;
}

}  // namespace cgt
