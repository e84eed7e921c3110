// The players of the games, joined to the sheets of members and duties.

#include <fmt/format.h>

#include "scoring/standings/club_games.hpp"

namespace adjutant {
namespace {

void warn_of_stranger(const Member& stranger, const seasons::Season& sheets, Diagnostics& diagnostics) {
  Speller speller(stranger.name);
  // Later ones are only counted, and a search for each would take long in a large club.
  if (diagnostics.omitted(Severity::warning) > 0) return diagnostics.count_unlisted(Severity::warning);
  for (const seasons::Enrolment& member : sheets.members) speller.consider(member.name);
  diagnostics.add({code::not_a_member,
                   {stranger.games.empty() ? stranger.duties[0]->origin : stranger.games[0].second->declared},
                   sheets.members.empty() ? stranger.name + " has points for a duty, but plays in no game"
                                          : stranger.name + " is not among the members, so he has no opening points",
                   speller.remedy("check the name, or give him a row in a sheet of members")});
}

}  // namespace

std::vector<Member> members_of(const ClubRecords& records, const TableChoices& choices, const Clubs& clubs,
                               Diagnostics& diagnostics) {
  std::vector<Member> members = club_table(records.games);
  std::map<std::string, std::size_t> places;
  for (const Member& member : members) places.emplace(member.key, places.size());
  const auto named = [&](const std::string& name) -> Member& {
    const auto [place, is_new] = places.emplace(key_of_name(name, choices.same), members.size());
    if (is_new)
      members.push_back({.name = name, .points = std::vector<Points>(table_books(clubs).size()), .key = place->first});
    return members[place->second];
  };
  for (const seasons::Enrolment& enrolment : records.sheets.members) {
    Member& member = named(enrolment.name);
    if (member.enrolment != nullptr)
      diagnostics.add({code::repeated_name,
                       {enrolment.origin},
                       fmt::format("{} is among the members already ({})", enrolment.name,
                                   member.enrolment->origin.cite(enrolment.origin)),
                       "keep one of the two rows"});
    member.enrolment = &enrolment;
  }
  for (const seasons::Duty& duty : records.sheets.duties) {
    if (!duty.date || is_in_season(*duty.date, choices)) named(duty.member).duties.push_back(&duty);
  }
  for (const Member& member : members) {
    if (member.enrolment == nullptr && (!records.sheets.members.empty() || member.games.empty()))
      warn_of_stranger(member, records.sheets, diagnostics);
  }
  return members;
}

}  // namespace adjutant
