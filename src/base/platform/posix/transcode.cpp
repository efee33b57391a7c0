#include "base/platform/transcode.h"

#include <iconv.h>

namespace cgt::platform {

bool transcode(std::string_view& input, const char* from, std::string& output, const char* to) {
  iconv_t converter = iconv_open(to, from);
  if (converter == reinterpret_cast<iconv_t>(-1)) return input.empty();
  char* in = const_cast<char*>(input.data());
  std::size_t unread = input.size();
  char block[1 << 16];
  for (char* out = nullptr; out != block;) {
    out = block;
    std::size_t room = sizeof block;
    iconv(converter, &in, &unread, &out, &room);
    output.append(block, out);
  }
  iconv_close(converter);
  input.remove_prefix(input.size() - unread);
  return input.empty();
}

}  // namespace cgt::platform
