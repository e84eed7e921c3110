#include <fmt/format.h>
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <cstdlib>
#include <random>

#include "parser/language/values.hpp"
#include "parser/text/words.hpp"
#include "tests/support/sheets.hpp"

namespace adjutant::test {
namespace {

/// A sheet of players, units or battles, with the statements that it stands for.
class MadeSheet {
 public:
  explicit MadeSheet(unsigned seed);

  [[nodiscard]] const std::string& statements() const { return statements_; }
  [[nodiscard]] std::string text() const { return saved(rows_); }

  // Each of these gives the text with one slip.
  std::string with_stray_separator();
  std::string with_stray_quotes();
  std::string with_cells_swapped();
  std::string with_other_number_style();
  std::string with_thousands_unquoted();

 private:
  struct Entry {
    std::string text;
    std::optional<std::int64_t> hundredths;
    bool is_raw = false;  ///< It is saved with no quote marks put round it.
  };
  struct Style {
    std::string_view thousands;
    char decimal = '.';
  };
  using Rows = std::vector<std::vector<Entry>>;

  static constexpr std::array<Style, 6> styles{{{"", '.'}, {",", '.'}, {"'", '.'}, {"", ','}, {".", ','}, {" ", ','}}};

  std::size_t below(std::size_t bound) { return random_() % bound; }
  /// From 1, with few digits as often as many.
  std::int64_t some_count() { return static_cast<std::int64_t>(1 + below(std::array{9U, 99U, 999U, 9999U}[below(4)])); }
  Entry some_note() { return {std::array{"", "", "held the bank", "late, and tired", "two\nlines"}[below(5)]}; }
  [[nodiscard]] Entry figure(std::int64_t hundredths) const { return {spelt(hundredths, style_), hundredths}; }
  static std::string spelt(std::int64_t hundredths, Style style);
  void list_players();
  void list_units();
  void list_battles();
  Entry& some_entry(Rows& rows) { return rows[below(rows.size())][below(rows[0].size())]; }
  static std::vector<Entry*> figures_in(Rows& rows);
  [[nodiscard]] std::string saved(const Entry& entry) const;
  [[nodiscard]] std::string saved(const Rows& rows) const;

