#include "base/platform/child_process.h"

#include <algorithm>
#include <array>

#include "base/platform/process.h"
#include "base/platform/windows/transfer.h"

namespace cgt::platform {
namespace {

constexpr std::chrono::milliseconds moment{5};

struct Pipe {
  Pipe() {
    HANDLE read_end = nullptr;
    HANDLE write_end = nullptr;
    require(CreatePipe(&read_end, &write_end, nullptr, 0));
    reader = Handle(read_end);
    writer = Handle(write_end);
  }
  Handle reader;
  Handle writer;
};

/// As the child's C library will take it apart: backslashes are doubled only before a quote.
std::wstring quoted(const std::string& word) {
  std::wstring text = L"\"";
  std::size_t backslashes = 0;
  for (const wchar_t c : widen(word)) {
    if (c == L'"') text.append(backslashes + 1, L'\\');
    backslashes = c == L'\\' ? backslashes + 1 : 0;
    text += c;
  }
  return text.append(backslashes, L'\\') + L"\" ";
}

/// Its processes end when its handle is closed, as it is however this process ends.
Handle make_job() {
  Handle job = required(CreateJobObjectW(nullptr, nullptr));
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
  require(SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits));
  return job;
}

/// The child inherits these three streams alone, and so not those of a child that another thread is starting.
void start(const std::string& path, std::wstring command, std::array<HANDLE, 3> streams, const Handle& job) {
  for (HANDLE stream : streams) require(SetHandleInformation(stream, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT));
  SIZE_T size = 0;
  InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
  std::vector<std::byte> attributes(size);
  STARTUPINFOEXW startup{};
  startup.lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(attributes.data());
  require(InitializeProcThreadAttributeList(startup.lpAttributeList, 1, 0, &size));
  require(UpdateProcThreadAttribute(startup.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, streams.data(),
                                    sizeof streams, nullptr, nullptr));
  startup.StartupInfo.cb = sizeof startup;
  startup.StartupInfo.dwFlags = STARTF_USESTDHANDLES;
  startup.StartupInfo.hStdInput = streams[0];
  startup.StartupInfo.hStdOutput = streams[1];
  startup.StartupInfo.hStdError = streams[2];

  PROCESS_INFORMATION child{};
  const DWORD flags = EXTENDED_STARTUPINFO_PRESENT | CREATE_SUSPENDED | DETACHED_PROCESS;
  const BOOL started = CreateProcessW(widen(path).c_str(), command.data(), nullptr, nullptr, TRUE, flags, nullptr,
                                      nullptr, &startup.StartupInfo, &child);
  const std::error_code error = last_error();
  DeleteProcThreadAttributeList(startup.lpAttributeList);
  if (started == FALSE) throw std::system_error(error, "cannot start " + path);
  const Handle process(child.hProcess);
  const Handle thread(child.hThread);
  if (AssignProcessToJobObject(job.get(), process.get()) == FALSE) {
    const std::error_code refusal = last_error();
    TerminateProcess(process.get(), 1);
    throw std::system_error(refusal, "cannot start " + path);
  }
  ResumeThread(thread.get());
}

}  // namespace

std::optional<std::string> find_program(std::string_view name) {
  std::vector<std::string> folders{program_folder().string()};
  for (std::string_view rest = environment("PATH"); !rest.empty();) {
    const std::string_view folder = rest.substr(0, rest.find(';'));
    std::erase(folders.emplace_back(folder), '"');
    rest.remove_prefix(std::min(folder.size() + 1, rest.size()));
  }
  for (const std::string& folder : folders) {
    const std::string path = folder + "\\" + std::string(name) + ".exe";
    const bool is_absolute = std::filesystem::path(folder).is_absolute() || folder.starts_with("\\\\");
    std::error_code error;
    if (is_absolute && std::filesystem::is_regular_file(path, error)) return path;
  }
  return std::nullopt;
}

struct ChildProcess::State {
  Handle job = make_job();
  std::optional<Outflow> input;
  std::optional<Inflow> output;
  std::string unread;

  /// Keeps what the child has said. False once its output has ended.
  bool listen(std::chrono::milliseconds patience) {
    const std::optional<std::string> bytes = output->read(patience);
    if (bytes) unread += *bytes;
    return bytes.has_value();
  }
};

ChildProcess::ChildProcess(const std::string& path, const std::vector<std::string>& arguments)
    : state_(std::make_unique<State>()) {
  std::wstring command = quoted(path);
  for (const std::string& argument : arguments) command += quoted(argument);
  Pipe input;
  Pipe output;
  const Handle nowhere = required(open_existing(L"NUL", GENERIC_WRITE));
  start(path, std::move(command), {input.reader.get(), output.writer.get(), nowhere.get()}, state_->job);
  state_->input.emplace(std::move(input.writer));
  state_->output.emplace(std::move(output.reader));
}

ChildProcess::~ChildProcess() = default;

void ChildProcess::write(std::string_view bytes, const Poll& poll) {
  while (!bytes.empty()) {
    const std::optional<std::size_t> count = state_->input ? state_->input->write(bytes, moment) : std::nullopt;
    if (!count) throw std::system_error(make_error_code(std::errc::broken_pipe));
    bytes.remove_prefix(*count);
    if (*count == 0) {
      poll();
      state_->listen({});
    }
  }
}

void ChildProcess::close_input() { state_->input.reset(); }

std::optional<std::string> ChildProcess::read_line(const Poll& poll) {
  std::string& unread = state_->unread;
  std::size_t end = unread.find('\n');
  for (bool is_open = true; end == std::string::npos && is_open;) {
    const std::size_t searched = unread.size();
    poll();
    is_open = state_->listen(moment);
    end = unread.find('\n', searched);
  }
  if (unread.empty()) return std::nullopt;
  std::string line = unread.substr(0, end);
  unread.erase(0, line.size() + 1);
  if (line.ends_with('\r')) line.pop_back();
  return line;
}

}  // namespace cgt::platform
