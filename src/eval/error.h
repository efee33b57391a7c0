#pragma once

#include <exception>
#include <string>
#include <utility>
#include <vector>

#include "base/diagnostic.h"
#include "base/error.h"

namespace cgt {

/// A value that cannot serve where it is used, from code that does not know the place.
class Misuse : public DomainError {
 public:
  explicit Misuse(const std::string& message, std::string note = {}, Code code = Code::type_error)
      : DomainError(message), note_(std::move(note)), code_(code) {}

  const std::string& note() const { return note_; }
  Code code() const { return code_; }

 private:
  std::string note_;
  Code code_;
};

/// Why an evaluation stopped, placed in the text of the outermost Frame and with the values of its variables.
class EvalError : public std::exception {
 public:
  explicit EvalError(Diagnostic diagnostic) : diagnostic_(std::move(diagnostic)) {}

  const Diagnostic& diagnostic() const { return diagnostic_; }
  const char* what() const noexcept override { return diagnostic_.message.c_str(); }

 private:
  Diagnostic diagnostic_;
};

}  // namespace cgt
