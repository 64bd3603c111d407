#include "app/window/file_pane.h"

#include "app/window/inspector.h"
#include "app/window/session.h"
#include "core/model/formats/reader.h"
#include "widgets/controls/small_widgets.h"

#include <QBoxLayout>

namespace bestiary {
namespace {

constexpr int pictureSide = 256;

using Glimpse = FilePane::Glimpse;

bool isPicture(const QString &file) {
    return textureSuffixes().contains(file.section(u'.', -1), Qt::CaseInsensitive);
}

Glimpse glimpseOf(const Snapshot &files, const QString &file) {
    if (isPicture(file)) {
        const auto image = readTexture(file, [&](const QString &path) { return files.read(path); });
        if (!image)
            return {{}, image.failure().message};
        return {image->scaled(2 * pictureSide, 2 * pictureSide, Qt::KeepAspectRatio),
                Text::tr("%1 × %2 pixels").arg(image->width()).arg(image->height())};
    }
    const auto bytes = files.read(file);
    if (!bytes)
        return {{}, bytes.failure().message};
    // JSON in UTF-16 has zeros too, and a fix for them.
    const bool isBinary = bytes->contains('\0') && !file.endsWith(".json", Qt::CaseInsensitive);
    return {{},
            isBinary ? Text::tr("%1 is not UTF-8 text, so it cannot be shown. It is exported as it is.")
                           .arg(fileNameOf(file))
                     : Text()};
}

std::shared_ptr<const Glimpse> rememberedGlimpse(const Snapshot &snapshot, const QString &file) {
    return snapshot.remembered<Glimpse>(file, [&](const Snapshot &files) { return glimpseOf(files, file); });
}

} // namespace

FilePane::FilePane(Session &session, Inspector *inspector)
    : m_session(session),
      m_inspector(inspector),
      m_picture(new QLabel),
      m_caption(wrappingLabel({}, "dim")),
      m_reading([this](const Glimpse &glimpse) { showGlimpse(glimpse); }) {
    auto *canvas = new QWidget;
    theme::setLook(canvas, "canvas");
    m_caption->setObjectName("file-caption");
    m_caption->setAlignment(Qt::AlignCenter);
    QBoxLayout *layout = column(canvas, 12);
    layout->addStretch();
    layout->addWidget(m_picture, 0, Qt::AlignCenter);
    layout->addWidget(m_caption);
    layout->addStretch();
    addWidget(m_inspector);
    addWidget(canvas);
}

void FilePane::present(const QString &file) {
    m_reading.cancel();
    std::shared_ptr<const Glimpse> glimpse;
    if (!isPicture(file)) {
        glimpse = rememberedGlimpse(m_session.files(), file);
    } else if (!unlessSlow([&] { glimpse = rememberedGlimpse(m_session.files(), file); })) {
        glimpse = std::make_shared<const Glimpse>(Glimpse{{}, Text::tr("Reading the picture…")});
        m_reading.ask([files = m_session.files(), file] { return *rememberedGlimpse(files, file); },
                      BackgroundQuery<Glimpse>::When::Now);
    }
    const bool isText = glimpse->caption.isEmpty();
    setCurrentIndex(isText ? 0 : 1);
    m_inspector->present(isText ? file : QString());
    showGlimpse(*glimpse);
}

void FilePane::showGlimpse(const Glimpse &glimpse) {
    QPixmap pixmap = QPixmap::fromImage(glimpse.picture);
    pixmap.setDevicePixelRatio(2);
    m_picture->setPixmap(pixmap);
    m_caption->setText(glimpse.caption.toString());
}

} // namespace bestiary
