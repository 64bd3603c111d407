#pragma once

#include "app/window/main_window.h"

#include <QDir>
#include <QTemporaryDir>

namespace bestiary {

/// A window with a copy of one sample pack open, and ways to take pictures of its parts.
class Studio {
public:
    /// `creature` is a path inside the sample of the game `gameId`. Pictures are saved in `output`.
    Studio(const QDir &output, const QString &gameId, const QString &creature);

    MainWindow &window() { return m_window; }
    /// Waits until the packs are checked and everything in sight is drawn.
    void settle();
    void assign(const json::Pointer &address, const QByteArray &value);

    /// Saves a picture of `widget`, with the background that it has in its window.
    void take(const QString &name, QWidget &widget);
    /// Opens a section of the form, and the `row`th of the rows in it that fold, counted from 1.
    QWidget &unfold(const QString &sectionId, int row = 0);
    /// Saves sections of the form as columns side by side.
    void takeSections(const QString &name, const QList<QStringList> &columns);
    /// Saves the New creature dialog for an empty pack. `art` gives each file or folder of the sample that
    /// the author brings, and what the author calls it. `model` is the model's path among those.
    void takeNewCreature(const QString &name, const QMap<QString, QString> &art, const QString &model,
                         const QString &startingPoint);

private:
    void save(const QString &name, QImage picture) const;

    QDir m_output;
    QTemporaryDir m_scratch;
    const Game *m_game = nullptr;
    QString m_sample;
    QString m_creature;
    MainWindow m_window;
};

} // namespace bestiary
