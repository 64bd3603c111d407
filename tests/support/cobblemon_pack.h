#pragma once

#include "tests/support/sample_pack.h"

namespace bestiary::testing {

/// A scratch Cobblemon add-on. What is written into it may have ' for ".
struct CobblemonPack {
    CobblemonPack() { write("pack.mcmeta", "{'pack': {'pack_format': 48, 'description': ''}}"); }

    QString write(const QString &relative, QByteArray text) const {
        return writeFile(root + u'/' + relative, text.replace('\'', '"'));
    }

    QString species(const QString &name, const QByteArray &members) const {
        write("data/demo/species/anchor.json", "{'primaryType': 'grass'}");
        return write("data/demo/species/" + name + ".json", '{' + members + '}');
    }

    QTemporaryDir scratch;
    QString root = scratch.filePath("add-on");
};

} // namespace bestiary::testing
