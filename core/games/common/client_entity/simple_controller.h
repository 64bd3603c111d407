#pragma once

#include "core/json/document.h"

#include <QStringList>

// An animation controller of three states at most: it idles, moves and attacks. It counts as a table of
// states, and becomes a full one when it is edited.
namespace bestiary::client {

/// How a game tells such a controller what a creature is doing, in Molang.
struct SimpleCues {
    QString moving;
    QString still;
    QString attacking;
    QString notAttacking;
};

/// A file with one, as far as there are clips for its states. `gait` is "walk", "swim" or "fly".
QByteArray simpleControllerFile(const QString &id, const QStringList &clips, const QString &gait,
                                const SimpleCues &cues);
bool isSimpleController(const json::Node &controller, const SimpleCues &cues);

} // namespace bestiary::client
