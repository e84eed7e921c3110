#include "scoring/rewording/rewriter.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <set>

#include "parser/grammar/tokens.hpp"

namespace adjutant::mending {
namespace {

/// One part of a rewrite's `typed`.
struct Item {
  std::string phrase;
  std::vector<std::string> spellings;
  bool is_optional = false;
  bool is_adjacent = false;
};

struct Rule {
  const Rewrite* rewrite;
  std::vector<Item> items;
};

struct Phrasebook {
  Phrasebook() {
    for (const Rewrite& rewrite : rewrites()) {
      Rule& rule = phrases[rewrite.phrase].emplace_back(Rule{&rewrite});
      for (const std::string& part : split(rewrite.typed, ' ')) rule.items.push_back(read_item(part));
    }
  }

  Item read_item(std::string part) {
    Item item{.is_optional = part.ends_with('?'), .is_adjacent = part.starts_with('^')};
    if (item.is_adjacent) part.erase(0, 1);
    if (item.is_optional) part.pop_back();
    if (part.starts_with('<')) return {part.substr(1, part.size() - 2), {}, item.is_optional};
    for (const std::string& word : split(part, '|'))
      std::ranges::move(forms_of(word), std::back_inserter(item.spellings));
    words.insert(item.spellings.begin(), item.spellings.end());
    return item;
  }

  std::map<std::string_view, std::vector<Rule>> phrases;
  std::set<std::string, std::less<>> words;
};

const Phrasebook& phrasebook() {
  static const Phrasebook book;
  return book;
}

// These stand for `@own`, `@enemy` and `@aside` until the whole line has been read.
constexpr std::string_view own_mark = "\x01";
constexpr std::string_view enemy_mark = "\x02";
constexpr char aside_mark = '\x03';

/// Of the readings that end at one point, only the least doubtful can be part of the best for the line.
void keep_best(Readings& readings) {
  constexpr std::size_t most = 16;
  std::ranges::stable_sort(readings, {}, [](const Reading& each) { return std::pair(each.rest.size(), each.doubt); });
  Readings kept;
  std::size_t first = 0;
  for (Reading& reading : readings) {
    if (!kept.empty() && kept[first].rest.size() != reading.rest.size()) first = kept.size();
    const std::span rivals = std::span(kept).subspan(first);
    if (!rivals.empty() &&
        (reading.doubt > rivals.front().doubt || std::ranges::count(rivals, reading.written, &Reading::written) > 0))
      continue;
    if (rivals.size() < most) {
      kept.push_back(std::move(reading));
    } else {
      kept[first].is_one_of_too_many = true;
    }
  }
  readings = std::move(kept);
}

class Rewriter {
 public:
  explicit Rewriter(const Scene& scene) : scene_(scene) {}

  const Readings& read(const std::string& phrase, Span text) {
    const auto [known, is_new] = known_.try_emplace({phrase, text.size()});
    if (!is_new) return known->second;
    std::optional<Readings> readings = fill_slot(phrase, text, scene_);
    if (!readings) {
      readings.emplace();
      for (const Rule& rule : phrasebook().phrases.at(phrase)) follow(rule, 0, text, 0, {}, *readings);
    }
    keep_best(*readings);
    return known->second = std::move(*readings);
  }

  [[nodiscard]] bool gave_up() const { return patience_ <= 0; }

 private:
  using Parts = std::vector<const Reading*>;

  void follow(const Rule& rule, std::size_t index, Span text, int doubt, const Parts& parts, Readings& out) {
    if (--patience_ <= 0) return;
    if (index == rule.items.size()) return out.push_back(write(*rule.rewrite, text, doubt, parts));
    const Item& item = rule.items[index];
    const auto with = [&](const Reading* part) {
      Parts more = parts;
      if (!item.phrase.empty()) more.push_back(part);
      return more;
    };
    if (item.is_optional) follow(rule, index + 1, text, doubt, with(nullptr), out);
    // Another phrase passes over the padding for itself.
    do {
      for (const Reading& reading : item.phrase.empty() ? spelt(item, text) : read(item.phrase, text))
        follow(rule, index + 1, reading.rest, doubt + reading.doubt, with(&reading), out);
      // In `now 650 men` or `has 650 men`, the word does change the meaning.
      if (item.is_adjacent) break;
      if (item.phrase == "count" && starts_word(text) && !text.starts_with('-')) break;
    } while (!phrasebook().phrases.contains(item.phrase) && !take(text, padding_size(text)).empty());
  }

  const Readings& spelt(const Item& item, Span text) {
    constexpr int slip = 6;
    const auto [known, is_new] = spelt_.try_emplace({&item, text.size()});
    const Span word = word_at(text);
    for (const std::string& spelling : item.spellings) {
      if (!is_new) break;
      const bool is_mark = !starts_word(spelling) || spelling.starts_with('-');
      const std::size_t size =
          is_mark ? (text.starts_with(spelling) ? spelling.size() : 0) : grammar::spelling_size(text, spelling);
      Span rest = text;
      if (size == 0 && !is_slip_for(word, spelling)) continue;
      take(rest, size > 0 ? size : word.size());
      known->second.push_back({rest, "", size > 0 ? 0 : slip});
    }
    keep_best(known->second);
    return known->second;
  }

