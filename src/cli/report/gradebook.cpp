#include "cli/report/gradebook.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/format.h"
#include "cli/report/cells.h"
#include "cli/report/json_line.h"

namespace cgt::cli {
namespace {

using grading::Mark;
using grading::Result;
using grading::Sheet;

std::string_view result_name(Result result) {
  constexpr std::string_view names[] = {"right", "wrong", "missing", "altered"};
  return names[static_cast<std::size_t>(result)];
}

std::ptrdiff_t score_of(const Graded& row) { return std::ranges::count(row.marks, Result::right, &Mark::result); }

LineColumn question_place(const Sheet& sheet, std::size_t question) {
  const LineColumn place = sheet.document->source().position(sheet.questions[question].offset, Unit::code_point);
  return {place.line + 1, place.column + 1};
}

/// "line 4", or "line 4:12" if that line has more questions.
std::string label_of(const Sheet& sheet, std::size_t question) {
  const LineColumn place = question_place(sheet, question);
  const auto shares = [&](std::size_t other) {
    return other < sheet.questions.size() && question_place(sheet, other).line == place.line;
  };
  return shares(question - 1) || shares(question + 1) ? formatted("line {}:{}", place.line, place.column)
                                                      : formatted("line {}", place.line);
}

/// A spreadsheet would run a cell that starts like a formula, even in quotes.
std::string csv_cell(std::string_view text) {
  std::string cell = visible(text);
  const std::size_t first = cell.find_first_not_of(' ');
  if (first != std::string::npos && std::string_view("=+-@").find(cell[first]) != std::string_view::npos) {
    cell.insert(0, "'");
  }
  if (cell.find_first_of("\",;") == std::string::npos) return cell;
  std::string quoted = "\"";
  for (const char c : cell) quoted.append(c == '"' ? 2 : 1, c);
  return quoted + "\"";
}

}  // namespace

std::string gradebook_text(const Sheet& sheet, const std::vector<Graded>& rows) {
  constexpr std::size_t widest = 60;
  std::size_t width = 0;
  for (const Graded& row : rows) width = std::max(width, std::min(width_up_to(row.file, widest), widest));
  std::string text;
  for (const Graded& row : rows) {
    const std::string padding(width - std::min(width, width_up_to(row.file, widest)), ' ');
    text += formatted("{}{}  {}/{}\n", visible(row.file), padding, score_of(row), row.marks.size());
    for (std::size_t question = 0; question < row.marks.size(); ++question) {
      const Mark& mark = row.marks[question];
      if (mark.result == Result::right) continue;
      text +=
          formatted("    {} is {}: {}\n", label_of(sheet, question), result_name(mark.result), visible(mark.reason));
    }
  }
  return text;
}

std::string gradebook_csv(const Sheet& sheet, const std::vector<Graded>& rows) {
  std::string text = "file,score,out_of";
  for (std::size_t question = 0; question < sheet.questions.size(); ++question) text += "," + label_of(sheet, question);
  for (const Graded& row : rows) {
    text += formatted("\n{},{},{}", csv_cell(row.file), score_of(row), row.marks.size());
    for (const Mark& mark : row.marks) text.append(",").append(result_name(mark.result));
  }
  return text + "\n";
}

std::string gradebook_json(const Sheet& sheet, const std::vector<Graded>& rows) {
  std::string text = R"({"version": 1, "submissions": [)";
  for (const Graded& row : rows) {
    Json questions = Json::array();
    for (std::size_t question = 0; question < row.marks.size(); ++question) {
      const Mark& mark = row.marks[question];
      const LineColumn place = question_place(sheet, question);
      questions.push_back({{"line", place.line}, {"column", place.column}, {"result", result_name(mark.result)}});
      if (mark.result != Result::right) questions.back()["reason"] = mark.reason;
    }
    text += &row == rows.data() ? "\n" : ",\n";
    text += json_line({{"file", row.file},
                       {"score", score_of(row)},
                       {"out_of", row.marks.size()},
                       {"questions", std::move(questions)}});
  }
  return text + "]}\n";
}

}  // namespace cgt::cli
