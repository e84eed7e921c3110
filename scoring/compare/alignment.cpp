#include "scoring/compare/alignment.hpp"

#include <algorithm>
#include <dtl/dtl.hpp>

namespace adjutant {

std::vector<Unmatched> align(const std::vector<std::string_view>& a, const std::vector<std::string_view>& b) {
  if (a == b) return {};
  dtl::Diff<std::string_view> comparison(a, b);
  comparison.compose();
  std::vector<Unmatched> list;
  std::vector<Unmatched> waiting;
  const auto end_run = [&] {
    list.insert(list.end(), waiting.begin(), waiting.end());
    waiting.clear();
  };
  std::size_t a_at = 0;
  std::size_t b_at = 0;
  for (const auto& [item, edit] : comparison.getSes().getSequence()) {
    if (edit.type == dtl::SES_DELETE) list.push_back({true, a_at});
    if (edit.type == dtl::SES_ADD) waiting.push_back({false, b_at});
    if (edit.type == dtl::SES_COMMON) end_run();
    if (edit.type != dtl::SES_ADD) ++a_at;
    if (edit.type != dtl::SES_DELETE) ++b_at;
  }
  end_run();
  return list;
}

}  // namespace adjutant
