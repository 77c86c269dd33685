// The count and merge commands as users run them, and that no accident can lose work or bend a total.
#include "count/checkpoint.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <zlib.h>

#include <numeric>

#include "count/checkpoint_file.hpp"
#include "nqueens/board.hpp"
#include "run/random.hpp"
#include "support/reference.hpp"
#include "words/format.hpp"

namespace nqueens::counting {
namespace {

using test::Ran;
using test::run;
using test::Shell;
using testing::HasSubstr;

const Checkpoint kExample{
    .job = {20, {2, 3}}, .done = {{15502, 16000}, {16004, 16005}}, .solutions = 123, .cpu_milliseconds = 45};

// The example with one change, and a checksum that fits it.
std::string forged(std::string_view from, std::string_view to) {
  std::string text = encode(kExample);
  text.replace(text.find(from), from.size(), to).erase(text.find("crc32"));
  return text + fmt::format("crc32 {:08x}\n", crc32_z(0, reinterpret_cast<const Bytef*>(text.data()), text.size()));
}

void expect_refused(const Ran& ran, std::string_view words) {
  EXPECT_EQ(ran.status, 2) << words;
  EXPECT_EQ(ran.out, "") << words;
  EXPECT_THAT(ran.err, HasSubstr(std::string(words)));
}

TEST(Checkpoint, KeepsRangesMergedInWhateverOrderTheyFinish) {
  Random random(1);
  std::vector<std::uint64_t> order(Units(10).size());
  std::iota(order.begin(), order.end(), 0);
  random.shuffle(order);
  Checkpoint checkpoint{.job = {10}};
  std::uint64_t marked = 0;
  for (const std::uint64_t unit : order) {
    checkpoint.mark_done({unit, unit + 1});
    EXPECT_EQ(checkpoint.units_done(), ++marked);
    EXPECT_EQ(decode(encode(checkpoint), "file"), checkpoint);
    EXPECT_THROW(checkpoint.mark_done({unit, unit + 1}), std::logic_error);
  }
  EXPECT_EQ(checkpoint.done.size(), 1);
}

TEST(Checkpoint, EveryFlippedBitAndEveryCutIsRefused) {
  const std::string text = encode(kExample);
  ASSERT_EQ(decode(text, "file"), kExample);
  for (std::size_t at = 0; at < text.size(); ++at) {
    EXPECT_THROW(decode(text.substr(0, at), "file"), InputError);
    for (int bit = 0; bit < 8; ++bit) {
      std::string flipped = text;
      flipped[at] = static_cast<char>(flipped[at] ^ 1 << bit);
      EXPECT_THROW(decode(flipped, "file"), InputError);
    }
  }
  EXPECT_THROW(decode(text + "\n", "file"), InputError);
}

TEST(Checkpoint, NonsenseIsRefusedEvenWithARightChecksum) {
  EXPECT_EQ(decode(forged("solutions 123", "solutions 124"), "file").solutions, 124);
  for (const auto& [from, to, words] : {std::tuple("checkpoint 1", "checkpoint 2", "format version 2"),
                                        {"columns-1", "columns-2", "scheme"},
                                        {"n 20", "n 29", "out of range"},
                                        {"n 20", "n 18", "number of units"},
                                        {"2/3", "4/3", "no such shard"},
                                        {"2/3", "1/3", "not its shard's"},
                                        {"16004-", "15999-", "overlap"},
                                        {"solutions 123", "solutions -1", "number"},
                                        {"solutions 123", "solutions 0123", "laid out"}}) {
    const std::string text = forged(from, to);
    EXPECT_THAT([&] { decode(text, "file"); }, testing::ThrowsMessage<InputError>(HasSubstr(words)));
  }
}

TEST(Checkpoint, FilesOfVersion1Resume) {
  const Shell shell;
  for (const int n : {14, 15}) {
    shell.write("old", test::read_file(test::source_path(fmt::format("tests/data/version-1-n{}.checkpoint", n))));
    EXPECT_GT(read_checkpoint(shell.path("old")).done.size(), 1);
    EXPECT_EQ(shell.run(fmt::format("nqueens count {} --checkpoint old", n)).out,
              fmt::format("{}\n", test::published_count(n)));
  }
}

TEST(CountCommand, PrintsNumbersRangesAndJson) {
  EXPECT_EQ(run("nqueens count 8").out, "92\n");
  EXPECT_EQ(run("nqueens count 8..8").out, "8 92\n");
  EXPECT_EQ(run("nqueens count 1..5 --unique").out, "1 1\n2 0\n3 0\n4 1\n5 2\n");
  EXPECT_EQ(run("nqueens count 3").status, 0);
  EXPECT_EQ(run("nqueens count 12 --unique --checkpoint c && nqueens merge c && ls -A").out, "1787\n14200\nc\n");
  EXPECT_THAT(
      run("nqueens count 7..8 --json").out,
      testing::MatchesRegex(
          R"(\{"counts":\[\{"n":7,"count":"40","seconds":[0-9.e-]+\},\{"n":8,"count":"92","seconds":[0-9.e-]+\}\]\}.)"));
  EXPECT_THAT(run("nqueens count 14 --sample 50").out,
              testing::MatchesRegex("estimate: .* standard error .*processor time."));
  EXPECT_THAT(run("nqueens count 14 --sample 50 --json").out,
              testing::MatchesRegex(R"(\{"n":14,"estimate":.*,"error":.*,"cpu_seconds":.*)"));
}

TEST(CountCommand, ABlindSearchTakesThePlaceOfTheFastCounter) {
  EXPECT_EQ(run("nqueens count 7..8 -a bfs").out, "7 40\n8 92\n");
  EXPECT_EQ(run("nqueens count 8 -a dfs-stack --unique").out, "12\n");
  EXPECT_EQ(run("nqueens count 8 -a dfs:solutions=5").out, "5\n");
  expect_refused(run("nqueens count 8 -a tabu"), "tabu");
}

TEST(CountCommand, RefusesWhatMakesNoSense) {
  for (const auto& [arguments, words] : {std::pair("29", "28"),
                                         {"0", "1"},
                                         {"8..9 --checkpoint c", "one size"},
                                         {"8 --shard 0/3", "I in --shard"},
                                         {"8 --shard 4/3", "I in --shard"},
                                         {"8 --shard 3", "I/K"},
                                         {"8 --shard 1/2 --unique", "does not go with"},
                                         {"8 --sample 9 --checkpoint c", "does not go with"},
                                         {"8 --sample 1", "--sample"},
                                         {"8 --checkpoint c -a dfs", "does not go with"},
                                         {"8 --checkpoint c -o ./c", "would replace"},
                                         {"8 --checkpoint .", "ordinary file"},
                                         {"8 --checkpoint nowhere/c", "cannot write nowhere/c"}}) {
    expect_refused(run(fmt::format("nqueens count {}", arguments)), words);
  }
}

TEST(CountCommand, ARangeCutShortKeepsTheOldOutputFile) {
  const Shell shell;
  shell.write("out", "old");
  const Ran ran = shell.run("nqueens count 1..25 --time-limit 0.2 -o out");
  EXPECT_EQ(ran.status, 3);
  EXPECT_THAT(ran.err, HasSubstr("time limit of 0.2 s"));
  EXPECT_EQ(shell.read("out"), "old");
}

TEST(CountCommand, GivesTheExactTotalAfterLimitsAndKillsOnAnyThreadsAndInstructionSet) {
  const int n = test::kSanitized ? 16 : 17;
  const Ran ran = run(fmt::format(R"(
    for simd in scalar avx2 avx512 scalar avx2 avx512; do
      export NQUEENS_SIMD=$simd
      nqueens count {0} --checkpoint c --threads $((++round % 3 + 1)) --time-limit 0.03
      timeout -s KILL 0.0$((round + 2)) nqueens count {0} --checkpoint c --time-limit 0.02
    done >/dev/null
    nqueens count {0} --checkpoint c)",
                                  n));
  EXPECT_EQ(ran.out, fmt::format("{}\n", test::published_count(n)));
  EXPECT_THAT(ran.err, HasSubstr("saved in c"));
}

TEST(CountCommand, SavesWhileItRunsAndKeepsOthersOut) {
  const Shell shell;
  const Ran ran = shell.run(R"(
    nqueens count 21 --checkpoint c --threads 1 --time-limit 60 &
    until grep -qs '^done 0' c || ! kill -0 $!; do sleep 0.02; done
    ln -s c link
    nqueens count 21 --checkpoint link --time-limit 1; echo $?
    kill -KILL $!; wait $!; echo $?
    nqueens count 21 --checkpoint c --time-limit 0; echo $?)");
  EXPECT_EQ(ran.out, "2\n137\n3\n");
  EXPECT_THAT(ran.err, HasSubstr("link is in use"));
  EXPECT_GT(read_checkpoint(shell.path("c")).units_done(), 0);
}

TEST(CountCommand, ASignalSavesFirst) {
  for (const char* signal : {"INT", "TERM"}) {
    const Shell shell;
    const Ran ran = shell.run(fmt::format(R"(
      nqueens count 21 --checkpoint c --time-limit 60 &
      until [[ -e c ]] || ! kill -0 $!; do sleep 0.02; done
      sleep 0.2; kill -{} $!; wait $!)",
                                          signal));
    EXPECT_EQ(ran.status, 130);
    const std::uint64_t saved = read_checkpoint(shell.path("c")).units_done();
    EXPECT_THAT(ran.err, HasSubstr(fmt::format("interrupted; {} of", format_whole(saved))));
  }
}

