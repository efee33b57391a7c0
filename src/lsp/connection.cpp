#include "lsp/connection.h"

#include <nlohmann/json.hpp>

#include "base/format.h"

namespace cgt::lsp {

Reply::Reply(Connection& connection, std::string id) : connection_(connection), id_(std::move(id)) {
  const std::lock_guard lock(connection_.mutex_);
  connection_.unanswered_.emplace(id_, this);
}

Reply::~Reply() {
  fail(ErrorCode::internal_error, "the request was dropped");
  const std::lock_guard lock(connection_.mutex_);
  auto entry = connection_.unanswered_.lower_bound(id_);
  while (entry->second != this) ++entry;
  connection_.unanswered_.erase(entry);
}

void Reply::answer(const std::function<Json()>& compute) {
  try {
    const std::string result = cancelled_ ? "" : json_text(compute());
    if (!cancelled_) send("result", result);
  } catch (const ProtocolError& error) {
    fail(error.code(), error.what());
  } catch (const std::exception& error) {
    if (!cancelled_) fail(ErrorCode::internal_error, error.what());
  }
  fail(ErrorCode::cancelled, "the request was cancelled");
}

void Reply::fail(ErrorCode code, std::string_view message) {
  if (answered_) return;
  send("error", formatted(R"({{"code":{},"message":{}}})", static_cast<int>(code), json_text(message)));
}

void Reply::send(std::string_view field, std::string_view content) {
  connection_.channel_.write(formatted(R"({{"jsonrpc":"2.0","id":{},"{}":{}}})", id_, field, content));
  answered_ = true;
}

std::optional<Message> Connection::receive() {
  while (std::optional<Frame> frame = channel_.read()) {
    try {
      if (std::optional<Message> message = understand(std::move(*frame))) return message;
    } catch (const ProtocolError& error) {
      Reply(*this, "null").fail(error.code(), error.what());
      // No editor shows that answer. If an edit was lost, later verdicts are about another text than the user's.
      constexpr const char* advice =
          "cgt could not read a message from the editor, and may have missed an edit. Close the file and open it "
          "again.";
      if (error.code() == ErrorCode::parse_error) notify("window/showMessage", {{"type", 1}, {"message", advice}});
    }
  }
  return std::nullopt;
}

std::optional<Message> Connection::understand(Frame frame) {
  if (!frame.problem.empty()) throw ProtocolError(ErrorCode::parse_error, frame.problem);
  const auto whole = std::make_shared<const Json>(parse_json(std::move(frame.content)));
  if (!whole->is_object()) throw ProtocolError(ErrorCode::invalid_request, "a message must be an object");
  const Json& method = member(*whole, "method");
  if (method.is_null() && (whole->contains("result") || whole->contains("error"))) return Message{{}, whole, nullptr};

  const Json& id = member(*whole, "id");
  if (whole->contains("id") && !id.is_number() && !id.is_string()) {
    throw ProtocolError(ErrorCode::invalid_request, "an id must be a number or a string");
  }
  if (!method.is_string() || method.get_ref<const std::string&>().empty()) {
    Reply(*this, json_text(id)).fail(ErrorCode::invalid_request, "a message must name its method");
    return std::nullopt;
  }
  Message message{method.get<std::string>(), {whole, &member(*whole, "params")}, nullptr};
  if (!id.is_null()) {
    message.reply = std::make_shared<Reply>(*this, json_text(id));
  } else if (message.method == "$/cancelRequest") {
    const std::lock_guard lock(mutex_);
    auto [entry, end] = unanswered_.equal_range(json_text(member(*message.params, "id")));
    for (; entry != end; ++entry) entry->second->cancelled_ = true;
    return std::nullopt;
  }
  return message;
}

void Connection::cancel_all(const Reply* except) {
  const std::lock_guard lock(mutex_);
  for (const auto& entry : unanswered_) {
    if (entry.second != except) entry.second->cancelled_ = true;
  }
}

void Connection::send(std::string_view id_field, std::string_view method, const Json& params) {
  const std::string params_field = params.is_null() ? "" : R"(,"params":)" + json_text(params);
  channel_.write(formatted(R"({{"jsonrpc":"2.0",{}"method":"{}"{}}})", id_field, method, params_field));
}

void Connection::notify(std::string_view method, const Json& params) { send("", method, params); }

void Connection::request(std::string_view method, const Json& params, std::optional<int> id) {
  send(formatted(R"("id":{},)", id ? *id : next_id()), method, params);
}

}  // namespace cgt::lsp
