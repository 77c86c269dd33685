// Pictures, and what is inferred from a trace. The pages themselves are tested in tests/browser.
#include <gmock/gmock.h>

#include <algorithm>

#include "draw/backdrop.hpp"
#include "draw/narrator.hpp"
#include "draw/page.hpp"
#include "draw/picture.hpp"
#include "draw/replay.hpp"
#include "run/random.hpp"
#include "support/program.hpp"
#include "words/parse.hpp"

namespace nqueens::draw {
namespace {

using testing::HasSubstr;
using testing::Not;

Board random_board(Size n, Random& random) {
  Board board(n);
  for (Row& row : board) row = random.below(n);
  return board;
}

std::size_t occurrences(const std::string& text, std::string_view part) {
  std::size_t count = 0;
  for (std::size_t at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) ++count;
  return count;
}

std::string picture_of(const Board& board, const Puzzle& puzzle = {}) {
  Picture picture;
  picture.add(board);
  return picture.svg(puzzle);
}

struct Told : Audience {
  void see(const Moment& moment, std::span<const Row> board) override {
    moments.push_back(moment);
    lines.push_back(nqueens::to_string(board));
  }
  void mark_minimum(std::uint64_t place) override { moments.at(place - 1).marks |= kMinimum; }

  std::vector<Moment> moments;
  std::vector<std::string> lines;
  Story story;
};

// What the narrator makes of the board lines that a script prints.
Told told(const std::string& script) {
  Told told;
  Narrator narrator(told);
  for (const std::string& line : test::lines_of(test::run(script).out)) {
    Board board;
    for (const std::string_view word : split(line, ' ')) {
      if (word != "[" && word != "]") board.push_back(word == "." ? kNoQueen : std::stoull(std::string(word)));
    }
    narrator.add(board);
  }
  told.story = narrator.finish();
  return told;
}

TEST(DrawPosition, AgreesWithARecountOnAttacksAndOnWhetherAMoveHelps) {
  Random random(1);
  Position position(5);
  int minima = 0;
  for (int trial = 0; trial < 500; ++trial) {
    const Board board = random_board(5, random);
    bool move_helps = false, swap_helps = false;
    for (Size column = 0; column < 5; ++column) {
      for (Size target = 0; target < 5; ++target) {
        Board moved = board, swapped = board;
        moved[column] = target;
        std::swap(swapped[column], swapped[target]);
        move_helps |= attacks(moved) < attacks(board);
        swap_helps |= attacks(swapped) < attacks(board);
      }
    }
    position.become(board);
    ASSERT_EQ(position.can_improve(false), move_helps);
    ASSERT_EQ(position.can_improve(true), swap_helps);
    ASSERT_EQ(position.attacks(), attacks(board));
    minima += move_helps ? 0 : 1;
  }
  EXPECT_GT(minima, 0);
}

TEST(DrawDensity, CountsExactlyWhateverTheSizeAndThePieces) {
  Random random(2);
  for (const Size n : {1, 128, 129, 8192, 8193, 30'001}) {
    Board board = random_board(n, random);
    board[n / 2] = kNoQueen;
    Density density;
    density.add(std::span(board).first(n / 3));
    density.add(std::span(board).subspan(n / 3));
    ASSERT_EQ(density.cell(), Density::cell_for(n));
    const Size side = density.side();
    std::vector<std::uint64_t> counts(side * side);
    for (Size column = 0; column < n; ++column) {
      if (column != n / 2) ++counts.at(column / density.cell() * side + board[column] / density.cell());
    }
    for (Size cell = 0; cell < counts.size(); ++cell) ASSERT_EQ(density.count(cell / side, cell % side), counts[cell]);
    EXPECT_EQ(density.queens(), n - 1);
  }
}

TEST(DrawPicture, JoinsNeighboursOnEachLine) {
  EXPECT_THAT(attack_lines(Board{0, 1, 2, 0}),
              testing::UnorderedElementsAre(AttackLine{0, 0, 1, 1}, AttackLine{1, 1, 2, 2}, AttackLine{0, 0, 3, 0}));
  EXPECT_THAT(attack_lines(Board(1000, 0), 100).size(), testing::AllOf(testing::Ge(50U), testing::Le(100U)));
  EXPECT_THAT(picture_of({4, 5, 6, 3, 4, 5, 6, 5}), HasSubstr("<title>8 queens, 17 attacks</title>"));
  EXPECT_THAT(picture_of({1, kNoQueen, 0, 2}), HasSubstr("<title>3 queens on a board of 4, no attacks</title>"));
}

TEST(DrawPicture, MarksJustTheBlockedSquaresOfDiagonals) {
  const std::string svg = picture_of({1, 3, 0, 2}, {.n = 4, .blocked_sums = {1}, .blocked_differences = {0}});
  EXPECT_THAT(svg, HasSubstr(R"(class="blocked" d="M1 0h1v1H1zM3 0h1v1H3zM0 1h1v1H0z")"));
}

TEST(DrawPicture, GoesFromPiecesToDotsToAMap) {
  Random random(3);
  EXPECT_THAT(picture_of(random_board(kMaxPieces, random)), HasSubstr(R"(<g id="queen")"));
  const std::string dots = picture_of(random_board(kMaxDots, random));
  EXPECT_THAT(dots, HasSubstr(R"(<circle id="queen")"));
  EXPECT_EQ(occurrences(dots, R"(href="#queen")"), kMaxDots);
  EXPECT_THAT(picture_of(random_board(kMaxDots + 1, random)), HasSubstr(R"(<path class="shade-1")"));
}

TEST(DrawFiles, StayUnderTheLimitOnTheWorstBoardsAndPuzzles) {
  Random random(4);
  for (const Size n : {kMaxDots, Size{16'384}}) {
    Puzzle puzzle{.n = n};
    for (Size column = 0; column < n; ++column) puzzle.queens.push_back({column, column});
    for (Size cell = 0; cell < 256 * 256; ++cell) {
      if (cell % 2 == 1) puzzle.blocked.push_back({cell / 256 * n / 256 + 1, cell % 256 * n / 256 + 1});
    }
    EXPECT_LE(picture_of(random_board(n, random), puzzle).size(), kMaxFileBytes);
    Replay replay(n, puzzle);
    for (int board = 0; board < 75; ++board) replay.add(random_board(n, random));
    const std::string page = replay.html("");
    EXPECT_LE(page.size(), kMaxFileBytes);
    EXPECT_THAT(page, Not(HasSubstr(R"("stride":1,)")));
  }
}

// `--trace scores` is the search's own account of the same run.
TEST(DrawNarrator, FindsTheStepsAndRestartsThatTheSearchReports) {
  for (const std::string run : {"12 -a random-restart", "12 -a hill-climbing:sideways=5:restarts=99", "10 -a swap",
                                "30 -a min-conflicts:steps=20", "25 -a annealing", "20 -a tabu",
                                "10 -a first-choice:restarts=99", "20 -a genetic", "30 -a genetic:steps=40"}) {
    const std::string command = "nqueens " + run + " --seed 3 --max-steps 400 --no-picture";
    const Told trace = told(command);
    const std::vector<std::string> scores = test::lines_of(test::run(command + " --trace scores").out);
    ASSERT_EQ(trace.moments.size() + 1, scores.size()) << run;
    for (const Moment& moment : trace.moments) {
      const std::vector<std::string_view> cells = split(scores[moment.place], ',');
      ASSERT_THAT(cells, testing::ElementsAre(std::to_string(moment.steps), std::to_string(moment.restarts), testing::_,
                                              std::to_string(moment.attacks)))
          << run;
    }
  }
}

TEST(DrawNarrator, EveryTryOfASteepestClimbEndsInALocalMinimumButOneCutShortDoesNot) {
  for (const std::string algorithm : {"random-restart", "swap"}) {
    const Told trace = told("nqueens 10 --seed 3 --no-picture -a " + algorithm);
    EXPECT_GT(trace.story.minima, 0U);
    EXPECT_EQ(trace.story.minima, trace.moments.back().restarts);
  }
  EXPECT_EQ(told("nqueens 30 -a hill-climbing --max-steps 3 --seed 1").story.minima, 0U);
}

TEST(DrawNarrator, SievesOutTheCandidatesAndKeepsTheOrder) {
  for (const std::string run : {"12 -a random-restart", "20 -a swap", "12 -a stochastic:restarts=99"}) {
    const std::string command = "nqueens " + run + " --seed 3 --no-picture";
    const Told trace = told(command + " --trace considered");
    EXPECT_EQ(trace.lines, test::lines_of(test::run(command + " --trace considered").out)) << run;
    std::vector<std::string> taken;
    for (const Moment& moment : trace.moments) {
      if ((moment.marks & kCandidate) == 0) taken.push_back(trace.lines[moment.place - 1]);
    }
    EXPECT_EQ(taken, test::lines_of(test::run(command).out)) << run;
  }
}

TEST(DrawNarrator, CountsTheSolutionsOfATreeAndOfAList) {
  for (const std::string options : {"--trace", "--trace -a bfs", "--trace -a dfs:prune=late", ""}) {
    const Told trace = told("nqueens list 6 " + options);
    EXPECT_EQ(trace.story.style.kind, options.empty() ? Kind::solutions : Kind::tree);
    EXPECT_EQ(trace.moments.back().solutions, 4U);
    EXPECT_EQ(trace.moments.back().restarts, 0U);
  }
}

TEST(DrawCommand, DrawsTheLastBoardAndPrintsNothing) {
  const test::Shell shell;
  const test::Ran ran = shell.run("printf '[0, 0, 0, 0]\\n[1, 3, 0, 2]\\n' | nqueens draw -o board.SVG");
  EXPECT_EQ(ran.status, 0);
  EXPECT_EQ(ran.out + ran.err, "");
  EXPECT_EQ(shell.read("board.SVG"), picture_of({1, 3, 0, 2}));
}

TEST(DrawCommand, MapsAHugeBoardWithoutHoldingIt) {
  const test::Shell shell;
  // The rows alone would take 80 MB.
  const std::string limit = test::kSanitized ? "" : "ulimit -d 70000;";
  EXPECT_EQ(shell.run("nqueens 1e7 -a formula -q | (" + limit + " nqueens draw -o map.svg)").status, 0);
  EXPECT_THAT(shell.read("map.svg"), HasSubstr("<title>10,000,000 queens</title>"));
}

TEST(DrawCommand, RefusesBadInputAndLeavesNoFile) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"echo '[ 0 ]' | nqueens draw", "needs a file to write"},
      {"echo '[ 0 ]' | nqueens draw -o board.png", "'board.png'"},
      {"echo 'no queens here' | nqueens draw -o board.svg", "standard input"},
      {"nqueens draw -o run.html < /dev/null", "standard input"},
      {"nqueens draw missing.txt -o run.html", "missing.txt"},
      {"printf '[ 0 1 ]\\n[ 0 7 ]\\n' | nqueens draw -o run.html", "standard input:2"},
      {"printf '[ 0 1 ]\\n[ 0 1 2 ]\\n' | nqueens draw -o run.html", "standard input:2: this board is of size 3"},
      {"echo '[ 0 1 ]' | nqueens draw -o run.svg --puzzle <(echo '[ . 0 . . ]')", "the puzzle is of size 4"},
      {"nqueens 2e7 -a formula -q | nqueens draw -o run.html", "up to 10,000,000 queens"}};
  for (const auto& [script, message] : cases) {
    const test::Shell shell;
    const test::Ran ran = shell.run(script);
    EXPECT_EQ(ran.status, 2) << script;
    EXPECT_THAT(ran.err, HasSubstr(message));
    EXPECT_EQ(shell.run("ls -A").out, "") << script;
  }
}

}  // namespace
}  // namespace nqueens::draw
