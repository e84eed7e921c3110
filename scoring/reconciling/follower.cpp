#include "scoring/reconciling/follower.hpp"

#include <fmt/format.h>

#include "parser/language/hexes.hpp"
#include "scoring/game/names.hpp"

namespace adjutant::reconciling {
namespace {

/// What each side's units have lost.
std::array<ByArm, 2> itemised_by_side(const Game& game) {
  std::array<ByArm, 2> sums{};
  for (const Piece& piece : game.pieces) {
    if (piece.arm) sums.at(piece.side.index)[*piece.arm] += piece.lost;
  }
  return sums;
}

std::string names_of(const std::vector<const Piece*>& pieces) {
  return joined(mapped(pieces, [](const Piece* piece) { return typed_name(piece->name); }), ", ");
}

}  // namespace

void Follower::follow(const Standing& save) {
  const TurnNumber turn = save.when.turn;
  lack_.clear();
  if (turn == 0 || draft_.diagnostics.has_errors()) return;
  if (game_.ending || turn < game_.turn || (turn == game_.turn && reconciler_.is_sealed()) ||
      save.when <= game_.saved_to)
    return audit(save);
  check_playing(save);
  claims_->check_units(save, false, draft_.diagnostics);
  claims_->check_places(save, draft_.diagnostics);
  reconciler_.take_up(whole_file(save.loss_line_at.origin.file_name()));
  // A turn that was typed may lack something too, but one that a save has closed does not.
  const TurnNumber first = game_.saved_to ? game_.saved_to->turn + (game_.saved_to->is_close ? 1 : 0) : 1;
  const bool follows_gap = std::max(first, game_.turn) < turn;
  if (follows_gap) gaps_.push_back(fmt::format("{} to {}", std::max(first, game_.turn), turn));
  if (!reconciler_.begin_turn(turn, save.time, follows_gap ? "no save tells turns " + gaps_.back() + " apart" : ""))
    return;
  write_gains(save);
  write_moves(save);
  write_losses(save);
  write_takes(save);
  write_totals(save);
}

void Follower::audit(const Standing& save) {
  if (save.when.turn > game_.turn) {
    if (std::ranges::none_of(draft_.diagnostics.list(), [&](const Diagnostic& each) {
          return each.where.origin.line == game_.ending->origin.line;
        })) {
      draft_.diagnostics.add(
          {code::save_differs,
           {game_.ending->origin},
           fmt::format("the log ends the game in turn {}, but {} is of turn {}", game_.turn, save.name, save.when.turn),
           "if it went on, remove this line and import the save again"});
    }
    return;
  }
  // The log knows only how each turn closed.
  if (!save.when.is_close && (save.when != game_.saved_to || save.when.turn < game_.turn)) return void(++passed_over_);
  claims_->check_units(save, true, draft_.diagnostics);
  claims_->check_places(save, draft_.diagnostics);
  std::array<ByArm, 2> summed = itemised_by_side(game_);
  std::int64_t lacking = 0;
  for (const auto& [id, tally] : claims_->tallies(save)) {
    Strength now = 0;
    for (const Piece* part : tally.parts) now += part->in_play() ? part->strength.value_or(0) : 0;
    const Piece& piece = game_.pieces[id];
    lacking += now > tally.saved || (piece.in_play() && !tally.is_in_save) ? 1 : 0;
    if (piece.arm) summed.at(piece.side.index)[*piece.arm] -= tally.saved - now;
  }
  claims_->check_totals(save, by_side(save, summed), draft_.diagnostics);
  if (lacking > 0) {
    lack_ = fmt::format(
        "nothing can be added to turn {}, though the log lacks the losses of {} in it; a later save brings them in",
        save.when.turn, counted(lacking, "unit or leader", "units and leaders"));
  }
}

void Follower::check_playing(const Standing& save) const {
  if (!game_.saved_to) return;
  tiller_files::Contradictions signs;
  for (const auto& [id, tally] : claims_->tallies(save)) {
    if (game_.pieces[id].is_leader()) {
      signs.weigh(game_.pieces[id].is_missing() ? 0 : 1, tally.is_in_save ? 1 : 0);
    } else if (!claims_->has_typed_loss(tally)) {
      signs.weigh(tally.logged, tally.saved);
    }
  }
  signs.check(whole_file(save.loss_line_at.origin.file_name()), "the saves that the log was made from");
}

void Follower::write_gains(const Standing& save) {
  for (const auto& [id, tally] : claims_->tallies(save)) {
    const Piece& unit = game_.pieces[id];
    const Strength gain = tally.saved - tally.logged;
    if (gain <= 0 || claims_->has_typed_loss(tally) || (unit.exit && !unit.is_missing())) continue;
    const Strength returned = std::min(gain, unit.lost);
    for (const auto& [keyword, number] : {std::pair("recover", returned), {"reinforce", gain - returned}}) {
      if (number > 0)
        reconciler_.write(fmt::format("{} {} {}", keyword, typed_name(unit.name), grouped(number)),
                          {"Gains", fmt::format("{} gains {}", unit.name, measured(number, measure_of(unit.kind)))});
    }
  }
}

void Follower::write_moves(const Standing& save) {
  // Those that go to one place share a line, which is in the order of the first of them.
  std::map<std::pair<bool, std::string>, std::vector<const Piece*>> by_goal;
  std::vector<std::pair<bool, std::string>> goals;
  std::array<std::vector<const Piece*>, 2> limbering;
  for (const auto& [id, body] : save.pieces) {
    const Piece& piece = game_.pieces[id];
    if (!body || !body->hex || !piece.in_play()) continue;
    if (piece.arm == Arm::guns && body->in_column != piece.marks[Status::limbered])
      limbering.at(body->in_column ? 1 : 0).push_back(&piece);
    const auto facing = piece.is_leader() ? std::nullopt : body->facing;
    if (piece.spot == Spot(*body->hex) && (!facing || facing == piece.facing)) continue;
    const std::pair goal(!piece.spot, to_string(*body->hex) + (facing ? fmt::format(" facing {}", word(*facing)) : ""));
    if (by_goal[goal].empty()) goals.push_back(goal);
    by_goal[goal].push_back(&piece);
  }
  // A line has a limit, and a hex has none.
  constexpr std::size_t most_on_a_line = 20;
  const auto in_lines = [&](const std::vector<const Piece*>& all, const auto& write) {
    for (auto next = all.begin(); next != all.end();) {
      const auto first = std::exchange(next, next + std::min<std::ptrdiff_t>(most_on_a_line, all.end() - next));
      write(names_of({first, next}));
    }
  };
  for (const auto& goal : goals) {
    in_lines(by_goal[goal], [&](const std::string& names) {
      const std::string words = fmt::format("{} to {}", names, goal.second);
      reconciler_.write("move " + words, {goal.first ? "Arrivals" : "Moves", words}, goal.first ? "arriving" : "");
    });
  }
  for (const bool on : {true, false}) {
    in_lines(limbering.at(on ? 1 : 0), [&](const std::string& names) {
      reconciler_.write(fmt::format("{} {} limbered", on ? "mark" : "clear", names),
                        {"Moves", names + (on ? " limbered" : " unlimbered")});
    });
  }
}

std::string Follower::charged(const Piece& piece) {
  if (only_enemy(game_, piece.side) != nullptr) return {};
  ++guessed_enemies_;
  std::pair nearest(INT64_MAX, game_.sides[enemy_of(piece.side)].armies.front());
  for (const Piece& other : game_.pieces) {
    if (other.side != piece.side && other.in_play() && other.hex() != nullptr && piece.hex() != nullptr)
      nearest = std::min(nearest, {steps_between(*other.hex(), *piece.hex()), other.army});
  }
  return " by " + typed_name(game_.armies[nearest.second].name);
}

void Follower::write_losses(const Standing& save) {
  const auto tallies = claims_->tallies(save);
  for (const auto& [id, tally] : tallies) {
    Strength unbooked = tally.is_in_save ? tally.logged - tally.saved : 0;
    for (const Piece* part : tally.parts) {
      // It is not known that a part was wiped out.
      const Strength loss = part->in_play() ? std::min(unbooked, part->strength.value_or(0) - 1) : 0;
      if (loss <= 0) continue;
      unbooked -= loss;
      reconciler_.write(fmt::format("casualties {} loss {}{}", typed_name(part->name), grouped(loss), charged(*part)),
                        {"Losses", fmt::format("{} loses {}", part->name, measured(loss, measure_of(part->kind)))},
                        claims_->was_hurt_in_turn(*part) ? "checked: on top of its loss above" : "");
    }
  }
  for (const auto& [id, tally] : tallies) {
    for (const Piece* part : tally.parts) {
      if (!tally.is_in_save && part->in_play())
        reconciler_.write(fmt::format("missing {}{}", typed_name(part->name), charged(*part)),
                          {"Gone", part->full_name()});
    }
  }
}

void Follower::write_takes(const Standing& save) {
  for (const auto& [id, holder] : save.holders) {
    const Site& site = game_.sites[id];
    const std::string& taker = game_.sides[holder].name;
    if (site.holder != holder)
      reconciler_.write(fmt::format("take {} by {}", typed_name(site.name), typed_name(taker)),
                        {"Objectives", fmt::format("{} is taken by {}", site.full_name(), taker)});
  }
}

std::array<ByArm, 2> Follower::by_side(const Standing& save, const std::array<ByArm, 2>& summed) {
  // How many figures differ, and by how much.
  const auto misfit = [&](std::size_t crossed) {
    std::pair<int, Strength> sum;
    for (const std::size_t side : {0U, 1U}) {
      for (const Arm arm : every<Arm>) {
        const Strength gap = std::abs(save.loss_line.at(side ^ crossed)[arm] - summed.at(side)[arm]);
        sum = {sum.first + (gap > 0 ? 1 : 0), sum.second + gap};
      }
    }
    return sum;
  };
  const auto straight = misfit(0);
  const auto crossed = misfit(1);
  const bool is_exact = std::min(straight, crossed).first == 0;
  if (straight != crossed && (is_exact || !is_order_known_)) {
    is_crossed_ = crossed < straight;
    is_order_known_ = is_exact;
  }
  return {save.loss_line.at(is_crossed_ ? 1 : 0), save.loss_line.at(is_crossed_ ? 0 : 1)};
}

void Follower::write_totals(const Standing& save) {
  const std::array<ByArm, 2> summed = itemised_by_side(game_);
  const std::array<ByArm, 2> counted = by_side(save, summed);
  claims_->check_totals(save, counted, draft_.diagnostics);
  reconciler_.take_up(save.loss_line_at);
  std::vector<std::string> misfits;
  for (const Side& side : game_.sides) {
    // Of several armies, the first bears whatever the units do not account for.
    const Army& army = game_.armies[side.armies.front()];
    const Army& enemy = game_.armies[game_.sides[enemy_of(side.id)].armies.front()];
    std::string figures;
    for (const Arm arm : every<Arm>) {
      const Strength own = counted.at(side.id.index)[arm];
      const Strength figure = army.tolls[enemy.id.index].all()[arm] + own - game_.lost(side, arm);
      figures += fmt::format(" {} {}", word(arm), grouped(std::max<Strength>(figure, 0)));
      if (const Strength sum = summed.at(side.id.index)[arm]; sum != own)
        misfits.push_back(fmt::format("{} {} {} against {}", side.name, word(arm), grouped(own), grouped(sum)));
    }
    reconciler_.write(fmt::format("totals {}{}{} saved{}", typed_name(army.name), figures,
                                  only_enemy(game_, side.id) != nullptr ? "" : " by " + typed_name(enemy.name),
                                  save.when.is_close ? "" : " midturn"),
                      {"The game's totals", side.name + ":" + figures});
  }
  if (misfits.empty()) return;
  unexplained_turns_.push_back(std::to_string(save.when.turn));
  unexplained_ = {
      code::losses_unexplained, save.loss_line_at,
      fmt::format("this save's own count of the losses is not the sum of its units' losses: {}",
                  listed(misfits, "and")),
      "the save's count decides the totals; a unit may have left the map, or the save may not be read rightly"};
}

void Follower::finish(bool is_over) {
  if (draft_.diagnostics.has_errors()) return;
  if (is_over && !game_.ending && game_.saved_to) {
    const bool is_midturn = game_.saved_to == SavePoint{game_.turn, false};
    reconciler_.take_up(whole_file("the last save"));
    reconciler_.write(is_midturn ? "end midturn" : "end", {"Turns", "The game ends"});
    if (is_midturn || game_.turn != game_.last_turn)
      draft_.notes.push_back(
          fmt::format("the game ends where the last save leaves it, {} turn {}; nothing later is counted",
                      is_midturn ? "in the middle of" : "after", game_.turn));
  }
  const auto note_if = [&](bool is_so, std::string text) {
    if (is_so) draft_.notes.push_back(std::move(text));
  };
  if (unexplained_) draft_.diagnostics.add(*unexplained_);
  note_if(unexplained_turns_.size() > 1,
          "the units' losses do not add up to the save's own count in turns " + a_few(unexplained_turns_, 6));
  note_if(!gaps_.empty(),
          fmt::format("no save tells turns {} apart, so what happened in them is booked in the last", a_few(gaps_, 4)));
  note_if(passed_over_ > 0, fmt::format("passed over: {} from the middle of a turn that the log has gone past",
                                        counted(passed_over_, "save")));
  note_if(guessed_enemies_ > 0, fmt::format("guessed: that the nearest enemy's army caused each of {}",
                                            counted(guessed_enemies_, "loss", "losses")));
  note_if(!lack_.empty(), lack_);
}

}  // namespace adjutant::reconciling
