#include "core/base/heap.h"

#include <cstdlib>
#include <memory>

#ifdef __GLIBC__
#include <sys/mman.h>
#endif

namespace bestiary {

void expectMuchAllocation() {
#ifdef __GLIBC__
    // The block comes from the room that main() has each thread's heap keep, and is given back untouched.
    // What is allocated next takes its place, where the advice still holds.
    constexpr size_t largePage = size_t(2) << 20;
    size_t size = 24 * largePage;
    const std::unique_ptr<void, decltype(&std::free)> block(std::malloc(size), std::free);
    if (void *start = block.get(); start && std::align(largePage, 1, start, size))
        madvise(start, size / largePage * largePage, MADV_HUGEPAGE);
#endif
}

} // namespace bestiary
