#include "tests/support/played.hpp"

#include <gtest/gtest.h>

#include "scoring/report/answer.hpp"
#include "scoring/report/figures.hpp"
#include "scoring/view/situation.hpp"

namespace adjutant::test {
namespace {

std::string list_codes(const Diagnostics& diagnostics, bool with_warnings) {
  std::vector<std::string> list;
  for (const Diagnostic& d : diagnostics.list()) {
    if (with_warnings || d.code.severity != Severity::warning)
      list.push_back(std::string(d.code.id) + "@" + std::to_string(d.where.origin.line));
  }
  return joined(list, " ");
}

std::string exact(const Cell& cell) { return cell.number() != nullptr ? cell.number()->exact() : cell.text; }

}  // namespace

Played::Played(std::string log, Files others, std::optional<TurnNumber> last_turn)
    : log_(std::move(log)),
      others_(std::move(others)),
      replay_({}, last_turn),
      journal_(replay_.umpire(), [](const Posting& /*posting*/) { return true; }) {
  replay_.run(memory_file("log", log_), others_);
}

std::vector<InputFile> MemoryFiles::find(const SourceFile& /*from*/, const std::string& pattern) {
  if (!files_.contains(pattern)) throw Failure(code::include_missing, {}, "there is no file " + pattern, "");
  return {memory_file(pattern, files_[pattern])};
}

std::string Played::codes() const { return list_codes(diagnostics(), true); }

std::string Played::faults() const { return list_codes(diagnostics(), false); }

std::string Played::messages() const { return render(diagnostics()); }

bool Played::said(Code code) const { return std::ranges::count(diagnostics().list(), code, &Diagnostic::code) > 0; }

Points Played::points(Book book, const std::string& name) const {
  EXPECT_FALSE(diagnostics().has_errors()) << messages();
  const Game& game = umpire().game;
  const std::size_t owners = book == Book::total        ? 1
                             : book == Book::bonus      ? game.armies.size()
                             : book == Book::unassigned ? game.sides.size()
                                                        : game.players.size();
  for (std::uint32_t owner = 0; owner < owners; ++owner) {
    const Account account{book, owner};
    if (book == Book::total || account.name(game) == name) return umpire().ledger.balance(account);
  }
  ADD_FAILURE() << "no account for " << name;
  return {};
}

std::string Played::gain(const std::string& player) const {
  return (points(Book::score, player).value() - 5000).exact();
}

std::string Played::figure(const std::string& what, const std::string& whose) const {
  if (diagnostics().has_errors()) throw std::logic_error(messages());
  for (const Figure& figure : figures_of(umpire())) {
    if (figure.what == what && (whose.empty() || figure.whose == whose)) return exact(figure.value);
  }
  throw std::logic_error("there is no figure `" + what + "` of `" + whose + "`");
}

std::string Played::assumed() const {
  std::vector<std::string> keys;
  for (const Assumption& assumption : umpire().assumptions()) keys.push_back(assumption.key);
  return joined(keys, " ");
}

std::string Played::state() const {
  if (umpire().game.sides.size() < 2) return "no game";
  std::string text;
  for (const Figure& figure : figures_of(umpire()))
    text += figure.what + " of " + figure.whose + ": " + exact(figure.value) + "\n";
  for (const KeyedList& listing : survey_situation(umpire(), {}).lists) {
    for (const Row& row : listing.table.rows) {
      for (const Cell& cell : row) text += exact(cell) + "|";
      text += "\n";
    }
  }
  return text;
}

}  // namespace adjutant::test
