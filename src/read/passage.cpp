// See passage.hpp. Where two shapes could claim the same text, the order of the readers here decides.
#include "read/passage.hpp"

namespace nqueens::text {

bool PassageScanner::read_shape(Tokenizer& at, const Token& first, const Context& context, Sightings& found) const {
  if (first.ends_line()) return false;
  if (context.starts_line && !context.only_lists &&
      (read_grid(at, context, found) || read_headed_table(at, context, found) || read_other_table(at, context, found) ||
       read_number_lines(at, context, found) || read_sentences(at, context, found))) {
    return true;
  }
  if (first.is(TokenKind::open)) {
    return read_bracketed_grid(at, context, found) || read_pairs(at, context, found) ||
           read_keyed(at, context, found) || read_list(at, context, found);
  }
  if (!first.is(TokenKind::word) && !first.is(TokenKind::number)) return false;
  return ((first.spaced || !inside_chunk_) && read_fen(at, context, found)) || read_pairs(at, context, found) ||
         read_keyed(at, context, found) || read_parallel_lists(at, context, found) ||
         read_squares(at, context, found) || read_number_run(at, context, found);
}

void PassageScanner::pass_over(const Token& token, const Token& next) {
  if (token.is(TokenKind::open)) {
    if (depth_++ == 0) structured_ = next.is(TokenKind::open) || next.is(TokenKind::quote) || next.ends_line();
    if (depth_ == kDeepestNesting + 1) {
      Sighting refusal{.line = token.line};
      refusal.fail("brackets are nested more than " + std::to_string(kDeepestNesting) + " deep, which is the limit");
      report_(refusal);
    }
  }
  const bool only_structure = structured_ && !token.is(TokenKind::word) && !token.is(TokenKind::number);
  if (!token.ends_line() && !only_structure) last_text_line_ = token.line;
  if (token.is(TokenKind::close) && depth_ > 0) --depth_;
  if (token.is(TokenKind::newline) && !structured_) depth_ = 0;
  if (depth_ == 0) structured_ = boards_within_ = context_.only_lists = false;

  if (token.is(TokenKind::word)) {
    saw_words_ = true;
    const Axis axis = next.is(',') || axis_before_comma_ != Axis::none ? axis_named(token.text) : Axis::none;
    if (axis != Axis::none && axis_before_comma_ != Axis::none && axis != axis_before_comma_ &&
        next.is(TokenKind::close)) {
      context_.column_first = axis == Axis::row;
    }
    axis_before_comma_ = next.is(',') ? axis : Axis::none;
    context_.only_lists = structured_ && token.text == "boards" && next.is('"');
  }
  const bool names_size = token.is('n') || token.is('N') || token.text == "size" || token.text == "Size";
  context_.size_follows =
      names_size ? next.is('=') || next.is(':') : context_.size_follows && token.is(TokenKind::mark);
  context_.assigned = token.is('=');
  context_.after_word = token.is(TokenKind::word) || token.is(TokenKind::close);
  context_.starts_line = token.is(TokenKind::newline);
  inside_chunk_ = token.is(TokenKind::word) || token.is(TokenKind::number) || token.is('/');
}

void PassageScanner::scan(std::string_view& text, std::uint64_t& line, bool more_follows) {
  bool ran_out = false;
  Tokenizer at(text, line, &ran_out);
  Sightings found;
  while (!at.rest().empty()) {
    Tokenizer past_token = at;
    const Token token = past_token.next();
    const Token next = past_token.peek();
    Tokenizer past_shape = at;
    Context context = context_;
    found.clear();
    const bool is_shape = read_shape(past_shape, token, context, found);
    if (ran_out && more_follows) break;
    context_ = context;
    if (!is_shape) {
      pass_over(token, next);
      at = past_token;
      continue;
    }
    context_.assigned = context_.size_follows = inside_chunk_ = false;
    context_.starts_line = *(past_shape.rest().data() - 1) == '\n';
    context_.after_word = !context_.starts_line;
    if (found.empty() || found.back().shape != Shape::grid || found.back().standing != Standing::firm) {
      last_text_line_ = past_shape.line() - (context_.starts_line ? 1 : 0);
    }
    at = past_shape;
    for (Sighting& sighting : found) {
      boards_within_ = boards_within_ || (structured_ && sighting.standing == Standing::firm);
      report_(sighting);
    }
  }
  text = at.rest();
  line = at.line();
}

void PassageScanner::finish(std::uint64_t line) {
  if (depth_ == 0 || !boards_within_) return;
  Sighting refusal{.line = line};
  refusal.fail("the input ends inside a list of boards: it is cut off before a closing bracket");
  report_(refusal);
}

}  // namespace nqueens::text
