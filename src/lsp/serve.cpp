// The thread that reads messages: the protocol's life cycle, edits and settings. It never evaluates.

#include "lsp/serve.h"

#include <nlohmann/json.hpp>

#include "base/error.h"
#include "base/format.h"
#include "base/version.h"
#include "lsp/convert.h"
#include "lsp/job_pool.h"
#include "lsp/publisher.h"
#include "lsp/requests.h"
#include "lsp/uri.h"
#include "syntax/parse.h"

namespace cgt::lsp {
namespace {

/// The ending of a path tells the parser what kind of file it is, so it must agree with the editor.
std::string path_for(const std::string& uri, const Json& language) {
  std::string path = path_of_uri(uri).value_or(uri);
  if (file_type_of(path) != FileType::cgt || path.ends_with(".cgt")) return path;
  if (language == "markdown") return path + ".md";
  return language == "latex" || language == "tex" || language == "plaintex" ? path + ".tex" : path;
}

class Server {
 public:
  Server(int input_fd, int output_fd)
      : channel_(input_fd, output_fd),
        connection_(channel_),
        publisher_(connection_),
        files_([this] { publisher_.wake(); }) {}
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;
  ~Server() {
    channel_.stop_reading();
    if (!jobs_.wait(std::chrono::seconds(1))) connection_.cancel_all();
    publisher_.stop();
  }

  int run() {
    while (const std::optional<Message> message = connection_.receive()) {
      if (message->method == "exit") break;
      try {
        message->reply ? take_request(*message) : take_notification(message->method, *message->params);
      } catch (const std::exception& error) {
        const auto* known = dynamic_cast<const ProtocolError*>(&error);
        if (message->reply) {
          message->reply->fail(known != nullptr ? known->code() : ErrorCode::internal_error, error.what());
        } else {
          connection_.notify("window/logMessage",
                             {{"type", 1}, {"message", formatted("{}: {}", message->method, error.what())}});
        }
      }
    }
    return stage_ == Stage::shut_down ? 0 : 1;
  }

 private:
  enum class Stage { starting, running, shut_down };

  void take_request(const Message& message) {
    const Json& params = *message.params;
    if (stage_ == Stage::shut_down) throw ProtocolError(ErrorCode::invalid_request, "the server has been shut down");
    if (message.method == "initialize") return message.reply->answer([&] { return initialize(params); });
    if (stage_ == Stage::starting)
      throw ProtocolError(ErrorCode::not_initialized, "the first request must be `initialize`");
    if (message.method == "shutdown") {
      if (!jobs_.wait(std::chrono::seconds(1))) connection_.cancel_all(message.reply.get());
      stage_ = Stage::shut_down;
      publisher_.stop();
      return message.reply->answer([] { return Json(); });
    }
    if (message.method == "workspace/executeCommand") return message.reply->answer([&] { return execute(params); });
    const Handler handler = handler_for(message.method);
    if (handler == nullptr) throw ProtocolError(ErrorCode::method_not_found, "there is no method " + message.method);
    const bool is_resolve = message.method == "codeAction/resolve";
    if (is_resolve && !params.contains("data")) return message.reply->answer([&] { return params; });
    const auto file = files_.find(string_at(params, is_resolve ? "data/textDocument/uri" : "textDocument/uri"));
    if (!file) return message.reply->answer([] { return Json(); });
    jobs_.run([this, message, handler, file, open = files_.all(), preferences = preferences_] {
      message.reply->answer([&] {
        return handler(
            {*message.params, *file, open, client_, preferences, files_.files(), message.reply->cancelled()});
      });
    });
  }

  Json initialize(const Json& params) {
    if (stage_ != Stage::starting) throw ProtocolError(ErrorCode::invalid_request, "the server is initialized already");
    client_ = Client(params);
    preferences_.update(member(params, "initializationOptions"));
    if (const Json& id = member(params, "processId"); id.is_number_integer()) channel_.watch_process(id.get<int>());
    files_.configure(preferences_.settings);
    publisher_.start(client_, files_);
    stage_ = Stage::running;
    return {{"capabilities", capabilities(client_)}, {"serverInfo", {{"name", "cgt"}, {"version", version()}}}};
  }

