// Changing only the enemy's secrets leaves a side's documents the same, but for the seal.

#include <fmt/format.h>
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <cstdlib>
#include <random>
#include <regex>

#include "tests/property/generator.hpp"
#include "tests/support/asked.hpp"

namespace adjutant::test {
namespace {

/// Under the campaign's rules alone, no public result turns on an army's strength.
std::vector<std::string> as_campaign(std::vector<std::string> lines) {
  lines.erase(lines.begin(), lines.begin() + 3);
  lines.front() = "rules cwol";
  return lines;
}

/// The same game, in which the second side has other names, units, places, notes and rulings, and every score is as it
/// was.
std::string with_other_secrets(const std::vector<std::string>& lines, const std::string& enemy, unsigned seed) {
  const std::string men = lines.front() == "rules cwol" ? " men 7000" : "";
  std::mt19937 random(seed);
  const std::regex own_unit(R"(\b(u1/|cq1|aq1))");
  std::string log;
  bool playing = false;
  int count = 0;
  for (const std::string& line : lines) {
    const int n = ++count;
    const std::array<std::string, 9> secrets{
        fmt::format("unit ghost{} \"Secret raiders\" guard cavalry regiment of {}{} co p10 at (1,1)", n, enemy, men),
        fmt::format("leader spy{0} colonel of {1}\npromote spy{0} general\nrename spy{0} to mole{0}", n, enemy),
        fmt::format("unit a{0} wagon of {1}\nunit b{0} wagon of {1}\nmerge a{0} into b{0}\nwithdraw b{0}", n, enemy),
        fmt::format("move hidden-aq1 to Cairo{}", n),
        fmt::format("note \"Raid tomorrow\" for {}\nnote \"They will raid\"", enemy),
        "adjust score p11 5 \"a plan\"\nadjust score p11 -5 \"given up\"",
        "expect strength hidden-u1/1 999999\nreinstate p12",
        men.empty() ? fmt::format("loc road{0} of {1} at ({0},90)", n, enemy) : "",
        "# a remark\nemail p13 spy@example.org"};
    if (playing) log += secrets.at(random() % secrets.size()) + '\n';
    log += std::regex_replace(line, own_unit, "hidden-$1") + '\n';
    if (line == "turn 1") log += secrets[0] + '\n';
    playing = playing || line == "turn 1";
    count += line == "turn 1" ? 1 : 0;
  }
  return log;
}

std::string sealed(std::string log) {
  MemoryFiles none;
  return log += seal(none, memory_file("log", log), {{1}}, {}).bytes.value();
}

/// All that the public, the side and its players can be given, with the seal's code blotted out.
Files documents_for(const std::string& side, const std::string& log, const std::string& other_log, Format format) {
  const Request request{.since = 1, .audience = {Audience::Kind::side, side}};
  MemoryFiles none;
  Files files = published(log, format);
  std::erase_if(files, [&](const auto& file) {
    return file.first.starts_with("players/p1") ||
           (file.first.starts_with("sides/") && !file.first.starts_with("sides/" + side)) ||
           file.first == "mail-merge.csv";
  });
  const std::vector<Answer> answers{
      asked(score, log, {.since = 0, .in_detail = true, .audience = {Audience::Kind::everyone}}),
      asked(score, log, {.since = 0, .audience = {Audience::Kind::player, "p01"}}),
      asked(score, log, request),
      asked(status, log, request),
      explained(log, {}, request),
      explained(log, "u0/3", {.audience = {Audience::Kind::side, side}}),
      find(none, memory_file("log", log), {"u"}, request),
      compared(other_log, log, request),
      asked(brief, log, request),
      explained(log, "p01", request),
      asked(score, log, {.turn = 1, .audience = request.audience}),
      asked(status, log, {.turn = 1, .audience = request.audience})};
  // Every other question is the umpire's alone.
  for (const Answer& answer :
       {asked(audit, log, request), rules(none, memory_file("log", log), request), club_table_of({log}, request),
        verify(none, memory_file("log", log), answers[0].seals->code.value(), request),
        add(none, memory_file("log", log), memory_file("log", log), memory_file("more", "note \"x\""), Adding::dry_run,
            request)
            .answer,
        seal(none, memory_file("log", log), {{1}}, request).answer,
        publish(none, memory_file("log", log), format, request).answer})
    RC_ASSERT(answer.diagnostics.list().at(0).code == code::usage && answer.data.empty());
  for (std::size_t i = 0; i < answers.size(); ++i) {
    RC_ASSERT(!answers[i].diagnostics.has_errors());
    for (const Format each : every_format)
      files[fmt::format("answer {} as {}", i, ordinal(each))] = render(answers[i], each);
  }
  const std::string code = answers[0].seals->code.value();
  for (auto& file : files) {
    for (std::size_t at = 0; (at = file.second.find(code, at)) != std::string::npos;)
      file.second.erase(at, code.size());
  }
  return files;
}

TEST(Property, TheEnemysSecretsChangeNoneOfASidesDocuments) {
  setenv("RC_PARAMS", "seed=1815 max_success=40", 0);
  EXPECT_TRUE(rc::check([] {
    const unsigned seed = *rc::gen::resize(100, rc::gen::arbitrary<unsigned>());
    const Recipe recipe{seed, *rc::gen::resize(100, rc::gen::inRange(0, 20)), seed / 2 % 2 == 0};
    const std::vector<std::string> lines = seed % 2 == 0 ? generate(recipe).lines : as_campaign(generate(recipe).lines);
    const std::string own = recipe.swapped ? "confederate" : "union";
    const std::string enemy = recipe.swapped ? "union" : "confederate";
    const std::string log = sealed(joined(lines, "\n") + '\n');
    const std::string changed = sealed(with_other_secrets(lines, enemy, seed));
    RC_LOG() << changed;
    const Format format = every_format.at(seed / 4 % every_format.size());
    const Files expected = documents_for(own, log, log, format);
    const Files actual = documents_for(own, changed, log, format);
    RC_ASSERT(expected.size() == 8 + 12 * every_format.size());
    for (const auto& file : expected) RC_ASSERT(file.first + actual.at(file.first) == file.first + file.second);
    RC_ASSERT(compared(log, changed, {.audience = {Audience::Kind::side, enemy}}).disputed);
  }));
}

}  // namespace
}  // namespace adjutant::test