TEST(CountCommand, LeavesADamagedFileOrAnotherJobsUntouched) {
  const Shell shell;
  std::string windows = encode(kExample);
  windows.insert(windows.find('\n'), "\r");
  for (const auto& [text, words] :
       {std::pair<std::string, std::string>(encode(kExample), "another job (n = 20, shard 2/3"),
        {encode(kExample).substr(0, 60), "checksum"},
        {windows, "line ends"},
        {"", "empty"},
        {"my thesis\n", "not a checkpoint"}}) {
    shell.write("c", text);
    expect_refused(shell.run("nqueens count 20 --checkpoint c"), words);
    EXPECT_EQ(shell.read("c"), text);
  }
}

TEST(CountCommand, AFullDiskKeepsTheLastGoodCheckpoint) {
  const Shell shell;
  EXPECT_EQ(shell.run("nqueens count 12 --checkpoint c --time-limit 0").status, 3);
  const std::string good = shell.read("c");
  const Ran ran = shell.run("(ulimit -f 0; nqueens count 12 --checkpoint c) 2>&1 | cat");
  EXPECT_EQ(ran.status, 4);
  EXPECT_THAT(ran.out, HasSubstr("cannot write c"));
  EXPECT_EQ(shell.read("c"), good);
  EXPECT_EQ(shell.run("nqueens count 12 --checkpoint c && ls -A").out, "14200\nc\n");
}

