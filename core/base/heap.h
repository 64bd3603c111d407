#pragma once

namespace bestiary {

/// Call on a thread that is about to fill tens of MiB with small objects. Where the system can, it then
/// hands that memory over in large pages, instead of being asked for each 4 KiB.
void expectMuchAllocation();

} // namespace bestiary