  Json execute(const Json& params) {
    const Json& arguments = member(params, "arguments");
    if (string_at(params, "command") != more_time_command || !arguments.is_array() || arguments.empty()) {
      throw ProtocolError(ErrorCode::invalid_params,
                          formatted("the only command is {}, with a uri and a range", more_time_command));
    }
    if (const auto file = files_.find(string_at(arguments[0], "uri"))) {
      files_.allow_more_time(*file, span_from(file->source(), member(arguments[0], "range"), client_.unit).begin);
    }
    return nullptr;
  }

  void take_notification(const std::string& method, const Json& params) {
    if (stage_ != Stage::running) return;
    if (method == "textDocument/didChange") return change(params);
    if (method == "textDocument/didOpen") {
      const std::string& uri = string_at(params, "textDocument/uri");
      return set(
          uri, params,
          Source(path_for(uri, member(params, "textDocument/languageId")), string_at(params, "textDocument/text")));
    }
    if (method == "textDocument/didClose") {
      oversized_.erase(string_at(params, "textDocument/uri"));
      return files_.close(string_at(params, "textDocument/uri"));
    }
    if (method == "textDocument/didSave" || method == "workspace/didChangeWatchedFiles")
      return files_.reload_importers();
    if (method == "workspace/didChangeConfiguration") {
      const Json& settings = member(params, "settings");
      return settings.is_object() && !settings.empty() ? configure(settings) : ask_for_settings();
    }
    if (method == "initialized") return greet();
    if (method.empty()) take_answer(params);
  }

  void greet() {
    ask_for_settings();
    if (!client_.watches_files) return;
    connection_.request("client/registerCapability", parse_json(R"({"registrations": [{"id": "imports",
      "method": "workspace/didChangeWatchedFiles",
      "registerOptions": {"watchers": [{"globPattern": "**/*.{cgt,md,tex,sty,cls}"}]}}]})"));
  }

  void ask_for_settings() {
    if (!client_.gives_configuration) return;
    settings_request_ = connection_.next_id();
    connection_.request("workspace/configuration", parse_json(R"({"items": [{"section": "cgt"}]})"), settings_request_);
  }

  void take_answer(const Json& answer) {
    const Json& id = member(answer, "id");
    const Json& result = member(answer, "result");
    if (!id.is_number_integer() || answer.contains("error")) return;
    if (id == settings_request_ && result.is_array() && !result.empty()) return configure(result[0]);
    publisher_.granted(id.get<int>());
  }

  void configure(const Json& values) {
    const Preferences old = preferences_;
    preferences_.update(values);
    if (preferences_.needs_new_workspace(old)) files_.configure(preferences_.settings);
    if (client_.refreshes_hints) connection_.request("workspace/inlayHint/refresh", nullptr);
  }

  void change(const Json& params) {
    const std::string& uri = string_at(params, "textDocument/uri");
    const std::shared_ptr<const Snapshot> file = files_.find(uri);
    const Json& changes = member(params, "contentChanges");
    if (!file || !changes.is_array())
      throw ProtocolError(ErrorCode::invalid_params, "it needs an open file and a list of changes");
    const auto large = oversized_.find(uri);
    Source source = large != oversized_.end() ? large->second : file->source();
    for (const Json& change : changes) {
      std::string text = string_at(change, "text");
      if (const Json& range = member(change, "range"); !range.is_null()) {
        const Span span = span_from(source, range, client_.unit);
        text = std::string(source.text()).replace(span.begin, span.size(), text);
      }
      source = Source(source.path(), std::move(text));
    }
    set(uri, params, std::move(source));
  }

  void set(const std::string& uri, const Json& params, Source source) {
    const Json& version = member(params, "textDocument/version");
    oversized_.erase(uri);
    if (source.text().size() > limits::file_bytes) {
      const std::string path = source.path();
      oversized_.emplace(uri, std::exchange(source, Source::too_large(path)));
    }
    files_.set(uri, version.is_number_integer() ? version.get<std::int64_t>() : 0,
               std::make_shared<const Source>(std::move(source)));
  }

  Channel channel_;
  Connection connection_;
  Client client_;
  Preferences preferences_;
  Stage stage_ = Stage::starting;
  int settings_request_ = 0;
  std::map<std::string, Source> oversized_;  ///< Texts that are too large to check, which edits may yet shorten.
  Publisher publisher_;
  OpenFiles files_;
  JobPool jobs_;
};

}  // namespace
}  // namespace cgt::lsp

int cgt::serve(int input_fd, int output_fd) {
  int status = 1;
  run_on_large_stack([&] { status = lsp::Server(input_fd, output_fd).run(); });
  return status;
}
