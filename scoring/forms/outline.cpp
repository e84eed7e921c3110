#include <fmt/format.h>

#include "scoring/editor/snapshot.hpp"
#include "scoring/forms/forms.hpp"
#include "scoring/umpire/open_questions.hpp"
#include "scoring/umpire/reporter.hpp"
#include "scoring/view/inquiry.hpp"

namespace adjutant::editor {
namespace {

Readership readership_of(Question question, const Umpire& judge) {
  using enum Audience::Kind;
  Readership readership;
  for (const Audience::Kind kind : {umpire, everyone, side, player}) {
    // In a battle, a player's statement says no more than his side's copy.
    if (serves(question, kind) && (kind != player || judge.has(Feature::umpire))) readership.audiences.push_back(kind);
  }
  if (judge.has_secrets())
    readership.posting = serves(question, everyone) ? Readership::Posting::public_copy : Readership::Posting::never;
  return readership;
}

/// Keeps what each statement of the open turn has paid to a side's own account, which no player draws on.
class Strays {
 public:
  void watch(Umpire& umpire) {
    umpire.ledger.watch([this, &game = umpire.game](const Posting& posting, const Reason& reason) {
      if (posting.account.kind(game).owner != AccountKind::Owner::side) return;
      if (std::exchange(turn_, game.turn) != game.turn) sums_.clear();
      const auto [sum, is_new] = sums_.try_emplace({game.statement, posting.account});
      sum->second.first += posting.points;
      if (is_new) sum->second.second = (posting.piece != nullptr ? posting.piece->name + ", " : "") + reason();
    });
  }

  void add_to(std::vector<Task>& tasks, const Game& game) const {
    for (const auto& [source, sum] : sums_) {
      if (turn_ != game.turn) return;
      const std::string& side = source.second.name(game);
      tasks.push_back({.heading = "Points that went to nobody in this turn",
                       .label = fmt::format("{} for {}: {}", Cell::change(sum.first).text, side, sum.second),
                       .subject = typed_name(side)});
    }
  }

 private:
  TurnNumber turn_ = 0;
  std::map<std::pair<std::uint64_t, Account>, std::pair<Points, std::string>> sums_;
};

std::vector<Task> tasks_of(const Umpire& umpire, const Strays& strays) {
  std::vector<Task> tasks;
  if (!umpire.game.title && umpire.game.turn == 0) tasks.push_back({"The campaign has no name", "Name it", "", "game"});
  strays.add_to(tasks, umpire.game);
  for (const Reporter* club : reporters(umpire.open_books())) club->add_tasks(tasks, umpire);
  for (const Player& player : umpire.game.players) {
    if (player.email.empty() && !player.retired)
      tasks.push_back({"Players with no address", player.name, "", "email", {{"email", {{{"name", player.name}}}}}});
  }
  return tasks;
}

}  // namespace

Outline outline(FileReader& files, const InputFile& log, const Request& request) {
  Outline found{.lists = {{"subjects", {}}, {"sides", {}}, {"players", {}}}};
  Diagnostics unheard;
  guarded(request, unheard, [&] {
    Strays strays;
    const Snapshot end(files, log, log, UINT32_MAX, request.clubs, [&](Umpire& umpire) { strays.watch(umpire); });
    const Game& game = end.game();
    found.turn = game.turn;
    found.has_umpire = end.umpire().has(Feature::umpire);
    found.has_desk = found.has_umpire && !game.ending;
    found.is_over = game.ending.has_value();
    found.questions = open_questions(end.umpire()).list;
    if (found.has_desk) found.tasks = tasks_of(end.umpire(), strays);
    for (const auto& [name, question] : std::map<std::string, Question>{{"score", Question::score},
                                                                        {"audit", Question::other},
                                                                        {"status", Question::status},
                                                                        {"explain", Question::explain},
                                                                        {"diff", Question::diff}})
      found.reports[name] = readership_of(question, end.umpire());
    found.reports["rules"] = {{Audience::Kind::umpire}};
    if (!found.has_umpire) found.reports["map"] = {{Audience::Kind::umpire, Audience::Kind::side}};
    if (found.is_over) found.reports["aar"] = {{Audience::Kind::umpire}};
    if (found.is_over || !found.has_umpire) found.reports["aar"].audiences.push_back(Audience::Kind::side);
    for (const Nameable& nameable : nameables(game)) {
      const Choice choice = choice_of(nameable, game);
      if (nameable.kind == NameKind::side) found.lists["sides"].push_back(choice);
      if (nameable.kind == NameKind::player) found.lists["players"].push_back(choice);
      const bool is_site = nameable.kind == NameKind::city || nameable.kind == NameKind::objective;
      if (!is_site && (nameable.kind != NameKind::side || game.sides[*nameable.side].has_armies))
        found.lists["subjects"].push_back(choice);
    }
    for (const SettingValue& value : end.umpire().settings.all()) {
      const std::string_view club = value.setting().rule_set();
      if (club.empty() || end.umpire().rules(club) != nullptr) found.settings.push_back(dial_of(value));
    }
  });
  return found;
}

}  // namespace adjutant::editor
