// Opens the port, says where it is, and decides who may ask.
#include "serve/serve.hpp"

#include <arpa/inet.h>
#include <fmt/core.h>
#include <ifaddrs.h>
#include <malloc.h>
#include <net/if.h>

#include <algorithm>
#include <system_error>

#include "base/module.hpp"
#include "base/words.hpp"
#include "serve/site.hpp"

namespace sudokusnap {
namespace {

// Returns the socket, and sets a port of 0 to the one that was taken.
int listen_on(int& port, bool lan) {
  sockaddr_in address{AF_INET, htons(port), {htonl(lan ? INADDR_ANY : INADDR_LOOPBACK)}};
  auto* const as_any = reinterpret_cast<sockaddr*>(&address);
  socklen_t size = sizeof address;
  const int number = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
  // A restart need not wait for the last run's connections to fade.
  const int reuse = 1;
  setsockopt(number, SOL_SOCKET, SO_REUSEADDR, &reuse, sizeof reuse);
  if (bind(number, as_any, size) != 0 || listen(number, SOMAXCONN) != 0 ||
      getsockname(number, as_any, &size) != 0) {
    const std::string cause = std::generic_category().message(errno);
    throw Failure("no_port", fmt::format("Cannot listen on port {}: {}. Choose another with --port, or let "
                                         "--port 0 find a free one.",
                                         port, cause));
  }
  port = ntohs(address.sin_port);
  return number;
}

std::vector<std::string> lan_addresses() {
  std::vector<std::string> addresses;
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return addresses;
  for (const ifaddrs* each = first; each != nullptr; each = each->ifa_next) {
    const bool is_live = (each->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING;
    if (is_live && each->ifa_addr != nullptr && each->ifa_addr->sa_family == AF_INET)
      addresses.emplace_back(inet_ntoa(reinterpret_cast<const sockaddr_in*>(each->ifa_addr)->sin_addr));
  }
  freeifaddrs(first);
  return addresses;
}

// Two rows to a line, with the light parts in ink, as suits a dark terminal. Colour makes it suit any.
std::string drawn(const std::vector<std::vector<bool>>& code, bool colour) {
  constexpr int kQuietZone = 4;
  const int size = static_cast<int>(code.size());
  const auto dark = [&](int row, int column) {
    return static_cast<int>(std::min(row, column) >= 0 && std::max(row, column) < size && code[row][column]);
  };
  std::string text;
  for (int row = -kQuietZone; row < size + kQuietZone; row += 2) {
    if (colour) text += "\x1b[97;40m";
    for (int column = -kQuietZone; column < size + kQuietZone; ++column)
      text += std::array{"█", "▄", "▀", " "}[dark(row, column) + 2 * dark(row + 1, column)];
    text += colour ? "\x1b[0m\n" : "\n";
  }
  return text;
}

// In a time that does not tell how much of a guess was right.
bool is_secret(std::string_view guess, std::string_view secret) {
  if (guess.size() != secret.size()) return false;
  int difference = 0;
  for (std::size_t at = 0; at < secret.size(); ++at) difference |= guess[at] ^ secret[at];
  return difference == 0;
}

struct Guard {
  std::optional<HttpResponse> operator()(const HttpRequest& request) const {
    // Another site can point a name of its own at this computer. The port may differ, as through a tunnel.
    if (std::ranges::count(hosts, lower_case(request.host.substr(0, request.host.rfind(':')))) == 0)
      return HttpResponse{403, "This is not sudokusnap's address. Open the one that it printed.\n"};
    if (part_of_page(request) || is_secret(lower_case(request.authorization), "bearer " + token))
      return std::nullopt;
    return HttpResponse{401,
                        "The token is missing, or is of an earlier run. Open the whole address that "
                        "sudokusnap printed last.\n"};
  }

  std::vector<std::string> hosts;
  std::string token;
};

}  // namespace

void run_serve(const BatchOptions& options, const ServeOptions& serve, Console& console) {
  const auto& http = load_module<HttpModule>("http", "The page needs libmicrohttpd and libqrencode");
  // Each connection's thread may get a heap of its own, and each heap would hold on to the pictures freed in
  // it.
  mallopt(M_MMAP_THRESHOLD, 1 << 19);
  mallopt(M_ARENA_MAX, 4);
  int port = serve.port;
  const int socket = listen_on(port, serve.lan);
  Uploads uploads(options.reading);
  Folder folder(options, console);
  const std::vector<std::string> lan = serve.lan ? lan_addresses() : std::vector<std::string>();
  Guard guard{lan, random_name()};
  guard.hosts.insert(guard.hosts.end(), {"127.0.0.1", "localhost"});
  HttpSite guarded{guard, [&](HttpRequest& request) { return answer(request, uploads, folder); }};
  if (!http.start(socket, guarded)) throw Failure("internal", "The server could not start its thread.");

  const auto address = [&](const std::string& host) {
    return fmt::format("http://{}:{}/?token={}", host, port, guard.token);
  };
  std::string lines = address("127.0.0.1") + "\n";
  for (const std::string& host : lan) lines += address(host) + "\n";
  if (!lan.empty()) lines += drawn(http.qr_code(address(lan.front())), options.colour);
  console.print(lines);
  if (serve.lan) {
    console.log(LogLevel::error,
                "The traffic is not encrypted: others on this network can see the pictures and the token.");
  }
  console.log(LogLevel::note, !lan.empty() ? "Scan the code with a phone on the same network. Ctrl-C stops."
                              : serve.lan
                                  ? "This computer is on no network, so no phone can reach it."
                                  : "Open that address in a browser. For a phone, add --lan. Ctrl-C stops.");
  folder.read_all();
  while (true) pause();
}

}  // namespace sudokusnap
