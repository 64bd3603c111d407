#include "core/games/common/java/english_texts.h"

#include "core/games/common/java/pack_files.h"

namespace bestiary::java {

std::shared_ptr<const QHash<QString, QString>> englishTexts(const Snapshot &snapshot, const Pack &pack) {
    return snapshot.remembered<QHash<QString, QString>>("English" + pack.key(), [&](const Snapshot &files) {
        QHash<QString, QString> texts;
        for (const QString &space : PackFiles::withLibraries(files, pack).namespaces("assets")) {
            for (const QString &root : pack.libraries + pack.roots) {
                const auto language = pack.document(files, root + "/assets/" + space + "/lang/en_us.json");
                for (const json::Node &entry : language->root.children)
                    texts.insert(entry.key, entry.string);
            }
        }
        return texts;
    });
}

} // namespace bestiary::java
