// The requests that the side panel makes. editors/shared/protocol.ts has their shapes.

#include <nlohmann/json.hpp>

#include "base/format.h"
#include "base/unicode.h"
#include "eval/value_text.h"
#include "ide/description.h"
#include "ide/explorer/explorer.h"
#include "ide/explorer/opening.h"
#include "lsp/convert.h"
#include "lsp/requests.h"

namespace cgt::lsp {
namespace {

std::string key_text(const BoundStatement& statement) { return formatted("{:x}", statement.key.low); }

/// Names a statement in a way that survives edits: by its meaning, and failing that by its place.
Json anchor_json(const Request& request, std::uint32_t offset) {
  const BoundStatement* statement = request.file.document().statement_at(offset);
  return {{"position", position_json(request.file.source(), statement != nullptr ? statement->span.begin : offset,
                                     request.client.unit)},
          {"key", statement != nullptr ? key_text(*statement) : ""}};
}

std::uint32_t anchored_offset(const Request& request, const Json& anchor) {
  const std::uint32_t was = offset_from(request.file.source(), member(anchor, "position"), request.client.unit);
  const Json& key = member(anchor, "key");
  const auto distance = [&](const BoundStatement* statement) {
    const std::uint32_t offset = statement->span.begin;
    return std::pair(key != key_text(*statement), std::max(offset, was) - std::min(offset, was));
  };
  const BoundStatement* nearest = nullptr;
  for (const BoundStatement& statement : request.file.document().statements()) {
    if (nearest == nullptr || distance(&statement) < distance(nearest)) nearest = &statement;
  }
  return nearest != nullptr ? nearest->span.begin : was;
}

Player player_at(const Json& value, std::string_view path) {
  const std::string& name = string_at(value, path);
  if (name != "Left" && name != "Right") throw ProtocolError(ErrorCode::invalid_params, "a player is Left or Right");
  return name == "Left" ? Player::left : Player::right;
}

std::size_t index_at(const Json& value, std::string_view path) {
  const Json& index = member(value, path);
  if (!index.is_number_unsigned())
    throw ProtocolError(ErrorCode::invalid_params, formatted("`{}` must be an index", path));
  return index.get<std::size_t>();
}

ide::Exploration exploration_from(const Request& request) {
  const Json& params = request.params;
  ide::Exploration wanted;
  wanted.game = string_at(params, "game");
  wanted.offset = anchored_offset(request, member(params, "anchor"));
  for (const Json& step : member(params, "line")) {
    wanted.line.push_back({player_at(step, "player"), index_at(step, "index"), string_at(step, "text")});
  }
  wanted.turn = player_at(params, "turn");
  wanted.dark = request.preferences.dark;
  if (!member(params, "edit").is_null()) wanted.edit = {index_at(params, "edit/part"), index_at(params, "edit/cell")};
  wanted.answer = is_true(params, "answer");
  wanted.evaluate = is_true(params, "evaluate");
  wanted.mark = is_true(params, "mark");
  wanted.write = is_true(params, "write");
  return wanted;
}

Json cell_json(const Diagram::Cell& cell) {
  constexpr const char* pieces[] = {"none", "wall", "stone", "amazon", "toad", "frog", "domino"};
  constexpr const char* owners[] = {"nobody", "left", "right", "either"};
  return {{"piece", pieces[static_cast<int>(cell.piece)]},
          {"owner", owners[static_cast<int>(cell.owner)]},
          {"letter", cell.letter != 0 ? printable(to_utf8({&cell.letter, 1})) : ""}};
}

Json part_json(const ide::Scene::Part& part) {
  Json json = {{"text", part.text}, {"picture", part.picture}};
  if (!part.board) return json;
  Json cells = Json::array();
  for (const Diagram::Cell& cell : part.board->grid.cells) cells.push_back(cell_json(cell));
  json["board"] = {{"title", part.board->title},
                   {"negated", part.board->is_negated},
                   {"columns", part.board->grid.columns},
                   {"cells", std::move(cells)}};
  return json;
}

Json move_json(const ide::Scene::Move& move, Player player) {
  Json json = {{"part", move.part},
               {"text", move.text},
               {"option", move.option},
               {"picture", move.picture},
               {"changes", Json::array()}};
  for (const auto& [cell, to] : move.changes) json["changes"].push_back({{"cell", cell}, {"to", cell_json(to)}});
  if (move.result == loopy::win_for(player)) json["result"] = "wins";
  if (move.result == loopy::Result::draw) json["result"] = "draws";
  if (move.result == loopy::win_for(opponent(player))) json["result"] = "loses";
  return json;
}

}  // namespace

Json inspect(const Request& request) {
  const Span selection = request.selection();
  const auto found = ide::describe(request.context(), selection, {true, request.preferences.dark, true});
  if (!found) return nullptr;
  Json result = {{"source", found->source},
                 {"value", found->value},
                 {"derivation", found->derivation},
                 {"facts", Json::array()},
                 {"pictures", Json::array()}};
  if (!found->outcome.empty()) result["facts"].push_back("Outcome: " + found->outcome);
  for (const ide::Fact& fact : found->facts) result["facts"].push_back(ide::plain_text(fact));
  for (const ide::Illustration& picture : found->pictures)
    result["pictures"].push_back({{"title", picture.title}, {"svg", picture.svg}});
  if (const std::optional<std::string> game = ide::game_at(request.context(), selection)) {
    result["opening"] = {{"game", *game}, {"anchor", anchor_json(request, found->span.begin)}};
  }
  return result;
}

Json explore(const Request& request) {
  const ide::Exploration wanted = exploration_from(request);
  const ide::Scene scene = ide::explore(request.context(), wanted);
  if (!scene.error.empty()) return {{"error", printable(scene.error)}};
  Json result = {{"game", scene.game},           {"anchor", anchor_json(request, wanted.offset)},
                 {"line", Json::array()},        {"turn", name_of(scene.turn)},
                 {"misere", scene.is_misere},    {"parts", Json::array()},
                 {"moves", Json::array()},       {"moveCount", scene.move_count},
                 {"value", scene.value},         {"outcome", scene.outcome},
                 {"note", printable(scene.note)}};
  for (const auto& [player, index, text] : scene.line) {
    result["line"].push_back({{"player", name_of(player)}, {"index", index}, {"text", text}});
  }
  for (const ide::Scene::Part& part : scene.parts) result["parts"].push_back(part_json(part));
  for (const ide::Scene::Move& move : scene.moves) result["moves"].push_back(move_json(move, scene.turn));
  if (scene.play) result["edits"] = edits_json(request.file.source(), {&*scene.play, 1}, request.client.unit);
  return result;
}

}  // namespace cgt::lsp
