// `fix` never changes a meaning. Each line here is made from what its writer means, and then worded, so the oracle is
// the game that the meant lines give. It shares nothing with the guard or with the table of rewrites.

#include <fmt/args.h>
#include <fmt/format.h>
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <cstdlib>
#include <random>

#include "tests/support/asked.hpp"

namespace adjutant::test {
namespace {

/// {a} and {b} are enemy units, of the sides {A} and {B}; {n} and {m} are less than either has; {has} is all of {b}.
struct Telling {
  const char* meant;
  std::vector<const char*> wordings;
};

const std::vector<Telling> tellings{
    {"casualties {b} loss {n}",
     {"{b} loses {n}", "{b} -{n}", "{b} lost {n} men", "{b} loses {n} captured", "{b} {n} men captured",
      "{b} captured {n}", "casualties {b} captured {n}", "{b} surrenders {n} men", "{b} surrenders, {n} men",
      "{n} men of {b} were taken prisoner", "{b} loses {n} prisoners", "{b} lost {n} men, captured",
      "{b} has {n} men captured", "{b} - {n} killed", "{b} loses {n} men destroyed", "{b} loses {n} destroyed"}},
    {"casualties {b} loss {n} by {a}",
     {"{a} captures {n} men of {b}", "{a} takes {n} prisoners from {b}", "{b} takes {n} from {a}",
      "{a} takes {n} men from {b}", "{n} of {b} surrender to {a}", "capture {n} men from {b} by {a}",
      "capture {b} {n} by {a}"}},
    {"capture {b} by {a}",
     {"{a} captures {b}", "{b} surrenders to {a} with {has} men", "{a} captures {b} ({has} men)",
      "{a} captures {has} men of {b}", "{b} surrenders to {a} with {n} men", "{b} ({n} men) captured by {a}",
      "{b} was captured, {a}"}},
    {"battle {a} loss {n} vs {b} loss {m} winner {A}",
     {"{a} defeats {b}, losing {n} and inflicting {m}", "{a} attacks {b} and wins, inflicting {m} but losing {n}",
      "{a} beat {b}. {b} lost {m} and {a} lost {n}.", "{b} was beaten by {a}, losing {m} to their {n}",
      "{a} v {b} {n}/{m}, {A} wins", "battle {a} loss {n} vs {b} captured {m} winner {A}",
      "battle {a} {n} vs {b} {m} captured, {A} won", "{b} attacked {a} and was repulsed; {A} lost {n}, {B} lost {m}",
      "{a} (lost {n}) defeats {b} (lost {m})", "{a} beats {b} {m}/{n}", "{b} lost to {a}, losses {m}/{n}",
      "{b} attacks {a}, {a} wins, losing {n} and inflicting {m}"}},
    {"battle {a} vs {b} winner {A}",
     {"{a} ({n} men) vs {b} ({m} men), {A} wins", "{a} beats {b}", "{b} loses to {a}", "{b} was defeated, {a}"}},
    {"melee {a} loss {n} vs {b} loss {m}",
     {"melee {a} vs {b} {n}/{m}", "melee {a} vs {b} loss {n} / {m}", "melee {a} - {n} vs {b} - {m}",
      "{a} melees {b}, def {m}, att {n}", "melee {a} vs {b}, {b} loses {m}, {a} loses {n}"}},
    {"reinforce {b} {n}", {"{b} +{n}", "{b} gets {n} replacements", "reinforce {b} - {n}", "reinforce {b}: {n}"}},
    {"adjust score Ash -{n} \"late\"",
     {"adjust score Ash - {n} \"late\"", "adjust Ash -{n} late", "adjust Ash - {n} for late", "Ash fined {n} for late",
      "adjust score Ash ({n}) \"late\"", "adjust score Ash --{n} \"late\"", "give Ash - {n} points for late"}},
    {"adjust score Ash {n} \"early\"",
     {"adjust score Ash - {n} \"early\"", "adjust Ash: +{n} early", "award Ash {n} points for early"}},
    {"adjust score Ash {n} political \"a speech\"", {"adjust score Ash {n} a speech political"}},
    {"move {a} to Cairo",
     {"{a} marches from Paducah to Cairo", "move {a} Cairo", "move {a} to Cairo from Paducah", "move {a} towards Cairo",
      "move {a} to Cairo today"}},
    {"# Nothing that the log can say.", {"move {a} from Cairo", "move {a} back", "{b} has {n} men", "{b} is now {n}"}},
    {"note \"Rain\" public", {"note Rain public"}},
};

/// A log as it was typed, and as it was meant, line for line.
class Writer {
 public:
  explicit Writer(unsigned seed) : random_(seed) {
    for (const char* line : {"rules cwol", "player Ash of union party none rank colonel",
                             "player Bay of confederate party none rank colonel", "city Mill level 2 held union"})
      add(line, line);
    for (std::size_t side = 0; side < 2; ++side) {
      for (int i = 1; i <= 4; ++i) {
        units_.at(side).push_back({fmt::format("{}{}IN", side == 0 ? "US" : "CS", i), 9000 + below(900)});
        const auto& [name, men] = units_.at(side).back();
        const std::string line = fmt::format("unit {} men {} co {}", name, men, side == 0 ? "Ash" : "Bay");
        add(line, line);
      }
    }
    add("turn 1", "turn 1");
    for (int i = 0; i < 6; ++i) below(5) == 0 ? tell_of_others() : tell_of_units();
  }

