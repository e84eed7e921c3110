#pragma once

#include <cstddef>
#include <cstdint>

namespace adjutant::limits {

inline constexpr std::size_t statement_bytes = std::size_t{64} * 1024;
inline constexpr std::int64_t count = 1'000'000'000;
inline constexpr std::int64_t amount = 999'999'999'999'999'999;  ///< Its digits, without the decimal point.
inline constexpr std::int64_t turn = 100'000;
inline constexpr std::size_t names = 1'000'000;
inline constexpr std::size_t armies_a_side = 100;
inline constexpr std::size_t include_depth = 32;
inline constexpr std::size_t inclusions = 10'000;
inline constexpr std::size_t bytes_reread = std::size_t{8} * 1024 * 1024;
inline constexpr std::size_t errors_shown = 100;
inline constexpr std::size_t findings_shown = 10'000;
inline constexpr std::size_t warnings_shown_a_code = 100;
inline constexpr std::size_t scenario_lines = 200'000;
inline constexpr std::size_t saves = 2'000;
inline constexpr std::size_t saved_records = 1'000'000;  ///< In all the saves together.
inline constexpr std::int64_t map_side = 1'000;
inline constexpr std::int64_t map_hexes = 250'000;
inline constexpr std::size_t map_labels = 5'000;
inline constexpr std::size_t bytes_mended = std::size_t{16} * 1024 * 1024;
inline constexpr std::size_t sheet_bytes = std::size_t{4} * 1024 * 1024;
inline constexpr std::size_t workbook_bytes = std::size_t{16} * 1024 * 1024;
inline constexpr std::size_t bytes_unpacked = std::size_t{32} * 1024 * 1024;
inline constexpr std::size_t bytes_held = std::size_t{128} * 1024 * 1024;

}  // namespace adjutant::limits
