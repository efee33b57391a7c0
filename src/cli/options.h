#pragma once

#include <string>
#include <variant>
#include <vector>

#include "draw/draw.h"
#include "verdict/settings.h"

namespace cgt::cli {

enum class Command { check, grade, eval, explain, draw, fmt, lsp };
enum class Format { text, concise, json, sarif, github, csv };
enum class ColourChoice { automatic, always, never };

/// What the command line asks for.
struct Options {
  Command command = Command::check;
  std::vector<std::string> operands;  ///< Paths or expressions.
  Settings settings;
  ColourChoice colour = ColourChoice::automatic;
  Format format = Format::text;
  Picture picture = Picture::automatic;
  std::vector<std::string> load;
  std::string stdin_filename;
  std::string output;
  std::string proofs;      ///< A folder.
  int client_process = 0;  ///< Of the editor that started the server.
  bool strict = false;
  bool documents = false;
  bool fix = false;
  bool verbose = false;
  bool stats = false;
  bool check_only = false;  ///< `fmt --check`.
};

/// The answer to `--help` or `--version`.
struct Help {
  std::string text;
};

/// Why the command line is wrong.
struct Misuse {
  std::string problem;
  std::string command;  ///< Whose help to read: "cgt check".
};

/// `arguments` lacks the program's name.
std::variant<Options, Help, Misuse> parse_arguments(const std::vector<std::string>& arguments);

}  // namespace cgt::cli
