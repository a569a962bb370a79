#pragma once

#include <mutex>
#include <string>
#include <thread>
#include <vector>

namespace pips::testing {

// A whole HTTP reply. `headers` are lines that end in CRLF.
std::string http_reply(int status, const std::string& body, const std::string& headers = "");

// An HTTP server on loopback that gives these replies in turn, and then the last again and again. An empty reply
// leaves the client waiting.
class MockServer {
 public:
  explicit MockServer(std::vector<std::string> replies);
  ~MockServer();
  MockServer(const MockServer&) = delete;
  MockServer& operator=(const MockServer&) = delete;

  // Shell lines that point `pips fetch` here.
  std::string environment() const;
  std::vector<std::string> requested_paths() const;

 private:
  void serve();

  std::vector<std::string> replies_;
  int listener_;
  int port_ = 0;
  mutable std::mutex mutex_;
  std::vector<std::string> paths_;
  std::thread thread_;
};

}  // namespace pips::testing
