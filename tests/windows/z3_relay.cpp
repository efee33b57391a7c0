// Stands in for z3.exe, which Debian does not have. It passes its arguments and its streams to the real Z3, which
// run.py serves on the loopback port that CGT_RELAY_PORT names.

#include <fcntl.h>
#include <io.h>
#include <winsock2.h>

#include <array>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <thread>

namespace {

using Block = std::array<char, 4096>;

void forward_input(SOCKET link) {
  Block block;
  for (int count = 0; (count = _read(0, block.data(), block.size())) > 0;) send(link, block.data(), count, 0);
  shutdown(link, SD_SEND);
}

}  // namespace

int main(int argc, char** argv) {
  const char* port = std::getenv("CGT_RELAY_PORT");
  WSADATA version;
  if (port == nullptr || WSAStartup(MAKEWORD(2, 2), &version) != 0) return 1;
  sockaddr_in address{};
  address.sin_family = AF_INET;
  address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  address.sin_port = htons(static_cast<u_short>(std::stoi(port)));
  const SOCKET link = socket(AF_INET, SOCK_STREAM, 0);
  if (connect(link, reinterpret_cast<sockaddr*>(&address), sizeof address) != 0) return 1;
  const BOOL at_once = TRUE;
  setsockopt(link, IPPROTO_TCP, TCP_NODELAY, reinterpret_cast<const char*>(&at_once), sizeof at_once);

  std::string arguments;
  for (int i = 1; i < argc; ++i) arguments += std::string(argv[i]) + " ";
  arguments += "\n";
  send(link, arguments.data(), static_cast<int>(arguments.size()), 0);

  _setmode(0, _O_BINARY);
  std::thread(forward_input, link).detach();
  // The output stays in text mode, so that its lines end as those of z3.exe do.
  Block block;
  for (int count = 0; (count = recv(link, block.data(), block.size(), 0)) > 0;) _write(1, block.data(), count);
  std::_Exit(0);
}
