#pragma once

#include <QComboBox>

namespace bestiary {

/// Asks which of the pictures beside a model is its skin.
class SkinChooser final : public QComboBox {
    Q_OBJECT
public:
    struct Picture {
        QString file;
        QImage icon;
    };

    SkinChooser();

    /// It reads them, so it is for a worker.
    static QList<Picture> picturesBeside(const QString &model);
    void setPictures(const QList<Picture> &pictures);
    /// `texture` is the one in use, which may be none of them.
    void setTexture(const QString &texture) { setCurrentIndex(findData(texture)); }
    bool hasChoice() const { return count() > 1; }

signals:
    void chosen(const QString &picture);
};

} // namespace bestiary
