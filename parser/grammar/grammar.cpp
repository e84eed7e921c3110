#include "parser/grammar/grammar.hpp"

namespace adjutant::grammar {

namespace {

// The commonest come first.
constexpr auto table = std::to_array<Opener>({
    {"fire", read_fire, "fire 6/6art at 2/69 loss 25"},
    {"melee", read_melee, "melee 8cuir loss 25 vs 2/69 loss 125 surrounded winner 8cuir"},
    {"move", read_move, "move 2/69 to (12,34) facing left"},
    {"battle", read_battle, "battle US1IN loss 300 vs CS1CV loss 600 winner union"},
    {"turn", read_turn, "turn 4 \"15:00\""},
    {"unit", read_unit, "unit 2/69 infantry battalion of allied men 550"},
    {"leader", read_leader, "leader Foy general of french commands division"},
    {"player", read_player, "player Ames of union party republican rank colonel"},
    {"casualties", read_casualties, "casualties 2/69 loss 25, Morice wounded by french"},
    {"capture", read_capture, "capture 2/69 by 8cuir surrounded"},
    {"recapture", read_recapture, "recapture 2/69 300"},
    {"totals", read_totals, "totals french infantry 3,100 cavalry 600 guns 1"},
    {"missing", read_missing, "missing 2/69"},
    {"recover", read_recover, "recover 2/69 25"},
    {"take", read_take, "take Nashville by union with US1IN against CS1CV"},
    {"vote", read_vote, "vote union draft yes 4 no 3"},
    {"withdraw", read_withdraw, "withdraw 2/69, 2/33"},
    {"reinforce", read_reinforce, "reinforce US1IN 500"},
    {"detach", read_detach, "detach 1/30-sk from 1/30 100"},
    {"rejoin", read_rejoin, "rejoin 1/30-sk"},
    {"mark", read_mark, "mark 2/69, 2/33 isolated"},
    {"clear", read_clear, "clear 2/69, 2/33 isolated"},
    {"assign", read_assign, "assign US1IN co Ames cq US1CQ"},
    {"appoint", read_appoint, "appoint Ames governor IL"},
    {"dismiss", read_dismiss, "dismiss Ames secwar"},
    {"promote", read_promote, "promote Ames major-general"},
    {"party", read_party, "party Ames republican"},
    {"retire", read_retire, "retire Ames"},
    {"reinstate", read_reinstate, "reinstate Ames"},
    {"replace", read_replace, "replace Ames with Bell"},
    {"rename", read_rename, "rename US2IN to US2CV"},
    {"merge", read_merge, "merge US2IN into US1IN"},
    {"transfer", read_transfer, "transfer Ames to confederate"},
    {"note", read_note, "note \"Rain sets in\""},
    {"adjust", read_adjust, "adjust score Ames +10 \"re-elected\""},
    {"declare", read_declare, "declare major-victory by french against anglo"},
    {"expect", read_expect, "expect score Ames 5,012.25"},
    {"dialog", read_dialog, "dialog objectives 400 losses 2,710 enemy-losses 2,105"},
    {"end", read_end, "end minor-victory by french"},
    {"side", read_side, "side french first men 68,000"},
    {"army", read_army, "army anglo of allied men 68,000"},
    {"formation", read_formation, "formation \"1st Brigade\" brigade in \"3rd Division\""},
    {"city", read_city, "city Nashville level 3 at F1-T5 state TN held confederate"},
    {"objective", read_objective, "objective Crossroads points 100 held allied main"},
    {"loc", read_loc, "loc \"Brussels road\" of anglo at (10,4)"},
    {"thresholds", read_thresholds, "thresholds -500 0 1,000 2,000"},
    {"loss-points", read_loss_points, "loss-points of union infantry 25 per 100"},
    {"format", read_format, "format 1"},
    {"game", read_game, "game \"Ligny\" turns 28"},
    {"scenario", read_scenario, "scenario \"Ligny\" terrain \"Ligny.map\""},
    {"rules", read_rules, "rules tiller acwgc"},
    {"set", read_set, "set men-per-gun 25"},
    {"include", read_include, "include \"turns/*.turns\""},
    {"email", read_email, "email Ames ames@example.org"},
    {"date", read_date, "date 2026-03-14"},
    {"seal", read_seal, "seal CODE turn 1 serial 1 salt SALT checks 0/0a1b2c3d, 1/4e5f6a7b"},
});

}  // namespace

std::span<const Opener> openers() { return table; }

const Opener* find_opener(Span text) {
  for (const Opener& opener : table) {
    if (keyword_size(text, opener.keyword) > 0) return &opener;
  }
  return nullptr;
}

bool parse_strictly(Span text, const Opener& opener, Event& event) {
  take(text, spelling_size(text, opener.keyword.text));
  Trail trail;
  return opener.read(text, trail, event) && !trail.mistake;
}

bool parse(Span text, const Opener& opener, Event& event) {
  if (parse_strictly(text, opener, event)) return true;
  take(text, spelling_size(text, opener.keyword.text));
  Trail trail{.generous = true};
  return opener.read(text, trail, event) && !trail.mistake;
}

bool parses(Span text) {
  const Opener* opener = find_opener(text);
  Event scratch;
  return opener != nullptr && parse(text, *opener, scratch);
}

Trail trace(Span text, const Opener& opener) {
  take(text, spelling_size(text, opener.keyword.text));
  Trail trail{.explaining = true, .generous = true, .furthest = text.data()};
  Event scratch;
  opener.read(text, trail, scratch);
  return trail;
}

}  // namespace adjutant::grammar
