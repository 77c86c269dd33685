#include "io/output.hpp"

#include "io/progress.hpp"

namespace nqueens::app {
namespace {

constexpr std::size_t kBufferBytes = std::size_t{64} << 10;

}  // namespace

Output::Output(const std::string& path) {
  if (path.empty()) throw InputError("the name of the file to write is empty");
  if (auto stream = path == "-" ? system::File::standard_output() : system::File::open_stream(path)) {
    stream_ = std::move(*stream);
    is_terminal_ = stream_.is_terminal();
    return;
  }
  try {
    replacement_.emplace(path, system::AtomicFile::Fallback::copy);
  } catch (const std::system_error& failure) {
    system::refuse_wrong_path(failure);
    throw;
  }
}

void Output::write(std::string_view text) {
  is_empty_ &= text.empty();
  if (buffer_.size() + text.size() > kBufferBytes) flush();
  if (text.size() >= kBufferBytes) return send(text);
  buffer_ += text;
  if (is_terminal_ && text.ends_with('\n')) flush();
}

void Output::line(std::string_view text) {
  write(text);
  write("\n");
}

void Output::write_lasting(std::string_view text) {
  is_empty_ &= text.empty();
  flush();
  send(text, true);
}

void Output::flush() {
  send(buffer_);
  buffer_.clear();
}

void Output::finish() {
  flush();
  if (!replacement_ || is_abandoned_) return;
  replacement_->commit();
  replacement_.reset();
}

void Output::send(std::string_view text, bool is_lasting) {
  if (text.empty()) return;
  if (is_terminal_) {
    clear_progress();
    hold_progress(!text.ends_with('\n'));
  }
  system::File& file = replacement_ ? replacement_->draft() : stream_;
  is_lasting ? file.write_lasting(text) : file.write(text);
}

}  // namespace nqueens::app
