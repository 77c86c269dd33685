// See scan.hpp. One buffer holds the passage that waits for the shape readers, then the line that is coming in.
#include "read/scan.hpp"

#include <algorithm>
#include <cstring>
#include <vector>

#include "read/parse_rows.hpp"
#include "read/passage.hpp"
#include "words/format.hpp"

namespace nqueens::text {
namespace {

// One read, and so what is parsed next, stays in the second-level cache.
constexpr std::size_t kReadBytes = std::size_t{128} << 10;
// Enough rows for the checker to prefetch among them, and few enough to stay in the cache on their way there.
constexpr std::size_t kBatchBytes = std::size_t{64} << 10;
constexpr std::size_t kNowhere = std::string_view::npos;

// Decoded text that has been read and not yet used, with room around it for parse_rows.
class Window {
 public:
  explicit Window(ByteSource source) : decoder_(std::move(source)), bytes_(2 * kParsePadding) {}

  std::string_view text() const { return {bytes_.data() + begin_, end_ - begin_}; }
  void use(std::size_t size) { begin_ += size; }

  // False at the end of the input.
  bool read_more() {
    if (begin_ - kParsePadding >= end_ - begin_) {
      std::memmove(bytes_.data() + kParsePadding, bytes_.data() + begin_, end_ - begin_);
      end_ -= begin_ - kParsePadding;
      begin_ = kParsePadding;
    }
    // Small reads at first, as most inputs are a few lines.
    next_read_ = std::min(kReadBytes, 2 * next_read_);
    bytes_.resize(std::max(bytes_.size(), end_ + next_read_ + kParsePadding));
    const std::size_t size = decoder_.read(bytes_.data() + end_, next_read_);
    end_ += size;
    return size > 0;
  }

 private:
  Decoder decoder_;
  std::vector<char> bytes_;
  std::size_t begin_ = kParsePadding;
  std::size_t end_ = kParsePadding;
  std::size_t next_read_ = 512;
};

class Scanner {
 public:
  Scanner(ByteSource source, const ReadSettings& settings, Witness& witness, std::size_t longest_passage)
      : window_(std::move(source)),
        witness_(witness),
        passages_(settings, [&witness](Sighting& sighting) { witness.sighted(sighting); }),
        longest_passage_(longest_passage) {}

  Scanned run() {
    for (bool more = true; more || passage_ < window_.text().size();) {
      const std::string_view text = window_.text();
      const std::size_t end = text.find('\n', searched_);
      if (end != kNowhere || !more) {
        take_line(std::min(end, text.size()));
        continue;
      }
      searched_ = text.size();
      if (text.size() - passage_ >= kLongLineBytes && !is_loose_ && stream_if_exact()) continue;
      make_room();
      more = window_.read_more();
    }
    scan_passage(passage_, false);
    passages_.finish(std::max(last_exact_line_, passages_.last_text_line()));
    return {std::max(last_exact_line_, passages_.last_text_line()), passages_.saw_words()};
  }

 private:
  void use(std::size_t size) {
    window_.use(size);
    passage_ -= std::min(passage_, size);
    searched_ -= std::min(searched_, size);
  }

  void scan_passage(std::size_t size, bool more_follows) {
    if (size == 0) return;
    std::string_view text = window_.text().substr(0, size);
    passages_.scan(text, line_, more_follows);
    use(size - text.size());
    // Trying again only when there is twice as much keeps the time linear.
    next_scan_ = std::max(kReadBytes, 2 * text.size());
  }

  void make_room() {
    if (passage_ >= next_scan_) scan_passage(passage_, true);
    if (window_.text().size() <= longest_passage_) return;
    scan_passage(passage_, true);
    if (window_.text().size() <= longest_passage_) return;
    Sighting refusal{.line = line_};
    refusal.fail("a board that starts here takes more than " + format_bytes(longest_passage_) +
                 ", which is the limit; only exact board lines, such as [ 2 0 3 1 ], may be longer");
    witness_.sighted(refusal);
    scan_passage(window_.text().size() / 2, false);
  }

  // Parses as many items as there are, a batch at a time, and returns their bytes.
  template <class Take>
  std::size_t parse_batches(std::string_view text, Take take) {
    batch_.resize(std::max(batch_.size(), std::min(text.size(), kBatchBytes) / 2 + kParsePadding));
    for (std::size_t done = 0;;) {
      const ParsedRows parsed = parse_rows(text.substr(done, kBatchBytes), batch_.data(), simd_);
      if (parsed.rows > 0) take(std::span(batch_).first(parsed.rows), parsed);
      done += parsed.bytes;
      if (parsed.rows == 0 || done == text.size()) return done;
    }
  }

