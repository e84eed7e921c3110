#include "scoring/mending/search.hpp"

#include <map>
#include <set>

#include "parser/grammar/grammar.hpp"
#include "scoring/rewording/rewriter.hpp"

namespace adjutant::mending {
namespace {

/// `32 men` is `loss 32`, once the measure has been checked.
std::string in_plain_form(std::string text) {
  const Span keyword = word_at(text);
  const bool is_fight = keyword == "fire" || keyword == "melee" || keyword == "battle" || keyword == "casualties";
  Span word;
  Span number;
  for (Span rest = text; !rest.empty() && keyword != "totals";) {
    Count count;
    grammar::Trail trail;
    if (grammar::scan_count(rest, count, trail)) {
      number = count.at;
      continue;
    }
    const Span token = take(rest, token_at(rest).size());
    if (!number.empty() && (token == "men" || token == "guns" || token == "supply")) {
      const std::string plain = std::string(is_fight && word != "loss" ? "loss " : "").append(number);
      return in_plain_form(with_replaced(text, {number.data(), token.data() + token.size()}, plain));
    }
    word = token;
    number = {};
  }
  return text;
}

class Search {
 public:
  Search(Span typed, const Caveat& caveat, Rehearsal& rehearsal, const Unmended& unmended)
      : typed_(typed), caveat_(caveat), rehearsal_(rehearsal), unmended_(unmended), scene_(rehearsal.scene()) {}

  Found run() {
    constexpr int most_doubt = 12;
    constexpr std::size_t most_tries = 400;
    std::vector<Found::Line> lines;
    for (const Candidate& each : rewrite(typed_, scene_)) {
      if (grammar::parses(each.statement)) lines.push_back(guarded(each, in_plain_form(each.statement)));
    }
    try_all(lines, std::nullopt);
    waiting_.emplace(0, typed_);
    while (found_.lines.empty() && !found_.is_untried && !waiting_.empty()) {
      const int doubt = waiting_.begin()->first;
      lines.clear();
      while (!waiting_.empty() && waiting_.begin()->first == doubt) {
        std::string text = std::move(waiting_.extract(waiting_.begin()).mapped());
        if (doubt > most_doubt || tried_.size() > most_tries) return {};
        if (!tried_.insert(text).second) continue;
        if (grammar::parses(text)) {
          lines.push_back(guarded({text}, text));
        } else {
          for (Repair& repair : repairs_to(text, scene_))
            waiting_.emplace(doubt + repair.doubt, std::move(repair.text));
        }
      }
      try_all(lines, doubt);
    }
    return std::move(found_);
  }

 private:
  /// The guard reads the game, so this must come before any attempt that holds.
  Found::Line guarded(const Candidate& candidate, const std::string& plain) {
    if (!gist_) gist_ = gist_of(typed_, scene_, Naming::loose);
    Caveat caveat = caveat_ ? caveat_ : caveat_of(candidate, typed_, *gist_, scene_);
    if (!caveat) caveat = unmended_.check_filling_in(candidate, *gist_);
    return {candidate.statement, candidate.aside.empty() ? plain : plain + "  # " + candidate.aside, std::move(caveat)};
  }

  /// With a `doubt`, they are repairs, and one that has an unknown name leads to more.
  void try_all(const std::vector<Found::Line>& lines, std::optional<int> doubt) {
    bool is_by_state_of_play = false;
    for (const bool with_caveat : {false, true}) {
      std::set<std::string> readings;
      for (const Found::Line& line : lines) {
        if (line.caveat.has_value() == with_caveat) readings.insert(line.written);
      }
      // Only a lone reading that will be kept can be tried without starting over.
      found_.is_untried = rehearsal_.is_spent() && readings.size() > (with_caveat ? 0U : 1U);
      if (found_.is_untried) return;
      for (const Found::Line& line : lines) {
        if (line.caveat.has_value() != with_caveat || !readings.contains(line.written)) continue;
        const Rehearsal::Trial trial = rehearsal_.attempt(line.tried);
        if (trial.meaning) readings.erase(line.written);
        if (trial.meaning && meanings_.insert(*trial.meaning).second) found_.lines.push_back(line);
        is_by_state_of_play = is_by_state_of_play || trial.is_untimely;
        if (doubt) try_other_names(line.tried, trial, *doubt + 1);
      }
      if (found_.lines.empty()) continue;
      if (!with_caveat && is_by_state_of_play) found_.lines.front().caveat = unmended_.check_ruling_out(*gist_);
      return;
    }
  }

  void try_other_names(const std::string& text, const Rehearsal::Trial& trial, int doubt) {
    if (trial.unknown.empty()) return;
    std::vector<std::string> names = trial.offered;
    if (names.empty() && !is_table_word(trial.unknown)) {
      for (const Directory::Listing* listing : scene_.names.like(Name{trial.unknown}.text()).listings)
        names.push_back(typed_name(listing->name));
    }
    for (const std::string& name : names) waiting_.emplace(doubt, with_replaced(text, trial.unknown, name));
  }

  Span typed_;
  const Caveat& caveat_;
  Rehearsal& rehearsal_;
  const Unmended& unmended_;
  Scene scene_;
  std::optional<Gist> gist_;
  std::multimap<int, std::string> waiting_;
  std::set<std::string> tried_;
  std::set<std::string> meanings_;
  Found found_;
};

}  // namespace

Found search_for(Span typed, const Caveat& caveat, Rehearsal& rehearsal, const Unmended& unmended) {
  return Search(typed, caveat, rehearsal, unmended).run();
}

}  // namespace adjutant::mending
