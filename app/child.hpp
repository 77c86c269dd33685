// A program that is being graded: started with no shell, on a clock, and never left running, nor anything it started.
#pragma once

#include <sys/types.h>

#include <chrono>
#include <optional>
#include <string>
#include <vector>

namespace nqueens::app {

// Thrown by Child::read when the time limit passes.
struct OutOfTime {};

class Child {
 public:
  // It gets an empty standard input and a process group of its own. Throws InputError if it cannot start.
  // Call defer_interrupts first, so that a signal comes through `read`.
  Child(std::vector<std::string> command, double time_limit);
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child() { stop(); }

  // Its standard output, up to the moment it exits; then 0. Throws OutOfTime or Interrupted.
  std::size_t read(char* buffer, std::size_t capacity);

  // Until it exited, or until now.
  double seconds() const;
  // Once `read` has given 0: how it crashed, with the last line of its standard error; empty if it did not.
  std::string crash() const;

 private:
  class Descriptor {
   public:
    Descriptor() = default;
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() { reset(); }
    void reset(int number = -1);
    int get() const { return number_; }

   private:
    int number_ = -1;
  };
  struct Pipe {
    Pipe();
    Descriptor reading;
    Descriptor writing;
  };

  void start(std::vector<std::string>& command);
  bool wait_for_output();
  bool has_exited() const;
  void read_errors();
  void stop();

  Pipe output_;
  Pipe errors_;
  Descriptor exit_notice_;
  std::vector<pid_t> bystanders_;  // children that this process had already
  pid_t id_ = -1;
  int wait_status_ = 0;
  std::chrono::steady_clock::time_point started_;
  double time_limit_;
  std::optional<double> lifetime_;
  std::size_t left_in_pipe_ = 0;  // when it exited
  std::string last_errors_;
};

}  // namespace nqueens::app
