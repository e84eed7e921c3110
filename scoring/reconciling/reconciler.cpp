#include "scoring/reconciling/reconciler.hpp"

#include <fmt/format.h>

#include "parser/grammar/grammar.hpp"
#include "parser/log/log_reader.hpp"

namespace adjutant::reconciling {
namespace {

/// A message that cites it has the record's own words for its place.
void read_line(const std::string& line, const Stated& stated, Statement& statement, Event& event) {
  statement.assign({line}, 0);
  statement.set_file(whole_file(stated.source).origin.file);
  const grammar::Opener* opener = grammar::find_opener(statement.text());
  if (opener == nullptr || !grammar::parse(statement.text(), *opener, event))
    throw Failure(code::syntax, {}, fmt::format("{} cannot be written as a statement", stated.source),
                  "check its names and figures");
  statement.set_keyword(opener->keyword.text);
}

}  // namespace

Reconciler::Reconciler(FileReader& files, const InputFile& log, const Clubs& clubs, Draft& draft,
                       const std::function<void(Umpire&)>& watch)
    : draft_(draft), machine_(Settings(clubs), heard_, std::nullopt) {
  c_.watch(*this);
  if (watch) watch(c_);
  LogReader reader(log, files, heard_);
  while (const Event* event = reader.next()) machine_.step(*event, reader.statement());
  for (const Diagnostic& each : heard_.list()) {
    if (each.code.severity == Severity::error) draft.diagnostics.add(each);
  }
  heard_ = {};
  if (game_.sides.size() < 2 && !draft.diagnostics.has_errors())
    throw Failure(code::side_count, whole_file(log.name), "this log does not have its rules and two sides yet",
                  "give it those first, or import a new log");
}

void Reconciler::on_statement(const Event& event) {
  if (const auto* seal = std::get_if<event::Seal>(&event))
    sealed_ = std::max(sealed_.value_or(0), static_cast<TurnNumber>(seal->turn.value));
  if (const auto* battle = std::get_if<event::Battle>(&event)) fights_.emplace_back(*battle, c_.statement(), game_);
}

void Reconciler::on_combat(const Combat& combat) {
  for (const Casualty& casualty : combat.casualties) {
    const Piece& unit = *casualty.piece;
    if (unit.strength) past_strengths_.emplace(unit.id, *unit.strength + casualty.lost);
  }
}

void Reconciler::read_sayings(const std::vector<Stated>& stated) {
  for (const Stated& each : stated) {
    Saying& saying = sayings_.emplace_back(Saying{&each, sayings_.size()});
    read_line(each.text, each, saying.statement, saying.event);
  }
}

std::vector<std::size_t> Reconciler::bring_to(const std::vector<Stated>& stated, const Blame& blame) {
  blame_ = blame;
  read_sayings(stated);
  find_fullest();
  std::vector<NewFight> fights = new_fights();
  if (draft_.diagnostics.has_errors()) return {};
  // Only a battle that is said to be of a sealed turn goes into it.
  const auto later =
      std::ranges::find_if(fights, [&](const NewFight& each) { return !is_sealed() || each.turn > game_.turn; });
  std::for_each(fights.begin(), later, [&](const NewFight& each) { write_fight(each); });
  turn_ = later != fights.end() ? later->turn : first_unsealed();

  // Newcomers and commanders come before the battles, and positions and holders are as those left them.
  each<event::Player>(&Reconciler::update);
  each<event::Appoint>(&Reconciler::update);
  each<event::Dismiss>(&Reconciler::update);
  each<event::City>(&Reconciler::update);
  each<event::Unit>(&Reconciler::update);
  each<event::Leader>(&Reconciler::update);
  if (draft_.diagnostics.has_errors()) return {};
  std::for_each(later, fights.end(), [&](const NewFight& each) { write_fight(each); });
  battlefields_ = c_.battlefields;
  each<event::Unit>(&Reconciler::move);
  each<event::Leader>(&Reconciler::move);
  each<event::City>(&Reconciler::hand_over);
  each<event::Unit>(&Reconciler::ask_of_strength);

  const TurnNumber answered_in = std::max(turn_, 1);
  if (!draft_.questions.empty() && answered_in > game_.turn)
    draft_.before_answers = fmt::format("turn {}", answered_in);
  for (const auto& [summary, names] : noted_) draft_.notes.push_back(fmt::format("{}: {}", summary, a_few(names, 8)));
  return written_;
}

void Reconciler::pass_on_messages(const Saying& saying, Span at) {
  const Diagnostics heard = std::exchange(heard_, {});
  for (const Diagnostic& each : heard.list()) {
    // What closing a turn finds in the log's own lines is for scoring it to tell.
    if (each.for_audit || (each.where.origin.line > 0 && each.code.severity != Severity::error)) continue;
    const std::size_t column = at.empty() ? each.where.column : saying.statement.locate(at).column;
    draft_.diagnostics.add(blame_(saying.index, column, each));
  }
}

bool Reconciler::replay_line(const Saying& saying, Span at, const std::string& line) {
  Statement statement;
  Event event;
  read_line(line, *saying.stated, statement, event);
  const event::Timing timing = timing_of(event);
  const bool needs_opening = !timing.in_no_turn && !std::holds_alternative<event::Turn>(event);
  if (needs_opening && !open_turn(saying, std::max(turn_, timing.needs_turn ? 1 : 0))) return false;
  const bool holds = machine_.attempt(event, statement);
  c_.take_up(saying.statement);
  pass_on_messages(saying, at);
  return holds;
}

void Reconciler::take_up(const Location& record) {
  record_ = {.source = record.origin.file_name()};
  sayings_.emplace_back(Saying{&record_});
  blame_ = [record](std::size_t /*stated*/, std::size_t /*column*/, const Diagnostic& each) {
    return Diagnostic{each.code, record, each.message, each.remedy};
  };
}

bool Reconciler::begin_turn(TurnNumber number, const std::string& label, const std::string& remarks) {
  turn_ = number;
  return open_turn(sayings_.back(), number, label, remarks);
}

bool Reconciler::open_turn(const Saying& saying, TurnNumber number, const std::string& label,
                           const std::string& remarks) {
  if (number <= game_.turn) return true;
  const std::string line = fmt::format("turn {}{}", number, label.empty() ? "" : ' ' + in_quotes(label));
  const std::string why = is_sealed() ? fmt::format(", since {} is sealed", Stage{game_.turn}.text()) : "";
  if (!replay_line(saying, saying.statement.text(), line)) return false;
  draft_.log += line + (remarks.empty() ? "" : "  # " + remarks) + '\n';
  draft_.changes.push_back({"Turns", fmt::format("Turn {} opens{}", number, why)});
  return true;
}

bool Reconciler::write(const Saying& saying, Span at, const std::string& line, Draft::Change change,
                       const std::string& remarks) {
  if (!replay_line(saying, at, line)) return false;
  draft_.log += fmt::format("{}{}{}{}\n", game_.turn > 0 && !game_.ending ? "  " : "", trimmed(line),
                            remarks.empty() ? "" : "  # ", remarks);
  if (!remarks.empty()) change.words += fmt::format(" ({})", remarks);
  draft_.changes.push_back(std::move(change));
  return true;
}

bool Reconciler::write_as_it_is(const Saying& saying, Draft::Change change) {
  written_.push_back(saying.index);
  return write(saying, {}, saying.stated->text, std::move(change), saying.stated->remarks);
}

void Reconciler::refuse(const Saying& saying, Span at, Code code, std::string message, std::string remedy) {
  draft_.diagnostics.add(
      blame_(saying.index, saying.statement.locate(at).column, {code, {}, std::move(message), std::move(remedy)}));
}

bool Reconciler::is_unopposed(const Saying& saying, Span at, const std::string& what, const std::string& value) {
  const auto& [earlier, other] = said_.try_emplace(what, value, &saying).first->second;
  if (unicode::folded(earlier) == unicode::folded(value)) return true;
  refuse(saying, at, code::record_differs,
         fmt::format("this gives {} as {}, but {} gives {}", what, value, other->stated->source, earlier),
         "mend one of the two");
  return false;
}

}  // namespace adjutant::reconciling
