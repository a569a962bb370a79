#include "tools/cli/batch.h"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <system_error>
#include <thread>

#include "tools/cli/log.h"
#include "tools/cli/progress.h"
#include "tools/render/answers.h"

namespace pips {
namespace {

constexpr std::chrono::milliseconds kTimeBeforeThreads{2};
constexpr std::size_t kFilesAhead = 256;  // Of the output, so that one slow job does not make the rest pile up.
// A job beside others cannot know whether it will be the one that is left, so it may use a few threads all the same.
constexpr unsigned kThreadsBesideOthers = 4;

std::vector<std::string> paths_of_inputs(const CommonFlags& flags) {
  if (flags.inputs.empty()) throw InputError("no input: give a file, a folder, a date, or - for stdin");
  return expand_inputs(flags.inputs);
}

// Files are read, and their instances run, by whichever thread is free. Results wait until all before them are out.
class Batch {
 public:
  Batch(const CommonFlags& flags, const std::function<ExitStatus(Job&)>& work, Schedule schedule)
      : flags_(flags),
        work_(work),
        paths_(paths_of_inputs(flags)),
        worker_limit_(schedule == Schedule::parallel ? flags.thread_count() : 1) {}

  ExitStatus run() {
    take_turns();
    for (std::thread& helper : helpers_) helper.join();
    if (interrupt_flag()) return worse_of(status_, ExitStatus::stopped);
    if (status_ == ExitStatus::answered && instance_count_ == 0) throw InputError("the input holds no puzzle");
    return status_;
  }

 private:
  struct Result {
    std::string output{};
    std::vector<std::string> messages{};
    ExitStatus status = ExitStatus::answered;
    bool done = false;
  };

  struct File {
    std::size_t index;
    std::vector<Instance> instances{};
    std::deque<Result> results{};  // Not yet printed: that of reading the file, then one for each instance started.
    std::size_t started = 0;
  };

  using Lock = std::unique_lock<std::mutex>;

  void take_turns() {
    Lock lock(mutex_);
    while (!interrupt_flag()) {
      const bool files_left = next_path_ < paths_.size();
      if (!waiting_.empty()) {
        run_next_instance(lock);
      } else if (files_left && files_.size() < kFilesAhead) {
        read_next_file(lock);
      } else if (files_left || reading_ > 0) {
        changed_.wait(lock);
        continue;
      } else {
        break;
      }
      print_finished();
      changed_.notify_all();
      start_helpers_if_due();
    }
  }

  void start_helpers_if_due() {
    if (shared_ || worker_limit_ == 1 || Clock::now() - start_ < kTimeBeforeThreads || work_left() < 2) return;
    shared_ = true;
    try {
      while (helpers_.size() + 1 < worker_limit_) helpers_.emplace_back([this] { take_turns(); });
    } catch (const std::system_error& error) {
      log_info("going on with {} threads: {}", helpers_.size() + 1, error.what());
    }
  }

  std::size_t work_left() const { return paths_.size() - next_path_ + instance_count_ - started_count_; }

  // Runs a step with the lock released, and turns what it throws into a message.
  template <class Step>
  static void attempt(Lock& lock, Result& result, const std::string& label, Step step) {
    lock.unlock();
    try {
      step();
    } catch (const std::exception& error) {
      result.messages.push_back(format("{}: {}", label, message_of(error)));
      result.status = exit_status_of(error);
    }
    lock.lock();
    result.done = true;
  }

  void read_next_file(Lock& lock) {
    File& file = files_.emplace_back(File{next_path_++});
    Result& result = file.results.emplace_back();
    const std::string label = input_label(paths_[file.index]);
    Contents contents;
    ++reading_;
    attempt(lock, result, label, [&] {
      std::optional<ExitOnInterrupt> abruptly;
      if (file.index == 0) abruptly.emplace();
      contents = read_input(paths_[file.index], flags_.input, flags_.settings());
    });
    --reading_;
    log_info("{}: read {}", label, counted(contents.instances.size(), "instance"));
    for (const std::string& note : contents.notes) result.messages.push_back(format("{}: {}", label, note));
    file.instances = std::move(contents.instances);
    instance_count_ += file.instances.size();
    if (!file.instances.empty()) waiting_.push_back(&file);
  }

