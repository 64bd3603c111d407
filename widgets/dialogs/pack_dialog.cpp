#include "widgets/dialogs/pack_dialog.h"

#include "core/model/reader.h"
#include "widgets/controls/basics.h"
#include "widgets/dialogs/prompts.h"

#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>

namespace bestiary {

PackDialog::PackDialog(QWidget *parent, const Authoring &authoring, const PackSettings &settings,
                       const QString &location)
    : FormDialog(parent, location.isEmpty() ? tr("Pack settings") : tr("New pack"),
                 location.isEmpty() ? tr("Apply") : tr("Create")),
      m_name(addLine("name", tr("Name"), settings.name)),
      m_description(addLine("description", tr("Description"), settings.description)),
      m_iconView(new QLabel),
      m_removeIcon(new QPushButton(tr("Remove"))) {
    m_description->setPlaceholderText(tr("Players see this in the game's list of packs"));
    m_iconView->setFixedSize(48, 48);
    theme::setLook(m_iconView, "bar");
    m_iconView->setAlignment(Qt::AlignCenter);
    auto *choose = new QPushButton(tr("Choose…"));
    choose->setAutoDefault(false);
    m_removeIcon->setAutoDefault(false);
    QBoxLayout *icon = row(nullptr, 8);
    for (QWidget *widget : QWidgetList{m_iconView, choose, m_removeIcon})
        icon->addWidget(widget);
    icon->addStretch();
    m_rows->addRow(tr("Icon"), icon);
    addChoices(authoring.versionsLabel().toString(), authoring.versions(), settings.versions);
    if (!location.isEmpty())
        m_location = addFolder("location", tr("Create in"), location);
    setIcon(settings.icon);

    connect(m_removeIcon, &QPushButton::clicked, this, [this] { setIcon({}); });
    connect(choose, &QPushButton::clicked, this, [this] {
        if (const QString path = QFileDialog::getOpenFileName(
                this, tr("Pack icon"), {}, tr("Pictures (*.png *.jpg *.jpeg *.bmp *.tga)"));
            !path.isEmpty())
            loadIcon(path);
    });
}

void PackDialog::loadIcon(const QString &path) {
    const auto image = readTexture(path, readFile);
    if (!image) {
        prompts::showFailure(this, tr("This picture cannot be the icon."), image.failure());
        return;
    }
    // Games show a square, so the middle of any other shape is taken.
    constexpr int largest = 256;
    const int side = std::min(image->width(), image->height());
    const QImage square = image->copy((image->width() - side) / 2, (image->height() - side) / 2, side, side);
    setIcon(pngBytes(side > largest ? square.scaledToWidth(largest, Qt::SmoothTransformation) : square));
}

void PackDialog::setIcon(const QByteArray &png) {
    m_icon = png;
    m_removeIcon->setEnabled(!png.isEmpty());
    const auto image = readTexture("pack.png", [&](const QString &) { return Result<QByteArray>(png); });
    m_iconView->setScaledContents(bool(image));
    m_iconView->setPixmap(
        image ? QPixmap::fromImage(*image)
              : theme::icon("cube", theme::Role::Dim).pixmap(QSize(24, 24), devicePixelRatio()));
}

PackSettings PackDialog::settings() const {
    return {m_name->text().trimmed(), m_description->text(), m_icon, checkedChoices()};
}

QString PackDialog::root() const {
    static const QRegularExpression unsafe(R"([<>:"/\\|?*\x00-\x1f]|^\.+|\.+$)");
    return absolutePath(QDir::fromNativeSeparators(m_location->text()) + u'/' +
                        settings().name.replace(unsafe, "_"));
}

Text PackDialog::objection() const {
    if (settings().name.isEmpty())
        return Text::tr("Give the pack a name.");
    if (checkedChoices().isEmpty())
        return Text::tr("Choose at least one version.");
    if (m_location && !QDir::isAbsolutePath(m_location->text()))
        return Text::tr("Choose the folder to create it in.");
    if (m_location && QFileInfo::exists(root()) && !QDir(root()).isEmpty())
        return Text::tr("%1 already exists and is not empty.").arg(QDir::toNativeSeparators(root()));
    return {};
}

} // namespace bestiary
