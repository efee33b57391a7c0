#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cgt::svg {

/// In pixels; y grows downward.
struct Point {
  double x = 0;
  double y = 0;

  Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  Point operator-(Point other) const { return {x - other.x, y - other.y}; }
  Point operator*(double factor) const { return {x * factor, y * factor}; }
};

double length(Point vector);

/// A colour by its use. The theme decides what it looks like.
enum class Ink : std::uint8_t { none, paper, shade, faint, muted, text, left, right, either, cake };

struct Pen {
  Ink ink = Ink::none;
  double width = 1;
  bool dashed = false;
};

enum class Anchor : std::uint8_t { start, middle, end };

struct Lettering {
  Ink ink = Ink::text;
  Anchor anchor = Anchor::middle;
  double size = 13;

  double width(std::string_view text) const;
};

/// Shapes, and the box that holds them all.
class Figure {
 public:
  void line(Point from, Point to, Pen pen);
  void lines(const std::vector<Point>& points, Pen pen);
  void curve(Point from, Point first_control, Point second_control, Point to, Pen pen);
  void polygon(const std::vector<Point>& points, Ink fill, Pen pen = {});
  void circle(Point centre, double radius, Ink fill, Pen pen = {});
  void rectangle(Point corner, Point size, Ink fill, Pen pen = {}, double rounding = 0);
  /// `at` is level with the middle of the letters. Any text is safe.
  void text(Point at, std::string_view text, Lettering lettering = {});
  /// Another figure, with the top left corner of its box at `corner`.
  void place(const Figure& other, Point corner, double scale = 1);
  /// Draws the ground, at y = 0. Figures that are set side by side share it.
  void ground(double from, double to);

  /// How far the ground is below the top, if it has one.
  std::optional<double> depth_of_ground() const { return has_ground_ ? std::optional(-low_.y) : std::nullopt; }
  double width() const { return empty() ? 0 : high_.x - low_.x; }
  double height() const { return empty() ? 0 : high_.y - low_.y; }
  Point low() const { return low_; }
  Point high() const { return high_; }

  /// A whole document: the figure on a card of its own, shrunk if need be to at most `room`.
  std::string document(bool dark, Point room) const;

 private:
  bool empty() const { return low_.x > high_.x; }
  void cover(Point point, double margin = 0);
  void path(const std::vector<Point>& points, std::string_view ending, Ink fill, Pen pen);

  std::string body_;
  bool has_ground_ = false;
  Point low_{1e18, 1e18};
  Point high_{-1e18, -1e18};
};

Figure label(std::string_view text, Lettering lettering = {});

/// The figure with a line of small text under it.
Figure captioned(const Figure& figure, std::string_view caption);

/// Left to right, on as many rows as `width` needs: on one ground if any has a ground, or else level at their middles.
Figure side_by_side(const std::vector<Figure>& figures, double width);

}  // namespace cgt::svg
