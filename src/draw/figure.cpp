#include "draw/figure.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include "base/format.h"
#include "base/unicode.h"

namespace cgt::svg {
namespace {

struct Colour {
  std::string_view light;
  std::string_view dark;
};

// In the order of Ink. The green leans to blue, so that it differs from the red for colour-blind readers too.
constexpr std::array<Colour, 10> palette = {{
    {"none", "none"},
    {"#fcfcfa", "#24272e"},
    {"#edeef0", "#30343d"},
    {"#c3c7cd", "#525966"},
    {"#646b75", "#a4abb8"},
    {"#1f2328", "#e8eaee"},
    {"#1763cf", "#5aa5ff"},
    {"#d4322c", "#ff6e66"},
    {"#00966b", "#35d0a0"},
    {"#f7e3b5", "#5c4c2b"},
}};

constexpr double card_margin = 12;
constexpr double between_figures = 12;

std::string number(double x) { return formatted("{:g}", std::round(x * 10) / 10 + 0.0); }
std::string pair(Point point) { return number(point.x) + ' ' + number(point.y); }

std::string paint(Ink fill, Pen pen) {
  std::string text = formatted(" class=\"f{}", static_cast<int>(fill));
  if (pen.ink == Ink::none) return text + '"';
  text += formatted(" s{}\"", static_cast<int>(pen.ink));
  if (pen.width != 1) text += formatted(" stroke-width=\"{}\"", number(pen.width));
  if (pen.dashed) text += " stroke-dasharray=\"3 4\"";
  return text;
}

std::string escaped(std::string_view text) {
  std::string result;
  for (const char32_t c : to_code_points(printable(text))) {
    if (c == '<' || c == '>' || c == '&' || c == '"') {
      result += formatted("&#{};", static_cast<int>(c));
    } else {
      append_utf8(result, c == 0xfffe || c == 0xffff ? 0xfffd : c);  // XML has no way to write these two.
    }
  }
  return result;
}

Figure row_of(std::span<const Figure> figures) {
  constexpr double clearance = 8;
  const bool is_grounded =
      std::any_of(figures.begin(), figures.end(), [](const Figure& figure) { return figure.depth_of_ground(); });
  Figure row;
  double x = 0;
  for (const Figure& figure : figures) {
    const double rise =
        is_grounded ? figure.depth_of_ground().value_or(figure.height() + clearance) : figure.height() / 2;
    row.place(figure, {x, -rise});
    x += figure.width() + between_figures;
  }
  if (!is_grounded) return row;
  Figure scene;
  scene.ground(1, row.width() - 1);
  scene.place(row, row.low());
  return scene;
}

}  // namespace

double length(Point vector) { return std::hypot(vector.x, vector.y); }

double Lettering::width(std::string_view text) const { return 0.61 * size * static_cast<double>(display_width(text)); }

void Figure::cover(Point point, double margin) {
  low_ = {std::min(low_.x, point.x - margin), std::min(low_.y, point.y - margin)};
  high_ = {std::max(high_.x, point.x + margin), std::max(high_.y, point.y + margin)};
}

void Figure::path(const std::vector<Point>& points, std::string_view ending, Ink fill, Pen pen) {
  std::string data;
  for (const Point point : points) {
    data += (data.empty() ? 'M' : 'L') + pair(point);
    cover(point, pen.width / 2);
  }
  body_ += formatted("<path d=\"{}{}\"{}/>", data, ending, paint(fill, pen));
}

void Figure::line(Point from, Point to, Pen pen) { path({from, to}, "", Ink::none, pen); }
void Figure::lines(const std::vector<Point>& points, Pen pen) { path(points, "", Ink::none, pen); }
void Figure::polygon(const std::vector<Point>& points, Ink fill, Pen pen) { path(points, "Z", fill, pen); }

void Figure::curve(Point from, Point first_control, Point second_control, Point to, Pen pen) {
  for (int step = 0; step <= 8; ++step) {
    const double t = step / 8.0;
    const double s = 1 - t;
    cover(from * (s * s * s) + first_control * (3 * s * s * t) + second_control * (3 * s * t * t) + to * (t * t * t),
          pen.width);
  }
  body_ += formatted("<path d=\"M{}C{} {} {}\"{}/>", pair(from), pair(first_control), pair(second_control), pair(to),
                     paint(Ink::none, pen));
}

void Figure::circle(Point centre, double radius, Ink fill, Pen pen) {
  cover(centre, radius + pen.width / 2);
  body_ += formatted(R"(<circle cx="{}" cy="{}" r="{}"{}/>)", number(centre.x), number(centre.y), number(radius),
                     paint(fill, pen));
}

void Figure::rectangle(Point corner, Point size, Ink fill, Pen pen, double rounding) {
  cover(corner, pen.width / 2);
  cover(corner + size, pen.width / 2);
  body_ += formatted(R"(<rect x="{}" y="{}" width="{}" height="{}"{}{}/>)", number(corner.x), number(corner.y),
                     number(size.x), number(size.y), rounding > 0 ? formatted(" rx=\"{}\"", number(rounding)) : "",
                     paint(fill, pen));
}

void Figure::text(Point at, std::string_view text, Lettering lettering) {
  constexpr std::array<std::string_view, 3> anchors = {"start", "middle", "end"};
  const auto anchor = static_cast<std::size_t>(lettering.anchor);
  const double width = lettering.width(text);
  const double start = at.x - width * static_cast<double>(anchor) / 2;
  cover({start, at.y - 0.6 * lettering.size});
  cover({start + width, at.y + 0.6 * lettering.size});
  body_ += formatted(R"(<text x="{}" y="{}" font-size="{}" text-anchor="{}"{}>{}</text>)", number(at.x),
                     number(at.y + 0.35 * lettering.size), number(lettering.size), anchors[anchor],
                     paint(lettering.ink, {}), escaped(text));
}

void Figure::place(const Figure& other, Point corner, double scale) {
  if (other.empty()) return;
  cover(corner);
  cover(corner + Point{other.width(), other.height()} * scale);
  body_ += formatted("<g transform=\"translate({}){}\">{}</g>", pair(corner - other.low_ * scale),
                     scale == 1 ? "" : formatted(" scale({:.3f})", scale), other.body_);
}

void Figure::ground(double from, double to) {
  line({from, 0}, {to, 0}, {Ink::muted, 2});
  has_ground_ = true;
}

std::string Figure::document(bool dark, Point room) const {
  const Point size{std::ceil(width() + 2 * card_margin), std::ceil(height() + 2 * card_margin)};
  const double scale = std::min({1.0, room.x / size.x, room.y / size.y});
  std::string style = "text{font-family:'DejaVu Sans Mono',Menlo,Consolas,monospace}";
  for (std::size_t ink = 0; ink < palette.size(); ++ink) {
    style += formatted(".f{0}{{fill:{1}}}.s{0}{{stroke:{1}}}", ink, dark ? palette[ink].dark : palette[ink].light);
  }
  Figure card;
  card.rectangle({0.5, 0.5}, size - Point{1, 1}, Ink::paper, {Ink::faint}, 6);
  card.place(*this, {card_margin, card_margin});
  return formatted(R"(<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}" viewBox="0 0 {}" )"
                   R"(stroke-linecap="round" stroke-linejoin="round"><style>{}</style>{}</svg>)"
                   "\n",
                   std::ceil(size.x * scale), std::ceil(size.y * scale), pair(size), style, card.body_);
}

Figure label(std::string_view text, Lettering lettering) {
  Figure figure;
  figure.text({}, text, lettering);
  return figure;
}

Figure captioned(const Figure& figure, std::string_view caption) {
  Figure result;
  result.place(figure, {-figure.width() / 2, 0});
  result.text({0, figure.height() + 14}, caption, {Ink::muted, Anchor::middle, 11});
  return result;
}

Figure side_by_side(const std::vector<Figure>& figures, double width) {
  Figure result;
  double top = 0;
  for (std::size_t first = 0, end = 0; first < figures.size(); first = end) {
    for (double used = 0; end < figures.size() && (end == first || used + figures[end].width() <= width); ++end) {
      used += figures[end].width() + between_figures;
    }
    const Figure row = row_of(std::span(figures).subspan(first, end - first));
    result.place(row, {0, top});
    top += row.height() + between_figures;
  }
  return result;
}

}  // namespace cgt::svg