  bool parse_exact(std::string_view line) {
    if (line.size() < 5 || !line.starts_with("[ ") || !line.ends_with(" ]")) return false;
    const std::string_view items = line.substr(2, line.size() - 3);
    exact_rows_.clear();
    const auto append = [&](std::span<Row> batch, const ParsedRows& /*parsed*/) {
      exact_rows_.insert(exact_rows_.end(), batch.begin(), batch.end());
    };
    return parse_batches(items, append) == items.size();
  }

  void take_line(std::size_t end) {
    const std::string_view text = window_.text();
    const std::size_t next = std::min(end + 1, text.size());
    const bool exact = !is_loose_ && parse_exact(trimmed(text.substr(passage_, end - passage_)));
    is_loose_ = false;
    searched_ = next;
    if (!exact) {
      passage_ = next;
      return;
    }
    const std::size_t size = next - passage_;
    scan_passage(passage_, false);
    use(size);
    Sighting sighting{.shape = Shape::line, .line = line_, .rows = std::move(exact_rows_), .strict = true};
    last_exact_line_ = line_++;
    witness_.sighted(sighting);
    exact_rows_ = std::move(sighting.rows);  // for their memory
  }

  bool stream_if_exact() {
    const std::string_view line = trimmed(window_.text().substr(passage_));
    constexpr std::size_t kLongestItem = 17;
    is_loose_ =
        !line.starts_with("[ ") ||
        parse_batches(line.substr(2), [](std::span<Row>, const ParsedRows&) {}) + 2 + kLongestItem < line.size();
    if (is_loose_) return false;
    const auto indent = static_cast<std::size_t>(line.data() - window_.text().data()) - passage_;
    scan_passage(passage_, false);
    use(indent + 2);
    stream_line();
    return true;
  }

  void stream_line() {
    LongLine line;
    const auto hand_on = [&](std::span<Row> rows, const ParsedRows& parsed) {
      line = {line.columns + rows.size(), std::min(line.lowest, parsed.lowest), std::max(line.highest, parsed.highest)};
      witness_.long_rows(rows);
    };
    // What is left over may be an item that the next read completes.
    constexpr std::size_t kEnoughToJudge = 64;
    do {
      use(parse_batches(window_.text(), hand_on));
    } while (window_.text().size() < kEnoughToJudge && window_.text().find('\n') == kNowhere && window_.read_more());

    Sighting sighting{.shape = Shape::line, .line = line_};
    const std::string_view rest = window_.text().substr(0, std::min(kEnoughToJudge, window_.text().find('\n')));
    if (rest.starts_with(']')) {
      sighting.strict = trimmed(rest) == "]";
      use(1);
    } else if (rest.find_first_not_of("0123456789. ") == kNowhere && rest.size() < kEnoughToJudge) {
      fail_as_cut_off(sighting);
    } else {
      sighting.cut_off = true;
      sighting.fail("after " + format_count(line.columns, "row") + " the board line goes on with " +
                    quoted_excerpt(rest) + ", but a line this long must be spelled exactly like [ 2 0 3 1 ]");
    }
    last_exact_line_ = line_;
    const bool broken = !sighting.fault.empty();
    witness_.long_line_ended(sighting, line);
    if (broken) skip_to_line_end();
    searched_ = 0;
  }

  void skip_to_line_end() {
    do {
      use(std::min(window_.text().find('\n'), window_.text().size()));
    } while (window_.text().empty() && window_.read_more());
  }

  Window window_;
  Witness& witness_;
  PassageScanner passages_;
  std::size_t longest_passage_;
  Simd simd_ = best_simd();
  std::size_t passage_ = 0;   // its bytes, at the start of the window
  std::size_t searched_ = 0;  // for the end of the line after it
  std::size_t next_scan_ = kReadBytes;
  bool is_loose_ = false;   // that line is long and known not to be exact
  std::uint64_t line_ = 1;  // of the start of the window
  std::uint64_t last_exact_line_ = 0;
  std::vector<Row> exact_rows_;
  std::vector<Row> batch_;
};

}  // namespace

Scanned scan(ByteSource source, const ReadSettings& settings, Witness& witness, std::size_t longest_passage) {
  return Scanner(std::move(source), settings, witness, longest_passage).run();
}

}  // namespace nqueens::text
