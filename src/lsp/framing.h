#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace cgt::lsp {

/// One message's content or, if `problem` is not empty, why some of the input was no message.
struct Frame {
  std::string content;
  std::string problem;
};

/// Cuts a stream of bytes into messages. After a bad header, or a length that was too short, it reports once and takes
/// up again at the next `Content-Length`. It holds at most one message, and never allocates on a header's word alone.
class FrameReader {
 public:
  /// Room for the largest file that can be checked, with JSON's escapes.
  static constexpr std::size_t most_content = std::size_t{256} << 20;
  static constexpr std::size_t most_header = 8192;

  void feed(std::string_view bytes);
  /// Nothing until more is fed.
  std::optional<Frame> next();

 private:
  std::optional<Frame> read_header();
  Frame refuse(std::string problem, std::size_t skip);
  std::string_view unread() const { return std::string_view(buffer_).substr(start_); }

  std::string buffer_;
  std::size_t start_ = 0;
  std::optional<std::size_t> length_;  ///< Of the content whose header has been read.
  bool lost_ = false;                  ///< Looking for the next header.
};

/// The content with its header.
std::string framed(std::string_view content);

}  // namespace cgt::lsp