  /// A short word that has one letter changed is too often another word: `first` and `fires`.
  [[nodiscard]] bool is_slip_for(Span word, const std::string& spelling) const {
    if (word.size() < 4 || unicode::lower(word[0]) != spelling[0] || word.size() > spelling.size() + 1) return false;
    const std::string typed = unicode::folded(word);
    const bool is_safe = spelling.size() >= 6 || (spelling.size() == 5 && typed.size() != 5) ||
                         std::ranges::is_permutation(typed, spelling);
    return is_safe && edit_distance(unicode::code_points(typed), unicode::code_points(spelling), 1) <= 1 &&
           !is_table_word(word) && scene_.names.like(word).likeness == Likeness::misspelt;
  }

  [[nodiscard]] std::string mark_for(std::string_view word) const {
    if (word == "@clash") return any_has(scene_.books, Feature::brigades) ? "battle" : "melee";
    if (word == "@own" || word == "@enemy") return std::string(word == "@own" ? own_mark : enemy_mark);
    return {word == "@aside" ? aside_mark : word == "@(" ? cost_start : cost_end};
  }

  [[nodiscard]] Reading write(const Rewrite& rewrite, Span rest, int doubt, const Parts& parts) const {
    Reading reading{rest, "", doubt + rewrite.doubt};
    for (std::string word : split(rewrite.written, ' ')) {
      if (word.starts_with('@')) word = mark_for(word);
      if (const std::size_t at = word.find('$'); at != std::string::npos) {
        const Reading* part = parts.at(static_cast<std::size_t>(word[at + 1] - '1'));
        word.replace(at, 2, part != nullptr ? part->written : "");
        if (part != nullptr && !reading.side) reading.side = part->side;
      }
      if (!word.empty()) reading.written.append(reading.written.empty() ? "" : " ").append(word);
    }
    for (const Reading* part : parts) {
      if (part == nullptr) continue;
      if (!reading.side) reading.side = part->side;
      reading.is_one_of_too_many = reading.is_one_of_too_many || part->is_one_of_too_many;
    }
    for (const SideId side : {SideId{0}, SideId{1}}) {
      if (!reading.side && reading.written == scene_.sides.at(side.index)) reading.side = side;
    }
    return reading;
  }

  const Scene& scene_;
  std::map<std::pair<std::string, std::size_t>, Readings> known_;
  std::map<std::pair<const Item*, std::size_t>, Readings> spelt_;
  int patience_ = 200'000;
};

std::vector<Candidate> candidates_for(Span line, const Scene& scene) {
  Rewriter rewriter(scene);
  Readings whole;
  for (Reading reading : rewriter.read("line", line)) {
    while (!take(reading.rest, padding_size(reading.rest)).empty()) {
    }
    if (reading.rest.empty()) whole.push_back(std::move(reading));
  }
  keep_best(whole);
  std::vector<Candidate> candidates;
  for (Reading& reading : whole) {
    if (reading.is_one_of_too_many || rewriter.gave_up()) return {};
    if (reading.side) {
      boost::replace_all(reading.written, own_mark, scene.sides.at(reading.side->index));
      boost::replace_all(reading.written, enemy_mark, scene.sides.at(enemy_of(*reading.side).index));
    }
    const Span written = reading.written;
    const Span statement = written.substr(0, written.find(aside_mark));
    const Span aside = written.substr(std::min(statement.size() + 1, written.size()));
    if (auto placed = with_costs_in_place(std::string(trimmed(statement)), scene))
      candidates.push_back({std::move(*placed), std::string(trimmed(aside))});
  }
  return candidates;
}

}  // namespace

bool is_table_word(Span word) { return phrasebook().words.contains(unicode::folded(word)) || padding_size(word) > 0; }

std::size_t padding_size(Span text) {
  constexpr auto words = std::to_array<std::string_view>({"the", "a",    "an",  "is",   "are",   "was",  "were",
                                                          "has", "have", "had", "been", "now",   "get",  "gets",
                                                          "got", "his",  "her", "its",  "their", "then", "this-turn"});
  if (text.empty()) return 0;
  if (Span(",;:()[]=*!").find(text[0]) != Span::npos) return 1;
  const std::size_t dashes = std::min(text.find_first_not_of("-."), text.size());
  if (dashes > 1 || (dashes == 1 && !starts_word(text.substr(1)))) return dashes;
  for (const std::string_view word : words) {
    if (const std::size_t size = grammar::spelling_size(text, word)) return size;
  }
  return 0;
}

std::vector<Candidate> rewrite(Span line, const Scene& scene) {
  const auto is_mark = [](char c) { return c > 0 && c <= cost_end; };
  if (line.size() > longest_line || std::ranges::any_of(line, is_mark)) return {};
  if (line.ends_with('.')) line.remove_suffix(1);
  std::vector<Candidate> candidates = candidates_for(line, scene);
  // A full stop is part of a word, as in `Lt. Gen.`, unless the line makes no sense that way.
  if (!candidates.empty() || line.find(". ") == Span::npos || line.find('"') != Span::npos) return candidates;
  return candidates_for(boost::replace_all_copy(std::string(line), ". ", "; "), scene);
}

std::optional<Reading> read_front(const std::string& phrase, Span text, const Scene& scene) {
  Rewriter rewriter(scene);
  const Readings& readings = rewriter.read(phrase, text);
  return readings.empty() ? std::nullopt : std::optional(readings.front());
}

}  // namespace adjutant::mending
