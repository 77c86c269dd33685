#include "cli/program.hpp"

#include <fmt/format.h>

#include <exception>
#include <new>

#include "cli/command_line.hpp"
#include "cli/help.hpp"
#include "io/progress.hpp"
#include "run/simd.hpp"
#include "system/signals.hpp"

namespace nqueens::app {
namespace {

Status report_failures(const std::function<Status()>& body) {
  try {
    return body();
  } catch (const InputError& error) {
    tell(error.what());
    return Status::bad_input;
  } catch (const OutOfMemory& error) {
    return conclude(Outcome::limit, error.what());
  } catch (const std::bad_alloc&) {
    return conclude(Outcome::limit, "it needs more memory than the system would give");
  } catch (const system::Interrupted&) {
    return conclude(Outcome::interrupted, "interrupted");
  } catch (const std::exception& error) {
    tell(error.what());
    return Status::system_failure;
  }
}

}  // namespace

int run_program(const std::function<Status()>& body) {
  system::reserve_standard_streams();
  system::handle_signals(static_cast<int>(Status::interrupted));
  const Status status = report_failures(body);
  clear_progress();
  return static_cast<int>(status);
}

Status run_command(const Command& command, std::string_view invocation, std::span<const std::string> words) {
  const Arguments arguments = parse(command, words);
  Output output(arguments.text("--output").value_or("-"));
  Status status = Status::done;
  if (arguments.has("--help")) {
    output.write(command_help(command, invocation));
  } else if (arguments.has("--version")) {
    output.line(fmt::format("nqueens {} ({})", version(), describe_simd()));
  } else {
    status = command.run(arguments, output);
  }
  // A run that came to nothing does not wipe out an earlier result.
  if (status != Status::done && output.empty()) output.abandon();
  output.finish();
  return status;
}

}  // namespace nqueens::app
