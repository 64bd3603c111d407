#include "core/games/ancient_creature/play/biomes.h"

#include "core/games/common/id_lists.h"
#include "core/games/common/java/id.h"
#include "core/schema/schema.h"

namespace bestiary::ancient_creature {

const QList<Biome> &biomes() {
    static const QList<Biome> all = [] {
        QList<Biome> read;
        for (const QString &line : idList("java/biome_temperature")) {
            const QString id = line.section(u' ', 0, 0);
            read << Biome{id, java::readableName(id), line.section(u' ', 1, 1).toDouble()};
        }
        return read;
    }();
    return all;
}

} // namespace bestiary::ancient_creature
