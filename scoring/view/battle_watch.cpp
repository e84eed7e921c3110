#include "scoring/view/battle_watch.hpp"

#include "scoring/umpire/open_questions.hpp"
#include "scoring/umpire/reporter.hpp"

namespace adjutant {
namespace {

std::optional<Hex> as_hex(const std::optional<Spot>& spot) {
  const Hex* hex = spot ? std::get_if<Hex>(&*spot) : nullptr;
  return hex != nullptr ? std::optional(*hex) : std::nullopt;
}

std::optional<BattleKnowledge::End> end_of(const Piece& piece) {
  using enum BattleKnowledge::End;
  switch (piece.exit ? piece.exit->how : Departure::withdrawn) {
    case Departure::destroyed: return destroyed;
    case Departure::captured: return captured;
    case Departure::killed: return killed;
    case Departure::wounded: return wounded;
    case Departure::missing: return missing;
    default: return std::nullopt;
  }
}

}  // namespace

void BattleWatch::on_combat(const Combat& combat) {
  const auto* fire = std::get_if<event::Fire>(umpire_.event());
  const bool is_melee = combat.action == Action::melee || combat.action == Action::battle;
  if (fire == nullptr && !is_melee) return;
  ++(is_melee ? rounds_[game_.turn].melees : rounds_[game_.turn].shots);
  std::array<std::vector<const Piece*>, 2> fighters;
  const auto enrol = [&](const Piece* piece) {
    if (!piece->is_leader()) fighters.at(piece->side.index).push_back(piece);
  };
  for (const Casualty& casualty : combat.casualties) enrol(casualty.piece);
  for (const ForceName& name : fire != nullptr ? fire->firers : event::Forces()) {
    if (Piece* const* piece = std::get_if<Piece*>(game_.force_names.meant_by(name))) enrol(*piece);
  }
  for (const Casualty& casualty : combat.casualties)
    note_blow(casualty, fighters.at(enemy_of(casualty.piece->side).index), is_melee);
}

void BattleWatch::note_blow(const Casualty& casualty, const std::vector<const Piece*>& causes, bool is_melee) {
  const Piece& piece = *casualty.piece;
  if (!piece.arm) return;
  Round& round = rounds_[game_.turn];
  const Men men = game_.in_men(*piece.arm, casualty.lost);
  const auto ways = std::ssize(causes);
  for (std::int64_t i = 0; i < ways; ++i) {
    const Piece& cause = *causes[static_cast<std::size_t>(i)];
    inflicted_[cause.id] += Men(men.count() / ways + (i < men.count() % ways ? 1 : 0));
    // A melee is drawn once, and not from each side.
    if (cause.hex() != nullptr && piece.hex() != nullptr && (!is_melee || piece.side.index == 0))
      round.clashes.insert({is_melee, {cause.hex()->x, cause.hex()->y, piece.hex()->x, piece.hex()->y}});
  }
  if (men <= (round.sharpest ? round.sharpest->men : Men())) return;
  round.sharpest = {is_melee, causes.empty() ? std::nullopt : std::optional<std::size_t>(causes[0]->id.index),
                    piece.id.index, casualty.lost, men};
}

void BattleWatch::on_statement(const Event& event) {
  if (std::holds_alternative<event::Totals>(event)) rounds_[game_.turn].is_summed = true;
}

void BattleWatch::on_turn_closed() {
  Round& round = rounds_[game_.turn];
  round.label = game_.turn_label;
  for (const Army& army : game_.armies) round.lost_so_far.at(army.side.index) += game_.men_lost(army);
  for (const Site& site : game_.sites) {
    const auto is_cut = [&](const Reporter* club) { return club->is_cut(site, umpire_); };
    if (site.kind == SiteKind::loc && std::ranges::any_of(reporters(umpire_.open_books()), is_cut))
      cuts_[site.id].insert(game_.turn);
  }
}

BattleKnowledge::Counter BattleWatch::counter_of(const Piece& piece) const {
  const auto in_men = [&](Strength strength) { return piece.arm ? game_.in_men(*piece.arm, strength) : Men(); };
  return {.name = piece.name,
          .title = piece.title,
          .what = spaced(piece.what()),
          .side = piece.side,
          .arm = piece.arm,
          .commands = piece.officer ? std::optional(piece.officer->commands) : std::nullopt,
          .measure = measure_of(piece.kind),
          .is_part = piece.parent.has_value(),
          .stages = mapped(tracks_.of(piece.id),
                           [&](const Tracks::Step& step) {
                             return BattleKnowledge::Stage{step.turn,     step.in_play, as_hex(step.spot), step.facing,
                                                           step.strength, step.lost,    in_men(step.lost)};
                           }),
          .men = piece.strength ? in_men(*piece.strength + piece.lost) : Men(),
          .end = end_of(piece),
          .last_turn = piece.exit ? piece.exit->turn : game_.turn,
          .gave_trophy = piece.exit && piece.exit->way,
          .taken = piece.exit ? piece.exit->taken : 0};
}

void BattleWatch::add_counters(BattleKnowledge& known) const {
  std::map<std::pair<SideId, std::string>, std::size_t> places;
  // In the order in which their first pieces were declared, and each after the one that it is in.
  const auto command_of = [&](SideId side, const std::string& label) {
    const auto found = game_.formations.find({side, Name{in_quotes(label)}.key()});
    const Grouping loose{label};
    std::vector<const Grouping*> chain{found != game_.formations.end() ? &found->second : &loose};
    while (chain.back()->within != nullptr && !places.contains({side, unicode::folded(chain.back()->label)}))
      chain.push_back(chain.back()->within);
    std::optional<std::size_t> within;
    std::ranges::reverse(chain);
    for (const Grouping* each : chain) {
      const auto [place, is_new] = places.try_emplace({side, unicode::folded(each->label)}, known.commands.size());
      if (is_new) known.commands.push_back({each->label, each->level, side, within, each != &loose});
      within = place->second;
    }
    return within;
  };
  for (const Piece& piece : game_.pieces) {
    if (!known.shows(piece.side)) continue;
    BattleKnowledge::Counter& counter = known.counters.emplace_back(counter_of(piece));
    if (!piece.formation.empty()) counter.command = command_of(piece.side, piece.formation);
    if (!known.only && inflicted_.contains(piece.id)) counter.inflicted = inflicted_.at(piece.id);
    if (piece.arm == Arm::guns) known.men_to_a_gun = game_.in_men(Arm::guns, 1);
  }
  for (const Captives& captives : game_.captives) {
    const Piece& all = captives.as_piece;
    if (known.shows(all.side)) known.hauls.push_back({spaced(all.name), all.side, all.exit->turn, all.is_leader()});
  }
}

void BattleWatch::add_sites(BattleKnowledge& known) const {
  for (const Site& site : game_.sites) {
    if (site.kind == SiteKind::loc) {
      const SideId side = game_.armies[site.army].side;
      const bool has_cuts = !known.only && cuts_.contains(site.id);
      if (known.shows(side))
        known.lifelines.push_back({site.title.empty() ? site.name : site.title, side, site.centres,
                                   has_cuts ? cuts_.at(site.id) : std::set<TurnNumber>()});
      continue;
    }
    // Both players know a scenario's objectives. Otherwise, where one lies tells where its holder is likely to be.
    const bool is_placed = game_.scenario || !site.holder || known.shows(*site.holder);
    BattleKnowledge::Prize prize{site.name, site.title, is_placed ? as_hex(site.spot) : std::nullopt, site.points,
                                 site.main_for && known.shows(*site.main_for)};
    for (const Tracks::Tenure& tenure : tracks_.of(site.id)) prize.holders[tenure.turn] = tenure.holder;
    if (!known.only) prize.declared = site.declared;
    known.prizes.push_back(std::move(prize));
  }
}

void BattleWatch::add_rounds(BattleKnowledge& known) const {
  for (const auto& [turn, round] : rounds_) {
    // A side knows its own losses, and not whose fire caused them.
    Round& copy = known.rounds[turn] = known.only ? Round{round.label, round.is_summed} : round;
    if (known.only) copy.lost_so_far.at(known.only->index) = round.lost_so_far.at(known.only->index);
  }
  for (const Happening& happening : game_.timeline) {
    if (happening.topic == Topic::note && happening.hearers.everyone)
      known.rounds[happening.turn].notes.push_back(happening.text);
  }
}

void BattleWatch::add_results(BattleKnowledge& known) const {
  for (const Reporter* club : reporters(umpire_.open_books()))
    std::ranges::move(club->results(umpire_), std::back_inserter(known.results));
  if (game_.ending && game_.ending->stated && std::ranges::none_of(known.results, &Judged::was_agreed)) {
    const Outcome& stated = *game_.ending->stated;
    known.results.insert(known.results.begin(), {"", stated.result, stated.winner, {}, game_.turn, {}, true});
  }
  for (Judged& judged : known.results) {
    if (known.only) judged.first_in_reach.reset();
  }
  const OpenQuestions open = open_questions(umpire_);
  known.open_questions = open.list.size();
  known.questions_decide = open.decide;
  known.assumptions = umpire_.assumptions();
}

BattleKnowledge BattleWatch::known_to(std::optional<SideId> side, Frame frame) const {
  BattleKnowledge known{std::move(frame), side, game_.last_turn, game_.scenario ? game_.scenario->terrain : ""};
  for (const Side& each : game_.sides) known.camps.at(each.id.index) = {each.name, each.title};
  for (const Player& player : game_.players)
    known.camps.at(player.side.index).players.push_back(or_else(player.title, player.name));
  for (const Army& army : game_.armies) {
    BattleKnowledge::Host& host = known.hosts.emplace_back(BattleKnowledge::Host{army.name, army.title, army.side});
    if (known.shows(army.side))
      host = {army.name, army.title, army.side, true, game_.strength(army), game_.men_lost(army), army.lost};
    if (host.lost[Arm::guns] > 0) known.men_to_a_gun = game_.in_men(Arm::guns, 1);
    const Account bonus = Account::bonus(army.id);
    if (umpire_.rules(game_.clubs.keeper_of(bonus.book).name) != nullptr)
      host.points.emplace_back(bonus.kind(game_).title, umpire_.ledger.balance(bonus));
  }
  add_counters(known);
  add_sites(known);
  add_rounds(known);
  add_results(known);
  return known;
}

}  // namespace adjutant
