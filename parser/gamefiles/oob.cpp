#include <fmt/format.h>

#include <utility>

#include "parser/gamefiles/fields.hpp"
#include "parser/gamefiles/game_files.hpp"
#include "parser/text/unicode.hpp"
#include "parser/text/words.hpp"

namespace adjutant::tiller_files {
namespace {

constexpr std::string_view group_letters = "AWCDB";
constexpr std::string_view unit_types = "ABCELHDKITVUGFMRSP";
constexpr std::size_t deepest = 32;

class OobReader {
 public:
  explicit OobReader(const InputFile& file) : fields_(file), order_{file.name} {}

  OrderOfBattle read() && {
    fields_.line("its version number");
    fields_.expect_version(2, "an order of battle");
    while (fields_.try_line()) {
      if (!fields_.blank()) read_line();
    }
    if (awaiting_begin_ != nullptr || !open_.empty())
      fields_.damaged("the file is cut short: it ends inside a group, before its `End`");
    if (order_.top.empty()) fields_.damaged("the file is cut short: it ends before its first entry");
    refuse_battleground();
    return std::move(order_);
  }

 private:
  void read_line() {
    const std::string_view first = fields_.word("an entry");
    const std::string keyword = unicode::folded(first);
    Entry* group = std::exchange(awaiting_begin_, nullptr);
    if (keyword == "begin") {
      if (group == nullptr) fields_.damaged("this `Begin` does not follow a group");
      if (open_.size() == deepest) fields_.damaged("groups are nested deeper than the limit of 32");
      open_.push_back(group);
    } else if (keyword == "end") {
      if (open_.empty()) fields_.damaged("this `End` closes no group");
      open_.pop_back();
    } else if (!open_.empty()) {
      read_entry(open_.back()->nation, first);
    } else {
      if (keyword == "union" || keyword == "confederate") fields_.unsupported("this is a Civil War order of battle");
      if (first.size() == 1 || first.size() > 40)
        fields_.damaged("an entry outside any group must start with its nation");
      const std::string nation(first);
      read_entry(nation, fields_.word("the kind of entry"));
    }
  }

  void read_entry(const std::string& nation, std::string_view letter) {
    Entry& entry = order_.entries.emplace_back(
        Entry{.nation = nation, .serial = order_.entries.size(), .parent = open_.empty() ? nullptr : open_.back()});
    (open_.empty() ? order_.top : open_.back()->children).push_back(&entry);
    if (letter.size() == 1 && group_letters.find(letter) != std::string_view::npos) {
      entry.formation = static_cast<Formation>(group_letters.find(letter));
      awaiting_begin_ = &entry;
    } else if (letter == "L") {
      entry.kind = EntryKind::leader;
      entry.command = fields_.number("the command rating");
      entry.leadership = fields_.number("the leadership rating");
      fields_.skip(1, "the picture");
    } else if (letter == "U") {
      read_unit(entry);
    } else if (letter == "S" || letter == "G") {
      entry.kind = letter == "S" ? EntryKind::wagon : EntryKind::ship;
      fields_.number("the strength", 0);
      fields_.skip(letter == "S" ? 1 : 4, "the picture");
    } else {
      fields_.damaged(fmt::format("{} is no kind of entry", quote(letter)));
    }
    entry.name = fields_.text();
  }

  void read_unit(Entry& entry) {
    entry.kind = EntryKind::unit;
    const std::int64_t strength = fields_.number("the strength", 0);
    fields_.number("the quality");
    const std::string_view type = fields_.word("the unit's type");
    if (type.size() != 1 || unit_types.find(type) == std::string_view::npos)
      fields_.unsupported(fmt::format("{} is not a unit type of the Napoleonic Battles games", quote(type)));
    entry.type = type[0];
    if (std::string_view("ITVUGFMR").find(type) != std::string_view::npos && strength > largest_battalion_) {
      largest_battalion_ = strength;
      largest_at_ = fields_.location();
    }
    fields_.skip(3, "the weapon, picture and icon");
  }

  // Its files have the same grammar, and only their small numbers give them away.
  void refuse_battleground() const {
    constexpr std::int64_t most_in_25s = 60;
    if (largest_battalion_ == 0 || largest_battalion_ > most_in_25s) return;
    throw Failure(code::scenario_unsupported, largest_at_,
                  fmt::format("the largest battalion here has a strength of {}, so this looks like a Battleground "
                              "file, which counts in 25s",
                              largest_battalion_),
                  "only the Napoleonic Battles games can be imported", {NextStep::Kind::start_log});
  }

  Fields fields_;
  OrderOfBattle order_;
  std::vector<Entry*> open_;
  Entry* awaiting_begin_ = nullptr;
  std::int64_t largest_battalion_ = 0;
  Location largest_at_;
};

}  // namespace

OrderOfBattle read_order_of_battle(const InputFile& file) { return OobReader(file).read(); }

}  // namespace adjutant::tiller_files
