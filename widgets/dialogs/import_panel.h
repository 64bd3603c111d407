#pragma once

#include "core/operations/import_preview.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QScrollArea;

namespace bestiary {

class DrawingArea;

/// Beside New creature: the model as the game would get it, its texture, further textures to tick as
/// variants, and the parts that are left out.
class ImportPanel final : public QWidget {
    Q_OBJECT
public:
    explicit ImportPanel(bool takesVariants);

    /// It does not emit variantsChanged().
    void present(const QString &model, const ImportPreview &preview);
    /// Until the next present(), in place of the model that it had.
    void showReading();
    const ImportPreview &preview() const { return m_preview; }
    /// Adds pictures on disk as ticked variants.
    void addVariants(const QStringList &paths);
    QList<Skin> variants() const;

signals:
    void variantsChanged();

private:
    struct Candidate {
        Skin skin;
        bool isTicked = true;
        bool isFile = true; ///< Otherwise the project's, and it goes with that.
    };

    void chooseVariants();
    void fillList();
    void showModel();
    void showNotes();

    QString m_model;
    ImportPreview m_preview;
    QList<Candidate> m_candidates;
    QList<Text> m_unreadable; ///< About the pictures that were last added.
    bool m_takesVariants;
    DrawingArea *m_area;
    QLabel *m_texture;
    QWidget *m_variants;
    QListWidget *m_list;
    QLabel *m_notes;
    QScrollArea *m_notesArea;
};

} // namespace bestiary
