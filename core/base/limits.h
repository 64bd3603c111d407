#pragma once

#include <QtGlobal>

/// Input past these is refused at once, with a message that names the limit.
namespace bestiary::limits {

inline constexpr qint64 mebibyte = 1 << 20;
inline constexpr qint64 jsonBytes = 64 * mebibyte;
inline constexpr qint64 fileBytes = 256 * mebibyte;
inline constexpr int nesting = 128;
inline constexpr qint64 archiveEntries = 500'000;
inline constexpr int textureSide = 8192;
inline constexpr qint64 triangles = 2'000'000;

} // namespace bestiary::limits
