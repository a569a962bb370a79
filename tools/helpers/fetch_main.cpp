// pips-fetch URL MILLISECONDS: makes one request, apart from pips so that only fetching pays for loading libcurl.
// Prints "STATUS RETRY-AFTER" on a line and then the body, or fails with the cause on standard error.
#include <curl/curl.h>

#include <cstdio>
#include <cstdlib>
#include <string>

namespace {

constexpr std::size_t kBodyLimit = 4 << 20;

std::size_t keep_body(char* bytes, std::size_t /*one*/, std::size_t size, void* body) {
  return static_cast<std::string*>(body)->append(bytes, size).size() > kBodyLimit ? 0 : size;
}

}  // namespace

int main(int count, char** arguments) {
  CURL* request = count == 3 ? curl_easy_init() : nullptr;
  if (request == nullptr) {
    std::fputs("usage: pips-fetch URL MILLISECONDS; 'pips fetch' runs it\n", stderr);
    return 2;
  }
  std::string body;
  char cause[CURL_ERROR_SIZE] = "";
  curl_easy_setopt(request, CURLOPT_URL, arguments[1]);
  curl_easy_setopt(request, CURLOPT_TIMEOUT_MS, std::strtol(arguments[2], nullptr, 10));
  curl_easy_setopt(request, CURLOPT_PROTOCOLS_STR, "http,https");
  curl_easy_setopt(request, CURLOPT_REDIR_PROTOCOLS_STR, "https");
  curl_easy_setopt(request, CURLOPT_FOLLOWLOCATION, 1L);
  curl_easy_setopt(request, CURLOPT_MAXREDIRS, 3L);
  curl_easy_setopt(request, CURLOPT_ACCEPT_ENCODING, "");
  curl_easy_setopt(request, CURLOPT_USERAGENT, "pips/" PIPS_VERSION);
  curl_easy_setopt(request, CURLOPT_ERRORBUFFER, cause);
  curl_easy_setopt(request, CURLOPT_WRITEFUNCTION, keep_body);
  curl_easy_setopt(request, CURLOPT_WRITEDATA, &body);

  const CURLcode result = curl_easy_perform(request);
  long status = 0;
  curl_off_t retry_after = 0;
  curl_easy_getinfo(request, CURLINFO_RESPONSE_CODE, &status);
  curl_easy_getinfo(request, CURLINFO_RETRY_AFTER, &retry_after);
  curl_easy_cleanup(request);
  if (result != CURLE_OK) {
    const char* detail = cause[0] != '\0' ? cause : curl_easy_strerror(result);
    std::fprintf(stderr, "%s\n", body.size() > kBodyLimit ? "the reply is past the limit of 4 MiB" : detail);
    return 1;
  }
  std::printf("%ld %lld\n", status, static_cast<long long>(retry_after));
  return std::fwrite(body.data(), 1, body.size(), stdout) == body.size() && std::fflush(stdout) == 0 ? 0 : 1;
}
