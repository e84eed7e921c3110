// Pairs the names that only one of two logs has. Each pair that is found makes the statements around it tell more, so
// the search goes in rounds.
//
// Two are paired only if they are the same sort of thing, of the same kind and army, and at least half the uses of the
// less used one agree. A use agrees if it is the same statement in the same turn with the same others in it, whatever
// its figures. Several that fit equally well are paired in the order declared. A name that both logs have is always
// one thing, so swapped names show as differences. A hex, or an undeclared place with a digit, is never a rename.

#include "scoring/compare/renames.hpp"

#include <map>
#include <numeric>

namespace adjutant {
namespace {

std::size_t in_common(const std::vector<Print>& a, const std::vector<Print>& b) {
  std::vector<Print> both;
  std::ranges::set_intersection(a, b, std::back_inserter(both));
  return both.size();
}

std::string_view title_of(const Stranger& one) {
  return one.declared != nullptr ? one.declared->title : std::string_view();
}
bool titled_alike(const Stranger& a, const Stranger& b) { return !title_of(a).empty() && title_of(a) == title_of(b); }
bool declared_alike(const Stranger& a, const Stranger& b) {
  return a.declared != nullptr && a.declaration == b.declaration;
}

/// Equal for two that nothing but a name or title tells apart.
Print whole_print(const Stranger& one) {
  return std::accumulate(one.uses.begin(), one.uses.end(), mixed(one.sort, one.declaration), mixed);
}

constexpr std::string_view best_grounds = "declaration and use";

/// Why two of one sort are the same thing. Empty if they may well be two.
std::string grounds_for(const Stranger& a, const Stranger& b) {
  const std::size_t fewer = std::min(a.roles.size(), b.roles.size());
  const std::size_t more = std::max(a.roles.size(), b.roles.size());
  const std::size_t roles = in_common(a.roles, b.roles);
  if (2 * roles < fewer) return {};
  const bool titles_differ = !title_of(a).empty() && !title_of(b).empty() && !titled_alike(a, b);
  if (declared_alike(a, b)) {
    if (roles == 0) return titles_differ ? "" : titled_alike(a, b) ? "declaration and title" : "declaration alone";
    return std::string(best_grounds) + (titles_differ ? ", but the titles differ" : "");
  }
  if (titled_alike(a, b)) return roles > 0 ? "title and use" : "title alone";
  // One line that agrees is how a wrong unit or square looks. But a game has only two sides.
  const bool is_side = a.declared != nullptr && a.declared->what == "side";
  const std::size_t uses = is_side ? roles : in_common(a.uses, b.uses);
  return uses >= (is_side ? 1U : 2U) && 2 * uses > more ? "use alone" : "";
}

class Matchmaker {
 public:
  Matchmaker(Strangers& a, Strangers& b) : a_(a), b_(b) {}

  std::vector<Renamed> run() {
    constexpr int most_rounds = 12;  // Each reads the statements again.
    for (int round = 1; round <= most_rounds && found_.size() < std::min(a_.all.size(), b_.all.size()); ++round) {
      a_.survey();
      b_.survey();
      const std::size_t before = found_.size();
      const Scores scores = likenesses();
      pair_favourites(scores, false);
      if (found_.size() == before || round == most_rounds) {
        pair_look_alikes(true);
        pair_look_alikes(false);
      }
      if (found_.size() == before) pair_favourites(scores, true);
      if (found_.size() == before) break;
    }
    std::ranges::stable_sort(found_, {}, [](const Renamed& renamed) { return renamed.a.statement; });
    return std::move(found_);
  }

 private:
  using Pair = std::pair<std::size_t, std::size_t>;
  using Scores = std::map<Pair, std::size_t>;
  /// Prints, each with the index of a stranger who has it.
  using Traits = std::vector<std::pair<Print, std::size_t>>;

  static Traits traits_of(const Strangers& strangers) {
    Traits traits;
    for (std::size_t i = 0; i < strangers.all.size(); ++i) {
      const Stranger& one = strangers.all[i];
      if (!one.is_open) continue;
      const auto add = [&](Print print) { traits.emplace_back(mixed(one.sort, print), i); };
      add(whole_print(one));
      if (one.declared != nullptr) add(one.declaration);
      if (!title_of(one).empty()) add(print_of(title_of(one)));
      for (const std::vector<Print>* prints : {&one.uses, &one.roles}) {
        // A second use that is just like the first is a trait of its own.
        Print repeats = 0;
        for (std::size_t at = 0; at < prints->size(); ++at) {
          repeats = at > 0 && (*prints)[at] == (*prints)[at - 1] ? repeats + 1 : 0;
          add(mixed((*prints)[at], repeats));
        }
      }
    }
    std::ranges::sort(traits);
    return traits;
  }

