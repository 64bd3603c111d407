#include "core/games/common/origin_records.h"

#include "core/games/origin.h"
#include "core/pack/files.h"

namespace bestiary {

std::optional<Authoring::Origin> recordedOrigin(const Subject &creature, const Link &record) {
    const auto document = record.kind->document(creature.files, record.file);
    const json::Node *entry = document->root.find(record.within);
    return entry && creature.files.isWritable(creature.creature.file)
               ? originIn(*entry, folderOf(record.file))
               : std::nullopt;
}

QList<Change> recordingOrigin(const Subject &creature, const Link &record, const ModelSource &source) {
    const auto document = record.kind->document(creature.files, record.file);
    if (creature.files.exists(record.file) && !document->root.isObject())
        return {};
    const QByteArray entry = originRecord(folderOf(record.file), source);
    if (entry.isEmpty() && !document->root.find(record.within))
        return {};
    return {
        record.kind->settingEntry(record.file, record.within, entry.isEmpty() ? Content() : Content(entry))};
}

} // namespace bestiary
