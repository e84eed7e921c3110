#include "scoring/umpire/chronicle.hpp"

namespace adjutant {

Chronicle::Chronicle(Umpire& umpire, std::optional<TurnNumber> since, bool for_charts)
    : umpire_(umpire), since_(since), for_charts_(for_charts) {
  umpire.watch(*this);
}

void Chronicle::take_note() {
  const Game& game = umpire_.game;
  std::swap(previous_, latest_);
  latest_.turn = game.turn;
  latest_.balances = umpire_.ledger.balances();
  if (since_ && (game.turn == 0 || game.turn == since_)) note_since();
  if (!for_charts_) return;
  latest_.lost.clear();
  latest_.strength.clear();
  for (const Army& army : game.armies) {
    latest_.lost.push_back(game.men_lost(army));
    latest_.strength.push_back(game.strength(army));
  }
  // A chart has no room for more, so a very long game keeps every second turn, then every fourth.
  constexpr std::size_t most = 240;
  if (game.turn % stride_ == 0) history_.push_back(latest_);
  if (history_.size() <= most) return;
  stride_ *= 2;
  std::erase_if(history_, [&](const Moment& moment) { return moment.turn % stride_ != 0; });
}

void Chronicle::note_since() {
  at_since_ = latest_;
  figures_at_since_ = figures_of(umpire_);
}

void Chronicle::finish() {
  if (since_ > latest_.turn) note_since();
  if (for_charts_ && history_.back().turn != latest_.turn) history_.push_back(latest_);
  // The set-up is charted as the turn before the first, whatever number that has.
  if (history_.size() > 1) history_.front().turn = history_[1].turn - 1;
}

}  // namespace adjutant
