#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <string>

#include "base/source.h"

namespace cgt {

/// A file's text or, if `source` is null, why there is none ("no such file").
struct Loaded {
  std::shared_ptr<const Source> source;
  std::string problem;
};

/// The one way to a file's text: the disk, under the documents that are open in an editor or a test. Thread-safe.
class FileSystem {
 public:
  /// Reads regular files only, so a pipe or a device cannot hang it.
  Loaded read(const std::string& path) const;

  /// Makes `source` the text of its path, saved or not, until `close`.
  void open(std::shared_ptr<const Source> source);
  void close(const std::string& path);

 private:
  mutable std::mutex mutex_;
  std::map<std::string, std::shared_ptr<const Source>> open_;
};

/// Reads to the end of the input, or to just past the limit on a file's size.
Loaded read_descriptor(int descriptor, std::string path);

/// The same text for every path to one file: absolute, with links followed.
std::string identity_of(const std::string& path);

/// `relative` as seen from the folder that holds `file`. For a link that is the real file's, unless only its own has
/// it.
std::string beside(const std::string& file, const std::string& relative);

}  // namespace cgt