  /// Calls `visit` with the holders in A and in B of each print that both have.
  template <class Visit>
  static void for_each_shared(const Traits& a, const Traits& b, const Visit& visit) {
    auto in_b = b.begin();
    for (auto in_a = a.begin(); in_a != a.end();) {
      const Print print = in_a->first;
      const auto is_later = [print](const auto& trait) { return trait.first > print; };
      const auto a_end = std::find_if(in_a, a.end(), is_later);
      in_b = std::find_if(in_b, b.end(), [print](const auto& trait) { return trait.first >= print; });
      const auto b_end = std::find_if(in_b, b.end(), is_later);
      if (in_b != b_end) visit(std::span(in_a, a_end), std::span(in_b, b_end));
      in_a = a_end;
      in_b = b_end;
    }
  }

  [[nodiscard]] Scores likenesses() const {
    // A trait that many have tells little, and would make the work quadratic.
    constexpr std::size_t most_pairs = 16;
    Scores scores;
    for_each_shared(traits_of(a_), traits_of(b_), [&](auto in_a, auto in_b) {
      if (in_a.size() * in_b.size() > most_pairs) return;
      for (const auto& one : in_a) {
        for (const auto& other : in_b) ++scores[{one.second, other.second}];
      }
    });
    for (auto& [pair, score] : scores) {
      const Stranger& a = a_.all[pair.first];
      const Stranger& b = b_.all[pair.second];
      score += (declared_alike(a, b) ? 2U : 0U) + (titled_alike(a, b) ? 4U : 0U);
    }
    return scores;
  }

  /// Those that are more like each other than either is like any third; or, with ties, at least as much.
  void pair_favourites(const Scores& scores, bool with_ties) {
    struct Favourite {
      std::size_t score = 0;
      bool tied = false;

      void consider(std::size_t other) {
        if (other >= score) tied = std::exchange(score, other) == other;
      }
    };
    std::vector<Favourite> of_a(a_.all.size());
    std::vector<Favourite> of_b(b_.all.size());
    for (const auto& [pair, score] : scores) {
      of_a[pair.first].consider(score);
      of_b[pair.second].consider(score);
    }
    for (const auto& [pair, score] : scores) {
      const Favourite& one = of_a[pair.first];
      const Favourite& other = of_b[pair.second];
      const bool tied = one.tied || other.tied;
      if (one.score == score && other.score == score && tied == with_ties) try_pair(pair, tied);
    }
  }

  /// Those that nothing tells apart, in the order in which they are declared.
  void pair_look_alikes(bool by_title) {
    const auto prints = [by_title](const Strangers& strangers) {
      Traits traits;
      for (std::size_t i = 0; i < strangers.all.size(); ++i) {
        const Stranger& one = strangers.all[i];
        if (one.is_open) traits.emplace_back(mixed(whole_print(one), by_title ? print_of(title_of(one)) : 0), i);
      }
      std::ranges::sort(traits);
      return traits;
    };
    for_each_shared(prints(a_), prints(b_), [&](auto in_a, auto in_b) {
      for (std::size_t i = 0; i < std::min(in_a.size(), in_b.size()); ++i)
        try_pair({in_a[i].second, in_b[i].second}, in_a.size() + in_b.size() > 2);
    });
  }

  void try_pair(Pair pair, bool by_order) {
    Stranger& a = a_.all[pair.first];
    Stranger& b = b_.all[pair.second];
    if (!a.is_open || !b.is_open) return;
    std::string grounds = grounds_for(a, b);
    if (grounds.empty()) return;
    if (by_order) grounds = "order, among several alike";
    a.is_open = b.is_open = false;
    a.partnered = b.partnered = print_of(a.reference);
    const auto half = [](const Stranger& one) {
      return Renamed::Half{one.reference, one.declared != nullptr ? one.declared->name : "", one.statement};
    };
    const bool sure = grounds == best_grounds;
    found_.push_back({a.declared != nullptr ? a.declared->what : "place", half(a), half(b), std::move(grounds), sure});
  }

  Strangers& a_;
  Strangers& b_;
  std::vector<Renamed> found_;
};

}  // namespace

std::vector<Renamed> find_renames(const Usage& a, const Usage& b) {
  const Strangers::References in_a = Strangers::references_in(a);
  const Strangers::References in_b = Strangers::references_in(b);
  Strangers only_in_a(a, in_a, in_b);
  Strangers only_in_b(b, in_b, in_a);
  return Matchmaker(only_in_a, only_in_b).run();
}

}  // namespace adjutant