  void run_next_instance(Lock& lock) {
    File& file = *waiting_.front();
    Result& result = file.results.emplace_back();
    Instance instance = std::move(file.instances[file.started]);
    Job job{instance, flags_.settings_for(instance), paths_.size() == 1 && file.instances.size() == 1,
            file.index == 0 && file.started == 0, shared_ ? &result.output : nullptr};
    if (shared_) {
      job.settings.threads =
          std::max<unsigned>(worker_limit_ / work_left(), std::min(worker_limit_, kThreadsBesideOthers));
      job.settings.memory /= worker_limit_;
    }
    ++started_count_;
    if (++file.started == file.instances.size()) waiting_.pop_front();
    std::string label = input_label(paths_[file.index]);
    if (file.instances.size() > 1) label += ": " + (instance.level.empty() ? printable(instance.name) : instance.level);
    attempt(lock, result, label, [&] {
      flags_.place_on(instance);
      result.status = work_(job);
    });
  }

  void print_finished() {
    for (; !files_.empty(); files_.pop_front()) {
      File& file = files_.front();
      for (; !file.results.empty() && file.results.front().done; file.results.pop_front()) {
        print(file.results.front().output);
        for (const std::string& message : file.results.front().messages) print_message(message);
        status_ = worse_of(status_, file.results.front().status);
      }
      if (!file.results.empty() || file.started < file.instances.size()) break;
    }
    flush_output();
  }

  const CommonFlags& flags_;
  const std::function<ExitStatus(Job&)>& work_;
  const std::vector<std::string> paths_;
  const unsigned worker_limit_;
  const Clock::time_point start_ = Clock::now();

  std::mutex mutex_;  // Guards all that follows.
  std::condition_variable changed_;
  std::vector<std::thread> helpers_;
  bool shared_ = false;  // Helpers have been started.
  std::size_t next_path_ = 0;
  std::size_t reading_ = 0;
  std::deque<File> files_;     // In order, from the first that is not all printed.
  std::deque<File*> waiting_;  // Those with instances to start.
  std::size_t instance_count_ = 0;
  std::size_t started_count_ = 0;
  ExitStatus status_ = ExitStatus::answered;
};

}  // namespace

void Job::print(std::string_view text) const {
  if (held_output == nullptr) return pips::print(text);
  *held_output += text;
}

Answer Job::search(Query query) const {
  query.on_progress = progress_reporter(instance.name);
  Answer answer = even_if_stopped([&] { return pips::search(instance, query, settings); });
  if (logging_enabled())
    log_info("{}: compiled in {:.1f} us; {} searched {} nodes in {:.1f} us: {}", printable(instance.name),
             answer.compile_us,
             answer.strategy.empty() ? settings.backend : format("{} ({})", settings.backend, answer.strategy),
             answer.nodes, answer.search_us, status_name(answer.status));
  return answer;
}

ExitStatus run_batch(const CommonFlags& flags, const std::function<ExitStatus(Job&)>& work, Schedule schedule) {
  return Batch(flags, work, schedule).run();
}

std::vector<Instance> read_one_file(const CommonFlags& flags, std::size_t most, std::string_view other_way) {
  const std::vector<std::string> paths = paths_of_inputs(flags);
  if (paths.size() > 1) throw InputError(format("there are {} files: give one{}", paths.size(), other_way));
  return naming_input(paths.front(), [&] {
    Contents contents = read_input(paths.front(), flags.input, flags.settings());
    for (const std::string& note : contents.notes) print_message(format("{}: {}", input_label(paths.front()), note));
    if (contents.instances.empty()) throw InputError("the input holds no puzzle");
    if (contents.instances.size() <= most) {
      for (Instance& instance : contents.instances) flags.place_on(instance);
      return std::move(contents.instances);
    }
    const bool has_levels = !contents.instances.front().level.empty();
    throw InputError(format("the file has {} puzzles: {}{}", contents.instances.size(),
                            has_levels ? "pick one with --level" : format("give at most {}", most), other_way));
  });
}

Instance read_one_instance(const CommonFlags& flags, std::string_view other_way) {
  return std::move(read_one_file(flags, 1, other_way).front());
}

Instance read_one_puzzle(const CommonFlags& flags, std::string_view other_way) {
  Instance instance = read_one_instance(flags, other_way);
  naming_input(flags.inputs.front(), [&] { instance.need_board(); });
  return instance;
}

ExitStatus exit_status_of(Status status) {
  return status == Status::stopped ? ExitStatus::stopped : ExitStatus::answered;
}

}  // namespace pips
