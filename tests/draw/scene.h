#pragma once

// A picture read back from its SVG, so that a test can ask what it shows and where.

#include <string>
#include <vector>

#include "draw/draw.h"
#include "draw/figure.h"

namespace cgt::svg {

/// One element, in the coordinates of the whole picture.
struct Mark {
  std::string element;        ///< "text", "path", "circle" or "rect".
  std::vector<Point> points;  ///< A text's anchor, a circle's centre, a rectangle's two corners.
  Ink fill = Ink::none;
  Ink stroke = Ink::none;
  bool is_dashed = false;
  std::string text;
};

struct Scene {
  /// Of the game that the expression gives.
  explicit Scene(const std::string& expression, const DrawOptions& options = {});
  /// Throws unless it is well-formed XML.
  static Scene read(const std::string& document);

  /// Those of this kind that are filled or drawn with this ink.
  std::vector<Mark> all(std::string_view element, Ink ink) const;
  std::vector<std::string> texts() const;
  /// Where this text stands. Throws if it is not there.
  Point place_of(std::string_view text) const;

  std::vector<Mark> marks;
  Point size;   ///< Of its coordinates.
  Point shown;  ///< In pixels.

 private:
  Scene() = default;
};

}  // namespace cgt::svg
