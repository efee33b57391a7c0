#pragma once

#include <atomic>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <string>

#include "lsp/channel.h"
#include "lsp/json.h"

namespace cgt::lsp {

class Connection;

/// The duty to answer one request, exactly once. One that is dropped unanswered reports an internal error.
class Reply {
 public:
  Reply(Connection& connection, std::string id);
  Reply(const Reply&) = delete;
  Reply& operator=(const Reply&) = delete;
  ~Reply();

  /// Answers with what `compute` returns or throws, or that the request was cancelled.
  void answer(const std::function<Json()>& compute);
  void fail(ErrorCode code, std::string_view message);

  const std::atomic<bool>* cancelled() const { return &cancelled_; }

 private:
  friend class Connection;

  void send(std::string_view field, std::string_view content);

  Connection& connection_;
  std::string id_;  ///< As JSON text.
  std::atomic<bool> cancelled_{false};
  bool answered_ = false;
};

/// A request, a notification or, with no method, the client's answer to a request of ours.
struct Message {
  std::string method;
  std::shared_ptr<const Json> params;  ///< Of an answer: all of it.
  std::shared_ptr<Reply> reply;        ///< Null unless it is a request.
};

/// JSON-RPC over a Channel. Thread-safe, but only one thread may receive.
class Connection {
 public:
  explicit Connection(Channel& channel) : channel_(channel) {}

  /// Nothing at the end of the input. It answers what is malformed, and carries out `$/cancelRequest`, by itself.
  std::optional<Message> receive();

  void notify(std::string_view method, const Json& params);
  /// For one who will look out for the answer, `id` comes from `next_id`.
  void request(std::string_view method, const Json& params, std::optional<int> id = std::nullopt);
  int next_id() { return next_id_++; }

  void cancel_all(const Reply* except = nullptr);

 private:
  friend class Reply;

  std::optional<Message> understand(Frame frame);
  void send(std::string_view id_field, std::string_view method, const Json& params);

  Channel& channel_;
  std::atomic<int> next_id_{1};
  std::mutex mutex_;
  std::multimap<std::string, Reply*> unanswered_;
};

}  // namespace cgt::lsp