TEST(MergeCommand, GivesATotalOnlyFromEveryShardOnceAndFinished) {
  const Shell shell;
  const Ran shards = shell.run(R"(
    for i in 1 2 3; do nqueens count 12 --shard $i/3 --checkpoint $i; done
    nqueens count 12 --shard 3/3 --checkpoint begun --time-limit 0
    nqueens count 11 --shard 3/3 --checkpoint smaller
    nqueens count 12 --shard 3/4 --checkpoint quarter
    head -c -2 3 >cut)");
  EXPECT_THAT(shards.out, testing::MatchesRegex("shard 1/3: [0-9]+.shard 2/3: [0-9]+.shard 3/3: .*"));
  EXPECT_EQ(shell.run("nqueens merge 3 1 - <2").out, "14200\n");
  EXPECT_THAT(shell.run("nqueens merge 1 2 3 --json").out,
              HasSubstr(R"({"counts":[{"n":12,"count":"14200","seconds":)"));
  for (const auto& [files, words] : {std::pair("1 3", "missing: 2/3"),
                                     {"1 2 3 2", "2/3 is repeated"},
                                     {"1 2 begun", "begun is unfinished"},
                                     {"1 2 smaller", "another job"},
                                     {"1 2 quarter", "another job"},
                                     {"1 2 cut", "cut is damaged"},
                                     {"1 2 absent", "cannot read absent"},
                                     {"1 2 3 -o 3", "would replace"}}) {
    expect_refused(shell.run(fmt::format("nqueens merge {}", files)), words);
  }
}

TEST(MergeCommand, TakesMoreShardsThanThereAreUnits) {
  EXPECT_EQ(
      run("for i in {1..5}; do nqueens count 4 --shard $i/5 --checkpoint $i; done >/dev/null; nqueens merge ?").out,
      "2\n");
}

}  // namespace
}  // namespace nqueens::counting
