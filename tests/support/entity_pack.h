#pragma once

#include "tests/support/add_on.h"

namespace bestiary::testing {

/// A scratch add-on with the entity `pond:newt`. `inside` is what follows its description, in single quotes.
struct EntityPack : AddOn {
    explicit EntityPack(const QByteArray &inside = "'components': {}", const QByteArray &format = "1.26.40",
                        const QByteArray &described = {})
        : file(write("entities/newt.json",
                     "{'format_version': '" + format +
                         "', 'minecraft:entity': {'description': {'identifier': 'pond:newt'" + described +
                         "}, " + inside + "}}")) {}

    QString write(const QString &relative, const QByteArray &json) const {
        return writeFile(behavior + u'/' + relative, jsonOf(json));
    }

    QString file;
};

} // namespace bestiary::testing