  std::vector<std::string> typed;
  std::vector<std::string> meant;

 private:
  std::size_t below(std::size_t limit) { return random_() % limit; }
  void add(std::string as_typed, std::string as_meant) {
    typed.push_back(std::move(as_typed));
    meant.push_back(std::move(as_meant));
  }

  /// Each unit fights once, so that its strength is known.
  void tell_of_units() {
    const std::size_t side = below(2);
    auto& enemies = units_.at(1 - side);
    if (enemies.size() < 2) return;
    const auto [b, has] = enemies.back();
    enemies.pop_back();
    fmt::dynamic_format_arg_store<fmt::format_context> parts;
    parts.push_back(fmt::arg("a", units_.at(side).front().first));
    parts.push_back(fmt::arg("b", b));
    parts.push_back(fmt::arg("A", side == 0 ? "union" : "confederate"));
    parts.push_back(fmt::arg("B", side == 0 ? "confederate" : "union"));
    parts.push_back(fmt::arg("n", grouped(static_cast<std::int64_t>(1 + below(1400)))));
    parts.push_back(fmt::arg("m", 1 + below(1400)));
    parts.push_back(fmt::arg("has", has));
    const Telling& telling = tellings.at(below(tellings.size()));
    const std::string line = fmt::vformat(telling.meant, parts);
    const std::string worded = fmt::vformat(telling.wordings.at(below(telling.wordings.size())), parts);
    constexpr std::array off{"-- ", "--", "; ", ";", "// ", "* ", "! ", "- "};
    if (below(8) > 0) return add(worded, line);
    add(off.at(below(off.size())) + (below(2) == 0 || line.starts_with('#') ? worded : line), "# Switched off.");
  }

  /// Lines whose meaning rests on one above that cannot be mended.
  void tell_of_others() {
    const auto takes = [&] { return std::string("take Mill by ") + (++takings_ % 2 == 1 ? "confederate" : "union"); };
    if (below(2) == 0) return add(below(2) == 0 ? "Mill falls" : "Mill changed hands", takes());
    const std::string name = "Ash" + std::string(1, static_cast<char>('a' + players_++));
    add(name + " is our newest colonel", "player " + name + " of union party none rank colonel");
    add(below(2) == 0 ? "adjust score " + name + " 5 \"x\"" : "award " + name + " 5 points for x",
        "adjust score " + name + " 5 \"x\"");
  }

  std::mt19937 random_;
  std::array<std::vector<std::pair<std::string, std::size_t>>, 2> units_;
  int takings_ = 0;
  int players_ = 0;
};

TEST(FixProperty, EachLineThatIsChangedDoesWhatItsWriterMeant) {
  setenv("RC_PARAMS", "seed=1815 max_success=40", 0);
  std::size_t changed = 0;
  std::size_t left = 0;
  EXPECT_TRUE(rc::check([&] {
    const unsigned seed = *rc::gen::noShrink(rc::gen::resize(100, rc::gen::arbitrary<unsigned>()));
    for (unsigned game = 0; game < 10; ++game) {
      const Writer writer(seed + game);
      const Played meant(joined(writer.meant, "\n"));
      RC_ASSERT(meant.faults() == "");
      MemoryFiles none;
      const std::string text = joined(writer.typed, "\n");
      const InputFile log = memory_file("log", text);
      const Mended mended = fix(none, log, log, {});
      left += mended.left.count(Severity::error);
      for (const Change& change : mended.changes) {
        std::vector<std::string> lines = writer.meant;
        const std::string was_meant = std::exchange(lines.at(change.first_line - 1), change.written);
        const Played played(joined(lines, "\n"));
        if (!played.faults().empty() || played.state() != meant.state())
          RC_FAIL(fmt::format("`{}` means `{}`, but became `{}`", change.what, was_meant, change.written));
        ++changed;
      }
    }
  }));
  // Leaving every line alone would pass too.
  EXPECT_GT(changed, left / 4);
  EXPECT_GT(left, 0U);
}

}  // namespace
}  // namespace adjutant::test
