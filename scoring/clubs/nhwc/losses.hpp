#pragma once

#include "scoring/umpire/umpire.hpp"

namespace adjutant::nhwc {

/// Whether a result's conditions hold, with the figures and whatever is lacking.
struct Judgement {
  bool holds = false;
  std::string figures;
};

/// The results that turn on losses, for one would-be victor on one front. Losses that are unsplit are taken to have
/// fallen in the way that is worst for him, so what he wins he wins however they did.
class Contest {
 public:
  Contest(const Umpire& umpire, const Army& victor, const Army& loser);

  /// The same, if the unsplit losses fell in the way that is best for him.
  [[nodiscard]] Contest at_best() const;

  /// For the three victories by the ratio.
  [[nodiscard]] bool wins(Result result) const { return wins(result, victor_must_be_worn_); }
  /// Under the other reading of who must be worn.
  [[nodiscard]] bool wins_otherwise(Result result) const { return wins(result, !victor_must_be_worn_); }
  [[nodiscard]] Judgement judge(Result result) const;
  /// The further men that the loser must lose to the victor; nothing if no number would do.
  [[nodiscard]] std::optional<Men> men_needed(Result result) const;

  [[nodiscard]] bool meets_ratio(Result result) const;
  [[nodiscard]] const Army& must_be_worn() const { return victor_must_be_worn_ ? victor_.army : loser_.army; }
  /// Whether one of the two is worn only with its losses on other fronts.
  [[nodiscard]] bool is_worn_elsewhere(const Army& army) const;
  [[nodiscard]] bool both_worn() const { return is_worn(victor_) && is_worn(loser_); }
  [[nodiscard]] std::string wear_of_both() const { return wear(victor_) + "; " + wear(loser_); }
  /// For a small battle: the victor has not lost much more than the loser.
  [[nodiscard]] Judgement about_equal() const;
  /// The armies whose strength a victory turns on.
  [[nodiscard]] std::vector<const Army*> strengths_used() const;

 private:
  struct Tally {
    const Army& army;
    Men strength;
    Men lost;  ///< That counts towards being worn.
    Men lost_here;
    Men unsplit;
  };

  [[nodiscard]] bool wins(Result result, bool victor_must_be_worn) const;
  [[nodiscard]] std::string losses_of(const Tally& tally) const;
  [[nodiscard]] bool is_worn(const Tally& tally) const;
  [[nodiscard]] Men short_of_worn(const Tally& tally) const;
  [[nodiscard]] std::string wear(const Tally& tally) const;
  /// What the ratio compares. Nothing for a share of no strength.
  [[nodiscard]] std::optional<Fraction> weight(const Tally& tally) const;
  /// The further men that the loser must lose for that; nothing if no number would do.
  [[nodiscard]] std::optional<Men> short_of_ratio(Result result) const;
  [[nodiscard]] std::string ratio(Result result) const;
  [[nodiscard]] Fraction required_ratio(Result result) const;

  const Settings& settings_;
  Tally victor_;
  Tally loser_;
  bool victor_must_be_worn_;
  bool by_share_;
  bool by_front_;
};

/// The fewest men lost that wear an army.
Men worn_at(const Settings& settings, Men strength);
Men worn_at(const Umpire& umpire, const Army& army);

}  // namespace adjutant::nhwc
