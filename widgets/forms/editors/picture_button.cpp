#include "widgets/forms/editors/picture_button.h"

#include "core/games/links/view.h"
#include "core/model/formats/reader.h"
#include "core/schema/attributes.h"
#include "widgets/controls/file_dialogs.h"
#include "widgets/controls/small_widgets.h"

#include <QDropEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QTimer>
#include <QUrl>

namespace bestiary {
namespace {

constexpr int side = 32;

struct Thumbnail {
    QImage image;
};

/// The part that is not transparent, so that a small saddle on a large sheet can be seen.
QImage trimmed(const QImage &image) {
    const QImage pixels = image.convertToFormat(QImage::Format_ARGB32);
    QRect used;
    for (int y = 0; y < pixels.height(); ++y) {
        const auto *line = reinterpret_cast<const QRgb *>(pixels.constScanLine(y));
        int left = 0;
        int right = pixels.width() - 1;
        while (left <= right && qAlpha(line[left]) == 0)
            ++left;
        while (right > left && qAlpha(line[right]) == 0)
            --right;
        if (left <= right)
            used |= QRect(left, y, right - left + 1, 1);
    }
    return pixels.copy(used);
}

QImage thumbnailOf(const Snapshot &snapshot, const QString &file) {
    const auto thumbnail = snapshot.remembered<Thumbnail>(file, [&](const Snapshot &files) {
        const auto image = readTexture(file, files.reader());
        return Thumbnail{image ? trimmed(*image).scaled(2 * side, 2 * side, Qt::KeepAspectRatio) : QImage()};
    });
    return thumbnail->image;
}

QString pictureIn(const QMimeData &data) {
    for (const QUrl &url : data.urls()) {
        if (textureSuffixes().contains(QFileInfo(url.toLocalFile()).suffix(), Qt::CaseInsensitive))
            return url.toLocalFile();
    }
    return {};
}

} // namespace

PictureButton::PictureButton(FormContext &form, Address address, QWidget *dropArea)
    : m_form(form),
      m_address(std::move(address)),
      m_reading([this](const QImage &image) { showThumbnail(image); }) {
    setFixedSize(side + 6, side + 6);
    setIconSize({side, side});
    setStyleSheet("QToolButton { padding: 0; }");
    setToolTip(tr("Click to see it on the creature. Drop a picture here to use that."));
    dropArea->setAcceptDrops(true);
    dropArea->installEventFilter(this);
    connect(this, &QToolButton::clicked, this, [this] {
        if (m_form.values->string(m_address()).isEmpty() && !m_form.readOnly)
            choose();
        else
            preview();
    });
}

void PictureButton::refresh() {
    const json::Pointer address = m_address();
    setVisible(m_form.values->applies(address));
    if (isHidden())
        return;
    setObjectName("picture:" + address.toString());
    setAccessibleName(tr("Picture for %1").arg(address.last()));
    const QString file = m_form.values->string(address);
    const Snapshot &files = m_form.values->subject().files;
    const bool isAnother = std::exchange(m_file, file) != file;
    m_reading.cancel();
    if (unlessSlow([&] { showThumbnail(thumbnailOf(files, file)); }))
        return;
    if (isAnother)
        showThumbnail({});
    m_reading.ask([files, file] { return thumbnailOf(files, file); }, BackgroundQuery<QImage>::When::Now);
}

void PictureButton::showThumbnail(const QImage &image) {
    if (std::exchange(m_shown, image.cacheKey()) == image.cacheKey())
        return;
    setIcon(image.isNull() ? QIcon() : QIcon(QPixmap::fromImage(image)));
    setText(image.isNull() ? "+" : "");
}

void PictureButton::choose() {
    const QString file =
        file_dialogs::openFile({this, "texture", tr("Import a picture"),
                                fileFilter(Text::tr("Pictures"), textureSuffixes()), m_form.importFolder()});
    if (!file.isEmpty())
        import(file);
}

void PictureButton::import(const QString &file) {
    if (m_form.importFile(m_address(), json::quoted(file)))
        preview();
}

void PictureButton::preview() {
    if (const View *view = m_form.values->viewAt(m_address()))
        m_form.preview(view->previewOf(m_address().rest()));
}

bool PictureButton::eventFilter(QObject *, QEvent *event) {
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::DragMove &&
        event->type() != QEvent::Drop)
        return false;
    auto *drop = static_cast<QDropEvent *>(event);
    const QString file = pictureIn(*drop->mimeData());
    if (file.isEmpty() || m_form.readOnly || isHidden())
        return false;
    acceptFiles(drop);
    if (event->type() == QEvent::Drop) // Later, so that the program it came from does not wait on a dialog.
        QTimer::singleShot(0, this, [this, file] { import(file); });
    return true;
}

std::optional<json::Pointer> picturesOf(const Values &values, const json::Pointer &list) {
    for (const Schema::Section &section : values.schema().sections()) {
        for (const QString &key :
             list.depth() == 1 && section.keys.contains(list.last()) ? section.keys : QStringList()) {
            const View *view = values.viewAt({key});
            if (view && view->field().item && view->field().item->editor == EditorKind::PictureFile)
                return json::Pointer{key};
        }
    }
    return std::nullopt;
}

} // namespace bestiary
