#pragma once

#include <cstddef>

namespace pips {

// Advice to the system, which it may ignore. With small pages, filling and freeing a large block takes several times
// as long, and a timeout cannot cut either short.
void prefer_huge_pages(void* block, std::size_t bytes);

#ifdef __EMSCRIPTEN__
inline constexpr bool kCanReleasePages = false;
#else
inline constexpr bool kCanReleasePages = true;
#endif

// Lets the system take back the huge pages that lie wholly inside a block, whose contents are then lost.
void release_pages(void* block, std::size_t bytes);

}  // namespace pips
