#include "tests/screenshots/studio.h"

#include "app/window/editor_page.h"
#include "app/window/inspector.h"
#include "core/games/pack_setup.h"
#include "core/games/values.h"
#include "core/operations/samples.h"
#include "core/operations/save.h"
#include "widgets/dialogs/creature_dialog.h"
#include "widgets/forms/form.h"
#include "widgets/forms/heading.h"
#include "widgets/theme/theme.h"

#include <QComboBox>
#include <QEventLoop>
#include <QPainter>
#include <QTimer>

#include <algorithm>
#include <filesystem>

namespace bestiary {
namespace {

QImage pictureOf(QWidget &widget) {
    QWidget *parent = widget.isWindow() ? nullptr : widget.parentWidget();
    QImage picture = (parent ? parent->grab(widget.geometry()) : widget.grab()).toImage();
    picture.setDevicePixelRatio(1);
    return picture;
}

} // namespace

Studio::Studio(const QDir &output, const QString &gameId, const QString &creature) : m_output(output) {
    for (const Sample &sample : allSamples()) {
        if (sample.game->id() == gameId) {
            m_game = sample.game;
            m_sample = *unpackSample(sample, m_scratch.path());
        }
    }
    m_creature = m_sample + u'/' + creature;
    m_window.resize(1280, 720);
    m_window.show();
    m_window.open({m_creature});
    settle();
}

void Studio::settle() {
    do {
        QEventLoop moment;
        QTimer::singleShot(400, &moment, &QEventLoop::quit);
        moment.exec();
    } while (!m_window.isSettled());
}

void Studio::assign(const json::Pointer &address, const QByteArray &value) {
    Session &session = m_window.session();
    const Subject subject(session.files(), session.creatureIn(m_creature).value());
    session.apply(subject.game().values(subject)->assign(address, value));
}

void Studio::take(const QString &name, QWidget &widget) {
    settle();
    save(name, pictureOf(widget));
}

QWidget &Studio::unfold(const QString &sectionId, int row) {
    auto *heading = m_window.editor().inspector().form().findChild<QAbstractButton *>("section:" + sectionId);
    if (!heading)
        qFatal("The form has no section %s", qPrintable(sectionId));
    heading->setChecked(true);
    settle();
    QList<QAbstractButton *> rows = heading->parentWidget()->findChildren<QAbstractButton *>();
    rows.removeIf([](QAbstractButton *one) { return !dynamic_cast<Heading *>(one) || !one->isVisible(); });
    rows.value(row, heading)->setChecked(true);
    settle();
    return *heading->parentWidget();
}

void Studio::takeSections(const QString &name, const QList<QStringList> &columns) {
    QList<std::pair<QPoint, QImage>> parts;
    QRect all;
    for (const QStringList &column : columns) {
        QPoint corner(all.width(), 0);
        for (const QString &sectionId : column) {
            const QImage part = pictureOf(unfold(sectionId));
            parts.append({corner, part});
            all |= QRect(corner, part.size());
            corner.ry() += part.height();
        }
    }
    QImage picture(all.size(), QImage::Format_RGB32);
    picture.fill(theme::color(theme::Role::Window));
    QPainter painter(&picture);
    for (const auto &[corner, part] : std::as_const(parts)) {
        painter.drawImage(corner, part);
        painter.fillRect(corner.x(), 0, 2, all.height(), theme::color(theme::Role::Border));
    }
    painter.end();
    save(name, picture);
}

void Studio::takeNewCreature(const QString &name, const QMap<QString, QString> &art, const QString &model,
                             const QString &startingPoint) {
    const QString root = m_scratch.filePath("My creatures");
    const PackSettings settings{.name = "My creatures", .versions = m_game->packSetup().defaultVersions()};
    if (!createPack(*m_game, root, settings))
        qFatal("Cannot create %s", qPrintable(root));
    m_window.open({root}, m_game);
    settle();
    QList<Pack> packs = m_window.session().editablePacks();
    packs.removeIf([&](const Pack &pack) { return !pack.roots.first().startsWith(root); });

    // A relative path keeps the temporary folder out of the picture.
    QDir::setCurrent(m_scratch.path());
    QDir().mkdir("art");
    for (auto file = art.begin(); file != art.end(); ++file)
        std::filesystem::copy(QString(m_sample + u'/' + file.key()).toStdU16String(),
                              QString("art/" + file.value()).toStdU16String(),
                              std::filesystem::copy_options::recursive);
    CreatureDialog dialog(&m_window, m_window.session().files(), packs, QStringList{"art/" + model});
    auto *starts = dialog.findChild<QComboBox *>("start");
    starts->setCurrentIndex(starts->findData(startingPoint));
    dialog.show();
    settle();
    take(name, dialog);
    QDir::setCurrent(m_output.path());
}

void Studio::save(const QString &name, QImage picture) const {
    // The frame sets it off from a page of the same colour.
    picture.convertTo(QImage::Format_RGB32);
    QPainter painter(&picture);
    painter.setPen(QPen(theme::color(theme::Role::Border), 4));
    painter.drawRect(picture.rect());
    painter.end();
    const QString file = m_output.filePath(name + ".png");
    if (!picture.save(file))
        qFatal("Cannot write %s", qPrintable(file));
}

} // namespace bestiary