  std::mt19937 random_;
  char separator_;
  Style style_;
  Rows rows_;
  std::string statements_;
};

MadeSheet::MadeSheet(unsigned seed) : random_(seed), separator_(std::array{',', ',', ';', '\t'}[below(4)]) {
  style_ = styles.at(separator_ == '\t' ? below(6) : (separator_ == ';' ? 3 : 0) + below(3));
  (this->*std::array{&MadeSheet::list_players, &MadeSheet::list_units, &MadeSheet::list_battles,
                     &MadeSheet::list_battles}[below(4)])();
  // Columns may come in any order.
  for (std::size_t swaps = below(4); swaps > 0; --swaps) {
    const std::size_t a = below(rows_[0].size());
    const std::size_t b = below(rows_[0].size());
    for (std::vector<Entry>& row : rows_) std::swap(row[a], row[b]);
  }
}

std::string MadeSheet::spelt(std::int64_t hundredths, Style style) {
  std::string text = std::to_string(hundredths / 100);
  if (text.size() > 3) text.insert(text.size() - 3, style.thousands);
  return hundredths % 100 == 0 ? text : fmt::format("{}{}{:02}", text, style.decimal, hundredths % 100);
}

void MadeSheet::list_players() {
  rows_ = {{{"Player"}, {"Side"}, {"Score"}, {"Notes"}}};
  const std::size_t count = 2 + below(3);
  for (std::size_t i = 0; i < count; ++i) {
    const std::string name = std::array{"Ash", "Bay", "Cob", "Dew"}[i];
    // Pasted cells have no usual style, so one of their scores must show it.
    const bool has_quarter = (i == 0 && separator_ == '\t') || below(3) == 0;
    const auto points = static_cast<std::int64_t>(500 + below(6000));
    rows_.push_back(
        {{name}, {i % 2 == 0 ? "Union" : "CSA"}, figure(points * 100 + (has_quarter ? 25 : 0)), some_note()});
    statements_ += fmt::format("player {} of {} score {}{}\n", name, i % 2 == 0 ? "union" : "confederate",
                               grouped(points), has_quarter ? ".25" : "");
  }
}

void MadeSheet::list_units() {
  rows_ = {{{"Unit"}, {"Men"}, {"State"}, {"Notes"}}};
  for (std::size_t i = 2 + below(3); i > 0; --i) {
    const std::int64_t men = some_count();
    const bool has_state = below(2) == 0;
    rows_.push_back({{fmt::format("US{}IN", i)}, figure(men * 100), {has_state ? "Ohio" : ""}, some_note()});
    statements_ +=
        fmt::format("unit US{}IN infantry brigade of union men {}{}\n", i, grouped(men), has_state ? " state OH" : "");
  }
}

void MadeSheet::list_battles() {
  const bool is_merged = below(2) == 0;
  const auto losses = below(2) == 0 ? std::vector<std::string>{"Loss"}
                                    : std::vector<std::string>{"Killed", "Wounded", "Missing", "Captured"};
  rows_ = {{{"Turn"}, {"Battle"}, {"Unit"}, {"Role"}, {"Winner"}}};
  for (const std::string& heading : losses) rows_[0].push_back({heading});
  rows_[0].push_back({"Notes"});
  const std::size_t turns = 1 + below(3);
  for (std::size_t turn = 1; turn <= turns; ++turn) {
    const std::string title = std::array{"Ford", "Mill", "Hill"}[turn - 1];
    const std::string winner = std::array{"union", "confederate", "none"}[below(3)];
    const std::size_t attackers = 1 + below(2);
    const std::size_t units = attackers + 1 + below(2);
    statements_ += fmt::format("turn {}\n  battle", turn);
    for (std::size_t i = 0; i < units; ++i) {
      const auto once = [&](const std::string& text) { return Entry{i == 0 || !is_merged ? text : ""}; };
      const std::string name = fmt::format("{}{}IN", i < attackers ? "US" : "CS", i + 1);
      rows_.push_back({once(std::to_string(turn)), once(title), {name}, {i < attackers ? "A" : "D"}, once(winner)});
      std::int64_t sum = 0;
      for (std::size_t part = 0; part < losses.size(); ++part) {
        const std::int64_t count = part > 0 && below(3) == 0 ? 0 : some_count();
        rows_.back().push_back(count == 0 ? Entry{} : figure(count * 100));
        sum += count;
      }
      rows_.back().push_back(some_note());
      statements_ += fmt::format("{} {} loss {}", i == 0 ? "" : i == attackers ? " vs" : ",", name, grouped(sum));
    }
    statements_ += fmt::format(" winner {} \"{}\"\n", winner, title);
  }
}

std::vector<MadeSheet::Entry*> MadeSheet::figures_in(Rows& rows) {
  std::vector<Entry*> figures;
  for (std::vector<Entry>& row : rows) {
    for (Entry& entry : row) {
      if (entry.hundredths) figures.push_back(&entry);
    }
  }
  return figures;
}

std::string MadeSheet::saved(const Entry& entry) const {
  const bool is_plain = entry.text.find_first_of({separator_, '\n'}) == std::string::npos;
  return entry.is_raw || is_plain ? entry.text : in_quotes(entry.text);
}

std::string MadeSheet::saved(const Rows& rows) const {
  std::string text;
  for (const std::vector<Entry>& row : rows) {
    for (const Entry& entry : row) text += saved(entry) + separator_;
    text.back() = '\n';
  }
  return text;
}

std::string MadeSheet::with_stray_separator() {
  Rows rows = rows_;
  const std::size_t row = below(rows.size());
  Entry& entry = rows[row][below(rows[0].size())];
  entry = {saved(entry), {}, true};
  // Inside a heading it would make two other headings, which are named as left out.
  entry.text.insert(row == 0 ? below(2) * entry.text.size() : below(entry.text.size() + 1), 1, separator_);
  return saved(rows);
}

std::string MadeSheet::with_stray_quotes() {
  Rows rows = rows_;
  const std::size_t which = below(3);
  for (const bool opens : {true, false}) {
    if (which == (opens ? 0 : 1)) continue;
    Entry& entry = some_entry(rows);
    entry = {opens ? '"' + saved(entry) : saved(entry) + '"', {}, true};
  }
  return saved(rows);
}

std::string MadeSheet::with_cells_swapped() {
  Rows rows = rows_;
  const auto column_of = [&](std::string_view heading) {
    return static_cast<std::size_t>(std::ranges::find(rows[0], heading, &Entry::text) - rows[0].begin());
  };
  // Nothing can tell a turn from a loss, or a title from a note, so those columns stay.
  std::vector<std::size_t> columns;
  for (std::size_t i = 0; i < rows[0].size(); ++i) {
    if (i != column_of("Turn") && i != column_of("Battle")) columns.push_back(i);
  }
  const std::size_t a = columns[below(columns.size())];
  const std::size_t b = columns[below(columns.size())];
  const bool moves_figure =
      std::ranges::any_of(rows, [&](const auto& row) { return row[a].hundredths || row[b].hundredths; });
  // Any words will do for a name, and as a note they are named as left out.
  if (!moves_figure && (a == column_of("Notes") || b == column_of("Notes"))) return saved(rows);
  std::vector<Entry>& row = rows[below(rows.size())];
  std::swap(row[a], row[b]);
  return saved(rows);
}

std::string MadeSheet::with_other_number_style() {
  Rows rows = rows_;
  std::vector<Entry*> figures = figures_in(rows);
  if (below(2) == 0) figures = {figures[below(figures.size())]};
  const Style style = styles.at(below(styles.size()));
  for (Entry* entry : figures) entry->text = spelt(*entry->hundredths, style);
  return saved(rows);
}

std::string MadeSheet::with_thousands_unquoted() {
  Rows rows = rows_;
  std::vector<Entry*> figures = figures_in(rows);
  if (below(2) == 0) figures = {*std::ranges::max_element(figures, {}, &Entry::hundredths)};
  for (Entry* entry : figures) *entry = {spelt(*entry->hundredths, {",", '.'}), {}, true};
  return saved(rows);
}

void for_all_sheets(const std::function<void(MadeSheet&)>& property) {
  setenv("RC_PARAMS", "seed=1815 max_success=40", 0);
  EXPECT_TRUE(rc::check([&] {
    // A sheet costs far less than a game does.
    const unsigned seed = *rc::gen::noShrink(rc::gen::resize(100, rc::gen::arbitrary<unsigned>()));
    for (unsigned more = 0; more < 5; ++more) {
      MadeSheet sheet(seed + more);
      property(sheet);
    }
  }));
}

TEST(SheetProperty, ACleanSheetGivesItsStatements) {
  for_all_sheets([](const MadeSheet& sheet) {
    const std::string text = sheet.text();
    RC_ASSERT(text + statements_in(bare_lines(text)) == text + sheet.statements());
  });
}

TEST(SheetProperty, OneSlipGivesTheCleanResultOrAnError) {
  for_all_sheets([](MadeSheet& sheet) {
    for (const auto slip :
         {&MadeSheet::with_stray_separator, &MadeSheet::with_stray_quotes, &MadeSheet::with_cells_swapped,
          &MadeSheet::with_other_number_style, &MadeSheet::with_thousands_unquoted}) {
      const std::string text = (sheet.*slip)();
      const Draft draft = from_sheets({text}, {.bare = true});
      RC_ASSERT(text + statements_in(draft.log) == text + (draft.diagnostics.has_errors() ? "" : sheet.statements()));
    }
  });
}

}  // namespace
}  // namespace adjutant::test
