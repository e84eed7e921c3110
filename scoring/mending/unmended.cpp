#include "scoring/mending/unmended.hpp"

#include <fmt/format.h>

namespace adjutant::mending {
namespace {

std::string hangs_on_line_above(Span words) {
  return fmt::format("what {} means depends on a line above that is still wrong", quote(words));
}

}  // namespace

void Unmended::add(const Statement& statement, const Gist& gist) {
  for (const Gist::Mention& name : gist.names) {
    for (const Directory::Listing* listing : name.matches.listings) names_.insert(listing->name);
  }
  std::vector<std::string> words = plain_words(statement.text());
  words.emplace_back(salvage(statement).keyword);
  const auto has = [&](std::string_view any) {
    return std::ranges::any_of(words, [&](const std::string& word) { return is_among(word, any); });
  };
  has_turn_ = has_turn_ || has("turn");
  if (has("army unit leader player city objective detach rename")) declared_words_.insert(words.begin(), words.end());
}

Caveat Unmended::check_filling_in(const Candidate& candidate, const Gist& typed) const {
  if (has_turn_ && typed.figures.empty() && candidate.statement.starts_with("turn "))
    return "which turn is next depends on a line above that is still wrong";
  const auto is_declared = [&](const std::string& word) { return declared_words_.contains(word); };
  for (const Gist::Mention& name : typed.names) {
    if (name.matches.likeness != Likeness::the_name &&
        candidate.statement.find(fmt::format(" {} ", name.at)) == std::string::npos &&
        std::ranges::all_of(plain_words(name.at), is_declared))
      return hangs_on_line_above(name.at);
  }
  return std::nullopt;
}

Caveat Unmended::check_ruling_out(const Gist& typed) const {
  for (const Gist::Mention& name : typed.names) {
    for (const Directory::Listing* listing : name.matches.listings) {
      if (listing->kind != NameKind::side && names_.contains(listing->name)) return hangs_on_line_above(name.at);
    }
  }
  return std::nullopt;
}

}  // namespace adjutant::mending
