#include "tests/support/mock_server.h"

#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include <stdexcept>

#include "ir/support/format.h"
#include "ir/support/text.h"

namespace pips::testing {

std::string http_reply(int status, const std::string& body, const std::string& headers) {
  return format("HTTP/1.1 {} Status\r\nContent-Length: {}\r\nConnection: close\r\n{}\r\n{}", status, body.size(),
                headers, body);
}

MockServer::MockServer(std::vector<std::string> replies)
    : replies_(std::move(replies)), listener_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
  sockaddr_in address{};
  address.sin_family = AF_INET;
  address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  socklen_t size = sizeof address;
  auto* generic = reinterpret_cast<sockaddr*>(&address);
  if (bind(listener_, generic, size) != 0 || listen(listener_, 8) != 0 || getsockname(listener_, generic, &size) != 0)
    throw std::runtime_error("cannot listen on loopback");
  port_ = ntohs(address.sin_port);
  thread_ = std::thread([this] { serve(); });
}

MockServer::~MockServer() {
  shutdown(listener_, SHUT_RDWR);
  thread_.join();
  close(listener_);
}

std::string MockServer::environment() const {
  return format("export PIPS_BASE_URL=http://127.0.0.1:{}/pips no_proxy=127.0.0.1\n", port_);
}

std::vector<std::string> MockServer::requested_paths() const {
  const std::lock_guard lock(mutex_);
  return paths_;
}

void MockServer::serve() {
  for (std::size_t turn = 0;; ++turn) {
    const int client = accept4(listener_, nullptr, nullptr, SOCK_CLOEXEC);
    if (client < 0) return;
    std::string request;
    char byte = 0;
    while (!request.ends_with("\r\n\r\n") && read(client, &byte, 1) == 1) request += byte;
    std::string_view words = request;
    take_word(words);
    {
      const std::lock_guard lock(mutex_);
      paths_.emplace_back(take_word(words));
    }
    const std::string& reply = replies_[std::min(turn, replies_.size() - 1)];
    send(client, reply.data(), reply.size(), MSG_NOSIGNAL);
    if (reply.empty()) recv(client, &byte, 1, 0);
    close(client);
  }
}

}  // namespace pips::testing
