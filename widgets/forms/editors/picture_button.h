#pragma once

#include "widgets/controls/background_query.h"
#include "widgets/forms/binding.h"

#include <QToolButton>

namespace bestiary {

/// The thumbnail of a "picture-file". A picture that is dropped on it, or on `dropArea`, is imported, and a
/// click shows the creature wearing it.
class PictureButton final : public QToolButton {
    Q_OBJECT
public:
    /// Its address is asked for each time, since an entry's name may change under it.
    using Address = std::function<json::Pointer()>;

    PictureButton(FormContext &form, Address address, QWidget *dropArea);

    void refresh();
    /// Asks for a picture, and imports it.
    void choose();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void import(const QString &file);
    void preview();
    void showThumbnail(const QImage &image);

    FormContext &m_form;
    Address m_address;
    qint64 m_shown = -1; ///< The cache key of the thumbnail.
    QString m_file;
    BackgroundQuery<QImage> m_reading; ///< The thumbnail of a large picture.
};

/// The map of pictures, in the same section as the list at `list`, that has one for each entry by its name.
std::optional<json::Pointer> picturesOf(const Values &values, const json::Pointer &list);

} // namespace bestiary
