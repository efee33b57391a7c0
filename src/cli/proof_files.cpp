#include "cli/proof_files.h"

#include <filesystem>
#include <map>

#include "base/format.h"
#include "cli/report/cells.h"
#include "cli/save.h"

namespace cgt::cli {

void ProofFiles::write(const Source& source, const Report& report) {
  std::error_code error;
  std::filesystem::create_directories(folder_, error);
  if (error) throw SaveError(error.message());

  const std::string stem = std::filesystem::path(source.path()).stem().string();
  std::string name = stem;
  for (int copy = 2; !names_.insert(name).second; ++copy) name = formatted("{}.{}", stem, copy);

  std::map<std::uint32_t, int> queries_of_line;
  for (const StatementReport& statement : report.statements) {
    if (!statement.proof) continue;
    const std::uint32_t line = source.line_of(statement.span.begin) + 1;
    // `visible` leaves no line end, so the user's text stays within its comment.
    const std::string heading =
        formatted("; {}:{}: {}\n", visible(source.path()), line, clip_end(source.text(statement.span), 200));
    for (const std::string& query : statement.proof->queries) {
      const std::string file = formatted("{}-{}-{}.smt2", name, line, ++queries_of_line[line]);
      replace_file((std::filesystem::path(folder_) / file).string(), heading + query);
    }
  }
}

}  // namespace cgt::cli
