#include "draw/scene.h"

#include <algorithm>
#include <boost/property_tree/xml_parser.hpp>
#include <cctype>
#include <sstream>

#include "bind/document.h"
#include "eval/coerce.h"
#include "support/checking.h"
#include "verdict/inspector.h"

namespace cgt::svg {
namespace {

using Element = boost::property_tree::ptree;

std::string attribute(const Element& element, const std::string& name) { return element.get("<xmlattr>." + name, ""); }

std::vector<double> numbers_in(const Element& element, std::initializer_list<const char*> attributes) {
  std::string text;
  for (const char* name : attributes) text += attribute(element, name) + " ";
  std::replace_if(
      text.begin(), text.end(), [](char c) { return std::isdigit(c) == 0 && c != '-' && c != '.'; }, ' ');
  std::istringstream stream(text);
  return {std::istream_iterator<double>(stream), {}};
}

void add_marks(const Element& group, Point origin, double scale, std::vector<Mark>& marks) {
  for (const auto& [name, element] : group) {
    if (name == "<xmlattr>" || name == "style") continue;
    if (name == "g") {
      const std::vector<double> move = numbers_in(element, {"transform"});
      add_marks(element, origin + Point{move.at(0), move.at(1)} * scale, scale * (move.size() > 2 ? move[2] : 1),
                marks);
      continue;
    }
    Mark mark;
    mark.element = name;
    mark.text = element.data();
    mark.is_dashed = !attribute(element, "stroke-dasharray").empty();
    const std::vector<double> inks = numbers_in(element, {"class"});
    mark.fill = static_cast<Ink>(inks.at(0));
    if (inks.size() > 1) mark.stroke = static_cast<Ink>(inks[1]);
    const std::vector<double> place = numbers_in(element, {"d", "x", "y", "cx", "cy"});
    for (std::size_t i = 0; i < place.size(); i += 2)
      mark.points.push_back(origin + Point{place[i], place.at(i + 1)} * scale);
    if (const std::vector<double> size = numbers_in(element, {"width", "height"}); !size.empty())
      mark.points.push_back(mark.points[0] + Point{size[0], size[1]} * scale);
    marks.push_back(std::move(mark));
  }
}

}  // namespace

Scene::Scene(const std::string& expression, const DrawOptions& options) {
  test::Checker checker;
  const auto document = checker.workspace.load(std::make_shared<const Source>("test.cgt", expression));
  checker.workspace.inspect(*document, Budget::Seconds::max(), nullptr, [&](Inspector& inspector) {
    Calculator& calc = inspector.calculator();
    *this = read(draw(calc, to_form(calc, inspector.value(document->statements().back().node).value), options));
  });
}

Scene Scene::read(const std::string& document) {
  std::istringstream stream(document);
  Element whole;
  boost::property_tree::read_xml(stream, whole);
  const Element& root = whole.get_child("svg");
  const std::vector<double> sizes = numbers_in(root, {"width", "height", "viewBox"});
  Scene scene;
  scene.shown = {sizes.at(0), sizes.at(1)};
  scene.size = {sizes.at(4), sizes.at(5)};
  add_marks(root, {}, 1, scene.marks);
  scene.marks.erase(scene.marks.begin());  // The card.
  return scene;
}

std::vector<Mark> Scene::all(std::string_view element, Ink ink) const {
  std::vector<Mark> found;
  std::copy_if(marks.begin(), marks.end(), std::back_inserter(found),
               [&](const Mark& mark) { return mark.element == element && (mark.fill == ink || mark.stroke == ink); });
  return found;
}

std::vector<std::string> Scene::texts() const {
  std::vector<std::string> found;
  for (const Mark& mark : marks) {
    if (mark.element == "text") found.push_back(mark.text);
  }
  return found;
}

Point Scene::place_of(std::string_view text) const {
  for (const Mark& mark : marks) {
    if (mark.text == text) return mark.points[0];
  }
  throw std::out_of_range("the picture does not say " + std::string(text));
}

}  // namespace cgt::svg
