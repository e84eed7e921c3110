#include "scoring/view/subject.hpp"

#include <fmt/format.h>

#include "parser/text/lexer.hpp"
#include "scoring/game/names.hpp"
#include "scoring/game/references.hpp"

namespace adjutant {

Subject::Subject(Umpire& umpire, const std::string& typed, std::optional<Identity> known)
    : umpire_(umpire),
      typed_(opens_quote(typed) && quotation_size(typed) == typed.size() ? typed : in_quotes(typed)),
      key_(name().key()),
      known_(known) {
  umpire.watch(*this);
}

std::optional<Subject::Identity> Subject::found_late(std::optional<SideId> side) const {
  const Game& game = umpire_.game;
  // What the other side has renamed, or named alike, must make no difference.
  if (!known_ && side && latest_.contains(*side) && (player_ == nullptr || player_->side != side)) {
    const Piece& own = *latest_.at(*side);
    return own.former_names.empty() ? std::nullopt : std::optional(Identity{.piece = own.id});
  }
  if (known_ || (game.renames == 0 && exists())) return std::nullopt;
  Player* const* titled_player = game.player_names.meant_by(name());
  const Game::Force* titled_force = game.force_names.meant_by(name());
  const Player* player = exists() || titled_player == nullptr ? player_ : *titled_player;
  const auto force = exists() || titled_force == nullptr ? force_ : *titled_force;
  if (player == nullptr && !force) return std::nullopt;
  Identity identity;
  if (player != nullptr) identity.player = player->id;
  if (!force) return identity;
  if (auto* const* piece = std::get_if<Piece*>(&*force)) identity.piece = (*piece)->id;
  if (auto* const* army = std::get_if<Army*>(&*force)) identity.army = (*army)->id;
  if (auto* const* side = std::get_if<Side*>(&*force)) identity.side = (*side)->id;
  return identity;
}

bool Subject::is_word_for(Book book) const {
  const Clubs& clubs = umpire_.game.clubs;
  const AccountKind& kind = clubs.kind_of(book);
  return kind.owner == AccountKind::Owner::game && kind.word == key_ && player_ == nullptr && !force_ &&
         umpire_.rules(clubs.keeper_of(book).name) != nullptr;
}

bool Subject::exists() const {
  return player_ != nullptr || force_ ||
         std::ranges::any_of(umpire_.game.clubs.books(), [this](Book book) { return is_word_for(book); });
}

bool Subject::owns(Account account) const {
  const Game& game = umpire_.game;
  const AccountKind::Owner owner = account.kind(game).owner;
  if (owner == AccountKind::Owner::player) return player_ != nullptr && player_->id.index == account.owner;
  const bool is_side = force_ && std::holds_alternative<Side*>(*force_);
  if (owner == AccountKind::Owner::game) return is_side || is_word_for(account.book);
  if (is_side) return account.side(game) == side_of(*force_);
  return owner == AccountKind::Owner::army && force_ && piece_ == nullptr &&
         std::get<Army*>(*force_)->id.index == account.owner;
}

bool Subject::could_win(const Posting& posting) const {
  const Game& game = umpire_.game;
  if (piece_ == nullptr || (posting.piece != nullptr && posting.piece->side == piece_->side)) return false;
  return posting.account.kind(game).owner == AccountKind::Owner::game || posting.account.side(game) == piece_->side;
}

bool Subject::caused(const Entry& entry) const {
  const Piece* cause = entry.posting.piece;
  const auto counts = [this](SideId side) { return !only_side_ || only_side_ == side; };
  if (piece_ == nullptr) return false;
  if (cause != nullptr && counts(cause->side) && (cause == piece_ || unicode::folded(cause->name) == key_)) return true;
  const auto part = took_part_.find(entry.serial);
  return part != took_part_.end() && counts(part->second) && could_win(entry.posting);
}

bool Subject::wants(const Posting& posting) {
  look();
  if (could_win(posting) && umpire_.event() != nullptr && names_piece(*umpire_.event(), umpire_.game, *piece_)) {
    took_part_.emplace(umpire_.game.statement, piece_->side);
    return true;
  }
  // A whole game's account may be posted to before the side is declared.
  return owns(posting.account) || (piece_ != nullptr && posting.piece == piece_) ||
         (posting.account.kind(umpire_.game).owner == AccountKind::Owner::game && !exists());
}

void Subject::on_statement(const Event& event) {
  look();
  const Game& game = umpire_.game;
  if (!std::exchange(rejoined_, false) && (piece_ == nullptr || !names_piece(event, game, *piece_))) return;
  const Statement& statement = umpire_.statement();
  const bool left = piece_->exit && piece_->exit->statement == game.statement;
  history_.push_back({game.turn, statement.origin(), statement.tidy_text(), statement.keyword().size(),
                      piece_->strength, left ? piece_->fate_as_logged() : "", piece_->side,
                      Occasion::of(umpire_).text});
}

void Subject::look_for(const Identity& identity) {
  Game& game = umpire_.game;
  if (identity.player && identity.player->index < game.players.size()) player_ = &game.players[*identity.player];
  if (identity.piece && identity.piece->index < game.pieces.size()) force_ = &game.pieces[*identity.piece];
  if (identity.army && identity.army->index < game.armies.size()) force_ = &game.armies[*identity.army];
  if (identity.side && identity.side->index < game.sides.size()) force_ = &game.sides[*identity.side];
}

// Only a declaration or a `rename` can change what the name means.
void Subject::look() {
  const Game& game = umpire_.game;
  const std::size_t declared = game.force_names.size() + game.pieces.size() + game.players.size() + game.renames;
  if (std::exchange(declared_, declared) == declared) return;
  if (known_) {
    look_for(*known_);
  } else {
    if (Player* const* player = game.player_names.find(name())) player_ = *player;
    if (const Game::Force* force = game.force_names.find(name())) force_ = *force;
  }
  piece_ = force_ && std::holds_alternative<Piece*>(*force_) ? std::get<Piece*>(*force_) : nullptr;
  if (piece_ != nullptr) latest_[piece_->side] = std::get<Piece*>(*force_);
}

void Subject::settle(std::optional<SideId> side) {
  const Game& game = umpire_.game;
  if (side && player_ != nullptr && player_->side != side) player_ = nullptr;
  if (side && force_ && side_of(*force_) != side) {
    Piece* own = latest_[*side];
    piece_ = own;
    force_ = own != nullptr ? std::optional<Game::Force>(own) : std::nullopt;
  }
  only_side_ = side;
  std::erase_if(history_, [&](const Episode& episode) { return side && episode.side != side; });
  if (exists()) return;
  Speller speller(name().text());
  const auto consider = [&](const auto& roster) {
    for (const auto& thing : roster) {
      if (!side || thing.side == side) speller.consider(thing.name);
    }
  };
  for (const Side& each : game.sides) {
    if (!side || each.id == side) speller.consider(each.name);
  }
  consider(game.players);
  consider(game.armies);
  consider(game.pieces);
  throw Failure(code::unknown_name, {},
                fmt::format("{} has no player, army, side or unit named {}", side ? game.sides[*side].name : "the log",
                            quote(name().text())),
                speller.remedy("check the name against the state of play"),
                {speller.best() ? NextStep::Kind::none : NextStep::Kind::list_names});
}

}  // namespace adjutant
