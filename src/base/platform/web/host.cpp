#include "base/platform/web/host.h"

#include <cstddef>
#include <utility>

extern "C" {
/// The size of the answer, or an errno below zero.
__attribute__((import_module("cgt"), import_name("ask"))) int cgt_ask(const char* method, std::size_t method_size,
                                                                      const char* first, std::size_t first_size,
                                                                      const char* second, std::size_t second_size);
__attribute__((import_module("cgt"), import_name("copyAnswer"))) void cgt_copy_answer(char* to);
}

namespace cgt::platform::host {

Answer ask(std::string_view method, std::string_view first, std::string_view second) {
  const int size = cgt_ask(method.data(), method.size(), first.data(), first.size(), second.data(), second.size());
  if (size <= 0) return {"", -size};
  Answer answer{std::string(static_cast<std::size_t>(size), '\0')};
  cgt_copy_answer(answer.bytes.data());
  return answer;
}

std::string demand(std::string_view method, std::string_view first, std::string_view second) {
  Answer answer = ask(method, first, second);
  if (answer.error != 0) throw std::system_error(answer.code());
  return std::move(answer.bytes);
}

}  // namespace cgt::platform::host
