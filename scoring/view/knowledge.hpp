#pragma once

#include "scoring/report/figures.hpp"
#include "scoring/report/sections.hpp"

/// What each audience may know, as plain values that lead back to no game. A document is written from these alone, so
/// it cannot tell what they do not hold.
namespace adjutant {

struct News {
  TurnNumber turn = 0;
  std::string text;
};

struct Placing {
  std::int32_t rank = 0;  ///< On his own side.
  std::string name;
  std::string title;
  std::string side;
  Points score;
  std::optional<Points> change;  ///< None if he joined in this week.
  std::string grade;             ///< "colonel".
  std::string party;
  std::vector<std::string> offices;
  bool retired = false;
  std::vector<double> trend;
};

struct Leaderboard {
  std::string side;
  std::vector<Placing> placings;  ///< Best first.
};

struct Holding {
  std::string name;
  std::string full_name;
  bool is_city = false;
  std::optional<std::string> holder;
};

struct PublicKnowledge : Frame {
  TurnNumber since = 0;  ///< The week is what came after this turn.
  std::vector<News> news;
  std::vector<Assumption> assumptions;  ///< All that are in force, used or not.
  std::vector<std::string> verdict;
  std::string ranked_by;  ///< "Score".
  std::vector<Leaderboard> leaderboards;
  std::vector<Figure> figures;
  std::vector<Holding> holdings;
  Datum::Fields clubs;
};

/// One of a side's own units or leaders in one fight.
struct Fight {
  TurnNumber turn = 0;
  std::string occasion;
  std::string result;
  std::string unit;
  Cell lost;
  std::string fate;
};

struct SideKnowledge {
  std::string side;
  std::vector<News> news;  ///< Besides the public's.
  std::vector<Fight> fights;
  std::vector<Figure> figures;
  std::vector<KeyedList> forces;
};

/// One posting of the week.
struct Item {
  TurnNumber turn = 0;
  std::string occasion;
  std::size_t event = 0;  ///< Numbers this account's battles and rulings from 1; anything else has 0.
  std::string rule;
  std::string gist;  ///< "losses".
  std::string unit;
  std::string unit_lost;  ///< "450 men".
  std::string ship;       ///< What kind of ship it is, if it is one of the reader's own.
  std::string role;
  std::string reason;
  Points points;
};

struct AccountKnowledge {
  std::string title;  ///< "Score of Ames".
  std::string book;
  std::string owner;
  std::string club;
  Points opening;
  Points closing;
  std::vector<Item> items;
};

struct PlayerKnowledge {
  std::string name;
  std::string full_name;
  std::vector<AccountKnowledge> accounts;  ///< His own, and those that he shares in.
};

/// The state of play.
struct StateKnowledge {
  std::vector<KeyedList> lists;
  Assumed assumed;
};

struct NameKnowledge {
  Table matches;
  bool is_guess = false;              ///< None has the words as they were typed.
  std::optional<std::size_t> errors;  ///< In the log. Only the umpire is told.
};

/// Where points came from. Its long tables make their rows as they are rendered.
struct PostingKnowledge {
  struct Account {
    std::string balance;  ///< "Score of Ames: 5,012.00".
    Table rows;
  };
  struct Piece {
    std::string name;
    std::string standing;  ///< What it is, and whether it is in play.
    Table history;
    Table caused;
  };
  /// Points that a player shares in, though they are not in his name.
  struct Share {
    std::string club;
    std::string title;
    std::string force;
  };

  std::optional<std::string> subject;
  std::size_t count = 0;
  Table postings;
  std::vector<Account> accounts;
  std::optional<Piece> piece;
  std::optional<std::string> player;
  std::vector<Share> shares;
  Assumed assumed;
};

}  // namespace adjutant
