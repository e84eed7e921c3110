// Who is in the game, and with which rank, party, command and office.

#include <fmt/format.h>

#include "scoring/game/names.hpp"
#include "scoring/game/references.hpp"
#include "scoring/reconciling/reconciler.hpp"

namespace adjutant::reconciling {
namespace {

constexpr std::string_view unchangeable = "left as the log has it, since no statement changes it";
constexpr std::string_view out_of_play = "left out, as out of play";

Realm realm_declared_in(const Event& event) {
  return std::holds_alternative<event::Player>(event) ? Realm::player
         : std::holds_alternative<event::City>(event) ? Realm::site
                                                      : Realm::force;
}

std::string change_of(const std::string& whose, std::string_view old, std::string_view now) {
  return fmt::format("{}: {}, in place of {}", whose, now, old);
}

}  // namespace

void Reconciler::find_fullest() {
  const auto fullness = [](const Saying* saying) {
    return std::pair(!saying->stated->is_partial, saying->stated->text.size());
  };
  for (const Saying& saying : sayings_) {
    const auto add = [&]<class E>(const E& e) {
      if constexpr (event::Declares<E>) {
        const Saying*& fullest = fullest_[reference(realm_declared_in(saying.event), e.name, game_)];
        if (fullest == nullptr || fullness(fullest) < fullness(&saying)) fullest = &saying;
      }
    };
    std::visit(add, saying.event);
  }
}

std::optional<std::string> Reconciler::unlisted_lookalike(const Saying& saying, const Name& name) const {
  const Realm realm = realm_declared_in(saying.event);
  Speller speller(name.text());
  const auto consider = [&](const auto& things) {
    for (const Named& thing : things) {
      if (!fullest_.contains(reference(realm, thing))) speller.consider(thing.name);
    }
  };
  realm == Realm::player ? consider(game_.players)
  : realm == Realm::site ? consider(game_.sites)
                         : consider(game_.pieces);
  return speller.best();
}

template <class T>
const T* Reconciler::known_or_new(const Saying& saying, const Name& name, const NameTable<T>& names,
                                  std::string_view noun) {
  if (const T* known = names.meant_by(name)) return known;
  if (names.titled({in_quotes(name.text())}).size() > 1) {
    refuse(saying, name.at, code::unknown_name, fmt::format("{} is the title of more than one", quote(name.text())),
           "give its own name, as the log has it");
    return nullptr;
  }
  const Saying& fullest = *fullest_.at(reference(realm_declared_in(saying.event), name.key()));
  if (!declared_.insert(&fullest).second) return nullptr;
  // Each is a search of all the names, and a long list of newcomers is no slip.
  constexpr std::size_t most_searches = 100;
  const auto lookalike = declared_.size() <= most_searches ? unlisted_lookalike(saying, name) : std::nullopt;
  if (fullest.stated->is_partial) {
    refuse(saying, name.at, code::unknown_name, fmt::format("the log has no {} {}", noun, quote(name.text())),
           lookalike
               ? fmt::format("did you mean {}?", quote(*lookalike))
               : fmt::format("spell it as the log does; a new {} needs the columns that would start a log", noun));
    return nullptr;
  }
  if (lookalike && std::ranges::none_of(name.at, unicode::is_digit))
    note("taken for a newcomer, and not for the one whom the log has", fmt::format("{} ({})", name.text(), *lookalike));
  write_as_it_is(fullest, {"Newcomers", fullest.statement.tidy_text()});
  return names.meant_by(name);
}

void Reconciler::promote(const Saying& saying, const Named& who, std::optional<Rank> old, Rank rank) {
  if (!is_unopposed(saying, {}, fmt::format("the rank of {} {}", saying.statement.keyword(), who.name),
                    spaced(word(rank))) ||
      old == rank)
    return;
  write(saying, saying.statement.text(), fmt::format("promote {} {}", typed_name(who.name), word(rank)),
        {"Ranks", change_of(who.name, old ? spaced(word(*old)) : "no rank", spaced(word(rank)))});
}

void Reconciler::update(const Saying& saying, const event::Player& e) {
  Player* const* found = known_or_new(saying, e.name, game_.player_names, "player");
  if (found == nullptr) return;
  const Player& player = **found;
  if (player.retired) return note("left out, as retired", player.name);
  const std::string name = typed_name(player.name);
  const std::string party = e.party ? std::string(word(e.party->value)) : "none";
  const bool has_party = (e.party || e.no_party) && c_.has(Feature::politics);
  const Span party_at = e.party ? e.party->at : e.name.at;
  const Side& side = game_.sides[e.of ? side_of(*game_.force_names.meant_by(*e.of)) : player.side];
  if (!is_unopposed(saying, e.of.value_or(ForceName(e.name)).at, "the side of " + player.name, side.name)) return;
  if (side.id != player.side)
    write(saying, e.of->at,
          fmt::format("transfer {} to {}{}", name, typed_name(side.name), has_party ? " party " + party : ""),
          {"Changes of side",
           fmt::format("{} goes over to {}, and leaves his commands and offices", player.name, side.name)});
  const std::string old_party = player.party ? std::string(word(*player.party)) : "none";
  if (has_party && is_unopposed(saying, party_at, "the party of " + player.name, party) && party != old_party)
    write(saying, party_at, fmt::format("party {} {}", name, party),
          {"Parties", change_of(player.name, old_party, party)});
  if (e.rank) promote(saying, player, player.rank, *e.rank);
  if (e.email && is_unopposed(saying, e.email->at, "the address of " + player.name, e.email->text()) &&
      e.email->text() != player.email)
    write(saying, e.email->at, fmt::format("email {} {}", name, e.email->at),
          {"Addresses", change_of(player.name, or_else(player.email, "none"), e.email->text())});
  if (e.score && Points(value_of(*e.score)) != player.opening_score)
    note("left out, since the log keeps the scores itself", "that of " + player.name);
}

void Reconciler::update(const Saying& saying, const event::Appoint& e) {
  Player* const* player = game_.player_names.meant_by(e.player);
  if (player == nullptr || (*player)->retired) return;
  const Side& side = game_.sides[(*player)->side];
  c_.take_up(saying.statement);
  const std::vector<Seat> seats = replay::need_judge(c_, "appoint") != nullptr
                                      ? replay::find_seats(c_, **player, e.office, e.seat)
                                      : std::vector<Seat>();
  pass_on_messages(saying, {});
  const Span office = saying.statement.text().substr(saying.statement.text().size() - 1);
  for (const Seat& seat : seats) {
    const std::string title = fmt::format("{} ({})", seat.title(side.id), side.name);
    seated_.emplace((*player)->id, seat);
    if (seat.office != Office::cabinet && !is_unopposed(saying, office, "the " + title, (*player)->name)) continue;
    const auto holder = side.government.holder(seat);
    if (holder == (*player)->id) continue;
    // To unseat one who was seated in this turn would be warned of as a slip.
    const auto last = c_.appointments.find({side.id, seat});
    if (holder && last != c_.appointments.end() && last->second.turn >= turn_)
      write(saying, office, fmt::format("dismiss {} {}", typed_name(game_.players[*holder].name), seat.words(side.id)),
            {"Offices", fmt::format("{} is no longer {}", game_.players[*holder].name, title)});
    write(saying, office, fmt::format("appoint {} {}", typed_name((*player)->name), seat.words(side.id)),
          {"Offices", change_of(title, holder ? game_.players[*holder].name : "nobody", (*player)->name)});
  }
}

void Reconciler::update(const Saying& saying, const event::Dismiss& e) {
  Player* const* found = game_.player_names.meant_by(e.player);
  if (found == nullptr || (*found)->offices == 0) return;
  const Player& player = **found;
  const std::map<Seat, PlayerId> holders = game_.sides[player.side].government.holders;
  for (const auto& [seat, holder] : holders) {
    if (holder == player.id && !seated_.contains({holder, seat}))
      write(saying, e.player.at, fmt::format("dismiss {} {}", typed_name(player.name), seat.words(player.side)),
            {"Offices", fmt::format("{} is no longer {}", player.name, seat.title(player.side))});
  }
}

void Reconciler::update(const Saying& saying, const event::City& e) {
  Site* const* found = known_or_new(saying, e.name, game_.site_names, "city");
  if (found == nullptr || (*found)->kind != SiteKind::city) return;
  const Site& city = **found;
  if (!saying.stated->is_partial && e.level.value != city.level) note(unchangeable, "the level of " + city.name);
  if (e.at && known_spot(game_, *e.at) != city.spot) note(unchangeable, "the place of " + city.name);
}

const Piece* Reconciler::piece_of(const Saying& saying, const Name& name, const std::optional<ForceName>& of,
                                  std::string_view noun) {
  if (rejoined_.contains(name.key()) && game_.force_names.meant_by(name) == nullptr) {
    note(out_of_play, name.text());
    return nullptr;
  }
  const Game::Force* force = known_or_new(saying, name, game_.force_names, noun);
  Piece* const* piece = std::get_if<Piece*>(force);
  if (force != nullptr && piece == nullptr)
    refuse(saying, name.at, code::wrong_kind, fmt::format("{} is {}", named(*force).name, what_is(*force)),
           "check the name");
  if (piece == nullptr) return nullptr;
  if (of && side_of(*game_.force_names.meant_by(*of)) != (*piece)->side) {
    refuse(saying, of->at, code::wrong_side,
           fmt::format("{} is of {}", (*piece)->name, game_.sides[(*piece)->side].name), "mend the side or the name");
    return nullptr;
  }
  if ((*piece)->in_play()) return *piece;
  note(out_of_play, (*piece)->name);
  return nullptr;
}

void Reconciler::update(const Saying& saying, const event::Leader& e) {
  const Piece* leader = piece_of(saying, e.name, e.of, "leader");
  if (leader == nullptr || !leader->is_leader() || saying.stated->is_partial) return;
  if (promoted_leader(game_, e.name) == leader) return promote(saying, *leader, leader->officer->rank, e.rank);
  if (e.rank != leader->officer->rank)
    note("left as the log has it, since a player has the same name", "the rank of " + leader->name);
}

void Reconciler::update(const Saying& saying, const event::Unit& e) {
  const Piece* unit = piece_of(saying, e.name, e.of, "unit");
  if (unit == nullptr || unit->is_leader()) return;
  if (e.kind && to_string(*e.kind) != to_string(unit->kind) && !saying.stated->is_partial)
    note(unchangeable, "the kind of " + unit->name);
  const auto assign = [&](Post post, std::string_view label, const auto& wanted, const auto& held, const auto& all,
                          Realm realm) {
    if (!wanted) return;
    const std::string what = fmt::format("the {} of {}", label, unit->name);
    const bool is_held = held ? reference(realm, *wanted, game_) == reference(realm, all[*held]) : wanted->is_none();
    const std::string old = held ? all[*held].name : "nobody";
    const std::string now = is_held ? old : wanted->is_none() ? "nobody" : wanted->text();
    if (!is_unopposed(saying, wanted->at, what, now) || is_held) return;
    write(saying, wanted->at, fmt::format("assign {} {} {}", typed_name(unit->name), word(post), wanted->at),
          {"Commands", change_of(capitalised(what), old, now)});
    if (fighters_.contains(reference(Realm::force, *unit)))
      note("taken to have changed before the new battles, whose points go by it", what);
  };
  assign(Post::co, "commander", e.posts.co, unit->posts.co, game_.players, Realm::player);
  assign(Post::deputy, "deputy", e.posts.deputy, unit->posts.deputy, game_.players, Realm::player);
  assign(Post::admiral, "admiral", e.posts.admiral, unit->posts.admiral, game_.players, Realm::player);
  assign(Post::cq, "corps", e.posts.cq, unit->posts.cq, game_.pieces, Realm::force);
  assign(Post::aq, "army", e.posts.aq, unit->posts.aq, game_.pieces, Realm::force);
}

}  // namespace adjutant::reconciling
