#include "pips/files.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "ir/support/error.h"
#include "ir/support/format.h"
#include "ir/support/stop.h"

namespace pips {
namespace {

class OpenFile {
 public:
  OpenFile(const std::string& path, int flags) : descriptor_(open(path.c_str(), flags | O_CLOEXEC, 0666)) {}
  ~OpenFile() {
    if (descriptor_ >= 0) close(descriptor_);
  }
  OpenFile(const OpenFile&) = delete;
  OpenFile& operator=(const OpenFile&) = delete;

  int descriptor() const { return descriptor_; }

 private:
  int descriptor_;
};

std::string read_descriptor(int descriptor, std::size_t size_limit) {
  const auto refuse_past_limit = [&](std::size_t size) {
    if (size > size_limit) throw InputError(format("the file is past the limit of {} MiB", size_limit >> 20));
  };
  struct stat status {};
  if (descriptor < 0 || fstat(descriptor, &status) != 0) throw InputError(std::strerror(errno));
  if (S_ISREG(status.st_mode)) refuse_past_limit(status.st_size);

  constexpr std::size_t kPiece = 4 << 20;  // Between polls.
  std::string text;
  text.reserve(S_ISREG(status.st_mode) ? status.st_size + 1 : 1 << 16);
  for (std::size_t size = 0;;) {
    if (size >= kPiece) poll_stop();
    if (size == text.capacity()) text.reserve(2 * size);
    if (size == text.size()) text.resize(std::min(size + kPiece, text.capacity()));
    const ssize_t got = read(descriptor, text.data() + size, text.size() - size);
    if (got < 0) throw InputError(std::strerror(errno));
    refuse_past_limit(size += got);
    if (got > 0) continue;
    text.resize(size);
    return text;
  }
}

// Writes beside the file and then renames, so that nobody sees a part. Returns 0 or the cause.
int replace_file(const std::string& path, std::string_view text, const struct stat* old) {
  static std::atomic<int> serial = 0;
  const std::string draft = format("{}.pips-{}-{}.tmp", path.substr(0, path.rfind('/') + 1), getpid(), serial++);
  const OpenFile file(draft, O_WRONLY | O_CREAT | O_EXCL);
  if (file.descriptor() < 0) return errno;
  if (old != nullptr) fchmod(file.descriptor(), old->st_mode & 0777);
  // A full disk may show only when the data is written back. Waiting for that is worth it where a file would be lost.
  if (write_all(file.descriptor(), text) && (old == nullptr || fsync(file.descriptor()) == 0) &&
      std::rename(draft.c_str(), path.c_str()) == 0)
    return 0;
  const int cause = errno;
  unlink(draft.c_str());
  return cause;
}

int write_path(const std::string& path, std::string_view text) {
  struct stat old {};
  if (stat(path.c_str(), &old) != 0) return replace_file(path, text, nullptr);
  const OpenFile file(path, O_WRONLY);
  if (file.descriptor() < 0) return errno;
  if (!S_ISREG(old.st_mode)) return write_all(file.descriptor(), text) ? 0 : errno;  // A device or a pipe.
  char target[PATH_MAX];                                                             // A link stays a link.
  return realpath(path.c_str(), target) == nullptr ? errno : replace_file(target, text, &old);
}

std::string_view file_name_of(std::string_view path) { return path.substr(path.rfind('/') + 1); }

}  // namespace

std::string read_file(const std::string& path, std::size_t size_limit) {
  if (path == "-") return read_descriptor(STDIN_FILENO, size_limit);
  return read_descriptor(OpenFile(path, O_RDONLY).descriptor(), size_limit);
}

bool write_all(int descriptor, std::string_view text) {
  while (!text.empty()) {
    const ssize_t written = write(descriptor, text.data(), text.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) text.remove_prefix(written);
  }
  return true;
}

void write_file(const std::string& path, std::string_view text) {
  if (const int cause = write_path(path, text); cause != 0)
    throw InputError(format("cannot write {}: {}", printable(path), std::strerror(cause)));
}

std::string stem_of(std::string_view path) {
  const std::string_view name = file_name_of(path);
  return std::string(name.substr(0, name.rfind('.') == 0 ? name.size() : name.rfind('.')));
}

std::string extension_of(std::string_view path) {
  const std::string_view name = file_name_of(path);
  return name.find('.') == std::string_view::npos ? "" : to_lower(name.substr(name.rfind('.') + 1));
}

}  // namespace pips
