#include "core/games/common/shipping.h"

#include <QRegularExpression>

namespace bestiary {

Shipment contentIn(const Snapshot &files, const QString &root, const QString &folder) {
    static const QRegularExpression working(
        R"((\.(bbmodel|blend1?|psd|xcf|kra|pdn|ase|aseprite|bak|tmp|orig)|~|/thumbs\.db|/desktop\.ini)$)",
        QRegularExpression::CaseInsensitiveOption);
    Shipment shipment;
    for (const QString &file : files.files(folder.isEmpty() ? root : root + u'/' + folder)) {
        if (!file.contains(working))
            shipment.insert(pathWithin(file, root), file);
    }
    return shipment;
}

Shipment noticesIn(const Snapshot &files, const QString &root, const QString &icon) {
    static const QRegularExpression notice(R"(^(licen[cs]e|copying|notice|credits|readme)(\.(txt|md))?$)",
                                           QRegularExpression::CaseInsensitiveOption);
    Shipment shipment;
    for (const QString &file : files.files(root)) {
        if (const QString name = pathWithin(file, root);
            name.contains(notice) || name.compare(icon, Qt::CaseInsensitive) == 0)
            shipment.insert(name, file);
    }
    return shipment;
}

Result<> ship(const Snapshot &files, const Shipment &shipment, Exporter::Bundle &bundle) {
    for (const auto &[name, file] : shipment.asKeyValueRange()) {
        const auto bytes = files.read(file);
        if (!bytes)
            return bytes.failure();
        bundle.entries.insert(name, *bytes);
    }
    return {};
}

} // namespace bestiary
