#include "scoring/reconciling/fights.hpp"

#include <fmt/format.h>

#include "scoring/game/names.hpp"
#include "scoring/game/references.hpp"
#include "scoring/reconciling/reconciler.hpp"

namespace adjutant::reconciling {

Fight::Fight(const event::Battle& e, const Statement& line, const Game& game)
    : turn(game.turn), title(e.title ? title_key(e.title->text()) : ""), statement(line) {
  for (const event::Parties* camp : {&e.attackers, &e.defenders}) {
    for (const event::Party& party : camp->list)
      fates[reference(Realm::force, party.name, game)] = {party.loss ? party.loss->value : 0, party.fate};
  }
  if (const Game::Force* victor = e.winner ? game.force_names.meant_by(*e.winner) : nullptr) winner = side_of(*victor);
}

bool Fight::is_like(const Fight& other) const {
  if (!title.empty() && !other.title.empty()) return title == other.title;
  return std::ranges::count_if(fates, [&](const auto& each) { return other.fates.contains(each.first); }) >= 2;
}

std::vector<Reconciler::NewFight> Reconciler::new_fights() {
  // Under each of its units, the latest first. A battle that is like another shares a unit with it, or its title.
  std::map<std::string, std::vector<Fight*>> logged;
  for (std::size_t i = fights_.size(); i-- > 0;) {
    for (const auto& each : fights_[i].fates) logged[each.first].push_back(&fights_[i]);
    if (!fights_[i].title.empty()) logged[fights_[i].title].push_back(&fights_[i]);
  }
  const auto match = [&](const Fight& told, const auto& fits) -> const Fight* {
    std::vector<std::string> keys = mapped(told.fates, [](const auto& each) { return each.first; });
    keys.push_back(told.title);
    for (const std::string& key : keys) {
      for (Fight* fight : logged[key]) {
        if (fight->is_matched || !fits(*fight)) continue;
        fight->is_matched = true;
        return fight;
      }
    }
    return nullptr;
  };

  std::vector<std::pair<const Saying*, Fight>> unmatched;
  TurnNumber turn = 0;
  for (const Saying& saying : sayings_) {
    if (const auto* opening = std::get_if<event::Turn>(&saying.event))
      turn = static_cast<TurnNumber>(opening->number.value);
    const auto* battle = std::get_if<event::Battle>(&saying.event);
    if (battle == nullptr) continue;
    Fight told(*battle, saying.statement, game_);
    told.turn = turn;
    const Fight* same = match(told, [&](const Fight& fight) {
      return fight.agrees_with(told) &&
             (turn > 0 ? fight.turn == turn : fight.turn == game_.turn || fight.is_like(told));
    });
    if (same == nullptr) unmatched.emplace_back(&saying, std::move(told));
    if (same != nullptr && turn == 0 && same->turn < game_.turn)
      note("left out, as battles that an earlier turn has with the same figures", saying.stated->source);
  }

  std::vector<NewFight> fresh;
  const TurnNumber open = std::max(1, first_unsealed());
  for (const auto& [saying, fight] : unmatched) {
    const Fight& told = fight;
    const Fight* rival = match(told, [&](const Fight& each) {
      return each.turn == (told.turn > 0 ? told.turn : game_.turn) && each.is_like(told);
    });
    const std::string text = told.statement.tidy_text();
    if (rival != nullptr) {
      Diagnostic error{code::record_differs, rival->statement.locate(),
                       fmt::format("{} tells this battle differently", saying->stated->source),
                       fmt::format("mend whichever is wrong; if it is another battle, give it {}",
                                   told.turn > 0 ? "a title of its own, or list this one too" : "a `Turn`")};
      error.fixes.push_back(rival->statement.replaced_by(text));
      error.fixes[0].caveat = sealed_ >= rival->turn
                                  ? fmt::format("turn {} is sealed, so this needs a correction", rival->turn)
                                  : "this is right only if the log is wrong";
      draft_.diagnostics.add(std::move(error));
    } else if (const Fight* twin =
                   match(told, [&](const Fight& each) { return each.agrees_with(told) && each.is_like(told); })) {
      refuse(*saying, {}, code::record_differs,
             fmt::format("the log has this battle in turn {}, with the same figures", twin->turn),
             "give it that turn; if it was fought twice, list both, or give this one a title of its own");
    } else if (told.turn > 0 && told.turn < game_.turn) {
      refuse(*saying, {}, code::record_differs,
             fmt::format("turn {} is closed, and the log does not have this battle in it", told.turn),
             fmt::format("give it the turn that is open, or write it into turn {} of the log: {}", told.turn, text));
    } else {
      fresh.push_back({saying, told.turn > 0 ? told.turn : open});
      for (const auto& each : told.fates) fighters_.insert(each.first);
    }
  }
  std::ranges::stable_sort(fresh, {}, &NewFight::turn);
  return fresh;
}

void Reconciler::write_fight(const NewFight& fight) {
  turn_ = fight.turn;
  const std::string text = fight.saying->statement.tidy_text();
  if (write_as_it_is(*fight.saying, {"Battles", text.substr(text.find(' ') + 1)}) && is_sealed())
    note(fmt::format("turn {} is sealed, so it takes a correction to add the battles", game_.turn),
         fight.saying->stated->source);
}

}  // namespace adjutant::reconciling
