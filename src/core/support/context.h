// What one call shares among its threads: a thread budget, a progress count and a stop flag.
#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <exception>
#include <functional>
#include <thread>
#include <utility>

namespace graphmean {

// Unwinds a thread after another one has failed or the user has interrupted.
struct Stopped : std::exception {};

class Context {
 public:
  // Receives the number of finished items, on the creating thread alone. Throws to stop the call.
  using Poll = std::function<void(std::size_t)>;
  static constexpr std::chrono::milliseconds kPollInterval{100};

  explicit Context(int threads, Poll poll = nullptr) : idle_(threads - 1), poll_(std::move(poll)) {}

  // Every long loop calls this often.
  void checkpoint() {
    if (stopped_) throw Stopped();
    if (!poll_ || std::this_thread::get_id() != owner_) return;
    const auto now = std::chrono::steady_clock::now();
    if (now - last_poll_ < kPollInterval) return;
    last_poll_ = now;
    poll_(finished_);
  }

  void stop() { stopped_ = true; }
  void finish_item() { ++finished_; }

  // Loops share one budget, so a thread that the outer loop no longer needs serves an inner one.
  bool borrow_thread() {
    int idle = idle_;
    while (idle > 0 && !idle_.compare_exchange_weak(idle, idle - 1)) {
    }
    return idle > 0;
  }
  void release_thread() { ++idle_; }
  void reclaim_thread() { --idle_; }

 private:
  std::atomic<int> idle_;
  std::atomic<bool> stopped_{false};
  std::atomic<std::size_t> finished_{0};
  Poll poll_;
  std::thread::id owner_ = std::this_thread::get_id();
  std::chrono::steady_clock::time_point last_poll_ = std::chrono::steady_clock::now();
};

}  // namespace graphmean
