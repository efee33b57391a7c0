// The thread that reads messages: the protocol's life cycle, edits and settings. It never evaluates.

#include "lsp/serve.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/error.h"
#include "base/format.h"
#include "base/platform/process.h"
#include "base/platform/turns.h"
#include "base/version.h"
#include "lsp/commands.h"
#include "lsp/convert.h"
#include "lsp/file_names.h"
#include "lsp/job_pool.h"
#include "lsp/publisher.h"
#include "lsp/requests.h"
#include "lsp/uri.h"

namespace cgt::lsp {
namespace {

class Server {
 public:
  Server(int input_fd, int output_fd, int client_process)
      : channel_(input_fd, output_fd),
        connection_(channel_),
        publisher_(connection_),
        files_([this] { publisher_.wake(); }) {
    channel_.watch_process(client_process);
  }
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;
  ~Server() { wind_up(); }

  int run() {
    take_messages();
    return exit_status();
  }

  /// Does a share of what each thread would, where there is only one. Returns when to go on.
  Budget::Clock::time_point take_turn() {
    constexpr std::chrono::seconds between_looks{1};
    take_messages();
    if (channel_.has_ended()) {
      wind_up();
      platform::exit_now(exit_status());
    }
    const bool are_answered = jobs_.wait({});
    if (stage_ != Stage::running) return Budget::after(between_looks);
    if (Budget::Clock::now() >= next_look_) {
      files_.look_at_disk();
      next_look_ = Budget::after(between_looks);
    }
    const Budget::Clock::time_point due = publisher_.take_turn();
    for (const auto& file : files_.all()) {
      if (file->check->progress().finished()) continue;
      file->check->wait(due - Budget::Clock::now());
      return Budget::Clock::now();
    }
    return are_answered ? std::min(due, next_look_) : Budget::Clock::now();
  }

 private:
  enum class Stage { starting, running, shut_down };

  void wind_up() {
    channel_.stop_reading();
    if (!jobs_.wait(std::chrono::seconds(1))) connection_.cancel_all();
    publisher_.stop();
  }

  int exit_status() const { return stage_ == Stage::shut_down ? 0 : 1; }

  void take_messages() {
    while (const std::optional<Message> message = connection_.receive()) {
      if (message->method == "exit") return channel_.stop_reading();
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
  }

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
    if (message.method == "workspace/executeCommand") {
      execute_command(params, files_, client_, connection_);
      return message.reply->answer([] { return Json(); });
    }
    const Handler handler = handler_for(message.method);
    if (handler == nullptr) throw ProtocolError(ErrorCode::method_not_found, "there is no method " + message.method);
    const bool is_resolve = message.method == "codeAction/resolve";
    if (is_resolve && !params.contains("data")) return message.reply->answer([&] { return params; });
    answer_later(message, handler, string_at(params, is_resolve ? "data/textDocument/uri" : "textDocument/uri"));
  }

  void answer_later(const Message& message, Handler handler, const std::string& uri) {
    jobs_.run([this, message, handler, uri, opened = files_.find(uri), open = files_.all(), preferences = preferences_,
               folders = folders_] {
      message.reply->answer([&] {
        const std::optional<std::string> path = path_of_uri(uri);
        const std::shared_ptr<const Snapshot> file = opened || !path ? opened : files_.read(uri, *path);
        if (!file) return Json();
        return handler(
            {*message.params, *file, open, client_, preferences, folders, files_.files(), message.reply->cancelled()});
      });
    });
  }

  Json initialize(const Json& params) {
    if (stage_ != Stage::starting) throw ProtocolError(ErrorCode::invalid_request, "the server is initialized already");
    client_ = Client(params);
    folders_ = Folders(params);
    preferences_.update(member(params, "initializationOptions"));
    if (const Json& id = member(params, "processId"); id.is_number_integer()) channel_.watch_process(id.get<int>());
    files_.configure(preferences_.settings);
    publisher_.start(client_, files_);
    if (platform::has_threads) ticker_.emplace([this] { files_.look_at_disk(); });
    stage_ = Stage::running;
    return {{"capabilities", capabilities(client_)}, {"serverInfo", {{"name", "cgt"}, {"version", version()}}}};
  }

  void take_notification(const std::string& method, const Json& params) {
    if (stage_ != Stage::running) return;
    if (method == "textDocument/didChange") return change(params);
    if (method == "textDocument/didOpen") {
      const std::string& uri = string_at(params, "textDocument/uri");
      return set(uri, params,
                 Source(path_for(uri, member(params, "textDocument/languageId"), folders_),
                        string_at(params, "textDocument/text")));
    }
    if (method == "textDocument/didClose") {
      oversized_.erase(string_at(params, "textDocument/uri"));
      return files_.close(string_at(params, "textDocument/uri"));
    }
    if (method == "textDocument/didSave") return files_.reload_importers();
    if (method == "workspace/didChangeWatchedFiles") return take_disk_changes(member(params, "changes"));
    if (method == "workspace/didChangeWorkspaceFolders") return change_folders(member(params, "event"));
    if (method == "window/workDoneProgress/cancel") {
      if (const auto uri = publisher_.file_of(string_at(params, "token"))) files_.stop_more_time(*uri);
      return;
    }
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
    // A folder that is renamed or deleted is reported alone, without its files. Kind 5 is "created or deleted".
    connection_.request("client/registerCapability", parse_json(R"({"registrations": [{"id": "imports",
      "method": "workspace/didChangeWatchedFiles",
      "registerOptions": {"watchers": [{"globPattern": "**/*.{cgt,tex,ltx,sty,cls}"}, {"globPattern": "**/*", "kind": 5}]}}]})"));
  }

  void take_disk_changes(const Json& changes) {
    const auto matters = [](const Json& change) { return may_be_read(string_at(change, "uri")); };
    if (std::any_of(changes.begin(), changes.end(), matters)) files_.reload_importers();
  }

  void change_folders(const Json& event) {
    folders_.update(event);
    for (const auto& file : files_.all()) {
      if (path_of_uri(file->uri)) continue;
      const std::filesystem::path was = file->source().path();
      const auto path = std::filesystem::path(path_for(file->uri, nullptr, folders_)).replace_filename(was.filename());
      if (path == was) continue;
      files_.close(file->uri);
      files_.set(file->uri, file->version,
                 std::make_shared<const Source>(path.string(), std::string(file->source().text())));
    }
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
  Folders folders_;
  Preferences preferences_;
  Stage stage_ = Stage::starting;
  int settings_request_ = 0;
  std::map<std::string, Source> oversized_;  ///< Texts that are too large to check, which edits may yet shorten.
  Publisher publisher_;
  OpenFiles files_;
  JobPool jobs_;
  std::optional<Ticker> ticker_;
  Budget::Clock::time_point next_look_;  ///< At the disk, where there is no thread for a Ticker.
};

}  // namespace
}  // namespace cgt::lsp

int cgt::serve(int input_fd, int output_fd, int client_process) {
  if constexpr (!platform::has_threads) {
    const auto server = std::make_shared<lsp::Server>(input_fd, output_fd, client_process);
    platform::take_turns([server] { return server->take_turn(); });
  }
  int status = 1;
  run_on_large_stack([&] { status = lsp::Server(input_fd, output_fd, client_process).run(); });
  return status;
}
