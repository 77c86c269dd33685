// The manual says what the program does.
#include <gmock/gmock.h>

#include <filesystem>

#include "nqueens/solve.hpp"
#include "support/program.hpp"

namespace nqueens::test {
namespace {

struct Example {
  std::string command, output;
};

// In a console block, each line that starts with "$ " is a command, and what follows is its output.
std::vector<Example> console_examples(const std::string& page) {
  std::vector<Example> examples;
  bool is_console = false;
  for (const std::string& line : lines_of(page)) {
    if (line.starts_with("```")) {
      is_console = line == "```console";
    } else if (is_console && line.starts_with("$ ")) {
      examples.push_back({line.substr(2), ""});
    } else if (is_console) {
      examples.back().output += line + '\n';
    }
  }
  return examples;
}

TEST(Manual, TheReadmesCommandsPrintWhatItShows) {
  const std::vector<Example> examples = console_examples(read_file(source_path("README.md")));
  ASSERT_GE(examples.size(), 8);
  const Shell shell;
  for (const auto& [command, output] : examples) {
    const Ran ran = shell.run(command);
    EXPECT_EQ(ran.status, 0) << command << '\n' << ran.err;
    EXPECT_EQ(ran.out, output) << command;
  }
}

// A console block must print what it shows. The lines of an sh block print times or make pages, and must succeed.
TEST(Manual, TheLecturesCommandsRun) {
  const std::string page = read_file(source_path("docs/teaching.md"));
  const Shell shell;
  const std::vector<Example> examples = console_examples(page);
  ASSERT_GE(examples.size(), 9);
  for (const auto& [command, output] : examples) EXPECT_EQ(shell.run(command).out, output) << command;
  int commands = 0;
  bool is_script = false;
  for (const std::string& line : lines_of(page)) {
    if (line.starts_with("```")) {
      is_script = line == "```sh";
    } else if (is_script) {
      const Ran ran = shell.run("set +o pipefail; " + line);  // a search may give up, and still be drawn
      EXPECT_EQ(ran.status, 0) << line << '\n' << ran.err;
      ++commands;
    }
  }
  EXPECT_GE(commands, 9);
}

TEST(Manual, ThePageOfEventsShowsARealTrace) {
  const Example example = console_examples(read_file(source_path("docs/events.md"))).at(0);
  EXPECT_EQ(run(example.command).out, example.output);
}

TEST(Manual, ThePageOfOptionsIsUpToDate) {
  EXPECT_EQ(run("nqueens-manual markdown -").out, read_file(source_path("docs/options.md")));
}

TEST(Manual, ThePageOfAlgorithmsNamesEverySearchAndSetting) {
  const std::string page = read_file(source_path("docs/algorithms.md"));
  for (const Algorithm& algorithm : algorithms()) {
    EXPECT_THAT(page, testing::HasSubstr('`' + algorithm.name + '`'));
    for (const auto& setting : algorithm.settings) EXPECT_THAT(page, testing::HasSubstr('`' + setting.name));
  }
}

TEST(Manual, EveryLinkToAFileLeadsToOne) {
  std::vector<std::filesystem::path> pages{source_path("README.md")};
  for (const auto& entry : std::filesystem::directory_iterator(source_path("docs"))) {
    if (entry.path().extension() == ".md") pages.push_back(entry);
  }
  for (const auto& page : pages) {
    std::string text;  // without its blocks of code, where a lambda looks like a link
    for (bool is_code = false; const std::string& line : lines_of(read_file(page))) {
      is_code = is_code != line.starts_with("```");
      if (!is_code) text += line + '\n';
    }
    for (std::size_t at = 0; (at = text.find("](", at)) != std::string::npos;) {
      at += 2;
      const std::string target = text.substr(at, text.find_first_of("#)", at) - at);
      EXPECT_TRUE(target.starts_with("http") || exists(page.parent_path() / target)) << page << ": " << target;
    }
  }
}

}  // namespace
}  // namespace nqueens::test
