#include "scoring/compare/record.hpp"

#include "scoring/game/references.hpp"
#include "scoring/seals/canonical.hpp"

namespace adjutant {
namespace {

std::string as_it_reads(std::string_view statement) { return seals::Canonical().of(statement); }

}  // namespace

void Record::keep(const std::string& sense, const Statement& statement, bool opens_turn) {
  const std::size_t meaning_end = words_.append(sense).size();
  words_ += statement.tidy_text();
  lines.push_back({statement.origin(), replay.game().turn, opens_turn, meaning_end, words_.size()});
}

void Record::on_statement(const Event& event) {
  const std::string sense = meaning(event, replay.game());
  if (sense.empty()) return;
  const bool opens_turn = std::holds_alternative<event::Turn>(event);
  // A turn with nothing in it means the same as one that is skipped, unless it is the first.
  if (opens_turn && ends_in_empty_turn()) drop_last();
  if (auto declared = declared_by(event, replay.game())) declarations_.push_back({std::move(*declared), lines.size()});
  keep(sense, replay.umpire().statement(), opens_turn);
}

void Record::on_refusal(const Event& event, const Statement& statement) {
  const std::optional<std::string> sense = meaning_if_refused(event, replay.game());
  if (sense && sense->empty()) return;
  refused_[lines.size()];
  keep(sense ? *sense : '?' + printable(as_it_reads(statement.text())), statement, false);
}

void Record::drop_turn_skipped_by(const Record& other) {
  const TurnNumber last = replay.game().turn;
  if (ends_in_empty_turn() && other.replay.game().turn > last &&
      std::ranges::count(other.lines, last, &Line::turn) == 0)
    drop_last();
}

void Record::lend_meanings_to(Record& other) const {
  std::multimap<std::string, std::size_t> wanted;
  for (const auto& [index, lent] : other.refused_) {
    if (lent.empty()) wanted.emplace(as_it_reads(other.text(index)), index);
  }
  for (std::size_t i = 0; i < lines.size() && !wanted.empty(); ++i) {
    const auto [first, last] = wanted.equal_range(as_it_reads(text(i)));
    for (auto each = first; each != last; ++each) other.refused_[each->second] = meaning_of(i);
    wanted.erase(first, last);
  }
}

std::string Record::text(std::size_t index) const {
  return words_.substr(lines[index].meaning_end, lines[index].text_end - lines[index].meaning_end);
}

std::string_view Record::meaning_of(std::size_t index) const {
  if (const auto lent = refused_.find(index); lent != refused_.end() && !lent->second.empty()) return lent->second;
  const std::size_t start = index == 0 ? 0 : lines[index - 1].text_end;
  return std::string_view(words_).substr(start, lines[index].meaning_end - start);
}

std::vector<std::string_view> Record::meanings(std::size_t from, std::size_t to) const {
  std::vector<std::string_view> list;
  for (; from < to; ++from) list.push_back(meaning_of(from));
  return list;
}

Usage Record::usage() const {
  Usage usage{declarations_, meanings(0, lines.size())};
  for (const Line& line : lines) usage.turns.push_back(line.turn);
  return usage;
}

bool Record::ends_in_empty_turn() const {
  return lines.size() > 1 && lines.back().opens_turn && lines[lines.size() - 2].turn > 0;
}

void Record::drop_last() {
  lines.pop_back();
  words_.resize(lines.back().text_end);
}

}  // namespace adjutant
