#include "scoring/clubs/nhwc/losses.hpp"

#include <fmt/format.h>

namespace adjutant::nhwc {
namespace {

/// With enough decimals that a near miss does not look like the mark itself.
std::string beside(const Fraction& value, const Fraction& mark, int decimals) {
  while (decimals < 12 && value != mark && value.rounded(decimals) == mark.rounded(decimals)) ++decimals;
  return value.fixed(decimals);
}

std::string more_needed(Men men) {
  return men == Men(1) ? "1 more man is needed" : fmt::format("{} more men are needed", men.text());
}

}  // namespace

Men worn_at(const Settings& settings, Men strength) {
  return Men((strength.count() * settings["nhwc.worn-percent"].number() / 100).ceiling());
}

Men worn_at(const Umpire& umpire, const Army& army) { return worn_at(umpire.settings, umpire.game.strength(army)); }

Contest::Contest(const Umpire& umpire, const Army& victor, const Army& loser)
    : settings_(umpire.settings),
      victor_{victor, umpire.game.strength(victor), umpire.game.men_lost(victor), umpire.game.men_lost(victor, loser),
              umpire.game.in_men(victor.unsplit)},
      loser_{loser, umpire.game.strength(loser), umpire.game.men_lost(loser), umpire.game.men_lost(loser, victor),
             umpire.game.in_men(loser.unsplit)},
      victor_must_be_worn_(settings_["nhwc.worn"].is("victor")),
      by_share_(settings_["nhwc.ratio-of"].is("share")),
      by_front_(settings_["nhwc.worn-by"].is("front")) {
  if (by_front_) {
    victor_.lost = victor_.lost_here;
    loser_.lost = loser_.lost_here;
  }
  victor_.lost_here += victor_.unsplit;
}

Contest Contest::at_best() const {
  Contest best = *this;
  best.victor_.lost_here = victor_.lost_here - victor_.unsplit;
  best.loser_.lost_here += loser_.unsplit;
  for (Tally* tally : {&best.victor_, &best.loser_}) tally->lost += by_front_ ? tally->unsplit : Men();
  return best;
}

std::string Contest::losses_of(const Tally& tally) const {
  return (tally.unsplit == Men() ? "" : &tally == &victor_ ? "at most " : "at least ") + tally.lost_here.text();
}

Men Contest::short_of_worn(const Tally& tally) const {
  return std::max(worn_at(settings_, tally.strength) - tally.lost, Men());
}

bool Contest::is_worn(const Tally& tally) const { return tally.strength > Men() && short_of_worn(tally) == Men(); }

Fraction Contest::required_ratio(Result result) const {
  return settings_[fmt::format("nhwc.ratio.{}", word(result))].number();
}

std::optional<Fraction> Contest::weight(const Tally& tally) const {
  if (!by_share_ || tally.lost_here == Men()) return tally.lost_here.count();
  return tally.strength > Men() ? std::optional(Fraction(tally.lost_here.count(), tally.strength.count()))
                                : std::nullopt;
}

std::optional<Men> Contest::short_of_ratio(Result result) const {
  const Fraction required = required_ratio(result);
  if (required.is_zero()) return Men();
  const auto victors_loss = weight(victor_);
  if (!victors_loss || (by_share_ && loser_.strength == Men())) return std::nullopt;
  const Fraction losers_loss = required * *victors_loss;
  const Men in_men((by_share_ ? losers_loss * loser_.strength.count() : losers_loss).ceiling());
  // With no losses on either side the ratio is 0, so it always takes at least one man.
  return std::max(std::max(in_men, Men(1)) - loser_.lost_here, Men());
}

bool Contest::meets_ratio(Result result) const {
  const Fraction required = required_ratio(result);
  if (required.is_zero()) return true;
  const auto losers_loss = weight(loser_);
  const auto victors_loss = weight(victor_);
  if (!losers_loss || !victors_loss || losers_loss->is_zero()) return false;
  return victors_loss->is_zero() || *losers_loss / *victors_loss >= required;
}

bool Contest::wins(Result result, bool victor_must_be_worn) const {
  return is_worn(victor_must_be_worn ? victor_ : loser_) && meets_ratio(result);
}

std::optional<Men> Contest::men_needed(Result result) const {
  const auto for_ratio = short_of_ratio(result);
  if (victor_must_be_worn_) return is_worn(victor_) ? for_ratio : std::nullopt;
  if (!for_ratio || loser_.strength == Men()) return std::nullopt;
  return std::max(*for_ratio, short_of_worn(loser_));
}

std::string Contest::wear(const Tally& tally) const {
  if (tally.strength == Men()) return fmt::format("{} has no stated strength, so it is never worn", tally.army.name);
  const Fraction mark = settings_["nhwc.worn-percent"].number();
  const std::string figures = fmt::format("{} of {} lost is {}%", tally.lost.text(), tally.strength.text(),
                                          beside(Fraction(tally.lost.count(), tally.strength.count()) * 100, mark, 1));
  if (is_worn(tally)) return fmt::format("{} is worn: {}", tally.army.name, figures);
  return fmt::format("{} is not worn: {}; {} for {}%", tally.army.name, figures, more_needed(short_of_worn(tally)),
                     mark.exact());
}

std::string Contest::ratio(Result result) const {
  const auto lacking = short_of_ratio(result);
  if (!lacking) return "shares of strength cannot be compared while an army has none stated";
  const Fraction required = required_ratio(result);
  const Fraction theirs = weight(loser_).value_or(0);
  const Fraction own = weight(victor_).value_or(0);
  const std::string value = theirs.is_zero() ? "0" : own.is_zero() ? "infinite" : beside(theirs / own, required, 2);
  const std::string figures =
      fmt::format("losses of {} to {} make the ratio{} {}{}", losses_of(loser_), losses_of(victor_),
                  by_share_ ? " of shares" : "", victor_.unsplit + loser_.unsplit > Men() ? "at least " : "", value);
  if (lacking == Men()) return fmt::format("{}, which meets {}", figures, required.exact());
  return fmt::format("{}; {} for {}", figures, more_needed(*lacking), required.exact());
}

Judgement Contest::judge(Result result) const {
  return {wins(result),
          fmt::format("{}. {}", wear(victor_must_be_worn_ ? victor_ : loser_), capitalised(ratio(result)))};
}

Judgement Contest::about_equal() const {
  const Fraction limit = required_ratio(Result::minor_victory);
  const auto own = weight(victor_);
  const auto theirs = weight(loser_);
  const bool holds = victor_.lost_here == Men() || (own && theirs && *own < limit * *theirs);
  return {holds, fmt::format("{} lost {} to {}, which is {}", victor_.army.name, losses_of(victor_), losses_of(loser_),
                             holds ? "about equal or better"
                                   : fmt::format("not under {} times as {}", limit.exact(),
                                                 by_share_ ? "large a share" : "many"))};
}

bool Contest::is_worn_elsewhere(const Army& army) const {
  const Tally& tally = &army == &victor_.army ? victor_ : loser_;
  const Men at_most = tally.lost_here + (&tally == &loser_ ? tally.unsplit : Men());
  return is_worn(tally) && at_most < worn_at(settings_, tally.strength);
}

std::vector<const Army*> Contest::strengths_used() const {
  if (by_share_) return {&victor_.army, &loser_.army};
  return {victor_must_be_worn_ ? &victor_.army : &loser_.army};
}

}  // namespace adjutant::nhwc
