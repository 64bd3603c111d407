#include "widgets/dialogs/skin_chooser.h"

#include "core/games/authoring.h"
#include "core/model/formats/reader.h"

namespace bestiary {

SkinChooser::SkinChooser() {
    setObjectName("skin");
    setAccessibleName(tr("Skin"));
    setPlaceholderText(tr("Which picture is the skin?"));
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    connect(this, &QComboBox::activated, this,
            [this](int index) { emit chosen(itemData(index).toString()); });
}

QList<SkinChooser::Picture> SkinChooser::picturesBeside(const QString &model) {
    constexpr qsizetype mostOffered = 50;
    QList<Picture> pictures;
    for (const QString &file : ModelSource::picturesBeside(model).mid(0, mostOffered)) {
        if (const auto image = readTexture(file, readFile))
            pictures << Picture{file, image->scaled(64, 64, Qt::KeepAspectRatio)};
    }
    return pictures;
}

void SkinChooser::setPictures(const QList<Picture> &pictures) {
    clear();
    for (const auto &[file, icon] : pictures)
        addItem(QPixmap::fromImage(icon), fileNameOf(file), file);
}

} // namespace bestiary
