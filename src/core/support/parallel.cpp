#include "support/parallel.h"

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <system_error>
#include <vector>

namespace graphmean {
namespace {

class Loop {
 public:
  Loop(Context& context, std::size_t count, const Task& work)
      : context_(context), count_(count), work_(work) {}

  void run(const Prepare& prepare) {
    if (!prepare) prepared_ = count_;
    guarded([&] {
      start_helpers();
      lead(prepare);
    });
    context_.release_thread();
    guarded([&] { await_helpers(); });
    for (std::thread& helper : helpers_) helper.join();
    context_.reclaim_thread();
    if (error_) std::rethrow_exception(error_);
    if (failed_) throw Stopped();
  }

 private:
  using Lock = std::unique_lock<std::mutex>;

  void start_helpers() {
    while (helpers_.size() + 1 < count_ && context_.borrow_thread()) {
      try {
        helpers_.emplace_back([this] { help(); });
      } catch (const std::system_error&) {
        return;  // The system has no more threads to give, and fewer give the same result.
      }
    }
  }

  // The others must not run dry while this thread works on an item of its own.
  std::size_t lookahead(std::size_t edges) const {
    constexpr std::size_t kEdgesPerHelper = 4000000;
    return 1 + helpers_.size() * std::clamp<std::size_t>(kEdgesPerHelper / (edges + 1), 1, 8);
  }

  void lead(const Prepare& prepare) {
    std::size_t edges = 0;
    Lock lock(mutex_);
    while (taken_ < count_ && !failed_) {
      if (prepared_ == count_ || prepared_ - taken_ >= lookahead(edges)) {
        work_on_next(lock);
        continue;
      }
      lock.unlock();
      context_.checkpoint();
      edges = prepare(prepared_);
      lock.lock();
      ++prepared_;
      changed_.notify_all();
    }
  }

  void help() {
    guarded([&] {
      Lock lock(mutex_);
      while (taken_ < count_ && !failed_) {
        if (taken_ < prepared_) {
          work_on_next(lock);
        } else {
          changed_.wait(lock);
        }
      }
    });
    context_.release_thread();
    const Lock lock(mutex_);
    ++finished_helpers_;
    changed_.notify_all();
  }

  void work_on_next(Lock& lock) {
    const std::size_t item = taken_++;
    lock.unlock();
    context_.checkpoint();
    work_(item);
    lock.lock();
  }

  void await_helpers() {
    const auto all_finished = [&] { return finished_helpers_ == helpers_.size(); };
    Lock lock(mutex_);
    while (!changed_.wait_for(lock, Context::kPollInterval, all_finished)) {
      lock.unlock();
      context_.checkpoint();
      lock.lock();
    }
  }

  template <class Body>
  void guarded(const Body& body) {
    try {
      body();
    } catch (const Stopped&) {
      fail(nullptr);
    } catch (...) {
      fail(std::current_exception());
    }
  }

  void fail(const std::exception_ptr& error) {
    context_.stop();
    const Lock lock(mutex_);
    if (!error_) error_ = error;
    failed_ = true;
    changed_.notify_all();
  }

  Context& context_;
  const std::size_t count_;
  const Task& work_;
  std::vector<std::thread> helpers_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::size_t prepared_ = 0;
  std::size_t taken_ = 0;
  std::size_t finished_helpers_ = 0;
  bool failed_ = false;
  std::exception_ptr error_;
};

}  // namespace

void parallel_for(Context& context, std::size_t count, const Task& work, const Prepare& prepare) {
  Loop(context, count, work).run(prepare);
}

}  // namespace graphmean
